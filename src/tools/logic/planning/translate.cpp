#include "tools/logic/planning/translate.hpp"

#include <algorithm>
#include <optional>
#include <stdexcept>
#include <utility>

#include "tools/logic/decide.hpp"

namespace wythoff::logic {
namespace {

std::shared_ptr<const Automaton> pair_automaton() {
  static const auto automaton = [] {
    const auto is_ordered_pair = [](const char* smaller, const char* larger) {
      const Expr n = variable("n");
      return exists({"n"}, make(Op::conjunction,
                                {make(Op::equal, {variable(smaller), make(Op::lower, {n})}),
                                 make(Op::equal, {variable(larger), make(Op::upper, {n})})}));
    };
    const Expr either =
        make(Op::disjunction, {is_ordered_pair("a", "b"), is_ordered_pair("b", "a")});
    return std::make_shared<const Automaton>(compile(either, {"a", "b"}));
  }();
  return automaton;
}

// What the terms of one comparison or call need beside their sums. It is translated once for each
// way through their conditionals.
struct Aside {
  // Of each conditional in turn, whether it takes its first term.
  std::vector<bool> choices;
  std::size_t chosen = 0;
  // A variable for each `least`. The conditions fix those, and say that the choices are right.
  Variables named = {};
  std::vector<Plan> conditions = {};
};

// For the whole of one formula.
struct Translation {
  Plans& plans;
  Definitions definitions;
  std::map<std::pair<const Definition*, std::vector<bool>>, Table*> tables = {};
  // Sums that are at least 0 wherever the part in hand matters.
  std::vector<Sum> facts = {};
};

bool has_own(Op quantifier, const Expr& body) {
  return body->op == quantifier || std::ranges::any_of(body->operands, [&](const Expr& operand) {
           return has_own(quantifier, operand);
         });
}

// An ∃ with fewer parameters is a set of positions, which the planner does well to take apart.
bool is_worth_a_table(const Definition& definition) {
  const Expr& body = definition.body;
  return body && is_formula(body) &&
         (has_own(Op::forall, body) ||
          (definition.parameters.size() > 2 && has_own(Op::exists, body)));
}

class Translator {
 public:
  Translator(const Bindings& bindings, Translation& shared)
      : bindings_(bindings), shared_(shared), plans_(shared.plans) {}

  Plan formula(const Expr& expr, bool positive) {
    const std::vector<Expr>& operands = expr->operands;
    switch (expr->op) {
      case Op::negation:
        return formula(operands[0], !positive);
      case Op::conjunction:
      case Op::disjunction:
      case Op::implication:
        return connective(expr, positive);
      case Op::equivalence:
        return plans_.equivalence(formula(operands[0], true), formula(operands[1], positive));
      case Op::forall:
      case Op::exists:
        return quantifier(expr, positive);
      default:
        return by_cases(expr, positive);
    }
  }

 private:
  Translator within(const Bindings& inner) { return {inner, shared_}; }

  Plan signed_as(bool positive, const Plan& plan) {
    return positive ? plan : plans_.negation(plan);
  }

  Plan by_cases(const Expr& expr, bool positive) {
    std::vector<Plan> ways;
    std::vector<bool> choices;
    do {
      Aside aside{std::move(choices)};
      const std::vector<Sum> arguments = terms(expr->operands, aside);
      aside.conditions.push_back(applied(expr, arguments, positive));
      ways.push_back(plans_.exists(aside.named, plans_.all(aside.conditions)));
      choices = std::move(aside.choices);
      while (!choices.empty() && !choices.back()) choices.pop_back();
      if (!choices.empty()) choices.back() = false;
    } while (!choices.empty());
    return plans_.any(ways);
  }

  Plan applied(const Expr& expr, const std::vector<Sum>& arguments, bool positive) {
    if (is_comparison(expr->op)) {
      return signed_as(positive, comparison(expr->op, arguments[0] - arguments[1]));
    }
    if (expr->op == Op::is_pair) {
      return look_up(plans_.table_of(pair_automaton()), arguments, positive, plans_);
    }
    if (expr->op != Op::call) throw std::logic_error("a term stands where a formula is needed");
    const Definition& definition = *expr->definition;
    if (definition.automaton) {
      return look_up(plans_.table_of(definition.automaton), arguments, positive, plans_);
    }
    if (shared_.definitions == Definitions::as_tables && is_worth_a_table(definition)) {
      return tabled(definition, arguments, positive);
    }
    return within(bind(definition, arguments)).formula(definition.body, positive);
  }

  Plan comparison(Op op, const Sum& difference) {
    if (op == Op::equal || op == Op::unequal) {
      return signed_as(op == Op::equal, plans_.is_zero(difference));
    }
    const Sum excess = op == Op::less || op == Op::at_most ? -1 * difference : difference;
    return plans_.is_natural(op == Op::less || op == Op::greater ? excess + -1 : excess);
  }

  // A part matters only where those before it have not settled the whole.
  Plan connective(const Expr& expr, bool positive) {
    const bool needs_all = (expr->op == Op::conjunction) == positive;
    const std::size_t outer_facts = shared_.facts.size();
    std::vector<Plan> parts;
    for (const Expr& operand : expr->operands) {
      const bool is_premise = expr->op == Op::implication && parts.empty();
      parts.push_back(formula(operand, positive != is_premise));
      if (shared_.definitions == Definitions::as_tables) assume(signed_as(needs_all, parts.back()));
    }
    shared_.facts.resize(outer_facts);
    return needs_all ? plans_.all(parts) : plans_.any(parts);
  }

  void assume(const Plan& plan) {
    if (plan->shape == Shape::atom && plan->atom.test == Test::natural) {
      shared_.facts.push_back(plan->atom.sum);
    } else if (plan->shape == Shape::conjunction) {
      for (const Plan& part : plan->parts) assume(part);
    }
  }

  // ∀ is ¬∃¬.
  Plan quantifier(const Expr& expr, bool positive) {
    Bindings inner = bindings_;
    plans_.symbols.budget().spend(inner.size());
    Variables bound;
    for (const std::string& name : expr->bound) {
      const Symbol fresh = plans_.symbols.fresh_variable();
      inner[name] = Sum::of(fresh);
      bound.insert(fresh);
    }
    const bool is_existential = expr->op == Op::exists;
    const Plan body = within(inner).formula(expr->operands[0], is_existential);
    return signed_as(is_existential == positive, plans_.exists(bound, body));
  }

  Plan tabled(const Definition& definition, const std::vector<Sum>& arguments, bool positive) {
    const auto table = [&](const std::vector<bool>& is_negative) -> Table& {
      Table*& known = shared_.tables[{&definition, is_negative}];
      if (known != nullptr) return *known;
      std::vector<Symbol> tracks;
      std::vector<Sum> values;
      for (const bool negative : is_negative) {
        const Sum track = Sum::of(tracks.emplace_back(plans_.symbols.fresh_variable()));
        values.push_back(negative ? -1 * track + -1 : track);
      }
      const std::vector<Sum> facts = std::exchange(shared_.facts, {});
      known =
          &plans_.table_of(within(bind(definition, values)).formula(definition.body, true), tracks);
      shared_.facts = facts;
      return *known;
    };
    return look_up_signed(table, arguments, positive, std::vector(shared_.facts), plans_);
  }

  static Bindings bind(const Definition& definition, const std::vector<Sum>& arguments) {
    Bindings parameters;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
      parameters[definition.parameters[i]] = arguments[i];
    }
    return parameters;
  }

  // Where the body is an automaton that reads the bound variable on one track alone, that track.
  static std::optional<std::size_t> track_of_least(const Node& least) {
    const Node& body = *least.operands[0];
    if (body.op != Op::call || !body.definition->automaton) return std::nullopt;
    const auto mentions = [&](const Expr& operand) {
      return std::ranges::count(free_variables(operand), least.bound[0]) != 0;
    };
    const auto own = std::ranges::find_if(body.operands, mentions);
    if (std::ranges::count_if(body.operands, mentions) != 1 || (*own)->op != Op::variable) {
      return std::nullopt;
    }
    return own - body.operands.begin();
  }

  // An automaton that is used as a function has one table, whatever its arguments are.
  Sum least(const Node& node, Aside& aside) {
    const Symbol y = plans_.symbols.fresh_variable();
    Bindings inner = bindings_;
    inner[node.bound[0]] = Sum::of(y);
    const Expr& body = node.operands[0];
    if (const std::optional<std::size_t> track = track_of_least(node)) {
      const std::vector<Sum> arguments = within(inner).terms(body->operands, aside);
      Table& graph =
          least_in(plans_.table_of(body->definition->automaton), arguments.size(), *track, plans_);
      std::vector<Plan> ways{look_up(graph, arguments, true, plans_)};
      for (const Sum& argument : arguments) {
        ways.push_back(plans_.all({plans_.is_negative(argument), plans_.is_zero(Sum::of(y))}));
      }
      aside.conditions.push_back(plans_.any(ways));
    } else {
      const Plan holds = within(inner).formula(body, true);
      std::vector<Symbol> tracks(holds->free.begin(), holds->free.end());
      if (!holds->free.contains(y)) tracks.push_back(y);
      // y is newer than any other variable that is free.
      Table& graph =
          least_in(plans_.table_of(holds, tracks), tracks.size(), tracks.size() - 1, plans_);
      aside.conditions.push_back(plans_.lookup(graph, tracks));
    }
    aside.named.insert(y);
    return Sum::of(y);
  }

  Sum conditional(const Node& node, Aside& aside) {
    if (aside.chosen == aside.choices.size()) aside.choices.push_back(true);
    const bool holds = aside.choices[aside.chosen++];
    aside.conditions.push_back(formula(node.operands[0], holds));
    return term(node.operands[holds ? 1 : 2], aside);
  }

  // With k√d = 2ε − T, (s + t√d)/c is (ks − Tt + 2tε)/kc. The smaller these are, the better.
  Sum surd(const Sum& s, const Sum& t, const Integer& c) {
    const Numeration& numeration = plans_.symbols.numeration();
    const Integer k = generic::isqrt(Integer(numeration.discriminant() / numeration.radicand));
    Sum whole = k * s - numeration.trace * t;
    Sum units = 2 * t;
    Integer common = k * c;
    for (const Sum* sum : {&whole, &units}) {
      common = gcd(common, sum->constant);
      for (const auto& term : sum->terms) common = gcd(common, term.second);
    }
    for (Sum* sum : {&whole, &units}) {
      sum->constant /= common;
      for (auto& term : sum->terms) term.second /= common;
    }
    const Sum top = whole + plans_.symbols.apply(Function::lower, units);
    return common == k * c ? top : plans_.symbols.apply(Function::quotient, top, k * c / common);
  }

  std::vector<Sum> terms(const std::vector<Expr>& exprs, Aside& aside) {
    std::vector<Sum> sums;
    sums.reserve(exprs.size());
    for (const Expr& expr : exprs) sums.push_back(term(expr, aside));
    return sums;
  }

  Sum term(const Expr& expr, Aside& aside) {
    if (expr->op == Op::number) return {{}, expr->value};
    if (expr->op == Op::variable) return bindings_.at(expr->name);
    if (expr->op == Op::conditional) return conditional(*expr, aside);
    if (expr->op == Op::least) return least(*expr, aside);
    const std::vector<Sum> operands = terms(expr->operands, aside);
    if (expr->op == Op::call) {
      return within(bind(*expr->definition, operands)).term(expr->definition->body, aside);
    }
    Symbols& symbols = plans_.symbols;
    const Sum& first = operands.at(0);
    symbols.budget().spend(first.terms.size());
    switch (expr->op) {
      case Op::add:
        return first + operands[1];
      case Op::subtract:
        return first - operands[1];
      case Op::negate:
        return -1 * first;
      case Op::times:
        return expr->value * first;
      case Op::divide:
        return symbols.apply(Function::quotient, first, expr->value);
      case Op::modulo:
        return symbols.apply(Function::remainder, first, expr->value);
      case Op::lower:
        return symbols.apply(Function::lower, first);
      case Op::upper:
        return symbols.apply(Function::lower, first) + first;
      case Op::surd:
        return surd(first, operands[1], expr->value);
      case Op::absolute:
        return 2 * symbols.apply(Function::positive_part, first) - first;
      case Op::minimum:
        return first - symbols.apply(Function::positive_part, first - operands[1]);
      case Op::maximum:
        return first + symbols.apply(Function::positive_part, operands[1] - first);
      default:
        throw std::logic_error("a formula stands where a term is needed");
    }
  }

  const Bindings& bindings_;
  Translation& shared_;
  Plans& plans_;
};

}  // namespace

bool has_definition_to_table(const Expr& formula) {
  return std::ranges::any_of(definitions_used({formula}), [](const DefinitionPtr& definition) {
    return is_worth_a_table(*definition);
  });
}

Plan translate(const Expr& formula, bool positive, const Bindings& bindings,
               Definitions definitions, Plans& plans) {
  Translation translation{plans, definitions};
  return Translator(bindings, translation).formula(formula, positive);
}

}  // namespace wythoff::logic
