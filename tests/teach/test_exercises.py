import re
import unittest

from support.command import ROOT


class Exercises(unittest.TestCase):
    def test_each_change_names_one_place_in_the_core(self):
        plan = (ROOT / "docs/tools/teaching.md").read_text()
        changes = re.findall(r"^\| \d \| `(\S+)` \| `(.*?)` \|", plan, re.M)
        self.assertEqual(len(changes), 6)
        for file, code in changes:
            self.assertEqual((ROOT / "src/wythoff/core" / file).read_text().count(code), 1, code)
