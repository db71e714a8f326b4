#include "tools/sequences/check.hpp"

#include <utility>

#include "tools/sequences/walk.hpp"
#include "tools/text/unicode.hpp"
#include "wythoff/fast/api.hpp"

namespace wythoff::sequences {
namespace {

using text::Reading;
using text::Readings;
using TablePointer = std::shared_ptr<text::Table>;

TablePointer open_table(text::Source source, const CheckOptions& options, std::size_t columns) {
  text::TableOptions of_table = options.table;
  of_table.is_checked = true;
  auto table = std::make_shared<text::Table>(std::move(source), of_table);
  table->expect(columns);
  if (table->peek() == nullptr) {
    throw text::InputError("{} holds no {}", table->name(), columns == 2 ? "pairs" : "terms");
  }
  // An OEIS entry states its offset below its three lines of terms.
  if (table->peek()->delimiter == ',' && table->peek()->listed == text::Listed::yes) table->peek(3);
  return table;
}

// The first reading that is right, or else the best. A record or two may agree by chance.
class Choice {
 public:
  explicit Choice(Truth truth) : truth_(std::move(truth)), options_(truth_.options) {}

  void consider(const Readings& readings) {
    count_ += readings.size();
    for (const Reading& reading : readings) {
      if (!score_) return;
      const std::optional<std::uint64_t> score = rehearse(truth_, reading);
      if (best_.table && score && *score <= std::max<std::uint64_t>(*score_, best_.refusal ? 1 : 2))
        continue;
      best_ = reading;
      score_ = score;
    }
  }

  void consider_grids(const TablePointer& table, std::string_view name, unsigned offset) {
    if (!score_ || options_.from || !options_.table.chosen.empty()) return;
    const Readings grids = grid_readings(table, name, offset);
    consider(grids);
    if (!score_ || grids.empty()) return;
    Readings turned =
        attempt(table, [&] { return grid_readings(table->upside_down(), name, offset); });
    for (Reading& reading : turned) reading.name += ", with its origin at the bottom";
    consider(turned);
  }

  [[nodiscard]] CheckResult check() const {
    if (count_ > 1 && !best_.refusal && options_.table.on_note) {
      options_.table.on_note(fmt::format("{}: read as {}", best_.table->name(), best_.name));
    }
    return walk(truth_, best_);
  }

  [[nodiscard]] bool is_right() const { return !score_; }

 private:
  Truth truth_;
  const CheckOptions& options_;
  Reading best_;
  std::optional<std::uint64_t> score_ = 0;
  std::size_t count_ = 0;
};

// Whether two columns with no names start with losing pairs, where indices and terms were due.
bool holds_pairs(const Reading& reading) {
  text::Table& table = *reading.table;
  if (!reading.others_are_empty || reading.places.size() != 2 || counts_up(table, 3)) return false;
  Reading pairs = reading;
  pairs.is_unordered = true;
  return !rehearse({.options = {.is_sparse = true}, .game = {fast::is_p_position, {}}}, pairs);
}

// Up to `most` of them.
Terms terms_under(const Reading& reading, const CheckOptions& options, std::size_t most) {
  text::Table& table = *reading.table;
  Terms terms{options.from.value_or(table.stated_offset().value_or(1)), {}};
  text::RecordReader reader(reading);
  for (const text::Record* record = nullptr;
       terms.values.size() < most && (record = reader.next()) != nullptr;) {
    const bool has_index = reading.key == Reading::Key::index;
    if (has_index && terms.values.empty() && !options.from) terms.first = record->front();
    const Integer due = terms.first + terms.values.size();
    if (has_index && record->front() != due) {
      table.refuse(fmt::format("the index is {} where {} is due", text::shorten(record->front()),
                               text::shorten(due)));
    }
    if (table.is_rounded()) table.refuse("the term may have been rounded; write all its digits");
    terms.values.push_back(record->back());
  }
  return terms;
}

}  // namespace

CheckResult check_terms(const NamedSequence& sequence, text::Source source,
                        const CheckOptions& options) {
  if (options.from) require_start(sequence, *options.from);
  const TablePointer table = open_table(std::move(source), options, text::any_columns);
  Readings readings;
  if (sequence.cell && sequence.offset == 0 && !options.from && options.table.chosen.empty()) {
    readings = cell_readings(table, sequence.name);
  }
  if (readings.empty()) readings = term_readings(table, sequence.name, sequence.oeis);
  if (options.is_sparse) {
    std::erase_if(readings, [](const Reading& each) {
      return !each.refusal && each.key == Reading::Key::none;
    });
    if (readings.empty()) table->refuse_form("--sparse needs an index for each term");
  }
  Choice choice({options, &sequence});
  choice.consider(readings);
  if (sequence.cell) choice.consider_grids(table, sequence.name, sequence.offset);
  if (!choice.is_right() && (sequence.name == "lower" || sequence.name == "upper") &&
      holds_pairs(readings[0])) {
    table->refuse_form(
        "these are losing pairs, not indices and terms; use `check pairs`, or --column");
  }
  return choice.check();
}

CheckResult check_pairs(text::Source source, const CheckOptions& options,
                        const std::optional<Game>& game) {
  if (!options.table.chosen.empty() && options.table.chosen.size() != 2) {
    throw text::InputError("give --column twice, once for each pile");
  }
  const TablePointer table = open_table(std::move(source), options, 2);
  const auto pair = [](const Integer& n) {
    const Integer smaller = fast::lower(n);
    return Position{smaller, smaller + n};
  };
  const Game wythoffs{.is_lost = fast::is_p_position, .pair = pair, .is_wythoffs = true};
  Readings readings = options.table.chosen.empty() ? cell_readings(table, "outcome") : Readings{};
  for (Reading reading : readings.empty() ? pair_readings(table) : Readings{}) {
    const bool has_order = options.from || reading.key == Reading::Key::index;
    if (has_order || !options.is_sparse) readings.push_back(reading);
    reading.is_unordered = true;
    reading.name += ", in any order";
    if (!has_order) readings.push_back(reading);
  }
  Choice choice({options, nullptr, game.value_or(wythoffs)});
  choice.consider(readings);
  choice.consider_grids(table, "outcome", 0);
  return choice.check();
}

Terms read_terms(text::Source source, const CheckOptions& options) {
  const TablePointer table = open_table(std::move(source), options, text::any_columns);
  const Readings readings = term_readings(table, "value", "");
  std::vector<std::pair<const Reading*, Terms>> remaining;
  for (const Reading& reading : readings) {
    reading.table->rehearse();
    try {
      remaining.emplace_back(&reading, terms_under(reading, options, 40));
    } catch (const text::InputError&) {
      if (remaining.empty()) throw;
    }
    reading.table->rewind();
    if (remaining.back().second == remaining[0].second) continue;
    table->refuse_form("this could be {}, or {}; give --column, or head the columns n and value",
                       readings[0].name, reading.name);
  }
  return terms_under(readings[0], options, text::npos);
}

}  // namespace wythoff::sequences
