// The eight steps on implementations that are known to be wrong. A property that catches none of
// them shows nothing.
#include <gtest/gtest.h>

#include <algorithm>
#include <iomanip>
#include <iostream>
#include <set>

#include "harness/faults/faults.hpp"
#include "suite.hpp"
#include "wythoff/properties/steps.hpp"

namespace wythoff::properties::run {
namespace {

struct Suspect {
  std::string name;
  Implementation game;
};

Implementation doubling_pairs() {
  return built_on([](const Integer& n) { return n; });
}

std::vector<Suspect> logic_slips() {
  std::vector<Suspect> slips{{"piles not sorted", reference()},
                             {"(0, 0) called a win", reference()},
                             {"only one move listed", reference()},
                             {"upper as 2.618 n", reference()}};
  slips[0].game.is_p_position = [](const Position& p) { return p.a <= p.b && is_p_position(p); };
  slips[1].game.is_p_position = [](const Position& p) { return p.a > 0 && is_p_position(p); };
  slips[2].game.winning_moves = [](const Position& p) {
    Moves moves = winning_moves(p);
    if (moves.size() > 1) moves.resize(1);
    return moves;
  };
  slips[3].game.upper = [](const Integer& n) -> Integer { return n * 2618 / 1000; };
  return slips;
}

std::vector<Suspect> suspects() {
  std::vector<Suspect> all{{"the pairs (n, 2n)", doubling_pairs()}};
  for (const faults::Fault& fault : faults::known_faults()) {
    const bool in_reach = (lower(fault.first_wrong) >> suite().options.bits) == 0;
    if (in_reach) all.push_back({fault.name, built_on(fault.lower)});
  }
  for (const Suspect& slip : logic_slips()) all.push_back(slip);
  return all;
}

// The hard inputs do most of the catching, so a tenth of the effort is enough.
bool passes(const Step& step, Implementation game) {
  game.bits = suite().options.bits;
  const int effort = std::max(suite().options.effort / 10, 100);
  return check(step, game, {suite().options.seed, effort, false}).holds;
}

// The control: what fails below is the formula, not the code that built_on puts around it.
TEST(WrongImplementations, PassOnceTheirFormulaIsRight) {
  std::cout << "\nWrong implementations\n";
  Result result{true, ""};
  for (const Step& step : steps()) {
    if (!passes(step, built_on(lower))) result = {false, step.name + " fails"};
  }
  suite().report("built on the right formula, they pass every step", result);
}

TEST(WrongImplementations, AreEachCaughtAndEachStepCatchesOne) {
  std::cout << "\n  " << std::left << std::setw(24) << "x: this step catches it";
  for (const Step& step : steps()) std::cout << ' ' << step.number;
  std::set<int> catching_steps;
  Result result{true, ""};
  for (const Suspect& suspect : suspects()) {
    std::cout << "\n  " << std::setw(24) << suspect.name;
    bool caught = false;
    for (const Step& step : steps()) {
      const bool holds = passes(step, suspect.game);
      std::cout << (holds ? " ." : " x") << std::flush;
      if (!holds) catching_steps.insert(step.number);
      caught = caught || !holds;
    }
    if (!caught) result = {false, suspect.name + " passed every step"};
  }
  std::cout << "\n\n";
  if (catching_steps.size() < steps().size()) result = {false, "a step caught nothing"};
  suite().report("each is caught, and each step catches one", result);
}

// It compares the smaller piles with each other, and the larger with each other.
void the_usual_argument(const Implementation& game) {
  const Integer n = any_positive("n", edges::last_upper(game));
  const Position later = pair_of(game, n);
  const Position earlier = pair_of(game, any_number(game, "k") % n);
  if (later.b - earlier.b <= later.a - earlier.a || later.a <= earlier.a) {
    refute("compare ", later, " with ", earlier);
  }
}

// "The hole in the usual argument" in spec/README.md.
TEST(WrongImplementations, ShowTheHoleInTheUsualArgument) {
  Implementation game = doubling_pairs();
  game.bits = suite().options.bits;
  const Claim usual{"", the_usual_argument};
  const Result shared = check(Claim{"", each_number_is_one_term}, game, suite().settings());
  const Result joined = check(Claim{"", no_move_joins_two_pairs}, game, suite().settings());
  const auto sentence = [](std::string report) {
    return report.erase(0, report.find('\n') + 1);  // The first line has the input.
  };
  const bool shown = passes(difference(), game) && passes(increasing(), game) &&
                     check(usual, game, suite().settings()).holds && !shared.holds && !joined.holds;
  suite().report(
      "the pairs (n, 2n) pass steps 2 and 3 and the usual argument, but fail steps 4 and 6",
      {shown, "step 4: " + sentence(shared.report) + "step 6: " + sentence(joined.report)});
}

}  // namespace
}  // namespace wythoff::properties::run
