#include "tools/rules/meaning.hpp"

#include <memory>
#include <utility>

namespace wythoff::rules {

using logic::Op;

std::vector<Expr> targets(const Rule& rule, const Take& take) {
  std::vector<Expr> left = variables_of(rule.heaps);
  for (std::size_t i = 0; i < left.size(); ++i) {
    const Expr& amount = take.amounts[i];
    if (amount->op == Op::number && amount->value == 0) continue;
    left[i] = logic::make(Op::subtract, {left[i], amount});
    if (rule.sink) left[i] = logic::make(Op::maximum, {left[i], logic::number(0)});
  }
  return left;
}

Expr is_chosen(const Take& take) {
  std::vector<Expr> conditions;
  for (const Expr& variable : variables_of(take.variables)) {
    conditions.push_back(at_most(logic::number(1), variable));
  }
  if (take.guard) conditions.push_back(take.guard);
  return all_of(std::move(conditions));
}

Expr is_allowed(const Rule& rule, const Take& take) {
  const std::vector<Expr> heaps = variables_of(rule.heaps);
  const std::vector<Expr> left = targets(rule, take);
  std::vector<Expr> each_heap;
  for (std::size_t i = 0; i < heaps.size(); ++i) {
    if (left[i]->op == Op::variable) continue;
    each_heap.push_back(rule.sink ? negation(equal(left[i], heaps[i]))
                                  : at_most(take.amounts[i], heaps[i]));
  }
  return all_of({is_chosen(take), rule.sink ? any_of(each_heap) : all_of(each_heap)});
}

Expr leads_to(const Rule& rule, const Take& take, const std::vector<Expr>& to) {
  const Names after = marked(rule.heaps);
  const std::vector<Expr> left = targets(rule, take);
  std::vector<Expr> conditions{is_allowed(rule, take)};
  for (std::size_t i = 0; i < after.size(); ++i) {
    conditions.push_back(equal(logic::variable(after[i]), left[i]));
  }
  std::vector<Expr> arguments = variables_of(rule.heaps);
  arguments.insert(arguments.end(), to.begin(), to.end());
  return substituted(logic::exists(take.variables, all_of(std::move(conditions))),
                     joined(rule.heaps, after), std::move(arguments));
}

Expr is_in_play(const Rule& rule) { return rule.terminal ? negation(rule.terminal) : all_of({}); }

Expr can_move(const Rule& rule) {
  std::vector<Expr> kinds;
  for (const Take& take : rule.takes) {
    kinds.push_back(logic::exists(take.variables, is_allowed(rule, take)));
  }
  return all_of({is_in_play(rule), any_of(std::move(kinds))});
}

std::vector<Expr> everything_in(const Rule& rule) {
  std::vector<Expr> parts{rule.terminal, rule.claim, rule.claim_passed};
  parts.insert(parts.end(), rule.grundy_claims.begin(), rule.grundy_claims.end());
  for (const Take& take : rule.takes) {
    parts.insert(parts.end(), take.amounts.begin(), take.amounts.end());
    parts.push_back(take.guard);
  }
  std::erase(parts, nullptr);
  return parts;
}

Expr all_of(std::vector<Expr> formulas) {
  return logic::make(Op::conjunction, std::move(formulas));
}

Expr any_of(std::vector<Expr> formulas) {
  return logic::make(Op::disjunction, std::move(formulas));
}

Expr negation(Expr formula) { return logic::make(Op::negation, {std::move(formula)}); }

Expr equal(Expr left, Expr right) {
  return logic::make(Op::equal, {std::move(left), std::move(right)});
}

Expr at_most(Expr left, Expr right) {
  return logic::make(Op::at_most, {std::move(left), std::move(right)});
}

Expr sum_of(const std::vector<Expr>& terms) {
  Expr sum = logic::number(0);
  for (const Expr& term : terms) sum = logic::make(Op::add, {sum, term});
  return sum;
}

std::vector<Expr> variables_of(const Names& names) {
  std::vector<Expr> variables;
  for (const std::string& name : names) variables.push_back(logic::variable(name));
  return variables;
}

Names joined(Names first, const Names& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Names marked(Names names, const std::string& mark) {
  for (std::string& name : names) name.insert(0, mark);
  return names;
}

Expr substituted(const Expr& formula, const Names& parameters, std::vector<Expr> arguments) {
  const logic::Definition definition{.name = "formula", .parameters = parameters, .body = formula};
  return logic::call(std::make_shared<const logic::Definition>(definition), std::move(arguments));
}

Expr accepted_by(logic::Automaton automaton, const Names& names, std::string name) {
  const logic::Definition definition{
      .name = std::move(name),
      .parameters = names,
      .automaton = std::make_shared<const logic::Automaton>(std::move(automaton))};
  return logic::call(std::make_shared<const logic::Definition>(definition), variables_of(names));
}

}  // namespace wythoff::rules
