#include "tools/rules/proof.hpp"

#include <chrono>
#include <set>
#include <utility>

#include "tools/logic/decide.hpp"
#include "tools/logic/evaluator.hpp"
#include "tools/rules/guesser.hpp"
#include "tools/rules/meaning.hpp"
#include "tools/rules/move_automaton.hpp"
#include "tools/rules/obligations.hpp"
#include "tools/rules/traits.hpp"
#include "tools/text/format.hpp"

namespace wythoff::rules {
namespace {

constexpr std::size_t max_shown_options = 100;

// Each piece of work starts its own clock, but all of them report here.
logic::Limits with_one_deadline(logic::Limits limits) {
  using Clock = std::chrono::steady_clock;
  const auto seconds = std::chrono::ceil<std::chrono::seconds>(limits.time).count();
  limits.progress = [seconds, deadline = Clock::now() + limits.time,
                     show = limits.progress](std::string_view message) {
    if (Clock::now() > deadline) {
      throw logic::NotSettled(fmt::format("the work is past its limit of {} s", seconds));
    }
    if (show) show(message);
  };
  return limits;
}

games::Refutation refutation_at(const Rule& rule, const Expr& claim, const Numbers& position,
                                const logic::Limits& limits) {
  logic::Evaluator evaluator(rule.heaps, limits);
  const games::Settings state = rule.pass ? games::Settings{{"passed", 0}} : games::Settings{};
  games::Refutation refutation{position, state, evaluator.holds(claim, position), {}};
  for (const Numbers& to : options_within(rule, claim, position, max_shown_options, limits)) {
    refutation.p_options.push_back({to, state});
  }
  if (rule.pass && evaluator.holds(all_of({rule.claim_passed, can_move(rule)}), position)) {
    refutation.p_options.push_back({position, {{"passed", 1}}});
  }
  return refutation;
}

// With a pass, rule.claim_passed is known to hold.
Proof decide_claim(const Rule& rule, const logic::Limits& limits) {
  Proof proof{rule, logic::compile(rule.claim, rule.heaps, limits)};
  const Expr claim = accepted_by(proof.automaton, rule.heaps);
  if (const std::optional<Numbers> position = first_breach(rule, claim, limits)) {
    proof.refutation = refutation_at(rule, claim, *position, limits);
  }
  return proof;
}

Proof guess_claim(Rule rule, const std::string& name, const logic::Limits& limits) {
  Guesser guesser(rule, limits);
  while (true) {
    logic::Automaton guess = guesser.next();
    rule.claim = accepted_by(guess, rule.heaps, name);
    if (!first_breach(rule, rule.claim, limits)) return {std::move(rule), std::move(guess)};
  }
}

// `name` is for the automaton, if one is guessed.
Proof settle(const Rule& rule, const std::string& name, const logic::Limits& limits) {
  return rule.claim ? decide_claim(rule, limits) : guess_claim(rule, name, limits);
}

}  // namespace

Proof prove(const Rule& rule, const logic::Limits& limits) {
  const logic::Limits shared = with_one_deadline(limits);
  require_provable(rule, shared);
  if (!rule.pass) return settle(rule, "guess", shared);

  Proof after = settle(after_pass(rule), "guess_passed", shared);
  if (after.refutation) {
    after.refutation->state = {{"passed", 1}};
    for (games::Move& move : after.refutation->p_options) move.state = after.refutation->state;
    return {rule, {}, std::move(after.refutation)};
  }
  Rule before = rule;
  before.claim_passed = after.rule.claim;
  return settle(before, "guess", shared);
}

std::vector<Numbers> options_within(const Rule& rule, const Expr& claim, const Numbers& from,
                                    std::size_t most, const logic::Limits& limits) {
  std::set<Numbers> found;
  for (const Take& take : rule.takes) {
    for (Numbers& to : MoveAutomaton(rule, take, claim, limits).options(from, most)) {
      if (found.size() < most) found.insert(std::move(to));
    }
  }
  return {found.begin(), found.end()};
}

}  // namespace wythoff::rules
