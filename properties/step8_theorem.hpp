// Step 8: the pairs are exactly the P-positions, and winning_moves lists every winning move.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>

#include "step2_difference.hpp"
#include "support/generators.hpp"
#include "support/oracles.hpp"
#include "support/step.hpp"

namespace wythoff::properties {

// The pairs on the diagonal, the row and the column, in that order, if a move reaches them.
inline Moves moves_by_digits(const Position& from) {
  const Integer take = std::min(from.a, from.b) - properties::lower_by_digits(abs(from.a - from.b));
  Moves moves{{from.a - take, from.b - take},
              {properties::partner_by_digits(from.b), from.b},
              {from.a, properties::partner_by_digits(from.a)}};
  std::erase_if(moves, [&](const Position& to) { return !properties::is_legal(from, to); });
  return moves;
}

// What the implementation says that `expected` contradicts, if anything. Moves may be in any order.
inline std::string disagreement(const Implementation& game, const Position& from,
                                const Moves& expected) {
  const Moves listed = game.winning_moves(from);
  if (!std::is_permutation(listed.begin(), listed.end(), expected.begin(), expected.end())) {
    return "the winning moves are " + rc::toString(expected) + ", not " + rc::toString(listed);
  }
  if (game.is_p_position(from) == expected.empty()) return "";
  return expected.empty() ? "it is P, and is called N" : "it is N, and is called P";
}

inline void expect_moves(const Implementation& game, const Position& from, const Moves& expected) {
  const std::string wrong = properties::disagreement(game, from, expected);
  if (!wrong.empty()) properties::refute("position = ", from, "\n", wrong);
}

inline void moves_match_digits(const Implementation& game) {
  const Position from = any_position(game);
  const Moves expected = properties::moves_by_digits(from);
  const std::string wrong = properties::disagreement(game, from, expected);
  if (!wrong.empty()) properties::refute(wrong);
  RC_TAG(expected.empty() ? "P" : "N");
}

inline void board_matches_the_rules(const Implementation& game) {
  constexpr std::size_t side = 512;
  static const Board board(side);
  for (std::size_t a = 0; a < side; ++a) {
    for (std::size_t b = 0; b < side; ++b)
      properties::expect_moves(game, {a, b}, board.moves_to_lost(a, b));
  }
}

inline Step theorem() {
  return {8,
          "theorem",
          {{"R(ℓ_n, n) ≤ 0 < R(ℓ_n + 1, n), so ℓ_n is ⌊nφ²⌋", upper_is_bracketed},
           {"the outcome and all winning moves are what Zeckendorf digits give",
            moves_match_digits,
            Method::random,
            {"P", "N"}},
           {"every cell and winning move of a 512 × 512 board is what the rules alone give",
            board_matches_the_rules, Method::exhaustive}}};
}

}  // namespace wythoff::properties
