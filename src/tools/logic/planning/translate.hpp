// From the user's formula to the planner's.
#pragma once

#include <map>
#include <string>

#include "tools/logic/planning/plan.hpp"
#include "tools/logic/syntax.hpp"

namespace wythoff::logic {

using Bindings = std::map<std::string, Sum>;

// What becomes of a definition with a quantifier. Written out, it may simplify, but each use pays
// for its own quantifier, with every variable of the arguments on a track. As a table it is built
// once, but for all arguments. Either can be far the quicker.
enum class Definitions { written_out, as_tables };

// Whether the two may differ.
bool has_definition_to_table(const Expr& formula);

// The plan for `formula`, or if not `positive` for its negation. `bindings` cover what is free.
Plan translate(const Expr& formula, bool positive, const Bindings& bindings,
               Definitions definitions, Plans& plans);

}  // namespace wythoff::logic
