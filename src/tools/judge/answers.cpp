#include "tools/judge/answers.hpp"

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

#include "tools/text/errors.hpp"
#include "tools/text/unicode.hpp"
#include "wythoff/fast/api.hpp"

namespace wythoff::judge {
namespace {

// Empty at the end of the line.
std::string_view take_word(std::string_view& line) {
  constexpr std::string_view spaces = " \t\r\v\f";
  line.remove_prefix(std::min(line.find_first_not_of(spaces), line.size()));
  const std::string_view word = line.substr(0, line.find_first_of(spaces));
  line.remove_prefix(word.size());
  return word;
}

// A move may be written as languages print a pair: (3, 5), [3,5] or 3, 5. Without brackets, more
// than one comma may as well group digits.
std::string without_punctuation(std::string_view line) {
  constexpr std::string_view marks = "()[]{},;";
  std::string bare(line);
  std::ranges::replace_if(
      bare, [&](char c) { return marks.find(c) != text::npos; }, ' ');
  bare = single_spaced(bare);
  const bool has_brackets = line.find_first_of("([{") != text::npos;
  const bool is_pair = std::ranges::count(bare, ' ') == 1;
  return is_pair || (has_brackets && !bare.empty()) ? bare : std::string(line);
}

std::string shown(const Position& position) {
  return fmt::format("({}, {})", text::shorten(position.a), text::shorten(position.b));
}

void fail(Reply& answer, std::string reason, Ruling verdict = Ruling::wrong) {
  if (answer.verdict == Ruling::wrong && verdict == Ruling::wrong) return;
  answer.verdict = verdict;
  answer.reason = std::move(reason);
}

std::string why_illegal(const Position& from, const Position& to) {
  if (to.a < 0 || to.b < 0) return "it leaves a negative pile";
  if (to == from) return "it takes nothing";
  if (to.a > from.a || to.b > from.b) return "it adds to a pile";
  return fmt::format("it takes {} from one pile and {} from the other",
                     text::shorten(from.a - to.a), text::shorten(from.b - to.b));
}

bool is_legal(const Position& from, const Position& to) {
  return to.a >= 0 && to.b >= 0 && is_move(from, to);
}

// Empty for a winning move.
std::string fault_of_move(const Position& from, const Position& to) {
  if (!is_legal(from, to)) {
    return fmt::format("the move to {} is illegal: {}", shown(to), why_illegal(from, to));
  }
  if (fast::is_p_position(to)) return "";
  return fmt::format("the move to {} is legal but losing: the opponent then wins by leaving {}",
                     shown(to), shown(fast::winning_moves(to).front()));
}

// A result once for each move to it but the first.
std::vector<Position> repeated_results(const Position& from) {
  std::vector<Position> results = each_sorted(fast::winning_moves(from));
  for (const Position& once : distinct_results(from)) {
    results.erase(std::ranges::find(results, once));
  }
  return results;
}

// Empty if `to` may follow the results `before` it.
std::string fault_of_result(const Position& from, const Position& to,
                            const std::vector<Position>& before) {
  const Position mirror{to.b, to.a};
  std::string fault = fault_of_move(from, is_legal(from, mirror) ? mirror : to);
  if (!fault.empty()) return fault;
  if (to.a > to.b) return fmt::format("the result {} must have its smaller pile first", shown(to));
  if (std::ranges::find(before, to) != before.end()) {
    return fmt::format("the result {} is printed more often than moves lead to it", shown(to));
  }
  const Position first = fast::winning_moves(from).front();
  if (before.empty() && first.a != from.a && first.b != from.b && to != first && mirror != first) {
    return fmt::format("the move in both piles, to {}, must come first", shown(first));
  }
  return "";
}

}  // namespace

std::string_view name_of(Ruling verdict) {
  constexpr std::array names{"pass", "wrong", "crash", "timeout", "bad-output"};
  return names.at(static_cast<std::size_t>(verdict));
}

bool is_smaller(const Question& one, const Question& other) {
  const auto key = [](const Question& question) {
    return std::tie(std::max(question.front(), question.back()),
                    std::min(question.front(), question.back()), question.front());
  };
  return key(one) < key(other);
}

std::string single_spaced(std::string_view line) {
  std::string words;
  for (std::string_view word; !(word = take_word(line)).empty();) {
    words.append(words.empty() ? "" : " ").append(word);
  }
  return words;
}

// A program may put all its answers on one line.
AnswerReader::AnswerReader(text::Source source, const Dialect& dialect, std::size_t max_digits)
    : dialect_(&dialect),
      max_digits_(max_digits),
      lines_(std::move(source), 3 * std::max(max_digits, text::default_max_digits)) {}

Reply AnswerReader::read(const Question& question) {
  Reply answer;
  try {
    if (dialect_->task == Task::lower) {
      answer.value = to_number(expect_word(answer).text);
      const Integer excess = answer.value - fast::lower(question[0]);
      if (excess != 0) {
        fail(answer, fmt::format("the answer is too {} by {}", excess > 0 ? "large" : "small",
                                 text::shorten(abs(excess))));
      }
    } else if (dialect_->task == Task::move) {
      read_move({question[0], question[1]}, answer);
    } else {
      read_outcome(question, answer);
    }
  } catch (const text::InputError& error) {
    fail(answer, error.what(), Ruling::bad_output);
  }
  return answer;
}

Reply AnswerReader::read_end() {
  Reply answer;
  try {
    if (const std::optional<Word> word = next_word()) {
      answer.words = word->text;
      for (const Word& later : looked_at_) answer.words += ' ' + later.text;
      answer.words += rest_of_line_;
      answer.starts_like_a_result = word->on_its_line == 2;
      fail(answer, fmt::format("{} follows the last answer", text::quote(answer.words)),
           Ruling::bad_output);
    }
  } catch (const text::InputError& error) {
    fail(answer, error.what(), Ruling::bad_output);
  }
  return answer;
}

std::optional<AnswerReader::Word> AnswerReader::next_word() {
  if (!looked_at_.empty()) {
    const Word word = looked_at_.front();
    looked_at_.pop_front();
    return word;
  }
  while (true) {
    const std::string_view word = take_word(rest_of_line_);
    if (!word.empty()) return Word{std::string(word), words_on_line_};
    const std::optional<std::string_view> line = lines_.next();
    if (!line) return std::nullopt;
    rest_of_line_ = *line;
    if (dialect_->task == Task::move) rest_of_line_ = bare_line_ = without_punctuation(*line);
    std::string_view uncounted = rest_of_line_;
    for (words_on_line_ = 0; words_on_line_ < 3 && !take_word(uncounted).empty();) ++words_on_line_;
  }
}

AnswerReader::Word AnswerReader::expect_word(Reply& answer) {
  const std::optional<Word> word = next_word();
  const bool first = answer.words.empty();
  if (!word) {
    answer.absent = first;
    throw text::InputError("the output ends {} this answer", first ? "before" : "in");
  }
  if (first) answer.starts_like_a_result = word->on_its_line == 2;
  answer.words.append(first ? "" : " ").append(word->text);
  return *word;
}

// Stricter than a user's table, as a judge is. A negative is a number, and a wrong one.
Integer AnswerReader::to_number(std::string_view word) const {
  const std::string_view digits = word.substr(word.starts_with('-') ? 1 : 0);
  if (!text::all_digits(digits)) {
    throw text::InputError("{} is not an integer in plain digits", text::quote(word));
  }
  if (digits.size() > max_digits_ + 1) {  // ⌊nφ⌋ may be a digit longer than n.
    throw text::InputError("{} has more than the limit of {} digits (--max-digits)",
                           text::quote(word), max_digits_);
  }
  return Integer(std::string(word), 10);
}

void AnswerReader::read_outcome(const Question& piles, Reply& answer) {
  std::string word = expect_word(answer).text;
  if (dialect_->whole_lines) {
    word = answer.words = single_spaced(word.append(std::exchange(rest_of_line_, {})));
    for (const std::string_view known : {dialect_->mover_wins, dialect_->mover_loses}) {
      if (answer.words == single_spaced(known)) word = known;
    }
  }
  if (word != dialect_->mover_wins && word != dialect_->mover_loses) {
    throw text::InputError("{} is neither {} nor {}", text::quote(word), dialect_->mover_wins,
                           dialect_->mover_loses);
  }
  const bool wins = !mover_loses(piles);
  answer.mover_wins = word == dialect_->mover_wins;
  if (answer.mover_wins == wins) {
    if (wins && dialect_->task == Task::all_moves) read_results({piles[0], piles[1]}, answer);
  } else if (wins) {
    fail(answer, fmt::format("the player to move wins, by leaving {}",
                             shown(fast::winning_moves({piles[0], piles[1]}).front())));
  } else {
    fail(answer, fmt::format("the player to move loses: this is pair {}",
                             text::shorten(abs(piles[0] - piles[1]))));
  }
}

void AnswerReader::read_move(const Position& from, Reply& answer) {
  Position& to = answer.results.emplace_back();
  to.a = to_number(expect_word(answer).text);
  to.b = to_number(expect_word(answer).text);
  std::string fault = fault_of_move(from, to);
  if (fault.empty()) return;
  const Position mirror{to.b, to.a};
  if (fault_of_move(from, mirror).empty()) {
    fault += fmt::format("; {} would win, but the piles must keep their order", shown(mirror));
  }
  fail(answer, fault);
}

// Reads a result again if a second move leads to it. No right answer starts with the same two
// words.
bool AnswerReader::take_repeat(std::vector<Position>& repeats, Reply& answer) {
  if (repeats.empty()) return false;
  std::deque<Word> words;
  std::string both;
  for (std::optional<Word> word; words.size() < 2 && (word = next_word());) {
    both += ' ' + word->text;
    words.push_back(*word);
  }
  const auto repeat = std::ranges::find_if(repeats, [&](const Position& to) {
    return std::ranges::count(answer.results, to) > 0 && both == fmt::format(" {} {}", to.a, to.b);
  });
  if (repeat == repeats.end()) {
    looked_at_.insert(looked_at_.begin(), words.begin(), words.end());
    return false;
  }
  repeats.erase(repeat);
  answer.words += both;
  return true;
}

// Nothing marks the end of the results, so as many are read as there should be. Line breaks never
// decide a verdict; they only help to explain one.
void AnswerReader::read_results(const Position& from, Reply& answer) {
  const std::size_t count = distinct_results(from).size();
  std::vector<Position> repeats = repeated_results(from);
  while (true) {
    if (take_repeat(repeats, answer)) continue;
    if (answer.results.size() == count) return;
    const std::size_t length = answer.words.size();
    const auto fail_as_short = [&] {
      answer.words.resize(length);
      fail(answer, fmt::format("it lists {} of the {} results", answer.results.size(), count));
    };
    const std::optional<Word> first = next_word();
    if (!first) return fail_as_short();
    answer.words.append(" ").append(first->text);
    Position to;
    to.a = to_number(first->text);
    const bool like_next_answer = first->on_its_line == 1 && to.a <= 1;
    const std::optional<Word> second = next_word();
    if (!second) return fail_as_short();
    answer.words.append(" ").append(second->text);
    to.b = to_number(second->text);

    const std::string fault = fault_of_result(from, to, answer.results);
    if (!fault.empty() && like_next_answer) return fail_as_short();
    if (!fault.empty()) fail(answer, fault);
    answer.results.push_back(to);
  }
}

}  // namespace wythoff::judge
