// Step 1: lower(n) is ⌊nφ⌋.
#pragma once

#include "support/generators.hpp"
#include "support/oracles.hpp"
#include "support/step.hpp"

namespace wythoff::properties {

// This alone settles `lower`, and it is cheap, so it takes more of the hard indices.
inline void lower_is_bracketed(const Implementation& game) {
  const Integer n = properties::any_index(edges::last_lower(game), 4096);
  const Integer u = game.lower(n);
  if (properties::q(u, n) > 0 || properties::q(u + 1, n) <= 0) {
    properties::refute("u_n = ", u, ", but Q(u_n, n) = ", properties::q(u, n),
                       " and Q(u_n + 1, n) = ", properties::q(u + 1, n));
  }
}

// Q ≠ 0 holds of any u_n at all, so the claim is about its sign.
inline void q_is_never_zero(const Implementation& game) {
  const Integer n = properties::any_positive("n", edges::last_lower(game));
  const Integer u = game.lower(n);
  const Integer value = properties::q(u, n);
  if (value >= 0) properties::refute("u_n = ", u, ", and Q(u_n, n) = ", value);
}

inline void lower_matches_digits(const Implementation& game) {
  const Integer n = properties::any_index(edges::last_lower(game));
  const Integer u = game.lower(n);
  const Integer expected = properties::lower_by_digits(n);
  if (u != expected) properties::refute("u_n = ", u, ", but the digits give ", expected);
}

inline Step golden_floor() {
  return {1,
          "golden-floor",
          {{"Q(u_n, n) ≤ 0 < Q(u_n + 1, n), so u_n is ⌊nφ⌋", lower_is_bracketed},
           {"Q(u_n, n) < 0 for n ≥ 1, so u_n is strictly below nφ", q_is_never_zero},
           {"u_n is what Zeckendorf digits give", lower_matches_digits}}};
}

}  // namespace wythoff::properties
