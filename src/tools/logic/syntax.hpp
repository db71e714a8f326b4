// Terms and formulas as the user wrote them, with definitions unexpanded. docs/tools/proving.md has
// the language. Variables range over 0, 1, 2, …; terms, and so a definition's parameters, over Z.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "tools/logic/automaton.hpp"

namespace wythoff::logic {

// From 1, in characters. Line 0 marks what was built in code.
struct Place {
  std::size_t line = 0;
  std::size_t column = 0;
};

// Throws text::InputError, as in `"a.txt", line 3, column 7: cause`.
[[noreturn]] void refuse_at(std::string_view source, Place place, std::string_view cause);

enum class Op {
  // Terms.
  number,    // `value`, which may be negative
  variable,  // `name`
  add,
  subtract,
  negate,
  times,   // `value` times the operand
  divide,  // the operand by `value` > 0, rounding down
  modulo,  // from 0 to `value` − 1
  lower,   // ⌊tφ⌋, for negative t too
  upper,
  absolute,
  minimum,  // of two
  maximum,
  // Formulas. A chain of comparisons is a conjunction.
  equal,
  unequal,
  less,
  at_most,
  greater,
  at_least,
  is_pair,  // in either order; false if a pile is negative
  negation,
  conjunction,  // of any number; of none, true
  disjunction,  // of any number; of none, false
  implication,
  equivalence,
  forall,  // `bound`, over the one operand
  exists,
  // A term or a formula, as `definition` is.
  call,
};

struct Node;
struct Definition;
using Expr = std::shared_ptr<const Node>;
using DefinitionPtr = std::shared_ptr<const Definition>;

struct Node {
  Op op;
  std::vector<Expr> operands = {};
  Integer value = 0;
  std::string name = {};
  std::vector<std::string> bound = {};
  DefinitionPtr definition = {};
  Place place = {};
  // The user's own spelling of a claim, and of a formula with no connective at its top.
  std::string text = {};
  // With every definition expanded. make() sets both.
  std::size_t depth = 0;
  std::size_t size = 0;
};

// A `def`, whose body has no free variable but the parameters, or an `automaton`, which has no
// body, reads a track for each parameter, and is false of a negative argument.
struct Definition {
  std::string name;
  std::vector<std::string> parameters;
  Expr body = {};
  std::shared_ptr<const Automaton> automaton = {};
  Place place = {};
};

// The free variables of `formula` are universal. The name may be empty.
struct Claim {
  std::string name;
  Expr formula;
  Place place = {};
};

bool is_formula(const Expr& expr);
bool is_comparison(Op op);

// Whether a quantifier stands in it, or in a definition that it uses.
bool has_quantifier(const Expr& expr);

// In the order of their first appearance.
std::vector<std::string> free_variables(const Expr& expr);

// Every definition that `roots` use, each after those that it uses itself.
std::vector<DefinitionPtr> definitions_used(const std::vector<Expr>& roots);

// Building in code. To substitute, call a Definition: its arguments are never captured.
Expr make(Node node);
Expr make(Op op, std::vector<Expr> operands);
Expr number(Integer value);
Expr variable(std::string name);
Expr times(Integer factor, Expr term);
Expr call(DefinitionPtr definition, std::vector<Expr> arguments);
// With no variable, these return the body.
Expr forall(std::vector<std::string> variables, Expr body);
Expr exists(std::vector<std::string> variables, Expr body);

}  // namespace wythoff::logic
