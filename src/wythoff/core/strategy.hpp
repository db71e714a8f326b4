// Who wins, and how. The steps are those of spec/README.md.
#pragma once

#include <vector>

#include "wythoff/core/pairs.hpp"

namespace wythoff::generic {

// How far the smaller pile lies above the one pair that has the same difference (step 2).
template <Unbounded Z>
Z surplus(const Position<Z>& piles) {
  generic::require_position(piles);
  if (piles.a <= piles.b) return piles.a - generic::lower<Z>(piles.b - piles.a);
  return piles.b - generic::lower<Z>(piles.a - piles.b);
}

// The player to move loses exactly at the pairs (step 8).
template <Unbounded Z>
bool is_p_position(const Position<Z>& position) {
  return generic::surplus(position) == 0;
}

// The diagonal, the row and the column of a position hold one pair each (steps 2 and 4). A move
// wins when it reaches one of the three, which it can if that pair is the smaller (steps 7 and 8).
template <Unbounded Z>
std::vector<Position<Z>> winning_moves(const Position<Z>& from) {
  std::vector<Position<Z>> moves;

  const Z take = generic::surplus(from);
  if (take > 0) moves.emplace_back(from.a - take, from.b - take);

  const Z first = generic::locate(from.b).partner;
  if (first < from.a) moves.emplace_back(first, from.b);

  const Z second = generic::locate(from.a).partner;
  if (second < from.b) moves.emplace_back(from.a, second);

  return moves;
}

}  // namespace wythoff::generic
