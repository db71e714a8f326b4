#include "tools/judge/dialects.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "tools/text/errors.hpp"
#include "wythoff/fast/api.hpp"

namespace wythoff::judge {
namespace {

constexpr std::array tasks{Dialect{.name = "outcome"},
                           Dialect{.name = "lower", .task = Task::lower},
                           Dialect{.name = "move", .task = Task::move}};

constexpr std::array dialects{
    Dialect{.name = "poj1067"}, Dialect{.name = "hdu1527"},
    Dialect{.name = "hdu5973", .max_exponent = 100},
    Dialect{.name = "luogu-p2252", .framing = Framing::one_pair, .batch = 1},
    Dialect{.name = "51nod1185",
            .framing = Framing::count_first,
            .least = 1,
            .max_exponent = 18,
            .mover_wins = "A",
            .mover_loses = "B",
            .batch = 10'000},
    // Its piles are small enough for a right program to try every move, so its batches are short.
    Dialect{.name = "hdu2177",
            .task = Task::all_moves,
            .framing = Framing::zeros_last,
            .max_exponent = 6,
            .batch = 200}};

std::string names_of(std::span<const Dialect> choices) {
  std::vector<std::string_view> names;
  for (const Dialect& choice : choices) names.push_back(choice.name);
  return fmt::format("{}", fmt::join(names, ", "));
}

const Dialect& find(std::span<const Dialect> choices, std::string_view name, const char* kind) {
  for (const Dialect& choice : choices) {
    if (choice.name == name) return choice;
  }
  throw text::InputError("{} is not a {}; choose from {}", text::quote(name), kind,
                         names_of(choices));
}

}  // namespace

const Dialect& find_dialect(std::string_view name) { return find(dialects, name, "dialect"); }
const Dialect& find_task(std::string_view name) { return find(tasks, name, "task"); }
std::string dialect_names() { return names_of(dialects); }

std::string opening(const Dialect& dialect, std::uint64_t count) {
  return dialect.framing == Framing::count_first ? fmt::format("{}\n", count) : "";
}

std::string_view closing(const Dialect& dialect) {
  return dialect.framing == Framing::zeros_last ? "0 0\n" : "";
}

std::vector<Position> each_sorted(std::vector<Position> positions) {
  for (Position& each : positions) {
    if (each.a > each.b) each.a.swap(each.b);
  }
  return positions;
}

std::vector<Position> distinct_results(const Position& from) {
  std::vector<Position> results;
  for (const Position& to : each_sorted(fast::winning_moves(from))) {
    if (std::ranges::count(results, to) == 0) results.push_back(to);
  }
  return results;
}

bool mover_loses(const Question& piles) {
  if (piles[0].fits_ulong_p() && piles[1].fits_ulong_p()) {
    return word::is_p_position(piles[0].get_ui(), piles[1].get_ui());
  }
  return fast::is_p_position({piles[0], piles[1]});
}

std::string right_answer(const Dialect& dialect, const Question& question) {
  if (dialect.task == Task::lower) return fast::lower(question[0]).get_str();
  if (dialect.task == Task::move) {
    const Position to = fast::winning_moves({question[0], question[1]}).at(0);
    return fmt::format("{} {}", to.a, to.b);
  }
  std::string answer(mover_loses(question) ? dialect.mover_loses : dialect.mover_wins);
  if (dialect.task == Task::all_moves) {
    for (const Position& to : distinct_results({question[0], question[1]})) {
      answer += fmt::format("\n{} {}", to.a, to.b);
    }
  }
  return answer;
}

}  // namespace wythoff::judge
