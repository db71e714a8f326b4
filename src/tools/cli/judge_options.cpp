#include "tools/cli/judge_options.hpp"

#include "tools/judge/answers.hpp"
#include "tools/text/errors.hpp"

namespace wythoff::cli {

Parameter dialect_parameter() {
  return {"--dialect", "D", "Follow an online judge's problem: " + judge::dialect_names()};
}

Parameter task_parameter() {
  return {"--task", "outcome|lower|move",
          "What is asked: who wins (the default), floor(n phi), or a winning move"};
}

Parameter max_parameter() {
  return {"--max", "N",
          "The largest pile or index, up to 10^1000 (default 10^9, or the dialect's)"};
}

Parameter seed_parameter() { return {"--seed", "S", "Picks the random cases (default 0)"}; }

const judge::Dialect& chosen_dialect(const Arguments& arguments) {
  const judge::Dialect& plain =
      judge::find_task(arguments.has("--task") ? arguments.text("--task") : "outcome");
  if (!arguments.has("--dialect")) return plain;
  const judge::Dialect& dialect = judge::find_dialect(arguments.text("--dialect"));
  if (arguments.has("--task") && plain.task != dialect.task) {
    throw text::InputError("--task {} conflicts with --dialect {}, which fixes the task",
                           plain.name, dialect.name);
  }
  return dialect;
}

judge::Dialect dialect_with_habits(const Arguments& arguments) {
  judge::Dialect dialect = chosen_dialect(arguments);
  arguments.refuse_together("--as-arguments", "--count-line");
  if (arguments.has("--count-line")) {
    if (dialect.framing == judge::Framing::zeros_last) {
      throw text::InputError("--count-line conflicts with --dialect {}, whose input ends in 0 0",
                             dialect.name);
    }
    dialect.framing = judge::Framing::count_first;
  }
  if (!arguments.has("--win") && !arguments.has("--lose")) return dialect;
  if (!arguments.has("--win") || !arguments.has("--lose")) {
    throw text::InputError("give both --win and --lose");
  }
  if (dialect.task == judge::Task::lower || dialect.task == judge::Task::move) {
    throw text::InputError(
        "--win and --lose do not apply to --task {}, which is answered in numbers", dialect.name);
  }
  dialect.mover_wins = arguments.text("--win");
  dialect.mover_loses = arguments.text("--lose");
  dialect.whole_lines = true;
  for (const std::string_view answer : {dialect.mover_wins, dialect.mover_loses}) {
    if (judge::single_spaced(answer).empty() || answer.find('\n') != std::string_view::npos) {
      throw text::InputError("--win and --lose must each be one line of text");
    }
  }
  if (judge::single_spaced(dialect.mover_wins) == judge::single_spaced(dialect.mover_loses)) {
    throw text::InputError("--win and --lose must differ in more than spaces");
  }
  return dialect;
}

judge::CaseOptions case_options(const Arguments& arguments, const judge::Dialect& dialect,
                                Range counts) {
  judge::CaseOptions options{arguments.has("--max") ? arguments.number("--max") : dialect.max(),
                             arguments.word_or("--seed", 0)};
  if (arguments.has("--count")) options.count = arguments.word("--count", counts);
  return options;
}

}  // namespace wythoff::cli
