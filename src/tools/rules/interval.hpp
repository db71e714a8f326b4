// Interval arithmetic in machine integers: what a term or a formula may be over a box of values.
// At a single point it is also the quick way to evaluate one.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "tools/rules/rule.hpp"

namespace wythoff::rules {

inline std::int64_t floor_quotient(std::int64_t x, std::int64_t positive) {
  return x / positive - (x % positive < 0 ? 1 : 0);
}

// A formula is 1 if true and 0 if false.
struct Interval {
  // An end that has reached this, with either sign, is no end.
  static constexpr std::int64_t endless = std::int64_t{1} << 61;

  std::int64_t least = -endless;
  std::int64_t most = endless;

  static Interval of(const Integer& number);
  [[nodiscard]] bool is_point() const { return least == most; }
};

// Terms and formulas as a list of operations on numbered slots. The inputs have the first slots.
// What it cannot compute, such as a quantifier or a division by 0, may be anything.
class IntervalProgram {
 public:
  // The first `fixed` inputs change less often than the others.
  IntervalProgram(const Names& inputs, std::size_t fixed);

  // Returns its slot.
  std::size_t add(const Expr& expr) { return add(expr, inputs_); }

  Interval& operator[](std::size_t slot) { return slots_[slot]; }

  // The first is for when a fixed input has changed. Each returns the steps that it took.
  std::size_t run_fixed() { return run(fixed_); }
  std::size_t run_rest() { return run(rest_); }

 private:
  using Scope = std::map<std::string, std::size_t>;

  struct Operation {
    logic::Op op;
    std::size_t result;
    std::size_t x;
    std::size_t y;
    std::size_t z;
  };

  std::size_t add(const Expr& expr, const Scope& scope);
  std::size_t apply(logic::Op op, std::size_t x, std::size_t y, std::size_t z = 0);
  std::size_t constant(Interval value);
  std::size_t run(const std::vector<Operation>& operations);

  Scope inputs_;
  std::vector<Interval> slots_;
  std::vector<bool> is_fixed_;
  std::vector<Operation> fixed_;
  std::vector<Operation> rest_;
};

}  // namespace wythoff::rules
