// What a rule's moves are, as formulas. The free variables are the heaps before the move.
#pragma once

#include <string>
#include <vector>

#include "tools/rules/rule.hpp"

namespace wythoff::rules {

// The heaps that the move leaves, in its variables too.
std::vector<Expr> targets(const Rule& rule, const Take& take);

// Its variables are from 1 up, and meet its guard.
Expr is_chosen(const Take& take);

// The move can be made with these values of its variables, unless play is over: no heap ends below
// 0 or, with `sink`, some heap changes.
Expr is_allowed(const Rule& rule, const Take& take);

// Some values of its variables allow the move, and it leaves the heaps `to`.
Expr leads_to(const Rule& rule, const Take& take, const std::vector<Expr>& to);

// The position is not terminal.
Expr is_in_play(const Rule& rule);

// It has an option other than the pass.
Expr can_move(const Rule& rule);

// Its terms and formulas, the claims among them.
std::vector<Expr> everything_in(const Rule& rule);

// Short ways to build formulas.

Expr all_of(std::vector<Expr> formulas);
Expr any_of(std::vector<Expr> formulas);
Expr negation(Expr formula);
Expr equal(Expr left, Expr right);
Expr at_most(Expr left, Expr right);
Expr sum_of(const std::vector<Expr>& terms);
std::vector<Expr> variables_of(const Names& names);
Names joined(Names first, const Names& second);

// Each name with a mark that no file can write, so that it clashes with none of the user's.
Names marked(Names names, const std::string& mark = "'");

// `formula`, with `arguments` in place of `parameters`.
Expr substituted(const Expr& formula, const Names& parameters, std::vector<Expr> arguments);

// The formula that `automaton` accepts the variables `names`.
Expr accepted_by(logic::Automaton automaton, const Names& names, std::string name = "accepted");

}  // namespace wythoff::rules
