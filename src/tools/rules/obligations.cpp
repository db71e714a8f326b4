#include "tools/rules/obligations.hpp"

#include <utility>
#include <vector>

#include "tools/logic/decide.hpp"
#include "tools/rules/linear.hpp"
#include "tools/rules/meaning.hpp"
#include "tools/rules/traits.hpp"

namespace wythoff::rules {
namespace {

// Entry n says that at least n options are claimed. Past the last entry, that is false.
using Counts = std::vector<Expr>;

// In the order of a dictionary.
Expr precedes(const Names& first, const Names& second) {
  Expr is_before = any_of({});
  for (std::size_t i = first.size(); i-- > 0;) {
    const Expr x = logic::variable(first[i]);
    const Expr y = logic::variable(second[i]);
    is_before = any_of({negation(at_most(y, x)), all_of({equal(x, y), is_before})});
  }
  return is_before;
}

// Each part becomes an automaton before the next uses it, so none is built twice.
class Obligations {
 public:
  Obligations(const Rule& rule, Expr claim, const logic::Limits& limits)
      : rule_(rule), claim_(std::move(claim)), limits_(limits) {}

  // The player to move has more options in the claim than can be forbidden or, in misère play, no
  // other option for the opponent to leave.
  Expr wins() const {
    Counts counts{all_of({})};
    for (const Take& take : rule_.takes) counts = added(counts, counts_of(take));
    if (rule_.pass) {
      counts = added(counts, {all_of({}), all_of({can_move(rule_), rule_.claim_passed})});
    }
    const Expr reaches = counts.size() > needed() ? counts.back() : any_of({});
    Expr moves_into_claim = all_of({is_in_play(rule_), reaches});
    if (!rule_.convention.misere) return moves_into_claim;
    return any_of({moves_into_claim, negation(needed() > 1 ? leaves_claim() : can_move(rule_))});
  }

 private:
  std::size_t needed() const { return rule_.convention.blocked + 1; }

  Expr compiled(const Expr& formula, const Names& names) const {
    return accepted_by(logic::compile(formula, names, limits_, logic::field_of(claim_)), names);
  }

  // Whether different values of the variables give different options.
  bool is_one_to_one(const Take& take) const {
    if (take.variables.empty()) return true;
    const std::optional<LinearTake> linear = as_linear(rule_, take);
    return !rule_.sink && take.variables.size() == 1 && linear &&
           linear->total().coefficients.back() != 0;
  }

  Expr moves_into(const Take& take, const Expr& set) const {
    const Expr is_in_set = substituted(set, rule_.heaps, targets(rule_, take));
    return compiled(logic::exists(take.variables, all_of({is_allowed(rule_, take), is_in_set})),
                    rule_.heaps);
  }

  // Some option is not claimed.
  Expr leaves_claim() const {
    std::vector<Expr> ways;
    for (const Take& take : rule_.takes) ways.push_back(moves_into(take, negation(claim_)));
    if (rule_.pass) ways.push_back(all_of({can_move(rule_), negation(rule_.claim_passed)}));
    return all_of({is_in_play(rule_), any_of(std::move(ways))});
  }

  Counts counts_of(const Take& take) const {
    return needed() > 1 ? counts_for_blocking(take) : Counts{all_of({}), moves_into(take, claim_)};
  }

  // Options are told apart by keys: the move's variable if that will do, which saves a track, or
  // else the heaps left. An option that an earlier line also gives is counted there.
  Counts counts_for_blocking(const Take& take) const {
    const bool by_variable = is_one_to_one(take);
    const Names keys = by_variable ? take.variables : marked(rule_.heaps);
    const std::vector<Expr> to = by_variable ? targets(rule_, take) : variables_of(keys);
    std::vector<Expr> conditions{by_variable ? is_allowed(rule_, take) : leads_to(rule_, take, to),
                                 substituted(claim_, rule_.heaps, to)};
    for (const Take* earlier = rule_.takes.data(); earlier != &take; ++earlier) {
      conditions.push_back(negation(leads_to(rule_, *earlier, to)));
    }
    const Names tracks = joined(rule_.heaps, keys);
    const Expr is_counted = compiled(all_of(std::move(conditions)), tracks);

    const Names earlier_keys = marked(keys);
    Counts counts{all_of({})};
    // This option is counted, and so are counts.size() − 1 with earlier keys.
    Expr is_last = is_counted;
    while (!is_last->definition->automaton->is_empty()) {
      counts.push_back(compiled(logic::exists(keys, is_last), rule_.heaps));
      if (counts.size() > needed()) break;
      const Expr earlier_is_last =
          substituted(is_last, tracks, variables_of(joined(rule_.heaps, earlier_keys)));
      const Expr follows =
          logic::exists(earlier_keys, all_of({precedes(earlier_keys, keys), earlier_is_last}));
      is_last = compiled(all_of({is_counted, follows}), tracks);
    }
    return counts;
  }

  // The counts of two kinds of move together, as far as they matter.
  Counts added(const Counts& first, const Counts& second) const {
    Counts sums{all_of({})};
    for (std::size_t n = 1; n <= needed() && n + 2 <= first.size() + second.size(); ++n) {
      std::vector<Expr> splits;
      for (std::size_t i = 0; i <= n && i < first.size(); ++i) {
        if (n - i < second.size()) splits.push_back(all_of({first[i], second[n - i]}));
      }
      sums.push_back(compiled(any_of(std::move(splits)), rule_.heaps));
    }
    return sums;
  }

  const Rule& rule_;
  Expr claim_;
  const logic::Limits& limits_;
};

}  // namespace

std::optional<Numbers> first_breach(const Rule& rule, const Expr& claim,
                                    const logic::Limits& limits) {
  const Expr wins = Obligations(rule, claim, limits).wins();
  const Expr breach = logic::make(logic::Op::equivalence, {claim, wins});
  logic::Automaton breaches = logic::compile(breach, rule.heaps, limits);
  if (breaches.is_empty()) return std::nullopt;
  return smallest(accepted_by(std::move(breaches), rule.heaps), rule.heaps, {}, limits);
}

}  // namespace wythoff::rules
