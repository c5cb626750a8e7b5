"""Small projects that Doxygen gets wrong, leaves out or documents twice, each with its right answer."""
import json
import shutil
import subprocess
import unittest

from harness import CLI, Case

DOCUMENTED, ONCE = "/** \\file */", "#pragma once"
ALL, SVG, NO_GRAPHS = "EXTRACT_ALL=YES", "DOT_IMAGE_FORMAT=svg", "HAVE_DOT=NO"


class Folder(Case):
    def setUp(self):
        super().setUp()
        self.src, self.html = self.scratch / "src", self.scratch / "html"

    def write(self, name, *lines):
        """A line that is only "x.h" or <x.h> becomes an #include."""
        (self.src / name).parent.mkdir(parents=True, exist_ok=True)
        text = "".join(f"#include {line}\n" if line[0] in '"<' else f"{line}\n" for line in lines)
        (self.src / name).write_text(text)

    def doxygen(self, *settings):
        """Doxygen's defaults, but for the speed of it."""
        usual = ("OUTPUT_DIRECTORY=..", "RECURSIVE=YES", "HAVE_DOT=YES", "GENERATE_LATEX=NO", "GENERATE_LEGEND=NO",
                 "DIRECTORY_GRAPH=NO", "SEARCHENGINE=NO")
        subprocess.run(["doxygen", "-"], cwd=self.src, input="\n".join(usual + settings), text=True, check=True,
                       capture_output=True)

    def edit(self, name, old, new):
        """Gives a page the shape that another version of Doxygen writes."""
        text = (self.html / name).read_text()
        self.assertIn(old, text)
        (self.html / name).write_text(text.replace(old, new))

    def show(self, *options):
        """The graph, with nodes by name and edges by the names of their ends."""
        graph = self.json("show", *options, self.html)
        name = {node["id"]: node["path"] or node["name"] for node in graph["nodes"]}
        edges = {(name[edge["from"]], name[edge["to"]]): edge for edge in graph["edges"]}
        return graph | {"nodes": {name[node["id"]]: node for node in graph["nodes"]}, "edges": edges,
                        "certain": {ends for ends, edge in edges.items() if edge["evidence"] != "probable"}}

    def rebuilds(self, name):
        return [row["rebuilds"] for row in self.json("rank", self.html)["files"] if row["name"] == name]


class WhichFile(Folder):
    def test_namesake_beside_the_includer(self):
        self.write("main.c", DOCUMENTED, '"ui/types.h"')
        self.write("ui/types.h", DOCUMENTED, ONCE, '"../net/conn.h"')
        self.write("net/conn.h", ONCE, '"types.h"')
        self.write("net/types.h", ONCE, "typedef int port;")
        self.doxygen()
        self.assertEqual(self.show()["certain"],
                         {("main.c", "ui/types.h"), ("ui/types.h", "net/conn.h"), ("net/conn.h", "net/types.h")})
        self.cli("cycles", self.html)

    def test_system_header_with_a_namesake(self):
        self.write("util/time.h", ONCE, '"clock.h"')
        self.write("util/clock.h", ONCE, "<time.h>")
        self.write("main.c", '"util/time.h"')
        self.write("other.c", "<time.h>")
        self.doxygen(ALL, SVG)
        graph = self.show()
        self.assertEqual(graph["certain"], {("main.c", "util/time.h"), ("util/time.h", "util/clock.h"),
                                            ("util/clock.h", "time.h"), ("other.c", "time.h")})
        self.assertEqual(graph["nodes"]["time.h"]["type"], "outside")
        self.cli("cycles", self.html)

    def test_system_header_and_its_namesake_in_one_file(self):
        self.write("util/time.h", ONCE)
        self.write("main.c", "<time.h>", '"util/time.h"')
        self.doxygen(ALL, NO_GRAPHS)
        self.assertFalse(self.show()["complete"])
        self.doxygen(ALL, NO_GRAPHS, "SOURCE_BROWSER=YES")
        graph = self.show()
        self.assertEqual((graph["certain"], graph["complete"]),
                         ({("main.c", "time.h"), ("main.c", "util/time.h")}, True))

    def test_wrapper(self):
        self.write("lib/uart.h", ONCE, "<uart.h>")
        self.write("a.c", "<uart.h>")
        self.write("b.c", '"lib/uart.h"')
        self.doxygen(ALL, NO_GRAPHS)
        self.assertEqual(self.show()["certain"] - {("a.c", "uart.h")},
                         {("lib/uart.h", "uart.h"), ("b.c", "lib/uart.h")})

    def test_library_header_with_a_namesake(self):
        self.write("util/codec.h", ONCE, '"pack.h"')
        self.write("util/pack.h", ONCE, "<codec.h>")
        self.write("main.c", '"util/codec.h"')
        self.doxygen(ALL, NO_GRAPHS)
        self.assertEqual(self.show()["certain"], {("main.c", "util/codec.h"), ("util/codec.h", "util/pack.h")})

    def test_open_choice_is_probable_and_makes_no_cycle(self):
        self.write("main.h", ONCE, '"types.h"')
        self.write("a/types.h", ONCE, '"../main.h"')
        self.write("b/types.h", ONCE, '"../main.h"')
        self.doxygen(ALL, NO_GRAPHS, "INCLUDE_PATH=b a")
        graph = self.show()
        self.assertEqual((graph["edges"]["main.h", "b/types.h"]["evidence"], graph["gaps"]), ("probable", ["guessed"]))
        self.cli("cycles", self.html)

    def test_link_that_contradicts_its_text(self):
        self.write("pump.h", ONCE, "int pump(void);")
        self.write("pump.c", '"pump.h"')
        self.doxygen(ALL, NO_GRAPHS, "SOURCE_BROWSER=YES")
        self.edit("pump_8c.html", 'pump_8h_source.html">pump.h', 'pump_8c_source.html">pump.h')
        self.assertEqual(self.show()["certain"], {("pump.c", "pump.h")})

    def test_spellings_of_one_outside_header(self):
        self.write("a/one.c", '"../gen/version.h"')
        self.write("a/b/two.c", '"../../gen/version.h"')
        self.doxygen(ALL, NO_GRAPHS)
        self.assertEqual(self.show()["certain"], {("a/one.c", "gen/version.h"), ("a/b/two.c", "gen/version.h")})

    def test_name_that_starts_above_the_displayed_folders(self):
        self.write("lib/a.h", ONCE, "<lib/b.h>", "<other/c.h>")
        self.write("lib/b.h", ONCE)
        self.write("lib/c.h", ONCE)
        self.doxygen(ALL, NO_GRAPHS, "STRIP_FROM_PATH=lib")
        self.assertEqual(self.show()["certain"], {("a.h", "b.h"), ("a.h", "other/c.h")})

    def test_namesakes_stay_apart(self):
        for folder in "ab":
            self.write(f"{folder}/block.h", ONCE, f"int {folder};")
            self.write(f"{folder}/use_{folder}.c", '"block.h"')
        for settings in (["FULL_PATH_NAMES=NO"], ["FULL_PATH_NAMES=NO", "SHORT_NAMES=YES"], ["STRIP_FROM_PATH=a b"]):
            with self.subTest(settings):
                self.doxygen(ALL, NO_GRAPHS, *settings)
                self.assertEqual(self.show()["certain"], {("use_a.c", "a/block.h"), ("use_b.c", "b/block.h")})


class Completeness(Folder):
    def test_cycle_through_an_unread_file(self):
        self.write("main.cpp", DOCUMENTED, '"a.hpp"')
        self.write("a.hpp", ONCE, '"a.inl"')
        self.write("a.inl", '"b.hpp"')
        self.write("b.hpp", ONCE, '"a.hpp"')
        self.doxygen()
        graph = self.show()
        self.assertIn("unread-file", graph["gaps"])
        self.assertEqual(graph["nodes"]["a.inl"]["type"], "header")

    def test_files_that_doxygen_does_not_read(self):
        self.write("lib/core.h", ONCE, "<vector>", "<Eigen/Dense>", '"zlib.h"')
        for include, gaps in (('"impl.tcc"', ["unread-file"]), ("<lib/Umbrella>", ["unread-file"]), ("<map>", [])):
            with self.subTest(include):
                self.write("main.cpp", include)
                self.doxygen(ALL, NO_GRAPHS)
                self.assertEqual(self.show()["gaps"], gaps)

    def test_headers_without_listings(self):
        self.write("main.c", DOCUMENTED, '"a.h"')
        self.write("a.h", '"b.h"')
        self.doxygen(NO_GRAPHS, "VERBATIM_HEADERS=NO")
        self.assertIn("unread-file", self.show()["gaps"])

    def test_undocumented_sources(self):
        self.write("a.h", DOCUMENTED, "int a;")
        self.write("m.c", DOCUMENTED, '"a.h"')
        self.write("x.c", '"a.h"')
        self.write("y.c", '"a.h"')
        self.doxygen()
        self.assertEqual(self.show()["gaps"], ["undocumented"])
        for settings in ([ALL], ["SOURCE_BROWSER=YES"], [ALL, "OUTPUT_LANGUAGE=Japanese"]):
            with self.subTest(settings):
                self.doxygen(NO_GRAPHS, *settings)
                self.assertEqual((self.show()["complete"], self.rebuilds("a.h")), (True, [3]))

    def test_include_next(self):
        self.write("shim/uart.h", ONCE, "#include_next <uart.h>")
        self.write("sdk/uart.h", ONCE, '"regs.h"')
        self.write("sdk/regs.h", "int r;")
        self.write("main.c", "<uart.h>")
        self.doxygen(ALL, NO_GRAPHS, "INCLUDE_PATH=shim sdk")
        graph = self.show()
        self.assertIn("unfollowed", graph["gaps"])
        self.assertEqual(graph["edges"]["shim/uart.h", "sdk/uart.h"]["line"], 2)

    def test_macro(self):
        self.write("a.h", '#define NAME "b.h"', "#include NAME")
        self.write("b.h", "<stdio.h>")
        self.doxygen(ALL, NO_GRAPHS)
        self.assertEqual(self.show()["gaps"], ["unfollowed"])
        self.doxygen(ALL, NO_GRAPHS, "MACRO_EXPANSION=YES")
        graph = self.show()
        self.assertEqual((graph["certain"], graph["complete"]), ({("a.h", "b.h"), ("b.h", "stdio.h")}, True))


class Leftovers(Folder):
    def test_leftovers_outnumber_the_run(self):
        self.write("main.c", '"a.h"')
        self.write("a.h", "int a;")
        for i in range(5):
            self.write(f"third/t{i}.h", ONCE, f'"t{(i + 1) % 5}.h"')
        self.doxygen(ALL)
        self.doxygen(ALL, "EXCLUDE=third")
        graph = self.show()
        self.assertEqual((graph["certain"], graph["complete"]), ({("main.c", "a.h")}, True))
        self.assertIn("5 files are left from an earlier run", graph["notices"][0])

    def test_leftover_page_beside_a_new_listing(self):
        self.write("main.c", DOCUMENTED, '"a.h"')
        self.write("a.h", DOCUMENTED, ONCE, '"b.h"')
        self.write("b.h", DOCUMENTED, ONCE, '"a.h"')
        self.doxygen()
        self.write("b.h", ONCE, "int b;")
        self.doxygen()
        self.assertEqual(self.show()["certain"], {("main.c", "a.h"), ("a.h", "b.h")})

    def test_leftover_map(self):
        self.write("main.c", '"a.h"')
        self.write("a.h", ONCE, '"b.h"')
        self.write("b.h", ONCE, '"a.h"')
        self.doxygen(ALL, SVG)
        self.write("b.h", ONCE, "int b;")
        self.doxygen(ALL, SVG)
        self.assertEqual(self.show()["certain"], {("main.c", "a.h"), ("a.h", "b.h")})
        run = subprocess.run([CLI, "show", "--json", self.html / "b_8h__incl.map"], capture_output=True, check=True)
        self.assertEqual((bool(run.stderr), json.loads(run.stdout)["complete"]), (True, False))

    def test_second_run_without_a_list_of_files(self):
        self.write("a.h", "<stdio.h>")
        self.doxygen(ALL, NO_GRAPHS)
        self.doxygen(ALL, NO_GRAPHS, "SHOW_FILES=NO", "VERBATIM_HEADERS=NO")
        self.assertIn("no file pages", self.cli("show", self.html, status=2).stderr)

    def test_other_settings_in_the_second_run(self):
        for settings in (["VERBATIM_HEADERS=NO"], ["HTML_FILE_EXTENSION=.page"], ["CREATE_SUBDIRS=YES"]):
            with self.subTest(settings):
                shutil.rmtree(self.html, ignore_errors=True)
                self.write("a.h", "<stdio.h>")
                self.doxygen(ALL, NO_GRAPHS)
                self.write("a.h", "<time.h>")
                self.doxygen(ALL, NO_GRAPHS, *settings)
                self.assertEqual(set(self.show()["edges"]), {("a.h", "time.h")})


class OrdinaryInputs(Folder):
    def test_directives_as_a_preprocessor_reads_them(self):
        self.write("main.c", DOCUMENTED, '"a.h"')
        self.write("a.h", ONCE, "/* off */ #if 0", '"b.h"', "#endif", "void f(int a", '"c.h"', ");")
        self.write("b.h", ONCE, '"a.h"')
        self.write("c.h", ", int c")
        self.doxygen()
        self.assertEqual(set(self.show()["edges"]), {("main.c", "a.h"), ("a.h", "c.h"), ("b.h", "a.h")})

    def test_lines_and_conditions(self):
        self.write("main.c", DOCUMENTED, '"a.h"')
        self.write("b.h", "int b;")
        self.write("c.h", "int c;")
        for comment in ("/** \\file", "/* Undocumented, so that a map must tell which #if held."):
            self.write("a.h", comment, " */", "#ifndef A_H", "#define A_H", "<stdio.h>", "#ifdef WIDE", '"b.h"',
                       "#else", '"c.h"', "#endif", "#endif")
            self.doxygen()
            told = {ends[1]: (edge["spelling"], edge["line"], edge["condition"], edge["evidence"])
                    for ends, edge in self.show()["edges"].items() if ends[0] == "a.h"}
            self.assertEqual(told, {"stdio.h": ("<stdio.h>", 5, None, "recorded"),
                                    "b.h": ('"b.h"', 7, "defined(WIDE)", "probable"),
                                    "c.h": ('"c.h"', 9, "!defined(WIDE)", "recorded")})

    def test_header_without_an_extension(self):
        self.write("Dense", DOCUMENTED, '"core.h"')
        self.write("core.h", DOCUMENTED, "int core;")
        self.doxygen(ALL, "FILE_PATTERNS=*.h Dense", "EXTENSION_MAPPING=no_extension=C++")
        self.assertEqual(self.show()["certain"], {("Dense", "core.h")})

    def test_modules(self):
        self.write("shape.cppm", '"side.h"', '"part.cppm"')
        self.write("part.cppm", "int part;")
        self.write("side.h", "int side;")
        self.write("app.cpp", '"shape.cppm"')
        self.doxygen(ALL, NO_GRAPHS, "FILE_PATTERNS=*.cppm *.cpp *.h", "EXTENSION_MAPPING=cppm=C++")
        self.edit("app_8cpp.html", "#include &quot;", "import ")
        self.edit("app_8cpp.html", "shape.cppm</a>&quot;", "shape</a>;")
        # Doxygen links a partition to the module's interface, which is the importer itself.
        self.edit("shape_8cppm.html", '#include &quot;<a class="el" href="part_8cppm.html">part.cppm</a>&quot;',
                  'import <a class="el" href="shape_8cppm.html">shape:part</a>;')
        graph = self.show()
        self.assertEqual(graph["certain"], {("app.cpp", "shape.cppm"), ("shape.cppm", "side.h")})
        self.assertEqual(set(graph["edges"]) - graph["certain"], {("shape.cppm", "part.cppm")})
        self.assertEqual(self.rebuilds("side.h"), [2])


class WithOptions(Folder):
    def setUp(self):
        super().setUp()
        self.write("lib/main.c", DOCUMENTED, '"a.h"')
        self.write("lib/a.h", ONCE, '"a.inl"', "int a;")
        self.write("lib/a.inl", "<stdio.h>")
        self.write("lib/test/try.c", '"../a.h"')
        self.write("lib/test/help.h", '"../a.h"')

    def test_sources(self):
        for prefix, stripped in (("lib/", "."), ("", "lib"), (f"{self.src.resolve()}/lib/", "/elsewhere")):
            self.doxygen(NO_GRAPHS, f"STRIP_FROM_PATH={stripped}")
            for sources in (self.src, self.src / "lib"):
                with self.subTest((prefix, sources)):
                    graph = self.show("--sources", sources)
                    self.assertEqual((graph["complete"], graph["notices"]), (True, []))
                    self.assertEqual({(a.removeprefix(prefix), b.removeprefix(prefix), graph["edges"][a, b]["line"])
                                      for a, b in graph["certain"]},
                                     {("main.c", "a.h", 2), ("a.h", "a.inl", 2), ("a.inl", "stdio.h", 1),
                                      ("test/try.c", "a.h", 1), ("test/help.h", "a.h", 1)})
                    header = graph["nodes"][prefix + "a.h"]
                    self.assertEqual((header["lines"], header["href"], header["file"]),
                                     (3, "a_8h_source.html", str((self.src / "lib/a.h").resolve())))

    def test_sources_of_another_version(self):
        self.doxygen(NO_GRAPHS)
        self.write("lib/main.c", "<time.h>")
        graph = self.show("--sources", self.src)
        self.assertEqual({b: edge["evidence"] for (a, b), edge in graph["edges"].items() if a == "lib/main.c"},
                         {"lib/a.h": "recorded", "time.h": "probable"})
        self.assertFalse(graph["complete"])
        self.assertIn("1 file is missing or has other includes", graph["notices"][0])

    def test_sources_of_another_project(self):
        self.doxygen(NO_GRAPHS)
        self.write("other/x.c", "<time.h>")
        graph = self.show("--sources", self.src / "other")
        self.assertEqual((graph["certain"], graph["gaps"]), (self.show()["certain"], self.show()["gaps"]))
        self.assertIn("none of the documented files", graph["notices"][0])

    def test_exclude(self):
        self.doxygen(ALL, NO_GRAPHS)
        for options in ([], ["--sources", self.src]):
            self.assertEqual(self.show("--exclude", "lib/test", *options)["certain"],
                             {("lib/main.c", "lib/a.h"), ("lib/a.h", "lib/a.inl"), ("lib/a.inl", "stdio.h")})


if __name__ == "__main__":
    unittest.main()
