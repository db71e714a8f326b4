// Step 2: ℓ_n − u_n = n.
#pragma once

#include "support/generators.hpp"
#include "support/oracles.hpp"
#include "support/step.hpp"

namespace wythoff::properties {

inline void piles_differ_by_n(const Implementation& game) {
  const Integer n = properties::any_index(edges::last_upper(game));
  const Position pair = properties::pair_of(game, n);
  if (pair.b - pair.a != n) properties::refute("pair n is ", pair);
}

// Step 8 claims this. Here it would fail the pairs (n, 2n), of which step 2 is true.
inline void upper_is_bracketed(const Implementation& game) {
  const Integer n = properties::any_index(edges::last_upper(game), 4096);
  const Integer l = game.upper(n);
  if (properties::r(l, n) > 0 || properties::r(l + 1, n) <= 0) {
    properties::refute("ℓ_n = ", l, ", but R(ℓ_n, n) = ", properties::r(l, n),
                       " and R(ℓ_n + 1, n) = ", properties::r(l + 1, n));
  }
}

inline Step difference() { return {2, "difference", {{"ℓ_n − u_n = n", piles_differ_by_n}}}; }

}  // namespace wythoff::properties
