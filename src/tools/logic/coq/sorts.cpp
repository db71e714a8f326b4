#include "tools/logic/coq/sorts.hpp"

#include <algorithm>

#include "tools/logic/evaluator.hpp"

namespace wythoff::logic {
namespace {

void note_signed_arguments(const Expr& read, const Signed& outside,
                           std::map<DefinitionPtr, Signed>& found) {
  const Expr& expr = shown(read);
  const Signed here = inside(expr, outside);
  for (std::size_t i = 0; i < expr->operands.size(); ++i) {
    note_signed_arguments(expr->operands[i], here, found);
    if (expr->op == Op::call && !is_natural(expr->operands[i], here)) {
      found[expr->definition].insert(expr->definition->parameters[i]);
    }
  }
}

}  // namespace

const Expr& shown(const Expr& expr) { return expr->written ? shown(expr->written) : expr; }

bool is_real(const Expr& expr) {
  using enum Op;
  const Node& node = *shown(expr);
  const auto is_among = [&](std::initializer_list<Op> ops) {
    return std::ranges::count(ops, node.op) > 0;
  };
  if (is_among({phi, root, ratio, frac, constant})) return true;
  if (node.op == power && Evaluator({}).value(node.operands[1], {}) < 0) return true;
  return is_among({add, subtract, negate, times, product, power, absolute, minimum, maximum,
                   conditional}) &&
         std::ranges::any_of(node.operands, is_real);
}

bool is_natural(const Expr& term, const Signed& signed_variables) {
  const auto natural = [&](const Expr& operand) { return is_natural(operand, signed_variables); };
  switch (term->op) {
    case Op::variable:
      return !signed_variables.contains(term->name);
    case Op::absolute:
    case Op::modulo:
    case Op::least:
    case Op::mex:
    case Op::recurrent:  // One with a negative term gets no certificate.
      return true;
    case Op::maximum:
      return std::ranges::any_of(term->operands, natural);
    case Op::conditional:
      return natural(term->operands[1]) && natural(term->operands[2]);
    case Op::subtract:
    case Op::negate:
    case Op::constant:
      return false;
    case Op::call:
      return std::ranges::all_of(term->operands, natural) && is_natural(term->definition->body, {});
    default:
      return term->value >= 0 && std::ranges::all_of(term->operands, natural);
  }
}

Signed inside(const Expr& expr, Signed signed_variables) {
  for (const std::string& name : expr->bound) signed_variables.erase(name);
  return signed_variables;
}

std::map<DefinitionPtr, Signed> signed_parameters(const std::vector<Expr>& roots) {
  std::map<DefinitionPtr, Signed> found;
  for (const Expr& root : roots) note_signed_arguments(root, {}, found);
  // Callers first, so that all calls of a definition are seen before its own body.
  std::vector<DefinitionPtr> definitions = definitions_used(roots);
  std::ranges::reverse(definitions);
  for (const DefinitionPtr& definition : definitions) {
    const Signed parameters = found[definition];
    if (definition->body) note_signed_arguments(definition->body, parameters, found);
  }
  return found;
}

}  // namespace wythoff::logic
