// Wythoff's pairs (⌊nφ⌋, ⌊nφ²⌋), by integer square roots. The steps are those of spec/README.md.
#pragma once

#include "wythoff/core/rules.hpp"

namespace wythoff {

// Zero alone is in both sequences.
enum class Sequence { lower, upper, both };

namespace generic {

// ⌊nφ⌋ = ⌊(n + √(5n²)) / 2⌋, and rounding the root down first changes nothing (step 1).
template <Unbounded Z>
Z lower(const Z& n) {
  generic::require_natural(n);
  const Z five_squares = 5 * (n * n);
  return (n + generic::isqrt(five_squares)) / 2;
}

// ⌊nφ²⌋, because φ² = φ + 1 (step 2).
template <Unbounded Z>
Z upper(const Z& n) {
  return generic::lower(n) + n;
}

// A number is term `n` of `sequence`, and `partner` is the other pile of that pair.
template <Unbounded Z>
struct Location {
  Sequence sequence;
  Z n;
  Z partner;
};

// Of the numbers 1..m, k are lower terms and m − k upper. m is the last of its kind (step 4).
template <Unbounded Z>
Location<Z> locate(const Z& m) {
  generic::require_natural(m);
  if (m == 0) return {Sequence::both, m, m};
  const Z next = m + 1;
  const Z k = generic::lower(next) - next;
  if (generic::lower(k) == m) return {Sequence::lower, k, m + k};
  return {Sequence::upper, m - k, k};
}

}  // namespace generic
}  // namespace wythoff
