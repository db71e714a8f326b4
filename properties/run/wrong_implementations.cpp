// The eight steps on implementations that are known to be wrong. A property that catches none of
// them shows nothing.
#include <gtest/gtest.h>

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
                             {"only one move listed", reference()}};
  slips[0].game.is_p_position = [](const Position& p) { return p.a <= p.b && is_p_position(p); };
  slips[1].game.is_p_position = [](const Position& p) { return p.a > 0 && is_p_position(p); };
  slips[2].game.winning_moves = [](const Position& p) {
    Moves moves = winning_moves(p);
    if (moves.size() > 1) moves.resize(1);
    return moves;
  };
  return slips;
}

std::vector<Suspect> suspects() {
  std::vector<Suspect> all{{"the pairs (n, 2n)", doubling_pairs()}};
  for (const faults::Fault& fault : faults::known_faults()) {
    const bool in_reach = ((fault.first_wrong << 8) >> suite().options.bits) == 0;
    if (in_reach) all.push_back({fault.name, built_on(fault.lower)});
  }
  for (const Suspect& slip : logic_slips()) all.push_back(slip);
  return all;
}

bool passes(const Step& step, Implementation game) {
  game.bits = suite().options.bits;
  return check(step, game, {suite().options.seed, suite().options.effort, false}).holds;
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

}  // namespace
}  // namespace wythoff::properties::run
