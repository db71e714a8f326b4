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
import subprocess

from support.command import BUILD, ROOT, WYTHOFF, CommandTest
from support.pages import BLOCK, PAGES, blocks_of, files_of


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

    def test_the_commands_in_the_readmes_table_succeed(self):
        self.file("solution.py", files_of(ROOT / "docs/tools/checking.md")["exact.py"])
        self.file("b000201.txt", "1 1\n2 3\n3 4\n")
        self.file("positions.csv", "a,b\n10,15\n")
        self.file("mine.game", files_of(ROOT / "docs/tools/rule-files.md")["shifted.game"])
        commands = re.findall(r"\| `\./run (.*)` \|", (ROOT / "README.md").read_text())
        self.assertTrue(commands)
        for command in commands:
            self.output(*shlex.split(command), cwd=self.folder)

    def test_the_examples_in_the_help_are_good_usage(self):
        def examples(*command):
            return re.findall(r"^  wythoff (.*)", self.output(*command, "--help"), re.M)
        names = re.findall(r"^  (\w+)  ", self.output("--help"), re.M)
        self.assertTrue(names)
        for example in (example for name in names for example in examples(name)):
            done = subprocess.run(["bash", "-c", f'"$0" {example}', WYTHOFF], cwd=self.folder,
                                  stdin=subprocess.DEVNULL, capture_output=True, text=True)
            # Some name a file or a program of the user's, which is not here.
            if done.returncode > 1:
                self.assertIn("No such file", done.stderr, example)

    def test_every_link_leads_to_a_file(self):
        for page in PAGES:
            prose = BLOCK.sub("", page.read_text())
            for target in re.findall(r"\]\((?!https?:|#)([^)#\s]+)", prose):
                self.assertTrue((page.parent / target).exists(), (page, target))
