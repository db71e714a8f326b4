// The public face of the core: the templates at GMP's integers, and nothing more. Each function
// takes Integer or any built-in integer, but no float, and throws std::domain_error on a negative.
#pragma once

#include "wythoff/core/strategy.hpp"

namespace wythoff {

using Exact = generic::Number;
using Position = generic::Position<Integer>;
using Location = generic::Location<Integer>;

// The templates compute with Numbers, and the caller gets Integers.
namespace generic {
inline Location<Integer> own(Location<Number> found) {
  return {found.sequence, std::move(found.n), std::move(found.partner)};
}
inline std::vector<Position<Integer>> own(std::vector<Position<Number>>&& positions) {
  std::vector<Position<Integer>> owned;
  owned.reserve(positions.size());
  for (auto& [a, b] : positions) owned.emplace_back(std::move(a), std::move(b));
  return owned;
}
}  // namespace generic

// ⌊nφ⌋, the smaller pile of pair n. Theorem: lower_is_the_floor.
inline Integer lower(const Exact& n) { return generic::lower(n); }

// ⌊nφ²⌋, the larger pile of pair n. Theorem: upper_is_the_floor.
inline Integer upper(const Exact& n) { return generic::upper(n); }

// The one pair that holds m. Theorem: locate_is_right.
inline Location locate(const Exact& m) { return generic::own(generic::locate(m)); }

// Whether one legal move leads from `from` to `to`. Theorem: is_move_follows_the_rules.
inline bool is_move(const Position& from, const Position& to) {
  return generic::is_move<Exact>({from.a, from.b}, {to.a, to.b});
}

// Whether the player to move loses. Theorem: is_p_position_is_right.
inline bool is_p_position(const Position& position) {
  return generic::is_p_position<Exact>({position.a, position.b});
}

// Where each winning move lands, in the order: from both piles, from the first, from the second.
// Empty at a P-position. Theorem: winning_moves_is_right.
inline std::vector<Position> winning_moves(const Position& from) {
  return generic::own(generic::winning_moves<Exact>({from.a, from.b}));
}

}  // namespace wythoff
