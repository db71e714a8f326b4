"""Each way to get the project, tried outside the checkout with the examples of the manual."""

import os
import re
import shutil
import subprocess

from support.command import BUILD, CXX, ROOT, CommandTest
from support.pages import files_of

EXAMPLES = {**files_of(ROOT / "docs/api.md"), **files_of(ROOT / "docs/properties.md")}
VERSION = re.search(r"^version: (.*)", (ROOT / "CITATION.cff").read_text(), re.M)[1]
# From the rules: the partners of 15 and 10 are 9 and 6, and the pair with difference 5 is (8, 13).
ANSWERS = "165580140\n8 13\n9 15\n10 6\n"
CERTIFICATES = {"Position.v": ["explain", 10, 15], "Identity.v": ["prove", "A(B(n)) = A(n) + B(n)"],
                "Game.v": ["game", "prove", "misere"]}
GAMES_PROGRAM = """#include <wythoff/games/grundy.hpp>
int main() { return wythoff::games::grundy({3, 7}) == 9 ? 0 : 1; }
"""


class Delivery(CommandTest):
    def call(self, *command, **variables):
        done = subprocess.run(list(map(str, command)), cwd=self.folder, text=True,
                              capture_output=True, env={**os.environ, **variables})
        self.assertEqual(done.returncode, 0, f"{command}\n{done.stdout}{done.stderr}")
        return done.stdout

    def build_examples(self, cmake_lists, *options):
        for name, content in {**EXAMPLES, "games.cpp": GAMES_PROGRAM}.items():
            self.file(name, content)
        self.file("CMakeLists.txt", cmake_lists)
        self.call("cmake", "-S", ".", "-B", "out", *options)
        self.call("cmake", "--build", "out")
        self.assertEqual(self.call("out/example"), ANSWERS)

    def check_command(self, prefix):
        command = prefix / "bin/wythoff"
        self.assertEqual(self.call(command, "--version"), f"wythoff {VERSION}\n")
        self.assertIn("P-position", self.call(command, "solve", 165580140, 267914295))
        self.call(command, "lesson", "--output", "lesson.html")
        self.assertIn("no-p-to-p", (self.folder / "lesson.html").read_text())
        for name, arguments in CERTIFICATES.items():
            self.file(name, self.call(command, *arguments, "--format", "coq"))

    def check_certificate(self, spec):
        for name in CERTIFICATES:
            self.assertIn("Closed under the global context",
                          self.call("coqc", "-Q", spec, "Wythoff", name))

    def test_an_install_that_is_then_moved(self):
        self.call("cmake", "--install", BUILD, "--prefix", self.folder / "first")
        prefix = (self.folder / "first").rename(self.folder / "moved")
        self.check_command(prefix)
        self.check_certificate(prefix / "share/wythoff/spec")
        manual = self.call("man", "--local-file", prefix / "share/man/man1/wythoff.1")
        for phrase in ["wythoff judge", "wythoff game verify", "EXIT STATUS"]:
            self.assertIn(phrase, manual)

        self.build_examples(EXAMPLES["CMakeLists.txt"] + EXAMPLES["steps.cmake"] + """
            add_executable(games games.cpp)
            target_link_libraries(games PRIVATE wythoff::games)
            """, f"-DCMAKE_PREFIX_PATH={prefix}")
        self.call("out/games")
        self.assertIn("3 passed", self.call(prefix / "bin/wythoff-properties",
                                            "--gtest_filter=Proof.golden_floor"))
        steps = subprocess.run([self.folder / "out/steps"], text=True, capture_output=True,
                               env={"RC_PARAMS": "seed=oops ="})
        self.assertEqual((steps.returncode, steps.stderr), (1, ""))
        self.assertIn("n = 102334155\n", steps.stdout)

        search_path = str(next(prefix.rglob("pkgconfig")))
        for package, source in [("wythoff", "example.cpp"), ("wythoff-games", "games.cpp")]:
            flags = self.call("pkg-config", "--cflags", "--libs", package,
                              PKG_CONFIG_PATH=search_path)
            self.call(CXX, "-std=c++20", source, *flags.split())
            self.call("./a.out")

    def test_a_spec_installed_as_source_can_be_compiled(self):
        self.call("cmake", "--install", BUILD, "--prefix", self.folder)
        spec = self.folder / "share/wythoff/spec"
        for compiled in spec.rglob("*.vo"):
            compiled.unlink()
        self.call("env", "-C", spec, "sh", "-ec", EXAMPLES["compile-spec.sh"])
        self.check_command(self.folder)
        self.check_certificate(spec)

    def test_the_debian_package(self):
        self.call("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", self.folder)
        [package] = self.folder.glob(f"wythoff_{VERSION}_*.deb")
        depends = self.call("dpkg-deb", "--field", package, "Depends")
        for needed in ["libgmp-dev", "libgmp10", "libfmt", "libstdc++6"]:
            self.assertIn(needed, depends)
        self.assertNotRegex(depends, "coq|gtest|rapidcheck")
        self.call("dpkg-deb", "--extract", package, "unpacked")
        self.check_command(self.folder / "unpacked/usr")
        self.check_certificate(self.folder / "unpacked/usr/share/wythoff/spec")
        self.build_examples(EXAMPLES["CMakeLists.txt"],
                            f"-DCMAKE_PREFIX_PATH={self.folder}/unpacked/usr")

    def test_fetch_content_needs_only_gmp_and_builds_nothing_of_ours(self):
        origin = self.folder / "origin"
        shutil.copytree(ROOT, origin, symlinks=True, ignore=shutil.ignore_patterns(
            ".git", "build", "build-*", "node_modules"))
        git = ["git", "-C", origin, "-c", "user.name=test", "-c", "user.email=",
               "-c", "commit.gpgsign=false"]
        for step in ["init --initial-branch=main", "add .", "commit --message=snapshot"]:
            self.call(*git, *step.split())
        forbidden = [f"-DCMAKE_DISABLE_FIND_PACKAGE_{name}=ON" for name in
                     "fmt CLI11 GTest rapidcheck benchmark Python3".split()]
        commit = self.call(*git, "rev-parse", "HEAD").strip()
        fetch, pins = re.subn("[0-9a-f]{40}", commit, EXAMPLES["fetch.cmake"])
        self.assertEqual(pins, 1)
        self.build_examples(
            EXAMPLES["CMakeLists.txt"].replace("find_package(wythoff 1 REQUIRED)", fetch),
            f"-DWYTHOFF_URL={origin.as_uri()}", *forbidden)
        self.assertEqual(list((self.folder / "out/_deps").rglob("*.o")), [])
        self.assertEqual(list((self.folder / "out").rglob("CTestTestfile.cmake")), [])

    def test_the_reference_builds_and_passes_without_the_commands_packages(self):
        forbidden = [f"-DCMAKE_DISABLE_FIND_PACKAGE_{name}=ON"
                     for name in "fmt CLI11 pegtl utf8cpp".split()]
        self.call("cmake", "-S", ROOT, "-B", "out", "-G", "Ninja", "-DWYTHOFF_BUILD_COMMAND=OFF",
                  "-DCMAKE_CXX_FLAGS_RELEASE=-O0", *forbidden)
        # Ninja refuses a plan that needs a target which is switched off.
        self.call("ninja", "-C", "out", "-n", "all", "proofs")
        self.call("ninja", "-C", "out", "wythoff-properties")
        self.assertNotRegex(self.call("ninja", "-C", "out", "-t", "deps"), "/fmt/|/CLI/")
        self.call("out/properties/wythoff-properties", "--effort=100", "--gtest_filter=Proof.*")
