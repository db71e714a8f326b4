#include <algorithm>

#include "tools/cli/commands/game.hpp"
#include "tools/text/errors.hpp"

namespace wythoff::cli::game::verify_command {
namespace {

struct Check {
  std::string_view claim;
  std::uint64_t max;
  games::Verdict verdict;
};

std::string_view claim_of(const Arguments& arguments, const Choice& choice) {
  if (!arguments.has("--claim")) return games::stated_claim;
  const auto claims = choice.relative
                          ? choice.relative->claims
                          : std::vector<std::string_view>{games::stated_claim, "wythoff"};
  const auto found = std::find(claims.begin(), claims.end(), arguments.text("--claim"));
  if (found != claims.end()) return *found;
  throw text::InputError(fmt::format("--claim: {} is not one of {}",
                                     text::quote(arguments.text("--claim")),
                                     fmt::join(claims, ", ")));
}

void print_json(const Choice& choice, const Check& check, text::Output& output) {
  const auto& refutation = check.verdict.refutation;
  text::Json object = as_json(choice);
  object.add("claim", check.claim).add("max", check.max).add("positions", check.verdict.positions);
  object.add("stated", check.verdict.is_stated).add("basis", "search").add("ok", !refutation);
  if (refutation) add_refutation(object, *refutation);
  output.write(object.line());
}

void print_text(const Choice& choice, const Check& check, text::Output& output) {
  const std::string title =
      fmt::format("The {} claim for {}", check.claim, title_of(choice.name, choice.settings));
  if (const auto& refutation = check.verdict.refutation) {
    output.print("{} fails {}.\n{}", title, broken_step(*refutation), as_text(*refutation));
  } else {
    output.print("{} holds up to {}, at all {} positions. That is a check, not a proof.\n", title,
                 check.max, check.verdict.positions);
  }
  if (!check.verdict.is_stated) {
    output.write("This goes beyond the cases for which the claim is made.\n");
  }
}

Status run(const Arguments& arguments, text::Output& output) {
  const Choice choice = choose(arguments);
  const std::string_view claim = claim_of(arguments, choice);
  const std::uint64_t max = arguments.word_or("--max", choice.engine->default_max());
  Progress progress;
  const Check check{claim, max, choice.engine->verify(max, claim, report_to(progress))};
  progress.clear();
  (arguments.format() == "json" ? print_json : print_text)(choice, check, output);
  return check.verdict.refutation ? Status::disagreement : Status::done;
}

Command describe() {
  return {
      .name = "verify",
      .summary = "Hold a game's claim to its rules, and show the smallest counterexample",
      .parameters = {name_parameter(),
                     {"--max", "N", "The largest heap, or the largest n (default: a quick bound)"},
                     set_parameter(),
                     {"--claim", "CLAIM",
                      "Another of the claims that game list names (default stated)"}},
      .formats = {"text", "json"},
      .examples = {"game verify terminal --set k=5", "game verify many-heaps --set heaps=4",
                   "game verify pass --claim grundy-one"},
      .run = run};
}

const Registration registration("game", describe);

}  // namespace
}  // namespace wythoff::cli::game::verify_command
