// The linear parts of a move, in machine integers, which are what make a search of it fast.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "tools/rules/rule.hpp"

namespace wythoff::rules {

// A sum of the heaps and a move's variables, in that order, each times a coefficient.
struct Linear {
  std::vector<std::int64_t> coefficients;
  std::int64_t constant = 0;

  [[nodiscard]] std::int64_t at(std::span<const std::int64_t> values) const;
  [[nodiscard]] Linear plus(const Linear& other, std::int64_t factor = 1) const;

  bool operator==(const Linear&) const = default;
};

struct LinearTake {
  std::vector<Linear> amounts;
  // The guard is that each of these is at least 0, and with `rest` something more.
  std::vector<Linear> bounds = {};
  bool rest = false;

  [[nodiscard]] Linear total() const;
};

// Empty if an amount is not linear, or has a number so large that sums might overflow.
std::optional<LinearTake> as_linear(const Rule& rule, const Take& take);

}  // namespace wythoff::rules
