#include "tools/logic/planning/builder.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace wythoff::logic {
namespace {

bool reads(const Relation& relation, Symbol variable) {
  return std::ranges::find(relation.tracks, variable) != relation.tracks.end();
}

// The bound variable whose relations span the fewest tracks, and then have the fewest states.
std::optional<Symbol> cheapest_to_drop(const std::vector<Relation>& relations,
                                       const Variables& bound) {
  struct Bucket {
    Variables tracks;
    Integer states = 1;
  };
  std::map<Symbol, Bucket> buckets;
  for (const Relation& relation : relations) {
    for (const Symbol variable : relation.tracks) {
      if (!bound.contains(variable)) continue;
      buckets[variable].tracks.insert(relation.tracks.begin(), relation.tracks.end());
      buckets[variable].states *= relation.automaton->states();
    }
  }
  if (buckets.empty()) return std::nullopt;
  const auto cost = [](const auto& entry) {
    return std::pair(entry.second.tracks.size(), entry.second.states);
  };
  return std::ranges::min_element(buckets, std::less<>(), cost)->first;
}

}  // namespace

Relation Builder::build(const Plan& plan) {
  const Fingerprint print = fingerprint(plan, plans_.symbols);
  budget_.spend(print.text.size());
  if (const auto known = built_.find(print.text); known != built_.end()) {
    Relation relation = known->second;
    for (Symbol& track : relation.tracks) track = print.order[track];
    return relation;
  }

  Relation relation = build_anew(plan);
  std::vector<Symbol> places;
  for (const Symbol track : relation.tracks) {
    places.push_back(
        static_cast<Symbol>(std::ranges::find(print.order, track) - print.order.begin()));
  }
  entries_built_ += relation.automaton->table.size() + print.text.size();
  if (entries_built_ > budget_.max_entries()) {
    built_.clear();
    entries_built_ = 0;
  }
  built_.emplace(print.text, Relation(relation.automaton, places));
  return relation;
}

Relation Builder::build_anew(const Plan& plan) {
  Relation found = constant(false);
  switch (plan->shape) {
    case Shape::atom:
      return build_atom(plan->atom);
    case Shape::lookup:
      return build_lookup(plan);
    case Shape::negation:
      return complement(build(plan->parts[0]), budget_);
    case Shape::equivalence:
      found = build(plan->parts[0]);
      return combine(found, Connective::same, build(plan->parts[1]), budget_);
    case Shape::conjunction:
      return build_case({{}, plan->parts});
    case Shape::disjunction:
      for (const Plan& part : plan->parts) found = unite(found, build(part));
      break;
    case Shape::exists:
      for (const Case& one : split_into_cases(plan, plans_)) found = unite(found, build_case(one));
      break;
  }
  return found;
}

Relation Builder::build_lookup(const Plan& plan) {
  Table& table = *plan->table;
  if (!table.automaton) {
    table.automaton = arrange(build(table.plan), table.parameters, budget_).automaton;
  }
  Relation relation(table.automaton, plan->arguments);
  if (plan->free.size() == plan->arguments.size()) return relation;
  return arrange(relation, {plan->free.begin(), plan->free.end()}, budget_);
}

Relation Builder::constant(bool truth) const {
  return automata::constant_relation(truth, plans_.symbols.numeration());
}

Relation Builder::unite(const Relation& left, const Relation& right) {
  if (left.is_empty()) return right;
  return right.is_empty() ? left : combine(left, Connective::either, right, budget_);
}

// Each ∃ is pushed past the conjuncts that lack its variable.
Relation Builder::build_case(const Case& one) {
  std::vector<Relation> relations;
  for (const Plan& conjunct : one.conjuncts) {
    relations.push_back(build(conjunct));
    if (relations.back().is_empty()) return constant(false);
  }
  while (const std::optional<Symbol> variable = cheapest_to_drop(relations, one.bound)) {
    budget_.spend(relations.size());
    std::vector<Relation> bucket;
    std::vector<Relation> others;
    for (const Relation& relation : relations) {
      (reads(relation, *variable) ? bucket : others).push_back(relation);
    }
    Relation joined = conjoin(std::move(bucket));
    if (joined.is_empty()) return joined;
    Variables dropped = one.bound;
    for (const Relation& other : others) {
      for (const Symbol track : other.tracks) dropped.erase(track);
    }
    relations = std::move(others);
    relations.push_back(project(joined, dropped, budget_));
  }
  return conjoin(std::move(relations));
}

// From the smallest on, always with the one that adds the fewest tracks.
Relation Builder::conjoin(std::vector<Relation> relations) {
  std::optional<Relation> joined;
  const auto cost = [&](const Relation& relation) {
    const auto is_new = [&](Symbol track) { return joined && !reads(*joined, track); };
    return std::pair(std::ranges::count_if(relation.tracks, is_new), relation.automaton->states());
  };
  while (!relations.empty()) {
    budget_.spend(relations.size());
    const auto next = std::ranges::min_element(relations, {}, cost);
    joined = joined ? combine(*joined, Connective::both, *next, budget_) : *next;
    if (joined->is_empty()) return constant(false);
    relations.erase(next);
  }
  return joined.value_or(constant(true));
}

}  // namespace wythoff::logic
