"""Where `incline-cli export` writes, and what."""
import os
import re
import resource
import shutil
import signal
import struct
import subprocess
import unittest
import zlib
from xml.etree import ElementTree

from harness import BARE_ENV, CLI, EXAMPLE, MAIN, ROOT, Case, output_of, wait_until

SOURCES = ROOT / "data/example/src"
PNG_START = b"\x89PNG"


def png_size(path):
    return struct.unpack(">II", path.read_bytes()[16:24])


def png_rows(path):
    data, stream, at = path.read_bytes(), b"", 8
    while at < len(data):
        length, kind = struct.unpack(">I4s", data[at:at + 8])
        stream += data[at + 8:at + 8 + length] if kind == b"IDAT" else b""
        at += length + 12
    pixels, row_bytes = zlib.decompress(stream), 1 + 3 * png_size(path)[0]
    return [pixels[start + 1:start + row_bytes] for start in range(0, len(pixels), row_bytes)]


def svg_texts(path):
    return ["".join(text.itertext()) for text in ElementTree.parse(path).iter("{http://www.w3.org/2000/svg}text")]


def base_names(texts):
    return {text.rsplit("/", 1)[-1] for text in texts}


class ExportCase(Case):
    def export(self, *options, source=MAIN, name="out.png"):
        self.cli("export", source, "-o", self.scratch / name, *options)
        return self.scratch / name

    def refuse(self, cause, *options, source=MAIN, name="out.png"):
        self.assertIn(cause, self.cli("export", source, "-o", self.scratch / name, *options, status=2).stderr)

    def texts(self, *options, source=MAIN):
        return svg_texts(self.export(*options, source=source, name="out.svg"))

    def write_row(self, count, pitch=130):
        """A map whose root includes a row of so many headers."""
        path = self.scratch / "row__incl.map"
        path.write_text('<map id="row.c"><area id="node1" coords="5,5,105,32">' + "".join(
            f'<area id="node{i + 2}" href="$part{i}_8h.html" coords="{5 + i * pitch},80,{105 + i * pitch},107">'
            for i in range(count)) + "</map>")
        return path


class BareEnvironment(Case):
    def export(self, *options, name="out", source=MAIN):
        self.cli("export", source, "-o", self.scratch / name, *options, env=BARE_ENV)
        return self.scratch / name

    def test_sizes_and_formats(self):
        self.assertEqual(png_size(self.export()), (921, 485))
        self.assertEqual(png_size(self.export("--scale", "1.5")), (1382, 728))
        self.assertEqual(png_size(self.export("--size", "128")), (128, 68))
        self.assertEqual(png_size(self.export("--area", "10,20,110,70", "--theme", "dark")), (100, 50))
        self.assertLess(png_size(self.export("--select", "time.h", "--focus", "1"))[0], 200)
        self.assertGreater(png_size(self.export("--legend"))[1], 485)
        self.assertLess(png_size(self.export("--select", "log.h", source=EXAMPLE))[1], 450)
        self.assertTrue(self.export(name="a.PDF").read_bytes().startswith(b"%PDF"))
        svg = self.export("--transparent", "--select", "log.h", name="a.svg")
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
        self.assertEqual(len(rows), png_size(self.scratch / "out")[1] * row_bytes)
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


class Targets(ExportCase):
    def test_standard_output_is_appended_to(self):
        log = self.scratch / "log"
        (self.scratch / "link").symlink_to("/dev/stdout")
        for target in ("-", "/dev/stdout", "/dev/fd/1", self.scratch / "link"):
            log.write_text("earlier\n")
            with log.open("a") as stream:
                subprocess.run([CLI, "export", MAIN, "-o", target], stdout=stream, check=True, cwd=self.scratch)
            self.assertTrue(log.read_bytes().startswith(b"earlier\n" + PNG_START), target)
        self.assertEqual(sorted(path.name for path in self.scratch.iterdir()), ["link", "log"])
        self.assertTrue(self.cli("export", MAIN, "-o", "-", "--format", "svg").stdout.endswith("</svg>\n"))

    def test_standard_output_is_no_way_into_the_input(self):
        path = self.write_row(2)
        before = path.read_bytes()
        with path.open("a") as stream:
            run = subprocess.run([CLI, "export", path, "-o", "-"], stdout=stream, stderr=subprocess.PIPE, check=False)
        self.assertEqual((run.returncode, path.read_bytes()), (2, before))

    def test_the_folders_that_were_read_are_left_alone(self):
        html, tree = shutil.copytree(EXAMPLE, self.scratch / "html"), shutil.copytree(SOURCES, self.scratch / "src")
        for source, name in [(html, "html/doxygen.png"), (html / MAIN.name, "html/main_8c__incl.png"),
                             (tree, "src/net/logo.svg"), (tree, "src/Makefile")]:
            (self.scratch / name).write_text("theirs")
            link = self.scratch / "link"
            link.unlink(missing_ok=True)
            link.symlink_to(name)
            for way in (name, "link"):
                self.refuse("choose another name", source=source, name=way)
            self.assertEqual((self.scratch / name).read_text(), "theirs")
        self.refuse("choose another name", source=html, name="html/files.html")

    def test_an_earlier_export_is_replaced_even_there(self):
        html = shutil.copytree(EXAMPLE, self.scratch / "html")
        for name in ("html/slide.png", "html/slide.svg", "html/slide.pdf"):
            first = self.export(source=html, name=name).read_bytes()
            self.assertNotEqual(self.export("--theme", "dark", source=html, name=name).read_bytes(), first)

    def test_a_lone_map_does_not_guard_its_neighbours(self):
        (self.scratch / "out.png").write_text("old")
        self.assertTrue(self.export(source=self.write_row(2)).read_bytes().startswith(PNG_START))

    def test_a_name_must_not_promise_another_format(self):
        for name in ("a.jpg", "a.JPEG", "a.webp", "a.svgz", "a.html", "a.h"):
            self.refuse("cannot be saved as", name=name)
        self.refuse("another format", "--format", "svg", name="a.png")
        self.assertEqual(list(self.scratch.iterdir()), [])
        for name in ("thumbnail.X3fQ9z", "armnn-22.11"):
            self.assertTrue(self.export(name=name).read_bytes().startswith(PNG_START))

    def test_a_dangling_link_is_followed(self):
        (self.scratch / "folder").mkdir()
        (self.scratch / "out.png").symlink_to("folder/next")
        (self.scratch / "folder/next").symlink_to("../real.png")
        self.assertTrue(self.export().is_symlink())
        self.assertTrue((self.scratch / "real.png").read_bytes().startswith(PNG_START))
        (self.scratch / "loop.png").symlink_to("loop.png")
        self.refuse("loop.png", name="loop.png")

    def test_owner_group_and_mode_are_kept(self):
        old = self.scratch / "out.png"
        old.write_text("old")
        owners = (1234, 5678) if os.geteuid() == 0 else (os.geteuid(), max([os.getegid(), *os.getgroups()]))
        os.chown(old, *owners)
        old.chmod(0o640)
        status = self.export().stat()
        self.assertEqual((status.st_uid, status.st_gid, status.st_mode & 0o777), (*owners, 0o640))


class Formats(ExportCase):
    def test_limits_of_readers(self):
        wide = self.write_row(2, pitch=1_000_000)
        self.refuse("limit of 1000000", source=wide)
        facts = output_of("pdfinfo", self.export(source=wide, name="out.pdf"))
        self.assertEqual(float(re.search(r"Page size: +(\S+)", facts)[1]), 14400)

    def test_a_png_of_several_blocks_is_as_its_parts(self):
        wide = self.write_row(540)
        rows = png_rows(self.export(source=wide))
        self.assertGreater(len(rows[0]), 3 * 64000)
        part = png_rows(self.export("--area", "23000,0,24000,112", source=wide))
        self.assertEqual(len(part), 112)
        self.assertLessEqual(max(abs(a - b) for row, ours in zip(rows, part) for a, b in zip(row[69000:], ours)), 16)

    def test_svg_has_its_names_as_text(self):
        names = {node["name"] for node in self.json("show", MAIN)["nodes"]}
        self.assertEqual(base_names(self.texts()), base_names(names))

    def test_svg_text_stays_text(self):
        path = self.scratch / "odd.map"
        path.write_text('<map id="&lt;b&gt;&amp;\uffff.c"><area id="node1" coords="5,5,290,32"></map>')
        self.assertRegex(self.texts(source=path)[0], "^<b>&.*c$")

    def test_svg_looks_like_the_png(self):
        options = ("--select", "log.h", "--legend", "--crop")
        ours = png_rows(self.export(*options))
        svg = self.export(*options, name="out.svg")
        width, height = png_size(self.scratch / "out.png")
        theirs = subprocess.run(["pdftoppm", "-scale-to-x", str(width), "-scale-to-y", str(height)], check=True,
                                input=subprocess.check_output(["rsvg-convert", "-f", "pdf", svg]),
                                stdout=subprocess.PIPE).stdout[-3 * width * height:]
        self.assertLess(sum(abs(a - b) for a, b in zip(b"".join(ours), theirs)) / len(theirs), 6)


class Layouts(ExportCase):
    def test_fit_gives_just_that_size(self):
        wide = self.write_row(60)
        for options in [(), ("--legend",), ("--layout", "overview"), ("--layout", "overview", "--legend"),
                        ("--select", "part3.h", "--focus", "1"), ("--select", "part3.h", "--crop")]:
            for size in [(1280, 720), (100, 333)]:
                self.assertEqual(png_size(self.export("--fit", "%dx%d" % size, *options, source=wide)), size)
        for size in ("0x5", "100", "1e3x5", "5x5x5", "-5x5"):
            self.refuse("--fit", "--fit", size)

    def test_a_slide_has_every_name_and_a_title(self):
        wide = self.write_row(60)
        plain = self.texts("--layout", "overview", "--fit", "1920x1080", source=wide)
        self.assertEqual({text for text in plain if " " not in text}, {"row.c"} | {f"part{i}.h" for i in range(60)})
        titled = self.texts("--layout", "overview", "--fit", "1920x1080", "--legend", source=wide)
        self.assertEqual(sum("row.c" in text for text in titled), 2)

    def test_names_that_cannot_be_read_are_reported(self):
        command = ("export", self.write_row(60), "--direction", "includes", "-o", self.scratch / "out.png", "--fit")
        self.assertIn("--layout overview", self.cli(*command, "1920x1080").stderr)
        self.assertEqual(self.cli(*command, "1920x1080", "--layout", "overview").stderr, "")
        self.assertIn("too many", self.cli(*command, "200x150", "--layout", "overview").stderr)

    def test_only_a_wide_thumbnail_is_an_overview(self):
        self.assertEqual(png_size(self.export("--thumbnail", "--size", "128")), (128, 68))
        self.assertEqual(png_size(self.export("--thumbnail", "--size", "128", source=self.write_row(60))), (128, 96))


class Omissions(ExportCase):
    def test_a_lone_map_tells_of_its_arrows_below_its_own_pixels(self):
        for count in (2, 9):
            lone = self.write_row(count)
            self.assertIn("This map stores no arrows", " ".join(self.texts(source=lone)))
            width = count * 130 - 20
            whole = png_rows(self.export(source=lone))
            bare = png_rows(self.export("--area", f"0,0,{width},112", source=lone))
            self.assertGreater(len(whole), len(bare))
            self.assertEqual([row[:3 * width] for row in whole[:112]], bare)

    def test_a_thumbnail_has_no_note(self):
        for count in (2, 60):
            self.assertNotIn("arrows", " ".join(self.texts("--thumbnail", source=self.write_row(count))))

    def test_a_source_has_no_figures_of_includers(self):
        texts = " ".join(self.texts("--select", "main.c", "--legend", source=SOURCES))
        self.assertRegex(texts, r"main\.c: Pulls in \D*[1-9]")
        self.assertRegex(" ".join(self.texts("--select", "log.h", "--legend", source=SOURCES)), "Rebuilds")

    def test_what_is_hidden_is_told(self):
        self.assertIn("System headers are hidden.", self.texts("--hide-system"))

    def test_a_selection_is_a_picture_of_just_its_neighbours(self):
        shown = self.json("show", MAIN)
        names = {node["id"]: node["name"].rsplit("/", 1)[-1] for node in shown["nodes"]}
        pairs = [(names[edge["from"]], names[edge["to"]]) for edge in shown["edges"]]
        wanted = {name for pair in pairs if "log.h" in pair for name in pair}
        self.assertLess(len(wanted), len(set(names.values())) - 5)
        for options in [(), ("--layout", "overview"), ("--fit", "1280x720")]:
            texts = self.texts("--select", "log.h", "--crop", *options)
            self.assertEqual(base_names(texts) & set(names.values()), wanted | {"main.c"})
            self.assertIn("Files that are not highlighted are left out.", " ".join(texts))

    def test_a_traced_chain_is_a_picture_of_just_that(self):
        texts = self.texts("--from", "log.h", "--select", "clock.h", "--crop")
        self.assertEqual({text for text in base_names(texts) if " " not in text}, {"log.h", "clock.h"})


class LiveSvg(ExportCase):
    def boxes(self, svg):
        """The group of each box in the live layer, by its tooltip."""
        groups = ElementTree.parse(svg).iterfind(".//{*}g[@class='incline-box']")
        return {group.find("{*}title").text: group for group in groups}

    def test_a_box_lights_its_neighbours_and_shows_its_path(self):
        root = self.scratch / "tree"
        (root / "sub").mkdir(parents=True)
        for name, includes in [("a.c", ["sub/b&.h", "d.h", "e.h"]), ("sub/b&.h", ["../d.h"]), ("d.h", []), ("e.h", [])]:
            (root / name).write_text("".join(f'#include "{header}"\n' for header in includes))
        boxes = self.boxes(self.export("--select", "a.c", "--layout", "overview", source=root, name="out.svg"))

        def place(rect):
            return rect.get("x"), rect.get("y")

        names = {place(group.find("{*}rect")): name for name, group in boxes.items()}
        lit = {names[place(rect)]: rect.get("stroke") for rect in boxes["d.h"].find("{*}g").iterfind("{*}rect")}
        self.assertEqual(set(lit), {"a.c", "sub/b&.h", "d.h"})
        self.assertEqual(lit["a.c"], lit["sub/b&.h"])
        self.assertNotEqual(lit["a.c"], lit["d.h"])

    def test_a_box_of_a_project_lights_its_chain(self):
        root = self.scratch / "tree"
        root.mkdir()
        for name, header in [("a.c", "b.h"), ("b.h", "c.h"), ("c.h", "d.h")]:
            (root / name).write_text(f'#include "{header}"\n')
        (root / "d.h").write_text("")
        for options, far_end in [(("--select", "a.c"), "d.h"), (("--select", "d.h", "--includers"), "a.c")]:
            boxes = self.boxes(self.export(*options, "--layout", "tree", source=root, name="out.svg"))
            self.assertEqual(len(boxes[far_end].find("{*}g").findall("{*}rect")), 4)

    def test_it_is_a_plain_picture_outside_a_browser(self):
        svg = self.export("--layout", "overview", name="out.svg")
        self.assertNotRegex(svg.read_text(), r"<script| on[a-z]+=")
        plain = self.scratch / "plain.svg"
        plain.write_text(svg.read_text().partition("<style>")[0] + "</svg>")
        self.assertEqual(*(subprocess.check_output(["rsvg-convert", path]) for path in (svg, plain)))

    def test_only_up_to_500_boxes(self):
        self.assertEqual(len(self.boxes(self.export(source=self.write_row(499), name="out.svg"))), 500)
        self.assertEqual(len(self.boxes(self.export(source=self.write_row(500), name="out.svg"))), 0)


class Subjects(ExportCase):
    def test_a_project_is_its_folders(self):
        for source in (EXAMPLE, SOURCES):
            shown = " ".join(self.texts("--depth", "1", source=source))
            for folder in ("app", "base", "net", "sensor", "store", "tide"):
                self.assertIn(folder, shown)
            self.assertNotIn("log.h", shown)
        self.assertIn("sensor", " ".join(self.texts(source=SOURCES)))
        self.refuse("recorded", "--layout", "recorded", source=SOURCES)
        self.refuse("need a project", "--depth", "1")

    def test_a_files_whole_graph(self):
        includes = base_names(self.texts("--select", "journal.h", "--layout", "overview", source=SOURCES))
        includers = base_names(self.texts("--select", "journal.h", "--includers", source=SOURCES))
        self.assertEqual(includes & {"clock.h", "main.c"}, {"clock.h"})
        self.assertEqual(includers & {"clock.h", "main.c"}, {"main.c"})

    def test_a_what_if_says_so(self):
        for source, options in [(MAIN, ()), (MAIN, ("--layout", "overview")), (SOURCES, ())]:
            self.assertNotRegex(" ".join(self.texts(*options, source=source)), "(?i)what.if")
            self.assertRegex(" ".join(self.texts("--without", "log.h:clock.h", *options, source=source)), "(?i)what.if")

    def test_a_what_if_has_its_saving_once(self):
        for options in [(), ("--legend",), ("--legend", "--fit", "1600x900")]:
            texts = self.texts("--without", "log.h:clock.h", *options)
            self.assertEqual(sum(text.startswith("What if") for text in texts), 1)

    def test_what_was_excluded_is_told(self):
        for options in [(), ("--legend",), ("--select", "log.h"), ("--against", SOURCES)]:
            self.assertNotIn("Left out", " ".join(self.texts(*options, source=SOURCES)))
            self.assertIn("Left out: net, store",
                          self.texts("--exclude", "net", "--exclude", "store", *options, source=SOURCES))

    def test_a_comparison_names_both_versions_and_the_cost(self):
        for old, new, title in [("v1", "v2", "v1 → v2"), ("a/src", "b/src", "src: a → b")]:
            old, new = (shutil.copytree(SOURCES, self.scratch / name) for name in (old, new))
            with (new / "main.c").open("a") as main:
                main.write("#include <regex.h>\n")
            texts = self.texts("--against", old, "--legend", source=new)
            self.assertIn(title, texts)
            self.assertRegex(texts[texts.index(title) + 1], "^Total cost: .* → ")

    def test_a_comparison_has_both_versions(self):
        old, new = (shutil.copytree(SOURCES, self.scratch / name) for name in ("old", "new"))
        for tree, name in [(old, "gone.h"), (new, "fresh.h")]:
            (tree / name).write_text(f"int {name[:-2]};\n")
            with (tree / "main.c").open("a") as main:
                main.write(f'#include "{name}"\n')
        shown = " ".join(self.texts("--against", old, source=new))
        for name in ("gone.h", "fresh.h", "main.c"):
            self.assertIn(name, shown)
        unchanged = self.cli("export", old, "--against", old, "-o", self.scratch / "same.png")
        self.assertIn("No file or include has changed", unchanged.stderr)
        (old / "logo.png").write_text("theirs")
        self.refuse("choose another name", "--against", old, source=new, name="old/logo.png")


if __name__ == "__main__":
    unittest.main()
