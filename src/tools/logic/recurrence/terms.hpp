// The terms of a file's recurrences, worked out in order from the equations alone.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "tools/logic/evaluator.hpp"
#include "tools/logic/parser.hpp"

namespace wythoff::logic {

// Of one recurrence, and of the digits of all of them, in machine words.
inline constexpr std::size_t max_terms = 1 << 20;
inline constexpr std::size_t max_term_words = 1 << 22;

// A call outside the range is refused, by name and with the argument. A limit throws NotSettled.
class Terms {
 public:
  Terms(const Document& document, Limits limits);
  Terms(const Terms&) = delete;
  Terms& operator=(const Terms&) = delete;

  // At least `count` of them.
  const std::vector<Integer>& first(const std::string& name, std::size_t count);

  // For a call from outside the recurrences.
  Integer at(const Node& use, const Integer& argument);

  [[nodiscard]] const std::string& source() const { return document_.source; }

 private:
  struct Column {
    Recurrence recurrence;
    Evaluator evaluator;
    std::vector<Integer> values = {};
  };

  Integer earlier(std::size_t caller, const Node& use, const Integer& argument);

  const Document& document_;
  Limits limits_;
  std::vector<Column> columns_;
  std::map<std::string, std::size_t> order_;
  std::size_t words_ = 0;
};

}  // namespace wythoff::logic
