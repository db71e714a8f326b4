// Step 7: every N-position has a move to a P-position.
#pragma once

#include "support/generators.hpp"
#include "support/oracles.hpp"
#include "support/step.hpp"

namespace wythoff::properties {

// The proof's move from piles u ≤ l that are not a pair.
inline Position move_of_the_proof(const Implementation& game, const Integer& u, const Integer& l) {
  const Integer n = l - u;
  // For n > u, u_n is above u, and may be past the bits.
  const Integer take = n > u ? Integer(0) : Integer(u - game.lower(n));
  if (take > 0) {
    RC_TAG("both-piles");
    return {u - take, l - take};
  }
  const Integer k = properties::first_reaching(game.upper, u);
  if (k > 0 && game.upper(k) == u) {
    RC_TAG("upper");
    return {u, game.lower(k)};
  }
  RC_TAG("lower");
  return {u, game.upper(properties::first_reaching(game.lower, u))};
}

inline void every_n_position_moves_to_p(const Implementation& game) {
  const Position from = any_position(game);
  if (game.is_p_position(from)) return;
  const Position to = from.a <= from.b
                          ? properties::move_of_the_proof(game, from.a, from.b)
                          : properties::mirror(properties::move_of_the_proof(game, from.b, from.a));
  if (!properties::is_legal(from, to)) {
    properties::refute("it is called N, and no move leads to the proof's ", to);
  }
  if (!game.is_p_position(to)) properties::refute("the proof moves to ", to, ", which is called N");
}

inline Step n_to_p() {
  return {7,
          "n-to-p",
          {{"from every N-position, the proof's move is legal and reaches a P-position",
            every_n_position_moves_to_p,
            Method::random,
            {"both-piles", "lower", "upper"}}}};
}

}  // namespace wythoff::properties
