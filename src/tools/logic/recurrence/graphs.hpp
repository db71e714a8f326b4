// From terms to automata. A guess becomes a result only once it is decided to obey the equations
// and to call on earlier terms alone, for then by induction it is the sequence.
#pragma once

#include <string>
#include <vector>

#include "tools/logic/recurrence/calls.hpp"
#include "tools/logic/recurrence/terms.hpp"

namespace wythoff::logic {

struct Graphs {
  // With all that they call on, in the order of the file.
  std::vector<Recurrence> recurrences;
  // For each, the automaton of the pairs (n, its term at n).
  std::vector<DefinitionPtr> automata = {};
  // If not, they hold only the first terms.
  bool are_whole = true;

  [[nodiscard]] Functions functions() const;
};

// In the numeration of `field`, or of any that serves if that is 0. Else throws NotSettled.
Graphs decided_graphs(const std::vector<Recurrence>& recurrences, const Integer& field,
                      Terms& terms, Limits limits);

// Of the first `count` terms, which may not be negative.
Graphs first_terms_as_graphs(std::vector<Recurrence> recurrences, const Integer& field,
                             std::size_t count, Terms& terms);

}  // namespace wythoff::logic
