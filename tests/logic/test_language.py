"""What `prove` reads: statements, their files, and automata."""

import shutil
from pathlib import Path

from random_statements import lower
from support.command import CommandTest

SAMPLES = Path(__file__).parent / "samples"


class Statements(CommandTest):
    def assert_all_hold(self, statements):
        answers = self.json_lines("prove", "--input", "-", stdin="\n".join(statements))
        self.assertEqual(len(answers), len(statements))

    def test_floors_have_their_values(self):
        spellings = {
            lower: ["floor(n*phi)", "⌊nφ⌋", "[tau n]", "floor(n*(1 + sqrt(5))/2)", "A000201(n)",
                    "floor(n/phi) + n", "floor(n*phi^-1 + n)", "floor((n + n*√5)/2)"],
            lambda n: lower(n) + n: ["B(n)", "⌊nφ²⌋", "floor(phi*phi*n)", "floor(n*(phi + 1))"],
            lambda n: -lower(-n): ["ceiling(n*phi)", "⌈φ·n⌉", "-floor(-n*phi)"],
            lambda n: (lower(2 * n) + 1) // 2: ["round(n*phi)", "floor(n*phi + 0.5)"],
            lambda n: 1618 * n // 1000: ["floor(1.618n)"],
            lambda n: lower(n + 1) // 3: ["floor((n + 1)φ/3)"]}
        self.assert_all_hold([f"def f{i}_{j}(n) = {text}; " + " and ".join(
            f"f{i}_{j}({n}) = {value(n)}" for n in (-8, -1, 0, 1, 2, 7, 10**30))
            for i, (value, texts) in enumerate(spellings.items()) for j, text in enumerate(texts)])

    def test_operators_bind_as_the_manual_says(self):
        self.assert_all_hold([
            "2 + 3 * 4 = 14", "10 - 3 - 2 = 5", "7 div 2 * 2 = 6", "1 + 7 mod 4 = 4", "-2^2 = -4",
            "2 * -3 = -6", "2(3 + 1) = 8", "1_000 = 1e3 = 10^3", "not 1 = 2", "not 1 < 3 < 2",
            "true or true and false", "not (not true and false iff true)",
            "false implies false implies false", "not (false implies false iff false)",
            "if false then false iff false", "not forall n: n = 0 or n = 1",
            "exists n: false or n = 3 and n > 2", "not exists m, n < 2: m + n = 3"])

    def test_what_people_paste(self):
        self.assert_all_hold([
            "∀n, A(n) ≥ n", "∀n ∃m: m > n ∧ ¬(A(m) ≡ 0 (mod 2))", "n > 0 ⇒ A(n) ≠ B(n)",
            "For all n >= 1, A(A(n)) = B(n) − 1.", "If n >= 1, then A(n) < B(n)",
            "A(A(n)) + 1 == B(n), for n > 0", "A(m) + A(n) > 1 for all m, n >= 1",
            "(n >= 1 => 2A(n) >= 2n) && !(n < 0) <=> n % 2 <= 1", "A(n)\u00a0⩾\u00a0n for all n",
            "there exists n such that A(n) = 3", "n' + n >= n", "A(B(n)) = n (mod 2)",
            "∀n > 0 ∃m > n: A(m) mod 2 = 0", "A(A(n)) = B(n) - 1, n >= 1."])

    def test_a_definition_may_take_an_alias_and_never_captures(self):
        self.assert_all_hold(["def A(n) = 2n; A(n) = n + n", "def phi = 3; floor(phi * n) = 3n",
                              "def below(x) = exists n: n < x; below(n) iff n > 0"])

    def test_a_minus_in_the_first_column_starts_a_statement(self):
        self.assertEqual(len(self.json_lines("prove", "n = n\n-n <= 0\nn = n + 1\n  - 1")), 3)

    def test_a_refusal_has_its_place_and_cause(self):
        for statement, column, cause in [
                ("A(n) = (n", 10, '")"'), ("⌊nφ⌋ = = 2", 8, "expected a term"),
                ("n = 1 )", 7, "end of the line"), ("1 + x*y = 2", 5, "product of two variables"),
                ("n^2 > n", 1, "product of two variables"), ("2^n > n", 3, "constant"),
                ("def f(n) = f(n - 1)", 12, "recursion"), ("def f(n) = m", 12, "not a parameter"),
                ("a(n) = n", 1, "not defined"), ("A(n, n) = n", 1, "takes 1 argument"),
                ("n mod 0 = 0", 7, "positive"), ("n div m = 0", 7, "constant"),
                ("n mod 2k = 0", 8, "brackets"), ("A(n / 2) = 1", 3, "floor"),
                ("A(n*phi) = n", 3, "whole number"), ("n*phi mod 1 = 0", 1, "whole number"),
                ("sqrt(n) < n", 6, "constant"), ("floor(n/(1 - 1)) = n", 9, "zero"),
                ("max(1,000) = 1", 7, "1000"), ("n + 1", 1, "a formula is needed"),
                ("(n = 1) + 1 = 2", 1, "a number is needed"), ("n ≡ 1 mod 2", 3, "(mod 2)"),
                ("n = 1 mod 2 implies n < 2", 5, "(mod 2)"), ("n != -1 mod 3", 6, "two readings"),
                ("true iff true iff true", 19, "two readings"), ("def lower(n) = n", 5, "built in"),
                ("def f = 1; def f = 2", 16, "already defined"), ("forall n, n: true", 11, "twice"),
                ("forall n: n > 0 for n > 0", 21, "not free"), ("take (1, 2)", 1, "rule file"),
                ("claim a: true; claim a: true", 22, "another claim"), ("n = \x1b[0m", 5, "\\x1b")]:
            with self.subTest(statement):
                self.assert_refused(["prove", "# A comment.\n" + statement],
                                    f"line 2, column {column}:", cause)

    def test_nothing_to_prove_is_no_success(self):
        for text in ("", "\n# A comment.\n", "def f(n) = n"):
            self.assert_refused(["prove", "--input", self.file("s.txt", text)], "claims nothing")
        self.assert_refused(["prove"], "give a statement")
        self.assert_refused(["prove", "--input", self.folder / "absent"], "cannot read", status=3)


class Files(CommandTest):
    def test_the_frozen_sample_keeps_its_meaning_however_it_is_saved(self):
        text = (SAMPLES / "statements-1.txt").read_text()
        shutil.copy(SAMPLES / "shift.txt", self.folder)
        for content in (text, text.rstrip(), text.replace("\n", "\r\n").encode("utf-8-sig"),
                        text.replace("\n", "\r\n").replace('"', "”").encode("utf-16")):
            answers = self.json_lines("prove", "--input", self.file("s.txt", content), status=1)
            self.assertEqual([answer["holds"] for answer in answers], [True] * 9 + [False])
            self.assertEqual(answers[-1]["counterexample"], {"x": "11"})

    def with_automaton(self, automaton, claim, parameters="x"):
        self.file("a.txt", automaton)
        return ["prove", "--input",
                self.file("s.txt", f'automaton R({parameters}) from "a.txt"\n{claim}')]

    def test_the_first_state_starts_and_a_star_is_either_digit(self):
        ends_in_one = "msd_fib msd_fib\n7 0\n0 * -> 7\n1 * -> 0\n0 1\n0 * -> 7\n1 * -> 0\n"
        # The numbers whose digits end in 1 are A003622.
        claim = "R(x, y) iff exists n >= 1: x = A(A(n))"
        self.output(*self.with_automaton(ends_in_one, claim, "x, y"))

    def test_a_relation_is_false_of_a_negative_and_may_read_one_variable_twice(self):
        self.output(*self.with_automaton("msd_fib msd_fib\n0 1\n0 0 -> 0\n1 1 -> 0\n",
                                         "R(x, x) and (R(x - 3, x - 3) iff x >= 3)", "x, y"))

    def test_a_bad_automaton_is_refused(self):
        for automaton, cause in [
                ("", "no state"), ("msd_2\n", "line 1: the header"), ("lsd_fib msd_fib\n", "mixes"),
                ("msd_fib " * 13, "12 tracks"), ("msd_fib\n0 -> 0\n", "before any state"),
                ("msd_fib\n0 2\n", "0 or 1"), ("msd_fib\n0 1\n0 0\n", "declared twice"),
                ("msd_fib\n0 1\n2 -> 0\n", "a digit is"), ("msd_fib\n0 1\n0 0 -> 0\n", "1 tracks"),
                ("msd_fib\n0 1\n0 -> 5\n", "line 3: state 5 is never declared"),
                ("msd_fib\n0 1\n0 -> -1\n", "not the number of a state"),
                ("msd_fib\n0 1\n* -> 0\n1 -> 1\n1 0\n", "already lead elsewhere"),
                ("msd_fib\n0 0\n1 -> 1\n1 1\n", "a leading zero"),
                ("msd_fib msd_fib\n0 0\n", "number of parameters is 1")]:
            with self.subTest(automaton):
                self.assert_refused(self.with_automaton(automaton, "R(x)"), cause)
