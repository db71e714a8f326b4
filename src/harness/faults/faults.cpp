#include "harness/faults/faults.hpp"

#include <cstddef>

#include "wythoff/core/api.hpp"

namespace wythoff::faults {
namespace {

constexpr unsigned float_bits = 24;
constexpr unsigned double_bits = 53;
constexpr unsigned x87_bits = 64;

// The nearest number of `bits` significant bits, with ties to even, as IEEE 754 rounds.
Integer round_to_bits(const Integer& value, unsigned bits) {
  const std::size_t length = mpz_sizeinbase(value.get_mpz_t(), 2);
  if (length <= bits) return value;
  const std::size_t dropped = length - bits;
  const Integer half = Integer(1) << (dropped - 1);
  const int odd = mpz_tstbit(value.get_mpz_t(), dropped);
  return (value + half - 1 + odd) >> dropped << dropped;
}

// ⌊n · constant⌋ in a floating-point type. `doubled` is ⌊constant · 2^bits⌋: one bit more than the
// type holds, which decides the rounding.
Formula floating(const Integer& doubled, unsigned bits) {
  const Integer significand = (doubled + 1) / 2;
  return [significand, bits](const Integer& n) -> Integer {
    return round_to_bits(round_to_bits(n, bits) * significand, bits) >> (bits - 1);
  };
}

Formula floating_phi(unsigned bits) { return floating(lower(Integer(1) << bits), bits); }

// Exact arithmetic on φ cut off after some decimals.
Formula truncated(unsigned decimals) {
  const Integer scale("1" + std::string(decimals, '0'));
  return times(mpq_class(lower(scale)) / scale);
}

enum class Sign { with, without };

// The exact formula with 5n² wrapped to a word. The root of a negative is taken as 0.
Formula wrapping(unsigned bits, Sign sign) {
  return [bits, sign](const Integer& n) -> Integer {
    const Integer wrapped = 5 * n * n % (Integer(1) << bits);
    const bool negative = sign == Sign::with && mpz_tstbit(wrapped.get_mpz_t(), bits - 1) != 0;
    return (n + sqrt(negative ? Integer(0) : wrapped)) / 2;
  };
}

Fault overflowing(unsigned bits, Sign sign) {
  const std::string width = std::to_string(bits);
  const Integer end = Integer(1) << (sign == Sign::with ? bits - 1 : bits);
  return {(sign == Sign::with ? "int" : "uint") + width,
          "5n² overflowing " + width + (sign == Sign::with ? " bits" : " unsigned bits"),
          sqrt(end / 5) + 1, true, wrapping(bits, sign)};
}

// √x in a floating-point type, times 2^(bits + 2). The last bit stands for all that follow it.
Integer scaled_root(const Integer& x, unsigned bits) {
  const Integer square = round_to_bits(x, bits) << (2 * bits + 2);
  const Integer root = sqrt(square);
  return round_to_bits(2 * root + (root * root == square ? 0 : 1), bits);
}

// (n + √(5n²)) / 2 with the root, or the sum too, in a floating-point type; or with n√5 for the
// root.
void add_roots(std::vector<Fault>& faults, const std::string& type, unsigned bits) {
  const unsigned point = bits + 2;
  const Formula root = [=](const Integer& n) { return scaled_root(5 * n * n, bits); };
  const Formula product = [=, of_five = scaled_root(5, bits)](const Integer& n) {
    return round_to_bits(round_to_bits(n, bits) * of_five, bits);
  };
  for (const Formula& scaled : {root, product}) {
    const Formula whole = [=](const Integer& n) -> Integer {
      return (n + (scaled(n) >> point)) / 2;
    };
    const Formula summed = [=](const Integer& n) -> Integer {
      return round_to_bits((round_to_bits(n, bits) << point) + scaled(n), bits) >> (point + 1);
    };
    for (const Formula& formula : {whole, summed}) {
      faults.push_back({type + "-root", "a square root taken in " + type, 0, false, formula});
    }
  }
}

Integer nearest(const Integer& n) { return (lower(2 * n) + 1) / 2; }

}  // namespace

Formula times(const mpq_class& slope) {
  return [slope](const Integer& n) -> Integer { return n * slope.get_num() / slope.get_den(); };
}

Formula times_in_double(const mpq_class& slope) {
  return floating((slope.get_num() << double_bits) / slope.get_den(), double_bits);
}

const std::vector<Fault>& known_faults() {
  static const std::vector<Fault> faults{
      {"nearest", "nφ rounded to nearest", 1, false, nearest},
      {"1.618", "φ taken as 1.618", 233, false, times_in_double({1'618, 1'000})},
      {"float", "single-precision φ", 2'584, false, floating_phi(float_bits)},
      overflowing(32, Sign::with),
      {"1.61803398875", "φ taken as 1.61803398875", 2'178'309, false,
       times_in_double({161'803'398'875, 100'000'000'000})},
      {"double", "double-precision φ", 102'334'155, false, floating_phi(double_bits)},
      overflowing(64, Sign::with),
      {"long-double", "φ in x87 long double", 4'807'526'976, false, floating_phi(x87_bits)},
      {"27-decimals", "φ cut off after 27 decimals", 44'945'570'212'853, false, truncated(27)},
      {"100-decimals", "φ cut off after 100 decimals",
       Integer("103881042195729914708510518382775401680142036775841"), false, truncated(100)},
  };
  return faults;
}

const std::vector<Fault>& rarer_faults() {
  static const std::vector<Fault> faults = [] {
    std::vector<Fault> all{overflowing(32, Sign::without), overflowing(64, Sign::without),
                           overflowing(128, Sign::with), overflowing(128, Sign::without)};
    add_roots(all, "float", float_bits);
    add_roots(all, "double", double_bits);
    add_roots(all, "long-double", x87_bits);
    return all;
  }();
  return faults;
}

}  // namespace wythoff::faults
