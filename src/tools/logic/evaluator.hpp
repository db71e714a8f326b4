// The value of a term or formula at a point, by the proved core, on integers of any size.
#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "tools/logic/limits.hpp"
#include "tools/logic/syntax.hpp"

namespace wythoff::logic {

// The value of an Op::recurrent `use` at its argument.
using RecurrentValues = std::function<Integer(const Node& use, const Integer& argument)>;

// A quantified part is answered by its automaton, which is built when first needed and then kept.
// Only that can throw NotSettled. One Evaluator serves one thread.
class Evaluator {
 public:
  // `variables` name the coordinates of every point, and must cover the free ones.
  explicit Evaluator(std::vector<std::string> variables, Limits limits = {},
                     RecurrentValues recurrent = {});

  // A coordinate may be negative.
  Integer value(const Expr& term, std::span<const Integer> point);
  bool holds(const Expr& formula, std::span<const Integer> point);

 private:
  struct Scope {
    std::span<const std::string> names;
    std::span<const Integer> values;

    const Integer& operator[](const std::string& name) const;
  };

  Integer value_in(const Expr& term, const Scope& scope);
  bool holds_in(const Expr& formula, const Scope& scope);
  bool holds_by_automaton(const Expr& quantified, const Scope& scope);
  std::vector<Integer> arguments_of(const Expr& expr, const Scope& scope);

  std::vector<std::string> variables_;
  Limits limits_;
  RecurrentValues recurrent_;
  // By the formula, and by which of its free variables are negative.
  std::map<std::pair<Expr, std::vector<bool>>, Automaton> automata_;
};

// ⌊tφ⌋ for any integer t.
Integer signed_lower(const Integer& t);

// By a positive divisor. Unlike GMP's own operators, these round down.
Integer floor_divide(const Integer& t, const Integer& divisor);
Integer floor_modulo(const Integer& t, const Integer& divisor);

}  // namespace wythoff::logic
