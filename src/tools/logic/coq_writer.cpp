#include "tools/logic/coq_writer.hpp"

#include <algorithm>
#include <sstream>
#include <utility>

#include "tools/text/format.hpp"

namespace wythoff::logic {
namespace {

// A sign between operands, and how tightly the first, the last and the whole must bind.
struct CoqInfix {
  std::string_view sign;
  Binding first;
  Binding rest;
  Binding whole;
};

const std::map<Op, CoqInfix>& coq_infixes() {
  using enum Binding;
  static const std::map<Op, CoqInfix> infixes{
      {Op::add, {" + ", sum, product, sum}},
      {Op::subtract, {" - ", sum, product, sum}},
      {Op::equal, {" = ", sum, sum, comparison}},
      {Op::unequal, {" <> ", sum, sum, comparison}},
      {Op::less, {" < ", sum, sum, comparison}},
      {Op::at_most, {" <= ", sum, sum, comparison}},
      {Op::greater, {" > ", sum, sum, comparison}},
      {Op::at_least, {" >= ", sum, sum, comparison}},
      {Op::conjunction, {" /\\\n", conjunction, conjunction, conjunction}},
      {Op::disjunction, {" \\/\n", disjunction, disjunction, disjunction}},
      {Op::equivalence, {" <->\n", disjunction, disjunction, equivalence}},
      {Op::implication, {" ->\n", disjunction, implication, implication}},
  };
  return infixes;
}

// In the layout of Walnut's files, as spec/logic/Language.v reads it.
std::string coq_table(const Automaton& automaton) {
  std::vector<std::string> rows;
  for (State state = 0; state < automaton.states(); ++state) {
    std::vector<std::string> transitions;
    for (Letter letter = 0; letter < automaton.letters(); ++letter) {
      const State next = automaton.next(state, letter);
      if (next == dead) continue;
      std::vector<unsigned> digits(automaton.tracks);
      for (unsigned track = 0; track < automaton.tracks; ++track) {
        digits[track] = automaton.digit(letter, track);
      }
      transitions.push_back(fmt::format("([{}], {})", fmt::join(digits, "; "), next));
    }
    rows.push_back(fmt::format("  ({}, {}, [{}])", state, automaton.accepting[state] ? 1 : 0,
                               fmt::join(transitions, "; ")));
  }
  return fmt::format("[\n{}]", fmt::join(rows, ";\n"));
}

}  // namespace

CoqWriter::CoqWriter(const std::vector<Expr>& roots, CoqNames& names)
    : names_(names), used_(definitions_used(roots)), signed_parameters_(signed_parameters(roots)) {
  for (const DefinitionPtr& defined : used_) defined_names_[defined] = names_.fresh(defined->name);
}

std::string CoqWriter::preamble(std::string_view modules) {
  std::string text = fmt::format(
      "From Coq Require Import ZArith List.\nFrom Wythoff Require Import {}.\n"
      "Import ListNotations.\nOpen Scope Z_scope.\n",
      modules);
  for (const DefinitionPtr& defined : used_) text += '\n' + definition(defined);
  return text;
}

std::string CoqWriter::definition(const DefinitionPtr& defined) {
  const std::string& name = defined_names_.at(defined);
  std::vector<std::string> parameters;
  for (const std::string& parameter : defined->parameters) {
    parameters.push_back(names_.of_variable(parameter));
  }
  const std::string head =
      parameters.empty() ? name : fmt::format("{} ({} : Z)", name, fmt::join(parameters, " "));
  if (!defined->body) {
    return fmt::format(
        "Definition {0} : automaton := {1}.\n\nDefinition {2} : Prop := accepts {0} [{3}].\n",
        names_.fresh(name + "_table"), coq_table(*defined->automaton), head,
        fmt::join(parameters, "; "));
  }
  const std::string body = phrase(defined->body, Binding::quantifier, signed_parameters_[defined]);
  return fmt::format("Definition {} : {} :=\n{}.\n", head, is_formula(defined->body) ? "Prop" : "Z",
                     filled_lines(body, 2));
}

std::string CoqWriter::phrase(const Expr& expr, Binding least, const Signed& signed_variables) {
  const std::vector<Expr>& operands = expr->operands;
  const auto infix = coq_infixes().find(expr->op);
  Phrase whole;
  if (infix == coq_infixes().end() || operands.empty()) {
    whole = is_formula(expr) ? formula(expr, signed_variables) : term(expr, signed_variables);
  } else if (operands.size() == 1) {
    return phrase(operands[0], least, signed_variables);
  } else {
    const auto& [sign, first, rest, binding] = infix->second;
    whole = {phrase(operands[0], first, signed_variables), binding};
    for (std::size_t i = 1; i < operands.size(); ++i) {
      whole.text += std::string(sign) + phrase(operands[i], rest, signed_variables);
    }
  }
  // Coq binds <-> more tightly than ->, and the language less, so a reader is shown which is meant.
  const bool could_mislead = least == Binding::implication && whole.binding == Binding::equivalence;
  return whole.binding < least || could_mislead ? '(' + whole.text + ')' : whole.text;
}

CoqWriter::Phrase CoqWriter::applied(std::string function, const Expr& expr,
                                     const Signed& signed_variables) {
  for (const Expr& operand : expr->operands) {
    function += ' ' + phrase(operand, Binding::atom, signed_variables);
  }
  return {std::move(function), expr->operands.empty() ? Binding::atom : Binding::application};
}

CoqWriter::Phrase CoqWriter::term(const Expr& expr, const Signed& signed_variables) {
  const auto operand = [&] {
    return phrase(expr->operands[0], Binding::application, signed_variables);
  };
  const auto golden = [&](const std::string& name) {
    const bool natural = is_natural(expr->operands[0], signed_variables);
    return applied(natural ? name : "signed_" + name, expr, signed_variables);
  };
  switch (expr->op) {
    case Op::number:
      return {expr->value.get_str(), expr->value < 0 ? Binding::sum : Binding::atom};
    case Op::variable:
      return {names_.of_variable(expr->name), Binding::atom};
    case Op::negate:
      return {"- " + operand(), Binding::sum};
    case Op::times:
      return {phrase(number(expr->value), Binding::atom) + " * " + operand(), Binding::product};
    case Op::divide:
      return {operand() + " / " + expr->value.get_str(), Binding::product};
    case Op::modulo:
      return {operand() + " mod " + expr->value.get_str(), Binding::product};
    case Op::lower:
      return golden("lower");
    case Op::upper:
      return golden("upper");
    case Op::absolute:
      return applied("Z.abs", expr, signed_variables);
    case Op::minimum:
      return applied("Z.min", expr, signed_variables);
    case Op::maximum:
      return applied("Z.max", expr, signed_variables);
    default:
      return applied(defined_names_.at(expr->definition), expr, signed_variables);
  }
}

CoqWriter::Phrase CoqWriter::formula(const Expr& expr, const Signed& signed_variables) {
  const auto operand = [&](std::size_t i, Binding least) {
    return phrase(expr->operands[i], least, signed_variables);
  };
  switch (expr->op) {
    case Op::conjunction:
      return {"True", Binding::atom};
    case Op::disjunction:
      return {"False", Binding::atom};
    case Op::negation:
      return {"~ " + operand(0, Binding::application), Binding::negation};
    case Op::is_pair:
      return {fmt::format("is_pair ({}, {})", operand(0, Binding::sum), operand(1, Binding::sum)),
              Binding::application};
    case Op::forall:
    case Op::exists:
      return quantified(expr, inside(expr, signed_variables));
    default:
      return applied(defined_names_.at(expr->definition), expr, signed_variables);
  }
}

CoqWriter::Phrase CoqWriter::quantified(const Expr& expr, const Signed& signed_variables) {
  const bool is_universal = expr->op == Op::forall;
  std::string text = is_universal ? "forall" : "exists";
  std::string guards;
  for (const std::string& variable : expr->bound) {
    const std::string& name = names_.of_variable(variable);
    text += ' ' + name;
    guards += fmt::format("0 <= {} {}\n", name, is_universal ? "->" : "/\\");
  }
  const Binding least = is_universal ? Binding::implication : Binding::conjunction;
  return {text + " : Z, " + guards + phrase(expr->operands[0], least, signed_variables),
          Binding::quantifier};
}

std::string filled_lines(std::string_view text, std::size_t indent) {
  constexpr std::size_t page_width = 96;
  std::istringstream pieces{std::string(text)};
  std::vector<std::string> lines;
  for (std::string piece; std::getline(pieces, piece);) {
    if (lines.empty() || lines.back().size() + piece.size() >= page_width) {
      lines.push_back(std::string(indent, ' ') + piece);
    } else {
      lines.back() += ' ' + piece;
    }
  }
  return fmt::format("{}", fmt::join(lines, "\n"));
}

}  // namespace wythoff::logic
