"""`impact` names what a real build compiles again."""
import os
import re
import time
import unittest

from harness import output_of
from sources import ONCE, SourceCase

CMAKE = """cmake_minimum_required(VERSION 3.16)
project(p C)
add_library(plain a.c lib/b.c)
add_library(fancy a.c)
target_compile_definitions(fancy PRIVATE FANCY)"""
MESON = """project('p', 'c')
static_library('plain', 'a.c', 'lib/b.c')
static_library('fancy', 'a.c', c_args: '-DFANCY')"""


class Impact(SourceCase):
    def setUp(self):
        super().setUp()
        self.write("a.c", '"base.h"', "int a;")
        self.write("lib/b.c", '"../base.h"', '"café.h"', "int b;")
        self.write("base.h", ONCE, "#ifdef FANCY", '"fancy.h"', "#endif")
        self.write("fancy.h", ONCE)
        self.write("lib/café.h", ONCE)

    def check_against_ninja(self, build, plain, fancy):
        output_of("ninja", "-C", build)
        for step, (name, targets) in enumerate([("fancy.h", [fancy]), ("base.h", [fancy, plain]),
                                                ("lib/café.h", [plain]), ("lib/b.c", [plain])]):
            before = (self.root / name).stat()
            os.utime(self.root / name, (time.time() + 100 + step,) * 2)
            commands = output_of("ninja", "-C", build, "-n", "-v")
            os.utime(self.root / name, ns=(before.st_atime_ns, before.st_mtime_ns))
            rebuilt = sorted(set(re.findall(r" -c \S*src/(\S+)", commands)))
            self.assertTrue(rebuilt)
            answer = self.json("impact", "--compiler", build, name)
            self.assertEqual((answer["sources"], answer["targets"], answer["complete"]), (rebuilt, targets, True))
        self.assertEqual(self.json("impact", build, "fancy.h")["sources"], ["a.c", "lib/b.c"])

    def test_cmake(self):
        self.write("CMakeLists.txt", CMAKE)
        build = self.scratch / "build"
        output_of("cmake", "-GNinja", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", "-S", self.root, "-B", build)
        self.check_against_ninja(build, "plain", "fancy")

    def test_meson(self):
        self.write("meson.build", MESON)
        build = self.scratch / "build"
        output_of("meson", "setup", build, self.root)
        self.check_against_ninja(build, "libplain.a", "libfancy.a")

    def test_names_as_git_writes_them(self):
        (self.scratch / ".git").mkdir()
        for text in ('"src/lib/caf\\303\\251.h"\n', "\ufefflib/café.h\r\n\r\n", "src/lib/café.h\0src/lib/b.c\0"):
            run = self.cli("impact", self.root, "-", input=text, encoding="utf-8")
            self.assertEqual((run.stdout, run.stderr), ("lib/b.c\n", ""))
        with open(self.scratch / "names", "w+", encoding="utf-16") as names:
            names.write("lib/café.h\r\n")
            names.seek(0)
            self.assertEqual(self.cli("impact", self.root, "-", stdin=names).stdout, "lib/b.c\n")
        run = self.cli("impact", self.root, "-", input="README.md\nb.c\n")
        self.assertEqual((run.stdout, len(run.stderr.splitlines())), ("", 2))
        self.assertEqual(self.cli("impact", self.root, "-", input="").stdout, "")

    def test_operands(self):
        answer = self.json("impact", self.root, "b.c", self.root / "a.c", "gone.h")
        self.assertEqual((answer["sources"], answer["targets"]), (["a.c", "lib/b.c"], []))
        self.assertIn("gone.h", answer["notices"][0])
        self.write("other/b.c", "int b;")
        self.cli("impact", self.root, "b.c", status=2)
        self.cli("impact", self.root, status=2)


if __name__ == "__main__":
    unittest.main()
