#include "program.hpp"

#include <algorithm>
#include <iterator>
#include <sstream>
#include <utility>

namespace wythoff::properties::run {
namespace {

constexpr std::size_t transcript_lines = 6;

// The board of step 8 needs each term below this some thousand times.
constexpr unsigned most_remembered = 1024;

std::string abridged(const std::string& text) {
  return text.size() <= 200 ? text : text.substr(0, 60) + "…" + text.substr(text.size() - 60);
}

}  // namespace

std::string harmless(std::string text) {
  const auto is_control = [](unsigned char c) { return (c < ' ' && c != '\n') || c == 0x7f; };
  std::replace_if(text.begin(), text.end(), is_control, '?');
  return text;
}

ProgramUnderTest::ProgramUnderTest(process::Program program)
    : dialogue_(std::move(program)),
      derived_(built_on([this](const Integer& n) { return remembered_lower(n); })) {
  term("lower", 4);
  expect_silence();
  term("upper", 4);
  location(10);
  is_lost({6, 10});
  moves({10, 15});
  expect_silence();
}

Implementation ProgramUnderTest::implementation() {
  return {[this](const Integer& n) { return term("lower", n); },
          [this](const Integer& n) { return term("upper", n); },
          [this](const Integer& m) { return location(m); },
          [this](const Position& position) { return is_lost(position); },
          [this](const Position& from) { return moves(from); }};
}

std::string ProgramUnderTest::take_transcript() {
  std::string lines;
  for (const auto& [question, answer] : std::exchange(transcript_, {})) {
    lines += "asked \"" + abridged(question) + "\", it answered \"" + abridged(answer) + "\"\n";
  }
  return lines;
}

ProgramUnderTest::Words ProgramUnderTest::ask(const std::string& kind,
                                              const std::vector<Integer>& numbers) {
  if (declined_.contains(kind)) return {};
  std::string question = kind;
  for (const Integer& number : numbers) question += ' ' + number.get_str();
  std::string answer;
  try {
    answer = dialogue_.ask(question);
  } catch (process::NoAnswer& failure) {
    failure = process::NoAnswer("asked \"" + abridged(question) + "\", " + failure.what());
    throw;
  }
  if (answer.ends_with('\r')) answer.pop_back();
  if (transcript_.size() == transcript_lines) transcript_.pop_front();
  transcript_.emplace_back(question, answer);

  std::istringstream line(answer);
  Words words(std::istream_iterator<std::string>{line}, {});
  if (words.empty()) refuse("an answer");
  if (words != Words{"?"}) return words;
  if (kind == "lower") refuse("allowed: every program must answer lower");
  declined_.insert(kind);
  return {};
}

void ProgramUnderTest::refuse(const std::string& expected) const {
  const auto& [question, answer] = transcript_.back();
  throw std::runtime_error("asked \"" + abridged(question) + "\", it answered \"" +
                           abridged(answer) + "\", which is not " + expected);
}

// A negative is a number, and a wrong one.
Integer ProgramUnderTest::to_number(const std::string& word, const std::string& expected) const {
  const std::string digits = word.substr(word.starts_with('-') ? 1 : 0);
  if (digits.empty() || digits.find_first_not_of("0123456789") != std::string::npos) {
    refuse(expected);
  }
  return Integer(word, 10);
}

Integer ProgramUnderTest::term(const std::string& kind, const Integer& n) {
  const std::string expected = "one integer in plain digits";
  const Words words = ask(kind, {n});
  if (words.empty()) return derived_.upper(n);
  if (words.size() != 1) refuse(expected);
  return to_number(words[0], expected);
}

Integer ProgramUnderTest::remembered_lower(const Integer& n) {
  if (n >= most_remembered) return term("lower", n);
  const auto found = small_terms_.find(n);
  return found != small_terms_.end() ? found->second : small_terms_[n] = term("lower", n);
}

Location ProgramUnderTest::location(const Integer& m) {
  static const std::map<std::string, Sequence> sequences{
      {"lower", Sequence::lower}, {"upper", Sequence::upper}, {"both", Sequence::both}};
  const std::string expected = "lower, upper or both, then the index and the partner";
  const Words words = ask("locate", {m});
  if (words.empty()) return derived_.locate(m);
  if (words.size() != 3 || !sequences.contains(words[0])) refuse(expected);
  return {sequences.at(words[0]), to_number(words[1], expected), to_number(words[2], expected)};
}

bool ProgramUnderTest::is_lost(const Position& position) {
  const Words words = ask("outcome", {position.a, position.b});
  if (words.empty()) return derived_.is_p_position(position);
  if (words != Words{"P"} && words != Words{"N"}) refuse("P or N");
  return words[0] == "P";
}

Moves ProgramUnderTest::moves(const Position& from) {
  const std::string expected = "the moves as X Y X Y..., or none";
  const Words words = ask("moves", {from.a, from.b});
  if (words.empty()) return derived_.winning_moves(from);
  if (words == Words{"none"}) return {};
  if (words.size() % 2 != 0) refuse(expected);
  Moves listed;
  for (std::size_t i = 0; i < words.size(); i += 2) {
    listed.emplace_back(to_number(words[i], expected), to_number(words[i + 1], expected));
  }
  return listed;
}

}  // namespace wythoff::properties::run
