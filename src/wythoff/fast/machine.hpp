// The machine's words, the way into them, and what spares a copy. The proofs trust this file.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <stdexcept>

#include "wythoff/core/rules.hpp"

namespace wythoff::generic {

static_assert(std::numeric_limits<unsigned long>::digits == 64, "GMP's words must have 64 bits");

// A caller's Integer, read where it lies: to copy it would cost more than a word path does.
struct Lent {
  const Integer& value;

  operator Operand() const { return Operand(value); }
  operator const Integer&() const { return value; }
};

inline Lent lend(const Number& n) { return {n.value}; }
inline Position<Lent> lend(const Position<Integer>& p) { return {Lent{p.a}, Lent{p.b}}; }

// Sums in place, for the stepper.
inline void operator+=(Number& x, const Number& y) { x.value.operator+=(y.value); }
inline void operator-=(Number& x, const Number& y) { x.value.operator-=(y.value); }
inline void operator+=(Number& x, unsigned long y) { x.value.operator+=(y); }

// The value of n, for 0 ≤ n < 2^64.
inline std::uint64_t to_word(const Integer& n) { return n.get_ui(); }
inline std::uint64_t to_word(const std::same_as<Number> auto& n) { return n.value.get_ui(); }
inline std::uint64_t to_word(const Lent& n) { return n.value.get_ui(); }

// An argument that is known to be whole and to fit 64 bits. C++ alone would truncate or wrap it.
struct ExactWord {
  std::uint64_t value;

  template <BuiltInInteger T>
  constexpr ExactWord(T number) : value(static_cast<std::uint64_t>(number)) {
    if (number < T{0}) throw std::domain_error("wythoff: a pile or an index is negative");
    if (UInt128(number) != value) throw std::overflow_error("wythoff: an argument exceeds 64 bits");
  }
};

struct WordPosition {
  std::uint64_t a = 0;
  std::uint64_t b = 0;

  constexpr bool operator==(const WordPosition&) const = default;
};

// The winning moves of one position. There are at most three, so they need no allocation.
class WordMoves {
 public:
  // By these, test frameworks know a container.
  using value_type = WordPosition;
  using const_iterator = const WordPosition*;

  constexpr void emplace_back(std::uint64_t a, std::uint64_t b) { moves_.at(size_++) = {a, b}; }

  [[nodiscard]] constexpr std::size_t size() const { return size_; }
  [[nodiscard]] constexpr bool empty() const { return size_ == 0; }
  [[nodiscard]] constexpr const WordPosition* begin() const { return moves_.data(); }
  [[nodiscard]] constexpr const WordPosition* end() const { return moves_.data() + size_; }
  constexpr const WordPosition& operator[](std::size_t i) const { return moves_[i]; }

 private:
  std::array<WordPosition, 3> moves_{};
  std::size_t size_ = 0;
};

}  // namespace wythoff::generic
