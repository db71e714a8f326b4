// Mistakes of logic that programs make, whatever their formula for ⌊nφ⌋.
#pragma once

#include <functional>
#include <vector>

#include "harness/faults/diagnosis.hpp"
#include "tools/judge/answers.hpp"

namespace wythoff::judge {

struct LogicSlip {
  faults::Diagnosis diagnosis;
  // Whether a program with this slip would give the reply.
  std::function<bool(const Question&, const Reply&)> fits;
};

std::vector<LogicSlip> slips_for(Task task);

}  // namespace wythoff::judge
