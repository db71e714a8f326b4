// Every solution of a formula in unknowns from 1 up, whatever its arithmetic. Boxes of values are
// halved until intervals show that they hold none, so no solution is ever missed.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "tools/logic/evaluator.hpp"
#include "tools/rules/interval.hpp"
#include "wythoff/convert.hpp"

namespace wythoff::rules {

// The work on amounts and guards, which the solver's count of moves does not see.
class Steps {
 public:
  // One takes a few nanoseconds. Past the limit this throws games::LimitError, and starts again.
  void spend(std::uint64_t steps);

 private:
  std::uint64_t spent_ = 0;
};

inline std::vector<Integer> integers_of(std::span<const std::int64_t> values) {
  std::vector<Integer> integers;
  integers.reserve(values.size());
  for (const std::int64_t value : values) integers.push_back(to_integer(value));
  return integers;
}

class Solutions {
 public:
  // Receives the values of the terms. One past Interval::endless is cut short there.
  using Visit = std::function<void(std::span<const std::int64_t> values)>;

  Solutions(const Names& given, const Names& unknowns, Expr formula, std::vector<Expr> terms = {});

  // For these values of the given names, and unknowns up to `most`. Solutions whose terms are equal
  // may share a visit. False, perhaps after some visits, if an unknown cannot be shown to end.
  // Throws std::domain_error, with the place, at a division by 0 that matters.
  bool for_each(std::span<const int> given, Steps& steps, const Visit& visit,
                std::int64_t most = Interval::endless);

 private:
  bool search(Steps& steps, const Visit& visit);
  bool split(std::size_t unknown, Steps& steps, const Visit& visit);
  void evaluate_exactly(Steps& steps, const Visit& visit);

  IntervalProgram program_;
  logic::Evaluator evaluator_;
  Expr formula_;
  std::vector<Expr> terms_;
  std::size_t formula_slot_;
  std::vector<std::size_t> term_slots_;
  // The unknowns' slots run from the first of these to before the second.
  std::size_t given_;
  std::size_t inputs_;
  std::vector<std::int64_t> values_;
};

}  // namespace wythoff::rules
