#include "tools/rules/move_automaton.hpp"

#include <numeric>

#include "tools/logic/decide.hpp"
#include "tools/rules/meaning.hpp"

namespace wythoff::rules {
namespace {

std::vector<std::size_t> changed_heaps(const Rule& rule, const Take& take) {
  const std::vector<Expr> left = targets(rule, take);
  std::vector<std::size_t> changed;
  for (std::size_t i = 0; i < left.size(); ++i) {
    if (left[i]->op != logic::Op::variable) changed.push_back(i);
  }
  return changed;
}

logic::Automaton compile_move(const Rule& rule, const Take& take, const Expr& wanted,
                              const logic::Limits& limits) {
  Names tracks = rule.heaps;
  Names after = rule.heaps;
  for (const std::size_t i : changed_heaps(rule, take)) {
    after[i] = marked(rule.heaps)[i];
    tracks.push_back(after[i]);
  }
  const std::vector<Expr> to = variables_of(after);
  return logic::compile(
      all_of({is_in_play(rule), leads_to(rule, take, to), substituted(wanted, rule.heaps, to)}),
      tracks, limits);
}

}  // namespace

MoveAutomaton::MoveAutomaton(const Rule& rule, const Take& take, const Expr& wanted,
                             const logic::Limits& limits)
    : changed_(changed_heaps(rule, take)),
      completions_(compile_move(rule, take, wanted, limits),
                   static_cast<unsigned>(rule.heaps.size())) {}

std::vector<Numbers> MoveAutomaton::options(const Numbers& from, std::size_t most) {
  // A move lowers the total, so no heap ends with more digits than that has.
  const Integer total = std::accumulate(from.begin(), from.end(), Integer(0));
  // No numeration needs more than Zeckendorf's.
  const std::size_t length = logic::Numeration().digits(total).size();
  std::vector<Numbers> found;
  for (automata::Tuple& left : completions_.of(from, length, most)) {
    Numbers& to = found.emplace_back(from);
    for (std::size_t i = 0; i < changed_.size(); ++i) to[changed_[i]] = std::move(left[i]);
  }
  return found;
}

}  // namespace wythoff::rules
