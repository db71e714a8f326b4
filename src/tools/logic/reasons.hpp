// Why a statement fails at its counterexample.
#pragma once

#include <vector>

#include "tools/logic/decide.hpp"
#include "tools/logic/evaluator.hpp"

namespace wythoff::logic {

// A part of the statement with no connective at its top.
struct Reason {
  Expr formula;
  bool holds;
  // The values of the two sides, if it is a comparison.
  std::vector<Integer> sides = {};
};

// The parts that make the body false, but for premises. None if a quantified part is too costly.
std::vector<Reason> reasons_for(const Universal& statement, const std::vector<Integer>& point,
                                const RecurrentValues& recurrent = {});

}  // namespace wythoff::logic
