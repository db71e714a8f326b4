// The proof of spec/README.md, run on one position. This is the data; narration.hpp has the words.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "wythoff/core/api.hpp"

namespace wythoff::teach {

// The cases of step 7.
enum class Case { both_piles, lower, upper };

std::string_view name_of(Case kind);

// Q(m, n) = m² − mn − n², which is at most 0 exactly when m ≤ nφ (step 1).
Integer golden_form(const Integer& m, const Integer& n);

struct Pair {
  Integer n;
  Integer lower;
  Integer upper;
};

Pair pair_at(const Integer& n);

// The move that step 7 builds, and the pair on which it lands.
struct Win {
  Case kind;
  Pair pair;
  Position to;
};

struct Explanation {
  Position position;
  Integer smaller;
  Integer larger;
  // The pair whose piles differ as the position's do.
  Pair pair;
  // None at a P-position.
  std::optional<Win> win;
};

Explanation explain(const Position& position);

// One line, with every number in full.
std::string to_json(const Explanation& explanation);

// A Coq file which proves, from the rules alone, that the position is lost or that it is won.
std::string to_certificate(const Explanation& explanation);

}  // namespace wythoff::teach
