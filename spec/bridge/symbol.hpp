// An integer that records what is done to it. These are all the operations that traced code may
// use, and each must mean in Coq what it means in C++. The proofs trust this file.
#pragma once

#include <concepts>
#include <stdexcept>
#include <string>
#include <utility>

#include "paths.hpp"

namespace wythoff::bridge {

inline constexpr unsigned unbounded = 0;

// Stands for generic::Number and Lent if `bits` is `unbounded`, and else for the unsigned type of
// that width. Types of different widths do not mix without a cast, so no promotion can go unseen.
// `level` only tells otherwise equal types apart: see calls.hpp.
template <int level, unsigned bits>
struct Symbol {
  // C++ would promote a narrower word to int.
  static_assert(bits == unbounded || bits >= 64);

  std::string term;

  explicit Symbol(Term value) : term(std::move(value.text)) {}

  template <std::integral T>
  Symbol(T constant) : term(std::to_string(constant)) {
    // generic::Operand would read it as unsigned.
    if (term.starts_with('-')) throw std::logic_error("a constant is negative: " + term);
  }

  template <int any_level, unsigned other>
  explicit(bits != unbounded)
      Symbol(const Symbol<any_level, other>& word) requires(other != unbounded)
      : Symbol(result(word.term)) {}

  friend void operator+=(Symbol& x, const Symbol& y) { x = x + y; }
  friend void operator-=(Symbol& x, const Symbol& y) { x = x - y; }

  friend Symbol operator+(const Symbol& x, const Symbol& y) { return result(x, " + ", y); }
  friend Symbol operator-(const Symbol& x, const Symbol& y) { return result(x, " - ", y); }
  friend Symbol operator*(const Symbol& x, const Symbol& y) { return result(x, " * ", y); }

  // Coq's ÷ is Z.quot, which truncates as C++ and GMP do.
  friend Symbol operator/(const Symbol& x, const Symbol& y) {
    check("negb (" + y.term + " =? 0)");
    return result(x, " ÷ ", y);
  }

  friend Symbol operator>>(const Symbol& x, unsigned count) requires(bits != unbounded) {
    check(std::to_string(count) + " <? " + std::to_string(bits));
    return result(x, " / 2 ^ ", count);
  }

  friend bool operator==(const Symbol& x, const Symbol& y) { return ask(x.term + " =? " + y.term); }
  friend bool operator<(const Symbol& x, const Symbol& y) { return ask(x.term + " <? " + y.term); }
  friend bool operator>(const Symbol& x, const Symbol& y) { return y < x; }
  friend bool operator<=(const Symbol& x, const Symbol& y) { return !(y < x); }
  friend bool operator>=(const Symbol& x, const Symbol& y) { return !(x < y); }

 private:
  static Symbol result(const std::string& exact) {
    if (bits == unbounded) return Symbol(define("let", exact));
    return Symbol(define("let", "wrap " + std::to_string(bits) + " (" + exact + ")"));
  }

  static Symbol result(const Symbol& x, const char* operation, const Symbol& y) {
    return result(x.term + operation + y.term);
  }
};

template <int level>
using Big = Symbol<level, unbounded>;
template <int level>
using Word = Symbol<level, 64>;
template <int level>
using Wide = Symbol<level, 128>;

}  // namespace wythoff::bridge

// These stand for their namesakes in core/integer.hpp and fast/machine.hpp. A qualified call finds
// only what is declared before it, so this file comes before the traced headers.
namespace wythoff::generic {

template <int level>
bridge::Big<level> isqrt(const bridge::Big<level>& n) {
  bridge::check("0 <=? " + n.term);
  return bridge::Big<level>(bridge::define("let", "Z.sqrt " + n.term));
}

template <int level>
bool equal(const bridge::Big<level>& x, const bridge::Big<level>& y) {
  return x == y;
}

template <int level>
bridge::Word<1> to_word(const bridge::Big<level>& n) {
  bridge::check("0 <=? " + n.term);
  bridge::check(n.term + " <? 2 ^ 64");
  return bridge::Word<1>(bridge::Term(n.term));
}

}  // namespace wythoff::generic
