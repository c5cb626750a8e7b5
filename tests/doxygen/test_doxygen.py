"""Runs the real Doxygen over seeded random projects, and compares each source with the includes as written."""
import random
import re
import shutil
import subprocess
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import PurePosixPath

from harness import Case

SYSTEM = ["stdio.h", "vector", "sys/types.h", "map", "unistd.h", "string"]
ODD_NAMES = ["CamelCase.h", "under_score.h", "größe.h", "a+b c.h", "x86.h", "L" + "ongName" * 18 + ".h"]
SETTINGS = ["INPUT=.", "RECURSIVE=YES", "INCLUDE_PATH=.", "HAVE_DOT=YES", "DOT_IMAGE_FORMAT=svg", "DOT_CLEANUP=NO",
            "DIRECTORY_GRAPH=NO", "GENERATE_LATEX=NO", "SEARCHENGINE=NO", "QUIET=YES", "WARNINGS=NO"]


def invent_project(seed, odd_names):
    """{path: [included path or system header]}, with cycles and two files called util.h."""
    rng = random.Random(seed)
    headers = [f"{rng.choice('ab')}/{name}" for name in [f"h{i}.h" for i in range(12)] + ODD_NAMES * odd_names]
    headers += ["a/util.h", "b/util.h"]
    rng.shuffle(headers)
    project = {}
    for index, path in enumerate([f"s{i}.c" for i in range(3)] + headers):
        later = headers[max(index - 2, 0):]
        includes = rng.sample(later, min(len(later), rng.randint(1, 3))) + rng.sample(SYSTEM, rng.randint(0, 2))
        includes += [rng.choice(headers)] if rng.random() < 0.2 else []
        rng.shuffle(includes)
        project[path] = list(dict.fromkeys(includes))
    return project


def write_project(project, folder, undocumented):
    for index, (path, includes) in enumerate(project.items()):
        lines = [] if path in undocumented else ["/** \\file */"]
        lines += [f"#ifndef GUARD{index}", f"#define GUARD{index}", "#if 0", '#include "a/util.h"', "#endif"]
        lines += [f'#include "{name}"' if name in project else f"#include <{name}>" for name in includes]
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text("\n".join([*lines, "#endif", ""]))


def base(name):
    return name and PurePosixPath(name).name


def edges_of(graph, key="id"):
    label = {node["id"]: node[key] for node in graph["nodes"]}
    return {(label[e["from"]], label[e["to"]]) for e in graph["edges"] if e["evidence"] != "probable"}


def reach(project, start):
    found, todo = set(), [start]
    while todo:
        fresh = set(project.get(todo.pop(), [])) - found
        found |= fresh
        todo += fresh
    return found


class Sources(Case):
    def run_doxygen(self, *settings):
        subprocess.run(["doxygen", "-"], input="\n".join([*SETTINGS, *settings, "OUTPUT_DIRECTORY=.."]), text=True,
                       cwd=self.scratch / "src", check=True, capture_output=True)
        self.html = self.scratch / "html"

    def generate(self, seed, *settings, odd_names=False, with_listings=False):
        self.project = invent_project(seed, odd_names)
        undocumented = set(list(self.project)[3::3]) if with_listings else set()
        write_project(self.project, self.scratch / "src", undocumented)
        (self.scratch / "src/README.md").write_text("Prose has a page that the list of files leaves out.")
        self.run_doxygen(*settings, f"EXTRACT_ALL={'NO' if with_listings else 'YES'}")
        maps = [path.relative_to(self.html) for path in self.html.rglob("*.map") if "legend" not in path.name]
        self.assertGreater(len(maps), 12)
        return sorted(maps)

    def stage(self, name, *left_out):
        return shutil.copytree(self.html, self.scratch / name, ignore=shutil.ignore_patterns(*left_out))

    def check_svg(self, drawn):
        """The labels are the paths as written, so the SVG can be held against the project directly."""
        shown = {node["name"] for node in drawn["nodes"]}
        written = {(path, name) for path, includes in self.project.items() for name in includes}
        self.assertEqual(edges_of(drawn, "name"), {edge for edge in written if shown.issuperset(edge)})
        inner, outer = (0, 1) if drawn["kind"] == "includes" else (1, 0)
        cut = {edge[inner] for edge in written if edge[inner] in shown and edge[outer] not in shown}
        self.assertEqual({node["name"] for node in drawn["nodes"] if node["truncated"]}, cut)
        for node in drawn["nodes"]:
            missing = {edge[outer] for edge in written if edge[inner] == node["name"] and edge[outer] not in shown}
            self.assertEqual(set(node.get("omitted", [])), missing)

    def check_same(self, graph, drawn):
        self.assertEqual((graph["kind"], graph["complete"], graph["notices"]), (drawn["kind"], True, []))
        self.assertEqual(edges_of(graph), edges_of(drawn))
        for key in ("name", "truncated"):
            self.assertEqual([node[key] for node in graph["nodes"]], [node[key] for node in drawn["nodes"]])

    def check_lone(self, graph, drawn):
        direction = (lambda edge: edge) if graph["kind"] == drawn["kind"] else (lambda edge: edge[::-1])
        self.assertTrue(graph["kind"] == drawn["kind"] or graph["direction_assumed"])
        self.assertLessEqual(set(map(direction, edges_of(graph))), edges_of(drawn))
        for ours, theirs in zip(graph["nodes"], drawn["nodes"], strict=True):
            self.assertIn(base(ours["name"]), (None, base(theirs["name"])))

    def check_maps(self, maps):
        pages, dot = self.stage("pages", "*.svg", "*.dot"), self.stage("dot", "*.svg", "*html")

        def show_all(path):
            return [self.json("show", *arguments) for arguments in
                    ([self.html / path], [pages / path], [dot / path], ["--alone", self.html / path])]

        with ThreadPoolExecutor(2) as pool:
            for path, (drawn, by_pages, by_dot, lone) in zip(maps, pool.map(show_all, maps), strict=True):
                with self.subTest(path):
                    self.check_svg(drawn)
                    self.check_same(by_pages, drawn)
                    self.check_same(by_dot, drawn)
                    self.check_lone(lone, drawn)

    def check_folder(self, complete):
        graph = self.json("show", self.scratch)
        self.assertEqual((graph["complete"], graph["notices"]), (complete, []))
        self.assertEqual(edges_of(graph, "name"), {(a, b) for a, names in self.project.items() for b in names})
        reached = {path: reach(self.project, path) for path in self.project}
        groups = {frozenset(b for b in below if a in reached.get(b, ())) for a, below in reached.items() if a in below}
        cycles = self.json("cycles", self.html, status=int(bool(groups)))["cycles"]
        self.assertEqual({frozenset(node["name"] for node in cycle["files"]) for cycle in cycles}, groups)
        for row in self.json("rank", self.html)["files"]:
            rebuilds = sum(row["name"] in below for path, below in reached.items() if re.search(r"\.c$", path))
            pulls_in = len(reached.get(row["name"], set()) - {row["name"]})
            self.assertEqual((row["rebuilds"], row["pulls_in"]), (rebuilds, pulls_in))

    def check(self, *arguments, **options):
        self.check_maps(self.generate(*arguments, **options))
        # Without EXTRACT_ALL, an undocumented source would have left no trace.
        self.check_folder(complete=not options.get("with_listings"))

    def test_defaults(self):
        self.check(1, odd_names=True)

    def test_cut_by_size_in_subfolders(self):
        self.check(2, "DOT_GRAPH_MAX_NODES=9", "CREATE_SUBDIRS=YES", "CASE_SENSE_NAMES=NO", odd_names=True)

    def test_cut_by_depth_with_interactive_svg(self):
        self.check(3, "MAX_DOT_GRAPH_DEPTH=3", "INTERACTIVE_SVG=YES", "HTML_FILE_EXTENSION=.xhtml")

    def test_short_names_in_german(self):
        self.check(4, "SHORT_NAMES=YES", "OUTPUT_LANGUAGE=German", "DOT_GRAPH_MAX_NODES=12")

    def test_undocumented_headers(self):
        self.check(5, "DOT_GRAPH_MAX_NODES=14", with_listings=True)

    def test_listings_instead_of_lists(self):
        self.check(6, "SHOW_INCLUDE_FILES=NO", "SOURCE_BROWSER=YES", "OUTPUT_LANGUAGE=French")

    def test_a_header_named_like_the_system_header_that_it_wraps(self):
        sources = {"lib/errno.h": ["<errno.h>"], "lib/again.h": ["<again.h>"], "a.c": ["<errno.h>"],
                   "b.c": ['"lib/errno.h"']}
        (self.scratch / "src/lib").mkdir(parents=True)
        for path, includes in sources.items():
            (self.scratch / "src" / path).write_text("".join(f"#include {name}\n" for name in includes))
        self.run_doxygen("EXTRACT_ALL=YES")
        self.assertEqual(edges_of(self.json("show", self.html), "name"),
                         {("lib/errno.h", "errno.h"), ("a.c", "errno.h"), ("b.c", "lib/errno.h"),
                          ("lib/again.h", "again.h")})

    def test_interactive_svg_without_its_original(self):
        maps = self.generate(7, "INTERACTIVE_SVG=YES")
        wrapped = self.stage("wrapped", "*_org.svg", "*html", "*.dot")
        self.assertTrue(any("zoomable" in svg.read_text() for svg in wrapped.glob("*.svg")))
        for path in maps:
            self.check_same(self.json("show", wrapped / path), self.json("show", self.html / path))


if __name__ == "__main__":
    unittest.main()
