// What `least` promises, and mex as a case of it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tools/logic/limits.hpp"
#include "tools/logic/syntax.hpp"

namespace wythoff::logic {

// Refuses, with the values, a `least` that has no witness somewhere. The free variables range from
// 0, and a part that its guards keep from being evaluated does not count. If the answer depends on
// a recurrence or a product, this passes, and the evaluator refuses the gap when it meets it.
void require_witnesses(const Expr& expr, std::string_view source, const Limits& limits);

// Says that `least`, or the call of a definition that has one, has no value at this point.
std::string no_witness(const Node& least, const std::vector<std::string>& names,
                       const std::vector<Integer>& values);

// least m: forall k: k < limit implies m differs from each listed term.
Expr as_least(const Expr& mex);

}  // namespace wythoff::logic
