// One answer of a program, or one term of a table, as evidence of the formula behind it.
#pragma once

#include <functional>
#include <vector>

#include "harness/faults/faults.hpp"

namespace wythoff::faults {

// That ⌊nφ⌋ is `value`.
struct Belief {
  Integer n;
  Integer value;
};

struct Clue {
  bool right;
  // What it takes ⌊nφ⌋ to be. Many answers, such as "won", say nothing of that.
  std::vector<Belief> beliefs;
  // At one of these n it must have ⌊nφ⌋ wrong, without saying how.
  std::vector<Integer> doubted;
  // Whether a program with this fault would give it.
  std::function<bool(const Fault&)> fits;
};

// |Q| at the integer nearest to nφ. The smaller it is, the sooner an approximation fails at n.
Integer hardness(const Integer& n);

}  // namespace wythoff::faults
