// What a term is, by its form alone, where Coq must be told. Coq's `lower` is ⌊tφ⌋ only from 0 up,
// so a term that may be negative needs `signed_lower`.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "tools/logic/syntax.hpp"

namespace wythoff::logic {

// What the user wrote, which is what a certificate shows.
const Expr& shown(const Expr& expr);

// Whether it is written with real numbers, outside any floor.
bool is_real(const Expr& expr);

// The variables in scope that may be negative. Only a definition's parameters can be.
using Signed = std::set<std::string>;

bool is_natural(const Expr& term, const Signed& signed_variables);

// What is left under the binder of `expr`, if it has one.
Signed inside(const Expr& expr, Signed signed_variables);

// For each definition that `roots` use, the parameters that some call may make negative.
std::map<DefinitionPtr, Signed> signed_parameters(const std::vector<Expr>& roots);

}  // namespace wythoff::logic
