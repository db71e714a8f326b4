"""A public function only hands its arguments to its traced namesake, and names its theorem."""

import re
from collections.abc import Iterator
from pathlib import Path

from library import Declaration, Header
from reading import coq_code, line_of, read

# For each public namespace: the traced module, and the forms of a call and of each argument of it.
FORWARDING = {
    "wythoff::": ("Core", [("generic::{}", "{}"), ("generic::{}<Exact>", "{{{0}.a, {0}.b}}")]),
    "wythoff::fast::": ("Shortcuts", [("generic::Fast::{}", "{}"),
                                      ("generic::Fast::{}", "generic::lend({})")]),
    "wythoff::word::": (
        "FixedPoint", [("generic::fixed_point::{}<std::uint64_t, generic::UInt128>", "{}.value")]),
}
# The widths for which the fast paths are traced.
FAST = "using Fast = Shortcuts<Number, std::uint64_t, UInt128, Lent>"
# C++ would convert a result to any other built-in type silently.
RESULTS = {"bool", "std::uint64_t", "Integer", "Location", "Moves", "std::vector<Position>"}
NAMED_THEOREM = re.compile(r"//.* Theorem: (\w+)\.")


def statements(root: Path) -> dict[str, str]:
    return dict(re.findall(r"^Theorem (\w+)(.*?)^Proof\b", coq_code(root / "spec/Theorems.v"),
                           re.M | re.S))


def is_public(header: Header, function: Declaration) -> bool:
    return header.path.name == "api.hpp" and function.scope in FORWARDING


def squeezed(code: str) -> str:
    return "".join(code.split())


def wrong_forwarding(function: Declaration) -> Iterator[str]:
    parameters = re.findall(r"(\w+)\s*[,)]", function.head.split("(", 1)[1])
    _, forms = FORWARDING[function.scope]
    # A bare Position would run the core on Integers, where a user's operators apply.
    calls = [f"{callee.format(function.function)}({', '.join(map(argument.format, parameters))})"
             for callee, argument in (forms[-1:] if "Position&" in function.head else forms)]
    body = squeezed(function.body).replace(",Moves>", ">")
    if not any(body in (squeezed(f"return {call};"), squeezed(f"return generic::own({call});"))
               for call in calls):
        yield f"must do no more than return {calls[0]}"
    if (result := function.head.split("(", 1)[0].split()[-2]) not in RESULTS:
        yield f"converts its result to `{result}`"


def wrong_theorem(header: Header, function: Declaration, theorems: dict[str, str]) -> Iterator[str]:
    line_above = read(header.path).splitlines()[line_of(header.code, function.at) - 2]
    traced = f"{FORWARDING[function.scope][0]}.{function.function}"
    if not (named := NAMED_THEOREM.search(line_above)):
        yield "lacks `// Theorem: NAME.` on the line above it"
    elif named[1] in theorems and not re.search(rf"\b{traced}\b", theorems[named[1]]):
        yield f"names {named[1]}, which says nothing of {traced}"


def broken_contracts(root: Path, library: list[Header]) -> Iterator[str]:
    theorems = statements(root)
    if not any(found.head == FAST for header in library for found in header.declarations):
        yield f"fast/api.hpp lacks `{FAST}`, the types that are traced"
    for header in library:
        for name in NAMED_THEOREM.findall(read(header.path)):
            if name not in theorems:
                yield f"{header.label}: spec/Theorems.v has no theorem {name}"
        for function in header.functions:
            if is_public(header, function):
                for problem in (*wrong_forwarding(function),
                                *wrong_theorem(header, function, theorems)):
                    yield f"{header.place(function.at)}: `{function.name}` {problem}"
