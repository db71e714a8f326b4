// A rule as the line sieve takes it.
#pragma once

#include <optional>

#include "tools/rules/rule.hpp"
#include "wythoff/games/internal/line_sieve.hpp"

namespace wythoff::rules {

// Empty unless there are one or two heaps, no sink, and the moves add to no heap and do not depend
// on the position. If they are not all rays and jumps, they must have an automaton.
std::optional<games::LineRule> as_lines(const Rule& rule);

}  // namespace wythoff::rules
