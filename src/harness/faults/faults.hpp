// The wrong formulas for ⌊nφ⌋ that people publish. They live here and nowhere else.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "wythoff/core/integer.hpp"

namespace wythoff::faults {

using Formula = std::function<Integer(const Integer&)>;

struct Fault {
  std::string name;
  // A noun phrase, as in "agrees with double-precision φ".
  std::string description;
  // The least n at which `lower` is not ⌊nφ⌋, or 0 if that is not known.
  Integer first_wrong;
  // From first_wrong on, a real program's value is up to its compiler; `lower` gives one of them.
  bool overflows;
  // Defined for every n ≥ 0, and the same on every machine: rounding and overflow are emulated in
  // integers. A floating-point type keeps its precision but has no largest exponent.
  Formula lower;
};

// The commonest, in order of first_wrong. The properties and the lesson show these.
const std::vector<Fault>& known_faults();

// Square roots in floating point, and words that wrap.
const std::vector<Fault>& rarer_faults();

// ⌊n · slope⌋, exactly or in double precision. The slope is from 1 to 2.
Formula times(const mpq_class& slope);
Formula times_in_double(const mpq_class& slope);

}  // namespace wythoff::faults
