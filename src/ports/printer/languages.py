"""How Python and JavaScript spell the statements, with C++'s meaning."""

import re
import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from statements import MOVES, Append, Assign, If, Statement
from tree import Expression, Operation, Return

# An operand that binds less tightly than its operator is bracketed. The rest bind tightest.
BINDING = {"÷": 0, "or": 1, "and": 2, "not": 3, "<": 4, "=": 4, "is_lower": 4, "is_upper": 4,
           "+": 5, "-": 5, "*": 6}
SHARED = {
    "+": "{0} + {1}", "-": "{0} - {1}", "*": "{0} * {1}", "<": "{0} < {1}",
    "sqrt": "isqrt({0})", "lower": "lower({0})", "locate": "locate({0})",
    "index": "{0}.n", "partner": "{0}.partner", "not": "not {0}",
    "Lower": '"lower"', "Upper": '"upper"', "Both": '"both"',
}


@dataclass(frozen=True)
class Function:
    name: str
    parameters: list[str]
    body: list[Statement]
    result: str  # A key of the language's `types`.
    summary: str
    theorem: str


def assigned(body: list[Statement]) -> Iterator[str]:
    for statement in body:
        if isinstance(statement, Assign):
            yield statement.name
        elif isinstance(statement, If):
            yield from assigned(statement.yes + statement.no)


def indented(lines: Iterable[str], spaces: int) -> list[str]:
    return [" " * spaces + line for line in lines]


class Language:
    spellings: dict[str, str]
    number: str

    def spelling(self, value: Operation) -> str:
        return self.spellings[value.operator]

    def spell(self, value: Expression, least: int = 0) -> str:
        if isinstance(value, str):
            return self.number.format(value) if re.fullmatch(r"-?\d+", value) else value
        binding = BINDING.get(value.operator)
        if binding is None:
            return self.spelling(value).format(*map(self.spell, value.operands))
        if value.operator in ("÷", "not"):
            operands = [self.spell(each, 7) for each in value.operands]
        else:  # Only `or` and `and` may be regrouped, so other right operands keep their brackets.
            regroups = value.operator in ("or", "and")
            operands = [self.spell(each, binding + (at > 0 and not regroups))
                        for at, each in enumerate(value.operands)]
        text = self.spelling(value).format(*operands)
        return f"({text})" if binding < least else text


class Python(Language):
    number = "{}"
    spellings = SHARED | {
        # Python's // rounds down, and C++'s / rounds towards zero.
        "÷": "{0} // {1} if ({0} < 0) == ({1} < 0) else -(-{0} // {1})",
        "=": "{0} == {1}", "or": "{0} or {1}", "and": "{0} and {1}",
        "true": "True", "false": "False",
        "is_lower": '{0}.sequence == "lower"', "is_upper": '{0}.sequence == "upper"',
        "position": "({0}, {1})", "location": "Location({0}, {1}, {2})",
    }
    types = {"number": "int", "truth": "bool", "location": "Location",
             "moves": "list[tuple[int, int]]"}

    def spelling(self, value: Operation) -> str:
        if value.operator == "÷" and str(value.operands[1]).isdigit():
            return "{0} // {1} if {0} >= 0 else -(-{0} // {1})"
        return super().spelling(value)

    def lines(self, body: list[Statement]) -> Iterator[str]:
        for statement in body:
            match statement:
                case Assign(name, value):
                    yield f"{name} = {self.spell(value)}"
                case Append(value):
                    yield f"{MOVES}.append({self.spell(value)})"
                case If(condition, yes, no):
                    yield f"if {self.spell(condition)}:"
                    yield from indented(self.lines(yes), 4)
                    if no:
                        yield "else:"
                        yield from indented(self.lines(no), 4)
                case Return(value):
                    yield f"return {self.spell(value)}"
                case _:
                    yield "raise ValueError(_NEGATIVE)"

    def define(self, function: Function) -> str:
        parameters = ", ".join(f"{name}: _Whole" for name in function.parameters)
        lines = textwrap.wrap(f'"""{function.summary}', 96)
        lines += ["", f"Theorem: {function.theorem}.", '"""']
        lines += [f"{name} = {name} if type({name}) is int else int(index({name}))"
                  for name in function.parameters]
        if function.result == "moves":
            lines.append(f"{MOVES} = []")
        lines += self.lines(function.body)
        return (f"\n\ndef {function.name}({parameters}) -> {self.types[function.result]}:\n"
                + textwrap.indent("\n".join(lines), "    ") + "\n")


def camel_case(name: str) -> str:
    return re.sub(r"_(\w)", lambda found: found[1].upper(), name)


class JavaScript(Language):
    number = "{}n"
    spellings = SHARED | {
        "÷": "{0} / {1}",  # BigInt rounds towards zero, as C++ does.
        "=": "{0} === {1}", "or": "{0} || {1}", "and": "{0} && {1}", "not": "!{0}",
        "true": "true", "false": "false",
        "is_lower": '{0}.sequence === "lower"', "is_upper": '{0}.sequence === "upper"',
        "position": "[{0}, {1}]", "location": "{{ sequence: {0}, n: {1}, partner: {2} }}",
    }
    types = {"number": "bigint", "truth": "boolean", "location": "Location",
             "moves": "[bigint, bigint][]"}

    def lines(self, body: list[Statement], declared: list[str]) -> Iterator[str]:
        for statement in body:
            match statement:
                case Assign(name, value):
                    yield f"{'' if name in declared else 'const '}{name} = {self.spell(value)};"
                case Append(value):
                    yield f"{MOVES}.push({self.spell(value)});"
                case If(condition, yes, no):
                    yield f"if ({self.spell(condition)}) {{"
                    yield from indented(self.lines(yes, declared), 2)
                    if no:
                        yield "} else {"
                        yield from indented(self.lines(no, declared), 2)
                    yield "}"
                case Return(value):
                    yield f"return {self.spell(value)};"
                case _:
                    yield "throw new RangeError(NEGATIVE);"

    def define(self, function: Function) -> str:
        result = self.types[function.result]
        comment = [*textwrap.wrap(function.summary, 97), f"Theorem: {function.theorem}.",
                   *(f"@param {{bigint | number}} {name}" for name in function.parameters),
                   f"@returns {{{result}}}"]
        # A name that is set on both sides of a fork must be declared before it.
        declared = [name for name, times in Counter(assigned(function.body)).items() if times > 1]
        lines = [f"{name} = whole({name});" for name in function.parameters]
        if function.result == "moves":
            lines += [f"/** @type {{{result}}} */", f"const {MOVES} = [];"]
        lines += [*(f"let {name};" for name in declared), *self.lines(function.body, declared)]
        code = [f"export function {function.name}({', '.join(function.parameters)}) {{",
                *indented(lines, 2), "}"]
        return "\n".join(["", "/**", *(f" * {line}" for line in comment), " */",
                          *map(camel_case, code), ""])


class Declarations:
    """The types of the JavaScript, for TypeScript and for editors."""

    def define(self, function: Function) -> str:
        parameters = ", ".join(f"{name}: Whole" for name in function.parameters)
        comment = [*textwrap.wrap(function.summary, 97), f"Theorem: {function.theorem}."]
        return "\n".join(["", "/**", *(f" * {line}" for line in comment), " */",
                          f"export function {camel_case(function.name)}({parameters}): "
                          f"{JavaScript.types[function.result]};", ""])
