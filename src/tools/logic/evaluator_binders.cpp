// Evaluating what binds a variable: quantifiers, `least` and mex.
#include <algorithm>
#include <memory>
#include <utility>

#include "tools/logic/decide.hpp"
#include "tools/logic/evaluator.hpp"
#include "tools/logic/least.hpp"
#include "tools/text/format.hpp"

namespace wythoff::logic {
namespace {

// No user can write this name.
constexpr const char* limit_name = "the limit";

// A term with no `open` variable that `name` cannot pass where `guard` holds. Or null.
Expr ceiling_in(const Expr& guard, const std::string& name, const std::vector<std::string>& open) {
  if (guard->op == Op::conjunction) {
    for (const Expr& part : guard->operands) {
      if (Expr found = ceiling_in(part, name, open)) return found;
    }
  }
  if (!is_comparison(guard->op) || guard->op == Op::unequal) return nullptr;
  const bool falls = guard->op == Op::greater || guard->op == Op::at_least;
  const Expr& smaller = guard->operands[falls ? 1 : 0];
  const Expr& larger = guard->operands[falls ? 0 : 1];
  if (smaller->op != Op::variable || smaller->name != name) return nullptr;
  const std::vector<std::string> needed = free_variables(larger);
  return std::ranges::find_first_of(needed, open) == needed.end() ? larger : nullptr;
}

Expr ceiling_of(const Node& binder, const std::string& name, const std::vector<std::string>& open) {
  const Expr& body = binder.operands[0];
  if (binder.op != Op::forall) return ceiling_in(body, name, open);
  return body->op == Op::implication ? ceiling_in(body->operands[0], name, open) : nullptr;
}

bool has_automaton(const Expr& expr) {
  if (uses_recurrence(expr) || first_nonlinear(expr)) return false;
  try {
    numeration_of(field_of(expr));
    return true;
  } catch (const NotSettled&) {
    return false;
  }
}

}  // namespace

Evaluator::Binder& Evaluator::binder_of(const Expr& expr) {
  if (const auto known = binders_.find(expr); known != binders_.end()) return known->second;
  Binder binder{free_variables(expr), nullptr};
  Definition question{"", binder.free, expr};
  if (expr->op == Op::least) {
    const Expr limit = variable(limit_name);
    const Expr is_within = make(
        Op::disjunction,
        {make(Op::at_most, {variable(expr->bound[0]), limit}), make(Op::less, {limit, number(0)})});
    question.parameters.emplace_back(limit_name);
    question.body = exists(expr->bound, make(Op::conjunction, {is_within, expr->operands[0]}));
  }
  if (has_automaton(expr)) binder.question = std::make_shared<Definition>(std::move(question));
  return binders_.emplace(expr, std::move(binder)).first->second;
}

bool Evaluator::ask(Binder& binder, std::vector<Integer> arguments) {
  std::vector<bool> negative;
  for (Integer& argument : arguments) {
    negative.push_back(argument < 0);
    argument = abs(argument);
  }
  auto known = binder.automata.find(negative);
  if (known == binder.automata.end()) {
    const std::vector<std::string>& names = binder.question->parameters;
    std::vector<Expr> signed_names;
    for (std::size_t i = 0; i < names.size(); ++i) {
      signed_names.push_back(times(negative[i] ? -1 : 1, variable(names[i])));
    }
    Automaton automaton = compile(call(binder.question, signed_names), names, limits_);
    known = binder.automata.emplace(negative, std::move(automaton)).first;
  }
  return accepts(known->second, arguments);
}

// Steps of doubling length lead from the last answer, which is often near, and then halving ones.
std::optional<Integer> Evaluator::least_by_automaton(Binder& binder,
                                                     std::vector<Integer> arguments) {
  arguments.emplace_back();
  const auto is_reached_by = [&](const Integer& limit) {
    arguments.back() = limit;
    return ask(binder, arguments);
  };
  Integer high = binder.last_least;
  Integer low = high - 1;
  Integer step = 1;
  for (; !is_reached_by(high); high += step, step *= 2) {
    if (step == 1 && !is_reached_by(-1)) return std::nullopt;
    low = high;
  }
  for (; low >= 0 && is_reached_by(low); low = std::max<Integer>(low - step, -1), step *= 2) {
    high = low;
  }
  while (high - low > 1) {
    const Integer middle = (low + high) / 2;
    (is_reached_by(middle) ? high : low) = middle;
  }
  return binder.last_least = high;
}

void Evaluator::count_try(const Node& binder) {
  if (++tries_ <= max_tries) return;
  throw NotSettled(fmt::format("the search for {} on line {} is past the limit of {} values",
                               binder.bound[0], binder.place.line, max_tries));
}

// The least value of one `open` variable that settles the binder, with some values of the rest. One
// with a ceiling goes first, since it may give the others theirs.
std::optional<Integer> Evaluator::search(const Node& binder, std::vector<std::string> open,
                                         const Scope& scope) {
  auto next = std::ranges::find_if(
      open, [&](const std::string& name) { return ceiling_of(binder, name, open) != nullptr; });
  std::optional<Integer> last;
  if (next == open.end()) {
    next = open.begin();
  } else {
    last = value_in(ceiling_of(binder, *next, open), scope);
  }
  const std::string name = *next;
  open.erase(next);
  for (Integer value = 0; !last || value <= *last; ++value) {
    count_try(binder);
    const Scope inner{{&name, 1}, {&value, 1}, &scope};
    if (open.empty() ? holds_in(binder.operands[0], inner) != (binder.op == Op::forall)
                     : search(binder, open, inner).has_value()) {
      return value;
    }
  }
  return std::nullopt;
}

bool Evaluator::quantified(const Expr& formula, const Scope& scope) {
  Binder& binder = binder_of(formula);
  if (binder.question) return ask(binder, scope.values_of(binder.free));
  return search(*formula, formula->bound, scope).has_value() == (formula->op == Op::exists);
}

Integer Evaluator::least(const Expr& term, const Scope& scope) {
  Binder& binder = binder_of(term);
  const std::vector<Integer> point = scope.values_of(binder.free);
  std::optional<Integer> found;
  try {
    if (binder.question) found = least_by_automaton(binder, point);
  } catch (const NotSettled&) {
    binder.question = nullptr;  // Large coefficients cost a search nothing.
  }
  if (!binder.question) found = search(*term, term->bound, scope);
  if (found) return *found;
  throw text::InputError(fmt::format("line {}, column {}: {}", term->place.line, term->place.column,
                                     no_witness(*term, binder.free, point)));
}

// It goes on from the last call. The state is taken out meanwhile, as a recurrence may call again.
Integer Evaluator::mex(const Expr& term, const Scope& scope) {
  const Integer limit = value_in(term->operands[0], scope);
  auto held = listed_.extract(term);
  Listed listed;
  if (held) {
    listed = std::move(held.mapped());
  } else {
    Node terms = *term;
    terms.operands.erase(terms.operands.begin());
    listed.names = free_variables(make(std::move(terms)));
  }
  std::vector<Integer> values = scope.values_of(listed.names);
  if (values != listed.values || limit < listed.count) listed = {listed.names, std::move(values)};
  for (; listed.count < limit; ++listed.count) {
    count_try(*term);
    for (std::size_t i = 1; i < term->operands.size(); ++i) {
      Integer value = value_in(term->operands[i], {term->bound, {&listed.count, 1}, &scope});
      if (value >= listed.least_missing) listed.above.insert(std::move(value));
    }
    while (listed.above.erase(listed.least_missing) > 0) ++listed.least_missing;
  }
  return (listed_[term] = std::move(listed)).least_missing;
}

}  // namespace wythoff::logic
