"""Reads the declarations of core/ and fast/. It expects their plain style, and is no C++ parser."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from reading import blank, cpp_code, line_of

FOLDERS = ["core", "fast"]
TRUSTED = ["core/integer.hpp", "core/api.hpp", "fast/machine.hpp", "fast/api.hpp"]

# What is harmless, but would confuse the reading or be refused by the rules for traced code.
IGNORED = re.compile(
    r'^#pragma once$|^#include (?:<\w+>|"wythoff/(?:core|fast)/(?!api\.)\w+\.hpp")'
    r"|\b(?:inline|static) constexpr std::uint64_t \w+ = (?:0x[\da-f']+|[\d']+);"
    r"|\[\[\w+\]\]|\b(?:public|private):", re.M)

NAMESPACE = re.compile(r"namespace\s+([\w:]+)")
STRUCT = re.compile(r"(?:template\s*<[^<>]*>\s*)?(?:struct|class)\s+(\w+)")
FUNCTION = re.compile(r"(operator\s*(?:\(\)|[^(]+)|~?\w+)\s*\(")


@dataclass
class Declaration:
    """Text up to a `;` or a `{`. `kind` is that of the scope: namespace, struct or body."""

    kind: str
    scope: str
    head: str
    at: int
    function: str = ""  # Its name, if it defines one.
    body: str = ""

    @property
    def name(self) -> str:
        return self.scope + self.function


def declarations(code: str) -> Iterator[Declaration]:
    """All but the heads of namespaces and structs. A function comes after its statements."""
    scopes: list[tuple[str, str, Declaration | None, int]] = [("namespace", "", None, 0)]
    for found in re.finditer(r"\s*([^{};]*)([{};])", code + ";"):
        head, end = found[1].rstrip(), found[2]
        kind, scope, function, start = scopes[-1]
        if end == "{" and (named := NAMESPACE.fullmatch(head) or STRUCT.fullmatch(head)):
            opened = "namespace" if named.re is NAMESPACE else "struct"
            scopes.append((opened, f"{scope}{named[1]}::", None, 0))
            continue
        declaration = Declaration(kind, scope, head, found.start(1))
        defines = end == "{" or re.search(r"operator.*=\s*default$", head, re.S)
        if kind != "body" and defines and (named := FUNCTION.search(head)):
            declaration.function = named[1]
        if end == "{":
            scopes.append(("body", scope, declaration, found.end()))
            continue
        yield declaration
        if end == "}" and len(scopes) > 1:
            scopes.pop()
            if function:
                function.body = code[start:found.start(2)]
                yield function


class Header:
    def __init__(self, root: Path, path: Path) -> None:
        self.path = path
        self.label = path.relative_to(root).as_posix()
        self.trusted = self.label.removeprefix("src/wythoff/") in TRUSTED
        self.code = IGNORED.sub(lambda found: blank(found[0]), cpp_code(path))
        if self.trusted:
            self.code = re.sub(r"(?m)^#include .*", lambda found: blank(found[0]), self.code)
        self.declarations = list(declarations(self.code))
        self.functions = [found for found in self.declarations if found.function]

    def place(self, offset: int) -> str:
        return f"{self.label}:{line_of(self.code, offset)}"


def headers(root: Path) -> list[Header]:
    return [Header(root, path) for folder in FOLDERS
            for path in sorted((root / "src/wythoff" / folder).rglob("*.[hc]*"))]
