"""Every call in core/ and fast/ says whose function it means.

C++ also looks for an unqualified function in the namespaces of its arguments, and a user's may win.
The rule keeps out the C library too, whose `assert` or `rand` leaves nothing in a trace.
"""

import re
from collections.abc import Iterator

from library import Declaration, Header

NOT_CALLS = {"if", "for", "return", "requires", "void", "int", "bool", "unsigned", "static_cast",
             "const_cast", "MPZ_ROINIT_N"}
TYPE = re.compile(r"\b(?:class|struct|using|Unbounded|BuiltInInteger|std::integral)\s+(\w+)")
CALL = re.compile(r"(?<![\w.:])(?<!->)((?:\w*::)*)(\w+)\s*(?:<[\w\s:,<>]*>)?\(")
OURS_OR_STANDARD = ("generic::", "fixed_point::", "std::")


def members(header: Header, scope: str) -> set[str]:
    """A member's name hides all others, so it needs no qualifier. A friend's does not."""
    inside = [found for found in header.declarations
              if found.kind == "struct" and found.scope == scope and "friend" not in found.head]
    return {found.function or "".join(re.findall(r"\w+", found.head.split("=")[0])[-1:])
            for found in inside}


def loose_calls(header: Header, function: Declaration, types: set[str]) -> Iterator[str]:
    safe = NOT_CALLS | types | members(header, function.scope)
    after_the_name = function.head.split("(", 1)[1]  # Default arguments and initialisers.
    for qualifier, name in CALL.findall(f"{after_the_name} {function.body}"):
        if name == "assert":
            yield "`assert` is refused: whether it runs depends on the user's NDEBUG"
        elif not qualifier and name not in safe:
            yield f"the call of `{name}` is unqualified, so a user's function can capture it"
        elif qualifier and not header.trusted and not qualifier.startswith(OURS_OR_STANDARD):
            yield f"`{qualifier}{name}` is outside the traced code"


def calls_that_can_be_captured(library: list[Header]) -> Iterator[str]:
    types = {name for header in library for name in TYPE.findall(header.code)}
    for header in library:
        for function in header.functions:
            for problem in loose_calls(header, function, types):
                yield f"{header.place(function.at)}: in `{function.function}`, {problem}"
