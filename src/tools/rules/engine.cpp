#include "tools/rules/engine.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <chrono>
#include <limits>
#include <optional>
#include <stdexcept>
#include <utility>

#include "tools/logic/evaluator.hpp"
#include "tools/rules/lines.hpp"
#include "tools/rules/meaning.hpp"
#include "tools/rules/options.hpp"
#include "tools/rules/proof.hpp"
#include "tools/rules/traits.hpp"
#include "tools/text/format.hpp"
#include "wythoff/automata/listing.hpp"
#include "wythoff/convert.hpp"
#include "wythoff/games/internal/heap_search.hpp"

namespace wythoff::rules {
namespace {

using Order = games::Shape::Order;

constexpr std::chrono::seconds time_to_decide{30};
constexpr unsigned max_listed_rows = 1'000'000'000;

void list_accepted(const logic::Automaton& automaton, std::uint64_t max, Order order,
                   const games::HeapGame::Row& listener) {
  const unsigned given = automaton.tracks - 1;
  Integer rows;
  mpz_ui_pow_ui(rows.get_mpz_t(), max, std::max(given, 1U));
  if (rows > max_listed_rows) {
    throw games::LimitError(fmt::format("the list is past its limit of {} rows", max_listed_rows));
  }
  automata::Completions completions(automaton, given);
  std::vector<std::uint64_t> heaps(automaton.tracks);
  const std::span row(heaps.data(), given);
  do {
    completions.for_each_last(row, max, [&](std::uint64_t last) {
      heaps.back() = last;
      if (order == Order::any || std::is_sorted(heaps.begin(), heaps.end())) listener(heaps);
    });
  } while (games::advance_heaps(row, max, order));
}

std::optional<Proof> proof_if_true(const Rule& rule, const games::Report& warn) {
  std::string cause;
  try {
    Proof proof = prove(rule, {.time = time_to_decide});
    if (!proof.refutation) return proof;
    cause = fmt::format("false at ({})", fmt::join(proof.refutation->position, ", "));
  } catch (const logic::NotSettled& error) {
    cause = error.what();
  }
  if (warn) warn(fmt::format("the claim of {} is not used, for it is {}", rule.source, cause));
  return std::nullopt;
}

games::Shape shape_of(const Rule& rule) {
  return {.heaps = rule.heaps.size(),
          .grows = may_grow(rule),
          .state = rule.pass ? "passed" : "",
          .order = rules::is_symmetric(rule) ? Order::ascending : Order::any};
}

class RuleGame final : public games::HeapGame {
 public:
  RuleGame(const Rule& rule, games::Report warn)
      : HeapGame(shape_of(rule)), rule_(rule), warn_(std::move(warn)), evaluator_(rule.heaps) {
    std::optional<games::LineRule> sieved = as_lines(rule);
    options_ = options_of(rule, sieved ? sieved->edges : nullptr);
    // Moves that fill a cone leave the solver a short reach, all of which is worth its measures.
    const int searched_total = sieved && sieved->edges ? std::numeric_limits<int>::max() : 0;
    if (sieved) use_sieve(std::move(*sieved), searched_total);
  }

  games::Convention convention() const override { return rule_.convention; }
  int last_state(int /*largest*/) const override { return 1; }

  void moves(const games::Heaps& from, std::vector<games::Heaps>& to) const override {
    const std::size_t first = to.size();
    options_(from, to);
    if (rule_.pass) add_pass(from, first, to);
  }

  // The greatest bound, up to the usual one, at which a search is quick.
  std::uint64_t default_max() const override {
    constexpr std::uint64_t quick_work = 20'000'000;
    std::uint64_t max = HeapGame::default_max();
    for (; max > 1; max -= std::max<std::uint64_t>(max / 50 * 10, 1)) {
      const auto space = space_around(Numbers(shape().heaps, to_integer(max)));
      if (space && space->work() <= quick_work) break;
    }
    return max;
  }

  games::Standing standing() const override {
    if (!rule_.claim) return games::Standing::absent;
    return proof_ ? games::Standing::decided : games::Standing::unclaimed;
  }

  bool is_p(const Numbers& position) const override {
    const Numbers heaps = heaps_of(position);
    if (!rule_.pass || position.back() == 0) return evaluator_.holds(rule_.claim, heaps);
    const Expr& after = proof_ ? proof_->rule.claim_passed : rule_.claim_passed;
    return after ? evaluator_.holds(after, heaps) : search_around(heaps, false, {}).is_p(position);
  }

  void offer_moves(const Numbers& from, games::Candidates& candidates) const override {
    const Expr lost = accepted_by(proof_->automaton, rule_.heaps);
    for (Numbers option : options_within(rule_, lost, heaps_of(from), candidates.most() + 1, {})) {
      if (rule_.pass) option.emplace_back(0);
      candidates.offer(std::move(option));
    }
    if (!rule_.pass || !evaluator_.holds(can_move_, heaps_of(from))) return;
    Numbers passed = from;
    passed.back() = 1;
    candidates.offer(std::move(passed));
  }

  games::Answer solve(const Numbers& heaps, const games::Request& request) const override {
    if (heaps.size() == shape().heaps) decide_if_needed(heaps, request.method);
    try {
      return HeapGame::solve(heaps, request);
    } catch (const games::LimitError& error) {
      if (rule_.claim || logic::first_nonlinear(can_move_)) throw;
      throw games::LimitError(fmt::format(
          "{}; `game prove` may find the P-positions, and as a claim they answer at any size",
          error.what()));
    }
  }

  void list(std::uint64_t max, const Row& row) const override {
    list_accepted(proof_->automaton, max, shape().order, row);
  }

  // A sieve of rays is so quick that no claim need be decided first.
  void positions(std::uint64_t max, const games::Request& request,
                 const Listener& listener) const override {
    games::Request chosen = request;
    if (has_sieve() && !lines()->edges && request.method == games::Method::automatic) {
      chosen.method = games::Method::search;
    }
    decide_if_needed(Numbers(shape().heaps, to_integer(max)), chosen.method);
    HeapGame::positions(max, chosen, listener);
  }

  // A conjecture is not used for answers, but it is what its author states.
  games::Verdict verify(std::uint64_t max, std::string_view name,
                        const games::Report& report) const override {
    if (!rule_.claim && name == games::stated_claim) {
      throw std::invalid_argument("the rule has no claim to verify; add a line \"claim: FORMULA\"");
    }
    if (rule_.pass) search_around(Numbers(shape().heaps, to_integer(max)), false, {});
    games::Verdict verdict = HeapGame::verify(max, name, report);
    verdict.is_stated = true;
    return verdict;
  }

 private:
  void decide_if_needed(const Numbers& largest, games::Method method) const {
    if (has_tried_claim_ || !rule_.claim || method == games::Method::search) return;
    if (method == games::Method::automatic && is_cheap(space_around(largest).get())) return;
    has_tried_claim_ = true;
    proof_ = proof_if_true(rule_, warn_);
  }

  Numbers heaps_of(Numbers position) const {
    position.resize(shape().heaps);
    return position;
  }

  Rule rule_;
  Expr can_move_ = can_move(rule_);
  games::Report warn_;
  Options options_;
  mutable logic::Evaluator evaluator_;
  mutable bool has_tried_claim_ = false;
  mutable std::optional<Proof> proof_;
};

}  // namespace

std::unique_ptr<games::HeapGame> engine_for(const Rule& rule, const games::Report& warn) {
  return std::make_unique<RuleGame>(rule, warn);
}

}  // namespace wythoff::rules
