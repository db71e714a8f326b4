// The game as a queen on a board: the first pile is her column, and the second her row.
#pragma once

#include <optional>
#include <string>

#include "wythoff/core/api.hpp"

namespace wythoff::teach {

// A position small enough to draw.
struct Cell {
  int a;
  int b;

  [[nodiscard]] Position position() const { return {a, b}; }
  friend bool operator==(Cell, Cell) = default;
};

// None if the position is off a board of that size.
inline std::optional<Cell> cell_within(const Position& position, int size) {
  if (position.a >= size || position.b >= size) return std::nullopt;
  return Cell{static_cast<int>(position.a.get_si()), static_cast<int>(position.b.get_si())};
}

struct Diagram {
  int size;
  std::optional<Cell> queen = std::nullopt;
  // Whether text shows the P-positions, the rays and the winning moves, which give the game away.
  bool solved = true;
};

inline constexpr int largest_text_board = 100;
inline constexpr int largest_svg_board = 200;

enum class Colour { off, on };

// On if standard output is a terminal that can show it, and NO_COLOR is unset or empty.
Colour colour_of_output();

std::string draw_text(const Diagram& board, Colour colour);

// A whole file, with a key. It has its own background, so it reads on any page.
std::string draw_svg(const Diagram& board);

}  // namespace wythoff::teach
