"""The arrows of docs/architecture.md point one way."""

import re
import unittest

from support.command import ROOT

# Besides its own headers and GMP.
MAY_USE = {
    "src/wythoff/core": "",
    "src/wythoff/fast": "core",
    "spec": "core fast",
    "properties": "core rapidcheck",
    "properties/run": "core properties faults process rapidcheck gtest",
    "src/wythoff/automata": "core",
    "src/wythoff/games": "core fast automata",
    "src/harness/faults": "core",
    "src/harness/process": "",
    "src/tools/text": "core fmt utf8",
    "src/tools/sequences": "core fast automata games faults text fmt",
    "src/tools/judge": "core fast faults process sequences text fmt",
    "src/tools/teach": "core fast text fmt",
    "src/tools/logic": "core fast automata sequences text fmt tao",
    "src/tools/rules": "core fast automata games logic sequences text fmt",
    "src/tools/cli": "core fast games faults process text sequences judge teach logic rules "
                     "automata fmt CLI",
}
LIBRARIES = "automata fmt CLI tao utf8 rapidcheck gtest benchmark".split()


def uses_of(header):
    if header == "wythoff/wythoff.hpp":
        return {"core", "fast"}
    if layer := re.match(r"(?:wythoff|harness|tools)/(\w+)/", header):
        return {layer[1]}
    if header.startswith(".."):
        return {"a path out of its folder"}
    return {library for library in LIBRARIES if header.startswith(library)}


def layer_of(path):
    return max((folder for folder in MAY_USE if path.is_relative_to(ROOT / folder)), key=len)


class Layers(unittest.TestCase):
    def test_no_file_includes_from_a_layer_above_it(self):
        folders = ["src/wythoff/*", "src/harness/*", "src/tools/*", "spec", "properties"]
        sources = [path for folder in folders for path in ROOT.glob(f"{folder}/**/*.[ch]pp")]
        sources = {path.resolve() for path in sources}
        self.assertTrue(sources)
        for path in sources:
            layer = layer_of(path)
            allowed = {layer.split("/")[-1], *MAY_USE[layer].split()}
            for header in re.findall(r'^#include [<"](.*)[>"]', path.read_text(), re.M):
                self.assertLessEqual(uses_of(header), allowed, (path, header))
