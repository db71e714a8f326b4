#include <chrono>

#include "tools/cli/commands/game.hpp"
#include "tools/logic/walnut.hpp"
#include "tools/rules/coq.hpp"
#include "tools/rules/proof.hpp"
#include "tools/text/errors.hpp"

namespace wythoff::cli::game::prove_command {
namespace {

// With the work of stopping, it is within a minute.
constexpr std::uint64_t default_seconds = 50;

// With the dead state, which no table lists.
std::size_t state_count(const logic::Automaton& automaton) {
  return automaton.states() + (automaton.is_empty() ? 0 : 1);
}

void print_json(const rules::Proof& proof, bool is_guessed, text::Output& output) {
  text::Json object = as_json(proof.rule);
  object.add("holds", !proof.refutation).add("basis", games::name_of(games::Basis::decided));
  if (const auto& refutation = proof.refutation) {
    games::Settings heaps;
    for (std::size_t i = 0; i < proof.rule.heaps.size(); ++i) {
      heaps[proof.rule.heaps[i]] = refutation->position[i];
    }
    add_refutation(object.add("counterexample", heaps), *refutation);
  } else {
    object.add("states", state_count(proof.automaton)).add("guessed", is_guessed);
  }
  output.write(object.line());
}

std::string as_sentences(const rules::Proof& proof, bool is_guessed) {
  const std::string title = title_of(proof.rule.name, proof.rule.settings);
  if (proof.refutation) {
    return fmt::format("The claim for {} is false, at no smaller position than this.\n{}", title,
                       as_text(*proof.refutation));
  }
  const std::size_t states = state_count(proof.automaton);
  const std::string result =
      is_guessed
          ? fmt::format("The P-positions of {}{} are a guessed automaton of {} states.", title,
                        proof.rule.pass ? ", before the pass," : "", states)
          : fmt::format("The claim for {} holds. Its automaton has {} states.", title, states);
  return result + "\nBasis: decided (for all positions, by our prover).\n";
}

// Empty unless a guess stands in for a claim that the file has.
std::string_view reason_to_guess(const rules::Rule& rule, const Arguments& arguments) {
  if (rule.is_claim_excluded) {
    return "this certifies a guess, and not the file's claim, which is not made at these settings";
  }
  if (!rule.claim || !arguments.has("--guess")) return {};
  return "this certifies a guess, as --guess asks, and not the file's claim";
}

Status run(const Arguments& arguments, text::Output& output) {
  if (arguments.has("--automaton")) {
    spare_rule_file(arguments, "--automaton");
    if (arguments.text("--automaton") == "-") {
      throw text::InputError("--automaton: name a file, since the verdict goes to standard output");
    }
  }
  rules::Rule rule = rule_of(arguments);
  if (arguments.format() == "coq") rules::require_certifiable(rule);
  const std::string_view why_guessed = reason_to_guess(rule, arguments);
  if (arguments.has("--guess")) rule.claim = nullptr;
  Progress progress;
  logic::Limits limits{.progress = report_to(progress)};
  limits.time =
      std::chrono::seconds(arguments.word_or("--timeout", default_seconds, {1, 1'000'000}));
  limits.states = arguments.word_or("--max-states", limits.states, {1, 200'000'000});
  const rules::Proof proof = rules::prove(rule, limits);
  progress.clear();

  if (arguments.has("--automaton") && !proof.refutation) {
    text::write_file(arguments.text("--automaton"), logic::to_walnut(proof.automaton));
  }
  if (arguments.format() == "json") {
    print_json(proof, !rule.claim, output);
  } else if (arguments.format() == "coq" && proof.refutation) {
    tell_user(fmt::format("the claim is false at ({}), so it has no certificate",
                          fmt::join(proof.refutation->position, ", ")));
  } else if (arguments.format() == "coq") {
    if (!why_guessed.empty()) tell_user(why_guessed);
    output.write(rules::to_coq(proof.rule, why_guessed));
  } else {
    output.write(as_sentences(proof, !rule.claim));
  }
  return proof.refutation ? Status::disagreement : Status::done;
}

Command describe() {
  return {.name = "prove",
          .summary = "Decide a rule's claim for all positions, or guess one and decide that",
          .parameters = {{"NAME", "", "A rule file, or a built-in game that has one", Occurs::once},
                         set_parameter(),
                         {"--guess", "", "Guess the P-positions even if the file has a claim"},
                         {"--automaton", "FILE", "Save the P-positions in Walnut's format"},
                         {"--timeout", "SECONDS",
                          fmt::format("Give up after this long (default {})", default_seconds)},
                         {"--max-states", "N",
                          fmt::format("Give up if an automaton passes N states (default {})",
                                      logic::Limits{}.states)}},
          .formats = {"text", "json", "coq"},
          .examples = {"game prove misere", "game prove terminal --set k=9",
                       "game prove mine.game --automaton mine.txt", "game prove pass --format coq"},
          .run = run};
}

const Registration registration("game", describe);

}  // namespace
}  // namespace wythoff::cli::game::prove_command
