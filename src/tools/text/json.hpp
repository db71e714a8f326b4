// The one writer of JSON. Integers become decimal strings, since JSON tools round large numbers.
#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "tools/text/format.hpp"

namespace wythoff::text {

template <class List>
concept JsonList = !std::convertible_to<List, std::string_view> && requires(List list) {
  list.begin();
};

// An object, written as its members are added. A value is text, an integer, a bool, a Position,
// another object, nullptr, or an optional, a list or a map of these.
class Json {
 public:
  template <class Value>
  Json& add(std::string_view name, const Value& value) {
    if (open_.size() > 1) open_ += ',';
    write(name);
    open_ += ':';
    write(value);
    return *this;
  }

  [[nodiscard]] std::string text() const { return open_ + '}'; }
  [[nodiscard]] std::string line() const { return open_ + "}\n"; }

 private:
  void write_quoted(std::string_view escaped) {
    open_ += '"';
    open_ += escaped;
    open_ += '"';
  }

  // printable() leaves valid UTF-8 with no control characters, and so only two to escape.
  void write(std::string_view text) {
    const auto needs_escape = [](char c) { return c == '"' || c == '\\'; };
    const auto is_plain = [&](char c) { return c >= ' ' && c <= '~' && !needs_escape(c); };
    if (std::ranges::all_of(text, is_plain)) return write_quoted(text);
    std::string escaped;
    for (const char c : printable(text)) {
      if (needs_escape(c)) escaped += '\\';
      escaped += c;
    }
    write_quoted(escaped);
  }

  void write(const Integer& number) {
    if (number.fits_ulong_p()) return write(number.get_ui());
    write_quoted(number.get_str());
  }

  void write(const Position& position) {
    open_ += '[';
    write(position.a);
    open_ += ',';
    write(position.b);
    open_ += ']';
  }

  void write(const Json& object) { open_.append(object.open_).push_back('}'); }
  void write(std::nullptr_t) { open_ += "null"; }

  template <std::convertible_to<std::string_view> Text>
  void write(const Text& text) {
    write(std::string_view(text));
  }

  template <std::integral Number>
  void write(Number number) {
    static_assert(!std::same_as<Number, char>, "give a letter as text");
    if constexpr (std::same_as<Number, bool>) {
      open_ += number ? "true" : "false";
    } else {
      const fmt::format_int digits(number);
      write_quoted({digits.data(), digits.size()});
    }
  }

  template <class Value>
  void write(const std::optional<Value>& value) {
    if (!value) return write(nullptr);
    write(*value);
  }

  template <class Value>
  void write(const std::map<std::string, Value>& members) {
    Json object;
    for (const auto& [name, value] : members) object.add(name, value);
    write(object);
  }

  template <JsonList List>
  void write(const List& list) {
    open_ += '[';
    for (const auto& item : list) {
      if (open_.back() != '[') open_ += ',';
      write(item);
    }
    open_ += ']';
  }

  std::string open_ = "{";
};

}  // namespace wythoff::text
