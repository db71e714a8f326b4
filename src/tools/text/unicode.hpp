// The little Unicode that reading numbers needs.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

namespace wythoff::text {

struct Character {
  char32_t code;  // For a byte that is not UTF-8, the byte: its meaning in Latin-1.
  std::size_t bytes;
  bool valid;
};

// The character that starts `text`, which is not empty.
Character first_character(std::string_view text);

// A no-break space may group the digits of one number, or stand between two numbers.
enum class NoBreakSpace { groups, separates };

// Turns full-width forms, typographic spaces, quotes, minus signs, dots and box lines into ASCII.
// A no-break space that groups digits becomes '_'.
std::string fold_to_ascii(std::string_view text, NoBreakSpace reading = NoBreakSpace::groups);

inline constexpr std::size_t npos = std::string_view::npos;

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }

// Whether `text` is one or more ASCII digits.
constexpr bool all_digits(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, is_digit);
}

// Any byte past ASCII counts.
constexpr bool is_letter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || static_cast<unsigned char>(c) >= 0x80;
}

constexpr bool has(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

constexpr bool is_made_of(std::string_view text, std::string_view characters) {
  return !text.empty() && text.find_first_not_of(characters) == std::string_view::npos;
}

// With A to Z made a to z.
std::string lower_case(std::string text);

// Without the spaces and tabs at either end.
constexpr std::string_view trim(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t");
  if (first == npos) return {};
  return text.substr(first, text.find_last_not_of(" \t") + 1 - first);
}

}  // namespace wythoff::text
