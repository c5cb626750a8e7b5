"""The command line as scripts see it."""
import csv
import json
import shutil
import unittest
from xml.etree import ElementTree

from harness import EXAMPLE, MAIN, ROOT, Case

HOSTILE = """<map id="=cmd|'x'&quot;,.c">
<area id="node1" title="&lt;b&gt;bold \x9b31m" coords="5,5,190,32">
<area id="node2" href="$_3script_4_6_0h_8h.html" coords="5,80,190,107"></map>"""


def names(nodes):
    return [node["name"] for node in nodes]


class Questions(Case):
    def test_show(self):
        graph = self.json("show", MAIN)
        self.assertEqual((graph["root"], graph["kind"], graph["complete"]), ("main.c", "includes", True))
        station = {"id": "node3", "name": "app/station.h", "href": "station_8h.html", "truncated": False}
        self.assertEqual(graph["nodes"][2] | station, graph["nodes"][2])
        self.assertEqual(graph["nodes"][0]["box"], [284, 5, 351, 32])
        self.assertEqual(graph["edges"][0] | {"from": "node1", "to": "node2", "evidence": "recorded"},
                         graph["edges"][0])
        lone = self.cli("show", "--alone", MAIN).stdout
        self.assertIn("Included by: none known", lone)
        self.assertIn("[probable]", lone)

    def test_folder(self):
        graph = self.json("show", EXAMPLE.parent)
        self.assertEqual((graph["root"], graph["kind"], graph["nodes"][0]["box"]), (None, "project", None))

    def test_why(self):
        self.assertEqual(names(self.json("why", MAIN, "stdio.h")["chain"]), ["main.c", "base/log.h", "stdio.h"])
        reverse = self.json("why", EXAMPLE / "clock_8h__dep__incl.map", "gauge.h")["chain"]
        self.assertEqual(names(reverse), ["sensor/gauge.h", "sensor/reading.h", "base/clock.h"])
        self.assertEqual(len(self.json("why", "--from", "uplink.c", EXAMPLE, "inet.h")["chain"]), 3)
        self.assertEqual(self.json("why", "--from", "log.h", MAIN, "main.c", status=1)["chain"], [])
        self.assertEqual(self.json("why", EXAMPLE, "log.h")["chain"][0]["type"], "compiled")

    def test_cycles(self):
        (cycle,) = self.json("cycles", EXAMPLE, status=1)["cycles"]
        self.assertEqual(names(cycle["shortest"]), ["store/index.h", "store/journal.h", "store/page.h"])
        self.assertEqual(self.cli("cycles", EXAMPLE / "log_8h__incl.map").stdout, "No cycles in this map.\n")
        self.assertIn("may be missing", self.cli("cycles", "--alone", MAIN).stdout)

    def test_rank(self):
        files = self.json("rank", EXAMPLE)["files"]
        self.assertIn({"name": "base/log.h", "included_by": 5, "rebuilds": 4, "pulls_in": 5, "weight": 24}, files)
        table = list(csv.DictReader(self.cli("rank", "--csv", EXAMPLE).stdout.splitlines()))
        self.assertEqual(table, [{key: str(value) for key, value in row.items()} for row in files])

    def test_the_root_of_a_lone_map_reaches_every_box(self):
        boxes = len(self.json("show", "--alone", MAIN)["nodes"])
        files = self.json("rank", "--alone", MAIN)["files"]
        self.assertEqual(sorted(row["rebuilds"] for row in files), [0] + [1] * (boxes - 1))
        self.assertEqual(self.json("diff", "--alone", MAIN, MAIN)["total"], [boxes - 1] * 2)

    def test_a_map_is_not_compared_with_a_project(self):
        self.assertIn("only with a map", self.cli("diff", MAIN, EXAMPLE, status=2).stderr)
        self.cli("check", "--against", EXAMPLE, MAIN, status=2)

    def test_why_looks_beyond_a_truncated_map(self):
        html = shutil.copytree(EXAMPLE, self.scratch / "html")
        cut = shutil.copy(ROOT / "tests/fixtures/main_8c__incl.map", html)
        shutil.copy(ROOT / "tests/fixtures/main_8c__incl.svg", html)
        answer = self.json("why", cut, "time.h")
        self.assertEqual(names(answer["chain"]), ["main.c", "base/log.h", "base/clock.h", "time.h"])
        self.assertIn("whole folder", answer["notices"][0])
        between_boxes = self.json("why", "--from", "gauge.h", cut, "clock.h")
        self.assertEqual(names(between_boxes["chain"]), ["sensor/gauge.h", "sensor/reading.h", "base/clock.h"])
        self.cli("why", "--from", "clock.h", cut, "gauge.h", status=1)
        self.assertIn("folder", self.cli("export", cut, "--select", "time.h", "-o", html / "a.png", status=2).stderr)
        self.cli("why", cut, "nothing.h", status=2)
        self.cli("why", "--alone", cut, "time.h", status=2)

    def test_failures_are_one_line(self):
        out = self.scratch / "out.png"
        for arguments, cause in [
            ([], "command"), (["frobnicate"], "frobnicate"), (["show"], "Usage"), (["show", "--no", MAIN], "--no"),
            (["show", "missing.map"], "missing.map: No such file"),
            (["show", ROOT / "meson.build"], "meson.build: This file holds no image map"),
            (["show", "--docs", "nowhere", MAIN], "nowhere"),
            (["rank", self.scratch], "neither C or C++ sources nor Doxygen"),
            (["why", MAIN, "util.h"], "base/util.h (node15), net/util.h (node25)"),
            (["why", MAIN, "clock"], "Similar names: base/clock.h"),
            (["export", MAIN], "-o"),
            (["export", MAIN, "-o", out, "--scale", "nan"], "--scale"),
            (["export", MAIN, "-o", out, "--scale", "90"], "2 gigapixels"),
            (["export", MAIN, "-o", out, "--select", "nothing.h"], "nothing.h"),
            (["export", MAIN, "-o", self.scratch / "no/out.png"], "no/out.png: No such file"),
            (["export", MAIN, "-o", "/dev/full"], "No space left"),
        ]:
            with self.subTest(arguments):
                run = self.cli(*arguments, status=2)
                self.assertEqual((run.stdout, run.stderr.count("\n")), ("", 1))
                self.assertIn(cause, run.stderr)
        self.assertEqual(list(self.scratch.iterdir()), [])

    def test_an_empty_target_is_filled_for_whoever_holds_it_open(self):
        fresh, held = self.scratch / "fresh.png", self.scratch / "held.png"
        self.cli("export", MAIN, "-o", fresh)
        with held.open("w+b") as handle:
            self.cli("export", MAIN, "-o", held)
            self.assertEqual(handle.read(), fresh.read_bytes())
        self.assertEqual(sorted(self.scratch.iterdir()), [fresh, held])

    def test_damage_is_reported(self):
        path = self.scratch / "cut.map"
        path.write_text(MAIN.read_text()[:900])
        self.assertIn("ends too early", self.cli("show", path).stderr)

    def test_graphviz_quitting_early_is_a_notice(self):
        path = self.scratch / "saved.map"
        path.write_text(MAIN.read_text())
        path.with_suffix(".dot").write_text("digraph { -> " + "a;" * 500_000)
        self.assertIn("Graphviz failed", self.cli("show", path).stderr)

    def test_text_stays_text(self):
        path = self.scratch / "a__incl.map"
        path.write_text(HOSTILE)
        self.assertEqual(names(self.json("show", path)["nodes"]), ["=cmd|'x'\",.c", "<script>&\".h"])
        self.assertNotIn("\x9b", self.cli("show", path).stdout)
        cells = [row[0] for row in csv.reader(self.cli("rank", "--csv", path).stdout.splitlines())]
        self.assertIn("'=cmd|'x'\",.c", cells)
        self.cli("export", path, "-o", self.scratch / "a.svg")
        tags = {element.tag.split("}")[1] for element in ElementTree.parse(self.scratch / "a.svg").iter()}
        self.assertIn("path", tags)
        self.assertNotIn("script", tags)


class Guidance(Case):
    """What someone needs who has only the program."""

    def write(self, files):
        for name, text in files.items():
            (self.scratch / name).parent.mkdir(parents=True, exist_ok=True)
            (self.scratch / name).write_text(text)

    def test_help_explains_every_column(self):
        for command in "rank", "cuts":
            text = self.cli("help", command).stdout
            self.assertEqual(text, self.cli(command, "--help").stdout)
            table = self.cli(command, EXAMPLE.parent / "src").stdout
            titles = next(line for line in table.splitlines() if line.endswith(("  name", "  include")))
            for title in titles.split()[:-1]:
                self.assertIn(f"\n  {title} ", text)

    def test_bad_usage_points_at_the_help(self):
        for arguments in ([MAIN, "main.c", "log.h"], ["--jsn", MAIN, "log.h"]):
            self.assertIn("incline-cli why --help", self.cli("why", *arguments, status=2).stderr)

    def test_a_refusal_says_what_to_do(self):
        self.write({"include/lib/a.h": "", "src/a.c": "#include <lib/a.h>\n"})
        self.assertIn("--tree", self.cli("cuts", "--verify", EXAMPLE.parent, status=2).stderr)
        self.assertIn("CMAKE_EXPORT_COMPILE_COMMANDS", self.cli("cuts", "--verify", self.scratch, status=2).stderr)
        self.assertIn("open its folder", self.cli("rank", self.scratch / "src/a.c", status=2).stderr)
        self.assertIn("“include/**”", self.cli("check", "--forbid", "include/*:src/*", self.scratch, status=2).stderr)

    def test_a_lone_map_says_how_to_complete_it(self):
        text = self.cli("show", "--alone", MAIN).stdout
        self.assertIn("--sources", text)
        self.assertNotIn("dashed", text)

    def test_cuts_mark_what_a_reader_must_know(self):
        self.write({"a.c": '#include "a.h"\n#ifdef X\n#include "x.h"\n#endif\n#include "third_party/t.h"\n'
                           '#include "util.h"\n',
                    "third_party/t.h": '#include "u.h"\n',
                    **dict.fromkeys(["a.h", "x.h", "third_party/u.h", "one/util.h", "two/util.h"], "int i;\n")})
        text = self.cli("cuts", self.scratch).stdout
        for row in '"a.h" [own header]', '"x.h" [defined(X)]', '"u.h" [vendored]', '"util.h" [probable]', '/t.h"':
            self.assertIn(row + "\n", text)

    def test_a_line_that_means_two_files_counts_as_one_cut(self):
        entries = [{"directory": str(self.scratch), "file": "a.c", "command": f"cc -I{port} -c a.c"} for port in "xy"]
        self.write({"a.c": '#include "h.h"\n#include "i.h"\n', "h.h": "#include <c.h>\n", "i.h": "int i;\n",
                    "x/c.h": "int x;\n", "y/c.h": "int y;\nint z;\n", "compile_commands.json": json.dumps(entries)})
        what_if = ["--without", "h.h:1", "--without", "a.c:i.h"]
        self.assertIn("2 includes", self.cli("cuts", self.scratch, *what_if).stdout)
        svg = self.cli("export", self.scratch, *what_if, "--select", "a.c", "--format", "svg", "-o", "-").stdout
        self.assertIn("2 includes", svg)
        self.assertRegex(svg, "alone saves (about )?3 lines")
        for later in "<c.h>", '"x/c.h"', '"y/c.h"', '<c.h>\n#include "x/c.h"', '<c.h>\n#include "y/c.h"':
            self.write({"h.h": f"#include <c.h>\n#include {later}\n"})
            self.assertIn("cutting 1 include ", self.cli("cuts", self.scratch, "--without", "h.h:1").stdout, later)
        self.write({"h.h": "#include <c.h>\n" + '#include "x/c.h"\n' * 2})
        for first, second in ("h.h:1", "h.h:2"), ("h.h:2", "h.h:1"):
            text = self.cli("cuts", self.scratch, "--without", first, "--without", second).stdout
            self.assertIn("cutting 2 includes", text, first)

    def test_a_tiny_growth_is_given_in_lines(self):
        self.write({"old/a.c": '#include "a.h"\n', "old/a.h": "int i;\n" * 2000,
                    "new/a.c": '#include "a.h"\n', "new/a.h": "int i;\n" * 2001})
        self.assertIn("lines (+1 line)\n", self.cli("diff", self.scratch / "old", self.scratch / "new").stdout)

    def test_sources_that_the_database_lacks_are_mentioned(self):
        self.write({"a.c": '#include "a.h"\n#include "part.c"\n', "b.c": '#include "a.h"\n', "a.h": "", "part.c": ""})
        self.assertNotIn("database", self.cli("rank", self.scratch).stdout)
        entry = {"directory": str(self.scratch), "file": "a.c", "command": "cc -c a.c"}
        self.write({"compile_commands.json": json.dumps([entry])})
        sentence = "1 source file is not in the compile database"
        self.assertIn(sentence, self.cli("rank", self.scratch).stdout)
        self.assertIn(sentence, self.cli("cuts", self.scratch).stdout)
        self.assertIn(sentence, self.cli("impact", self.scratch, "a.h").stderr)


if __name__ == "__main__":
    unittest.main()
