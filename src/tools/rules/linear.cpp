#include "tools/rules/linear.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>

#include "tools/logic/evaluator.hpp"
#include "tools/rules/meaning.hpp"

namespace wythoff::rules {
namespace {

using logic::Op;

// With values below 2^31, a sum of hundreds of products still fits in 63 bits.
constexpr long max_coefficient = 10'000'000;

bool is_small(const Linear& sum) {
  const auto fits = [](std::int64_t number) { return std::abs(number) <= max_coefficient; };
  return fits(sum.constant) && std::all_of(sum.coefficients.begin(), sum.coefficients.end(), fits);
}

// The factor of each operand. Empty if the term is not a sum of multiples of them.
std::vector<std::int64_t> factors_of(const Expr& term) {
  if (term->op == Op::add) return std::vector<std::int64_t>(term->operands.size(), 1);
  if (term->op == Op::subtract) return {1, -1};
  if (term->op == Op::negate) return {-1};
  if (term->op == Op::times && abs(term->value) <= max_coefficient) return {term->value.get_si()};
  return {};
}

std::optional<Linear> linear_term(const Expr& term, const Names& names) {
  Linear sum{std::vector<std::int64_t>(names.size())};
  if (term->op == Op::variable) {
    for (std::size_t i = 0; i < names.size(); ++i) sum.coefficients[i] = names[i] == term->name;
    return sum;
  }
  if (logic::free_variables(term).empty()) {
    const Integer value = logic::Evaluator({}).value(term, {});
    if (abs(value) > max_coefficient) return std::nullopt;
    sum.constant = value.get_si();
    return sum;
  }
  const std::vector<std::int64_t> factors = factors_of(term);
  if (factors.empty()) return std::nullopt;
  for (std::size_t i = 0; i < factors.size(); ++i) {
    const std::optional<Linear> part = linear_term(term->operands[i], names);
    if (!part) return std::nullopt;
    sum = sum.plus(*part, factors[i]);
    if (!is_small(sum)) return std::nullopt;
  }
  return sum;
}

// Empty if either is.
std::vector<Linear> both(std::vector<Linear> first, const std::vector<Linear>& second) {
  if (first.empty() || second.empty()) return {};
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

// Sums that are all at least 0 exactly when small + gap ≤ large. Empty if there are none such.
std::vector<Linear> bounds_of(const Expr& small, std::int64_t gap, const Expr& large,
                              const Names& names) {
  if (small->op == Op::absolute) {
    const Expr& inner = small->operands[0];
    const Expr either = logic::make(Op::maximum, {inner, logic::make(Op::negate, {inner})});
    return bounds_of(either, gap, large, names);
  }
  if (small->op == Op::maximum) {
    return both(bounds_of(small->operands[0], gap, large, names),
                bounds_of(small->operands[1], gap, large, names));
  }
  if (large->op == Op::minimum) {
    return both(bounds_of(small, gap, large->operands[0], names),
                bounds_of(small, gap, large->operands[1], names));
  }
  const std::optional<Linear> below = linear_term(small, names);
  const std::optional<Linear> above = linear_term(large, names);
  if (!below || !above) return {};
  Linear room = above->plus(*below, -1);
  room.constant -= gap;
  return {room};
}

// Likewise, exactly when the formula holds.
std::vector<Linear> bounds_of(const Expr& formula, const Names& names) {
  const Op op = formula->op;
  if (!logic::is_comparison(op) || op == Op::unequal) return {};
  const Expr& left = formula->operands[0];
  const Expr& right = formula->operands[1];
  if (op == Op::equal)
    return both(bounds_of(left, 0, right, names), bounds_of(right, 0, left, names));
  const std::int64_t gap = op == Op::less || op == Op::greater ? 1 : 0;
  if (op == Op::less || op == Op::at_most) return bounds_of(left, gap, right, names);
  return bounds_of(right, gap, left, names);
}

void add_guard(const Expr& formula, const Names& names, LinearTake& take) {
  if (formula->op == Op::conjunction) {
    for (const Expr& part : formula->operands) add_guard(part, names, take);
    return;
  }
  const std::vector<Linear> bounds = bounds_of(formula, names);
  take.bounds.insert(take.bounds.end(), bounds.begin(), bounds.end());
  take.rest = take.rest || bounds.empty();
}

}  // namespace

std::int64_t Linear::at(std::span<const std::int64_t> values) const {
  return std::inner_product(coefficients.begin(), coefficients.end(), values.begin(), constant);
}

Linear Linear::plus(const Linear& other, std::int64_t factor) const {
  Linear sum = *this;
  sum.constant += factor * other.constant;
  for (std::size_t i = 0; i < coefficients.size(); ++i) {
    sum.coefficients[i] += factor * other.coefficients[i];
  }
  return sum;
}

Linear LinearTake::total() const {
  Linear sum = amounts.front();
  for (std::size_t i = 1; i < amounts.size(); ++i) sum = sum.plus(amounts[i]);
  return sum;
}

std::optional<LinearTake> as_linear(const Rule& rule, const Take& take) {
  const Names names = joined(rule.heaps, take.variables);
  LinearTake linear{.amounts = {}};
  for (const Expr& term : take.amounts) {
    const std::optional<Linear> amount = linear_term(term, names);
    if (!amount) return std::nullopt;
    linear.amounts.push_back(*amount);
  }
  if (take.guard) add_guard(take.guard, names, linear);
  return linear;
}

}  // namespace wythoff::rules
