"""Exports from the command line."""
import resource
import signal
import struct
import subprocess
import unittest
import zlib
from xml.etree import ElementTree

from harness import BARE_ENV, CLI, EXAMPLE, MAIN, ROOT, Case, wait_until


def png_size(path):
    return struct.unpack(">II", path.read_bytes()[16:24])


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
