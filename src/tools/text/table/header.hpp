// What the headings and the margins of a table say about its columns.
#pragma once

#include "tools/text/table/table.hpp"

namespace wythoff::text {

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

// The column of the earliest of `names` that the header has. Throws InputError if it has it twice.
std::optional<std::size_t> find_column(const Table& table, const Row& header, const Names& names);

// The columns that the header names as two piles.
std::optional<Places> named_piles(const Table& table, const Row& header);

// Whether the first rows hold consecutive numbers in their first column.
bool counts_up(Table& table, std::size_t rows);

}  // namespace wythoff::text
