// Test vectors: cases with their answers, one JSON object a line. docs/tools/checking.md has the
// format.
#pragma once

#include "tools/judge/cases.hpp"
#include "tools/text/output.hpp"

namespace wythoff::cli {

void print_vector(const judge::Case& hard, text::Output& output);

}  // namespace wythoff::cli
