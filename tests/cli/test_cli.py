"""The command line as scripts see it."""
import csv
import resource
import shutil
import signal
import struct
import subprocess
import unittest
import zlib
from xml.etree import ElementTree

from harness import BARE_ENV, CLI, EXAMPLE, MAIN, ROOT, Case, wait_until

HOSTILE = """<map id="=cmd|'x'&quot;,.c">
<area id="node1" title="&lt;b&gt;bold \x9b31m" coords="5,5,190,32">
<area id="node2" href="$_3script_4_6_0h_8h.html" coords="5,80,190,107"></map>"""


def png_size(path):
    return struct.unpack(">II", path.read_bytes()[16:24])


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

    def test_why_looks_beyond_a_cut(self):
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
            (["show", "--docs", "nowhere", MAIN], "nowhere"), (["rank", self.scratch], "no file pages"),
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
        self.assertIn("cut off", self.cli("show", path).stderr)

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


class Export(Case):
    def export(self, *options, name="out", source=MAIN, env=BARE_ENV):
        self.cli("export", source, "-o", self.scratch / name, *options, env=env)
        return self.scratch / name

    def test_sizes_and_formats(self):
        self.assertEqual(png_size(self.export()), (921, 485))
        self.assertEqual(png_size(self.export("--scale", "1.5")), (1382, 728))
        self.assertEqual(png_size(self.export("--size", "128")), (128, 68))
        self.assertEqual(png_size(self.export("--area", "10,20,110,70", "--theme", "dark")), (100, 50))
        self.assertLess(png_size(self.export("--select", "time.h", "--focus", "1"))[0], 200)
        self.assertGreater(png_size(self.export("--legend"))[1], 485)
        self.assertLess(png_size(self.export("--select", "log.h", source=EXAMPLE))[1], 300)
        self.assertTrue(self.export(name="a.PDF").read_bytes().startswith(b"%PDF"))
        # Cairo 1.16 loses its own copy of a group that it writes to SVG.
        unchecked = BARE_ENV | {"ASAN_OPTIONS": "detect_leaks=0"}
        svg = self.export("--transparent", "--select", "log.h", name="a.svg", env=unchecked)
        self.assertEqual(ElementTree.parse(svg).getroot().get("viewBox"), "0 0 921 485")
        self.assertNotIn("<image", svg.read_text())

    def test_wider_than_cairo_allows(self):
        path = self.scratch / "wide.map"
        path.write_text('<map id="a.c"><area id="node1" coords="5,5,90,32"><area coords="39900,5,39995,32"></map>')
        data = self.export(source=path).read_bytes()
        stream, at = b"", 8
        while at < len(data):
            (length,) = struct.unpack(">I", data[at:at + 4])
            chunk = data[at + 4:at + 8 + length]
            self.assertEqual(data[at + 8 + length:at + 12 + length], struct.pack(">I", zlib.crc32(chunk)))
            stream += chunk[4:] if chunk.startswith(b"IDAT") else b""
            at += length + 12
        rows, row_bytes = zlib.decompress(stream), 1 + 3 * 40000
        self.assertEqual(len(rows), 37 * row_bytes)
        self.assertEqual(rows[8 * row_bytes + 1 + 3 * 39950:][:3].hex(), "eef0f3")

    def test_full_disk_leaves_the_old_file(self):
        for name in ("old.png", "old.svg", "old.pdf"):
            old = self.scratch / name
            old.write_text("old")
            self.cli("export", MAIN, "-o", old, status=2,
                     preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000)))
            self.assertEqual(old.read_text(), "old")
        self.assertEqual(len(list(self.scratch.iterdir())), 3)

    def test_kill_leaves_the_old_file(self):
        old = self.scratch / "old.png"
        old.write_text("old")
        process = self.start(CLI, "export", MAIN, "-o", old, "--scale", "60")
        open_files = ["find", f"/proc/{process.pid}/fd", "-lname", f"{self.scratch}/*"]
        wait_until(lambda: subprocess.run(open_files, capture_output=True, check=False).stdout, "the export to start")
        process.kill()
        self.assertEqual(process.wait(), -signal.SIGKILL)
        self.assertEqual(old.read_text(), "old")

    def test_export_beside_the_map_is_no_companion(self):
        path = self.scratch / "saved.map"
        path.write_text(MAIN.read_text())
        for _ in range(2):
            self.assertEqual(self.cli("export", path, "-o", path.with_suffix(".svg")).stderr, "")

    def test_inputs_are_never_overwritten(self):
        for name in ("main_8c__incl.map", "main_8c__incl.svg"):
            (self.scratch / name).write_bytes((ROOT / "tests/fixtures" / name).read_bytes())
        for target in list(self.scratch.iterdir()):
            run = self.cli("export", self.scratch / "main_8c__incl.map", "-o", target, status=2)
            self.assertIn("part of the input", run.stderr)


if __name__ == "__main__":
    unittest.main()
