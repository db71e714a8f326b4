// From plans to automata.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "tools/logic/planning/plan.hpp"

namespace wythoff::logic {

using automata::Connective;
using automata::Relation;

// Builds a part only once, whatever its variables are called.
class Builder {
 public:
  Builder(Plans& plans, Budget& budget) : plans_(plans), budget_(budget) {}

  // Its tracks are among the plan's free variables.
  Relation build(const Plan& plan);

 private:
  Relation build_anew(const Plan& plan);
  Relation build_lookup(const Plan& plan);
  Relation constant(bool truth) const;
  Relation build_case(const Case& one);
  Relation conjoin(std::vector<Relation> relations);
  Relation unite(const Relation& left, const Relation& right);
  Relation build_atom(const Atom& atom);
  Relation build_simple(const Atom& atom);
  Relation name_outermost(const Atom& atom, Symbol outermost);

  Plans& plans_;
  Budget& budget_;
  // By fingerprint, with places in its order for tracks.
  std::map<std::string, Relation> built_;
  std::size_t entries_built_ = 0;
};

}  // namespace wythoff::logic
