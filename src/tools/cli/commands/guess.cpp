#include <algorithm>
#include <optional>

#include "tools/cli/records.hpp"
#include "tools/cli/statements.hpp"
#include "tools/logic/decide.hpp"
#include "tools/sequences/check.hpp"
#include "tools/sequences/closed_form.hpp"
#include "wythoff/automata/guesser.hpp"

namespace wythoff::cli::guess_command {
namespace {

using sequences::NamedSequence;
using sequences::Terms;

constexpr std::size_t most_shift = 10;
// A sequence without a formula is slow far out.
constexpr unsigned most_start_without_formula = 1000;

struct Guess {
  const NamedSequence* sequence = nullptr;
  int shift = 0;
  std::optional<std::string> formula = {};
  std::optional<automata::Automaton> automaton = {};

  [[nodiscard]] bool is_found() const { return sequence != nullptr || formula || automaton; }
};

bool is_part_of(const NamedSequence& sequence, const Terms& terms, Integer n) {
  if (n < sequence.least || (sequence.formula == nullptr && n > most_start_without_formula)) {
    return false;
  }
  const sequences::Term& term = sequence.term;
  try {
    return std::ranges::all_of(terms.values,
                               [&](const Integer& each) { return each == term(n++); });
  } catch (const text::InputError&) {
    return false;  // Past a limit, nothing is borne out.
  }
}

// Each shift is one more chance of a fit by luck, so few terms get few shifts.
Guess named(const Terms& terms) {
  const int most = static_cast<int>(std::min(most_shift, terms.values.size() / 4));
  for (int shift = 0; shift <= most; shift = shift < 0 ? -shift : -shift - 1) {
    for (const NamedSequence& sequence : sequences::all_sequences()) {
      if (!is_part_of(sequence, terms, terms.first + shift)) continue;
      if (sequence.definition.empty()) return {&sequence, shift};
      return {&sequence, shift, fmt::format("{}({})", sequence.oeis, sequences::n_plus(shift))};
    }
  }
  return {};
}

// Whether it gives one term for each n from `first` on, as a sequence must.
bool is_function(const automata::Automaton& graph, const Integer& first) {
  using logic::make, logic::Op, logic::variable;
  const auto definition = std::make_shared<const logic::Definition>(logic::Definition{
      "graph", {"n", "term"}, nullptr, std::make_shared<logic::Automaton>(graph)});
  const auto gives = [&](const char* y) { return call(definition, {variable("n"), variable(y)}); };
  const logic::Expr is_same = make(Op::equal, {variable("x"), variable("y")});
  const logic::Expr is_only = logic::forall({"y"}, make(Op::equivalence, {gives("y"), is_same}));
  const logic::Expr is_early = make(Op::less, {variable("n"), logic::number(first)});
  return decide(make(Op::disjunction, {is_early, logic::exists({"x"}, is_only)})).holds;
}

std::optional<automata::Automaton> learnt_automaton(const Terms& terms) {
  if (!terms.first.fits_uint_p()) return std::nullopt;
  const std::uint64_t first = terms.first.get_ui();
  logic::Budget budget({});
  for (const int field : automata::small_fields) {
    auto sample = automata::graph_of(terms.values, first, logic::numeration_of(field));
    if (!sample) break;
    while (auto graph = sample->guess(budget, first + terms.values.size() / 2)) {
      if (is_function(*graph, terms.first)) return graph;
    }
  }
  return std::nullopt;
}

Guess guess_from(const Terms& terms, bool wants_automaton) {
  if (terms.values.size() < sequences::fewest_terms_to_guess) return {};
  Guess guess = named(terms);
  if (!guess.is_found()) guess.formula = sequences::closed_form(terms.values, terms.first);
  if (guess.formula && wants_automaton) {
    const std::string graph = fmt::format("n >= {} and term = {}", terms.first, *guess.formula);
    const logic::Document document = logic::parse_statements(
        text::memory_source("the guess", graph), {}, {}, logic::Conditions::restrict);
    guess.automaton = logic::compile(document.claims[0].formula, {"n", "term"});
    if (!is_function(*guess.automaton, terms.first)) guess.automaton.reset();
  } else if (!guess.is_found() || wants_automaton) {
    guess.automaton = learnt_automaton(terms);
  }
  return guess;
}

// The lines that define a(n) from the saved automaton, if `prove` can read that.
std::optional<std::string> saved(const Guess& guess, const Terms& terms,
                                 const Arguments& arguments) {
  if (!arguments.has("--automaton")) return std::nullopt;
  const std::string& path = arguments.text("--automaton");
  if (!guess.automaton) tell_user("no automaton was saved");
  if (!guess.automaton || !save_automaton(*guess.automaton, {"n", "term"}, arguments, "FILE") ||
      path.find('"') != std::string::npos || text::printable(path) != path) {
    return std::nullopt;
  }
  return fmt::format(
      R"(automaton graph(n, term) from "{}"; def a(n) = least term: {}graph(n, term))", path,
      terms.first > 0 ? fmt::format("n < {} or ", terms.first) : "");
}

// All but the line to paste is a comment, so that the whole may be pasted.
void print_text(const Guess& guess, const Terms& terms, const std::optional<std::string>& loading,
                text::Output& output) {
  const std::size_t count = terms.values.size();
  const std::string range = fmt::format("{} term{}, taken from n = {}", count,
                                        count == 1 ? "" : "s", text::shorten(terms.first));
  if (count < sequences::fewest_terms_to_guess) {
    return output.print("too few terms: a guess needs {}, and this has {}\n",
                        sequences::fewest_terms_to_guess, range);
  }
  if (!guess.is_found()) {
    return output.print("nothing fits all {}; an automaton may need hundreds\n", range);
  }
  if (const auto& line = guess.formula ? guess.formula : loading) output.print("{}\n", *line);
  if (guess.sequence != nullptr) {
    output.print("# {} ({}) at {}: {}\n", guess.sequence->name, guess.sequence->oeis,
                 sequences::n_plus(guess.shift), guess.sequence->description);
  }
  if (guess.automaton) {
    output.print("# an automaton of {} states reads n and the term{}\n", guess.automaton->states(),
                 loading ? "" : "; --automaton FILE saves it for `prove`");
  }
  output.print("# guessed, not proved: it fits all {}\n", range);
}

void print_json(const Guess& guess, const Terms& terms, const std::optional<std::string>& loading,
                text::Output& output) {
  text::Json object;
  object.add("found", guess.is_found());
  if (guess.sequence != nullptr) {
    object.add("sequence", guess.sequence->name).add("oeis", guess.sequence->oeis);
    object.add("shift", guess.shift);
  }
  if (guess.formula) object.add("formula", *guess.formula);
  if (guess.automaton) object.add("states", guess.automaton->states());
  if (loading) object.add("definition", *loading);
  if (terms.values.size() < sequences::fewest_terms_to_guess) object.add("reason", "too few terms");
  object.add("from", terms.first).add("checked", terms.values.size());
  output.write(object.add("basis", "guessed").line());
}

Status run(const Arguments& arguments, text::Output& output) {
  sequences::CheckOptions options{.table = table_options(arguments)};
  if (arguments.has("--from")) options.from = arguments.number("--from");
  const Terms terms = sequences::read_terms(text::open_source(arguments.text("FILE")), options);
  const Guess guess = guess_from(terms, arguments.has("--automaton"));
  const std::optional<std::string> loading = saved(guess, terms, arguments);
  (arguments.format() == "json" ? print_json : print_text)(guess, terms, loading, output);
  return guess.is_found() ? Status::done : Status::disagreement;
}

Command describe() {
  return {
      .name = "guess",
      .summary = "Guess a name, a formula or an automaton for a sequence from its terms",
      .parameters = {{"FILE", "", "The terms, as for `check`; - is standard input", Occurs::once},
                     {"--from", "N", "The index of the first term (default: the file's, or 1)"},
                     column_parameter(),
                     {"--automaton", "FILE",
                      "Save the automaton of n and its term, as `find` does"}},
      .formats = {"text", "json"},
      .examples = {"guess ten.txt", "guess ten.txt --from 0 --format json"},
      .run = run};
}

const Registration registration(Topic::proving, describe);

}  // namespace
}  // namespace wythoff::cli::guess_command
