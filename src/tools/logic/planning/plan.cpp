#include "tools/logic/planning/plan.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "tools/logic/evaluator.hpp"

namespace wythoff::logic {
namespace {

class Fingerprinter {
 public:
  Fingerprinter(const Symbols& symbols, const std::vector<Symbol>& first) : symbols_(symbols) {
    write_count(first.size());
    for (const Symbol variable : first) write_symbol(variable);
  }

  void write_plan(const Plan& plan) {
    write_count(static_cast<std::size_t>(plan->shape));
    write_count(plan->parts.size());
    for (const Plan& part : plan->parts) write_plan(part);
    write_count(plan->bound.size());
    for (const Symbol variable : plan->bound) write_symbol(variable);
    if (plan->shape == Shape::lookup) {
      write_count(reinterpret_cast<std::uintptr_t>(plan->table));
      for (const Symbol argument : plan->arguments) write_symbol(argument);
    } else if (plan->shape == Shape::atom) {
      write_count(static_cast<std::size_t>(plan->atom.test));
      write_sum(plan->atom.sum);
      write_integer(plan->atom.modulus);
      write_integer(plan->atom.residues);
    }
  }

  Fingerprint result;

 private:
  void write_count(std::size_t count) { result.text += std::to_string(count) + ' '; }
  void write_integer(const Integer& value) { result.text += value.get_str(16) + ' '; }

  void write_sum(const Sum& sum) {
    write_count(sum.terms.size());
    for (const auto& [symbol, coefficient] : sum.terms) {
      write_symbol(symbol);
      write_integer(coefficient);
    }
    write_integer(sum.constant);
  }

  // By its place in the order, and the first time with its meaning.
  void write_symbol(Symbol symbol) {
    const auto [entry, is_new] = places_.try_emplace(symbol, places_.size());
    write_count(entry->second);
    if (!is_new) return;
    result.order.push_back(symbol);
    const Meaning& meaning = symbols_[symbol];
    write_count(static_cast<std::size_t>(meaning.function));
    if (meaning.function == Function::variable) return;
    write_sum(meaning.argument);
    write_integer(meaning.divisor);
  }

  const Symbols& symbols_;
  std::map<Symbol, std::size_t> places_;
};

}  // namespace

Fingerprint fingerprint(const Plan& plan, const Symbols& symbols,
                        const std::vector<Symbol>& first) {
  Fingerprinter fingerprinter(symbols, first);
  fingerprinter.write_plan(plan);
  return std::move(fingerprinter.result);
}

Plan Plans::finish(PlanNode node) {
  node.free = symbols.variables_of(node.atom.sum);
  node.free.insert(node.arguments.begin(), node.arguments.end());
  for (const Plan& part : node.parts) node.free.insert(part->free.begin(), part->free.end());
  for (const Symbol variable : node.bound) node.free.erase(variable);
  symbols.budget().keep(1 + node.parts.size() + node.free.size() + node.atom.sum.terms.size());
  return std::make_shared<const PlanNode>(std::move(node));
}

Plan Plans::truth(bool value) { return finish({value ? Shape::conjunction : Shape::disjunction}); }

Plan Plans::atom(Atom atom) {
  if (atom.test == Test::residue) return residue_atom(std::move(atom));
  Sum& sum = atom.sum;
  const bool is_equation = atom.test == Test::zero;
  if (sum.terms.empty()) return truth(is_equation ? sum.constant == 0 : sum.constant >= 0);

  Integer common = 0;
  for (const auto& term : sum.terms) common = gcd(common, term.second);
  if (is_equation && sum.constant % common != 0) return truth(false);
  if (is_equation && sum.terms.begin()->second < 0) common = -common;
  for (auto& term : sum.terms) term.second /= common;
  sum.constant = floor_divide(sum.constant, common);

  if (symbols.is_surely_natural(-1 * sum + -1)) return truth(false);
  if (symbols.is_surely_natural(is_equation ? sum + -1 : sum)) return truth(!is_equation);
  if (sum.terms.size() == 1 && symbols[sum.terms.begin()->first].function == Function::remainder) {
    return test_of_remainder(atom);
  }
  return finish({.shape = Shape::atom, .atom = std::move(atom)});
}

// A remainder that is compared with a constant needs no track. The sum is ±remainder + constant.
Plan Plans::test_of_remainder(const Atom& atom) {
  const auto& [symbol, sign] = *atom.sum.terms.begin();
  const Meaning& remainder = symbols[symbol];
  const Integer& constant = atom.sum.constant;
  const auto is_below = [&](const Sum& sum, const Integer& bound) {
    return residue_atom({Test::residue, sum, remainder.divisor, bound});
  };
  if (atom.test == Test::zero) {
    return -constant < remainder.divisor ? is_below(remainder.argument + constant, 1)
                                         : truth(false);
  }
  if (sign < 0) return is_below(remainder.argument, constant + 1);
  return negation(is_below(remainder.argument, -constant));
}

Plan Plans::residue_atom(Atom atom) {
  if (atom.residues >= atom.modulus) return truth(true);
  for (auto& term : atom.sum.terms) term.second %= atom.modulus;
  std::erase_if(atom.sum.terms, [](const auto& term) { return term.second == 0; });
  atom.sum.constant = floor_modulo(atom.sum.constant, atom.modulus);
  if (atom.sum.terms.empty()) return truth(atom.sum.constant < atom.residues);
  return finish({.shape = Shape::atom, .atom = std::move(atom)});
}

Plan Plans::lookup(Table& table, std::vector<Symbol> arguments) {
  return finish({.shape = Shape::lookup, .table = &table, .arguments = std::move(arguments)});
}

Table& Plans::table_of(const std::shared_ptr<const Automaton>& automaton) {
  return loaded_.try_emplace(automaton.get(), Table{automaton}).first->second;
}

Table& Plans::table_of(const Plan& plan, const std::vector<Symbol>& parameters) {
  const std::string text = fingerprint(plan, symbols, parameters).text;
  return planned_.try_emplace(text, Table{nullptr, plan, parameters}).first->second;
}

Plan Plans::negation(const Plan& plan) {
  if (plan->shape == Shape::negation) return plan->parts[0];
  if (plan->shape == Shape::atom && plan->atom.test == Test::natural) {
    return is_negative(plan->atom.sum);
  }
  if (plan->shape != Shape::conjunction && plan->shape != Shape::disjunction) {
    return finish({Shape::negation, {plan}});
  }
  std::vector<Plan> parts;
  for (const Plan& part : plan->parts) parts.push_back(negation(part));
  return plan->shape == Shape::conjunction ? any(parts) : all(parts);
}

Plan Plans::join(Shape shape, const std::vector<Plan>& parts) {
  const Shape opposite = shape == Shape::conjunction ? Shape::disjunction : Shape::conjunction;
  std::vector<Plan> flat;
  for (const Plan& part : parts) {
    if (part->shape == opposite && part->parts.empty()) return part;
    if (part->shape == shape) {
      flat.insert(flat.end(), part->parts.begin(), part->parts.end());
    } else {
      flat.push_back(part);
    }
  }
  return flat.size() == 1 ? flat[0] : finish({shape, std::move(flat)});
}

Plan Plans::equivalence(Plan left, Plan right) {
  return finish({Shape::equivalence, {std::move(left), std::move(right)}});
}

Plan Plans::exists(const Variables& variables, const Plan& body) {
  Variables used;
  for (const Symbol variable : variables) {
    if (body->free.contains(variable)) used.insert(variable);
  }
  if (used.empty()) return body;
  if (body->shape != Shape::exists) {
    return finish({.shape = Shape::exists, .parts = {body}, .bound = std::move(used)});
  }
  used.insert(body->bound.begin(), body->bound.end());
  return finish({.shape = Shape::exists, .parts = body->parts, .bound = std::move(used)});
}

Plan Plans::substitute(const Plan& plan, Symbol variable, const Sum& value) {
  std::map<Symbol, Sum> done{{variable, value}};
  return rewrite(plan, variable, done);
}

Plan Plans::rewrite(const Plan& plan, Symbol variable, std::map<Symbol, Sum>& done) {
  if (!plan->free.contains(variable)) return plan;
  PlanNode node = *plan;
  for (Plan& part : node.parts) part = rewrite(part, variable, done);
  switch (node.shape) {
    case Shape::atom:
      node.atom.sum = symbols.substitute(node.atom.sum, variable, done);
      return atom(std::move(node.atom));
    case Shape::lookup:
      std::ranges::replace(node.arguments, variable, done.at(variable).terms.begin()->first);
      return finish(std::move(node));
    case Shape::negation:
      return negation(node.parts[0]);
    case Shape::equivalence:
      return finish(std::move(node));
    case Shape::exists:
      return exists(node.bound, node.parts[0]);
    default:
      return join(node.shape, node.parts);
  }
}

}  // namespace wythoff::logic
