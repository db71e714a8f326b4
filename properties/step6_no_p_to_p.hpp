// Step 6: no move leads from a P-position to a P-position.
#pragma once

#include <vector>

#include "support/generators.hpp"
#include "support/oracles.hpp"
#include "support/step.hpp"

namespace wythoff::properties {

// A random move from a huge position almost never hits a pair, so these claims search each line
// through pair n for another. Half of the range leaves room for the pairs that they meet.
inline Integer any_pair_index(const Implementation& game) {
  return properties::any_index(edges::last_upper(game) / 2);
}

inline void expect_no_move_between(const Position& one, const Position& other) {
  if (properties::is_legal(one, other)) properties::refute(one, " → ", other, " joins two pairs");
  if (properties::is_legal(other, one)) properties::refute(other, " → ", one, " joins two pairs");
}

// The pile that stays may be the smaller of one pair and the larger of the other. The usual
// argument misses that case.
inline void no_move_from_one_pile_joins_pairs(const Implementation& game) {
  const Position pair = properties::pair_of(game, any_pair_index(game));
  for (const Position& from : {pair, properties::mirror(pair)}) {
    const Integer& stays = from.a;
    const Integer as_smaller = properties::first_reaching(game.lower, stays);
    const Integer as_larger = properties::first_reaching(game.upper, stays);
    if (game.lower(as_smaller) == stays) {
      properties::expect_no_move_between(from, {stays, game.upper(as_smaller)});
    }
    if (game.upper(as_larger) == stays) {
      properties::expect_no_move_between(from, {stays, game.lower(as_larger)});
    }
  }
}

// The pairs that come closest to having the difference of pair n.
inline std::vector<Integer> rival_indices(const Implementation& game, const Integer& n) {
  const Formula gap = [&](const Integer& k) -> Integer {
    return abs(game.upper(k) - game.lower(k));
  };
  return properties::indices_near(gap, gap(n));
}

inline void no_move_from_both_piles_joins_pairs(const Implementation& game) {
  const Integer n = any_pair_index(game);
  const Position pair = properties::pair_of(game, n);
  for (const Integer& k : properties::rival_indices(game, n)) {
    const Position rival = properties::pair_of(game, k);
    for (const Position& other : {rival, properties::mirror(rival)}) {
      if (other.b - other.a == pair.b - pair.a) properties::expect_no_move_between(pair, other);
    }
  }
}

// Both kinds of move as one claim.
inline void no_move_joins_two_pairs(const Implementation& game) {
  no_move_from_one_pile_joins_pairs(game);
  no_move_from_both_piles_joins_pairs(game);
}

// Takes one counter, a random amount, and the amount that would turn ℓ_n into a smaller pile.
inline void every_move_from_a_pair_leaves_p(const Implementation& game) {
  const Integer n = properties::any_index(edges::last_upper(game));
  const Position pair = properties::pair_of(game, n);
  const Integer crossing = pair.b - game.lower(properties::first_reaching(game.upper, pair.a));
  const Integer any_take = any_number(game, "a random take");
  for (const Position& from : {pair, properties::mirror(pair)}) {
    if (!game.is_p_position(from)) properties::refute("the pair ", from, " is called N");
    for (const Integer& take : {Integer(1), crossing, any_take}) {
      const Integer a = from.a - take;
      const Integer b = from.b - take;
      for (const Position& to : {Position{a, b}, Position{a, from.b}, Position{from.a, b}}) {
        if (properties::is_legal(from, to) && game.is_p_position(to)) {
          properties::refute(from, " → ", to, " reaches a position that is called P");
        }
      }
    }
  }
}

inline Step no_p_to_p() {
  return {6,
          "no-p-to-p",
          {{"no move from one pile joins two pairs: the other pile has only one partner",
            no_move_from_one_pile_joins_pairs},
           {"no move from both piles joins two pairs: only one pair has their difference",
            no_move_from_both_piles_joins_pairs},
           {"a pair is P, and no move from it reaches P", every_move_from_a_pair_leaves_p}}};
}

}  // namespace wythoff::properties
