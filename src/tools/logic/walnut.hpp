// Automata from the files that people save.
#pragma once

#include "tools/logic/limits.hpp"
#include "tools/text/source.hpp"
#include "wythoff/automata/walnut.hpp"

namespace wythoff::logic {

// The result is normalized(). A bad file throws text::InputError, with its line and the cause.
Automaton read_walnut(text::Source source);

using automata::to_walnut;

}  // namespace wythoff::logic
