"""why --all and export --ways: all the ways to a header, and what to cut."""
import json
import unittest
from xml.etree import ElementTree

from harness import EXAMPLE, MAIN, Case

TREE = {
    "main.c": '#include "main.h"\n#include "a.h"\n#include "third_party/v.h"\n#include "other.h"\n',
    "main.h": '#include "a.h"\n#include "b.h"\n',
    "a.h": '#ifdef X\n#include "big.h"\n#else\n#include "big.h"\n#endif\n',
    "b.h": '#include "big.h"\n',
    "third_party/v.h": '#include "../big.h"\n',
    "big.c": '#include "big.h"\n',
    "big.h": "int big;\n",
    "other.h": "int other;\n",
}


class Ways(Case):
    def write(self, files):
        for path, text in files.items():
            (self.scratch / path).parent.mkdir(exist_ok=True)
            (self.scratch / path).write_text(text)
        return self.scratch

    def ways(self, *arguments, **options):
        answer = self.json("why", "--all", *arguments, **options)
        path = {node["id"]: node["path"] for node in answer["nodes"]}
        return answer | {"nodes": set(path.values()),
                         "edges": {(path[edge["from"]], path[edge["to"]]) for edge in answer["edges"]},
                         "cuts": [(cut["from"], cut["to"]) for cut in answer["cuts"]]}

    def test_text_names_every_line(self):
        lines = self.cli("why", "--all", "--from", "main.c", self.write(TREE), "big.h").stdout.splitlines()
        self.assertEqual(lines[:4], ["All the ways from main.c to big.h (6 files · 8 includes):",
                                     "  main.c:1 → main.h", "  main.c:2 → a.h", "  main.c:3 → third_party/v.h"])
        self.assertEqual([line.split(" [")[0] for line in lines[-6:-1]],
                         ["To keep big.h out of main.c, cut 3 includes:", "  main.c:3 → third_party/v.h",
                          "  a.h:2 → big.h", "  a.h:4 → big.h", "  b.h:1 → big.h"])

    def test_json_is_that_of_show(self):
        tree = self.write(TREE)
        answer, whole = self.json("why", "--all", tree, "big.h"), self.json("show", tree)
        self.assertTrue(answer["complete"])
        self.assertEqual([node["path"] for node in whole["nodes"] if node not in answer["nodes"]], ["other.h"])
        self.assertEqual([edge["spelling"] for edge in whole["edges"] if edge not in answer["edges"]], ['"other.h"'])

    def test_deleting_the_advised_lines_works(self):
        tree = self.write(TREE)
        answer = self.json("why", "--all", tree, "big.h")
        self.assertEqual(answer["stays_in"], ["big.c"])
        for cut in answer["cuts"]:
            lines = (tree / cut["from"]).read_text().splitlines()
            (tree / cut["from"]).write_text("".join(("" if number in cut["lines"] else line) + "\n"
                                                    for number, line in enumerate(lines, 1)))
        after = self.ways(tree, "big.h")
        self.assertEqual((after["edges"], after["cuts"]), ({("big.c", "big.h")}, []))
        self.assertEqual(self.ways("--from", "main.c", tree, "big.h", status=1)["nodes"], set())

    def test_own_header_is_spared_although_it_would_be_one_cut(self):
        tree = self.write(TREE | {"main.c": '#include "main.h"\n'})
        self.assertEqual(self.ways("--from", "main.c", tree, "big.h")["cuts"], [("a.h", "big.h"), ("b.h", "big.h")])

    def test_project_file_says_what_is_vendored(self):
        tree = self.write(TREE | {".incline": "[Project]\nvendored=b.h\n"})
        self.assertEqual(self.ways("--from", "main.c", tree, "big.h")["cuts"],
                         [("main.h", "b.h"), ("a.h", "big.h"), ("third_party/v.h", "big.h")])

    def test_measured_ways_are_those_of_one_compilation(self):
        tree = self.write({"one.c": '#include "shared.h"\n#include "big.h"\n', "two.c": '#include "shared.h"\n',
                           "shared.h": '#ifdef TWO\n#include "big.h"\n#endif\n', "big.h": "int big;\n"})
        database = tree / "compile_commands.json"
        database.write_text(json.dumps([{"directory": str(tree), "file": file, "command": f"gcc {flags} -c {file}"}
                                        for file, flags in (("one.c", ""), ("two.c", "-DTWO"))]))
        answer = self.ways("--compiler", "--from", "one.c", database, "big.h")
        self.assertEqual((answer["edges"], answer["cuts"]), ({("one.c", "big.h")}, [("one.c", "big.h")]))

    def words_in_picture(self, *arguments):
        svg = self.cli("export", *arguments, "--format", "svg", "-o", "-").stdout
        return ["".join(text.itertext()) for text in ElementTree.fromstring(svg).iterfind(".//{*}text")]

    def test_picture_has_just_the_ways_whatever_is_hidden(self):
        tree = self.write(TREE | {"b.h": "#include <stdio.h>\n"})
        words = self.words_in_picture(tree, "--select", "big.h", "--from", "main.c", "--ways", "--legend")
        for wanted in ("main.c", "main.h", "a.h", "big.h", "Include to cut", "All the ways from main.c to big.h",
                       "To keep big.h out of main.c, cut 2 includes"):
            self.assertIn(wanted, words)
        self.assertFalse({"other.h", "b.h", "big.c"} & set(words))
        self.assertIn("stdio.h", self.words_in_picture(tree, "--select", "stdio.h", "--ways", "--hide-system"))

    def test_refusals(self):
        export = ["export", self.write(TREE), "-o", self.scratch / "ways.png", "--ways"]
        self.assertIn("needs --select", self.cli(*export, status=2).stderr)
        self.assertIn("cannot be used", self.cli(*export, "--select", "big.h", "--focus", "1", status=2).stderr)
        self.assertIn("No way", self.cli(*export, "--select", "big.h", "--from", "other.h", status=2).stderr)

    def test_maps_start_or_end_at_their_root(self):
        self.assertIn("from main.c to time.h", self.cli("why", "--all", MAIN, "time.h").stdout)
        self.assertIn("from main.c to clock.h",
                      self.cli("why", "--all", EXAMPLE / "clock_8h__dep__incl.map", "main.c").stdout)


if __name__ == "__main__":
    unittest.main()
