"""A fault put into a copy of the C++ still compiles, and then breaks the proof about that code."""

import re
import shutil

from coq import SPEC, coqc
from tracer import SOURCE, TracerTest

# What is wrong: the header, the text, its replacement, and the lemma that must break. The faults of
# a round share one build, so none of them may change the tree that another's lemma is about.
ROUNDS = [{
    "a constant": ("core/pairs.hpp", "5 * (n * n)", "4 * (n * n)", "core_lower"),
    "an unused root of a negative": (
        "core/pairs.hpp", "return generic::lower(n) + n;",
        "generic::isqrt(Z(n - 1)); return generic::lower(n) + n;", "core_upper"),
    "a comparison": ("core/strategy.hpp", "take > 0", "take >= 0", "core_winning_moves"),
    "a pile compared with itself": ("core/rules.hpp", "(x.b, y.b)", "(x.b, x.b)", "core_equal"),
    "a dropped sign check": ("core/rules.hpp", "generic::require_position(to);", "",
                             "core_is_move"),
    "a bit of φ": ("fast/fixed_point.hpp", "0xf39cc0605cedc834", "0xf39cc0605cedc934",
                   "fixed_point_lower"),
    "a word too small": ("fast/shortcuts.hpp", "= 0x7fffffffffffffff;", "= 0xffffffffffffffff;",
                         "shortcuts_lower"),
    "a stale invariant": ("fast/stepper.hpp", "step.q = q_above;", "", "stepper_advance"),
}, {
    "a dropped move": ("core/strategy.hpp", "moves.emplace_back(first, from.b);", "{}",
                       "core_winning_moves"),
    "64 bits of φ trusted too far": ("fast/fixed_point.hpp", "= 0x7fffffff;", "= 0x7ffffffff;",
                                     "fixed_point_lower"),
    "a missed wrap-around": ("fast/fixed_point.hpp", "return n <= smaller && ", "return ",
                             "fixed_point_is_p_position"),
    "a wrapped partner": ("fast/fixed_point.hpp", "found.partner < m) return cap;",
                          "found.partner < m) return m;", "fixed_point_capped_partner"),
}, {
    "a dropped swap": ("core/strategy.hpp", "return piles.b -", "return piles.a -",
                       "core_is_p_position"),
}]

# The same route must accept these, or the failures above would show nothing. They share the build
# of the last round.
HARMLESS = [
    ("core/pairs.hpp", "generic::lower(n) + n;", "n + generic::lower(n);", "core_upper"),
    ("fast/fixed_point.hpp", "= 0x7fffffff;", "= 0xffffff;", "fixed_point_lower"),
    ("fast/shortcuts.hpp", "four_q + 4 * t + 4 > 0", "four_q + 4 * (t + 1) > 0",
     "shortcuts_locate shortcuts_is_p_position shortcuts_winning_moves"),
    ("fast/stepper.hpp", "step.q -= 3 * step.n;", "step.q = step.q - step.n * 3;",
     "stepper_advance"),
]

MODULES = {"core": "Core", "fixed_point": "FixedPoint", "shortcuts": "Shortcuts",
           "stepper": "Stepper"}
LEMMA = re.compile(r"^(Lemma (\w+).*?^)Proof\..*?Qed\.", re.M | re.S)


def module_of(lemma):
    return next(module for prefix, module in MODULES.items() if lemma.startswith(prefix))


class Faults(TracerTest):
    def build(self, edits):
        # api.hpp makes the edited code compile at the real types too.
        self.build_tracer([edit[:3] for edit in edits], "-fno-sanitize=all", "-include",
                          SOURCE.with_name("symbol.hpp"), "-include", "wythoff/fast/api.hpp")

    def proofs_about(self, module):
        """A copy of the compiled proofs, in which this module alone is traced from the edits."""
        spec = self.work / module
        if not spec.exists():
            shutil.copytree(SPEC, spec, ignore=shutil.ignore_patterns(
                "CMakeFiles", "games", "logic", "wythoff-trace"))
            traced = spec / f"traced/{module}.v"
            definitions = self.trace(module).stdout
            self.assertNotEqual(definitions, traced.read_text())
            traced.write_text(definitions)
            done = coqc(traced, spec)
            self.assertEqual(done.returncode, 0, done.stderr)
        return spec

    def is_proved(self, *lemmas):
        """Runs their proofs again, and takes the other lemmas of their file for granted."""
        module = module_of(lemmas[0])
        spec = self.proofs_about(module)
        text = LEMMA.sub(lambda found: found[0] if found[2] in lemmas else f"{found[1]}Admitted.",
                         (spec / f"bridge/{module}Proofs.v").read_text())
        self.assertEqual(text.count("Qed."), len(lemmas))
        done = coqc(self.file("Again.v", text), spec)
        if done.returncode != 0:
            line = int(re.search(r", line (\d+)", done.stderr)[1])
            above = "\n".join(text.splitlines()[:line])
            self.assertIn(re.findall(r"^Lemma (\w+)", above, re.M)[-1], lemmas, done.stderr)
        return done.returncode == 0

    def test_each_fault_breaks_its_proof_and_no_harmless_edit_does(self):
        for faults in ROUNDS:
            harmless = HARMLESS if faults is ROUNDS[-1] else []
            self.build([*faults.values(), *harmless])
            for fault, (*_, lemma) in faults.items():
                with self.subTest(fault):
                    self.assertFalse(self.is_proved(lemma))
            for *_, lemmas in harmless:
                with self.subTest(lemmas):
                    self.assertTrue(self.is_proved(*lemmas.split()))
