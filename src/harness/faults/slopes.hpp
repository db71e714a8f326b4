// The constants that a program may have in place of φ. A claim that ⌊nφ⌋ is v puts its constant
// between v/n and (v + 1)/n, and the simplest numbers that all claims leave are the candidates.
#pragma once

#include <vector>

#include "harness/faults/clue.hpp"

namespace wythoff::faults {

struct Slope {
  Fault fault;
  // The digits that it takes to write; 0 for φ's own decimals, which are the likeliest.
  std::size_t cost;
};

// The simplest first.
std::vector<Slope> candidate_slopes(const std::vector<Clue>& clues);

}  // namespace wythoff::faults
