"""A number is the best estimate or is not given, and a guard never passes unchecked."""
import shutil
import unittest

from harness import EXAMPLE, MAIN, ROOT, output_of
from sources import BULK, ONCE, SourceCase


class Numbers(SourceCase):
    def write_namesakes(self):
        self.write("include/core/log.h", ONCE, *BULK)
        self.write("tools/include/core/log.h", ONCE)
        self.write("tools/dump.c", "<core/log.h>")
        for name in "abc":
            self.write(f"net/{name}.c", "<core/log.h>")

    def test_counts_follow_probable_edges_and_say_so(self):
        self.write_namesakes()
        self.assertEqual(self.ranks(self.root)["include/core/log.h"]["rebuilds"], 3)
        self.assertEqual(self.ranks("--certain", self.root)["include/core/log.h"]["rebuilds"], 0)
        for command in ("rank", "cuts"):
            self.assertTrue(self.json(command, self.root)["estimated"])
            self.assertFalse(self.json(command, "--certain", self.root)["estimated"])
        self.assertIn("Total: about 304 lines", self.cli("cuts", self.root).stdout)
        for command in ("rank", "folders"):
            self.assertIn("“about”", self.cli(command, self.root).stdout)
        self.assertIn(3, [edge["includes"] for edge in self.json("folders", self.root)["edges"]])
        self.assertEqual(self.json("folders", "--certain", self.root)["edges"], [])
        self.cli("rank", "--certain", "--probable", self.root, status=2)

    def test_checks_fail_only_on_what_is_certain(self):
        self.write_namesakes()
        old = shutil.copytree(self.root, self.scratch / "old")
        self.write("net/d.c", "<core/log.h>")
        for rule in (["--forbid", "net/**:include/**"], ["--against", old, "--max-growth", "1"]):
            self.cli("check", *rule, self.root)
            self.cli("check", "--probable", *rule, self.root, status=1)
        self.assertIn("fails only with --probable", self.cli("check", *rule, self.root).stderr)

    def test_a_lone_map_gives_no_savings(self):
        self.assertIn("source folder", self.cli("cuts", "--alone", MAIN, status=2).stderr)
        lone = shutil.copy(MAIN, self.scratch)
        self.assertTrue(self.savings("--sources", ROOT / "data/example/src", lone))
        self.assertTrue(self.savings(EXAMPLE / MAIN.name))

    def test_what_arrives_through_an_excluded_header_still_arrives(self):
        self.write("main.c", '"big.h"', '"vendor/lib.h"')
        self.write("vendor/lib.h", ONCE, '"inner.h"')
        self.write("vendor/inner.h", ONCE, '"lib.h"', '"../big.h"')
        self.write("vendor/lib.c", '"lib.h"', '"unused.h"', "<stdio.h>")
        self.write("vendor/unused.h", ONCE)
        self.write("big.h", ONCE, *BULK)
        output_of("doxygen", "-", cwd=self.root, input="OUTPUT_DIRECTORY=..\nEXTRACT_ALL=YES\nRECURSIVE=YES\n"
                  "HAVE_DOT=NO\nGENERATE_LATEX=NO\nQUIET=YES\n")
        bare = shutil.copytree(self.root, self.scratch / "bare")
        self.write_database("gcc -c main.c", "gcc -c vendor/lib.c")
        html = self.scratch / "html"
        for arguments in ([bare], [self.root], ["--compiler", self.root], [html], ["--sources", bare, html]):
            with self.subTest(arguments=arguments):
                arguments = ["--exclude", "vendor", *arguments]
                self.assertNotIn(("main.c", "big.h"), self.savings(*arguments))
                self.assertEqual({node["name"]: node["type"] for node in self.json("show", *arguments)["nodes"]},
                                 {"main.c": "compiled", "big.h": "header", "vendor/lib.h": "outside",
                                  "vendor/inner.h": "outside"})
                self.cli("check", *arguments)

    def test_a_comparison_has_one_unit(self):
        self.write("main.c", "int m;")
        self.write("big.h", ONCE, *BULK)
        output_of("doxygen", "-", cwd=self.root,
                  input="OUTPUT_DIRECTORY=..\nEXTRACT_ALL=YES\nHAVE_DOT=YES\nGENERATE_LATEX=NO\nQUIET=YES\n")
        self.write("main.c", '"big.h"')
        change = self.json("diff", self.scratch / "html", self.root, status=1)
        self.assertEqual((change["unit"], [edge["costs"] for edge in change["added"]]), ("files", [1]))

    def test_a_footer_need_not_close_its_page(self):
        """The page of a Markdown file has neither members nor graphs to show that it is whole."""
        self.write("main.c", '"a.h"', "int m;")
        self.write("a.h", ONCE, "int a;")
        self.write("footer.html", "&copy;")
        for name in ("one.md", "two.md"):
            self.write(name, "# Title")
        output_of("doxygen", "-", cwd=self.root, input="OUTPUT_DIRECTORY=..\nEXTRACT_ALL=YES\nHAVE_DOT=NO\n"
                  "HTML_FOOTER=footer.html\nVERBATIM_HEADERS=NO\nGENERATE_LATEX=NO\nQUIET=YES\n")
        self.assertTrue((self.scratch / "html/one_8md.html").exists())
        answer = self.json("show", self.scratch / "html")
        self.assertEqual((len(answer["edges"]), answer["notices"]), (1, []))
        self.assertEqual(answer["gaps"], [])


class Guards(SourceCase):
    def setUp(self):
        super().setUp()
        self.old = self.scratch / "old"
        for root in (self.root, self.old):
            self.write("main.c", '"a.h"', root=root)
            self.write("other.c", "int other;", root=root)
            self.write("a.h", ONCE, '"b.h"', root=root)
            self.write("b.h", ONCE, "<stddef.h>", root=root)

    def test_a_failed_command_fails_the_check_and_removes_no_file(self):
        for root in (self.root, self.old):
            self.write_database("gcc -c main.c", "gcc -c other.c", root=root)
        self.write("main.c", '"not-yet-generated.h"', '"a.h"')
        self.assertIn("commands failed", self.cli("check", "--compiler", self.root, status=2).stderr)
        self.cli("check", "--compiler", "--against", self.root, self.old, status=2)
        self.cli("check", "--compiler", "--exclude", "main.c", self.root)
        change = self.json("diff", "--compiler", self.old, self.root)
        self.assertEqual((change["removed_files"], change["removed"]), ([], []))
        (self.root / "b.h").unlink()
        self.assertEqual(self.json("diff", "--compiler", self.old, self.root, status=1)["removed_files"], ["b.h"])

    def test_an_unreadable_file_does_too(self):
        with open(self.root / "a.h", "r+b") as file:
            file.truncate(129 << 20)
        run = self.cli("check", self.root, status=2)
        self.assertIn("a.h", run.stderr)
        self.assertIn("could not be opened", run.stderr)
        change = self.json("diff", self.old, self.root)
        self.assertEqual((change["removed_files"], change["removed"]), ([], []))

    def test_a_new_conditional_cycle_is_mentioned(self):
        self.write("b.h", ONCE, "#ifdef X", '"a.h"', "#endif")
        run = self.cli("check", "--against", self.old, self.root)
        self.assertEqual(run.stdout, "")
        self.assertRegex(run.stderr, "b.h:3: new conditional cycle.*b.h → a.h → b.h")
        self.assertEqual(self.cli("check", "--against", self.root, self.root).stderr, "")

    def test_the_notice_on_a_tree_names_a_file(self):
        self.write("b.h", ONCE, "#include CHOSEN")
        notice = self.cli("check", self.root).stderr
        self.assertIn("b.h", notice)
        self.assertNotIn("Doxygen", notice)

    def test_a_growth_limit_says_when_it_ignores_system_headers(self):
        limit = ["--against", self.old, "--max-growth", "5", self.root]
        self.assertIn("system headers", self.cli("check", *limit).stderr)
        for root in (self.root, self.old):
            self.write_database("gcc -c main.c", root=root)
        self.assertEqual(self.cli("check", "--compiler", *limit).stderr, "")


if __name__ == "__main__":
    unittest.main()
