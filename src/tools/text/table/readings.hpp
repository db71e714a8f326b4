// The one place that says how the cells of a table may be read. A header, a numbered margin or an
// option rules readings out. The values never do: only `check` knows which are right.
#pragma once

#include "tools/text/table/table.hpp"

namespace wythoff::text {

// What header.cpp finds in the headings and the margins.
using Names = std::vector<std::string_view>;

// The headings that fit the first row, from the nearest up. Each has a cell for the rows' labels.
std::vector<Row> headers_of(Table& table);

// Whether the row is parted otherwise than the header, by tabs or spaces that only line cells up.
bool is_lined_up(const Row& row, const Row& header);
bool fits(const Row& row, const Row& header);

// Whether the row has a label, under no heading.
inline bool is_labelled(const Row& row, const Row& header) {
  return header.line > 0 && header.cells[0].empty() && !row.cells[0].empty();
}

inline std::size_t numbers_in(const Row& row, const Row& header) {
  return row.filled().size() - (is_labelled(row, header) ? 1 : 0);
}

// The column of the earliest of `names` that the header has. Throws InputError if it has it twice.
std::optional<std::size_t> find_column(const Table& table, const Row& header, const Names& names);

// The columns that the header names as two piles.
std::optional<Places> named_piles(const Table& table, const Row& header);

// Whether the first rows hold consecutive numbers in their first column.
bool counts_up(Table& table, std::size_t rows);

enum class Wanted { index, pile, position };

// Where the values of a grid stand. A triangle is a grid with short rows.
struct Frame {
  bool has_top_margin = false;
  bool has_labels = false;
  std::size_t left = 0;
  std::size_t right = std::string::npos;
  // The row and the column of the first value, from 0.
  std::array<Integer, 2> origin = {};
  bool starts_at_diagonal = false;
  bool is_transposed = false;
};

// A record is an item of a list, the cells at `places`, or a grid's row, column and value.
struct Reading {
  std::shared_ptr<Table> table;
  std::string name = "a list of terms";
  // If set, the table's form calls for this reading, which it cannot have.
  std::exception_ptr refusal = {};

  Places places = {};
  // Without a header, the first row with no text in its cells.
  Row header = {};
  // Set if nothing named the places, so that a number elsewhere would put them in doubt.
  bool others_are_empty = false;
  // What a record starts with.
  enum class Key { none, index, position } key = Key::none;
  // Set if the records are a set of positions.
  bool is_unordered = false;

  Frame frame = {};
  // If set, a record ends in 0 for a lost position and 1 for a won one.
  std::optional<Marks> marks = {};

  [[nodiscard]] bool is_grid() const { return places.empty() && key == Key::position; }
};

// The likeliest is first. Each function needs a table with a first row.
using Readings = std::vector<Reading>;

// What `find` gives, or else its refusal as a reading.
Readings attempt(const std::shared_ptr<Table>& table, const std::function<Readings()>& find);

// For a command that cannot tell which is right. Throws InputError, which names both, if two
// remain.
Reading sole_reading(const std::shared_ptr<Table>& table, Wanted wanted);

// The column of the terms may be headed by `name` or `oeis`.
Readings term_readings(const std::shared_ptr<Table>& table, std::string_view name,
                       std::string_view oeis);
Readings pair_readings(const std::shared_ptr<Table>& table);

// A position and its value a row, under the heading `name`. The name "outcome" asks for marks.
Readings cell_readings(const std::shared_ptr<Table>& table, std::string_view name);

// The same by rows and columns, whose margins count from `offset`.
Readings grid_readings(const std::shared_ptr<Table>& table, std::string_view name, unsigned offset);

}  // namespace wythoff::text
