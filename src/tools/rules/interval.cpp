#include "tools/rules/interval.hpp"

#include <algorithm>

#include "wythoff/fast/api.hpp"

namespace wythoff::rules {
namespace {

using logic::Op;
__extension__ using Wide = __int128;

constexpr std::int64_t endless = Interval::endless;
// It takes big integers.
constexpr std::size_t steps_of_a_root = 30;

Interval clamped(Wide least, Wide most) {
  return {static_cast<std::int64_t>(std::clamp<Wide>(least, -endless, endless - 1)),
          static_cast<std::int64_t>(std::clamp<Wide>(most, 1 - endless, endless))};
}

Interval truth(bool surely, bool possibly) { return {surely ? 1 : 0, possibly ? 1 : 0}; }

Interval opposite(Interval x) { return {-x.most, -x.least}; }

Interval plus(Interval x, Interval y) {
  const bool has_least = x.least > -endless && y.least > -endless;
  const bool has_most = x.most < endless && y.most < endless;
  return {has_least ? std::clamp(x.least + y.least, -endless, endless - 1) : -endless,
          has_most ? std::clamp(x.most + y.most, 1 - endless, endless) : endless};
}

Interval product_of(Interval x, Interval y) {
  if (x.least >= 0 && y.least >= 0) return clamped(Wide{x.least} * y.least, Wide{x.most} * y.most);
  const auto [least, most] = std::minmax({Wide{x.least} * y.least, Wide{x.least} * y.most,
                                          Wide{x.most} * y.least, Wide{x.most} * y.most});
  return clamped(least, most);
}

std::int64_t divided(std::int64_t x, std::int64_t positive) {
  return x == endless || x == -endless ? x : floor_quotient(x, positive);
}

Interval quotient_of(Interval x, Interval y) {
  if (y.least <= 0) return {};
  const std::int64_t least = divided(x.least, x.least < 0 ? y.least : y.most);
  if (x.is_point() && y.is_point()) return {least, least};
  return {least, divided(x.most, x.most < 0 ? y.most : y.least)};
}

Interval remainder_of(Interval x, Interval y) {
  if (y.least <= 0) return {};
  const Interval quotient = quotient_of(x, y);
  const Interval most = plus(y, {-1, -1});
  if (!quotient.is_point()) return {0, x.least < 0 ? most.most : std::min(x.most, most.most)};
  const Interval rest = plus(x, opposite(product_of(quotient, y)));
  return {std::max<std::int64_t>(rest.least, 0), std::min(rest.most, most.most)};
}

// Of ⌊xα⌋, given that function from 0 up, for an irrational α > 1.
template <class Floor>
Interval floors_of(Interval x, Floor floor) {
  const auto at = [&](std::int64_t t) -> Wide { return t >= 0 ? floor(t) : -Wide{floor(-t)} - 1; };
  const Wide least = at(x.least);
  return clamped(least, x.is_point() ? least : at(x.most));
}

Interval lower_of(Interval x) {
  return floors_of(x, [](std::int64_t t) { return word::lower(static_cast<std::uint64_t>(t)); });
}

Interval times_root(Interval x, Interval radicand) {
  if (!radicand.is_point()) return {};
  return floors_of(x, [&](std::int64_t t) {
    const Integer size(static_cast<long>(t));
    return Interval::of(sqrt(size * size * static_cast<long>(radicand.least))).most;
  });
}

Interval are_equal(Interval x, Interval y) {
  return truth(x.least == y.most && x.most == y.least, x.least <= y.most && y.least <= x.most);
}

// Op::surd is here ⌊x√y⌋, and the other operations are rewritten to these.
Interval computed(Op op, Interval x, Interval y, Interval z) {
  switch (op) {
    case Op::add:
      return plus(x, y);
    case Op::subtract:
      return plus(x, opposite(y));
    case Op::product:
      return product_of(x, y);
    case Op::quotient:
      return quotient_of(x, y);
    case Op::remainder:
      return remainder_of(x, y);
    case Op::lower:
      return lower_of(x);
    case Op::surd:
      return times_root(x, y);
    case Op::absolute:
      return {std::max<std::int64_t>({0, x.least, -x.most}), std::max(x.most, -x.least)};
    case Op::minimum:
    case Op::conjunction:
      return {std::min(x.least, y.least), std::min(x.most, y.most)};
    case Op::maximum:
    case Op::disjunction:
      return {std::max(x.least, y.least), std::max(x.most, y.most)};
    case Op::conditional:
      if (x.is_point()) return x.least == 1 ? y : z;
      return {std::min(y.least, z.least), std::max(y.most, z.most)};
    case Op::less:
      return truth(x.most < y.least, x.least < y.most);
    case Op::greater:
      return truth(y.most < x.least, y.least < x.most);
    case Op::at_most:
    case Op::implication:
      return truth(x.most <= y.least, x.least <= y.most);
    case Op::at_least:
      return truth(y.most <= x.least, y.least <= x.most);
    case Op::equal:
    case Op::equivalence:
      return are_equal(x, y);
    default:
      return {};
  }
}

}  // namespace

Interval Interval::of(const Integer& number) {
  const Wide near = number.fits_slong_p() ? number.get_si() : sgn(number) * endless;
  return clamped(near, near);
}

IntervalProgram::IntervalProgram(const Names& inputs, std::size_t fixed) {
  for (const std::string& name : inputs) inputs_[name] = constant({});
  std::fill(is_fixed_.begin() + static_cast<std::ptrdiff_t>(fixed), is_fixed_.end(), false);
}

std::size_t IntervalProgram::add(const Expr& expr, const Scope& scope) {
  if (expr->op == Op::variable) return scope.at(expr->name);
  if (!expr->bound.empty() || (expr->definition && !expr->definition->body)) {
    return constant(logic::is_formula(expr) ? Interval{0, 1} : Interval{});
  }
  std::vector<std::size_t> in;
  for (const Expr& operand : expr->operands) in.push_back(add(operand, scope));
  const auto number = [&](const Integer& value) { return constant(Interval::of(value)); };
  switch (expr->op) {
    case Op::number:
      return number(expr->value);
    case Op::negate:
      return apply(Op::subtract, number(0), in[0]);
    case Op::times:
      return apply(Op::product, in[0], number(expr->value));
    case Op::divide:
      return apply(Op::quotient, in[0], number(expr->value));
    case Op::modulo:
      return apply(Op::remainder, in[0], number(expr->value));
    case Op::upper:
      return apply(Op::add, in[0], apply(Op::lower, in[0], in[0]));
    case Op::surd: {
      const std::size_t root = apply(Op::surd, in[1], number(expr->radicand));
      return apply(Op::quotient, apply(Op::add, in[0], root), number(expr->value));
    }
    case Op::unequal:
      return apply(Op::subtract, number(1), apply(Op::equal, in[0], in[1]));
    case Op::negation:
      return apply(Op::subtract, number(1), in[0]);
    case Op::is_pair: {
      const std::size_t gap = apply(Op::absolute, apply(Op::subtract, in[0], in[1]), in[0]);
      return apply(Op::equal, apply(Op::minimum, in[0], in[1]), apply(Op::lower, gap, gap));
    }
    case Op::conjunction:
    case Op::disjunction:
      if (in.empty()) return number(expr->op == Op::conjunction ? 1 : 0);
      for (std::size_t i = 1; i < in.size(); ++i) in[0] = apply(expr->op, in[0], in[i]);
      return in[0];
    case Op::call: {
      Scope inner;
      for (std::size_t i = 0; i < in.size(); ++i) inner[expr->definition->parameters[i]] = in[i];
      return add(expr->definition->body, inner);
    }
    default:
      in.resize(3, in.at(0));
      return apply(expr->op, in[0], in[1], in[2]);
  }
}

std::size_t IntervalProgram::apply(Op op, std::size_t x, std::size_t y, std::size_t z) {
  const std::size_t result = constant({});
  is_fixed_[result] = is_fixed_[x] && is_fixed_[y] && (op != Op::conditional || is_fixed_[z]);
  (is_fixed_[result] ? fixed_ : rest_).push_back({op, result, x, y, z});
  return result;
}

std::size_t IntervalProgram::constant(Interval value) {
  slots_.push_back(value);
  is_fixed_.push_back(true);
  return slots_.size() - 1;
}

std::size_t IntervalProgram::run(const std::vector<Operation>& operations) {
  Interval* const slots = slots_.data();
  std::size_t steps = operations.size();
  for (const Operation& one : operations) {
    slots[one.result] = computed(one.op, slots[one.x], slots[one.y], slots[one.z]);
    if (one.op == Op::surd) steps += steps_of_a_root;
  }
  return steps;
}

}  // namespace wythoff::rules
