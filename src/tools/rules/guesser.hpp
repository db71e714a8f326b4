// Solves a game further and further, until an automaton can be guessed for its P-positions.
#pragma once

#include <memory>

#include "tools/logic/limits.hpp"
#include "tools/rules/rule.hpp"
#include "wythoff/automata/guesser.hpp"
#include "wythoff/games/catalog.hpp"

namespace wythoff::rules {

class Guesser {
 public:
  Guesser(const Rule& rule, const logic::Limits& limits, const logic::Numeration& numeration = {});

  // A new guess, from a greater depth than the last, that agrees with the positions found so far.
  // Throws logic::NotSettled when they cannot be found as far as it needs.
  logic::Automaton next();

 private:
  void solve_below(std::uint64_t bound);

  std::size_t heaps_;
  bool is_symmetric_;
  std::unique_ptr<games::Engine> engine_;
  games::Report report_;
  logic::Budget budget_;
  std::vector<std::uint64_t> weights_;
  // Of the heaps in the sample.
  std::size_t digits_ = 0;
  automata::Sample sample_;
};

}  // namespace wythoff::rules
