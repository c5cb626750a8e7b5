"""cuts, folders, diff and check on source trees, against what follows from `show --json`."""
import csv
import random
import shutil
import subprocess
import unittest
from collections import Counter
from xml.etree import ElementTree

from harness import EXAMPLE, MAIN, Case

FOLDERS = ["", "api/", "api/detail/", "core/", "core/io/", "core/io/posix/", "ui/"]


def random_project(dice):
    paths = [f"{dice.choice(FOLDERS)}f{i}.{'c' if i < 4 else 'h'}" for i in range(dice.randint(8, 24))]
    return {path: dice.sample(paths[4:], dice.randint(0, 3)) for path in paths}


def reach(edges, start):
    seen, stack = {start}, [start]
    while stack:
        node = stack.pop()
        new = {b for a, b in edges if a == node} - seen
        seen |= new
        stack += new
    return seen - {start}


def groups(edges):
    below = {a: reach(edges, a) for a, _ in edges}
    found = {frozenset({a} | {b for b in below[a] if a in below.get(b, ())}) for a in below}
    return {group for group in found if len(group) > 1 or (min(group), min(group)) in edges}


def pairs(includes):
    return {(include["from"], include["to"]) for include in includes}


class Projects(Case):
    def write(self, name, project):
        for path, includes in project.items():
            file = self.scratch / name / path
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text("".join(f'#include "{"../" * path.count("/")}{other}"\n' for other in includes) + "\n")
        return self.scratch / name

    def read(self, tree):
        """Lines by path, and edges."""
        graph = self.json("show", tree)
        path = {node["id"]: node["path"] for node in graph["nodes"]}
        return ({node["path"]: node["lines"] for node in graph["nodes"]},
                {(path[edge["from"]], path[edge["to"]]) for edge in graph["edges"]})

    @staticmethod
    def total(lines, edges):
        return sum(lines[other] for path in lines if path.endswith(".c") for other in reach(edges, path))

    def test_cuts(self):
        for seed in range(8):
            tree = self.write(f"p{seed}", random_project(random.Random(seed)))
            lines, edges = self.read(tree)
            answer, total = self.json("cuts", tree), self.total(lines, edges)
            savings = {edge: total - self.total(lines, edges - {edge}) for edge in edges}
            self.assertEqual((answer["unit"], answer["total"]), ("lines", total))
            self.assertEqual({(cut["from"], cut["to"]): cut["saves"] for cut in answer["cuts"]},
                             {edge: saves for edge, saves in savings.items() if saves})
            table = list(csv.DictReader(self.cli("cuts", "--csv", tree).stdout.splitlines()))
            self.assertEqual(table, [{key: str(value) for key, value in cut.items() if key != "lines"}
                                     for cut in answer["cuts"]])
            best = answer["cuts"][0]
            for include in (best["to"], best["line"]):
                after = self.json("cuts", "--without", f"{best['from']}:{include}", tree)
                self.assertEqual((after["total"], after["saved"]), (total - best["saves"], best["saves"]))

    def test_folders(self):
        for seed in range(12):
            tree, depth = self.write(f"p{seed}", random_project(random.Random(seed))), 1 + seed % 3
            lines, edges = self.read(tree)
            folder = {path: "/".join(path.split("/")[:-1][:depth]) or "." for path in lines}
            between = Counter((folder[a], folder[b]) for a, b in edges if folder[a] != folder[b])
            answer = self.json("folders", "--depth", str(depth), tree)
            self.assertEqual({box["path"]: box["files"] for box in answer["folders"]}, Counter(folder.values()))
            self.assertEqual({(edge["from"], edge["to"]): edge["includes"] for edge in answer["edges"]}, between)
            self.assertEqual(set(map(frozenset, answer["cycles"])), groups(set(between)))
            self.assertEqual(groups(pairs(edge for edge in answer["edges"] if not edge["against_layers"])), set())

    def test_diff(self):
        for seed in range(12):
            dice = random.Random(seed)
            before = random_project(dice)
            gone, changed = list(before)[-1], dice.choice(list(before)[:-1])
            after = {path: [other for other in includes if other != gone]
                     for path, includes in before.items() if path != gone}
            after |= {changed: [*dice.sample(list(after)[4:], 2), "ui/fresh.h"], "ui/fresh.h": [list(after)[4]]}
            old, new = self.write(f"old{seed}", before), self.write(f"deeper/new{seed}", after)
            (old_lines, old_edges), (new_lines, new_edges) = self.read(old), self.read(new)
            answer = self.json("diff", old, new, status=1)
            self.assertEqual((answer["added_files"], answer["removed_files"]), (["ui/fresh.h"], [gone]))
            self.assertEqual((pairs(answer["added"]), pairs(answer["removed"])),
                             (new_edges - old_edges, old_edges - new_edges))
            self.assertEqual(set(map(frozenset, answer["new_cycles"])),
                             {group for group in groups(new_edges) if not any(map(group.issubset, groups(old_edges)))})
            self.assertEqual(answer["total"], [self.total(old_lines, old_edges), self.total(new_lines, new_edges)])
            costs = [include["costs"] for include in answer["added"]]
            self.assertEqual(costs, sorted(costs, reverse=True))
            self.cli("diff", new, new)

    def test_a_moved_file_is_no_other_change(self):
        old = self.write("old", {"main.c": ["a/log.h"], "a/log.h": ["b/util.h"], "b/util.h": []})
        new = self.write("new", {"main.c": ["c/log.h"], "c/log.h": ["b/util.h"], "b/util.h": []})
        answer = self.json("diff", old, new, status=1)
        self.assertEqual(answer["moved_files"], [{"from": "a/log.h", "to": "c/log.h"}])
        self.assertFalse(any(answer[key] for key in ("added_files", "removed_files", "added", "removed")))

    def test_growth_is_put_down_to_files(self):
        project = {"a.c": ["x.h"], "b.c": ["x.h"], "x.h": []}
        old, new = self.write("old", project), self.write("new", project)
        (new / "x.h").write_text("#include <stdio.h>\n" + "int x;\n" * 10)
        self.assertEqual(self.json("diff", old, new, status=1)["resized"], [{"file": "x.h", "change": 20}])
        text = self.cli("diff", old, new, status=1).stdout
        self.assertIn("System headers now used (1)", text)
        self.assertNotIn("Added files", text)

    def test_an_exclusion_that_matches_nothing_is_told(self):
        tree = self.write("tree", {"a.c": [], "test/b.c": []})
        for project, right in ((tree, "test"), (EXAMPLE, "store")):
            (notice,) = self.json("show", "--exclude", right, "--exclude", "tets", project)["notices"]
            self.assertIn("tets", notice)

    def test_what_is_unknown_is_no_change(self):
        lone = shutil.copy(MAIN, self.scratch)
        self.cli("diff", lone, MAIN)
        for _ in range(100):  # the two are read at once, and must not disturb each other
            self.cli("diff", MAIN, lone)
        self.cli("diff", EXAMPLE, shutil.copytree(EXAMPLE, self.scratch / "elsewhere/html"))

    def test_maps_of_different_roots(self):
        answer = self.json("diff", EXAMPLE / "log_8h__incl.map", EXAMPLE / "clock_8h__incl.map", status=1)
        self.assertIn("base/clock.h", answer["shared_files"])
        self.assertIn("base/log.h", answer["removed_files"])
        self.assertEqual((answer["added_files"], answer["added"], answer["removed"]), ([], [], []))

    def test_check(self):
        faults = {"main.c": ["api/a.h"], "api/a.h": ["core/b.h"], "core/b.h": ["core/c.h"], "core/c.h": ["core/b.h"],
                  "api/d.h": ["ui/e.h"], "ui/e.h": [], "ui/f.h": []}
        old, rule = self.write("old", faults), ["--forbid", "api/**:core/*"]
        cycle, include = self.cli("check", *rule, old, status=1).stdout.splitlines()
        self.assertRegex(cycle, r"^core/[bc].h:1: include cycle: core/.\.h → core/.\.h → core/.\.h$")
        self.assertRegex(include, r"^api/a.h:1: forbidden include of core/b.h")
        self.assertEqual(self.cli("check", *rule, "--against", old, old).stdout, "")
        self.cli("check", "--without", "b.h:c.h", old)

        new = self.write("new", faults | {"ui/e.h": ["ui/f.h", "core/c.h"], "main.c": ["api/a.h", "api/d.h"]})
        self.cli("check", *rule, "--against", old, new)
        self.assertRegex(self.cli("check", *rule, "--transitive", "--against", old, new, status=1).stdout,
                         r"^api/d.h:1: .*ui/e.h.*core/c.h.*\n$")
        self.assertRegex(self.cli("check", "--against", old, "--max-growth", "50", new, status=1).stdout,
                         r"^main.c:2: .*6 → 12 lines")
        self.cli("check", "--against", old, "--max-growth", "100%", new)
        looped = self.write("looped", faults | {"ui/e.h": ["ui/f.h", "api/d.h"]})
        self.assertEqual(self.cli("check", "--against", old, looped, status=1).stdout,
                         "ui/e.h:2: include cycle: ui/e.h → api/d.h → ui/e.h\n")

    def test_a_misspelt_rule_is_an_error(self):
        tree = self.write("tree", {"api/a.h": [], "core/b.h": []})
        for options, cause in [(["--forbid", "apy/*:core/*"], "apy/*"), (["--forbid", "api/*:core"], "core/**"),
                               (["--forbid", "api/*"], "colon"), (["--max-growth", "5"], "--against"),
                               (["--against", tree, "--max-growth", "lots"], "percentage"),
                               (["--transitive"], "--forbid"), (["--without", "a.h:b.h"], "b.h"),
                               (["--against", self.scratch / "nowhere"], "nowhere")]:
            with self.subTest(options):
                self.assertIn(cause, self.cli("check", *options, tree, status=2).stderr)

    def test_a_conditional_cycle_fails_only_on_request(self):
        tree = self.write("tree", {"a.h": ["b.h"]})
        (tree / "b.h").write_text('int b;\n#ifdef X\n#include "a.h"\n#endif\n')
        answer = self.json("cycles", tree)
        self.assertEqual((answer["cycles"], len(answer["conditional_cycles"])), ([], 1))
        self.cli("check", tree)
        self.cli("cycles", "--probable", tree, status=1)
        self.cli("check", "--probable", tree, status=1)

    def test_dot_keeps_names_as_text(self):
        name = 'a\\N "<b>" &amp;.h'
        dot = self.cli("show", "--dot", self.write("tree", {name: ["c.h"], "c.h": []})).stdout
        svg = subprocess.run(["dot", "-Tsvg"], input=dot, capture_output=True, text=True, check=True).stdout
        self.assertEqual({text.text for text in ElementTree.fromstring(svg).iterfind(".//{*}text")}, {name, "c.h"})


if __name__ == "__main__":
    unittest.main()
