// Guesses a formula with one floor from the terms of a sequence.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>

#include "wythoff/core/integer.hpp"

namespace wythoff::sequences {

// Fewer fit too much.
inline constexpr std::size_t fewest_terms_to_guess = 8;

// The simplest p·⌊nα + β⌋ + q·n + r that gives every term, where terms[0] is at n = first. α and β
// are rational, or in one field that `prove` takes. The first half of the terms chooses a few
// candidates, and the rest only tests them. The text is a term in n, in the language of `prove`.
std::optional<std::string> closed_form(std::span<const Integer> terms, const Integer& first);

// As "n", "n + 1" or "n - 1".
std::string n_plus(const Integer& shift);

}  // namespace wythoff::sequences
