// Step 5: u_n is the least number in no earlier pair, so Wythoff's table is the formula's.
#pragma once

#include "support/generators.hpp"
#include "support/oracles.hpp"
#include "support/step.hpp"

namespace wythoff::properties {

// The first pair that holds m, if one before pair n does, and else n. This leans on step 3.
inline Integer first_pair_with(const Implementation& game, const Integer& m, Integer n) {
  for (const Formula* sequence : {&game.lower, &game.upper}) {
    const Integer k = properties::first_reaching(*sequence, m);
    if (k < n && (*sequence)(k) == m) n = k;
  }
  return n;
}

inline void lower_is_in_no_earlier_pair(const Implementation& game) {
  const Integer n = properties::any_index(edges::last_upper(game));
  const Integer u = game.lower(n);
  const Integer k = properties::first_pair_with(game, u, n);
  if (k < n) properties::refute("u_n = ", u, " is in pair ", k, ", ", properties::pair_of(game, k));
}

inline void smaller_numbers_are_in_earlier_pairs(const Implementation& game) {
  const Integer n = properties::any_index(edges::last_upper(game));
  const Integer u = game.lower(n);
  if (u <= 0) return;
  // A number that the pairs skip lies just below some u_n, where a random one would not find it.
  for (const Integer& gap : {Integer(0), Integer(1), any_number(game, "a random gap")}) {
    const Integer m = u - 1 - gap % u;
    if (properties::first_pair_with(game, m, n) == n) {
      properties::refute(m, " is below u_n = ", u, ", and in no earlier pair");
    }
  }
}

inline void table_is_the_formulas(const Implementation& game) {
  Integer n = 0;
  for (const Position& column : greedy_table(20'000)) {
    const Position pair = properties::pair_of(game, n);
    if (pair != column) {
      properties::refute("n = ", n, "\npair n is ", pair, ", but the table has ", column);
    }
    ++n;
  }
}

inline Step greedy() {
  return {
      5,
      "greedy",
      {{"u_n is in no earlier pair", lower_is_in_no_earlier_pair},
       {"every smaller number is in an earlier pair", smaller_numbers_are_in_earlier_pairs},
       {"20,000 columns of the greedy table match", table_is_the_formulas, Method::exhaustive}}};
}

}  // namespace wythoff::properties
