#include "tools/cli/verdicts.hpp"

#include <algorithm>
#include <utility>

#include "tools/judge/judge.hpp"
#include "tools/text/json.hpp"
#include "tools/text/shell.hpp"

namespace wythoff::cli {
namespace {

using judge::Failure;

// Room for any answer at 10^1000, but not for a flood.
constexpr std::size_t most_shown = 10'000;

std::vector<std::string> lines_of(std::string_view text) {
  std::vector<std::string> lines;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    lines.emplace_back(line);
    text.remove_prefix(std::min(line.size() + 1, text.size()));
  }
  return lines;
}

std::string on_one_line(std::string text, std::size_t most = most_shown) {
  std::replace(text.begin(), text.end(), '\n', ' ');
  text.erase(text.find_last_not_of(" \r") + 1);
  return text.size() <= most ? text : text.substr(0, most) + "…";
}

std::string expected_of(const Trial& trial, const Failure& failure) {
  return on_one_line(judge::right_answer(trial.dialect, failure.input));
}

std::string actual_of(const Trial& trial, const Failure& failure) {
  const std::size_t longer_than_right = 2 * expected_of(trial, failure).size() + 100;
  return on_one_line(failure.actual, std::min(longer_than_right, most_shown));
}

std::string reproduction(const Trial& trial, const Failure& failure) {
  if (trial.as_arguments) {
    return text::shell_pipeline({judge::with_arguments(trial.program, failure.input)});
  }
  const std::vector<judge::Question> alone{failure.input};
  text::Words feed =
      lines_of(judge::input_file(trial.dialect, failure.batch.empty() ? alone : failure.batch));
  feed.insert(feed.begin(), {"printf", "%s\\n"});
  return text::shell_pipeline({feed, trial.program});
}

std::string_view headline(const Trial& trial, const Failure& failure) {
  if (!failure.batch.empty()) return "it shows only in a batch, not with this input alone";
  if (!trial.program.empty() || failure.verdict == judge::Ruling::wrong) {
    return "the smallest failing input found";
  }
  return "the answers cannot be read from here on";
}

}  // namespace

void print_verdict_text(const Trial& trial, text::Output& output) {
  const judge::Report& report = trial.report;
  if (!report.failure) {
    output.print("pass: {} case{} {}, all right. This is a test, not a proof.\n", report.cases,
                 report.cases == 1 ? "" : "s", trial.scope);
    return;
  }
  const Failure& failure = *report.failure;
  const auto row = [&](std::string_view label, std::string_view value) {
    output.print("  {:<11}{}\n", label, text::printable(value));
  };
  output.print("{}: {}\n", name_of(failure.verdict), headline(trial, failure));
  if (trial.program.empty()) row("case", fmt::format("{} {}", failure.index + 1, trial.scope));
  row("input", fmt::format("{}", fmt::join(failure.input, " ")));
  row("expected", expected_of(trial, failure) +
                      (trial.dialect.task == judge::Task::move ? ", or any winning move" : ""));
  const std::string actual = actual_of(trial, failure);
  row("actual", actual.empty() ? "(nothing)" : actual);
  row("reason", failure.reason);
  if (failure.diagnosis) row("diagnosis", failure.diagnosis->text);
  if (!failure.hint.empty()) row("hint", failure.hint);
  if (!failure.batch.empty()) row("batch", fmt::format("{} cases", failure.batch.size()));
  std::string_view label = "stderr";
  for (const std::string& line : lines_of(failure.errors)) row(std::exchange(label, ""), line);
  if (!trial.program.empty()) row("reproduce", reproduction(trial, failure));
}

void add_diagnosis(text::Json& object, std::string_view name,
                   const std::optional<faults::Diagnosis>& diagnosis) {
  if (diagnosis) {
    object.add(name, diagnosis->text).add("fault", diagnosis->fault);
  } else {
    object.add(name, nullptr).add("fault", nullptr);
  }
}

void print_verdict_json(const Trial& trial, text::Output& output) {
  const judge::Report& report = trial.report;
  text::Json object;
  if (!report.failure) {
    object.add("verdict", "pass").add("cases", report.cases);
    return output.write(object.add("note", "This is a test, not a proof.").line());
  }
  const Failure& failure = *report.failure;
  object.add("verdict", name_of(failure.verdict)).add("input", failure.input);
  object.add("expected", expected_of(trial, failure)).add("actual", actual_of(trial, failure));
  object.add("reason", failure.reason);
  add_diagnosis(object, "diagnosis", failure.diagnosis);
  object.add("cases", report.cases);
  if (trial.program.empty()) {
    object.add("case", failure.index + 1);
  } else {
    object.add("only_in_batch", !failure.batch.empty()).add("stderr", failure.errors);
    object.add("reproduce", reproduction(trial, failure));
    object.add("hint", failure.hint.empty() ? std::nullopt : std::optional(failure.hint));
  }
  output.write(object.line());
}

}  // namespace wythoff::cli
