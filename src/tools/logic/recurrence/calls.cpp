#include "tools/logic/recurrence/calls.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "tools/logic/least.hpp"

namespace wythoff::logic {
namespace {

Expr replaced_calls(const Expr& expr, const Functions& functions,
                    std::map<DefinitionPtr, DefinitionPtr>& copies) {
  if (!uses_recurrence(expr)) return expr;
  Node node = *expr;
  for (Expr& operand : node.operands) operand = replaced_calls(operand, functions, copies);
  if (node.op == Op::recurrent) {
    node.op = Op::call;
    node.definition = functions.at(node.name);
  } else if (node.definition && node.definition->body && uses_recurrence(node.definition->body)) {
    if (!copies.contains(node.definition)) {
      Definition copy = *node.definition;
      copy.body = replaced_calls(copy.body, functions, copies);
      copies[node.definition] = std::make_shared<const Definition>(std::move(copy));
    }
    node.definition = copies[node.definition];
  }
  return node.op == Op::mex ? as_least(make(std::move(node))) : make(std::move(node));
}

}  // namespace

std::vector<std::string> recurrences_in(const Expr& expr) {
  std::vector<std::string> names;
  find_node(expr, [&](const Node& node) {
    if (node.op == Op::recurrent && std::ranges::count(names, node.name) == 0) {
      names.push_back(node.name);
    }
    return false;
  });
  return names;
}

std::vector<Recurrence> needed_for(std::vector<std::string> named,
                                   const std::vector<Recurrence>& all) {
  for (std::size_t i = 0; i < named.size(); ++i) {
    const Recurrence& next = *std::ranges::find(all, named[i], &Recurrence::name);
    for (const std::string& name : recurrences_in(next.body)) {
      if (std::ranges::count(named, name) == 0) named.push_back(name);
    }
  }
  std::vector<Recurrence> needed = all;
  std::erase_if(needed,
                [&](const Recurrence& one) { return std::ranges::count(named, one.name) == 0; });
  return needed;
}

Expr equation_of(const Recurrence& recurrence) {
  const Expr use = make(
      {.op = Op::recurrent, .operands = {variable(recurrence.parameter)}, .name = recurrence.name});
  return make(Op::equal, {use, recurrence.body});
}

Expr with_functions(const Expr& expr, const Functions& functions) {
  std::map<DefinitionPtr, DefinitionPtr> copies;
  return replaced_calls(expr, functions, copies);
}

}  // namespace wythoff::logic
