#include "tools/rules/guesser.hpp"

#include <algorithm>

#include "tools/rules/engine.hpp"
#include "tools/rules/traits.hpp"
#include "tools/text/format.hpp"

namespace wythoff::rules {
namespace {

// 128 MB of them.
constexpr std::size_t max_table_positions = 1 << 24;
constexpr std::uint64_t max_table_heap = 1 << 24;

Rule without_claims(Rule rule) {
  rule.claim = rule.claim_passed = nullptr;
  return rule;
}

}  // namespace

Guesser::Guesser(const Rule& rule, const logic::Limits& limits, const logic::Numeration& numeration)
    : heaps_(rule.heaps.size()),
      is_symmetric_(is_symmetric(rule)),
      engine_(engine_for(without_claims(rule))),
      report_(limits.progress),
      budget_(limits),
      weights_(numeration.weights()),
      sample_(numeration, std::vector<std::uint64_t>(heaps_)) {}

logic::Automaton Guesser::next() {
  while (true) {
    if (std::optional<logic::Automaton> guess = sample_.guess(budget_)) return std::move(*guess);
    try {
      solve_below(weights_[++digits_]);
    } catch (const games::LimitError& error) {
      throw logic::NotSettled(
          fmt::format("no automaton was found from the P-positions with heaps up to {}, and {}",
                      weights_[digits_ - 1] - 1, error.what()));
    }
  }
}

void Guesser::solve_below(std::uint64_t bound) {
  const std::uint64_t limit = std::min(max_table_heap, automata::Sample::largest_bound(heaps_));
  if (bound > limit) {
    throw games::LimitError(fmt::format("a table is limited to heaps below {}", limit));
  }
  sample_.restart(std::vector(heaps_, bound));
  std::vector<std::uint64_t> order;
  const auto add = [&](std::span<const std::uint64_t> position, games::Basis /*basis*/) {
    order.assign(position.begin(), position.end());
    do {
      if (sample_.size() == max_table_positions) {
        throw games::LimitError(
            fmt::format("a table is limited to {} positions", max_table_positions));
      }
      sample_.add(order);
    } while (is_symmetric_ && std::next_permutation(order.begin(), order.end()));
  };
  engine_->positions(bound - 1, {.method = games::Method::search, .report = report_}, add);
}

}  // namespace wythoff::rules
