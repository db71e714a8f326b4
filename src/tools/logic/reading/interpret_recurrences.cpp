#include <algorithm>
#include <tuple>

#include "tools/logic/decide.hpp"
#include "tools/logic/least.hpp"
#include "tools/logic/reading/interpreter.hpp"
#include "tools/text/format.hpp"

namespace wythoff::logic {

void Interpreter::declare_recurrence(const Phrase& line) {
  const Phrase& name = line.parts[0];
  if (recurrences_.contains(name.text)) return;
  claim_name(name);
  recurrences_.emplace(name.text, Equations{&line, {std::string(name.text), "", nullptr}});
}

void Interpreter::add_equation(const Phrase& line) {
  const std::string_view name = line.parts[0].text;
  Equations& equations = recurrences_.find(name)->second;
  const Phrase& argument = arguments_of(line, 1)[0];
  const Phrase& body = line.parts[2];
  const auto body_in = [&](const std::vector<std::string>& parameters) {
    const Meaning meant = body_of(line, parameters, body);
    if (is_formula(meant.expr)) refuse(body, "a recurrence gives a number, not true or false");
    return whole(meant, body);
  };
  if (argument.form == Form::name && !is_constant(argument.text)) {
    if (equations.general.body) {
      refuse(line, fmt::format(R"({} has a line for every {} already; join the two by "if … then )"
                               R"(… else …")",
                               name, equations.general.parameter));
    }
    const std::string parameter = new_variables(line.parts[1])[0];
    equations.general = {std::string(name), parameter, body_in({parameter}), line.place};
    if (line.parts.size() == 3) return;
    equations.condition = condition(line.parts[3]);
    if (!equations.condition) return;
    if (free_variables(equations.condition) == std::vector{parameter} &&
        !uses_recurrence(equations.condition)) {
      return;
    }
    refuse(line.parts[3], fmt::format("the condition must be on {} alone", parameter));
  }
  const std::optional<Integer> at = value_if_constant(term(argument));
  if (!at || *at < 0) {
    refuse(argument, fmt::format("a recurrence gives {0}(n), or one value from {0}(0) on", name));
  }
  if (line.parts.size() == 4) refuse(line.parts[3], "a line for one value takes no condition");
  if (!equations.values.emplace(*at, body_in({})).second) {
    refuse(line, fmt::format("{}({}) is given twice", name, *at));
  }
}

// A condition only says where the single values end, so once that is checked it can go.
Recurrence Interpreter::joined(const Equations& equations) const {
  Recurrence recurrence = equations.general;
  const Phrase& line = *equations.first_line;
  if (!recurrence.body) {
    refuse(line, fmt::format(R"({0} needs a line "recurrence {0}(n) = …" too)", recurrence.name));
  }
  std::vector<Expr> cases{equations.condition};
  for (const auto& [at, value] : equations.values) {
    cases.push_back(make(Op::equal, {variable(recurrence.parameter), number(at)}));
    recurrence.body = placed(make(Op::conditional, {cases.back(), value, recurrence.body}), line);
  }
  if (!equations.condition) return recurrence;
  const Verdict covered = decide(make(Op::disjunction, cases));
  if (covered.holds) return recurrence;
  refuse(line, fmt::format("no line gives {}({}), and a recurrence starts at 0", recurrence.name,
                           covered.counterexample[0]));
}

// In the order of their lines for every n, which says who may use whom at n.
std::vector<Recurrence> Interpreter::recurrences() const {
  std::vector<Recurrence> all;
  for (const auto& [name, equations] : recurrences_) all.push_back(joined(equations));
  std::ranges::sort(all, {}, [](const Recurrence& recurrence) {
    return std::tuple(recurrence.place.line, recurrence.place.column);
  });
  return all;
}

// Below the start of a range, each term is replaced by −1, which excludes nothing.
Expr Interpreter::mex(const Phrase& call) {
  const std::vector<Phrase>& arguments = call.parts[1].parts;
  if (arguments.empty() || arguments.back().form != Form::range) {
    refuse(call, "mex lists its terms over a range, as in mex(a(k), b(k) for k < n)");
  }
  const Phrase& range = arguments.back().parts[0];
  const std::vector<Phrase>& parts = range.parts;
  const auto rises = [&](std::size_t i) {
    return parts[i].form == Form::less || parts[i].form == Form::at_most;
  };
  const std::size_t size = range.form == Form::comparison ? parts.size() : 0;
  if ((size != 3 && size != 5) || !rises(1) || !rises(size - 2) ||
      parts[size - 3].form != Form::name) {
    refuse(range, R"(a range is written "k < n" or "1 <= k < n")");
  }
  const std::string index = new_variables({Form::names, {}, {}, {parts[size - 3]}})[0];
  const auto end_at = [&](std::size_t i, bool steps_up) {
    const Expr end = term(parts[i]);
    if (std::ranges::count(free_variables(end), index) > 0) {
      refuse(parts[i], fmt::format("the range of {0} cannot depend on {0}", index));
    }
    return steps_up ? make(Op::add, {end, number(1)}) : end;
  };
  Node node{.op = Op::mex, .bound = {index}};
  node.operands.push_back(end_at(size - 1, parts[size - 2].form == Form::at_most));
  const Expr start = size == 5 ? end_at(0, parts[1].form == Form::less) : number(0);
  const auto binding = bound_.insert(index);
  for (std::size_t i = 0; i + 1 < arguments.size(); ++i) {
    Expr listed = term(arguments[i]);
    if (value_if_constant(start) != 0) {
      const Expr in_range = make(Op::at_most, {start, variable(index)});
      listed = make(Op::conditional, {in_range, listed, number(-1)});
    }
    node.operands.push_back(listed);
  }
  bound_.erase(binding);
  Expr made = placed(make(std::move(node)), call);
  if (uses_recurrence(made)) return made;
  Node least = *as_least(made);
  least.written = made;
  return make(std::move(least));
}

}  // namespace wythoff::logic
