"""Runs the examples in the manual.

In a ```console block, a line that starts with "$ " is a command, and the lines below it are what
it prints on both streams; a line "..." stands for any lines. A block right after
<!-- file: NAME --> is saved under that name first. A page's examples share one empty folder, in
which ./run and wythoff are the built command, and "./run-tests properties" is the built suite. A
command must succeed, unless it ends in a comment such as "# status 1".
"""

import os
import re
import shlex
import shutil
import subprocess

from support.command import BUILD, ROOT, WYTHOFF, CommandTest
from support.pages import BLOCK, PAGES, blocks_of, files_of

SOLUTION = ROOT / "tests/judge/programs/solution.py"
# The examples in the help that are meant to end with status 1.
REFUTATIONS = {"game verify many-heaps --set heaps=4", "game verify pass --claim grundy-one"}


def pattern_of(expected):
    return "".join(r"(?:.*\n)*?" if line == "..." else re.escape(line.rstrip()) + r" *\n"
                   for line in expected.splitlines())


class Examples(CommandTest):
    def run_session(self, session, folder):
        for command, expected in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", session, re.M):
            done = subprocess.run(
                ["bash", "-c", command], cwd=folder, text=True, timeout=600,
                env={**os.environ, "PATH": f"{folder}:{os.environ['PATH']}"},
                stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
            status = re.search(r"# status (\d)$", command)
            report = f"\n$ {command}\n{done.stdout[:4000]}"
            self.assertEqual(done.returncode, int(status[1]) if status else 0, report)
            self.assertTrue(re.fullmatch(pattern_of(expected), done.stdout), report)

    def run_page(self, page):
        folder = self.folder / f"{page.parent.name}-{page.stem}"
        folder.mkdir()
        links = {"run": WYTHOFF, "wythoff": WYTHOFF, "build": BUILD}
        for name, target in {**links, "src": ROOT / "src", "tests": ROOT / "tests",
                             "spec": ROOT / "spec", "properties": ROOT / "properties"}.items():
            (folder / name).symlink_to(target)
        (folder / "run-tests").write_text(
            '#!/bin/sh\nshift\nexec build/properties/wythoff-properties "$@"\n')
        (folder / "run-tests").chmod(0o755)
        for name, language, body in blocks_of(page):
            if name:
                (folder / name).write_text(body)
            elif language == "console":
                self.run_session(body, folder)

    def test_every_example_prints_what_its_page_shows(self):
        for page in PAGES:
            with self.subTest(page=str(page.relative_to(ROOT))):
                self.run_page(page)

    def save_the_users_files(self):
        """Those that the examples in the README and in the help speak of."""
        shutil.copytree(ROOT / "docs/examples", self.folder, dirs_exist_ok=True)
        solution = files_of(ROOT / "docs/tools/checking.md")["exact.py"]
        self.file("solution", f"#!/usr/bin/env python3\n{solution}").chmod(0o755)
        for name, content in {
                "solution.py": solution,
                "move.py": f"import sys\nsys.argv[1:] = ['move']\n{SOLUTION.read_text()}",
                "1.in": "1 2\n0 3\n0 0\n", "1.out": "0\n1\n0 0\n",
                "b000201.txt": "1 1\n2 3\n3 4\n", "indices.txt": "4\n100\n",
                "terms.csv": "2618\n2620\n2623\n", "terms.txt": "1 3\n2 8\n3 11\n",
                "pairs.csv": "n,smaller,larger\n1,1,2\n2,3,5\n", "pairs.txt": "1 2\n3 5\n4 7\n",
                "ten.txt": "2, 7, 11, 16, 21, 25, 30, 34, 39, 44\n",
                "positions.csv": "a,b\n10,15\n",
                "mine.game": files_of(ROOT / "docs/tools/rule-files.md")["shifted.game"]}.items():
            self.file(name, content)

    def test_the_commands_in_the_readmes_table_succeed(self):
        self.save_the_users_files()
        commands = re.findall(r"\| `\./run (.*)` \|", (ROOT / "README.md").read_text())
        self.assertTrue(commands)
        for command in commands:
            self.output(*shlex.split(command), cwd=self.folder)

    def examples_in_the_help(self, *command):
        text = self.output(*command, "--help")
        lists, examples = text.split("\nExamples:\n")
        yield from re.findall(r"^  wythoff (.*)", examples, re.M)
        for name in re.findall(r"^  ([a-z]+)  ", lists, re.M):
            yield from self.examples_in_the_help(*command, name)

    def test_the_examples_in_the_help_succeed(self):
        self.save_the_users_files()
        examples = dict.fromkeys(self.examples_in_the_help())
        self.assertIn("game prove misere", examples)
        for example in examples:
            done = subprocess.run(["bash", "-c", f'"$0" {example}', WYTHOFF], cwd=self.folder,
                                  stdin=subprocess.DEVNULL, capture_output=True, text=True)
            with self.subTest(example):
                self.assertEqual(done.returncode, int(example in REFUTATIONS),
                                 done.stderr + done.stdout[:2000])

    def test_every_link_leads_to_a_file(self):
        for page in PAGES:
            prose = BLOCK.sub("", page.read_text())
            for target in re.findall(r"\]\((?!https?:|#)([^)#\s]+)", prose):
                self.assertTrue((page.parent / target).exists(), (page, target))
