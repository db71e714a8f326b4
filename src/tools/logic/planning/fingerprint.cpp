#include <cstdint>

#include "tools/logic/planning/plan.hpp"

namespace wythoff::logic {
namespace {

class Fingerprinter {
 public:
  Fingerprinter(const Symbols& symbols, const std::vector<Symbol>& first) : symbols_(symbols) {
    write_count(first.size());
    for (const Symbol variable : first) write_symbol(variable);
  }

  void write_plan(const Plan& plan) {
    write_count(static_cast<std::size_t>(plan->shape));
    write_count(plan->parts.size());
    for (const Plan& part : plan->parts) write_plan(part);
    write_count(plan->bound.size());
    for (const Symbol variable : plan->bound) write_symbol(variable);
    if (plan->shape == Shape::lookup) {
      write_count(reinterpret_cast<std::uintptr_t>(plan->table));
      for (const Symbol argument : plan->arguments) write_symbol(argument);
    } else if (plan->shape == Shape::atom) {
      write_count(static_cast<std::size_t>(plan->atom.test));
      write_sum(plan->atom.sum);
      write_integer(plan->atom.modulus);
      write_integer(plan->atom.residues);
    }
  }

  Fingerprint result;

 private:
  void write_count(std::size_t count) { result.text += std::to_string(count) + ' '; }
  void write_integer(const Integer& value) { result.text += value.get_str(16) + ' '; }

  void write_sum(const Sum& sum) {
    write_count(sum.terms.size());
    for (const auto& [symbol, coefficient] : sum.terms) {
      write_symbol(symbol);
      write_integer(coefficient);
    }
    write_integer(sum.constant);
  }

  // By its place in the order, and the first time with its meaning.
  void write_symbol(Symbol symbol) {
    const auto [entry, is_new] = places_.try_emplace(symbol, places_.size());
    write_count(entry->second);
    if (!is_new) return;
    result.order.push_back(symbol);
    const Meaning& meaning = symbols_[symbol];
    write_count(static_cast<std::size_t>(meaning.function));
    if (meaning.function == Function::variable) return;
    write_sum(meaning.argument);
    write_integer(meaning.divisor);
  }

  const Symbols& symbols_;
  std::map<Symbol, std::size_t> places_;
};

}  // namespace

Fingerprint fingerprint(const Plan& plan, const Symbols& symbols,
                        const std::vector<Symbol>& first) {
  Fingerprinter fingerprinter(symbols, first);
  fingerprinter.write_plan(plan);
  return std::move(fingerprinter.result);
}

}  // namespace wythoff::logic
