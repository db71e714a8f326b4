// Relations that are built once, on variables of their own, and then looked up at any arguments.
#pragma once

#include <functional>
#include <vector>

#include "tools/logic/planning/plan.hpp"

namespace wythoff::logic {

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
