// The half of Table that turns lines into rows, less what LaTeX, Markdown, R, pandas and the OEIS
// put around their cells.
#include <algorithm>
#include <utility>

#include "tools/text/table/table.hpp"
#include "tools/text/unicode.hpp"

namespace wythoff::text {
namespace {

constexpr std::size_t max_headings = 10;
// Above a row of the largest Grundy table.
constexpr std::size_t piece_bytes = 1 << 17;

// Each name stands between spaces.
constexpr std::string_view layout_commands =
    " begin end hline cline toprule midrule cmidrule bottomrule addlinespace caption label "
    "centering small footnotesize endhead documentclass usepackage ";
constexpr std::string_view font_commands =
    " textbf textit texttt text emph mathbf mathrm mathit bf it bfseries itshape boldsymbol "
    "underline num left right ";

// Passes over the arguments of a command.
void skip_arguments(std::string_view& text, std::string_view brackets, std::size_t most = npos) {
  while (most-- > 0 && !text.empty() && has(brackets, text.substr(0, 1))) {
    int depth = 0;
    do {
      depth += has("{[(", text.substr(0, 1)) ? 1 : has("}])", text.substr(0, 1)) ? -1 : 0;
      text.remove_prefix(1);
    } while (depth > 0 && !text.empty());
  }
}

bool skip(std::string_view& text, std::string_view prefix) {
  const bool found = text.starts_with(prefix);
  if (found) text.remove_prefix(prefix.size());
  return found;
}

// `text` follows a backslash. A command that is not known stays, so that its cell is no number.
void read_command(std::string_view& text, std::vector<std::string>& rows) {
  const std::string_view name(text.begin(), std::ranges::find_if_not(text, is_letter));
  const std::string spaced = fmt::format(" {} ", name);
  text.remove_prefix(name.size());
  if (name.empty() && (text.empty() || skip(text, "\\"))) {
    skip_arguments(text, "[");
    rows.emplace_back();
  } else if (name.empty() && skip(text, ",")) {
    rows.back() += '_';
  } else if (has(layout_commands, spaced)) {
    skip_arguments(text, "{[(");
  } else if (name == "multicolumn" && text.starts_with("{1}")) {
    skip_arguments(text, "{", 2);
  } else if (name.ends_with("dots")) {
    rows.back() += "...";
  } else if (!has(font_commands, spaced)) {
    rows.back() += fmt::format("\\{}", name);
  }
}

// The rows on a line of LaTeX, with tabs for & and without the commands that only lay them out.
// None if the line is not LaTeX. A table's last row needs no backslash.
std::optional<std::vector<std::string>> latex_rows(std::string_view line, bool follows_latex) {
  const std::string_view bare = trim(line);
  const bool has_cells =
      has(line, "&") && (follows_latex || has(line, "\\") || is_made_of(line, "0123456789$& \t"));
  if (!has_cells && !bare.starts_with('\\') && !bare.ends_with("\\\\")) return std::nullopt;
  std::vector<std::string> rows(1);
  while (!line.empty() && line[0] != '%') {
    if (skip(line, "\\")) {
      read_command(line, rows);
    } else if (skip(line, "{,}")) {
      rows.back() += '_';
    } else if (line.starts_with("^{") && !all_digits(line.substr(2, line.find('}') - 2))) {
      rows.back() += "^(";  // Or 2^{64-1} would become 2^64-1.
      line.remove_prefix(2);
    } else {
      const char c = line[0] == '\t' ? ' ' : line[0] == '&' ? '\t' : line[0];
      if (c != '$' && c != '{' && c != '}') rows.back() += c;
      line.remove_prefix(1);
    }
  }
  return rows;
}

// A blank line, a ruling, a fence or a footer.
bool is_decoration(std::string_view line) {
  line = trim(line);
  const bool is_ruling =
      is_made_of(line, "-=:+|,; \t") && (has(line, "--") || has(line, "==") || has(line, "|"));
  const bool is_footer = line.starts_with("dtype: ") ||
                         (line.starts_with("Name: ") && has(line, "dtype: ")) ||
                         line.ends_with(" columns]") || line.ends_with(" rows)");
  // \x1a is the end-of-file mark of DOS.
  return line.empty() || is_ruling || is_footer || line.starts_with("```") ||
         line.starts_with("% ") || line == "\x1a" || line == "$$" || line == "\\[" || line == "\\]";
}

// A line of an OEIS entry, as in `%S A001950 2,5,7,`. The terms alone, as the OEIS, its bulk file
// and LODA print them, count as an %S line.
struct EntryLine {
  char tag;
  std::string_view text;
};

std::optional<EntryLine> entry_line(std::string_view line) {
  line = trim(line);
  char tag = '\0';
  if (line.size() >= 2 && line[0] == '%' && is_letter(line[1]) && has(" ", line.substr(2, 1))) {
    tag = line[1];
    line = trim(line.substr(2));
  }
  if (line.size() >= 7 && line[0] == 'A' && all_digits(line.substr(1, 6))) {
    const std::string_view rest = line.substr(7);
    if (tag != '\0') return EntryLine{tag, trim(rest)};
    const bool has_terms = rest.starts_with(" ,") || rest.starts_with(": ");
    if (has_terms && is_made_of(rest, "0123456789,:. ")) return EntryLine{'S', rest.substr(2)};
  }
  if (tag != '\0') return EntryLine{tag, line};
  if (line.starts_with("; ") && is_made_of(line.substr(1), "0123456789,. ") &&
      std::ranges::count(line, ',') >= 2) {
    return EntryLine{'S', line.substr(2)};
  }
  if (!has(line, "(list; graph")) return std::nullopt;
  return EntryLine{'S', line.substr(0, line.find("(list; graph"))};
}

// The items on a line of a vector as R prints it, as in `[12] 19 21`.
std::optional<std::string_view> r_vector_items(std::string_view line) {
  line = trim(line);
  const std::size_t end = line.starts_with('[') ? line.find("] ") : npos;
  if (end == npos || !all_digits(line.substr(1, end - 1))) return std::nullopt;
  line.remove_prefix(end + 2);
  return has(line, "[") ? std::nullopt : std::optional(line);
}

// A line of a matrix as R prints it, as the line of a data frame. Any other is returned as it is.
std::string from_r_matrix(std::string line) {
  const std::string_view bare = trim(line);
  const std::size_t end = bare.starts_with('[') ? bare.find(",] ") : npos;
  if (end != npos && all_digits(bare.substr(1, end - 1))) {
    return fmt::format("\"{}\"{}", bare.substr(1, end - 1), bare.substr(end + 2));
  }
  if (!bare.starts_with("[,1]")) return line;
  std::string header;
  for (const char c : bare)
    header += c == '[' ? " column" : c == ',' || c == ']' ? "" : std::string{c};
  return header;
}

// Without the dots that end it, as in `2, 5, 7, ...`.
std::string_view without_dots(std::string_view line) {
  if (!trim(line).ends_with("..")) return line;
  const std::size_t last = line.find_last_not_of(".,| \t");
  return line.substr(0, last == npos ? 0 : last + 1);
}

bool is_many_numbers(std::string_view piece) {
  constexpr std::ptrdiff_t many = 32;
  return is_made_of(piece, "0123456789-,; \t") &&
         std::ranges::count_if(piece, std::not_fn(is_digit)) >= many;
}

// A spreadsheet's cell may hold line ends.
bool ends_in_quoted_cell(std::string_view line) {
  const bool opens_cell =
      line.starts_with('"') || has(line, ",\"") || has(line, ";\"") || has(line, "\t\"");
  if (!opens_cell) return false;
  line = without_comment(line);
  return !line.starts_with('%') && std::ranges::count(line, '"') % 2 == 1;
}

// Whether brackets hold one row of a table, written as no program prints a list: its cells are
// parted by bars, the first is empty, or its digits are grouped, as in [4,180, 6,764].
bool is_bracketed_row(std::string_view line, std::size_t columns, bool follows_rows) {
  const std::size_t end = line.find_first_of("()[]{}", 1);
  if (end == npos || end != line.find_last_not_of(',') || has(line, "..")) return false;
  const std::string brackets{line[0], line[end]};
  if (brackets != "()" && brackets != "[]") return false;
  if (has(",;", trim(line.substr(1)).substr(0, 1))) return true;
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
    std::ranges::replace_if(bare, std::not_fn(is_digit), ' ');
    if (trim(bare).empty()) continue;
    lines_.refuse_at(headings_[i].line,
                     fmt::format("this is text but no row of numbers; give them bare, as in {}",
                                 split_at(bare, ' ').quoted(" ")));
  }
  throw InputError("{} holds text but no row of numbers", name());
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
    if (!more && quoted) lines_.refuse_at(first, "a quotation mark is not closed");
    if (!more) break;
    line += *more;
    if (quoted) quoted = std::count(more->begin(), more->end(), '"') % 2 == 0;
    if (line.size() > line_limit()) {
      lines_.refuse_at(first,
                       fmt::format("the line is longer than the limit of {} bytes", line_limit()));
    }
    if (!quoted && columns_ == any_columns && line.size() < 64 * piece_bytes &&
        is_many_numbers(line)) {
      break;
    }
  }
  return line;
}

void Table::read_text(std::string_view original, bool is_piece) {
  const std::string folded = from_r_matrix(fold_to_ascii(original));
  const std::string_view text = without_comment(folded);
  std::optional<std::string_view> list = folded;
  if (!lists_.is_open()) {
    if (const auto entry = entry_line(folded)) return read_entry(entry->tag, entry->text, original);
    if (is_decoration(text)) return;
    if (const auto items = r_vector_items(text)) {
      return admit(split_at(*items, ' ', Listed::yes), original);
    }
    const std::string_view bare = trim(text);
    const bool is_latex = !has(text, "\"") && (has(text, "&") || bare.ends_with("\\\\"));
    list = is_latex || is_bracketed_row(bare, likely_columns(), has_rows_) ? std::nullopt
                                                                           : list_start(folded);
  }
  if (list) {
    lists_.scan(*list, lines_.line_number(), !lines_.continues(),
                [&](Row row) { admit(std::move(row), original); });
  } else if (const auto rows = latex_rows(text, in_latex_)) {
    in_latex_ = in_latex_ || has(text, "&");
    for (const std::string& row : *rows) read_cells(row, row, Listed::no);
  } else {
    read_cells(text, original, is_piece ? Listed::yes : Listed::no);
  }
}

void Table::read_entry(char tag, std::string_view text, std::string_view original) {
  in_entry_ = in_entry_ || tag == 'I';
  if (tag == 'O')
    stated_offset_ = parse_number(text.substr(0, text.find(',')), options_.max_digits);
  if (tag >= 'S' && tag <= 'U') admit(split_at(without_dots(text), ',', Listed::yes), original);
}

void Table::read_cells(std::string_view text, std::string_view original, Listed listed) {
  const std::string_view kept = without_dots(text);
  Row row = has(text, "..") && is_made_of(text, ".,;| \t") ? Row{{"..."}} : split(kept);
  if (row.cells.size() == 1 && columns_ != 1 && has(kept, "_")) {
    // No-break spaces may be all that parts the cells.
    const std::string parted = fold_to_ascii(original, NoBreakSpace::separates);
    if (parted != fold_to_ascii(original)) row = split(without_comment(parted));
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

}  // namespace wythoff::text
