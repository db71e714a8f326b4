// Finds the cheap phrasing of ∃. The subset construction is the one step whose cost can explode,
// so it should see one kind of move at a time, and as few tracks as possible.
#include <algorithm>
#include <optional>

#include "tools/logic/planning/plan.hpp"

namespace wythoff::logic {
namespace {

// Splitting several disjunctions multiplies the cases, so it stops here.
constexpr std::size_t most_cases = 64;

// A part with more variables is a move rather than a set of positions. A set is best built once,
// as it stands, and a move is best taken apart.
constexpr std::size_t most_variables_of_a_set = 2;

bool is_wide(const Plan& plan) { return plan->free.size() > most_variables_of_a_set; }

bool is_equation(const Plan& plan) {
  return plan->shape == Shape::atom && plan->atom.test == Test::zero;
}

bool has_equation(const Plan& plan) {
  return is_equation(plan) ||
         (plan->shape != Shape::negation && std::ranges::any_of(plan->parts, has_equation));
}

bool is_looked_up(const Plan& plan, Symbol variable) {
  if (!plan->free.contains(variable)) return false;
  return plan->shape == Shape::lookup || std::ranges::any_of(plan->parts, [&](const Plan& part) {
           return is_looked_up(part, variable);
         });
}

class Planner {
 public:
  explicit Planner(Plans& plans) : plans_(plans) {}

  // `siblings` is the number of cases that splitting has made so far.
  void split(Variables bound, const Plan& body, std::size_t siblings) {
    Case current{std::move(bound), {}};
    absorb(body, current);
    while (solve_an_equation(current)) {
    }
    const Plan disjunction = worth_splitting(current, siblings);
    if (!disjunction) return cases.push_back(std::move(current));

    std::erase(current.conjuncts, disjunction);
    const bool shares_work = !current.conjuncts.empty();
    const Plan rest = plans_.all(current.conjuncts);
    for (const Plan& way : disjunction->parts) {
      split(current.bound, plans_.all({way, rest}),
            shares_work ? siblings * disjunction->parts.size() : siblings);
    }
  }

  std::vector<Case> cases;

 private:
  static bool mentions_bound(const Plan& plan, const Case& current) {
    return std::ranges::any_of(plan->free, [&](Symbol v) { return current.bound.contains(v); });
  }

  static void absorb(const Plan& plan, Case& current) {
    const bool opens =
        plan->shape == Shape::exists && is_wide(plan) && mentions_bound(plan, current);
    if (!opens && plan->shape != Shape::conjunction) return current.conjuncts.push_back(plan);
    current.bound.insert(plan->bound.begin(), plan->bound.end());
    for (const Plan& part : plan->parts) absorb(part, current);
  }

  // What the equation says that the variable is, if that can take its place.
  std::optional<Sum> solution(const Sum& equation, Symbol variable, const Case& current) const {
    const Integer coefficient = equation.coefficient(variable);
    if (!current.bound.contains(variable) || abs(coefficient) != 1) return std::nullopt;
    Sum value = -coefficient * equation.without(variable);
    if (plans_.symbols.variables_of(value).contains(variable)) return std::nullopt;
    const auto needs_a_track = [&](const Plan& part) { return is_looked_up(part, variable); };
    if (plans_.symbols.is_variable(value) ||
        std::ranges::none_of(current.conjuncts, needs_a_track)) {
      return value;
    }
    return std::nullopt;
  }

  // ∃x: x = t and F(x) becomes t ≥ 0 and F(t).
  bool solve_an_equation(Case& current) {
    for (const Plan& conjunct : current.conjuncts) {
      if (!is_equation(conjunct)) continue;
      for (const Symbol variable : conjunct->free) {
        const std::optional<Sum> value = solution(conjunct->atom.sum, variable, current);
        if (!value) continue;
        const Plan rest = plans_.substitute(plans_.all(current.conjuncts), variable, *value);
        const Plan body = plans_.all({plans_.is_natural(*value), rest});
        current.conjuncts.clear();
        absorb(body, current);
        return true;
      }
    }
    return false;
  }

  static bool is_linear(const Plan& plan) {
    const auto is_plain = [&](const auto& term) { return plan->free.contains(term.first); };
    return plan->shape != Shape::lookup && std::ranges::all_of(plan->atom.sum.terms, is_plain) &&
           std::ranges::all_of(plan->parts, is_linear);
  }

  // The widest disjunction that should be split, or null.
  static Plan worth_splitting(const Case& current, std::size_t siblings) {
    Plan widest;
    for (const Plan& part : current.conjuncts) {
      if (part->shape != Shape::disjunction || !mentions_bound(part, current)) continue;
      if (current.conjuncts.size() == 1) return part;
      const bool affordable = siblings == 1 || siblings * part->parts.size() <= most_cases;
      const bool is_a_move = is_wide(part) || (is_linear(part) && has_equation(part));
      if (!affordable || !is_a_move) continue;
      if (!widest || part->free.size() > widest->free.size()) widest = part;
    }
    return widest;
  }

  Plans& plans_;
};

}  // namespace

std::vector<Case> split_into_cases(const Plan& plan, Plans& plans) {
  Planner planner(plans);
  planner.split(plan->bound, plan->parts[0], 1);
  return std::move(planner.cases);
}

}  // namespace wythoff::logic
