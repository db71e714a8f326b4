// An explanation in words. Long numbers are shortened.
#pragma once

#include <string>

#include "tools/teach/explanation.hpp"

namespace wythoff::teach {

std::string show(const Integer& number);
std::string show(const Position& position);

// As "2 from both piles", for a legal move.
std::string amount_taken(const Position& from, const Position& to);

// The verdict, then the steps that it rests on, in order.
std::string narrate(const Explanation& known);

}  // namespace wythoff::teach
