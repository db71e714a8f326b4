// Real terms: sums of whole terms with coefficients p + qω, for rational p and q. ω is φ in the
// field of √5, and √d in any other. Floors and comparisons of these are written in whole terms,
// since ⌊(a + bω)/c⌋ = (a + ⌊bω⌋) div c.
#pragma once

#include <vector>

#include "tools/logic/syntax.hpp"

namespace wythoff::logic {

// rational + irrational·ω
struct Quadratic {
  mpq_class rational = 0;
  mpq_class irrational = 0;

  [[nodiscard]] bool is_zero() const { return rational == 0 && irrational == 0; }
};

struct RealTerm {
  struct Summand {
    Quadratic coefficient;
    Expr term;
  };

  Quadratic constant = {};
  std::vector<Summand> summands = {};
  // The d of Q(√d), or 0 if no root was met.
  Integer field = 0;

  [[nodiscard]] bool is_constant() const { return summands.empty(); }
  // Whether every coefficient is an integer.
  [[nodiscard]] bool is_whole() const;
  // Of the longest number in it.
  [[nodiscard]] std::size_t digits() const;
};

// Of n ≥ 0.
RealTerm root_of(const Integer& n);

// Two operands are of one field, unless one has none. Of two terms with variables, a product has
// Op::product in it.
RealTerm operator+(RealTerm x, const RealTerm& y);
RealTerm operator-(const RealTerm& x);
RealTerm operator*(const RealTerm& x, const RealTerm& y);
RealTerm chosen(const Expr& condition, const RealTerm& then, const RealTerm& otherwise);

// Of a constant that is not zero.
RealTerm inverse_of(const RealTerm& x);

Expr floor_of(const RealTerm& x);
Expr compared_with_zero(Op comparison, const RealTerm& x);

}  // namespace wythoff::logic
