// The readings in which each value belongs to a position.
#include <algorithm>

#include "tools/text/table/readings.hpp"
#include "tools/text/unicode.hpp"

namespace wythoff::text {
namespace {

// The number of the first column, if the row numbers the columns of the one below.
std::optional<Integer> top_margin(const Row& row, const Row& below) {
  std::vector<std::string> cells = row.filled();
  // Row 0 and column 0 of a Grundy table count up too, so a corner holds no number but 0.
  const bool is_full = cells.size() == below.filled().size() && !row.cells[0].empty();
  if (!all_digits(cells[0]) || (cells[0] == "0" && is_full)) cells.erase(cells.begin());
  if (cells.size() < 2 || !all_digits(cells[0])) return std::nullopt;
  const Integer first(cells[0], 10);
  for (std::size_t i = 1; i < cells.size(); ++i) {
    if (cells[i] != Integer(first + i).get_str()) return std::nullopt;
  }
  return first;
}

// As `grundy --size` prints JSON: an object a row, with the values in the list `name`.
std::vector<Frame> frames_in_object(const std::vector<std::string>& keys, std::string_view name) {
  const auto is_value = [&](auto& key) { return key.starts_with(fmt::format("{} ", name)); };
  const auto left = std::ranges::find_if(keys, is_value);
  const auto right = std::find_if_not(left, keys.end(), is_value);
  if (left == right) return {};
  return {{.left = static_cast<std::size_t>(left - keys.begin()),
           .right = static_cast<std::size_t>(right - keys.begin())}};
}

std::vector<Frame> frames_of(Table& table, unsigned offset) {
  const Row& first = *table.peek();
  const Row& second = *table.peek(1);
  const std::size_t indent = std::min(first.filled_places()[0], second.filled_places()[0]);
  std::vector<Frame> frames;
  const auto add = [&](bool has_top, const Row& row, const std::optional<Integer>& column) {
    const std::string& label = row.cells[indent];
    const bool starts_at_origin = column.value_or(0) <= 1;
    if (starts_at_origin) frames.push_back({has_top, false, indent});
    if (starts_at_origin && (is_label(label) || label == "0" || label == "1")) {
      frames.push_back({has_top, true, indent + 1});
    }
    if (column && *column >= offset && all_digits(label) && Integer(label, 10) >= offset) {
      frames.push_back(
          {has_top, true, indent + 1, npos, {Integer(label, 10) - offset, *column - offset}});
    }
  };
  const bool is_headed = !table.headings().empty() && table.headings().back().is_numbering();
  add(false, first, is_headed ? std::optional<Integer>(0) : std::nullopt);
  if (const auto column = top_margin(first, second)) add(true, second, column);
  return frames;
}

std::string name_of(const Frame& frame, const std::optional<Marks>& marks) {
  std::string name = frame.is_transposed ? "a grid by columns" : "a grid by rows";
  if (frame.starts_at_diagonal) name = "a triangle above the diagonal";
  if (frame.has_top_margin || frame.has_labels) name += " with a margin";
  return marks ? fmt::format("{}, in which {} is lost", name, quote(marks->lost)) : name;
}

}  // namespace

Readings cell_readings(const std::shared_ptr<Table>& table, std::string_view name) {
  for (const Row& header : headers_of(*table)) {
    const auto value = find_column(*table, header, {name});
    const auto piles = value ? named_piles(*table, header) : std::nullopt;
    if (!piles) continue;
    return {{.table = table,
             .name = "a position and its value a row",
             .places = {(*piles)[0], (*piles)[1], *value},
             .header = header,
             .key = Reading::Key::position,
             .marks = name == "outcome" ? std::optional(Marks{"p", "n"}) : std::nullopt}};
  }
  return {};
}

Readings grid_readings(const std::shared_ptr<Table>& table, std::string_view name,
                       unsigned offset) {
  const Row& first = *table->peek();
  const bool is_object = first.has_named_keys();
  if (first.listed == Listed::yes || (!is_object && table->peek(1) == nullptr)) return {};
  std::vector<std::optional<Marks>> conventions{std::nullopt};
  if (name == "outcome") {
    const std::vector<Marks> marks = marks_in(*table->peek(is_object ? 0 : 1), 1);
    conventions.assign(marks.begin(), marks.end());
  }
  Readings readings;
  for (Frame frame : is_object ? frames_in_object(first.keys, name) : frames_of(*table, offset)) {
    for (const std::size_t variant : {0U, 1U, 2U}) {
      frame.starts_at_diagonal = variant == 1;
      frame.is_transposed = variant == 2;
      if (frame.starts_at_diagonal && frame.origin[0] != frame.origin[1]) continue;
      for (const std::optional<Marks>& marks : conventions) {
        readings.push_back({.table = table,
                            .name = name_of(frame, marks),
                            .key = Reading::Key::position,
                            .frame = frame,
                            .marks = marks});
      }
    }
  }
  return readings;
}

}  // namespace wythoff::text
