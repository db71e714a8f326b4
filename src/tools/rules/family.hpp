// A set of positions as a paper would give it: one family, its mirror image and a few exceptions.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/logic/limits.hpp"
#include "tools/rules/rule.hpp"

namespace wythoff::rules {

struct Guess {
  logic::Automaton automaton;
  // The same set as a formula, and as the text of one. Null and empty if none is known.
  Expr formula = {};
  std::string text = {};
};

// A formula whose first members are these, which are in order of their total, and then of a
// dictionary. Empty if none is found in `field`, where 0 stands for any.
std::optional<Guess> family_through(const Rule& rule, const std::vector<Numbers>& members,
                                    const Integer& field, logic::Limits limits);

}  // namespace wythoff::rules
