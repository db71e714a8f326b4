#include "tools/text/table/readings.hpp"

#include <algorithm>
#include <utility>

#include "tools/text/unicode.hpp"

namespace wythoff::text {
namespace {

// So many rows that count up are a numbered margin.
constexpr std::size_t margin_rows = 8;

Readings operator+(Readings first, const Readings& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

// The readings of a table as it stands. A function throws InputError if it finds none.
class Upright {
 public:
  explicit Upright(std::shared_ptr<Table> table)
      : table_(std::move(table)), first_(*table_->peek()), headers_(headers_of(*table_)) {}

  [[nodiscard]] Readings records(Wanted wanted) const {
    if (is_chosen()) return {chosen()};
    if (wanted == Wanted::position) return {piles()};
    if (is_bare_list()) return {{table_}};
    const Names names = wanted == Wanted::index ? Names{"n", "index"} : Names{"m", "value"};
    for (const Row& header : headers_) {
      if (const auto place = find(header, names)) return {columns({*place}, header)};
    }
    return {unnamed(1, fmt::format(", or head the wanted column \"{}\"", names[0]))};
  }

  [[nodiscard]] Readings pairs() const {
    // Three columns are n and its pair, unless a header says otherwise.
    const Row header = headers_.empty() ? blank_header() : headers_[0];
    const bool starts_with_n =
        !is_chosen() && first_.filled().size() == 3 && first_.extent() == 3 &&
        !named_piles(*table_, header) &&
        (index_in(header) == 0U || (header.line == 0 && counts_up(*table_, 2)));
    Reading reading = starts_with_n ? columns({1, 2}, header) : records(Wanted::position)[0];
    const auto index = starts_with_n ? 0 : index_in(reading.header);
    if (index && std::ranges::count(reading.places, *index) == 0) {
      reading.places.insert(reading.places.begin(), *index);
      reading.key = Reading::Key::index;
    }
    reading.name = "a pair a row";
    return {reading};
  }

  [[nodiscard]] Readings terms(std::string_view name, std::string_view oeis) const {
    if (is_chosen()) {
      const Reading reading = chosen();
      const Places& places = reading.places;
      if (places.size() > 2)
        table_->refuse_form("give --column once, or twice for the index and the term");
      if (places.size() == 2) return {indexed(places[0], places[1], reading.header)};
      return with_any_index(reading.header, places[0]);
    }
    if (is_bare_list()) {
      if (first_.listed == Listed::yes || first_.cells.size() != 2) return {{table_}};
      return {{table_}, indexed(0, 1, blank_header())};
    }
    for (const Row& header : headers_) {
      Readings named = named_terms(header, name, oeis);
      if (named.empty()) continue;
      // Words such as "Lower terms" may be a title.
      if (header.delimiter != ' ' || index_in(header) || first_.filled().size() == 1) return named;
      const bool is_b_file = is_numbered() && first_.cells.size() == 2;
      return is_b_file ? unnamed_terms(name) + named : named + unnamed_terms(name);
    }
    return unnamed_terms(name);
  }

 private:
  [[nodiscard]] std::optional<std::size_t> find(const Row& header, const Names& names) const {
    return find_column(*table_, header, names);
  }

  [[nodiscard]] std::optional<std::size_t> index_in(const Row& header) const {
    return find(header, {"n", "index", "i", "k"});
  }

  [[nodiscard]] bool is_chosen() const { return !table_->options().chosen.empty(); }

  [[nodiscard]] bool is_numbered() const {
    return table_->peek(1) != nullptr && counts_up(*table_, margin_rows);
  }

  [[nodiscard]] bool is_bare_list() const {
    for (const Row& heading : table_->headings()) {
      const bool is_header = heading.delimiter != ' ' || index_in({{heading.cells[0]}});
      if (is_header && heading.cells.size() == first_.cells.size()) return false;
    }
    return first_.listed == Listed::yes || (first_.listed == Listed::if_alone &&
                                            first_.cells.size() > 1 && table_->peek(1) == nullptr);
  }

  [[nodiscard]] Row blank_header() const {
    Row header{.delimiter = first_.delimiter};
    for (const std::string& cell : first_.cells) header.add(cell.empty() ? "" : " ");
    return header;
  }

  [[nodiscard]] Reading columns(const Places& places, const Row& header) const {
    return {.table = table_,
            .name = fmt::format("terms in column {}", places.back() + 1),
            .places = places,
            .header = header};
  }

  [[nodiscard]] Reading indexed(std::size_t index, std::size_t value, const Row& header) const {
    Reading reading = columns({index, value}, header);
    reading.name += fmt::format(", with their indices in column {}", index + 1);
    reading.key = Reading::Key::index;
    return reading;
  }

  [[nodiscard]] Reading chosen() const {
    std::vector<Row> headers = headers_;
    headers.push_back(blank_header());
    std::string missing;
    for (const Row& header : headers) {
      Places places;
      for (const std::string& name : table_->options().chosen) {
        const Integer number(all_digits(name) ? name : "0", 10);
        auto place = all_digits(name) ? std::nullopt : find(header, {name});
        if (number >= 1 && number <= header.cells.size()) place = number.get_ui() - 1;
        if (place) places.push_back(*place);
        if (!place && missing.empty()) missing = name;
      }
      if (places.size() == table_->options().chosen.size()) return columns(places, header);
    }
    table_->refuse_form(
        "there is no column {}; {}, and columns count from 1 to {}", quote(missing),
        headers_.empty() ? "no header fits the rows" : "the header is " + headers_[0].quoted(","),
        first_.cells.size());
  }

  // Rows that hold just the wanted numbers, perhaps after a label.
  [[nodiscard]] Reading unnamed(std::size_t count, std::string_view how_to_name) const {
    const auto fitting = std::ranges::find_if(headers_, [&](const Row& header) {
      const bool is_title = header.extent() == 1 && first_.cells[0].empty();
      return !is_title && header.filled().size() >= count;
    });
    const Row header = fitting == headers_.end() ? blank_header() : *fitting;
    Places places = header.filled_places();
    if (numbers_in(first_, header) > count || places.size() < count)
      table_->refuse_form("{}", wrong_width(first_, count, how_to_name));
    places.resize(count);
    Reading reading = count == 2 ? indexed(places[0], places[1], header) : columns(places, header);
    reading.others_are_empty = true;
    return reading;
  }

  [[nodiscard]] Reading piles() const {
    for (const Row& header : headers_) {
      if (const auto places = named_piles(*table_, header)) return columns(*places, header);
    }
    for (const Row& heading : table_->headings()) {
      if (heading.has_named_keys()) {
        table_->refuse_form(
            R"(the object has no "position" of two piles, nor one number each as "a" and "b"; )"
            "give an object for each position, or choose with --column twice");
      }
      // Words that do not fit the rows are a title, unless to ignore them would change the reading.
      const auto places = named_piles(*table_, heading);
      const bool is_wider = first_.extent() > heading.cells.size();
      if (places && ((is_wider && heading.delimiter != ' ') || (*places)[0] > (*places)[1])) {
        table_->refuse_form(
            "the row has {} columns than the header; give --column twice, with their numbers",
            is_wider ? "more" : "fewer");
      }
    }
    Reading reading = unnamed(2, ", or head the wanted columns A and B");
    reading.key = Reading::Key::none;
    return reading;
  }

  // The labels of rows may be indices, or just their count from 0.
  [[nodiscard]] Readings with_any_index(const Row& header, std::size_t value) const {
    const Reading bare = columns({value}, header);
    const std::optional<std::size_t> index = index_in(header);
    if (index.value_or(0) == value) return {bare};
    const bool has_labels = header.cells[0].empty();
    if (index || (is_chosen() && !has_labels && is_numbered()))
      return {indexed(index.value_or(0), value, header)};
    if (has_labels || is_chosen()) return {bare, indexed(0, value, header)};
    return {bare};
  }

  [[nodiscard]] Readings too_wide(std::size_t count, std::string_view name) const {
    table_->refuse_form(
        R"(the table has {} columns; choose one with --column, or head it "{}" or "value")", count,
        name);
  }

  [[nodiscard]] Readings named_terms(const Row& header, std::string_view name,
                                     std::string_view oeis) const {
    const Places places = header.filled_places();
    const bool is_wide = places.size() > 2;
    const bool is_upper = name == "upper";
    const auto index = index_in(header);
    auto value = find(header, {name, oeis, is_upper ? "b(n)" : "", is_upper && is_wide ? "b" : "",
                               "a(n)", "value", "term", name == "lower" && is_wide ? "a" : ""});
    const std::size_t numbers = numbers_in(first_, header);
    if (!value && places.size() == 1 && numbers == 1 && is_labelled(first_, header))
      value = places[0];
    if (!value && index && places.size() == 2) value = places[0] + places[1] - *index;
    if (!value && index && is_wide) return too_wide(places.size(), name);
    if (!value || (places.size() == 1 && numbers > 1)) return {};
    // Two columns are an index and its term, unless the first is headed as terms.
    const bool pairs_off = !index && places.size() == 2 && numbers <= 2 && value == places[1] &&
                           !find({{header.cells[places[0]]}}, {"lower", "upper", "a(n)", "b(n)"});
    return pairs_off ? Readings{indexed(places[0], places[1], header)}
                     : with_any_index(header, *value);
  }

  [[nodiscard]] Readings unnamed_terms(std::string_view name) const {
    const Readings list{{table_}};
    // A row of empty cells is one missing term.
    std::size_t width = std::max<std::size_t>(first_.filled().size(), 1);
    for (const Row& heading : table_->headings()) {
      if (heading.has_named_keys()) return too_wide(width, name);
      if (heading.delimiter == ' ' || heading.filled().size() < 2 || !index_in(heading)) continue;
      if (width == 1)
        table_->refuse_form("the row has one number, but the header calls for an index and a term");
      if (width == 2) return {unnamed(width, "")};
    }
    const bool is_headed = !headers_.empty() && headers_[0].filled().size() > 1;
    if (is_headed && width > 2 && is_labelled(first_, headers_[0])) --width;
    if (width <= 2) {
      const bool has_indices = width == 2 && counts_up(*table_, margin_rows);
      return attempt(table_, [&] { return Readings{unnamed(width, "")}; }) +
             (has_indices ? Readings{} : list);
    }
    const bool has_columns = (is_headed && headers_[0].filled().size() == width) ||
                             (is_numbered() && table_->peek(1)->filled().size() == width);
    return has_columns ? attempt(table_, [&] { return too_wide(width, name); }) + list : list;
  }

  std::shared_ptr<Table> table_;
  const Row& first_;
  std::vector<Row> headers_;
};

// Papers run a table sideways, with its headings down the first column.
Readings either_way(const std::shared_ptr<Table>& table,
                    const std::function<Readings(const Upright&)>& read) {
  const Row& first = *table->peek();
  const auto sideways = [&] {
    Readings readings = attempt(table, [&] { return read(Upright(table->sideways())); });
    for (Reading& reading : readings) reading.name += ", when turned sideways";
    return readings;
  };
  if (first.extent() > 2 && all_digits(first.cells[1]) &&
      find_column(*table, {{first.cells[0]}}, {"n", "index", "i", "k", "a(n)", "lower"})) {
    return sideways();
  }
  const Readings upright = attempt(table, [&] { return read(Upright(table)); });
  if (table->is_dictionary()) return sideways() + upright;
  const bool is_flat = first.extent() > 2 && first.listed != Listed::yes &&
                       table->headings().empty() && table->peek(1) != nullptr &&
                       table->peek(3) == nullptr;
  return is_label(first.cells[0]) || is_flat ? upright + sideways() : upright;
}

void refuse_rivals(Table& table, const Reading& reading) {
  const Row& first = *table.peek();
  const Row& header = reading.header;
  if (table.headings().empty()) return;
  const Row& heading = table.headings().back();
  if (!first.keys.empty() && !first.has_named_keys() && !first.set_apart) {
    table.refuse_form(
        "the dictionary could be one position, or a position an entry; give "
        "--column 1 --column 2 for the first, or a list of pairs");
  }
  const bool lacks_a_cell = heading.cells.size() + 1 == header.cells.size() && !heading.set_apart;
  if (lacks_a_cell && is_labelled(first, header) && may_be_grouped(first) &&
      (table.peek(1) == nullptr || may_be_grouped(*table.peek(1)))) {
    table.refuse_form(
        "{} could be a label and {} numbers, or have grouped digits; give --column for the "
        "first, as in --column {} --column {}, or quote the numbers",
        first.quoted({&first.delimiter, 1}), heading.cells.size(), reading.places[0] + 1,
        reading.places[1] + 1);
  }
}

}  // namespace

Readings attempt(const std::shared_ptr<Table>& table, const std::function<Readings()>& find) {
  try {
    return find();
  } catch (const InputError&) {
    return {{.table = table, .refusal = std::current_exception()}};
  }
}

Reading sole_reading(const std::shared_ptr<Table>& table, Wanted wanted) {
  Reading upright = attempt(table, [&] { return Upright(table).records(wanted); })[0];
  const Row& first = *table->peek();
  if (is_label(first.cells[0]) && (upright.refusal || upright.others_are_empty)) {
    Reading sideways =
        attempt(table, [&] { return Upright(table->sideways()).records(wanted); })[0];
    const bool is_named = !sideways.refusal && !sideways.others_are_empty;
    if (upright.refusal && is_named) return sideways;
    // Two of these make it as likely that the rows are the piles.
    const std::array signs{is_named, upright.header.is_numbering(), table->peek(2) == nullptr};
    if (upright.places.size() == 2 && !sideways.refusal && std::ranges::count(signs, true) >= 2) {
      table->refuse_form(
          "each row could be a position, or each column; give --column 2 --column 3 for "
          "the rows, or --column {} --column {} for the columns",
          sideways.header.cells[sideways.places[0]], sideways.header.cells[sideways.places[1]]);
    }
  }
  if (upright.refusal) std::rethrow_exception(upright.refusal);
  if (wanted == Wanted::position && table->options().chosen.empty()) refuse_rivals(*table, upright);
  return upright;
}

Readings term_readings(const std::shared_ptr<Table>& table, std::string_view name,
                       std::string_view oeis) {
  return either_way(table, [&](const Upright& upright) { return upright.terms(name, oeis); });
}

Readings pair_readings(const std::shared_ptr<Table>& table) {
  return either_way(table, [](const Upright& upright) { return upright.pairs(); });
}

}  // namespace wythoff::text
