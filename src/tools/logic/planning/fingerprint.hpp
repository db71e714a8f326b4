#pragma once

#include <string>
#include <vector>

#include "tools/logic/planning/plan.hpp"

namespace wythoff::logic {

// Plans with equal text differ only in their variables, which correspond by their place in `order`.
struct Fingerprint {
  std::string text;
  std::vector<Symbol> order;
};

// The order starts with `first`.
Fingerprint fingerprint(const Plan& plan, const Symbols& symbols,
                        const std::vector<Symbol>& first = {});

}  // namespace wythoff::logic
