// Someone's program as an Implementation, through the questions and answers of --help.
#pragma once

#include <deque>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "harness/process/process.hpp"
#include "wythoff/properties/support/implementation.hpp"

namespace wythoff::properties::run {

// Control characters become ?, so that a program's text cannot drive the terminal.
std::string harmless(std::string text);

class ProgramUnderTest {
 public:
  // Tries a question of each kind, and throws if the program cannot keep up the dialogue.
  explicit ProgramUnderTest(process::Program program);

  // Its functions throw process::NoAnswer, and may not outlive this object.
  Implementation implementation();

  // The kinds of question that it answered with ?.
  [[nodiscard]] const std::set<std::string>& declined() const { return declined_; }

  // The last few questions and answers since the previous call, a line each.
  std::string take_transcript();

  void expect_silence() { dialogue_.expect_silence(); }

 private:
  using Words = std::vector<std::string>;

  // No words if the program declines this kind.
  Words ask(const std::string& kind, const std::vector<Integer>& numbers);
  [[noreturn]] void refuse(const std::string& expected) const;
  [[nodiscard]] Integer to_number(const std::string& word, const std::string& expected) const;

  Integer term(const std::string& kind, const Integer& n);
  Integer remembered_lower(const Integer& n);
  Location location(const Integer& m);
  bool is_lost(const Position& position);
  Moves moves(const Position& from);

  process::Dialogue dialogue_;
  Implementation derived_;
  std::set<std::string> declined_;
  std::map<Integer, Integer> small_terms_;
  std::deque<std::pair<std::string, std::string>> transcript_;
};

}  // namespace wythoff::properties::run
