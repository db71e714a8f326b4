#include "tools/logic/coq/names.hpp"

#include <iterator>
#include <sstream>

namespace wythoff::logic {
namespace {

constexpr const char* coq_keywords =
    "_ Axiom CoFixpoint Definition Eval Fixpoint Hypothesis IF If Parameter Prop SProp Set "
    "Theorem Type Variable as at by cofix else end exists exists2 fix for forall fun if in let "
    "match mod "
    "return then using where with";

// What CoqWriter prints.
constexpr const char* coq_vocabulary =
    "Z True False lower upper signed_lower signed_upper is_pair automaton accepts accepts_in "
    "floor_surd real phi sqrt floor ceiling round frac real_abs real_min real_max Least least mex "
    "is_fibonacci each_follows Claims";

bool is_coq_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_'; }

// A file's name, unlike a name in a statement, may hold anything.
std::string as_coq_identifier(std::string_view wanted) {
  std::string name = wanted.empty() || !is_coq_letter(wanted.front()) ? "_" : "";
  for (const char c : wanted) {
    const bool is_allowed = is_coq_letter(c) || (c >= '0' && c <= '9') || c == '\'';
    name += is_allowed ? c : '_';
  }
  return name;
}

}  // namespace

CoqNames::CoqNames() {
  for (const char* const list : {coq_keywords, coq_vocabulary}) {
    std::istringstream words(list);
    taken_.insert(std::istream_iterator<std::string>(words), {});
  }
}

std::string CoqNames::fresh(std::string_view wanted) {
  std::string name = as_coq_identifier(wanted);
  while (!taken_.insert(name).second) name += '_';
  return name;
}

const std::string& CoqNames::of_variable(const std::string& name) {
  const auto [entry, is_new] = variables_.try_emplace(name);
  if (is_new) entry->second = fresh(name);
  return entry->second;
}

}  // namespace wythoff::logic
