// Formulas as the planner sees them: definitions expanded, negations pushed inward, no ∀, and what
// is plainly true or false folded away.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "tools/logic/planning/sum.hpp"

namespace wythoff::logic {

using automata::Test;

struct Atom {
  Test test = Test::zero;
  Sum sum = {};
  Integer modulus = 0;
  Integer residues = 0;
};

enum class Shape { atom, lookup, negation, conjunction, disjunction, equivalence, exists };

struct PlanNode;
using Plan = std::shared_ptr<const PlanNode>;

// An automaton, or until the builder first needs one, a plan and the variable for each track.
struct Table {
  std::shared_ptr<const Automaton> automaton;
  Plan plan = {};
  std::vector<Symbol> parameters = {};
};

struct PlanNode {
  Shape shape;
  std::vector<Plan> parts = {};
  Atom atom = {};
  // Of a lookup: the table, and the variable on each of its tracks.
  Table* table = nullptr;
  std::vector<Symbol> arguments = {};
  // No two quantifiers side by side, or one within the other, bind the same variable.
  Variables bound = {};
  Variables free = {};
};

// Makes plans, simplifying as it goes.
class Plans {
 public:
  Plans(Budget& budget, const Numeration& numeration) : symbols(budget, numeration) {}

  Plan truth(bool value);
  Plan atom(Atom atom);
  Plan is_zero(Sum sum) { return atom({Test::zero, std::move(sum)}); }
  Plan is_natural(Sum sum) { return atom({Test::natural, std::move(sum)}); }
  Plan is_negative(const Sum& sum) { return is_natural(-1 * sum + -1); }
  Plan lookup(Table& table, std::vector<Symbol> arguments);
  Plan negation(const Plan& plan);
  Plan all(const std::vector<Plan>& parts) { return join(Shape::conjunction, parts); }
  Plan any(const std::vector<Plan>& parts) { return join(Shape::disjunction, parts); }
  Plan equivalence(Plan left, Plan right);
  Plan exists(const Variables& variables, const Plan& body);

  // Equal ones are the same table. The parameters must cover the plan's free variables.
  Table& table_of(const std::shared_ptr<const Automaton>& automaton);
  Table& table_of(const Plan& plan, const std::vector<Symbol>& parameters);

  // If `variable` is the argument of a lookup, `value` must be a variable.
  Plan substitute(const Plan& plan, Symbol variable, const Sum& value);

  Symbols symbols;

 private:
  Plan finish(PlanNode node);
  Plan join(Shape shape, const std::vector<Plan>& parts);
  Plan residue_atom(Atom atom);
  Plan test_of_remainder(const Atom& atom);
  Plan rewrite(const Plan& plan, Symbol variable, std::map<Symbol, Sum>& done);

  std::map<const Automaton*, Table> loaded_;
  // By fingerprint.
  std::map<std::string, Table> planned_;
};

// Plans with equal text differ only in their variables, which correspond by their place in `order`.
struct Fingerprint {
  std::string text;
  std::vector<Symbol> order;
};

// The order starts with `first`.
Fingerprint fingerprint(const Plan& plan, const Symbols& symbols,
                        const std::vector<Symbol>& first = {});

// ∃ bound: all the conjuncts.
struct Case {
  Variables bound;
  std::vector<Plan> conjuncts;
};

// Cases whose disjunction is the plan, which is an ∃.
std::vector<Case> split_into_cases(const Plan& plan, Plans& plans);

}  // namespace wythoff::logic
