// The board in a terminal. Each kind of cell has its own character, so colour only adds emphasis.
#include <algorithm>
#include <cstdlib>
#include <string_view>

#include "tools/teach/board.hpp"
#include "tools/text/output.hpp"

namespace wythoff::teach {
namespace {

struct Glyph {
  std::string_view symbol;
  std::string_view graphic_rendition;
};

constexpr Glyph empty{".", "2"};
constexpr Glyph ray{"*", "33"};
constexpr Glyph p_position{"P", "1;34"};
constexpr Glyph queen{"Q", "1;7"};
constexpr Glyph winning{"W", "1;31"};
constexpr Glyph along_row{"-", "36"};
constexpr Glyph along_column{"|", "36"};
constexpr Glyph along_diagonal{"/", "36"};

// Up to here every column has its number, and a line still fits 80 characters.
constexpr int largest_roomy_board = 24;

std::string paint(Glyph glyph, Colour colour) {
  if (colour == Colour::off) return std::string(glyph.symbol);
  return fmt::format("\x1b[{}m{}\x1b[0m", glyph.graphic_rendition, glyph.symbol);
}

// Whether the smaller pile is the nearest integer to larger/φ, which is larger·φ − larger.
bool is_on_ray(Cell cell) {
  const auto [smaller, larger] = std::minmax(cell.a, cell.b);
  return (lower(2 * larger) - 2 * larger + 1) / 2 == smaller;
}

Glyph glyph_at(const Diagram& board, Cell cell) {
  if (cell == board.queen) return queen;
  const bool marked = board.solved && is_p_position(cell.position());
  if (board.queen && is_move(board.queen->position(), cell.position())) {
    if (marked) return winning;
    if (cell.b == board.queen->b) return along_row;
    return cell.a == board.queen->a ? along_column : along_diagonal;
  }
  if (marked) return p_position;
  return board.solved && is_on_ray(cell) ? ray : empty;
}

std::string column_numbers(int size, int width) {
  const int every = size <= largest_roomy_board ? 1 : 5;
  std::string numbers = fmt::format("   {:>{}}", 0, width);
  for (int a = every; a < size; a += every) numbers += fmt::format("{:>{}}", a, every * width);
  return numbers + "  a\n";
}

std::string key(const Diagram& board, Colour colour) {
  std::string lines;
  if (board.solved) {
    lines += fmt::format("{} the player to move loses   {} the rays b = φa and a = φb\n",
                         paint(p_position, colour), paint(ray, colour));
  }
  if (board.queen) {
    lines += fmt::format("{} the queen, at {}   {} {} {} her moves", paint(queen, colour),
                         board.queen->position(), paint(along_row, colour),
                         paint(along_column, colour), paint(along_diagonal, colour));
    if (board.solved) {
      lines += is_p_position(board.queen->position())
                   ? ", none of which wins"
                   : fmt::format("   {} a winning move, to a P", paint(winning, colour));
    }
    lines += '\n';
  }
  return lines;
}

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace

Colour colour_of_output() {
  const bool able = text::Output::is_terminal() && environment("TERM") != "dumb";
  return able && environment("NO_COLOR").empty() ? Colour::on : Colour::off;
}

std::string draw_text(const Diagram& board, Colour colour) {
  const int width = board.size <= largest_roomy_board ? 3 : 2;
  std::string picture = "  b\n";
  for (int b = board.size - 1; b >= 0; --b) {
    picture += fmt::format("{:>3}", b);
    for (int a = 0; a < board.size; ++a) {
      picture += fmt::format("{:{}}{}", "", width - 1, paint(glyph_at(board, {a, b}), colour));
    }
    picture += '\n';
  }
  return picture + column_numbers(board.size, width) + key(board, colour);
}

}  // namespace wythoff::teach
