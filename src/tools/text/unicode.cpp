#include "tools/text/unicode.hpp"

#include <utf8.h>

namespace wythoff::text {
namespace {

bool is_one_of(char32_t code, std::u32string_view set) { return set.find(code) != npos; }

bool starts_with_group(std::string_view text) {
  return text.size() >= 3 && all_digits(text.substr(0, 3)) &&
         (text.size() == 3 || !is_digit(text[3]));
}

}  // namespace

Character first_character(std::string_view text) {
  const char32_t lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return {lead, 1, true};

  const std::string_view head = text.substr(0, 4);
  if (utf8::find_invalid(head.begin(), head.end()) == head.begin()) return {lead, 1, false};
  const char* end = head.data();
  const char32_t code = utf8::unchecked::next(end);
  return {code, static_cast<std::size_t>(end - head.data()), true};
}

std::string fold_to_ascii(std::string_view text, NoBreakSpace reading) {
  constexpr char32_t full_width_offset = U'０' - U'0';
  std::string folded;
  folded.reserve(text.size());
  while (!text.empty()) {
    const Character character = first_character(text);
    const char32_t code = character.code;
    const std::string_view original = text.substr(0, character.bytes);
    text.remove_prefix(character.bytes);

    if (code < 0x80) {
      folded += original[0];
    } else if (code >= U'！' && code <= U'～') {
      folded += static_cast<char>(code - full_width_offset);
    } else if (is_one_of(code, U"\u00a0\u2007\u2009\u202f")) {
      const bool groups = reading == NoBreakSpace::groups && !folded.empty() &&
                          is_digit(folded.back()) && starts_with_group(text);
      folded += groups ? '_' : ' ';
    } else if (is_one_of(code, U"\u2002\u2003\u200b\u3000\ufeff")) {
      folded += ' ';
    } else if (is_one_of(code, U"“”„")) {
      folded += '"';
    } else if (is_one_of(code, U"‘’")) {
      folded += '\'';
    } else if (is_one_of(code, U"−–")) {
      folded += '-';
    } else if (is_one_of(code, U"…⋯⋮⋱")) {
      folded += "...";
    } else if (code >= U'─' && code <= U'╿') {
      folded += is_one_of(code, U"│┃║┆") ? '|' : '-';
    } else {
      folded += original;
    }
  }
  return folded;
}

std::string lower_case(std::string text) {
  for (char& c : text) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return text;
}

}  // namespace wythoff::text
