#include "tools/teach/narration.hpp"

#include <array>
#include <utility>
#include <vector>

#include "tools/text/format.hpp"
#include "tools/text/number.hpp"
#include "wythoff/fast/api.hpp"

namespace wythoff::teach {
namespace {

// A sentence a line. A calculation is indented.
using Lines = std::vector<std::string>;

constexpr std::string_view indent = "  ";

std::string evaluate_form(const Integer& m, const Integer& n) {
  const Integer value = golden_form(m, n);
  // Past this the squares would be shortened, and so be of no use to someone who checks them.
  const std::string terms = m < text::power_of_ten(19) ? fmt::format("{} − {} − {} = ", show(m * m),
                                                                     show(m * n), show(n * n))
                                                       : "";
  return fmt::format("{}Q({}, {}) = {}{} {} 0", indent, show(m), show(n), terms, show(value),
                     value > 0 ? ">" : "≤");
}

std::string show_pair(const Pair& pair) { return show(Position{pair.lower, pair.upper}); }

// The two inequalities that pin the pair's smaller pile. `index` is the letter for its n.
Lines pin_floor(std::string lead, const Pair& pair, char index) {
  return {std::move(lead), evaluate_form(pair.lower, pair.n), evaluate_form(pair.lower + 1, pair.n),
          fmt::format("So u_{0} = ⌊{0}φ⌋ = {1}.", index, show(pair.lower))};
}

Lines find_diagonal(const Explanation& known) {
  return {fmt::format("Pair n is (u_n, ℓ_n) = (u_n, u_n + n) = {}.", show_pair(known.pair)),
          "No other pair has that difference."};
}

Lines find_home(const Pair& home, const Integer& pile) {
  Lines lines = pin_floor(fmt::format("The smaller pile, {}, is in exactly one pair: pair k = {}.",
                                      show(pile), show(home.n)),
                          home, 'k');
  lines.push_back(fmt::format("Pair k is {}.", show_pair(home)));
  return lines;
}

Lines find_earlier(const Explanation& known) {
  return {fmt::format("The pairs before pair n use every number below u_n, and {} < {}.",
                      show(known.smaller), show(known.pair.lower)),
          fmt::format("So pair k is one of them: {} < {}.", show(known.win->pair.n),
                      show(known.pair.n))};
}

Lines argue_case(const Explanation& known) {
  const Pair& target = known.win->pair;
  if (known.win->kind == Case::both_piles) {
    return {fmt::format("The smaller pile is above u_n: {} > {}.", show(known.smaller),
                        show(known.pair.lower)),
            "Taking the excess from both piles keeps the difference, and lands on pair n."};
  }
  if (known.win->kind == Case::lower) {
    return {"The smaller pile is u_k, and k < n (step 5).",
            fmt::format("So its partner ℓ_k = u_k + k is below the larger pile: {} < {}.",
                        show(target.upper), show(known.larger))};
  }
  return {"The smaller pile is ℓ_k, and k < n (step 5).",
          fmt::format("So its partner u_k is below it, and below the larger pile: {} < {}.",
                      show(target.lower), show(known.larger))};
}

Lines rule_out_moves(const Explanation& explanation) {
  const Position& from = explanation.position;
  if (explanation.larger == 0) {
    return {"Both piles are empty, so the row, the column and the diagonal offer no move.",
            "The swapped pair is the position itself, and a move must take something."};
  }
  const std::string a = show(from.a);
  const std::string b = show(from.b);
  return {
      fmt::format("Row: a move keeps {0} and lowers {1}, the only partner of {0} (step 4).", b, a),
      fmt::format("Column: a move keeps {0} and lowers {1}, the only partner of {0}.", a, b),
      fmt::format("Diagonal: a move keeps the difference {}, which no other pair has (step 2).",
                  show(explanation.pair.n)),
      fmt::format("Swapped pair: to reach {}, the pile of {} would have to grow.",
                  show(Position{from.b, from.a}), show(explanation.smaller)),
      "So no move reaches a pair, in either order of the piles."};
}

Lines build_move(const Explanation& known) {
  constexpr std::array titles{"too large for the difference", "the smaller of an earlier pair",
                              "the larger of an earlier pair"};
  const Win& win = *known.win;
  Lines lines = argue_case(known);
  lines.insert(lines.begin(),
               fmt::format("The pile is {} (case {}).",
                           titles.at(static_cast<std::size_t>(win.kind)), name_of(win.kind)));
  lines.push_back(
      fmt::format("Take {}, leaving {}.", amount_taken(known.position, win.to), show(win.to)));
  return lines;
}

Lines conclude(const Position& position) {
  const std::vector<Position> moves = fast::winning_moves(position);
  if (position == Position{0, 0}) return {"The player to move has no move, and has lost."};
  if (moves.empty()) {
    return {"Whatever the player to move does, the opponent returns to a pair (step 7).",
            "The piles shrink, so the opponent reaches (0, 0) and wins."};
  }
  Lines lines{"Whoever keeps moving to pairs reaches (0, 0) and wins.",
              moves.size() == 1 ? "There is one winning move:"
                                : fmt::format("There are {} winning moves:", moves.size())};
  for (const Position& to : moves) {
    lines.push_back(
        fmt::format("{}take {}, leaving {}", indent, amount_taken(position, to), show(to)));
  }
  return lines;
}

// `heading` is that of spec/README.md.
std::string section(std::string_view heading, const Lines& lines) {
  std::string text = fmt::format("\nStep {}\n", heading);
  for (const std::string& line : lines) text += fmt::format("{}{}\n", indent, line);
  return text;
}

}  // namespace

std::string show(const Integer& number) {
  return number < 0 ? "−" + text::shorten(-number) : text::shorten(number);
}

std::string show(const Position& position) {
  return fmt::format("({}, {})", show(position.a), show(position.b));
}

std::string amount_taken(const Position& from, const Position& to) {
  if (from.a == to.a) return show(from.b - to.b) + " from the second pile";
  return show(from.a - to.a) + (from.b == to.b ? " from the first pile" : " from both piles");
}

std::string narrate(const Explanation& known) {
  const std::optional<Win>& win = known.win;
  std::string story = fmt::format(
      "{} is {}.\nThe piles differ by n = {} − {} = {}.\n", show(known.position),
      win ? "an N-position: the player to move wins" : "a P-position: the player to move loses",
      show(known.larger), show(known.smaller), show(known.pair.n));
  story += section("1: Integers alone can find ⌊nφ⌋ (golden-floor)",
                   pin_floor("Let Q(m, n) = m² − mn − n². Then m ≤ nφ exactly when Q(m, n) ≤ 0.",
                             known.pair, 'n'));
  story += section("2: The piles of pair n differ by n (difference)", find_diagonal(known));
  if (win && win->kind != Case::both_piles) {
    story += section("4: Every number is in exactly one pair (complementary)",
                     find_home(win->pair, known.smaller));
    story +=
        section("5: Each pair starts with the least unused number (greedy)", find_earlier(known));
  }
  story += win ? section("7: Any other position has a move to a pair (n-to-p)", build_move(known))
               : section("6: No move joins two pairs (no-p-to-p)", rule_out_moves(known));
  return story +
         section("8: The pairs are exactly the lost positions (theorem)", conclude(known.position));
}

}  // namespace wythoff::teach
