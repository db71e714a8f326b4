#include "tools/teach/board.hpp"

#include <algorithm>

#include "tools/cli/command.hpp"
#include "tools/cli/document.hpp"
#include "tools/teach/narration.hpp"
#include "tools/text/errors.hpp"

namespace wythoff::cli::board_command {
namespace {

constexpr int default_size = 21;

std::string limits() {
  return fmt::format("the limit is {} in the terminal and {} with --output",
                     teach::largest_text_board, teach::largest_svg_board);
}

int read_size(const Arguments& arguments, int largest) {
  const Integer size = arguments.number("--size");
  if (size == 0) throw text::InputError("--size: a board needs a side of at least 1");
  if (size > largest) {
    throw text::InputError("--size: {} is too large to draw; {}", text::shorten(size), limits());
  }
  return static_cast<int>(size.get_si());
}

teach::Diagram read_board(const Arguments& arguments, int largest) {
  const bool sized = arguments.has("--size");
  const int size = sized ? read_size(arguments, largest) : default_size;
  if (!arguments.has("A")) return {size};

  const Position position{arguments.number("A"), arguments.number("B")};
  const std::optional<teach::Cell> queen = teach::cell_within(position, sized ? size : largest);
  if (!queen) {
    throw text::InputError("{} needs a --size of at least {}; {}", teach::show(position),
                           text::shorten(std::max(position.a, position.b) + 1), limits());
  }
  return {std::max({size, queen->a + 1, queen->b + 1}), queen};
}

Status run(const Arguments& arguments, text::Output& output) {
  if (!arguments.has("--output")) {
    const teach::Diagram board = read_board(arguments, teach::largest_text_board);
    output.write(teach::draw_text(board, teach::colour_of_output()));
    return Status::done;
  }
  const Document picture(arguments, "--output", "SVG");
  picture.write(teach::draw_svg(read_board(arguments, teach::largest_svg_board)), output);
  return Status::done;
}

Command describe() {
  return {.name = "board",
          .summary = "Draw the P-positions, the golden rays and the moves from the piles A and B",
          .parameters = {{"A", "", "The first pile: the queen's column"},
                         {"B", "", "The second pile: the queen's row"},
                         {"--size", "N",
                          fmt::format("Draw piles below N (default {}, or enough for A and B); {}",
                                      default_size, limits())},
                         {"--output", "FILE.svg", "Write an SVG picture; - is standard output"}},
          .examples = {"board", "board 10 15", "board --size 60 --output board.svg"},
          .run = run};
}

const Registration registration(Topic::teaching, describe);

}  // namespace
}  // namespace wythoff::cli::board_command
