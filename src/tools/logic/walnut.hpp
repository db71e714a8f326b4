// Automata in the text format of the Walnut prover. docs/tools/proving.md describes it.
#pragma once

#include <string>

#include "tools/logic/automaton.hpp"
#include "tools/text/source.hpp"

namespace wythoff::logic {

// The result is normalized(). A bad file throws text::InputError, with its line and the cause.
Automaton read_walnut(text::Source source);

std::string to_walnut(const Automaton& automaton);

}  // namespace wythoff::logic
