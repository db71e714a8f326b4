// A linear automaton reads only x and ⌊xε⌋. Anything else in a comparison gets a track of its own.
#include <optional>

#include "tools/logic/planning/builder.hpp"
#include "tools/text/format.hpp"

namespace wythoff::logic {
namespace {

// When `condition` holds, the symbol is `value`, and its argument is `argument` if that is known.
struct Reading {
  Plan condition;
  Sum value;
  std::optional<Sum> argument = {};
};

// The ways to write a symbol by the new variable y. A track has no sign, so most have two.
std::vector<Reading> readings(const Meaning& meaning, const Sum& y, Plans& plans) {
  const Sum& t = meaning.argument;
  const Integer& m = meaning.divisor;
  const Sum negative = -1 * y + -1;
  const auto is_remainder = [&](const Sum& rest) {
    return plans.all({plans.is_natural(rest), plans.is_negative(rest + -m)});
  };
  switch (meaning.function) {
    case Function::lower: {
      const Sum lower = plans.symbols.apply(Function::lower, y);
      const Plan is_minus_y = plans.all({plans.is_zero(t + y), plans.is_natural(y + -1)});
      return {{plans.is_zero(t - y), lower, y}, {is_minus_y, -1 * lower + -1, -1 * y}};
    }
    case Function::quotient:
      if (plans.symbols.is_surely_natural(t)) return {{is_remainder(t - m * y), y}};
      return {{is_remainder(t - m * y), y}, {is_remainder(t - m * negative), negative}};
    case Function::remainder:
      return {{plans.all({is_remainder(y), plans.atom({Test::residue, t - y, m, 1})}), y}};
    case Function::positive_part:
      return {{plans.is_zero(t - y), y, y}, {plans.is_zero(t - negative), {}, negative}};
    default:
      return {{plans.is_zero(t - y), y}, {plans.is_zero(t - negative), negative}};
  }
}

// upper(t) is lower(t) + t. Once t has a track, that can stand for the second t too.
Sum reusing(const Sum& sum, const Sum& argument, const Sum& its_track) {
  const auto& [symbol, coefficient] = *argument.terms.rbegin();
  const Integer copies = sum.coefficient(symbol) / coefficient;
  Sum shorter = sum + copies * (its_track - argument);
  return shorter.terms.size() <= sum.terms.size() ? shorter : sum;
}

// Several symbols that each need a track are added up first, so that one track serves.
Sum grouped(const Sum& sum, Symbols& symbols) {
  Sum compound;
  for (const auto& term : sum.terms) {
    if (!symbols.is_simple(term.first)) compound.terms.insert(term);
  }
  if (compound.terms.size() < 2) return sum;
  return sum - compound + symbols.apply(Function::whole, compound);
}

// A quotient that is compared with a sum u needs no track: t div m ≥ u just when t ≥ mu.
Plan cross_multiplied(const Atom& atom, Symbol quotient, Plans& plans) {
  const Meaning& meaning = plans.symbols[quotient];
  const Integer sign = atom.sum.coefficient(quotient);
  const Sum excess = meaning.argument + sign * meaning.divisor * atom.sum.without(quotient);
  const Plan at_least = plans.is_natural(excess);
  const Plan at_most = plans.is_negative(excess + -meaning.divisor);
  if (atom.test == Test::zero) return plans.all({at_least, at_most});
  return sign > 0 ? at_least : at_most;
}

// m·(t div m) is t − r, where r is the remainder. So a case for each r needs no track either.
Plan by_remainders(const Atom& atom, Symbol quotient, Plans& plans) {
  const Integer& m = plans.symbols[quotient].divisor;
  std::vector<Plan> cases;
  for (Sum rest = plans.symbols[quotient].argument; cases.size() < m; --rest.constant) {
    const Sum sum = m * atom.sum.without(quotient) + atom.sum.coefficient(quotient) * rest;
    cases.push_back(plans.all({plans.atom({Test::residue, rest, m, 1}),
                               plans.atom({atom.test, sum, m * atom.modulus, m * atom.residues})}));
  }
  return plans.any(cases);
}

}  // namespace

Relation Builder::build_atom(const Atom& atom) {
  std::vector<Symbol> compound;
  for (const auto& term : atom.sum.terms) {
    if (!plans_.symbols.is_simple(term.first)) compound.push_back(term.first);
  }
  if (compound.empty()) return build_simple(atom);
  const Symbol outermost = compound.back();
  const bool is_a_lone_quotient = compound.size() == 1 && atom.test != Test::residue &&
                                  plans_.symbols[outermost].function == Function::quotient &&
                                  abs(atom.sum.coefficient(outermost)) == 1;
  if (is_a_lone_quotient) return build(cross_multiplied(atom, outermost, plans_));
  // A track multiplies the letters by the base, so fewer cases than that are cheaper.
  for (const Symbol symbol : compound) {
    const Meaning& meaning = plans_.symbols[symbol];
    if (meaning.function == Function::quotient &&
        meaning.divisor < plans_.symbols.numeration().base()) {
      return build(by_remainders(atom, symbol, plans_));
    }
  }
  return name_outermost(atom, outermost);
}

Relation Builder::name_outermost(const Atom& atom, Symbol outermost) {
  const Symbol y = plans_.symbols.fresh_variable();
  const Meaning& meaning = plans_.symbols[outermost];
  Relation found = constant(false);
  for (const Reading& reading : readings(meaning, Sum::of(y), plans_)) {
    const Relation condition = build(reading.condition);
    if (condition.is_empty()) continue;
    Atom named = atom;
    named.sum = atom.sum.without(outermost) + atom.sum.coefficient(outermost) * reading.value;
    if (reading.argument) named.sum = reusing(named.sum, meaning.argument, *reading.argument);
    named.sum = grouped(named.sum, plans_.symbols);
    const Relation both = conjoin({condition, build(plans_.atom(named))});
    found = unite(found, project(both, {y}, budget_));
  }
  return found;
}

Relation Builder::build_simple(const Atom& atom) {
  using automata::LinearTest;
  const Numeration& numeration = plans_.symbols.numeration();
  Integer weight = 0;
  for (const auto& term : atom.sum.terms) weight += abs(term.second);
  const long limit = max_weight / numeration.trace;
  if (weight > limit || atom.modulus > limit) {
    throw NotSettled(fmt::format(
        "a modulus, or the coefficients of one comparison together, are past the limit of {}",
        limit));
  }

  // Within the test a constant costs states for each unit, and on a track only for each digit.
  const Integer& constant = atom.sum.constant;
  if (atom.test != Test::residue && abs(constant) > 4 * weight + 100) {
    const Symbol track = plans_.symbols.fresh_variable();
    const Sum sum = Sum{atom.sum.terms} + sgn(constant) * Sum::of(track);
    const Relation spelling(spelling_automaton(abs(constant), numeration), {track});
    return project(conjoin({spelling, build(plans_.atom({atom.test, sum}))}), {track}, budget_);
  }

  std::map<Symbol, LinearTest::Weights> weights;
  for (const auto& [symbol, coefficient] : atom.sum.terms) {
    const Meaning& meaning = plans_.symbols[symbol];
    LinearTest::Weights& own = weights[*meaning.variables.begin()];
    (meaning.function == Function::lower ? own.lower : own.plain) = coefficient.get_si();
  }
  LinearTest test{atom.test, {}, constant.get_si(), atom.modulus.get_si(), atom.residues.get_si()};
  std::vector<Symbol> tracks;
  for (const auto& [variable, own] : weights) {
    tracks.push_back(variable);
    test.weights.push_back(own);
  }
  return {linear_automaton(test, numeration, budget_), tracks};
}

}  // namespace wythoff::logic
