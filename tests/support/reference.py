"""Answers that owe nothing to the code under test."""

import sys
from math import isqrt
from pathlib import Path

from support.solver import Solver

sys.set_int_max_str_digits(0)

HERE = Path(__file__).resolve().parents[1] / "judge"


def lower(n):
    return (n + isqrt(5 * n * n)) // 2


def pair(n):
    return lower(n), lower(n) + n


def is_lost(a, b):
    return lower(abs(a - b)) == min(a, b)


def moves(a, b):
    """Every legal move, those in both piles first."""
    return ([(a - k, b - k) for k in range(1, min(a, b) + 1)]
            + [(x, b) for x in range(a)] + [(a, y) for y in range(b)])


def grundy_table(side):
    solver = Solver(lambda at: moves(*at))
    return {(a, b): solver.grundy((a, b)) for a in range(side) for b in range(side)}


def rows(text):
    return [tuple(map(int, line.split())) for line in text.splitlines()]


def lines(items):
    return "".join(" ".join(map(str, item)) + "\n" for item in items)


def python(script, *arguments):
    """The command for one of the programs to be judged."""
    return [sys.executable, "-IS", HERE / "programs" / script, *arguments]
