#include "tools/logic/search.hpp"

#include <algorithm>

#include "tools/logic/evaluator.hpp"

namespace wythoff::logic {
namespace {

// In symbols evaluated: a few milliseconds for each kind of point, and about a second to go on to
// the least counterexample once it is known that there is one.
constexpr std::size_t effort_to_find = 8'000;
constexpr std::size_t effort_to_reach_the_least = 20'000'000;

class Search {
 public:
  explicit Search(const Universal& statement)
      : body_(statement.body),
        numeration_(numeration_of(field_of(body_))),
        evaluator_(statement.variables),
        point_(statement.variables.size()) {}

  // In the order of the least counterexample, which varies only the last variable.
  bool along_the_last(std::size_t effort) {
    std::ranges::fill(point_, 0);
    for (; point_.back() <= effort / body_->size; ++point_.back()) {
      if (fails()) return true;
    }
    return false;
  }

  // Every point of a cube, from the origin.
  bool in_a_cube() {
    Integer side;
    mpz_root(side.get_mpz_t(), Integer(effort_to_find / body_->size).get_mpz_t(), point_.size());
    std::ranges::fill(point_, 0);
    while (!fails()) {
      auto coordinate = point_.rbegin();
      for (; coordinate != point_.rend() && ++*coordinate >= side; ++coordinate) *coordinate = 0;
      if (coordinate == point_.rend()) return false;
    }
    return true;
  }

  bool near_the_weights() {
    for (std::size_t i = 0; i * body_->size < effort_to_find && i < 1'000; ++i) {
      automata::Digits weight(i / 3 + 1);
      weight.back() = 1;
      std::ranges::fill(point_, Integer(numeration_.value(weight) + i % 3 - 1));
      if (fails()) return true;
    }
    return false;
  }

  [[nodiscard]] Verdict verdict(bool least) const { return {false, point_, least, true}; }

 private:
  bool fails() { return !evaluator_.holds(body_, point_); }

  Expr body_;
  Numeration numeration_;
  Evaluator evaluator_;
  std::vector<Integer> point_;
};

}  // namespace

std::optional<Verdict> search_for_counterexample(const Universal& statement) {
  const std::size_t variables = statement.variables.size();
  if (variables == 0) return std::nullopt;
  Search search(statement);
  if (search.along_the_last(effort_to_find)) return search.verdict(true);
  const bool found = (variables > 1 && search.in_a_cube()) || search.near_the_weights();
  if (!found) return std::nullopt;
  return search.verdict(false);
}

Verdict with_least_by_search(const Universal& statement, const Verdict& found) {
  if (statement.variables.size() != 1) return found;
  Search search(statement);
  return search.along_the_last(effort_to_reach_the_least) ? search.verdict(true) : found;
}

}  // namespace wythoff::logic
