// Settles a rule's P-positions for heaps of every size.
#pragma once

#include <optional>
#include <string>

#include "tools/logic/limits.hpp"
#include "tools/rules/rule.hpp"
#include "wythoff/games/catalog.hpp"

namespace wythoff::rules {

struct Proof {
  // With a guess in place of each claim that it lacked.
  Rule rule;
  // Of rule.claim, or of the last of rule.grundy_claims.
  logic::Automaton automaton = {};
  // At the smallest position of which a claim is false.
  std::optional<games::Refutation> refutation = {};
  // A guess as the text of a formula, if one was found.
  std::string formula = {};
  // The Grundy value that the three above are about, if one was asked for.
  std::optional<std::size_t> value = {};
  // That of the refuting position, if it is less.
  std::optional<std::size_t> lower_value = {};
};

// Decides the rule's claim, or guesses one until it holds. Throws logic::NotSettled past `limits`,
// whose time is for all the work together.
Proof prove(Rule rule, const logic::Limits& limits);

// The same for each Grundy value up to `value`, in a rule with no bar_to_grundy(). It stops at a
// false claim.
Proof prove_values(Rule rule, std::size_t value, const logic::Limits& limits);

// The options of `from` at which `claim` holds, ascending, the pass apart. If there are more than
// `most`, some `most` of them.
std::vector<Numbers> options_within(const Rule& rule, const Expr& claim, const Numbers& from,
                                    std::size_t most, const logic::Limits& limits);

}  // namespace wythoff::rules
