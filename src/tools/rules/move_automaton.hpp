// One kind of move as an automaton, which lists its options at any size and for any guard.
#pragma once

#include <cstddef>
#include <vector>

#include "tools/logic/limits.hpp"
#include "tools/rules/rule.hpp"
#include "wythoff/automata/listing.hpp"

namespace wythoff::rules {

class MoveAutomaton {
 public:
  // Of the moves that lead to a position where `wanted` holds.
  MoveAutomaton(const Rule& rule, const Take& take, const Expr& wanted,
                const logic::Limits& limits);

  // At most `most` of them.
  std::vector<Numbers> options(const Numbers& from, std::size_t most);

 private:
  // The heaps that the move may change. Each has a second track, for its size afterwards.
  std::vector<std::size_t> changed_;
  automata::Completions completions_;
};

}  // namespace wythoff::rules
