"""The order of folders, one subsystem, tests and new dependencies, against what follows from the includes."""
import itertools
import random
import unittest
from collections import Counter
from xml.etree import ElementTree

from harness import Case


def count_upward(order, edges):
    return sum(edge["includes"] for edge in edges if order.index(edge["to"]) < order.index(edge["from"]))


def counts(answer):
    return {(edge["from"], edge["to"]): edge["includes"] for edge in answer["edges"]}


def tangled_project(dice, folders):
    paths = [f"{folder}/f{i}.h" for folder in folders for i in range(3)]
    return {path: dice.sample(paths, dice.randint(0, 3)) for path in paths}


class Layers(Case):
    def write(self, name, project):
        tree = self.scratch / name
        for path, includes in project.items():
            (tree / path).parent.mkdir(parents=True, exist_ok=True)
            (tree / path).write_text("".join(f'#include "{"../" * path.count("/")}{other}"\n' for other in includes))
        return tree

    def test_no_single_move_improves_the_order(self):
        for seed in range(10):
            folders = [f"{outer}/{inner}" for outer in "abcd" for inner in "xyz"]
            tree = self.write(f"p{seed}", tangled_project(random.Random(seed), folders))
            answer = self.json("folders", "--depth", "2", tree)
            order, edges = [box["path"] for box in answer["folders"]], answer["edges"]
            for edge in edges:
                self.assertEqual(edge["against_layers"], order.index(edge["to"]) < order.index(edge["from"]))
                if edge["against_layers"]:
                    self.assertTrue(any({edge["from"], edge["to"]} <= set(cycle) for cycle in answer["cycles"]))
            for folder, place in itertools.product(order, range(len(order))):
                moved = [other for other in order if other != folder]
                moved.insert(place, folder)
                self.assertGreaterEqual(count_upward(moved, edges), count_upward(order, edges))

    def test_few_folders_get_the_best_order(self):
        for seed in range(10):
            answer = self.json("folders", self.write(f"p{seed}", tangled_project(random.Random(seed), "abcdef")))
            order, edges = [box["path"] for box in answer["folders"]], answer["edges"]
            self.assertEqual(count_upward(order, edges),
                             min(count_upward(other, edges) for other in itertools.permutations(order)))

    def test_subsystem(self):
        tree = self.write("p", {
            "app/main.c": ["fs/ext/ext.h", "lib/list.h"], "app/other.c": ["lib/list.h"], "net/net.c": ["lib/list.h"],
            "fs/ext/file.c": ["fs/ext/ext.h", "lib/list.h", "fs/fs.h"], "fs/ext/ext.h": ["lib/list.h"],
            "fs/fs.h": ["lib/list.h"], "lib/list.h": []})
        for name in "fs/ext", "./fs/ext/", tree / "fs/ext":
            answer = self.json("folders", "--folder", name, tree)
            self.assertEqual(counts(answer), {
                ("app", "fs/ext/ext.h"): 1, ("fs/ext/file.c", "fs/ext/ext.h"): 1, ("fs/ext/file.c", "lib"): 1,
                ("fs/ext/file.c", "fs"): 1, ("fs/ext/ext.h", "lib"): 1})
            self.assertEqual({box["path"]: box["files"] for box in answer["folders"] if not box["inside"]},
                             {"app": 1, "fs": 1, "lib": 1})
        self.assertEqual(self.json("folders", "--folder", ".", tree), self.json("folders", tree))
        self.assertIn("fs/ex", self.cli("folders", "--folder", "fs/ex", tree, status=2).stderr)

    def test_subsystem_above_the_top(self):
        tree = self.write("p", {"app/main.c": ["lib/a.h"], "lib/a.h": []})
        for name in "..", "../lib", "app/../..", "./../":
            self.assertIn(f"“{name}”", self.cli("folders", "--folder", name, tree, status=2, cwd=tree).stderr)
        for name, meant in ("..", "."), ("../lib", "lib"), ("app/../lib", "lib"):
            self.assertEqual(self.json("folders", "--folder", name, tree, cwd=tree / "app"),
                             self.json("folders", "--folder", meant, tree))

    def test_subsystem_narrows_the_tables(self):
        tree = self.write("p", {"app/main.c": ["app/app.h"], "app/app.h": ["lib/a.h"], "lib/a.h": ["lib/b.h"],
                                "lib/b.h": ["lib/a.h", "lib/c.h"], "lib/c.h": []})
        for command, key, name in ("rank", "files", "name"), ("cuts", "cuts", "from"):
            rows = [row for row in self.json(command, tree)[key] if row[name].startswith("lib/")]
            self.assertTrue(0 < len(rows) < len(self.json(command, tree)[key]))
            self.assertEqual(self.json(command, "--folder", "lib", tree)[key], rows)
        self.assertEqual(self.json("cycles", "--folder", "app", tree)["cycles"], [])
        self.assertEqual(len(self.json("cycles", "--folder", "lib", tree, status=1)["cycles"]), 1)

    def test_exported_matrix_has_every_count(self):
        tree = self.write("p", tangled_project(random.Random(1), [f"<{letter}&>" for letter in "abcdefghijklmnop"]))
        answer, picture = self.json("folders", tree), self.scratch / "matrix.svg"
        self.cli("export", tree, "--layout", "matrix", "-o", picture)
        texts = Counter("".join(text.itertext()) for text in ElementTree.parse(picture).findall(".//{*}text"))
        self.assertEqual({text: count for text, count in texts.items() if text.isdigit()},
                         Counter([str(count) for count in counts(answer).values()]
                                 + [str(box["files"]) for box in answer["folders"]]))
        self.assertLessEqual({box["path"] + "/" for box in answer["folders"]}, set(texts))

    def test_many_neighbours_are_few_boxes_with_all_includes(self):
        project = {f"libs/user{i}/f{k}.c": ["libs/core/core.h"] for i in range(30) for k in range(1 + i // 10)}
        answer = self.json("folders", "--folder", "libs/core", self.write("p", project | {"libs/core/core.h": []}))
        self.assertLessEqual(len(answer["folders"]), 13)
        self.assertEqual(sum(counts(answer).values()), len(project))
        self.assertEqual(counts(answer)["libs/user29", "libs/core/core.h"], 3)

    def test_no_tests(self):
        tests = ["base/list_test.cc", "base/XMLParserTests.cpp", "base/test-io.c", "base/tests/helper.h",
                 "base/list_benchmark.cc"]
        others = ["base/latest.c", "base/contest.h", "base/test_and_set.h", "base/list.h"]
        tree = self.write("p", {path: ["ui/ui.h"] for path in tests} | {path: [] for path in others}
                          | {"ui/ui.h": ["base/test_and_set.h"]})
        self.assertEqual(counts(self.json("folders", "--depth", "1", tree)), {("base", "ui"): 5, ("ui", "base"): 1})
        answer = self.json("folders", "--no-tests", tree)
        self.assertEqual(counts(answer), {("ui", "base"): 1})
        self.assertEqual({box["path"]: box["files"] for box in answer["folders"]}, Counter(ui=1, base=len(others)))
        only_tests = self.json("folders", "--no-tests", "--folder", "base/tests", tree)
        self.assertEqual(counts(only_tests), {("base/tests/helper.h", "ui"): 1})

    def test_new_dependencies(self):
        before = {"ui/ui.h": ["db/db.h", "net/net.h"], "db/db.h": [], "db/db_test.c": ["ui/ui.h"], "net/net.h": [],
                  "ui/pool.h": ["base/base.h"], "ui/view.h": ["db/db.h", "base/base.h"], "base/base.h": []}
        after = before | {"ui/ui.h": ["db/db.h"], "db/db.h": ["ui/view.h"], "net/net_test.c": ["db/db.h"],
                          "net/pool.h": before["ui/pool.h"]}
        del after["ui/pool.h"]
        old, new = self.write("old", before), self.write("new", after)
        answer = self.json("diff", old, new, status=1)
        self.assertEqual(answer["moved_files"], [{"from": "ui/pool.h", "to": "net/pool.h"}])
        self.assertEqual(
            {(it["from"], it["to"], it["against_layers"], it["only_in_tests"]) for it in answer["new_dependencies"]},
            {("db", "ui", True, False), ("net", "base", False, False), ("net", "db", False, True)})
        self.assertEqual([(it["from"], it["to"]) for it in answer["gone_dependencies"]], [("ui", "net")])
        self.assertEqual(len(self.json("diff", "--no-tests", old, new, status=1)["new_dependencies"]), 2)
        self.assertIn("New dependencies", self.cli("diff", old, new, status=1).stdout.splitlines()[1])


if __name__ == "__main__":
    unittest.main()
