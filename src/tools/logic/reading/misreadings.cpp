// Text that the grammar accepts, but that most likely means something else to its writer.
#include <algorithm>
#include <array>
#include <span>

#include "tools/logic/reading/interpreter.hpp"
#include "tools/text/format.hpp"
#include "tools/text/unicode.hpp"

namespace wythoff::logic {
namespace {

// `words` has a space before and after each, in lower case.
bool is_listed(std::string_view word, std::string_view words) {
  return text::has(words, ' ' + text::lower_case(std::string(word)) + ' ');
}

struct Advice {
  std::string_view words;
  std::string_view text;
};

// Words of prose that would be taken for a factor.
constexpr std::array prose{
    Advice{" only hence so thus therefore because since ", R"(write a consequence with "implies")"},
    Advice{" when whenever where provided given assuming unless except with ",
           R"(write a condition with "for", as in "for n >= 1")"},
    Advice{" always ever ", "a claim is about every value already, so leave it out"},
    Advice{" is are isn't equals divides divisible ",
           R"(write a comparison, as in "t = 2" or "t mod 2 = 0")"},
    Advice{" plus minus times over modulo squared ", R"(write +, -, *, /, "mod" or ^)"},
    Advice{" all also an any as at but by clearly each either else eventually every from holds in"
           " infinitely never no nor of often on some sometimes than that the to too until xor ",
           "write the claim in symbols"}};

// Words that would be taken for a whole term.
constexpr std::array constants{
    Advice{" even odd ", R"(write "t mod 2 = 0" or "t mod 2 = 1")"},
    Advice{" goldenratio golden_ratio phi tau ", R"(write "phi")"},
    Advice{" true false ", R"(write "true" or "false", as a formula)"},
    Advice{" fibonacci ", "write is_fibonacci(t), as a formula"},
    Advice{" pi prime infinity infty inf oo ", "the language has no such value"}};

std::string_view advice_on(std::string_view word, std::span<const Advice> table) {
  const auto found =
      std::ranges::find_if(table, [&](const Advice& row) { return is_listed(word, row.words); });
  return found == table.end() ? "" : found->text;
}

// One appearance of a name, other than as the function of a call.
struct Mention {
  const Phrase* name;
  const Phrase* parent;
  // The factors that stand beside it with no sign between, or null.
  const Phrase* before = nullptr;
  const Phrase* after = nullptr;
};

// The names of one line.
struct Mentions {
  std::map<std::string_view, std::vector<Mention>> of;
  std::set<std::string_view> declared;
  std::map<std::string_view, const Phrase*> called;
  std::string_view heading;
  std::vector<std::string_view> order;

  explicit Mentions(const Phrase& line) {
    const bool has_heading = line.form == Form::definition || line.form == Form::automaton ||
                             line.form == Form::recurrence || line.form == Form::setting;
    if (has_heading) heading = line.parts[0].text;
    if (line.form == Form::recurrence) declare(line.parts[1]);
    add_parts(line, has_heading || (line.form == Form::claim && line.parts.size() == 2) ? 1 : 0);
  }

  void declare(const Phrase& names) {
    for (const Phrase& name : names.parts) declared.insert(name.text);
  }

  void add_parts(const Phrase& phrase, std::size_t first) {
    if (phrase.form == Form::names) return declare(phrase);
    if (phrase.form == Form::call) called.emplace(phrase.parts[first++].text, &phrase);
    const auto factor_at = [&](std::size_t i) {
      const bool is_factor = phrase.form == Form::product && i < phrase.parts.size() &&
                             phrase.parts[i].form < Form::times;
      return is_factor ? &phrase.parts[i] : nullptr;
    };
    for (std::size_t i = first; i < phrase.parts.size(); ++i) {
      const Phrase& part = phrase.parts[i];
      add_parts(part, 0);
      if (part.form != Form::name) continue;
      if (!of.contains(part.text)) order.push_back(part.text);
      of[part.text].push_back({&part, &phrase, factor_at(i - 1), factor_at(i + 1)});
    }
  }
};

bool touch(const Phrase* first, const Phrase* second) {
  return first != nullptr && second != nullptr && first->text.end() == second->text.begin();
}

bool stands_apart(const Mention& use) {
  return (use.before != nullptr && !touch(use.before, use.name)) || use.after != nullptr;
}

// What follows `part` in the text of `line`, from the next character that is no blank.
std::string_view text_after(const Phrase& part, const Phrase& line) {
  return text::trim({part.text.end(), line.text.end()});
}

// Why a name that the line does not declare is no variable. Empty if it may be one.
std::string objection_to(const std::vector<Mention>& uses, const Phrase& line) {
  const Mention& first = uses[0];
  const std::string_view word = first.name->text;
  const std::string_view rest = text_after(*first.name, line);
  const bool is_alone = uses.size() == 1;
  const auto is_factor = [](const Mention& use) {
    return use.parent->form == Form::product || use.parent->form == Form::power;
  };
  std::string_view advice = advice_on(word, prose);
  if (!std::ranges::all_of(uses, stands_apart)) advice = "";
  if (advice.empty() && (is_alone || std::ranges::all_of(uses, is_factor))) {
    advice = advice_on(word, constants);
  }
  const bool leads_on = !rest.empty() && text::has("+-*/%<>=!)\xe2", rest.substr(0, 1));
  if (advice.empty() && is_alone && stands_apart(first) && !leads_on && word.size() > 2 &&
      std::ranges::all_of(word, text::is_letter)) {
    advice = R"(if it is a variable, multiply by "*")";
  }
  if (!advice.empty()) return fmt::format("\"{}\" is not a word of the language; {}", word, advice);
  if (is_alone && is_listed(word, " e ") && touch(first.before, first.name) &&
      first.before->form == Form::number && rest.size() > 1 && text::has("+-", rest.substr(0, 1)) &&
      text::is_digit(rest[1])) {
    return "write a power of ten as 10^-3 or 10^3";
  }
  return "";
}

// The value of a number, or of one with a minus, if it is below 1. −2 stands for all below it.
std::optional<int> small_literal(const Phrase& phrase) {
  if (phrase.form == Form::number) return phrase.text == "0" ? std::optional(0) : std::nullopt;
  if (phrase.form == Form::group) return small_literal(phrase.parts[0]);
  if (phrase.form != Form::prefixed || phrase.parts.size() != 2) return std::nullopt;
  const Phrase& size = phrase.parts[1];
  const Phrase& digits = size.form == Form::power ? size.parts[0] : size;
  if (digits.form != Form::number || digits.text.starts_with('0')) return std::nullopt;
  return size.text == "1" ? -1 : -2;
}

// Whether "variable sign bound" speaks of numbers below 0. If `mirrored`, the bound comes first.
bool reaches_below_zero(Form sign, const Phrase& bound, bool mirrored) {
  const std::optional<int> value = small_literal(bound);
  if (!value || sign == Form::unequal) return false;
  if (sign == (mirrored ? Form::greater : Form::less)) return true;
  return *value < (sign == (mirrored ? Form::less : Form::greater) ? -1 : 0);
}

std::string clipped(const Phrase& bound) {
  return fmt::format("variables start at 0, so {} cannot reach the numbers below it",
                     text::quote(bound.text));
}

}  // namespace

void Interpreter::check_words(const Phrase& line) const {
  const Mentions mentions(line);
  for (const auto& [word, call] : mentions.called) {
    if (mentions.of.contains(word) && !is_function(word) && word != mentions.heading) {
      refuse(*call, fmt::format("{} is not a function; for a product, write \"*\"", word));
    }
  }
  for (const std::string_view word : mentions.order) {
    if (mentions.declared.contains(word) || is_constant(word)) continue;
    const std::vector<Mention>& uses = mentions.of.at(word);
    const std::string lowered = text::lower_case(std::string(word));
    const bool is_known = is_function(word) || (word.size() > 1 && is_function(lowered));
    const bool is_indexed = std::ranges::all_of(uses, [](const Mention& use) {
      return touch(use.name, use.after) && use.after->form == Form::square_bracket;
    });
    const bool is_applied =
        std::ranges::all_of(uses, [](const Mention& use) { return use.after != nullptr; });
    if (is_known && is_applied) {
      refuse(*uses[0].name, fmt::format("a function takes round brackets: write {}(…)",
                                        is_function(word) ? word : lowered));
    }
    if (is_indexed && word != "n" && !allows_products_ && !text::has(uses[0].after->text, "phi")) {
      refuse(*uses[0].name,
             fmt::format("{} is not defined, and a function takes round brackets", word));
    }
    // Elsewhere a stray name is refused, as no parameter or heap.
    if (line.form != Form::statement && line.form != Form::claim) continue;
    const std::string objection = objection_to(uses, line);
    if (!objection.empty()) refuse(*uses[0].name, objection);
  }
}

// A name such as AB, A_n or nphi may be functions and variables run together. Whatever it stands
// for is one value of the variable, so only a false verdict would mislead.
void Interpreter::add_doubts(const Phrase& statement, Claim& claim) const {
  const Mentions mentions(statement);
  const auto is_letter_function = [&](char c) { return is_function({&c, 1}); };
  const bool speaks_of_terms =
      mentions.of.contains("n") || mentions.called.contains("A") || mentions.called.contains("B");
  for (const std::string_view word : mentions.order) {
    if (mentions.declared.contains(word) || is_constant(word)) continue;
    const std::string_view rest(std::ranges::find_if_not(word, is_letter_function), word.end());
    const bool is_run =
        rest.size() < word.size() && (rest.empty() || is_listed(rest, " n _n m _m k _k "));
    const bool hides_a_constant = is_listed(word, " nphi phin ntau phi2 nphi2 ") ||
                                  (word.starts_with("sqrt") && text::all_digits(word.substr(4)));
    if (!hides_a_constant && (!is_run || (word.size() == 1 && word != "A" && word != "B")))
      continue;
    std::string spelling = rest.empty() ? "n" : std::string(rest.substr(rest.size() - 1));
    for (std::size_t i = word.size() - rest.size(); i-- > 0;) {
      spelling = fmt::format("{}({})", word[i], spelling);
    }
    const std::string cause = fmt::format(
        "{0} is read as a variable. If it is one, say \"forall {0}\"; if not, write {1}", word,
        hides_a_constant ? "its parts apart, as in n*phi or sqrt(5)" : spelling);
    if (claim.notes.empty()) claim.notes.push_back(cause);
    if (claim.doubt.empty() && (word.size() > 1 || speaks_of_terms)) claim.doubt = cause;
  }
  if (const Phrase* bound = bound_below_zero(statement, true))
    claim.notes.push_back(clipped(*bound));
}

// The first comparison of a variable with a number that speaks of values below 0. It looks through
// conjunctions, or else `everywhere`. A definition's parameters may be negative.
const Phrase* Interpreter::bound_below_zero(const Phrase& phrase, bool everywhere) const {
  const std::vector<Phrase>& parts = phrase.parts;
  const auto is_variable = [&](const Phrase& side) {
    if (side.form != Form::name) return side.form == Form::names;
    return !is_constant(side.text) &&
           (being_defined_.empty() || std::ranges::count(*allowed_, side.text) == 0);
  };
  const bool compares = phrase.form == Form::binder ||
                        (phrase.form == Form::comparison && parts.back().form != Form::modulus);
  for (std::size_t i = 1; compares && i + 1 < parts.size(); i += 2) {
    const Form sign = parts[i].form;
    if ((is_variable(parts[i - 1]) && reaches_below_zero(sign, parts[i + 1], false)) ||
        (is_variable(parts[i + 1]) && reaches_below_zero(sign, parts[i - 1], true))) {
      return &phrase;
    }
  }
  if (!everywhere && phrase.form != Form::conjunction) return nullptr;
  for (const Phrase& part : parts) {
    if (const Phrase* found = bound_below_zero(part, everywhere)) return found;
  }
  return nullptr;
}

void Interpreter::check_bound(const Phrase& phrase) const {
  const Phrase* bound = bound_below_zero(phrase, false);
  if (bound == nullptr) return;
  refuse(*bound, clipped(*bound) + R"(; for those, put "n - 5" or "-n" in place of a variable n)");
}

}  // namespace wythoff::logic
