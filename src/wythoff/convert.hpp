// Between Integer and the built-in integer types. GMP's own class knows neither __int128 nor
// `long long`, which is what std::int64_t is on macOS.
#pragma once

#include <stdexcept>

#include "wythoff/core/api.hpp"

namespace wythoff {

inline Integer to_integer(Exact n) { return std::move(n.value); }

// Throws std::overflow_error if n does not fit.
template <generic::BuiltInInteger T>
T to_builtin(const Exact& n) {
  const mpz_srcptr whole = n.value.get_mpz_t();
  const generic::UInt128 low_bits =
      generic::UInt128(::mpz_getlimbn(whole, 1)) << 64 | ::mpz_getlimbn(whole, 0);
  const auto result = static_cast<T>(mpz_sgn(whole) < 0 ? -low_bits : low_bits);
  if (!generic::equal(wythoff::to_integer(result), n.value)) {
    throw std::overflow_error("wythoff: the number does not fit the type");
  }
  return result;
}

}  // namespace wythoff
