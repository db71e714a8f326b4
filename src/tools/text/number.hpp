// Text to Integer. Every number that a user gives is read here.
#pragma once

#include <cstddef>
#include <string_view>

#include "wythoff/core/integer.hpp"

namespace wythoff::text {

inline constexpr std::size_t default_max_digits = 10'000'000;

// Where cells are parted by semicolons, a comma may be a decimal mark.
enum class Comma { groups, may_be_decimal };

// Reads 42, +42, 042, 1_000, 1,000,000, 42.0, 1e18, 10^100 or 2^64-1. Anything else throws
// InputError with the text and the cause, and so does a value of more than max_digits digits,
// before it is built.
Integer parse_number(std::string_view text, std::size_t max_digits = default_max_digits,
                     Comma comma = Comma::groups);

inline Integer power_of_ten(unsigned long exponent) {
  Integer power;
  mpz_ui_pow_ui(power.get_mpz_t(), 10, exponent);
  return power;
}

// Whether `text` is digits in two or more groups of three, as 12,345,678 is with ','.
bool is_grouped(std::string_view text, char separator);

}  // namespace wythoff::text
