#include "tools/logic/planning/translate.hpp"

#include <algorithm>

namespace wythoff::logic {
namespace {

// An argument that is no variable gets one: P(t) is ∃x: x = t and P(x). A negation stays inside
// that ∃, so that the planner can still solve the equation. False if an argument is negative.
Plan at_naturals(Table& table, const std::vector<Sum>& arguments, bool positive, Plans& plans) {
  std::vector<Symbol> tracks;
  Variables fresh;
  std::vector<Plan> parts;
  for (const Sum& argument : arguments) {
    if (plans.symbols.is_variable(argument)) {
      tracks.push_back(argument.terms.begin()->first);
      continue;
    }
    tracks.push_back(plans.symbols.fresh_variable());
    fresh.insert(tracks.back());
    parts.push_back(plans.is_zero(argument - Sum::of(tracks.back())));
  }
  const Plan holds = plans.lookup(table, tracks);
  parts.push_back(positive ? holds : plans.negation(holds));
  return plans.exists(fresh, plans.all(parts));
}

// Whether taking away at most `most` of the facts leaves a sum that is plainly natural.
bool follows(const Sum& sum, const std::vector<Sum>& facts, int most, Symbols& symbols) {
  if (symbols.is_surely_natural(sum)) return true;
  symbols.budget().spend(facts.size());
  const auto loss =
      std::ranges::find_if(sum.terms, [](const auto& term) { return term.second < 0; });
  return most > 0 && std::ranges::any_of(facts, [&](const Sum& fact) {
           const bool helps =
               (loss == sum.terms.end() ? fact.constant : fact.coefficient(loss->first)) < 0;
           return helps && follows(sum - fact, facts, most - 1, symbols);
         });
}

}  // namespace

Plan look_up(Table& table, const std::vector<Sum>& arguments, bool positive, Plans& plans) {
  std::vector<Plan> ways;
  for (const Sum& argument : arguments) {
    if (!positive) ways.push_back(plans.is_negative(argument));
  }
  ways.push_back(at_naturals(table, arguments, positive, plans));
  return plans.any(ways);
}

Plan look_up_signed(const TableBySigns& table, const std::vector<Sum>& arguments, bool positive,
                    const std::vector<Sum>& facts, Plans& plans) {
  constexpr int longest_proof = 4;
  std::vector<std::vector<bool>> patterns(1, std::vector<bool>(arguments.size()));
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    if (follows(arguments[i], facts, longest_proof, plans.symbols)) continue;
    plans.symbols.budget().keep(patterns.size());
    for (std::size_t known = patterns.size(); known-- > 0;) {
      patterns.push_back(patterns[known]);
      patterns.back()[i] = true;
    }
  }
  std::vector<Plan> ways;
  for (const std::vector<bool>& is_negative : patterns) {
    std::vector<Sum> naturals = arguments;
    for (std::size_t i = 0; i < naturals.size(); ++i) {
      if (is_negative[i]) naturals[i] = -1 * naturals[i] + -1;
    }
    ways.push_back(at_naturals(table(is_negative), naturals, positive, plans));
  }
  return plans.any(ways);
}

Table& least_in(Table& table, std::size_t tracks, std::size_t track, Plans& plans) {
  std::vector<Symbol> parameters(tracks);
  for (Symbol& parameter : parameters) parameter = plans.symbols.fresh_variable();
  const Sum y = Sum::of(parameters[track]);
  const auto has_none = [&](bool is_below_y) {
    std::vector<Symbol> others = parameters;
    const Symbol z = others[track] = plans.symbols.fresh_variable();
    const Plan counts = is_below_y ? plans.is_negative(Sum::of(z) - y) : plans.truth(true);
    return plans.negation(plans.exists({z}, plans.all({counts, plans.lookup(table, others)})));
  };
  const Plan is_first = plans.all({plans.lookup(table, parameters), has_none(true)});
  return plans.table_of(plans.any({is_first, plans.all({plans.is_zero(y), has_none(false)})}),
                        parameters);
}

}  // namespace wythoff::logic
