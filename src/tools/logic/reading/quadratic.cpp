#include "tools/logic/reading/quadratic.hpp"

#include <algorithm>
#include <utility>

namespace wythoff::logic {
namespace {

using Summands = std::vector<RealTerm::Summand>;

// The constant comes last, with no term.
Summands all_summands(const RealTerm& x) {
  Summands all = x.summands;
  if (!x.constant.is_zero()) all.push_back({x.constant, nullptr});
  return all;
}

// φ² = 1 + φ.
Quadratic product_in(const Integer& field, const Quadratic& x, const Quadratic& y) {
  const mpq_class square = x.irrational * y.irrational;
  const mpq_class cross = x.rational * y.irrational + x.irrational * y.rational;
  if (field == 5) return {x.rational * y.rational + square, cross + square};
  return {x.rational * y.rational + square * field, cross};
}

Integer denominator_of(const RealTerm& x) {
  Integer common = 1;
  for (const auto& [coefficient, term] : all_summands(x)) {
    common = lcm(common, lcm(coefficient.rational.get_den(), coefficient.irrational.get_den()));
  }
  return common;
}

RealTerm without_fractions(const RealTerm& x) { return x * RealTerm{{denominator_of(x)}}; }

Expr multiple(const Integer& factor, const Expr& term) {
  if (!term) return number(factor);
  return factor == 1 ? term : times(factor, term);
}

// Adds to `total`, which may be null, the `part` of each coefficient, which is an integer. A term
// with coefficient 0 is kept, so that no variable is lost.
Expr add_parts(Expr total, const RealTerm& x, mpq_class Quadratic::*part) {
  for (const auto& [coefficient, term] : all_summands(x)) {
    const Integer factor(coefficient.*part);
    if (factor == 0 && !(coefficient.is_zero() && part == &Quadratic::rational)) continue;
    const Op op = factor < 0 ? Op::subtract : Op::add;
    total = total ? make(op, {total, multiple(abs(factor), term)}) : multiple(factor, term);
  }
  return total;
}

Expr part_of(const RealTerm& x, mpq_class Quadratic::*part) {
  const Expr total = add_parts(nullptr, x, part);
  return total ? total : number(0);
}

bool is_rational(const RealTerm& x) {
  return std::ranges::all_of(all_summands(x), [](const RealTerm::Summand& summand) {
    return summand.coefficient.irrational == 0;
  });
}

// With integer coefficients, not all rational.
Expr golden_floor(const RealTerm& x) {
  const bool multiple_of_phi_squared =
      std::ranges::all_of(all_summands(x), [](const RealTerm::Summand& summand) {
        const Quadratic& coefficient = summand.coefficient;
        return !coefficient.is_zero() && coefficient.rational == coefficient.irrational;
      });
  const Expr multiplier = part_of(x, &Quadratic::irrational);
  if (multiple_of_phi_squared) return make(Op::upper, {multiplier});
  return add_parts(make(Op::lower, {multiplier}), x, &Quadratic::rational);
}

}  // namespace

bool RealTerm::is_whole() const { return is_rational(*this) && denominator_of(*this) == 1; }

std::size_t RealTerm::digits() const {
  std::size_t most = 0;
  for (const auto& [coefficient, term] : all_summands(*this)) {
    for (const mpq_class& part : {coefficient.rational, coefficient.irrational}) {
      most = std::max({most, mpz_sizeinbase(part.get_num_mpz_t(), 10),
                       mpz_sizeinbase(part.get_den_mpz_t(), 10)});
    }
  }
  return most;
}

// A square factor escapes only from n > 10^12, whose field no automaton could read anyway.
RealTerm root_of(const Integer& n) {
  constexpr unsigned long largest_trial = 10'000;
  Integer outside = 1;
  Integer field = 1;
  Integer rest = n;
  for (unsigned long p = 2; p <= largest_trial && p <= rest; ++p) {
    for (; rest % (p * p) == 0; rest /= p * p) outside *= p;
    if (rest % p != 0) continue;
    rest /= p;
    field *= p;
  }
  if (const Integer root = sqrt(rest); root * root == rest) {
    outside *= root;
  } else {
    field *= rest;
  }
  if (field == 1) return {{outside}};
  if (field == 5) return {{Integer(-outside), Integer(2 * outside)}, {}, field};
  return {{0, outside}, {}, field};
}

RealTerm operator+(RealTerm x, const RealTerm& y) {
  x.constant.rational += y.constant.rational;
  x.constant.irrational += y.constant.irrational;
  x.summands.insert(x.summands.end(), y.summands.begin(), y.summands.end());
  x.field = std::max(x.field, y.field);
  return x;
}

RealTerm operator-(const RealTerm& x) { return x * RealTerm{{-1}}; }

RealTerm operator*(const RealTerm& x, const RealTerm& y) {
  RealTerm total{.field = std::max(x.field, y.field)};
  total.constant = product_in(total.field, x.constant, y.constant);
  const auto add = [&](const Quadratic& one, const Quadratic& other, Expr term) {
    total.summands.push_back({product_in(total.field, one, other), std::move(term)});
  };
  for (const auto& [coefficient, term] : x.summands) {
    for (const auto& [factor, other] : y.summands) {
      add(coefficient, factor, make(Op::product, {term, other}));
    }
    add(coefficient, y.constant, term);
  }
  for (const auto& [coefficient, term] : y.summands) add(x.constant, coefficient, term);
  return total;
}

RealTerm chosen(const Expr& condition, const RealTerm& then, const RealTerm& otherwise) {
  const Integer denominator = lcm(denominator_of(then), denominator_of(otherwise));
  const auto choice = [&](mpq_class Quadratic::*part) {
    const RealTerm scale{{denominator}};
    return make(Op::conditional,
                {condition, part_of(then * scale, part), part_of(otherwise * scale, part)});
  };
  const mpq_class unit(1, denominator);
  RealTerm total{
      {}, {{{unit}, choice(&Quadratic::rational)}}, std::max(then.field, otherwise.field)};
  if (is_rational(then) && is_rational(otherwise)) return total;
  total.summands.push_back({{0, unit}, choice(&Quadratic::irrational)});
  return total;
}

// A number times its conjugate is rational. The conjugate of φ is 1 − φ.
RealTerm inverse_of(const RealTerm& x) {
  const auto& [p, q] = x.constant;
  const Quadratic conjugate{x.field == 5 ? mpq_class(p + q) : p, -q};
  const mpq_class norm = product_in(x.field, x.constant, conjugate).rational;
  return {{conjugate.rational / norm, conjugate.irrational / norm}, {}, x.field};
}

Expr floor_of(const RealTerm& x) {
  const Integer denominator = denominator_of(x);
  const RealTerm above = without_fractions(x);
  Expr total = part_of(above, &Quadratic::rational);
  if (!is_rational(x)) {
    if (x.field != 5) {
      return make({.op = Op::surd,
                   .operands = {total, part_of(above, &Quadratic::irrational)},
                   .value = denominator,
                   .radicand = x.field});
    }
    total = golden_floor(above);
  }
  if (denominator == 1) return total;
  return make({.op = Op::divide, .operands = {total}, .value = denominator});
}

// x ≥ 0 just when ⌊x⌋ ≥ 0, and a + bω = 0 just when a = b = 0.
Expr compared_with_zero(Op comparison, const RealTerm& x) {
  const RealTerm whole = without_fractions(x);
  const auto test = [](Op op, const Expr& term) { return make(op, {term, number(0)}); };
  if (is_rational(x)) return test(comparison, floor_of(whole));
  if (comparison == Op::less || comparison == Op::at_least)
    return test(comparison, floor_of(whole));
  if (comparison == Op::greater) return test(Op::less, floor_of(-whole));
  if (comparison == Op::at_most) return test(Op::at_least, floor_of(-whole));
  return make(comparison == Op::equal ? Op::conjunction : Op::disjunction,
              {test(comparison, part_of(whole, &Quadratic::irrational)),
               test(comparison, part_of(whole, &Quadratic::rational))});
}

}  // namespace wythoff::logic
