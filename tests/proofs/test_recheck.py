"""coqchk, which has no tactics and no plugins, accepts the proofs and the libraries under them."""

import subprocess
import unittest

from coq import SPEC
from support.command import ROOT


def modules(folder, pattern):
    return {".".join(("Wythoff", *path.relative_to(folder).with_suffix("").parts))
            for path in folder.glob(pattern)}


# The build's folder also has the certificates that the command prints.
GAMES = modules(ROOT / "spec", "games/**/*.v") | modules(SPEC, "games/decided/*Certificate.v")


class Recheck(unittest.TestCase):
    def assert_accepts(self, *arguments):
        done = subprocess.run(["coqchk", "-silent", "-o", "-Q", SPEC, "Wythoff", *arguments],
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        self.assertEqual(done.returncode, 0, done.stdout)
        # coqchk succeeds on an axiom or a skipped check, but names it in its summary.
        self.assertIn("* Axioms:", done.stdout)
        self.assertNotIn("Wythoff.", done.stdout)

    def test_coqchk_accepts_all_but_the_games_and_finds_no_axiom_of_ours(self):
        self.assert_accepts(*sorted(modules(ROOT / "spec", "**/*.v") - GAMES))

    def test_coqchk_accepts_the_games_too(self):
        # They run the decider, which needs the virtual machine. The other test has their imports.
        each = [word for module in sorted(GAMES) for word in ("-norec", module)]
        self.assert_accepts("-bytecode-compiler", "yes", *each)
