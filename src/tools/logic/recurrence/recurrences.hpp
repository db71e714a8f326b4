// What the commands ask of a file's recurrences. Anything that calls on none passes through.
#pragma once

#include <exception>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "tools/logic/decide.hpp"
#include "tools/logic/recurrence/graphs.hpp"

namespace wythoff::logic {

struct Decided {
  Claim claim;
  Verdict verdict;
  // The claim as it was decided. It calls on recurrences only if their terms refuted it.
  Universal statement = {};
  // What a certificate needs of the recurrences, if the claim has any. It may still be null for a
  // claim that their terms refuted.
  std::shared_ptr<const Graphs> graphs = {};
};

class Recurrences {
 public:
  // Refuses one whose first terms call outside its range, used or not. It keeps `document`.
  explicit Recurrences(const Document& document, Limits limits = {});

  Decided decide(const Claim& claim, const Limits& limits);

  // `formula` with a decided function in place of each recurrence. Else throws NotSettled.
  Expr solved(const Expr& formula);
  std::shared_ptr<const Graphs> graphs_for(const Expr& expr);

  // From the terms, and past their limit from the automaton.
  RecurrentValues values();

 private:
  std::optional<Decided> refute(const Claim& claim);

  const Document& document_;
  Limits limits_;
  Terms terms_;
  // By their names and the field. A null one was not settled, for the reason beside it.
  std::map<std::pair<std::vector<std::string>, Integer>,
           std::pair<std::shared_ptr<const Graphs>, std::exception_ptr>>
      attempts_;
  std::map<std::string, std::pair<Expr, Evaluator>> far_terms_;
};

}  // namespace wythoff::logic
