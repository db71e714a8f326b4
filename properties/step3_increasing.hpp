// Step 3: both sequences rise, by small amounts.
#pragma once

#include "support/generators.hpp"
#include "support/step.hpp"

namespace wythoff::properties {

inline void lower_rises_by_one_or_two(const Implementation& game) {
  const Integer n = properties::any_index(edges::last_lower(game) - 1);
  const Integer rise = game.lower(n + 1) - game.lower(n);
  if (rise < 1 || rise > 2) properties::refute("u_(n+1) − u_n = ", rise);
}

inline void upper_rises_by_two_or_three(const Implementation& game) {
  const Integer n = properties::any_index(edges::last_upper(game) - 1);
  const Integer rise = game.upper(n + 1) - game.upper(n);
  if (rise < 2 || rise > 3) properties::refute("ℓ_(n+1) − ℓ_n = ", rise);
}

inline Step increasing() {
  return {3,
          "increasing",
          {{"u rises by 1 or 2", lower_rises_by_one_or_two},
           {"ℓ rises by 2 or 3", upper_rises_by_two_or_three}}};
}

}  // namespace wythoff::properties
