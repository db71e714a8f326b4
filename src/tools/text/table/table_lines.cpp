// The half of Table that turns lines into headings and rows.
#include <algorithm>
#include <map>
#include <utility>

#include "tools/text/errors.hpp"
#include "tools/text/format.hpp"
#include "tools/text/table/markup.hpp"
#include "tools/text/table/table.hpp"
#include "tools/text/unicode.hpp"

namespace wythoff::text {
namespace {

constexpr std::size_t max_headings = 10;
// Above a row of the largest Grundy table.
constexpr std::size_t piece_bytes = 1 << 17;

bool is_many_numbers(std::string_view piece) {
  constexpr std::ptrdiff_t many = 32;
  return is_made_of(piece, "0123456789-,; \t") &&
         std::count_if(piece.begin(), piece.end(), std::not_fn(is_digit)) >= many;
}

// A spreadsheet's cell may hold line ends.
bool ends_in_quoted_cell(std::string_view line) {
  const bool opens_cell =
      line.starts_with('"') || has(line, ",\"") || has(line, ";\"") || has(line, "\t\"");
  if (!opens_cell) return false;
  line = without_comment(line);
  return !line.starts_with('%') && std::count(line.begin(), line.end(), '"') % 2 == 1;
}

// Whether brackets hold one row of a table, written as no program prints a list: its cells are
// parted by bars, or its digits are grouped, as in [4,180, 6,764].
bool is_bracketed_row(std::string_view line, std::size_t columns, bool follows_rows) {
  const std::size_t end = line.find_first_of("()[]{}", 1);
  if (end == npos || end != line.find_last_not_of(',') || has(line, "..")) return false;
  const std::string brackets{line[0], line[end]};
  if (brackets != "()" && brackets != "[]") return false;
  if ((brackets == "()" && columns != 1) || has(line, "|") || has(line, "=\"")) return true;
  const bool is_padded = has(line, ",0") || has(line, " 0");
  if ((has(line, ";") && !is_padded) || line.size() > piece_bytes) return false;
  try {
    const std::vector<std::string> cells = split_row(line, columns).filled();
    const bool fits = cells.size() == 1 ? is_padded || follows_rows : columns != 1;
    return fits && std::ranges::any_of(cells, [](std::string_view cell) {
             if (cell.starts_with('+')) cell.remove_prefix(1);
             return is_grouped(cell, ',') || is_grouped(cell, ' ');
           });
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace

bool Table::read_line() {
  const bool was_cut = lines_.continues();
  std::optional<std::string_view> line = lines_.next(piece_bytes);
  if (!line) {
    first_may_be_header_ = false;
    if (lists_.is_open()) lines_.refuse("the list or JSON object is not closed");
    if (has_rows_ || (headings_.empty() && !in_entry_)) return false;
    refuse_prose();
  }
  std::string joined;
  if (is_unfinished(*line)) line = joined = with_its_rest(std::string(*line));
  try {
    read_text(*line, was_cut || lines_.continues());
  } catch (const InputError& error) {
    lines_.refuse(error.what());
  }
  if (unnoted_.size() > max_headings) refuse_prose();
  return true;
}

void Table::refuse_prose() const {
  for (std::size_t i = 0; i < unnoted_.size(); ++i) {
    std::string bare = unnoted_[i];
    std::replace_if(bare.begin(), bare.end(), std::not_fn(is_digit), ' ');
    if (trim(bare).empty()) continue;
    refuse_at(headings_[i].line,
              fmt::format("this is text but no row of numbers; give them bare, as in {}",
                          split_at(bare, ' ').quoted(" ")));
  }
  throw InputError(fmt::format("{} holds text but no row of numbers", name()));
}

// A line ends in a quoted cell, or is a piece that cannot be read apart from the next.
bool Table::is_unfinished(std::string_view line) const {
  if (lists_.is_open() || (!lines_.continues() && !ends_in_quoted_cell(line))) return false;
  const bool stands_alone = lines_.continues() && columns_ == any_columns && is_many_numbers(line);
  return !stands_alone && !list_start(line);
}

std::string Table::with_its_rest(std::string line) {
  const std::uint64_t first = lines_.line_number();
  for (bool quoted = ends_in_quoted_cell(line); quoted || lines_.continues();) {
    if (!lines_.continues()) line += ' ';
    const std::optional<std::string_view> more = lines_.next(quoted ? npos : piece_bytes);
    if (!more && quoted) refuse_at(first, "a quotation mark is not closed");
    if (!more) break;
    line += *more;
    if (quoted) quoted = std::count(more->begin(), more->end(), '"') % 2 == 0;
    if (line.size() > line_limit()) {
      refuse_at(first, fmt::format("the line is longer than the limit of {} bytes", line_limit()));
    }
    if (!quoted && columns_ == any_columns && line.size() < 64 * piece_bytes &&
        is_many_numbers(line)) {
      break;
    }
  }
  return line;
}

void Table::read_text(std::string_view original, bool is_piece) {
  const std::string folded = from_r_matrix(fold_to_ascii(original, NoBreakSpace::groups));
  const std::string_view text = without_comment(folded);
  std::optional<std::string_view> list = folded;
  if (!lists_.is_open()) {
    if (const auto entry = entry_line(folded)) {
      in_entry_ = in_entry_ || entry->tag == 'I';
      const std::string_view first = entry->text.substr(0, entry->text.find(','));
      if (entry->tag == 'O') stated_offset_ = parse_number(first, options_.max_digits);
      if (entry->tag < 'S' || entry->tag > 'U') return;
      Row terms = split_at(without_dots(entry->text), ',');
      terms.listed = Listed::yes;
      return admit(std::move(terms), original);
    }
    if (is_decoration(text)) return;
    if (const auto items = r_vector_items(text)) {
      Row row = split_at(*items, ' ');
      row.listed = Listed::yes;
      return admit(std::move(row), original);
    }
    const std::string_view bare = trim(text);
    const bool is_latex = !has(text, "\"") && (has(text, "&") || bare.ends_with("\\\\"));
    list = is_latex || is_bracketed_row(bare, likely_columns(), has_rows_) ? std::nullopt
                                                                           : list_start(folded);
  }
  if (list) {
    read_list(*list, original);
  } else if (const auto rows = latex_rows(text)) {
    for (const std::string& row : *rows) read_cells(row, row, Listed::no);
  } else {
    read_cells(text, original, is_piece ? Listed::yes : Listed::no);
  }
}

// The rows before a refusal are kept.
void Table::read_list(std::string_view list, std::string_view original) {
  std::deque<Row> rows;
  std::exception_ptr refusal;
  try {
    lists_.scan(list, lines_.line_number(), !lines_.continues(), rows);
  } catch (const InputError&) {
    refusal = std::current_exception();
  }
  for (Row& row : rows) admit(std::move(row), original);
  if (refusal) std::rethrow_exception(refusal);
}

void Table::read_cells(std::string_view text, std::string_view original, Listed listed) {
  const std::string_view kept = without_dots(text);
  Row row = has(text, "..") && is_made_of(text, ".,;| \t") ? Row{{"..."}} : split(kept);
  if (row.cells.size() == 1 && columns_ != 1 && has(kept, "_")) {
    // No-break spaces may be all that parts the cells.
    const std::string parted = fold_to_ascii(original, NoBreakSpace::separates);
    if (parted != fold_to_ascii(original, NoBreakSpace::groups))
      row = split(without_comment(parted));
  }
  const bool reads_as_list =
      row.delimiter == ',' && (kept != text || (row.extent() > 2 && has(text, ", ")));
  row.listed = listed == Listed::no && reads_as_list ? Listed::if_alone : listed;
  admit(std::move(row), original);
}

// A header of as many columns as the line has settles how the line is parted.
Row Table::split(std::string_view text) const {
  for (const Row& heading : headings_) {
    const std::size_t width = heading.cells.size();
    if (width < 2 || (width == 2 && columns_ != 1)) continue;
    Row row = split_at(text, heading.delimiter);
    if (row.cells.size() != width) continue;
    const bool is_sure =
        width > 2 && heading.delimiter != ' ' && !has(text, "(") && !trim(text).starts_with('[');
    return is_sure ? row : split_row(text, width);
  }
  return split_row(text, likely_columns());
}

// Before a reading is chosen, rows of two cells say as much as it will.
std::size_t Table::likely_columns() const {
  const bool holds_twos = !ahead_.empty() && ahead_[0].extent() == 2 && ahead_.back().extent() == 2;
  return columns_ == any_columns && holds_twos ? 2 : columns_;
}

void Table::admit(Row row, std::string_view original) {
  if (row.line == 0) row.line = lines_.line_number();
  if (row.extent() == 0 && row.keys.empty()) return;
  if (row.cells.size() == 1 && row.cells[0] == "...") {
    line_of_dots_ = row.line;
    return;
  }
  if (line_of_dots_ > 0) {
    throw InputError(
        fmt::format("the dots on line {} leave rows out; give them all", line_of_dots_));
  }
  const bool is_without_units = !has_rows_ && !headings_.empty() &&
                                is_made_of(fmt::format("{}", fmt::join(row.cells, "")), "-");
  const bool is_outcomes =
      options_.is_checked && columns_ == 2 && !has_rows_ &&
      (row.cells == std::vector<std::string>{"P"} || !marks_in(row, 3).empty());
  const bool is_words =
      !has_rows_ && row.keys.empty() && !is_outcomes && (is_without_units || is_heading(row));
  const bool has_empty_corner = trim(original).starts_with('|') && !trim(original).ends_with('|');
  const bool is_indented =
      has_empty_corner || (row.delimiter == ' ' && trim(original.substr(0, 1)).empty());
  if (is_words && !is_under_header(row)) {
    row.set_apart = is_indented;
    // The words of a title such as "Table 1 of pairs" head no columns.
    if (row.delimiter == ' ' && !is_indented && std::ranges::any_of(row.cells, all_digits)) {
      row.cells = {std::string(original)};
    }
    unnoted_.emplace_back(original);
    return headings_.push_back(std::move(row));
  }
  if (std::exchange(first_may_be_header_, false) && !row.cells[0].empty() &&
      row.cells.size() == ahead_[0].filled().size() + 1) {
    ahead_[0].set_apart = true;
    unnoted_ = {fmt::format("{}", fmt::join(ahead_[0].cells, " "))};
    headings_ = {ahead_[0]};
    ahead_.clear();
  }
  for (std::size_t i = 0; i < unnoted_.size() && options_.on_note; ++i) {
    options_.on_note(fmt::format("{}, line {}: took {} as a heading", name(), headings_[i].line,
                                 quote(unnoted_[i])));
  }
  unnoted_.clear();
  if (!row.keys.empty()) return admit_object(std::move(row));
  first_may_be_header_ = !std::exchange(has_rows_, true) && headings_.empty() &&
                         (is_indented || row.cells[0].empty()) && row.is_numbering();
  ahead_.push_back(std::move(row));
}

// The first object's keys are the header, and each later one is put in their order.
void Table::admit_object(Row row) {
  const auto version = std::find(row.keys.begin(), row.keys.end(), "format_version");
  if (version != row.keys.end() &&
      row.cells[static_cast<std::size_t>(version - row.keys.begin())] != "1") {
    throw InputError(R"(this release reads only "format_version":"1")");
  }
  if (!std::exchange(has_rows_, true)) {
    headings_ = {{.cells = row.keys, .delimiter = ',', .line = row.line, .keys = row.keys}};
  }
  if (headings_.empty() || headings_[0].keys.empty())
    throw InputError("an object stands among rows");
  if (row.keys != headings_[0].keys) {
    std::map<std::string, std::string> members;
    for (std::size_t i = 0; i < row.keys.size(); ++i) members[row.keys[i]] = row.cells[i];
    row = {.delimiter = ',', .line = row.line};
    for (const std::string& key : headings_[0].keys) row.add(members[key]);
  }
  ahead_.push_back(std::move(row));
}

// Words in the first column do not make a title of a row that has its header above it.
bool Table::is_under_header(const Row& row) const {
  const auto numbers = std::count_if(row.cells.begin(), row.cells.end(), all_digits);
  return numbers >= (row.delimiter == ' ' ? 2 : 1) &&
         std::any_of(headings_.begin(), headings_.end(), [&](const Row& heading) {
           return heading.delimiter == row.delimiter && heading.extent() >= row.extent() &&
                  (row.delimiter != ' ' || heading.extent() == row.extent());
         });
}

}  // namespace wythoff::text
