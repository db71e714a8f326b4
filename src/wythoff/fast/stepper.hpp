// Consecutive values of ⌊nφ⌋ by additions alone, so that a term costs time linear in its digits.
#pragma once

#include "wythoff/core/pairs.hpp"
#include "wythoff/fast/machine.hpp"

namespace wythoff::generic {

// The invariant is lower = ⌊nφ⌋ and q = Q(lower, n).
template <Unbounded Z>
struct Step {
  Z n;
  Z lower;
  Z q;
};

template <Unbounded Z>
Step<Z> step_at(const Z& n) {
  const Z m = generic::lower(n);
  return {n, m, m * m - n * (m + n)};
}

// Moves to n + 1, and returns how much `lower` rose: 2 if Q allows it, else 1 (steps 1 and 3).
// The sums are made in place, since an allocation costs more than they do.
template <Unbounded Z>
unsigned advance(Step<Z>& step) {
  step.lower += 1;
  step.n += 1;
  step.q += step.lower;
  step.q -= 3 * step.n;
  step.q += 1;  // Q(lower, n) again
  Z q_above = step.q + step.lower;
  q_above += step.lower;
  q_above -= step.n;
  q_above += 1;  // Q(lower + 1, n)
  if (q_above > 0) return 1;
  step.q = q_above;
  step.lower += 1;
  return 2;
}

}  // namespace wythoff::generic
