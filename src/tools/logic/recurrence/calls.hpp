// Where a term or formula calls on recurrences.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "tools/logic/syntax.hpp"

namespace wythoff::logic {

// Their names, in it and in the definitions that it uses, but not in other recurrences.
std::vector<std::string> recurrences_in(const Expr& expr);

// Those of `all` that are `named`, and those that they call on in turn, in the order of `all`.
std::vector<Recurrence> needed_for(std::vector<std::string> named,
                                   const std::vector<Recurrence>& all);

// NAME(parameter) = body.
Expr equation_of(const Recurrence& recurrence);

using Functions = std::map<std::string, DefinitionPtr>;

// `expr` with a definition in place of each recurrence.
Expr with_functions(const Expr& expr, const Functions& functions);

}  // namespace wythoff::logic
