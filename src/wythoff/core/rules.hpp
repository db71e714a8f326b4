// The rules of the game: positions and legal moves. Compare spec/Rules.v.
//
// The core is written over an integer type Z. The library takes GMP's integers; spec/bridge/ takes
// symbols and so turns these same lines into the Coq definitions that the theorems are about.
// Every call is qualified, or a user's function of the same name could be chosen instead.
#pragma once

#include <stdexcept>

#include "wythoff/core/integer.hpp"

namespace wythoff::generic {

template <Unbounded Z>
struct Position {
  Z a;
  Z b;

  Position() = default;
  Position(Exact<Z> first, Exact<Z> second) : a(std::move(first)), b(std::move(second)) {}

  // Theorem: positions_are_equal_by_their_piles.
  friend bool operator==(const Position& x, const Position& y) {
    return generic::equal(x.a, y.a) && generic::equal(x.b, y.b);
  }
};

template <Unbounded Z>
void require_natural(const Z& n) {
  if (n < 0) throw std::domain_error("wythoff: a pile or an index is negative");
}

template <Unbounded Z>
void require_position(const Position<Z>& position) {
  generic::require_natural(position.a);
  generic::require_natural(position.b);
}

// A move takes a positive amount from one pile, or the same positive amount from both.
template <Unbounded Z>
bool is_move(const Position<Z>& from, const Position<Z>& to) {
  generic::require_position(from);
  generic::require_position(to);
  const Z from_first = from.a - to.a;
  const Z from_second = from.b - to.b;
  if (from_first == 0) return from_second > 0;
  return from_first > 0 && (from_second == 0 || from_second == from_first);
}

}  // namespace wythoff::generic
