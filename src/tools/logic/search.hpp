// A quick look for a counterexample, by evaluation. A large coefficient costs an automaton its
// square, and costs this nothing.
#pragma once

#include <optional>

#include "tools/logic/decide.hpp"

namespace wythoff::logic {

// Tries small values, and those at which nε is nearest to a whole number. The body has no
// quantifier. Finding nothing says nothing.
std::optional<Verdict> search_for_counterexample(const Universal& statement);

// The least counterexample if counting up soon reaches one, and otherwise the one already found.
Verdict with_least_by_search(const Universal& statement, const Verdict& found);

}  // namespace wythoff::logic
