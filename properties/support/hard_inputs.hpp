// How far the questions may go, and the inputs that are tried whatever the seed and the effort.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>
#include <vector>

#include "implementation.hpp"

namespace wythoff::properties::edges {

inline Integer power_of_two(unsigned exponent) { return Integer(1) << exponent; }

// The largest pile, and the last indices whose smaller and larger piles are within it (step 4).
inline Integer last_pile(const Implementation& game) { return power_of_two(game.bits) - 1; }
inline Integer last_lower(const Implementation& game) {
  return wythoff::lower(power_of_two(game.bits)) - power_of_two(game.bits);
}
inline Integer last_upper(const Implementation& game) { return last_pile(game) - last_lower(game); }

// The bits of the machine's integers, and of its floating-point fractions.
inline constexpr std::array<unsigned, 10> widths{15, 16, 24, 31, 32, 53, 63, 64, 127, 128};

// In order, up to `most`: the first and last few; both sides of where n, n² or 5n² outgrows a
// machine type; and the Fibonacci and Lucas numbers, where nφ is nearest to an integer. Those are
// left out between 2^dense_bits and the last few, since a slope that errs at one errs at the last.
inline std::vector<Integer> hard_numbers(const Integer& most, unsigned dense_bits) {
  const Integer partner = wythoff::lower(most) - most;  // Its larger pile is about `most`.
  std::vector<Integer> found{most - 2, most - 1, most, partner - 1, partner, partner + 1};
  for (unsigned n = 0; n <= 12; ++n) found.emplace_back(n);
  for (const unsigned width : widths) {
    const Integer limit = power_of_two(width);
    for (const Integer& edge : {limit, Integer(sqrt(limit)), Integer(sqrt(limit / 5))}) {
      found.insert(found.end(), {edge - 1, edge, edge + 1});
    }
  }
  const Integer dense = power_of_two(dense_bits);
  const Integer last_few = most / 16;
  for (Integer x = 1, y = 2; x <= most; x += y, std::swap(x, y)) {
    if (x < dense || x > last_few) found.insert(found.end(), {x - 1, x, 2 * y - x});
  }
  std::erase_if(found, [&](const Integer& n) { return n < 0 || n > most; });
  std::sort(found.begin(), found.end());
  found.erase(std::unique(found.begin(), found.end()), found.end());
  return found;
}

// While one of these lives, the generators give hard inputs in place of random ones. The first
// generator to ask lists them, since it alone knows how far they may go.
class HardRound {
 public:
  HardRound() { current = this; }
  HardRound(const HardRound&) = delete;
  HardRound& operator=(const HardRound&) = delete;
  ~HardRound() { current = nullptr; }

  static inline thread_local HardRound* current = nullptr;

  // Each number serves `shapes` inputs in a row.
  Integer number(const Integer& most, unsigned dense_bits, std::size_t shapes = 1) {
    if (numbers_.empty()) {
      numbers_ = edges::hard_numbers(most, dense_bits);
      shapes_ = shapes;
    }
    return std::min(most, numbers_.at(index_ / shapes_));
  }

  [[nodiscard]] std::size_t shape() const { return index_ % shapes_; }
  [[nodiscard]] std::size_t size() const { return numbers_.size() * shapes_; }

  // False after the last input.
  bool advance() { return ++index_ < size(); }

 private:
  std::vector<Integer> numbers_;
  std::size_t shapes_ = 1;
  std::size_t index_ = 0;
};

}  // namespace wythoff::properties::edges
