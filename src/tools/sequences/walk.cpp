#include "tools/sequences/walk.hpp"

#include <algorithm>
#include <set>

#include "tools/text/unicode.hpp"

namespace wythoff::sequences {
namespace {

using Key = text::Reading::Key;
using Order = CheckResult::Order;

std::vector<std::string> words_of(const Position& pair) {
  return {pair.a.get_str(), pair.b.get_str()};
}

// A hint looks this far to each side of the wrong term.
bool has_room(const std::vector<Entry>& entries) {
  if (entries.empty()) return true;
  const Entry& last = entries.back();
  const std::size_t limbs = mpz_size(last.n.get_mpz_t()) + mpz_size(last.value.get_mpz_t());
  return entries.size() < 10'000 && entries.size() * limbs < 100'000;
}

class Walk {
 public:
  Walk(const Truth& truth, const text::Reading& reading)
      : sequence_(truth.sequence),
        game_(truth.game),
        reading_(reading),
        options_(truth.options),
        reader_(reading) {
    const unsigned offset = truth.sequence == nullptr ? 0 : truth.sequence->offset;
    result_.first = options_.from.value_or(reading.table->stated_offset().value_or(offset));
    if (reading.is_unordered) result_.order = Order::any;
    if (reading.key == Key::position) result_.order = Order::by_position;
  }

  // The score is the length of the right start. Where a slip comes early, it is how many more
  // records are right than wrong. Readings that agree on so many records differ no more.
  std::optional<std::uint64_t> rehearse() {
    constexpr std::uint64_t records = 40;
    constexpr std::uint64_t rows_of_grid = 8;
    constexpr std::size_t most_limbs = 10'000;
    const bool is_grid = reading_.is_grid();
    // The pairs of another game on a board may part from the endless list only far down.
    const bool may_part_late = game_.pair_on_board && !is_grid && !options_.is_sparse;
    const std::uint64_t enough = may_part_late ? 100'000 : records;
    unsigned long start = 0;
    unsigned long wrong = 0;
    reading_.table->rehearse();
    try {
      for (std::size_t limbs = 0; wrong < records / 2 && limbs < most_limbs && step();) {
        if (result_.mismatch) ++wrong;
        if (wrong == 0) ++start;
        if (record_ == nullptr || (count_ >= enough && (!is_grid || reader_.rows() > rows_of_grid)))
          break;
        limbs = std::max(limbs, mpz_size(record_->back().get_mpz_t()));
      }
    } catch (const text::InputError&) {
      ++wrong;
    }
    reading_.table->rewind();
    // A single row or column is a list, and a list of Wythoff's pairs, each one way round, has its
    // order.
    if (is_grid && (count_ < 4 || count_ == reader_.rows()) && reading_.frame.right == text::npos)
      return 0;
    if (reading_.is_unordered && game_.is_wythoffs && !has_mirror_image_ && !options_.is_sparse)
      return 0;
    if (wrong == 0) return std::nullopt;
    return std::max(start, count_ - std::min(count_, 2 * wrong));
  }

  CheckResult finish() {
    if (!reading_.places.empty()) reading_.table->expect(reading_.header.filled().size());
    for (std::uint64_t told = 0; step() && !result_.mismatch; result_.right = count_) {
      pass_right_words();
      if (result_.mismatch) break;
      if (options_.on_progress && (count_ >= told + 1024 || !result_.last.fits_ulong_p())) {
        options_.on_progress(told = count_);
      }
    }
    if (result_.mismatch) {
      result_.mismatch->line = reading_.table->line();
      result_.mismatch->hint = explain(*result_.mismatch);
    }
    return result_;
  }

 private:
  // False at the end, unless something is missing there.
  bool step() {
    record_ = reader_.next();
    if (record_ == nullptr) {
      result_.mismatch = missing_member();
      return result_.mismatch.has_value();
    }
    result_.mismatch = result_.order == Order::by_index ? judge_next()
                       : result_.order == Order::any    ? judge_member()
                                                        : judge_cell();
    ++count_;
    return true;
  }

  // Most of a b-file needs no big integers.
  void pass_right_words() {
    const WordTerm term = sequence_ == nullptr ? nullptr : sequence_->word_term;
    if (term == nullptr || reading_.places.empty() || options_.is_sparse ||
        result_.last >= word_term_end)
      return;
    const bool has_indices = reading_.key == Key::index;
    const std::size_t index = reading_.places[0];
    const std::size_t value = reading_.places.back();
    const unsigned long start = result_.last.get_ui() + 1;
    unsigned long due = start;
    std::span<const text::PlainCell> row;
    for (; due < word_term_end; ++due, row = {}) {
      row = reader_.next_plain(text::word_digits);
      if (row.empty() || (has_indices && row[index].word != due) || row[value].word != term(due))
        break;
    }
    result_.right = count_ += due - start;
    result_.last = due - 1;
    if (row.empty()) return;
    doubted_.clear();
    for (const std::size_t place : reading_.places) doubted_.emplace_back(row[place].word);
    record_ = &doubted_;
    result_.mismatch = judge_next();
  }

  [[nodiscard]] std::vector<std::string> expected_at(const Integer& n) const {
    if (sequence_ == nullptr) return words_of(game_.pair(n));
    if (n < sequence_->least) return {};
    return {sequence_->term(n).get_str()};
  }

  std::optional<Mismatch> judge_next() {
    const bool has_indices = reading_.key == Key::index;
    if (count_ == 0 && !options_.from) {
      if (sequence_ == nullptr) result_.first = is_right_at(0) ? 0 : 1;
      if (has_indices) result_.first = record_->front();
    }
    const Integer& n = result_.last =
        options_.is_sparse ? record_->front() : Integer(result_.first + count_);
    if (has_indices && record_->front() != n) return misplaced(record_->front(), n);
    const Integer& value = record_->back();
    if (sequence_ == nullptr && !is_reversed_ && pair().a != value) is_reversed_ = pair().a > value;
    if (!is_right_at(n)) {
      return Mismatch{"wrong-term", n, expected_at(n),
                      sequence_ == nullptr ? words_of(pair()) : std::vector{value.get_str()}};
    }
    return std::nullopt;
  }

  [[nodiscard]] bool is_right_at(const Integer& n) const {
    if (sequence_ != nullptr) return n >= sequence_->least && sequence_->term(n) == record_->back();
    const auto [a, b] = game_.pair(n);
    const Integer& first = record_->end()[-2];
    const Integer& second = record_->back();
    return (first == a && second == b) || (game_.is_symmetric && first == b && second == a);
  }

  [[nodiscard]] Mismatch misplaced(const Integer& n, const Integer& due) const {
    const bool gap = n > due;
    const bool seen = count_ > 0 && n >= result_.first;
    Mismatch mismatch{gap ? "gap" : seen ? "repeat" : "out-of-order", gap ? due : n};
    if (sequence_ != nullptr && (gap || seen)) mismatch.expected = expected_at(mismatch.n);
    if (sequence_ != nullptr && !gap) mismatch.actual = {record_->back().get_str()};
    mismatch.hint = {std::string(mismatch.problem),
                     fmt::format("{} in the indices: {} stands where {} is due",
                                 gap    ? "a gap"
                                 : seen ? "a repeat"
                                        : "a step back",
                                 text::shorten(n), text::shorten(due))};
    return mismatch;
  }

  std::optional<Mismatch> judge_cell() {
    const Position at{(*record_)[0], (*record_)[1]};
    const Integer expected =
        reading_.marks ? Integer(game_.is_lost(at) ? 0 : 1) : sequence_->cell(at);
    if (expected == record_->back()) return std::nullopt;
    const auto word = [&](const Integer& value) -> std::string {
      if (reading_.marks) return value == 0 ? "P" : "N";
      return options_.table.has_dashes && value == text::dash ? "-" : value.get_str();
    };
    const unsigned offset = reading_.marks ? 0 : sequence_->offset;
    const Integer diagonal = at.a + at.b;
    return Mismatch{"wrong-term",
                    diagonal * (diagonal + 1) / 2 + at.a + offset,
                    {word(expected)},
                    {word(record_->back())},
                    {},
                    Position{at.a + offset, at.b + offset}};
  }

  std::optional<Mismatch> judge_member() {
    constexpr std::size_t most_members = 1'000'000;
    const auto [a, b] = pair();
    if (b < 0 || !game_.is_lost({a, b})) {
      return Mismatch{
          "wrong-term", count_, {}, words_of({a, b}), {{"not-lost", "this position is not lost"}}};
    }
    if (options_.is_sparse) return std::nullopt;
    if (members_.size() == most_members) {
      reader_.table().refuse(
          fmt::format("past the limit of {} positions in any order; try --sparse", most_members));
    }
    has_mirror_image_ = has_mirror_image_ || (a != b && members_.contains({b, a}));
    // A list of each pair and its mirror image has (0, 0) twice.
    if (members_.insert({a, b}).second || a == b) return std::nullopt;
    return Mismatch{
        "repeat", count_, {}, words_of({a, b}), {{"repeat", "this position came before"}}};
  }

  // A search lists all that is lost on some board, which is at least as large as the list shows.
  [[nodiscard]] std::optional<Mismatch> missing_member() const {
    if (members_.empty()) return std::nullopt;
    Position board{members_.rbegin()->front(), 0};
    for (const auto& member : members_) board.b = std::max(board.b, member[1]);
    const bool is_symmetric = game_.is_symmetric;
    const auto is_missing = [&](const Integer& a, const Integer& b) {
      return a + b > 0 && a <= board.a && b <= board.b && !members_.contains({a, b}) &&
             (has_mirror_image_ || !is_symmetric || !members_.contains({b, a}));
    };
    for (Integer n = 0;; ++n) {
      const std::optional<Position> next =
          !game_.pair_on_board ? game_.pair(n) : game_.pair_on_board(n, std::max(board.a, board.b));
      if (!next || next->a > board.a) return std::nullopt;
      Position lost = *next;
      if (is_symmetric && !is_missing(lost.a, lost.b)) lost.a.swap(lost.b);
      if (!is_missing(lost.a, lost.b)) continue;
      return Mismatch{"gap", n, words_of(lost), {}, {{"gap", fmt::format("{} is missing", lost)}}};
    }
  }

  [[nodiscard]] Position pair() const { return {record_->end()[-2], record_->back()}; }

  std::optional<faults::Diagnosis> explain(const Mismatch& mismatch) {
    std::optional<faults::Diagnosis> hint = mismatch.hint;
    if (result_.order == Order::by_index && mismatch.problem == "gap") {
      const Integer n = record_->front();
      // Only a formula is sure to reach any index.
      const bool may_be_right =
          !(game_.is_wythoffs || (sequence_ != nullptr && sequence_->formula != nullptr)) ||
          is_right_at(n);
      const bool is_one_lost_row = n == mismatch.n + 1 && reads_on(n);
      if (may_be_right && !is_one_lost_row)
        hint->text += "; --sparse checks just the indices that are given";
    }
    if (hint || result_.order != Order::by_index) return hint;
    if (reader_.table().is_rounded()) {
      return {{"rounded", "this term was rounded: an exponent stands for its last digits"}};
    }
    if (options_.is_sparse || (sequence_ == nullptr && !game_.is_wythoffs)) return std::nullopt;

    // Of pairs, the hint follows the pile that went wrong.
    const NamedSequence* sequence = sequence_;
    std::size_t place = record_->size() - 1;
    if (sequence == nullptr) {
      const std::size_t smaller = is_reversed_.value_or(false) ? place : place - 1;
      const bool blames_larger = (*record_)[smaller] == game_.pair(mismatch.n).a;
      sequence = &find_sequence(blames_larger ? "upper" : "lower");
      place = blames_larger ? 2 * place - 1 - smaller : smaller;
    }
    // The terms before the wrong one were right, so they are computed again and were never stored.
    std::vector<Entry> entries;
    for (Integer n = mismatch.n - 1; n >= result_.first && has_room(entries); --n)
      entries.push_back({n, sequence->term(n)});
    std::ranges::reverse(entries);
    std::vector<Entry> later{{mismatch.n, (*record_)[place]}};
    while (has_room(later) && reads_on(later.back().n))
      later.push_back({later.back().n + 1, (*record_)[place]});
    const std::size_t first_wrong = entries.size();
    entries.insert(entries.end(), later.begin(), later.end());
    return find_hint(*sequence, {entries, first_wrong, reading_.key == Key::index});
  }

  // A bad line further on does not change which term is the first wrong one.
  bool reads_on(const Integer& n) {
    try {
      record_ = reader_.next();
    } catch (const text::InputError&) {
      return false;
    }
    return record_ != nullptr && (reading_.key != Key::index || record_->front() == n + 1);
  }

  const NamedSequence* sequence_;
  const Game& game_;
  const text::Reading& reading_;
  const CheckOptions& options_;
  text::RecordReader reader_;
  const text::Record* record_ = nullptr;
  text::Record doubted_;
  CheckResult result_;
  // The count of the records that were judged.
  unsigned long count_ = 0;
  // An overflow wraps the larger pile, so the order is that of the first pair that shows one.
  std::optional<bool> is_reversed_;
  std::set<std::array<Integer, 2>> members_;
  bool has_mirror_image_ = false;
};

}  // namespace

std::optional<std::uint64_t> rehearse(const Truth& truth, const text::Reading& reading) {
  return Walk(truth, reading).rehearse();
}

CheckResult walk(const Truth& truth, const text::Reading& reading) {
  return Walk(truth, reading).finish();
}

}  // namespace wythoff::sequences
