#include "tools/logic/recurrence/recurrences.hpp"

#include <algorithm>

#include "tools/logic/least.hpp"
#include "tools/text/format.hpp"

namespace wythoff::logic {
namespace {

constexpr std::size_t terms_of_each_at_first = 64;
constexpr std::size_t points_to_try = 1 << 16;
// A certificate lists them all.
constexpr unsigned long most_terms_in_a_refutation = 500;

Integer field_with_bodies(const Expr& expr, const std::vector<Recurrence>& recurrences) {
  std::vector<Expr> parts{expr};
  for (const Recurrence& recurrence : recurrences) parts.push_back(recurrence.body);
  return field_of(make(Op::conjunction, std::move(parts)));
}

}  // namespace

Recurrences::Recurrences(const Document& document, Limits limits)
    : document_(document), limits_(std::move(limits)), terms_(document, limits_) {
  for (const Recurrence& recurrence : document.recurrences) {
    try {
      terms_.first(recurrence.name, terms_of_each_at_first);
    } catch (const NotSettled&) {
      // Only a claim that needs these terms is held up.
    }
  }
}

std::shared_ptr<const Graphs> Recurrences::graphs_for(const Expr& expr) {
  const std::vector<Recurrence> needed = needed_for(recurrences_in(expr), document_.recurrences);
  if (needed.empty()) return nullptr;
  std::vector<std::string> names(needed.size());
  std::ranges::transform(needed, names.begin(), &Recurrence::name);
  const Integer field = field_with_bodies(expr, needed);
  // Graphs in the right field serve, and so do any for what names no field.
  for (const auto& [key, attempt] : attempts_) {
    if (key.first != names || !attempt.first) continue;
    const int found = attempt.first->automata.front()->automaton->numeration.radicand;
    if (field == 0 || field == found) return attempt.first;
  }
  auto& [graphs, failure] = attempts_[{names, field}];
  if (failure) std::rethrow_exception(failure);
  try {
    graphs = std::make_shared<const Graphs>(decided_graphs(needed, field, terms_, limits_));
  } catch (const NotSettled&) {
    failure = std::current_exception();
    throw;
  }
  return graphs;
}

Expr Recurrences::solved(const Expr& formula) {
  const std::shared_ptr<const Graphs> graphs = graphs_for(formula);
  if (!graphs) return formula;
  const Functions functions = graphs->functions();
  const auto is_from_zero = [](const Node& use) {
    return make(Op::at_least, {use.operands[0], number(0)});
  };
  for (const auto& [cause, part, needed] : obligations_of(formula, is_from_zero)) {
    const Verdict verdict = logic::decide(with_functions(needed, functions), limits_);
    if (verdict.holds) continue;
    const std::vector<std::string> names = as_universal(needed).variables;
    const std::string where = names.empty() ? "" : " at " + point_of(names, verdict.counterexample);
    refuse_at(document_.source, part->place,
              cause->op == Op::least
                  ? no_witness(*part, names, verdict.counterexample)
                  : fmt::format("this calls {} below 0{}, but a recurrence starts at 0",
                                cause->name, where));
  }
  return with_functions(formula, functions);
}

Decided Recurrences::decide(const Claim& claim, const Limits& limits) {
  try {
    const Expr formula = solved(claim.formula);
    return {claim, logic::decide(formula, limits), as_universal(formula),
            graphs_for(claim.formula)};
  } catch (const NotSettled&) {
    if (!uses_recurrence(claim.formula)) throw;
    std::optional<Decided> refuted = refute(claim);
    if (!refuted) throw;
    return *refuted;
  }
}

std::optional<Decided> Recurrences::refute(const Claim& claim) {
  Decided refuted{claim, {false}, as_universal(claim.formula)};
  std::vector<Integer>& point = refuted.verdict.counterexample;
  point.resize(refuted.statement.variables.size());
  Integer side = static_cast<unsigned long>(points_to_try);
  mpz_root(side.get_mpz_t(), side.get_mpz_t(), std::max<std::size_t>(point.size(), 1));
  Integer highest = 0;
  Evaluator evaluator(refuted.statement.variables, limits_, [&](const Node& use, const Integer& n) {
    highest = std::max(highest, n);
    return terms_.at(use, n);
  });
  bool is_false = false;
  try {
    Budget budget(limits_);
    while (evaluator.holds(refuted.statement.body, point)) {
      if (!next_in_cube(point, side)) return std::nullopt;
      budget.spend(refuted.statement.body->size);
    }
    is_false = true;
    // Only the last variable has been tried from 0 up with every value before it.
    refuted.verdict.least = point.empty() || std::all_of(point.begin(), point.end() - 1,
                                                         [](auto& x) { return x == 0; });
    if (highest >= most_terms_in_a_refutation) return refuted;
    std::vector<Recurrence> needed =
        needed_for(recurrences_in(claim.formula), document_.recurrences);
    const Integer field = field_with_bodies(claim.formula, needed);
    refuted.graphs = std::make_shared<const Graphs>(
        first_terms_as_graphs(std::move(needed), field, highest.get_ui() + 1, terms_));
  } catch (const NotSettled&) {
    if (!is_false) return std::nullopt;
  }
  return refuted;
}

RecurrentValues Recurrences::values() {
  return [this](const Node& use, const Integer& n) -> Integer {
    if (n < static_cast<unsigned long>(max_terms)) return terms_.at(use, n);
    if (!far_terms_.contains(use.name)) {
      const Expr term = make({.op = Op::recurrent, .operands = {variable("n")}, .name = use.name});
      const Expr function = with_functions(term, graphs_for(term)->functions());
      far_terms_.emplace(use.name, std::pair(function, Evaluator({"n"}, limits_)));
    }
    auto& [function, evaluator] = far_terms_.at(use.name);
    return evaluator.value(function, {&n, 1});
  };
}

}  // namespace wythoff::logic
