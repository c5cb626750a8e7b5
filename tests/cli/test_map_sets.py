"""A folder of maps that came without their pages."""
import shutil
import unittest

from harness import EXAMPLE, MAIN, ROOT, Case

SOURCES = ROOT / "data/example/src"


def pairs(graph, *evidence):
    names = {node["id"]: (node["name"] or "?").split("/")[-1] for node in graph["nodes"]}
    return {(names[edge["from"]], names[edge["to"]]) for edge in graph["edges"]
            if not evidence or edge["evidence"] in evidence}


class MapSets(Case):
    def setUp(self):
        super().setUp()
        self.mail = self.scratch / "mail"
        self.mail.mkdir()
        shutil.copy(MAIN, self.mail / "first.txt")
        shutil.copy(EXAMPLE / "reading_8h__incl.map", self.mail / "second")
        text = (EXAMPLE / "gauge_8c__incl.map").read_text()
        (self.mail / "THIRD.MAP").write_text(text.replace("\n", "\r\n"), encoding="utf-16")
        (self.mail / "letter.txt").write_text("Here are the maps.\n")

    def test_it_is_one_project(self):
        graph = self.json("show", self.mail)
        self.assertEqual((graph["kind"], graph["complete"], graph["notices"]), ("project", False, []))
        names = [node["name"] for node in graph["nodes"]]
        # It is a link in two maps, and the root of the third.
        self.assertEqual([name for name in names if name.endswith("reading.h")], ["sensor/reading.h"])
        self.assertLessEqual({"main.c", "sensor/gauge.c"}, set(names))
        self.assertLessEqual(pairs(graph, "recorded", "deduced"), pairs(self.json("show", EXAMPLE)))
        self.assertIn("reading.h", self.cli("why", "--from", "gauge.c", self.mail, "reading.h").stdout)

    def test_sources_serve_all(self):
        graph = self.json("show", "--sources", SOURCES, self.mail)
        self.assertLessEqual({("main.c", "stdlib.h"), ("gauge.c", "log.h")}, pairs(graph, "recorded"))

    def test_maps_lend_probable_arrows(self):
        first = self.mail / "first.txt"
        alone, lent = self.json("show", first), self.json("show", "--docs", self.mail, first)
        self.assertNotIn(("reading.h", "clock.h"), pairs(alone))
        self.assertIn(("reading.h", "clock.h"), pairs(lent, "probable"))
        self.assertEqual(pairs(lent, "recorded", "deduced"), pairs(alone, "recorded", "deduced"))

    def test_no_arrow_is_lent_against_the_rows(self):
        second = self.mail / "second"
        second.write_text(second.read_text().replace("clock_8h", "gauge_8h"))
        self.assertIn(("reading.h", "gauge.h"), pairs(self.json("show", second), "deduced"))
        lent = self.json("show", "--docs", self.mail, self.mail / "first.txt")
        self.assertNotIn(("reading.h", "gauge.h"), pairs(lent))

    def test_a_file_that_is_no_map_is_named(self):
        (self.mail / "notes.txt").write_text("Each area has coords and a node.\n")
        self.assertIn("notes.txt", self.json("show", self.mail)["notices"][0])

    def test_code_beside_maps_is_a_source_tree(self):
        (self.mail / "a.c").write_text("#include <stdio.h>\n")
        self.assertEqual(pairs(self.json("show", self.mail)), {("a.c", "stdio.h")})

    def test_prose_with_the_words_of_a_map_is_no_map(self):
        tree = self.scratch / "geometry"
        shutil.copytree(SOURCES, tree / "src")
        for name in "README.md", "NEWS":
            (tree / name).write_text("Each area has coords and a node.\n")
        self.assertIn(("main.c", "stdlib.h"), pairs(self.json("show", tree)))

    def test_maps_saved_in_a_checkout_leave_it_a_source_tree(self):
        shutil.copytree(SOURCES, self.mail / "src")
        (self.mail / "CMakeLists.txt").write_text("project(station)\n")
        self.assertIn(("main.c", "stdlib.h"), pairs(self.json("show", self.mail)))

    def test_excluded_files_go(self):
        graph = self.json("show", "--exclude", "main.c", self.mail)
        self.assertNotIn("main.c", [node["name"] for node in graph["nodes"]])

    def test_no_savings_without_most_arrows(self):
        self.assertIn("not known", self.cli("cuts", self.mail, status=2).stderr)
        self.assertTrue(self.json("cuts", "--sources", SOURCES, self.mail)["cuts"])

    def test_the_project_file_of_the_sources_is_heeded(self):
        sources = self.scratch / "sources"
        shutil.copytree(SOURCES, sources)
        (sources / ".incline").write_text("no group\n")
        self.assertIn(".incline", self.cli("show", "--sources", sources, self.mail, status=2).stderr)

    def test_two_versions_lend_nothing(self):
        (self.mail / "THIRD.MAP").unlink()
        for root, is_lent in ("other.c", True), ("main.c", False):
            (self.mail / "second").write_text(f"""<map id="{root}" name="{root}">
                <area shape="rect" id="node1" coords="5,5,75,32"/>
                <area shape="rect" id="node2" href="$reading_8h.html" coords="5,80,75,107"/>
                <area shape="rect" id="node3" href="$clock_8h.html" coords="5,155,75,182"/></map>""")
            graph = self.json("show", "--docs", self.mail, self.mail / "first.txt")
            self.assertEqual(("reading.h", "clock.h") in pairs(graph), is_lent)

    def test_options_that_do_not_apply(self):
        self.assertIn("folder of maps", self.cli("show", "--alone", self.mail, status=2).stderr)


if __name__ == "__main__":
    unittest.main()
