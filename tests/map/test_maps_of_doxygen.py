"""Single maps, pages and SVGs that the real Doxygen made of small projects, held against what was written."""
import shutil
import subprocess
import unittest

from harness import MAIN, Case

DOCUMENTED, ONCE = "/** \\file */", "#pragma once"
ALL, SVG = "EXTRACT_ALL=YES", "DOT_IMAGE_FORMAT=svg"
SETTINGS = ["OUTPUT_DIRECTORY=..", "RECURSIVE=YES", "HAVE_DOT=YES", "GENERATE_LATEX=NO", "GENERATE_LEGEND=NO",
            "DIRECTORY_GRAPH=NO", "SEARCHENGINE=NO", "QUIET=YES"]


def edges_of(graph, *evidence):
    name = {node["id"]: node["path"] or node["name"] for node in graph["nodes"]}
    return {(name[edge["from"]], name[edge["to"]]) for edge in graph["edges"]
            if edge["evidence"] in (evidence or ("recorded", "deduced"))}


def under_ifs(names, taken=()):
    return [line for index, name in enumerate(names)
            for line in (f"#if{'n' * (name in taken)}def OPTION{index}", name, "#endif")]


class Maps(Case):
    def write(self, name, *lines):
        """A line that is only "x.h" or <x.h> becomes an #include."""
        path = self.scratch / "src" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("".join(f"#include {line}\n" if line[0] in '"<' else f"{line}\n" for line in lines))

    def doxygen(self, *settings):
        self.html = self.scratch / "html"
        subprocess.run(["doxygen", "-"], input="\n".join([*SETTINGS, *settings]), text=True,
                       cwd=self.scratch / "src", check=True, capture_output=True)

    def show(self, name, *options):
        return self.json("show", *options, next(self.html.rglob(name)))

    def show_with_sources(self, name):
        lone = shutil.copy(self.html / name, self.scratch)
        return self.json("show", "--sources", self.scratch / "src", lone)

    def assert_exactly(self, graph, edges):
        self.assertEqual((edges_of(graph), graph["complete"], graph["notices"]), (edges, True, []))

    def assert_leftover(self, graph):
        self.assertIn("earlier run", "".join(graph["notices"]))
        self.assertEqual((edges_of(graph), graph["complete"]), (set(), False))

    def test_pages_of_another_version_decide_nothing(self):
        self.write("main.c", '"other.h"')
        self.write("other.h", "int other;")
        self.doxygen(ALL)
        saved = shutil.copy(MAIN, self.scratch / "saved.txt")
        graph, lone = self.json("show", "--docs", self.html, saved), self.json("show", saved)
        self.assertIn("stale", graph["notices"][0])
        self.assertEqual((graph["kind"], graph["edges"]), ("includes", lone["edges"]))

    def test_the_root_reaches_every_box(self):
        files = self.json("rank", "--alone", MAIN)["files"]
        self.assertEqual({row["rebuilds"] for row in files if row["name"] != "main.c"}, {1})
        self.assertEqual(max(row["pulls_in"] for row in files), len(files) - 1)

    def test_leftover_maps(self):
        self.write("main.c", DOCUMENTED, '"a.h"')
        self.write("gone.c", DOCUMENTED, '"a.h"')
        self.write("a.h", DOCUMENTED, ONCE, '"b.h"')
        self.write("b.h", DOCUMENTED, ONCE, '"a.h"')
        self.doxygen(SVG)
        (self.scratch / "src/gone.c").unlink()
        self.write("a.h", ONCE, '"b.h"')
        self.write("b.h", DOCUMENTED, ONCE, "int b;")
        self.doxygen(SVG)
        for name in ("b_8h__incl.map", "b_8h__incl.svg", "a_8h__incl.map", "gone_8c__incl.map", "gone_8c.html"):
            with self.subTest(name):
                self.assert_leftover(self.show(name))
        self.cli("cycles", self.html / "b_8h__incl.map")
        self.assert_exactly(self.show("main_8c__incl.map"), {("main.c", "a.h"), ("a.h", "b.h")})

    def test_leftovers_of_other_settings(self):
        self.write("main.c", "<stdio.h>")
        self.doxygen(ALL, SVG, "CREATE_SUBDIRS=YES")
        in_subfolder = next(self.html.rglob("main_8c__incl.map"))
        self.doxygen(ALL, SVG)
        self.assert_leftover(self.json("show", in_subfolder))
        # The box keeps its size, so the old SVG still fits the map.
        self.write("main.c", "<stdoi.h>")
        self.doxygen(ALL)
        self.assert_exactly(self.json("show", self.html / "main_8c__incl.map"), {("main.c", "stdoi.h")})

    def test_arrow_that_the_page_denies(self):
        self.write("util/time.h", ONCE, '"clock.h"')
        self.write("util/clock.h", ONCE, "<time.h>")
        self.write("main.c", '"util/time.h"')
        self.doxygen(ALL, SVG)
        graph = self.show("main_8c__incl.map")
        self.assertEqual(edges_of(graph), {("main.c", "util/time.h"), ("util/time.h", "util/clock.h")})
        self.assertEqual((edges_of(graph, "probable"), graph["complete"]), ({("util/clock.h", "util/time.h")}, False))
        self.assertIn("from util/clock.h to util/time.h", graph["notices"][0])
        self.assertEqual(edges_of(self.show_with_sources("main_8c__incl.map")), edges_of(graph))
        self.cli("cycles", self.html / "main_8c__incl.map")

    def test_pages_and_svgs_open_as_their_graphs(self):
        self.write("lib/log.h", ONCE, "<stdarg.h>", "<stddef.h>")
        self.write("main.c", '"lib/log.h"')
        edges = {("lib/log.h", "stdarg.h"), ("lib/log.h", "stddef.h")}
        for settings, names in (((), ["log_8h.html", "log_8h_source.html"]),
                                ((SVG, "INTERACTIVE_SVG=YES"), ["log_8h.html", "log_8h__incl.svg"])):
            shutil.rmtree(self.scratch / "html", ignore_errors=True)
            self.doxygen(ALL, "CREATE_SUBDIRS=YES", *settings)
            for path in [*self.html.rglob("*.map"), *self.html.rglob("*.md5")]:
                path.unlink()
            for name in names:
                with self.subTest(name, settings=settings):
                    self.assert_exactly(self.show(name), edges)
            self.assert_exactly(self.show("main_8c.html"), edges | {("main.c", "lib/log.h")})
        self.assertIn("shows no graph", self.cli("show", self.html / "files.html", status=2).stderr)

    def test_many_conditions(self):
        names = [f"<{'m' * length}.h>" for length in range(1, 41)]
        self.write("config.h", ONCE, *under_ifs(names, taken=names[2:14:4]), "<stdio.h>")
        self.write("main.c", DOCUMENTED, '"config.h"', "<stdlib.h>")
        self.doxygen()
        edges = {("config.h", name[1:-1]) for name in [*names[2:14:4], "<stdio.h>"]}
        edges |= {("main.c", "config.h"), ("main.c", "stdlib.h")}
        for graph in (self.show("main_8c__incl.map"), self.show_with_sources("main_8c__incl.map")):
            self.assert_exactly(graph, edges)
            self.assertIn((9, "!defined(OPTION2)"), [(edge["line"], edge["condition"]) for edge in graph["edges"]])

    def test_too_many_ways_to_try(self):
        names = [f"<opt{number}.h>" for number in range(10, 50)]
        self.write("config.h", ONCE, *under_ifs(names, taken=names[1::2]))
        self.write("main.c", DOCUMENTED, '"config.h"')
        self.doxygen()
        graph = self.show("main_8c__incl.map")
        self.assertEqual({node["name"] for node in graph["nodes"]}, {"main.c", "config.h", None})
        self.assertEqual(graph["complete"], "poly" in (self.html / "main_8c__incl.map").read_text())
        self.assertIn(("main.c", "config.h"), edges_of(graph, "recorded"))
        self.assertEqual(("config.h", None) in edges_of(graph, "recorded"), graph["complete"])
        self.assertNotIn("stale", "".join(graph["notices"]))

    def test_short_names_with_sources(self):
        self.write("main.c", '"a/util.h"', '"b/util.h"', '"Dense"')
        self.write("a/util.h", ONCE, "<stdio.h>")
        self.write("b/util.h", ONCE, '"../a/util.h"', "<errno.h>")
        self.write("Dense", DOCUMENTED, "<vector>")
        self.doxygen(ALL, "SHORT_NAMES=YES", "FILE_PATTERNS=*", "EXTENSION_MAPPING=no_extension=C++")
        maps = {(graph["root"], graph["kind"]): (path.name, graph)
                for path in self.html.glob("*.map") for graph in [self.json("show", path)]}
        self.assertEqual(edges_of(maps["Dense", "includes"][1]), {("Dense", "vector")})
        name, truth = maps["main.c", "includes"]
        self.assertEqual(len(edges_of(truth)), 7)
        self.assertEqual(edges_of(self.show_with_sources(name)), edges_of(truth))
        page = next(path for path in self.html.glob("a*.html") if name.replace(".map", ".png") in path.read_text())
        (self.html / name).unlink()
        self.assertEqual(edges_of(self.json("show", page)), edges_of(truth))

    def test_folder_map_is_named_after_its_folder(self):
        self.write("app/ui/view.c", '"../../base/log.h"')
        self.write("base/log.h", "int level;")
        self.doxygen(ALL, "DIRECTORY_GRAPH=YES")
        self.assertEqual({self.json("show", path)["root"] for path in self.html.glob("dir_*_dep.map")},
                         {"app", "app/ui"})


if __name__ == "__main__":
    unittest.main()
