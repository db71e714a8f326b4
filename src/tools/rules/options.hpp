// The options of a small position, for the solver and the verifier.
#pragma once

#include <functional>
#include <vector>

#include "tools/rules/rule.hpp"
#include "wythoff/games/engines/heap_game.hpp"
#include "wythoff/games/internal/line_sieve.hpp"

namespace wythoff::rules {

using Options = std::function<void(const games::Heaps& from, std::vector<games::Heaps>& to)>;

// The function appends each option once, the pass apart. It throws games::LimitError once it has
// worked too long, and text::InputError at a move that is faulty or that it cannot list in full.
// `edges` are those of the rule as a LineRule, if it has them. They save evaluating any guard.
Options options_of(const Rule& rule, const games::CellSet& edges);

}  // namespace wythoff::rules
