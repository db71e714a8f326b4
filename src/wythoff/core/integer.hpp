// The integer type, its arithmetic, and the way into it. The proofs trust this file.
#pragma once

#include <gmpxx.h>

#include <concepts>
#include <type_traits>
#include <utility>

namespace wythoff {

using Integer = mpz_class;

namespace generic {

__extension__ using Int128 = __int128;
__extension__ using UInt128 = unsigned __int128;

template <class T>
concept BuiltInInteger = std::integral<T> || std::same_as<T, Int128> || std::same_as<T, UInt128>;

// Keeps built-in types, in which 5n² would overflow, out of the templates.
template <class Z>
concept Unbounded = std::is_class_v<Z>;

// What the library takes and computes with. A bare Integer would take 1.9 as 1 and refuse
// `long long`, and a user's global operator/ or sqrt would be preferred to its own.
struct Number {
  Integer value;

  Number() = default;

  template <Unbounded T>
  Number(T n) requires std::convertible_to<T, Integer> : value(std::move(n)) {}

  template <BuiltInInteger T>
  Number(T n) : value(static_cast<unsigned long>(n)) {
    if (UInt128(n) == static_cast<unsigned long>(n)) return;
    const UInt128 magnitude = n < T{0} ? -UInt128(n) : UInt128(n);
    ::mpz_import(value.get_mpz_t(), 1, 1, sizeof magnitude, 0, 0, &magnitude);
    if (n < T{0}) ::mpz_neg(value.get_mpz_t(), value.get_mpz_t());
  }

  operator Integer() && { return std::move(value); }
};

// The type through which an argument becomes a Z.
template <class Z>
using Exact = std::conditional_t<std::same_as<Z, Integer>, Number, Z>;

// A Number or a constant ≥ 0, as GMP's C functions read it. It lasts for one expression.
struct Operand {
  mpz_t view;

  explicit Operand(const Integer& n) : view{*n.get_mpz_t()} {}
  Operand(const Number& n) : Operand(n.value) {}
  Operand(const mp_limb_t& n) : view MPZ_ROINIT_N(const_cast<mp_limb_t*>(&n), n > 0 ? 1 : 0) {}
};

// The type of `function` picks GMP's out from any overloads that a user has added.
inline Number apply(void (*function)(mpz_ptr, mpz_srcptr, mpz_srcptr), Operand x, Operand y) {
  Number result;
  (*function)(result.value.get_mpz_t(), x.view, y.view);
  return result;
}

// The operators stand outside the classes, so that they hide any global one of the same name.
inline Number operator+(Operand x, Operand y) { return generic::apply(mpz_add, x, y); }
inline Number operator-(Operand x, Operand y) { return generic::apply(mpz_sub, x, y); }
inline Number operator*(Operand x, Operand y) { return generic::apply(mpz_mul, x, y); }
inline Number operator/(Operand x, Operand y) { return generic::apply(mpz_tdiv_q, x, y); }
inline int operator<=>(Operand x, Operand y) { return ::mpz_cmp(x.view, y.view); }
inline bool operator==(Operand x, Operand y) { return (x <=> y) == 0; }
inline bool operator!=(Operand x, Operand y) { return !(x == y); }
inline bool operator<(Operand x, Operand y) { return (x <=> y) < 0; }
inline bool operator>(Operand x, Operand y) { return y < x; }
inline bool operator<=(Operand x, Operand y) { return !(y < x); }
inline bool operator>=(Operand x, Operand y) { return !(x < y); }
inline bool equal(const Integer& x, const Integer& y) { return Operand(x) == Operand(y); }

// The greatest s with s² ≤ n, for n ≥ 0.
inline Integer isqrt(const Integer& n) {
  Integer root;
  ::mpz_sqrt(root.get_mpz_t(), n.get_mpz_t());
  return root;
}
inline Number isqrt(const std::same_as<Number> auto& n) { return generic::isqrt(n.value); }

}  // namespace generic
}  // namespace wythoff
