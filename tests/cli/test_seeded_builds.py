"""Random projects, set up by CMake, Meson and Bear, then moved and copied, against what `gcc -H` reads.

INCLINE_SEEDS sets how many projects each tool gets."""
import os
import random
import shutil
import subprocess
import unittest
from collections import Counter, namedtuple
from pathlib import Path

from harness import Case

N_SEEDS = int(os.environ.get("INCLINE_SEEDS", "1"))
FOLDERS = ["include", "src", "src/io", "../sdk"]

# Paths lead from the project's root. `local` is the one folder of its own that it has on its include path.
Target = namedtuple("Target", "name sources local")


class Project:
    """Two targets, a header of one name for each, and a source and headers that lie outside the root."""
    def __init__(self, dice, has_conditions):
        self.dice, self.has_conditions = dice, has_conditions
        self.headers = [f"{dice.choice(FOLDERS)}/h{i}.h" for i in range(dice.randint(8, 14))]
        self.targets = [
            Target("one", ["src/a.c", "src/io/b.c"], "port/one"),
            Target("two", ["tools/c.c", "../sdk/d.c"], "port/two")
        ]
        self.texts = {}
        for index, header in enumerate(self.headers):
            self.add(header, self.headers[index + 1:])
        for target in self.targets:
            self.add(f"{target.local}/port.h", self.headers)
            for source in target.sources:
                self.add(source, self.headers, "#include <port.h>")

    def spell(self, includer, header):
        ways = [f'"{os.path.relpath("/w/p/" + header, os.path.dirname("/w/p/" + includer))}"']
        for folder in ("include", "src", "../sdk"):
            if header.startswith(folder + "/"):
                ways += [f"<{header[len(folder) + 1:]}>", f'"{header[len(folder) + 1:]}"']
        return self.dice.choice(ways)

    def add(self, path, candidates, *lines):
        lines = list(lines)
        for header in self.dice.choices(candidates, k=self.dice.randint(1, 3)) if candidates else []:
            include = f"#include {self.spell(path, header)}"
            is_conditional = self.has_conditions and self.dice.random() < 0.4
            lines += [f"#ifdef FOR_{self.dice.choice(self.targets).name}", include, "#endif"
                      ] if is_conditional else [include]
        name = f"v{len(self.texts)}"
        lines += [f"extern int {name}_{i};" for i in range(self.dice.randint(1, 20))]
        if path.endswith(".h"):
            lines = ["#pragma once", *lines
                     ] if self.dice.random() < 0.5 else [f"#ifndef {name}_H", f"#define {name}_H", *lines, "#endif"]
        self.texts[path] = "\n".join(lines) + "\n"

    @staticmethod
    def folders(target):
        return [target.local, "include", "src", "../sdk"]

    def flags(self, target):
        return [f"-DFOR_{target.name}", *(f"-I{folder}" for folder in self.folders(target))]

    def scripts(self):
        cmake, meson, make = "cmake_minimum_required(VERSION 3.16)\nproject(p C)\n", "project('p', 'c')\n", "all:\n"
        for target in self.targets:
            name, sources, folders = target.name, target.sources, self.folders(target)
            cmake += (
                f"add_library({name} {' '.join(sources)})\ntarget_compile_definitions({name} PRIVATE FOR_{name})\n"
                f"target_include_directories({name} PRIVATE {' '.join(folders)})\n")
            meson += (
                f"static_library('{name}', {sources}, c_args: '-DFOR_{name}', implicit_include_directories: false,"
                f" include_directories: {folders})\n")
            make += "".join(f"\tgcc {' '.join(self.flags(target))} -c {source} -o {Path(source).stem}.o\n"
                            for source in sources)
        return {"CMakeLists.txt": cmake, "meson.build": meson, "Makefile": make}

    def write(self, root):
        for folder in FOLDERS:
            (root / folder).mkdir(parents=True, exist_ok=True)
        for path, text in (self.texts | self.scripts()).items():
            (root / path).parent.mkdir(parents=True, exist_ok=True)
            (root / path).write_text(text)

    def ask_gcc(self, root):
        """For each source the headers that it reads, and the includes that first led to them."""
        reach, edges = {}, set()
        for target in self.targets:
            for source in target.sources:
                said = subprocess.run(["gcc", "-E", "-H", *self.flags(target), source], cwd=root, capture_output=True,
                                      text=True, check=True).stderr
                stack, reach[source] = [source], set()
                for dots, path in (line.split(" ", 1) for line in said.splitlines()
                                   if line.startswith(".") and " " in line):
                    stack[len(dots):] = [os.path.relpath(os.path.realpath(root / path), os.path.realpath(root))]
                    reach[source].add(stack[-1])
                    edges.add((stack[-2], stack[-1]))
        return reach, edges

    def size(self, path, is_measured):
        lines = self.texts[path].splitlines()
        return sum(line.startswith("extern") for line in lines) if is_measured else len(lines)


def set_up(tool, root, build):
    """Returns what can be opened, from the root."""
    if tool == "bear":
        subprocess.run(["bear", "--", "make"], cwd=root, capture_output=True, check=True)
        return [".", "compile_commands.json"]
    command = ["meson", "setup", build
               ] if tool == "meson" else ["cmake", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", "-B", build]
    subprocess.run(command, cwd=root, capture_output=True, check=True)
    return [build, f"{build}/compile_commands.json"] + ["."] * (build == "build")


class SeededBuilds(Case):
    def check_show(self, ask, reach, edges):
        graph = self.json("show", *ask)
        path = {node["id"]: node["path"] for node in graph["nodes"]}
        self.assertEqual({node["path"] for node in graph["nodes"] if node["type"] == "compiled"}, set(reach))
        self.assertLessEqual(edges, {(path[edge["from"]], path[edge["to"]]) for edge in graph["edges"]})
        if "--compiler" in ask:
            self.assertEqual(set(path.values()), set(reach).union(*reach.values()))
            self.assertTrue(graph["complete"])

    def check_rank(self, ask, reach):
        rebuilds = {
            row["name"]: row["rebuilds"]
            for row in self.json("rank", *ask)["files"] if row["rebuilds"] and row["name"].endswith(".h")
        }
        self.assertEqual(rebuilds, Counter(header for headers in reach.values() for header in headers))

    def check_why_and_check(self, ask, reach, dice):
        for source in dice.sample(sorted(reach), 2):
            header = dice.choice(sorted(set().union(*reach.values())))
            is_read = header in reach[source]
            self.cli("why", "--from", source, *ask, header, status=int(not is_read))
            self.cli("check", "--transitive", "--forbid", f"{source}:{header}", *ask, status=int(is_read))

    def check_cuts(self, ask, reach, project, root, dice):
        def total(reach):
            return sum(project.size(header, "--compiler" in ask) for headers in reach.values() for header in headers)

        answer = self.json("cuts", *ask)
        self.assertEqual(answer["total"], total(reach))
        for cut in [answer["cuts"][0], dice.choice(answer["cuts"])]:
            text = project.texts[cut["from"]]
            kept = [line for number, line in enumerate(text.splitlines(True), 1) if number not in cut["lines"]]
            (root / cut["from"]).write_text("".join(kept))
            self.assertEqual(cut["saves"], total(reach) - total(project.ask_gcc(root)[0]), cut)
            (root / cut["from"]).write_text(text)

    def check_place(self, project, root, inputs, dice):
        reach, edges = project.ask_gcc(root)
        # Without the compiler, includes count whatever their conditions.
        for options in [["--compiler"]] + [[]] * (not project.has_conditions):
            for opened in inputs:
                with self.subTest(root=root, opened=opened, options=options):
                    self.check_show([*options, root / opened], reach, edges)
            ask = [*options, root / dice.choice(inputs)]
            with self.subTest(ask=ask):
                self.check_rank(ask, reach)
                self.check_why_and_check(ask, reach, dice)
                self.check_cuts(ask, reach, project, root, dice)

    def run_tool(self, tool, first_seed):
        for seed in range(first_seed, first_seed + N_SEEDS):
            dice = random.Random(f"{tool}{seed}")
            project = Project(dice, has_conditions=seed % 2)
            first, copy, moved = (self.scratch / str(seed) / name for name in ("first", "the copy", "far/moved"))
            project.write(first / "p")
            inputs = set_up(tool, first / "p", dice.choice(["build", "../out"]))
            self.check_place(project, first / "p", inputs, dice)

            shutil.copytree(first, copy)
            (first / "p/port/one/port.h").write_text('#pragma once\n#include "loop.h"\n')
            (first / "p/port/one/loop.h").write_text('#pragma once\n#include "port.h"\n')
            self.check_place(project, copy / "p", inputs, dice)
            for opened in inputs:
                self.cli("check", "--against", copy / "p" / opened, first / "p" / opened, status=1)

            shutil.rmtree(first)
            moved.parent.mkdir()
            copy.rename(moved)
            self.check_place(project, moved / "p", inputs, dice)

    def test_cmake(self):
        self.run_tool("cmake", 0)

    def test_meson(self):
        self.run_tool("meson", 1)

    def test_bear(self):
        self.run_tool("bear", 2)


if __name__ == "__main__":
    unittest.main()
