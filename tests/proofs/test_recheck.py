"""coqchk, which has no tactics and no plugins, accepts the proofs and the libraries under them."""

import subprocess
import unittest

from coq import SPEC
from support.command import ROOT

PRINTED = ["traced/*.v", "games/**/*.v"]


class Recheck(unittest.TestCase):
    def test_coqchk_accepts_every_module_and_finds_no_axiom_of_ours(self):
        written = {path.relative_to(ROOT / "spec") for path in (ROOT / "spec").rglob("*.v")}
        printed = {path.relative_to(SPEC) for folder in PRINTED for path in SPEC.glob(folder)}
        modules = sorted(".".join(("Wythoff", *path.with_suffix("").parts))
                         for path in written | printed)
        done = subprocess.run(["coqchk", "-silent", "-o", "-Q", SPEC, "Wythoff", *modules],
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        self.assertEqual(done.returncode, 0, done.stdout)
        # coqchk succeeds on an axiom or a skipped check, but names it in its summary.
        self.assertIn("* Axioms:", done.stdout)
        self.assertNotIn("Wythoff.", done.stdout)
