// The lines that positions on two heaps seem to follow. This only chooses where to look for a
// guess, and words a message, so floating point will do.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>

namespace wythoff::rules {

struct Slopes {
  // As "the slope 2.414 = 1 + sqrt(2), to within 1", or "no slope". The last
  // number is the most by which a smaller heap misses its line.
  std::string text = "no slope";
  // The d of Q(√d), if one is a quadratic irrational. Otherwise 0.
  long field = 0;
};

// Of the larger heap against the smaller, from all the positions with heaps below `bound`.
Slopes slopes_of(std::span<const std::array<std::uint64_t, 2>> positions, std::uint64_t bound);

}  // namespace wythoff::rules
