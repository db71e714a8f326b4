// From the user's formula to the planner's.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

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

// Tables are built once, on variables of their own, and then looked up at any arguments.

// That the table holds of these terms, or if not `positive` that it does not. It holds of no
// negative one.
Plan look_up(Table& table, const std::vector<Sum>& arguments, bool positive, Plans& plans);

// The table for arguments of which some are negative. It reads −1 − t in place of each such t.
using TableBySigns = std::function<Table&(const std::vector<bool>& is_negative)>;

// The same for a relation between integers. The `facts` are sums that are at least 0 wherever the
// result matters, and they spare the tables for signs that cannot occur.
Plan look_up_signed(const TableBySigns& table, const std::vector<Sum>& arguments, bool positive,
                    const std::vector<Sum>& facts, Plans& plans);

// The same relation, but with only the least value on one track, or 0 where it has none.
Table& least_in(Table& table, std::size_t tracks, std::size_t track, Plans& plans);

}  // namespace wythoff::logic
