// The public face of the fast paths: the templates at the real types, and nothing more.
//
// Each function gives the core's answer, and like the core throws std::domain_error on a negative
// and does not compile with a floating-point argument. The theorems are in spec/Theorems.v.
#pragma once

#include <cstdint>
#include <vector>

#include "wythoff/core/api.hpp"
#include "wythoff/fast/fixed_point.hpp"
#include "wythoff/fast/machine.hpp"
#include "wythoff/fast/shortcuts.hpp"
#include "wythoff/fast/stepper.hpp"

// For 64-bit values, with no allocation. An argument or a result that does not fit throws
// std::overflow_error.
namespace wythoff::word {

using Location = generic::fixed_point::WordLocation<std::uint64_t>;
using Position = generic::WordPosition;
using Moves = generic::WordMoves;

// ⌊nφ⌋, which fits for n ≤ 11400714819323198485. Two multiplications.
// Theorem: word_lower_equals_the_core.
constexpr std::uint64_t lower(generic::ExactWord n) {
  return generic::fixed_point::lower<std::uint64_t, generic::UInt128>(n.value);
}

// ⌊nφ²⌋, which fits for n ≤ 7046029254386353130. Two multiplications.
// Theorem: word_upper_equals_the_core.
constexpr std::uint64_t upper(generic::ExactWord n) {
  return generic::fixed_point::upper<std::uint64_t, generic::UInt128>(n.value);
}

// The one pair that holds m. Its partner fits for every m < 2^63. Four multiplications.
// Theorem: word_locate_equals_the_core.
constexpr Location locate(generic::ExactWord m) {
  return generic::fixed_point::locate<std::uint64_t, generic::UInt128>(m.value);
}

// Whether the player to move loses, for any two 64-bit piles. Two multiplications.
// Theorem: word_is_p_position_equals_the_core.
constexpr bool is_p_position(generic::ExactWord a, generic::ExactWord b) {
  return generic::fixed_point::is_p_position<std::uint64_t, generic::UInt128>(a.value, b.value);
}

// Where each winning move lands, for any two 64-bit piles. Ten multiplications.
// Theorem: word_winning_moves_equals_the_core.
constexpr Moves winning_moves(generic::ExactWord a, generic::ExactWord b) {
  return generic::fixed_point::winning_moves<std::uint64_t, generic::UInt128, Moves>(a.value,
                                                                                     b.value);
}

}  // namespace wythoff::word

namespace wythoff::generic {
using Fast = Shortcuts<Number, std::uint64_t, UInt128, Lent>;
}

// For values of any size. Below 2^63 they take the word paths.
namespace wythoff::fast {

using Shortcuts = generic::Shortcuts<Integer, std::uint64_t, generic::UInt128>;

// One square root.
// Theorem: shortcuts_equal_the_core.
inline Integer lower(const Exact& n) { return generic::Fast::lower(n); }

// One square root.
// Theorem: shortcuts_equal_the_core.
inline Integer upper(const Exact& n) { return generic::Fast::upper(n); }

// One square root.
// Theorem: shortcuts_equal_the_core.
inline Location locate(const Exact& m) {
  return generic::own(generic::Fast::locate(generic::lend(m)));
}

// Two squarings and no root.
// Theorem: shortcuts_equal_the_core.
inline bool is_p_position(const Position& position) {
  return generic::Fast::is_p_position(generic::lend(position));
}

// At most three square roots, of different numbers.
// Theorem: shortcuts_equal_the_core.
inline std::vector<Position> winning_moves(const Position& from) {
  return generic::own(generic::Fast::winning_moves(generic::lend(from)));
}

// Walks ⌊nφ⌋ upwards from any n. One square root to start, then additions.
class Stepper {
 public:
  // Theorem: step_at_sets_the_invariant.
  explicit Stepper(const Exact& n) : step_(generic::step_at(n)) {}

  [[nodiscard]] const Integer& n() const { return step_.n.value; }
  [[nodiscard]] const Integer& lower() const { return step_.lower.value; }

  // Moves to n + 1, and returns how much lower() rose: 1 or 2.
  // Theorem: advance_keeps_the_invariant.
  unsigned advance() { return generic::advance(step_); }

 private:
  generic::Step<generic::Number> step_;
};

}  // namespace wythoff::fast
