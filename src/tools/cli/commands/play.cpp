#include <unistd.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "tools/cli/records.hpp"
#include "tools/teach/board.hpp"
#include "tools/teach/narration.hpp"
#include "tools/text/errors.hpp"
#include "tools/text/table/row.hpp"
#include "tools/text/unicode.hpp"
#include "wythoff/fast/api.hpp"

namespace wythoff::cli::play_command {
namespace {

using teach::show;

// The largest that fits 80 columns.
constexpr int largest_board = 37;

constexpr std::string_view help =
    "Take any amount from one pile, or the same amount from both. The last move wins.\n"
    "  X Y      leave the piles at X and Y\n"
    "  a N      take N from the first pile\n"
    "  b N      take N from the second pile\n"
    "  both N   take N from both\n"
    "  hint, undo, board, help, quit\n";

void require_legal(const Position& from, const Position& to) {
  if (to.a < 0 || to.b < 0) {
    throw text::InputError("the {} pile holds only {}", to.a < 0 ? "first" : "second",
                           show(to.a < 0 ? from.a : from.b));
  }
  if (is_move(from, to)) return;
  if (from == to) throw text::InputError("a move must take something");
  if (to.a > from.a || to.b > from.b) {
    throw text::InputError("to leave {}, the {} pile would have to grow", show(to),
                           to.a > from.a ? "first" : "second");
  }
  throw text::InputError("to leave {} takes {} and {}, but from both piles you must take the same",
                         show(to), show(from.a - to.a), show(from.b - to.b));
}

// The move that wins soonest, or if none wins, the one that loses latest. Not from (0, 0).
//
// Each winning reply lands on an earlier pair, so from pair n the game lasts at most 2n moves.
// Taking 1 from the larger pile makes it last that long: the only winning reply is pair n − 1.
Position perfect_move(const Position& from) {
  const std::vector<Position> wins = fast::winning_moves(from);
  if (wins.empty()) {
    return from.a > from.b ? Position{from.a - 1, from.b} : Position{from.a, from.b - 1};
  }
  return std::ranges::min(wins, {}, [](const Position& to) -> Integer { return abs(to.a - to.b); });
}

std::string hint_at(const Position& position) {
  if (fast::is_p_position(position)) {
    return fmt::format("No move wins from {} against perfect play.", show(position));
  }
  const Position to = perfect_move(position);
  return fmt::format("Take {}, leaving {}.", teach::amount_taken(position, to), show(to));
}

enum class Player { you, computer };

// A game as a dialogue. The caller does the reading and the writing.
class Match {
 public:
  Match(Position start, teach::Colour colour, std::size_t max_digits)
      : position_(std::move(start)), colour_(colour), max_digits_(max_digits) {}

  // This and respond() return what to print.
  std::string begin(Player first) {
    over_ = position_ == Position{0, 0};
    if (over_) {
      return first == Player::you ? "You have no move from (0, 0). The computer wins.\n"
                                  : "The computer has no move from (0, 0). You win!\n";
    }
    if (first == Player::you) return std::string(help) + view(false);
    const std::string opening = fmt::format("{}\nThe game starts at {}.\n", help, show(position_));
    return opening + answer();
  }

  std::string respond(std::string_view line) {
    line = text::trim(line);
    const std::size_t gap = std::min(line.find_first_of(" \t"), line.size());
    const std::string word = text::lower_case(std::string(line.substr(0, gap)));
    const std::string_view rest = text::trim(line.substr(gap));
    if (rest.empty()) {
      if (word.empty()) return "";
      if (word == "help" || word == "?") return std::string(help);
      if (word == "board") return view(false);
      if (word == "hint") return view(true) + hint_at(position_) + '\n';
      if (word == "undo") return undo();
      over_ = word == "quit" || word == "exit" || word == "q";
      if (over_) return "The game is left unfinished.\n";
    }
    try {
      const Position to = read_move(word, rest, line);
      require_legal(position_, to);
      history_.push_back(position_);
      const std::string report = move_to(to, Player::you);
      return over_ ? report : report + answer();
    } catch (const text::InputError& error) {
      return fmt::format("Not a move: {}. The piles are still {}.\n", error.what(),
                         show(position_));
    }
  }

  [[nodiscard]] bool is_over() const { return over_; }

 private:
  [[nodiscard]] Position read_move(std::string_view word, std::string_view rest,
                                   std::string_view line) const {
    if (word == "a" || word == "b" || word == "both") {
      if (rest.empty()) throw text::InputError("say how many, as in \"{} 2\"", word);
      const Integer amount = text::parse_number(rest, max_digits_);
      return {position_.a - (word == "b" ? 0 : amount), position_.b - (word == "a" ? 0 : amount)};
    }
    const text::Row row = text::split_row(text::fold_to_ascii(line), 2);
    const std::vector<std::string> piles = row.filled();
    if (piles.size() != 2) {
      throw text::InputError("{} is neither two piles nor a command (try help)", text::quote(line));
    }
    return {text::parse_number(piles[0], max_digits_, row.comma()),
            text::parse_number(piles[1], max_digits_, row.comma())};
  }

  [[nodiscard]] std::string view(bool solved) const {
    const std::optional<teach::Cell> cell = teach::cell_within(position_, largest_board);
    if (!cell) {
      return fmt::format("\nThe piles are {}. The board appears when both are below {}.\n",
                         show(position_), largest_board);
    }
    return '\n' + teach::draw_text({std::max(cell->a, cell->b) + 1, cell, solved}, colour_);
  }

  std::string move_to(const Position& to, Player player) {
    const bool yours = player == Player::you;
    std::string report =
        fmt::format("{} {}, leaving {}.\n", yours ? "You take" : "The computer takes",
                    teach::amount_taken(position_, to), show(to));
    position_ = to;
    over_ = position_ == Position{0, 0};
    if (over_) report += yours ? "You win!\n" : "The computer wins.\n";
    return report;
  }

  std::string answer() {
    const std::string report = move_to(perfect_move(position_), Player::computer);
    return over_ ? report : report + view(false);
  }

  std::string undo() {
    if (history_.empty()) return "You have no move to undo.\n";
    position_ = history_.back();
    history_.pop_back();
    return fmt::format("Back to {}.\n{}", show(position_), view(false));
  }

  Position position_;
  // Where the user stood before each of their moves.
  std::vector<Position> history_;
  teach::Colour colour_;
  std::size_t max_digits_;
  bool over_ = false;
};

Position read_start(const Arguments& arguments) {
  if (!arguments.has("A")) return {14, 11};
  return {arguments.number("A"), arguments.number("B")};
}

Player read_first(const Arguments& arguments) {
  const std::string first = arguments.has("--first") ? arguments.text("--first") : "you";
  if (first == "you") return Player::you;
  if (first == "computer") return Player::computer;
  throw text::InputError("--first: {} is not one of you, computer", text::quote(first));
}

Status run(const Arguments& arguments, text::Output& output) {
  Match match(read_start(arguments), teach::colour_of_output(), arguments.max_digits());
  output.write(match.begin(read_first(arguments)));

  const std::size_t longest_line = 3 * arguments.max_digits() + 1024;  // Two grouped numbers.
  text::LineReader input(open_input("-", output), longest_line);
  const bool terminal_echoes = ::isatty(STDIN_FILENO) != 0;
  while (!match.is_over()) {
    output.write("Your move> ");
    const std::optional<std::string_view> line = input.next();
    if (!line) {
      output.write("\nThe input has ended, so the game is left unfinished.\n");
      break;
    }
    if (!terminal_echoes) output.print("{}\n", text::printable(*line));
    output.write(match.respond(*line));
  }
  return Status::done;
}

Command describe() {
  return {.name = "play",
          .summary = "Play against the perfect player, with a board, hints and undo",
          .parameters = {{"A", "", "The first pile (default 14)"},
                         {"B", "", "The second pile (default 11)"},
                         {"--first", "you|computer", "Who starts (default you)"}},
          .examples = {"play", "play 12 20 --first computer"},
          .run = run};
}

const Registration registration(Topic::teaching, describe);

}  // namespace
}  // namespace wythoff::cli::play_command
