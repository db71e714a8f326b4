#include "tools/text/number.hpp"

#include <algorithm>

#include "tools/text/errors.hpp"
#include "tools/text/unicode.hpp"

namespace wythoff::text {
namespace {

// The digits without leading zeros, so that their count is the size of the value.
std::string significant_digits(std::string_view text) {
  std::string digits(text);
  std::erase_if(digits, [](char c) { return !is_digit(c); });
  digits.erase(0, std::min(digits.find_first_not_of('0'), digits.size() - 1));
  return digits;
}

// Digits, with single underscores between them.
bool is_plain(std::string_view text) {
  return is_made_of(text, "0123456789_") && text[0] != '_' && text.back() != '_' &&
         !has(text, "__");
}

bool is_whole(std::string_view text) {
  return is_plain(text) || is_grouped(text, ',') || is_grouped(text, '.') ||
         is_grouped(text, ' ') || is_grouped(text, '\'');
}

struct NumberParser {
  std::string_view original;
  std::size_t max_digits;
  Comma comma;
  std::size_t stated_limit = max_digits;

  [[nodiscard]] Integer parse(std::string_view text) const {
    if (text.empty()) refuse("is empty, where a number was expected");
    if (text[0] == '-' && is_made_of(text.substr(1, 1), "0123456789.")) refuse_negative();
    if (text[0] == '+') text.remove_prefix(1);
    if (text.starts_with("0x") || text.starts_with("0X")) {
      refuse("is hexadecimal; write it in decimal");
    }
    if (const std::size_t caret = text.find('^'); caret != npos) {
      return parse_near_power(text.substr(0, caret), text.substr(caret + 1));
    }
    if (const std::size_t e = text.find_first_of("eE"); e != npos) {
      return parse_scientific(text.substr(0, e), text.substr(e + 1));
    }
    return parse_decimal(text);
  }

  [[noreturn]] void refuse(std::string_view cause) const {
    throw InputError("{} {}", quote(original), cause);
  }

  [[noreturn]] void refuse_form() const {
    refuse("is not a number; write digits, or a form such as 1e18 or 10^100");
  }

  [[noreturn]] void refuse_negative() const { refuse("is negative; piles and indices start at 0"); }

  [[noreturn]] void refuse_fraction() const { refuse("is a fraction; only whole numbers count"); }

  [[noreturn]] void refuse_size() const {
    refuse(fmt::format("has more than the limit of {} digits (--max-digits)", stated_limit));
  }

  [[nodiscard]] Integer from_digits(std::string_view text) const {
    const std::string digits = significant_digits(text);
    if (digits.size() > max_digits) refuse_size();
    return Integer(digits, 10);
  }

  [[nodiscard]] Integer parse_decimal(std::string_view text) const {
    const bool one_mark = text.size() <= 7;  // Two groups at most, as in 999.999.
    if (one_mark && (is_grouped(text, '.') || (comma != Comma::groups && is_grouped(text, ',')))) {
      refuse_two_readings(text);
    }
    if (is_whole(text)) return from_digits(text);
    if (is_made_of(text, "0123456789/") && is_digit(text[0])) refuse_fraction();

    const std::size_t mark = text.find_last_of(".,");
    if (mark == npos) refuse_form();
    const std::string_view whole = text.substr(0, mark);
    const std::string_view decimals = text.substr(mark + 1);
    if (!all_digits(decimals) || whole.find(text[mark]) != npos) refuse_form();
    if (!whole.empty() && !is_whole(whole)) refuse_form();
    if (!is_made_of(decimals, "0")) refuse_fraction();
    if (whole.empty() || (text[mark] == ',' && comma == Comma::groups)) refuse_form();
    return from_digits(whole);
  }

  [[noreturn]] void refuse_two_readings(std::string_view text) const {
    const std::string decimal = text.ends_with("000") ? std::string(text.substr(0, text.size() - 4))
                                                      : fmt::format("the fraction {}", text);
    refuse(fmt::format("could mean {} or {}; write it without the mark", decimal,
                       significant_digits(text)));
  }

  [[nodiscard]] Integer parse_scientific(std::string_view factor, std::string_view exponent) const {
    if (!is_plain(factor) || !is_plain(exponent)) {
      if (!is_made_of(factor, "0123456789.,") || !is_made_of(exponent, "0123456789+-")) {
        refuse_form();
      }
      refuse(
          "is an exponent form with a point or a sign, which a spreadsheet may have rounded; "
          "write all the digits, or a form such as 1e18");
    }
    const std::string digits = significant_digits(factor);
    if (digits == "0") return 0;
    const Integer zeros = from_digits(exponent);
    if (zeros + digits.size() > max_digits) refuse_size();
    return Integer(digits, 10) * power_of_ten(zeros.get_ui());
  }

  // As 2^64, 2^64-1 or 10^18 + 7.
  [[nodiscard]] Integer parse_near_power(std::string_view base, std::string_view rest) const {
    const std::size_t sign = rest.find_first_of("+-", 1);
    if (sign == npos) return parse_power(base, rest);
    const std::string_view amount = trim(rest.substr(sign + 1));
    if (!is_plain(amount)) refuse_form();
    // The power may be one digit past the limit, as in 10^3-1.
    const Integer power = NumberParser{original, max_digits + 1, comma, max_digits}.parse_power(
        base, trim(rest.substr(0, sign)));
    Integer value = power + (rest[sign] == '+' ? 1 : -1) * from_digits(amount);
    if (value < 0) refuse_negative();
    return within_limit(value);
  }

  [[nodiscard]] Integer within_limit(const Integer& value) const {
    // GMP's count of digits may be one too many.
    const std::size_t digits = mpz_sizeinbase(value.get_mpz_t(), 10);
    if (digits > max_digits && value >= power_of_ten(max_digits)) refuse_size();
    return value;
  }

  [[nodiscard]] Integer parse_power(std::string_view base_text, std::string_view exponent) const {
    if (exponent.find('^') != npos) {
      refuse(fmt::format("is a tower of powers; write one power, within the limit of {} digits",
                         max_digits));
    }
    if (exponent.starts_with('-')) refuse("has a negative exponent, so it is a fraction");
    if (!is_plain(base_text) || !is_plain(exponent)) refuse_form();
    if (base_text == "10") return parse_scientific("1", exponent);

    Integer base = from_digits(base_text);
    const Integer times = from_digits(exponent);
    if (times == 0) return 1;
    if (base <= 1) return base;
    // The value is at least 2^least_bits, and 2^(10d/3) > 10^d.
    const Integer least_bits = times * (mpz_sizeinbase(base.get_mpz_t(), 2) - 1);
    if (3 * least_bits >= 10 * Integer(max_digits)) refuse_size();

    Integer value;
    mpz_pow_ui(value.get_mpz_t(), base.get_mpz_t(), times.get_ui());
    return within_limit(value);
  }
};

}  // namespace

bool is_grouped(std::string_view text, char separator) {
  const std::size_t first = text.find(separator);
  if (first > 3 || !all_digits(text.substr(0, first)) || text[0] == '0') return false;
  for (text.remove_prefix(first); text.size() >= 4; text.remove_prefix(4)) {
    if (text[0] != separator || !all_digits(text.substr(1, 3))) return false;
  }
  return text.empty();
}

Integer parse_number(std::string_view text, std::size_t max_digits, Comma comma) {
  if (all_digits(text) && text.size() <= max_digits) return Integer(std::string(text), 10);
  const std::string folded = fold_to_ascii(text);
  return NumberParser{text, max_digits, comma}.parse(trim(folded));
}

}  // namespace wythoff::text
