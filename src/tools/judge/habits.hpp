// Why a program that may well be right gave no usable answer, and which option or mend would help.
// The program is run again to test each suspicion, and one that is not borne out is not voiced.
#pragma once

#include <span>

#include "tools/judge/judge.hpp"

namespace wythoff::judge {

// May give `failure` a hint or a diagnosis. `run` is the one that showed it.
void look_for_habit(Failure& failure, const process::Run& run, const Dialect& dialect,
                    const JudgeOptions& options, std::span<const Question> questions);

}  // namespace wythoff::judge
