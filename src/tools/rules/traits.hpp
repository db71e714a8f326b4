// What is true of a rule at every position. The amounts show most of it, and the rest is decided.
#pragma once

#include <optional>
#include <vector>

#include "tools/logic/limits.hpp"
#include "tools/rules/rule.hpp"

namespace wythoff::rules {

// For a question that only chooses a method. It counts states, so the choice is the same on every
// machine.
inline const logic::Limits side_question{.states = 100'000};

// Whether the move lowers the total. False if that is not settled. If it does not, this throws
// text::InputError with the smallest example.
bool is_known_to_end(const Rule& rule, const Take& take);

// Whether it multiplies or divides variables. Where it takes nothing, as k * b does at b = 0, it is
// then no move. On any other line that is held to be a slip, and refused.
bool may_take_nothing(const Rule& rule, const Take& take);

[[noreturn]] void refuse_rise(const Rule& rule, const Take& take, const Numbers& from,
                              const Numbers& to);

// Throws logic::NotSettled, with the line and the cause, if the rule is beyond the prover.
void require_provable(const Rule& rule, const logic::Limits& limits);

// Whether it has an automaton that reads Zeckendorf digits.
bool is_golden(const Expr& expr);

// Whether a move may add to a heap. True if that is not settled.
bool may_grow(const Rule& rule);

// Whether the order of the heaps makes no difference. False if that is not settled.
bool is_symmetric(const Rule& rule);

// The values of `names`, then of `others`, at which `formula` holds: those with the least total of
// `names`, and of them the first.
std::optional<Numbers> smallest(const Expr& formula, const Names& names, const Names& others,
                                const logic::Limits& limits);

// The least number that none of `names` exceeds where `formula` holds. Empty if there is none.
std::optional<Integer> bound_on(const Expr& formula, const Names& names);

// Whether the move's amounts or its guard depend on the position.
bool mentions_heaps(const Rule& rule, const Take& take);

// The amounts of a move that does not mention the heaps. Empty if there are infinitely many, or
// more than `most`, or if they cannot be listed. One past 2^61 is cut short.
std::optional<std::vector<Numbers>> finite_amounts(const Take& take, std::size_t most);

}  // namespace wythoff::rules
