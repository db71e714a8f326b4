#include "tools/logic/walnut.hpp"

#include "tools/text/format.hpp"
#include "tools/text/line_reader.hpp"
#include "tools/text/unicode.hpp"

namespace wythoff::logic {

Automaton read_walnut(text::Source source) {
  constexpr std::size_t max_line_bytes = 10'000;
  text::LineReader lines(std::move(source), max_line_bytes);
  const auto next_line = [&](std::string& line) {
    const std::optional<std::string_view> raw = lines.next();
    if (raw) line = text::fold_to_ascii(*raw, text::NoBreakSpace::separates);
    return raw.has_value();
  };
  try {
    Budget budget({});
    return automata::read_walnut(next_line, budget);
  } catch (const automata::FormatError& error) {
    const std::string place = error.line == 0 ? "" : fmt::format(", line {}:", error.line);
    throw text::InputError(
        fmt::format("{}{} {}", lines.name(), place, text::printable(error.what())));
  }
}

}  // namespace wythoff::logic
