// A file, in any of the forms of docs/tools/tables.md, as headings and then rows whose cells keep
// their columns. Every command that reads numbers from a file chooses from this.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <exception>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tools/text/line_reader.hpp"
#include "tools/text/table/lists.hpp"
#include "tools/text/table/row.hpp"

namespace wythoff::text {

struct TableOptions {
  std::size_t max_digits = default_max_digits;
  // Hears of each title or header, so that none is skipped silently.
  std::function<void(std::string_view note)> on_heading = {};
  // The values of --column.
  std::vector<std::string> chosen = {};
};

enum class Sign { refused, allowed };

// Any number of so many digits fits a word.
inline constexpr std::size_t word_digits = 19;

struct PlainCell {
  std::string_view digits;
  // The value, if there are at most word_digits.
  std::uint64_t word;
};

// Streams. Whatever cannot be read throws InputError, with the line, when its turn comes.
class Table {
 public:
  Table(Source source, TableOptions options);

  // How many numbers a line should hold, which settles whether 377,610 is one or two.
  void expect(std::size_t columns) { columns_ = columns; }

  // A row that is still to be taken, or null. It is valid until next() passes it.
  const Row* peek(std::size_t ahead = 0);

  // Valid until the next call; null at the end.
  const Row* next();

  // Takes the next cell that is not empty, from this row or a later one. False at the end.
  bool next_item(Integer& item, Sign sign = Sign::refused);

  // Takes the next line if it has arrived, and is just `width` numbers in bare digits, no longer
  // than `most_digits`. Otherwise this is empty, and next() will do. Valid until the next call.
  std::span<const PlainCell> next_plain(std::size_t width, std::size_t most_digits);

  // Takes every row, and gives the columns as rows, under the first as their header.
  void transpose();

  // These two are known after peek().
  [[nodiscard]] const std::vector<Row>& headings() const { return headings_; }
  [[nodiscard]] const std::optional<Integer>& stated_offset() const { return stated_offset_; }

  // Whether the cells of the rows to come are the items of one list.
  bool is_list();

  // A cell of the row that next() gave last.
  Integer number(std::size_t column, Sign sign = Sign::refused);

  [[nodiscard]] const TableOptions& options() const { return options_; }
  [[nodiscard]] const std::string& name() const { return lines_.name(); }

  // Of the row or the number last taken.
  [[nodiscard]] std::uint64_t line() const { return line_; }
  [[noreturn]] void refuse(std::string_view cause) const { refuse_at(line_, cause); }
  [[noreturn]] void refuse_at(std::uint64_t line, std::string_view cause) const;

 private:
  // Room for two grouped numbers at the limit, and for a comment.
  [[nodiscard]] std::size_t line_limit() const { return 3 * options_.max_digits + (1 << 16); }

  bool read_line();
  [[nodiscard]] bool is_unfinished(std::string_view line) const;
  std::string with_its_rest(std::string line);
  void read_text(std::string_view original, bool is_piece);
  void read_list(std::string_view list, std::string_view original);
  void read_cells(std::string_view text, std::string_view original, Listed listed);
  [[nodiscard]] Row split(std::string_view text) const;
  void admit(Row row, std::string_view original);
  void add_heading(Row row, std::string_view original);
  void admit_object(Row row);
  [[nodiscard]] bool is_under_header(const Row& row) const;

  TableOptions options_;
  LineReader lines_;
  ListScanner lists_;
  std::size_t columns_ = any_columns;
  std::vector<Row> headings_;
  std::optional<Integer> stated_offset_;
  std::deque<Row> ahead_;
  std::exception_ptr refusal_;
  Row row_;
  std::size_t item_ = 0;
  std::array<PlainCell, 8> plain_{};
  std::uint64_t line_ = 0;
  std::uint64_t line_of_dots_ = 0;
  bool has_rows_ = false;
  bool first_may_be_header_ = false;
  bool in_entry_ = false;
};

}  // namespace wythoff::text
