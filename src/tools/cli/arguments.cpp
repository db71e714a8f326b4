#include "tools/cli/arguments.hpp"

#include <utility>

#include "tools/text/errors.hpp"
#include "tools/text/number.hpp"
#include "wythoff/convert.hpp"

namespace wythoff::cli {
namespace {

// Far enough below the size at which GMP aborts, for the squares that the core takes.
constexpr std::uint64_t largest_max_digits = 1'000'000'000;

Integer parse_named(const std::string& name, const std::string& value, std::size_t max_digits) {
  try {
    return text::parse_number(value, max_digits);
  } catch (const text::InputError& error) {
    throw text::InputError("{}: {}", name, error.what());
  }
}

}  // namespace

Arguments::Arguments(Values values)
    : values_(std::move(values)),
      max_digits_(word_or("--max-digits", text::default_max_digits, {1, largest_max_digits})) {}

std::vector<std::string> Arguments::all(const std::string& name) const {
  return has(name) ? values_.at(name) : std::vector<std::string>{};
}

const std::string& Arguments::text(const std::string& name) const {
  if (!has(name)) throw text::InputError("{} is required; see --help", name);
  return values_.at(name).front();
}

Integer Arguments::number(const std::string& name) const {
  return parse_named(name, text(name), max_digits_);
}

std::uint64_t Arguments::word(const std::string& name, Range range) const {
  const Integer value = parse_named(name, text(name), text::default_max_digits);
  if (value < to_integer(range.least) || value > to_integer(range.most)) {
    throw text::InputError("{}: {} is outside the limits, {} to {}", name, text::quote(text(name)),
                           range.least, range.most);
  }
  return value.get_ui();
}

std::uint64_t Arguments::word_or(const std::string& name, std::uint64_t fallback,
                                 Range range) const {
  return has(name) ? word(name, range) : fallback;
}

void Arguments::refuse_together(const std::string& one, const std::string& other) const {
  if (has(one) && has(other)) {
    throw text::InputError("give {} or {}, not both", one, other);
  }
}

}  // namespace wythoff::cli
