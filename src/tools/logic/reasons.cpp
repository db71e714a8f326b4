#include "tools/logic/reasons.hpp"

namespace wythoff::logic {
namespace {

class ReasonFinder {
 public:
  ReasonFinder(const Universal& statement, const std::vector<Integer>& point,
               const RecurrentValues& recurrent)
      : evaluator_(statement.variables, {.states = 100'000, .time = std::chrono::seconds(2)},
                   recurrent),
        point_(point) {}

  void explain(const Expr& formula, bool holds) {
    const std::vector<Expr>& operands = formula->operands;
    // The sides of a comparison of reals are not those that the user wrote.
    if (formula->written && is_comparison(formula->written->op)) {
      return found.push_back({formula, holds});
    }
    switch (formula->op) {
      case Op::negation:
        return explain(operands[0], !holds);
      case Op::conjunction:
      case Op::disjunction:
        return explain_list(operands, holds, holds == (formula->op == Op::conjunction));
      case Op::implication:
        if (!holds || is_true(operands[1])) return explain(operands[1], holds);
        return explain(operands[0], false);
      case Op::equivalence: {
        const bool first = is_true(operands[0]);
        explain(operands[0], first);
        return explain(operands[1], first == holds);
      }
      default:
        found.push_back({formula, holds});
        if (!is_comparison(formula->op)) return;
        found.back().sides = {evaluator_.value(operands[0], point_),
                              evaluator_.value(operands[1], point_)};
    }
  }

  std::vector<Reason> found;

 private:
  bool is_true(const Expr& formula) { return evaluator_.holds(formula, point_); }

  void explain_list(const std::vector<Expr>& operands, bool holds, bool takes_them_all) {
    for (const Expr& operand : operands) {
      if (!takes_them_all && is_true(operand) != holds) continue;
      explain(operand, holds);
      if (!takes_them_all) return;
    }
  }

  Evaluator evaluator_;
  const std::vector<Integer>& point_;
};

}  // namespace

std::vector<Reason> reasons_for(const Universal& statement, const std::vector<Integer>& point,
                                const RecurrentValues& recurrent) {
  ReasonFinder finder(statement, point, recurrent);
  try {
    finder.explain(statement.body, false);
  } catch (const text::InputError&) {
    return {};
  }
  return std::move(finder.found);
}

}  // namespace wythoff::logic
