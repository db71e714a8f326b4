#include "tools/rules/engine.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <chrono>
#include <limits>
#include <optional>
#include <stdexcept>
#include <utility>

#include "tools/logic/decide.hpp"
#include "tools/logic/evaluator.hpp"
#include "tools/rules/linear.hpp"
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
// Of one line of the file. Each costs the sieve a step at every cell that it tries.
constexpr std::size_t max_jumps = 10'000;

std::optional<games::Cell> as_cell(Numbers amounts) {
  amounts.resize(2);
  if (!amounts[0].fits_uint_p() || !amounts[1].fits_uint_p()) return std::nullopt;
  return games::Cell{amounts[0].get_ui(), amounts[1].get_ui()};
}

// A move in one variable, whose guard at most raises the variable's least value.
std::optional<games::Ray> as_ray(const Rule& rule, const Take& take) {
  const std::optional<LinearTake> linear = as_linear(rule, take);
  if (!linear || linear->rest || take.variables.size() != 1) return std::nullopt;
  std::int64_t least = 1;
  for (const Linear& bound : linear->bounds) {
    const std::int64_t factor = bound.coefficients.back();
    if (factor < 0 || (factor == 0 && bound.constant < 0)) return std::nullopt;
    if (factor > 0) least = std::max(least, (factor - 1 - bound.constant) / factor);
  }
  Numbers first;
  Numbers step;
  for (const Linear& amount : linear->amounts) {
    first.push_back(to_integer(amount.constant + least * amount.coefficients.back()));
    step.push_back(to_integer(amount.coefficients.back()));
  }
  const std::optional<games::Cell> first_cell = as_cell(first);
  const std::optional<games::Cell> step_cell = as_cell(step);
  if (!first_cell || !step_cell) return std::nullopt;
  return games::Ray{*first_cell, *step_cell};
}

bool add_rays(const Rule& rule, const Take& take, std::vector<games::Ray>& rays) {
  if (const std::optional<games::Ray> ray = as_ray(rule, take)) {
    rays.push_back(*ray);
    return true;
  }
  const std::optional<std::vector<Numbers>> jumps = finite_amounts(take, max_jumps);
  if (!jumps) return false;
  for (const Numbers& amounts : *jumps) {
    const std::optional<games::Cell> jump = as_cell(amounts);
    if (!jump) return false;
    rays.push_back({*jump});
  }
  return true;
}

// From an automaton, since trying every cell of a row would make the sieve quadratic.
games::CellSet cells_where(const Expr& formula) {
  const auto rows = std::make_shared<automata::Completions>(
      logic::compile(formula, {"a", "b"}, side_question), 1);
  return [rows](std::uint64_t a, std::uint64_t max_b) {
    games::Columns columns;
    rows->for_each_last({&a, 1}, max_b, [&](std::uint64_t b) { columns.push_back(b); });
    return columns;
  };
}

// Some move takes a from the first heap and b from the second, which no move mentions.
Expr is_taken(const Rule& rule) {
  std::vector<Expr> kinds;
  for (const Take& take : rule.takes) {
    const Expr second = take.amounts.size() == 2 ? take.amounts[1] : logic::number(0);
    // With one heap, b may name a variable of the move, so the amounts go by other names.
    kinds.push_back(logic::exists(
        take.variables, all_of({is_chosen(take), equal(logic::variable("'a"), take.amounts[0]),
                                equal(logic::variable("'b"), second)})));
  }
  return substituted(any_of(std::move(kinds)), {"'a", "'b"}, variables_of({"a", "b"}));
}

games::CellSet edges_of(const Expr& taken) {
  const Names amounts{"a", "b"};
  const Expr here = accepted_by(logic::compile(taken, amounts, side_question), amounts);
  const Expr one_less = logic::make(logic::Op::subtract, {logic::variable("b"), logic::number(1)});
  const Expr before = substituted(here, amounts, {logic::variable("a"), one_less});
  return cells_where(negation(logic::make(logic::Op::equivalence, {here, before})));
}

// The rule as the sieve takes it. Empty unless there are one or two heaps, no sink, and the moves
// add to no heap and do not depend on the position. If they are not all rays and jumps, they must
// have an automaton.
std::optional<games::LineRule> as_lines(const Rule& rule) {
  const auto is_fixed = [&](const Take& take) {
    return take.is_ending && !mentions_heaps(rule, take);
  };
  if (rule.heaps.size() > 2 || rule.sink || !is_golden(is_in_play(rule)) ||
      !std::all_of(rule.takes.begin(), rule.takes.end(), is_fixed)) {
    return std::nullopt;
  }
  games::LineRule lines{.rays = {}, .convention = rule.convention, .has_pass = rule.pass};
  const auto has_rays = [&](const Take& take) { return add_rays(rule, take, lines.rays); };
  try {
    if (rule.terminal) lines.terminal = cells_where(rule.terminal);
    if (std::all_of(rule.takes.begin(), rule.takes.end(), has_rays) && games::can_sieve(lines)) {
      return lines;
    }
    const Expr taken = is_taken(rule);
    if (!is_golden(taken) || may_grow(rule)) return std::nullopt;
    lines.rays.clear();
    lines.edges = edges_of(taken);
  } catch (const logic::NotSettled&) {
    return std::nullopt;
  }
  return lines;
}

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
      throw std::invalid_argument("the rule claims no P-positions; add a line \"claim: FORMULA\"");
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
