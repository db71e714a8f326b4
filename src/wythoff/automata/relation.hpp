// Automata whose tracks are variables, and the logic's operations on them.
#pragma once

#include <memory>
#include <set>
#include <vector>

#include "wythoff/automata/automaton.hpp"

namespace wythoff::automata {

using Symbol = std::uint32_t;
using Variables = std::set<Symbol>;

// Track i reads the variable tracks[i]. The automaton is normalized().
struct Relation {
  std::shared_ptr<const Automaton> automaton;
  std::vector<Symbol> tracks;

  Relation(std::shared_ptr<const Automaton> shared, std::vector<Symbol> variables)
      : automaton(std::move(shared)), tracks(std::move(variables)) {}
  Relation(Automaton own, std::vector<Symbol> variables)
      : Relation(std::make_shared<const Automaton>(std::move(own)), std::move(variables)) {}

  [[nodiscard]] bool is_empty() const { return automaton->is_empty(); }
};

enum class Connective { both, either, same };

// True or false, with no track.
Relation constant_relation(bool truth, const Numeration& numeration);

// A product. An operand may read one variable on several tracks; the result does not.
Relation combine(const Relation& left, Connective connective, const Relation& right, Meter& meter);

Relation complement(const Relation& relation, Meter& meter);

// The same relation on these tracks, which must cover its own.
Relation arrange(const Relation& relation, const std::vector<Symbol>& tracks, Meter& meter);

// ∃ dropped: relation.
Relation project(const Relation& relation, const Variables& dropped, Meter& meter);

}  // namespace wythoff::automata
