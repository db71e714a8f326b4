#include "tools/judge/judge.hpp"

#include <memory>
#include <utility>

#include "tools/cli/judge_options.hpp"
#include "tools/cli/progress.hpp"
#include "tools/cli/records.hpp"
#include "tools/cli/verdicts.hpp"
#include "tools/judge/question_reader.hpp"
#include "tools/text/errors.hpp"
#include "tools/text/unicode.hpp"

namespace wythoff::cli::judge_command {
namespace {

using judge::Dialect;
using judge::Question;

// A program's cases are held in memory, to be sorted.
constexpr std::uint64_t most_cases = 1'000'000;
constexpr std::size_t most_case_megabytes = 200;

// A run for each case takes a millisecond or two even for a compiled program.
constexpr std::uint64_t cases_when_one_per_run = 600;

std::chrono::milliseconds timeout_of(const Arguments& arguments) {
  if (!arguments.has("--timeout")) return std::chrono::seconds(5);
  const std::string& given = arguments.text("--timeout");
  const std::size_t point = std::min(given.find('.'), given.size());
  std::string decimals = given.substr(std::min(point + 1, given.size()));
  if (decimals.size() < 3) decimals.resize(3, '0');
  const std::string digits = given.substr(0, point) + decimals;
  const Integer thousandths = text::all_digits(digits) ? Integer(digits, 10) : Integer(0);
  if (decimals.size() > 3 || thousandths < 1 || thousandths > 86'400'000) {
    throw text::InputError(fmt::format(
        "--timeout: {} is not a number of seconds from 0.001 to 86400", text::quote(given)));
  }
  return std::chrono::milliseconds(thousandths.get_ui());
}

std::string file_scope(const Arguments& arguments) {
  const std::string& path = arguments.text("--input");
  return "from " + (path == "-" ? "standard input" : text::quote(path));
}

std::string limit_scope(const Integer& max) {
  const std::size_t zeros = max.get_str().size() - 1;
  const bool round = zeros > 4 && max == text::power_of_ten(zeros);
  return round ? fmt::format("up to 10^{}", zeros) : "up to " + text::shorten(max);
}

// Reads as it is called. A bad line, or a file with no cases, throws InputError.
judge::Questions saved_questions(const Arguments& arguments, const judge::Dialect& dialect) {
  for (const char* option : {"--max", "--count", "--seed"}) {
    arguments.refuse_together("--input", option);
  }
  const auto reader = std::make_shared<judge::QuestionReader>(
      text::open_source(arguments.text("--input")), dialect, table_options(arguments));
  return [reader, task = dialect.task, any = false]() mutable {
    const judge::Question* question = reader->next();
    if (question == nullptr && !any) {
      throw text::InputError(fmt::format("{} holds no cases", reader->table().name()));
    }
    any = true;
    if (question != nullptr && task == judge::Task::move && judge::mover_loses(*question)) {
      reader->table().refuse("this is a P-position, which has no winning move to ask for");
    }
    return question;
  };
}

Trial judge_saved(const Arguments& arguments, const Dialect& dialect) {
  for (const char* option : {"PROGRAM", "--timeout", "--one-per-run", "--as-arguments"}) {
    arguments.refuse_together("--answers", option);
  }
  if (arguments.text("--input") == "-" && arguments.text("--answers") == "-") {
    throw text::InputError("--input and --answers cannot both be standard input");
  }
  const judge::Questions questions = saved_questions(arguments, dialect);
  text::Source answers = text::open_source(arguments.text("--answers"));
  std::string scope = file_scope(arguments);
  judge::Report report =
      judge::judge_answers(dialect, questions, std::move(answers), arguments.max_digits());
  return {dialect, {}, std::move(scope), std::move(report)};
}

class CaseStore {
 public:
  void add(const Question& question) {
    for (const Integer& number : question) bytes_ += mpz_sizeinbase(number.get_mpz_t(), 256);
    if (questions_.size() == most_cases || bytes_ > most_case_megabytes << 20) {
      throw text::InputError(fmt::format(
          "a program is judged on at most {} cases and {} MB; for more, save its output and use "
          "--answers",
          most_cases, most_case_megabytes));
    }
    questions_.push_back(question);
  }

  std::vector<Question> take() { return std::move(questions_); }

 private:
  std::vector<Question> questions_;
  std::size_t bytes_ = 0;
};

Trial judge_running(const Arguments& arguments, const Dialect& dialect) {
  Progress progress;
  const bool as_arguments = arguments.has("--as-arguments");
  const judge::JudgeOptions options{
      {arguments.all("PROGRAM"), timeout_of(arguments)},
      as_arguments || arguments.has("--one-per-run") || dialect.batch == 1,
      as_arguments,
      [&](std::string_view message) { progress.show(message); }};
  CaseStore store;
  std::string scope;
  if (arguments.has("--input")) {
    const judge::Questions next = saved_questions(arguments, dialect);
    while (const Question* question = next()) store.add(*question);
    scope = file_scope(arguments);
  } else {
    judge::CaseOptions cases = case_options(arguments, dialect, {1, most_cases});
    if (options.one_per_run && !cases.count) cases.count = cases_when_one_per_run;
    judge::for_each_case(dialect, cases,
                         [&](const judge::Case& hard) { store.add(hard.question); });
    scope = limit_scope(cases.max);
  }
  judge::Report report = judge::judge_program(dialect, store.take(), options);
  return {dialect, options.program.words, std::move(scope), std::move(report), as_arguments};
}

Status run(const Arguments& arguments, text::Output& output) {
  const Dialect dialect = dialect_with_habits(arguments);
  if (!arguments.has("PROGRAM") && !arguments.has("--answers")) {
    throw text::InputError("give -- PROGRAM ARGS..., or --input FILE --answers FILE");
  }
  const Trial trial = arguments.has("--answers") ? judge_saved(arguments, dialect)
                                                 : judge_running(arguments, dialect);
  (arguments.format() == "json" ? print_verdict_json : print_verdict_text)(trial, output);
  return trial.report.failure ? Status::disagreement : Status::done;
}

Command describe() {
  return {.name = "judge",
          .summary = "Test the program after --, or its saved answers, and say where it is wrong",
          .parameters = {task_parameter(),
                         dialect_parameter(),
                         max_parameter(),
                         {"--count", "K", "Try K cases (default: the whole derived set)"},
                         seed_parameter(),
                         {"--timeout", "SECONDS", "The time allowed for one run (default 5)"},
                         {"--one-per-run", "", "Start the program afresh for each of 600 cases"},
                         {"--as-arguments", "",
                          "Likewise, with the case added to the program's arguments"},
                         {"--count-line", "", "Start each input with the number of its cases"},
                         {"--win", "TEXT", "The line that the program prints if the mover wins"},
                         {"--lose", "TEXT", "The line that it prints if the mover loses"},
                         {"--input", "FILE", "Take the cases from an input file or JSON vectors"},
                         column_parameter(),
                         {"--answers", "FILE", "Judge this saved output in place of a program"}},
          .formats = {"text", "json"},
          .examples = {"judge -- ./solution", "judge --task move --max 10^18 -- python3 move.py",
                       "judge --dialect hdu2177 --input 1.in --answers 1.out"},
          .run = run,
          .trailing = "PROGRAM"};
}

const Registration registration(Topic::checking, describe);

}  // namespace
}  // namespace wythoff::cli::judge_command
