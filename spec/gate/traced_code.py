"""Traced code must not be able to tell whether it has real integers or the tracer's symbols.

If it could, the theorems might be about other code than the library runs. This reads the text and
is strict: it is meant to stop an honest slip, and is no C++ parser.
"""

import re
from collections.abc import Iterator

from library import Header

REFUSED = {
    r"#\s*\w+": "the preprocessor can choose other code",
    r"\btemplate\s*<\s*>": "a specialisation can choose other code",
    r"\bif\s+constexpr\b|\b(?:sizeof|alignof|decltype|typeid|requires|concept|noexcept|consteval"
    r"|asm|\w+_cast|__\w+)\b": "it can inspect a type",
    r"\b(?:Integer|Number|Operand|Lent|mpz_\w+|BuiltInInteger|U?Int128|ExactWord"
    r"|u?int\d+_t)\b": "traced code takes its integer types as parameters",
    r"\bstd::(?!(?:domain_error|overflow_error|max|min|move|swap|vector)\b)\w+"
    r"|\busing\s+namespace\b": "it is not among the parts of the library known to be safe here",
    r"\b(?:thread_local|extern|mutable|volatile)\b": "it keeps state between calls",
    r"\b(?:float|double|0x[\da-fA-F]*[.pP]|\d+(?:\.|[eE][-+]?\d))|\.\d":
        "GMP converts floating point silently",
    r"\bauto\b|\[": "a deduced type, as of a lambda, can hold dangling GMP arithmetic",
    r"\b(?:try|catch)\b": "it can swallow the tracer's forks",
    r"\b(?:while|for|goto)\b": "a loop has no finite tree of paths",
}


def refused_words(code: str) -> Iterator[tuple[int, str]]:
    for pattern, reason in REFUSED.items():
        for found in re.finditer(pattern, code):
            yield found.start(), f"`{found[0]}` is refused: {reason}"


def refused_declarations(header: Header, functions: set[str]) -> Iterator[tuple[int, str]]:
    """Finds lasting variables, partial specialisations and overloads. Adds to `functions`."""
    for found in header.declarations:
        if found.function:
            if found.name in functions:
                yield found.at, f"`{found.function}` is overloaded, so a type can choose the code"
            functions.add(found.name)
        elif re.search(r"\bstruct\b|(?<!enum )\bclass\s+\w+\s*[<:]", found.head):
            yield found.at, "a struct may have neither a specialisation nor a base"
        elif re.search(r"\bstatic\b", found.head) or (
                found.kind == "namespace" and found.head and not found.head.startswith("enum ")):
            yield found.at, "this declaration can keep state between calls"


def ways_to_tell_the_type(library: list[Header]) -> Iterator[str]:
    functions = {found.name for header in library if header.trusted for found in header.functions}
    for header in library:
        if header.trusted:
            continue
        problems = [*refused_words(header.code), *refused_declarations(header, functions)]
        for at, problem in sorted(problems):
            yield f"{header.place(at)}: {problem}"
