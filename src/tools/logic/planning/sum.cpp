#include "tools/logic/planning/sum.hpp"

#include <algorithm>

#include "tools/logic/evaluator.hpp"

namespace wythoff::logic {
namespace {

Integer value_of(Function function, const Integer& argument, const Integer& divisor,
                 const Numeration& numeration) {
  switch (function) {
    case Function::lower:
      return numeration.floor_times_unit(argument);
    case Function::quotient:
      return floor_divide(argument, divisor);
    case Function::remainder:
      return floor_modulo(argument, divisor);
    case Function::positive_part:
      return argument > 0 ? argument : 0;
    default:
      return argument;
  }
}

}  // namespace

Integer Sum::coefficient(Symbol symbol) const {
  const auto found = terms.find(symbol);
  return found == terms.end() ? 0 : found->second;
}

Sum Sum::without(Symbol symbol) const {
  Sum rest = *this;
  rest.terms.erase(symbol);
  return rest;
}

void Sum::add(const Integer& factor, const Sum& other) {
  constant += factor * other.constant;
  for (const auto& [symbol, coefficient] : other.terms) {
    if ((terms[symbol] += factor * coefficient) == 0) terms.erase(symbol);
  }
}

Sum operator+(Sum left, const Sum& right) {
  left.add(1, right);
  return left;
}

Sum operator-(Sum left, const Sum& right) {
  left.add(-1, right);
  return left;
}

Sum operator+(Sum sum, const Integer& constant) {
  sum.constant += constant;
  return sum;
}

Sum operator*(const Integer& factor, const Sum& sum) {
  Sum product;
  product.add(factor, sum);
  return product;
}

Symbol Symbols::fresh_variable() {
  const auto symbol = static_cast<Symbol>(meanings_.size());
  budget_.keep(1);
  meanings_.push_back({.function = Function::variable, .variables = {symbol}});
  surely_natural_.push_back(true);
  return symbol;
}

Sum Symbols::apply(Function function, const Sum& argument, const Integer& divisor) {
  if (argument.terms.empty())
    return {{}, value_of(function, argument.constant, divisor, numeration_)};
  const auto [entry, is_new] =
      known_.try_emplace({function, argument.terms, argument.constant, divisor},
                         static_cast<Symbol>(meanings_.size()));
  if (is_new) {
    meanings_.push_back({function, argument, divisor, variables_of(argument)});
    budget_.keep(2 * argument.terms.size() + meanings_.back().variables.size());
    surely_natural_.push_back(function == Function::remainder ||
                              function == Function::positive_part || is_surely_natural(argument));
  }
  return Sum::of(entry->second);
}

Variables Symbols::variables_of(const Sum& sum) const {
  Variables variables;
  for (const auto& term : sum.terms) {
    const Variables& own = meanings_[term.first].variables;
    variables.insert(own.begin(), own.end());
  }
  return variables;
}

bool Symbols::is_variable(const Sum& sum) const {
  if (sum.terms.size() != 1 || sum.constant != 0) return false;
  const auto& [symbol, coefficient] = *sum.terms.begin();
  return coefficient == 1 && meanings_[symbol].function == Function::variable;
}

bool Symbols::is_simple(Symbol symbol) const {
  const Meaning& meaning = meanings_[symbol];
  return meaning.function == Function::variable ||
         (meaning.function == Function::lower && is_variable(meaning.argument));
}

bool Symbols::is_surely_natural(const Sum& sum) const {
  return sum.constant >= 0 && std::ranges::all_of(sum.terms, [&](const auto& term) {
           return term.second > 0 && surely_natural_[term.first];
         });
}

Sum Symbols::substitute(const Sum& sum, Symbol variable, std::map<Symbol, Sum>& done) {
  Sum result{{}, sum.constant};
  for (const auto& [symbol, coefficient] : sum.terms) {
    const Meaning& meaning = meanings_[symbol];
    if (meaning.variables.contains(variable) && !done.contains(symbol)) {
      const Sum argument = substitute(meaning.argument, variable, done);
      done[symbol] = apply(meaning.function, argument, meaning.divisor);
    }
    result.add(coefficient, done.contains(symbol) ? done[symbol] : Sum::of(symbol));
  }
  return result;
}

}  // namespace wythoff::logic
