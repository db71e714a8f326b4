// Names the cause of a program's wrong answers, or of a table's wrong terms, and never guesses.
//
// A cause must explain the first wrong clue and all before it. Of those that do, the one that goes
// on explaining for longest is named, so a second fault further on does not hide it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/faults/clue.hpp"

namespace wythoff::faults {

struct Diagnosis {
  std::string fault;  // A fixed name, for scripts.
  std::string text;
};

// A cause that is no formula for ⌊nφ⌋. It is asked about a clue by that clue's place.
struct Slip {
  Diagnosis diagnosis;
  std::function<bool(std::size_t)> fits;
};

// The clues are in order of size.
std::optional<Diagnosis> diagnose(const std::vector<Clue>& clues, const std::vector<Slip>& slips);

// Whether `actual` is what a word of this many bits makes of a number too large for it: wrapped,
// with or without a sign, or stuck at one end.
bool is_overflow(const Integer& expected, const Integer& actual, unsigned bits);

// That of a result which overflows so.
Diagnosis overflow_diagnosis(unsigned bits);

}  // namespace wythoff::faults
