"""The project file: how it changes a read, the rules that `check` takes from it, and its errors."""
import os
import shutil
import unittest

from harness import MAIN, ROOT, Case

# Each file with the files that it includes.
PROJECT = {
    "src/app/main.c": ["src/app/config.h", "src/state/state.h", "src/core/log.h"],
    "src/app/config.h": [],
    "src/state/state.h": ["src/core/log.h"],
    "src/core/log.h": [],
    "src/core/log.c": ["src/core/log.h", "src/core/internal/ring.h"],
    "src/core/internal/ring.h": [],
    "src/core/log_test.c": ["src/app/config.h"],
    "tools/dump.c": ["src/app/config.h"],
}
LAYERS = "[Rules]\nlayers=src/app;src/state;src/core\n"


class ProjectFile(Case):
    def write(self, settings, changes=None, name="p"):
        root = self.scratch / name
        for path, includes in (PROJECT | (changes or {})).items():
            (root / path).parent.mkdir(parents=True, exist_ok=True)
            spellings = [it if it[0] == "<" else f'"{"../" * path.count("/")}{it}"' for it in includes]
            (root / path).write_text("".join(f"#include {it}\n" for it in spellings) + "int a;\n")
        if settings is not None:
            (root / ".incline").write_bytes(settings if isinstance(settings, bytes) else settings.encode())
        return root

    def findings(self, *arguments):
        run = self.cli("check", *arguments, status=1)
        return run.stdout.splitlines()

    def edges(self, *arguments):
        graph = self.json("show", *arguments)
        path = {node["id"]: node["path"] or node["name"] for node in graph["nodes"]}
        return {(path[edge["from"]], path[edge["to"]]): edge["evidence"] for edge in graph["edges"]}

    def test_include_paths_and_excludes(self):
        boards = {"src/app/main.c": ["<board.h>"], "boards/x/board.h": [], "boards/y/board.h": []}
        root = self.write("[Project]\ninclude-paths=boards/y\nexclude=tools;*_test.c\n", boards)
        edges = self.edges(root)
        self.assertEqual(edges["src/app/main.c", "boards/y/board.h"], "recorded")
        self.assertEqual({a for a, _ in edges}, {"src/app/main.c", "src/state/state.h", "src/core/log.c"})
        edges = self.edges("-I", root / "boards/x", "--exclude", "log.c", root)
        self.assertEqual(set(edges), {("src/app/main.c", "boards/x/board.h"), ("src/state/state.h", "src/core/log.h")})

    def test_a_build_and_the_compiler_heed_it(self):
        root = self.write(LAYERS + "private=**/internal\n[Project]\ninclude-paths=src\n",
                          {"src/core/log.h": ["src/app/config.h"]})
        (root / "build").mkdir()
        (root / "build/CMakeCache.txt").write_text(f"CMAKE_HOME_DIRECTORY:INTERNAL={root}\n")
        (root / "build/compile_commands.json").write_text(
            '[{"directory": "..", "file": "src/app/main.c", "command": "gcc -c src/app/main.c"}]')
        for options in ([], ["--compiler"]):
            self.assertEqual(len(self.findings(*options, root / "build")), 1)

    def test_vendored_code_counts_but_is_not_cut(self):
        before = self.json("cuts", self.write(None))
        after = self.json("cuts", self.write("[Project]\nvendored=tools\n"))
        self.assertEqual(after["total"], before["total"])
        self.assertEqual({cut["from"] for cut in before["cuts"]} - {cut["from"] for cut in after["cuts"]},
                         {"tools/dump.c"})

    def test_the_sources_of_a_map(self):
        sources = shutil.copytree(ROOT / "data/example/src", self.scratch / "src")
        (sources / ".incline").write_text("[Project]\ninclude-paths=.;nowhere\n")
        self.assertIn(".incline:2: ", self.cli("show", "--sources", sources, MAIN, status=2).stderr)

    def test_layers(self):
        self.cli("check", self.write(LAYERS))
        root = self.write(LAYERS, {"src/core/log.c": ["src/core/log.h", "src/state/state.h"]})
        message = "include of src/state/state.h against the layers (src/core lies below src/state)"
        self.assertEqual(self.findings(root), [f"src/core/log.c:2: {message}"])
        answer = self.json("check", root, status=1)
        finding = {"rule": "layers", "rule_line": 2, "from": "src/core/log.c", "to": "src/state/state.h", "line": 2,
                   "lines": [2], "message": message}
        self.assertEqual(answer, {"passed": False, "complete": True, "findings": [finding], "needless_exceptions": [],
                                  "notices": []})

    def test_the_innermost_layer_counts(self):
        self.cli("check", self.write("[Rules]\nlayers=.; ./src/ ;src/core/**;*/core/internal\n"))
        self.assertEqual(len(self.findings(self.write("[Rules]\nlayers=src/core/internal;src\n"))), 1)

    def test_tests_are_not_bound(self):
        self.assertEqual(len(self.findings(self.write(LAYERS + "[Project]\ntests=\n"))), 1)
        root = self.write(LAYERS + "[Project]\ntests=log.c;*_test.c\n", {"src/core/log.c": ["src/app/config.h"]})
        self.cli("check", root)
        self.assertEqual(len(self.findings("--forbid", "src/core/**:src/app/**", root)), 2)
        folders = self.json("folders", "--no-tests", self.write("[Project]\ntests=tools\n"))["folders"]
        self.assertNotIn("tools", [folder["path"] for folder in folders])

    def test_private_folders(self):
        changes = {"src/core/io/file.c": ["src/core/internal/ring.h"], "src/core2/a.c": ["src/core/internal/ring.h"]}
        for glob in ("**/internal", "internal", "src/core/internal/"):
            self.assertEqual(
                self.findings(self.write(f"[Rules]\nprivate={glob}\n", changes)),
                [f"src/core2/a.c:1: include of src/core/internal/ring.h, which is private to src/core/ ({glob})"])

    def test_forbid(self):
        root = self.write("[Rules]\nforbid=tools/**:src/app/**\nforbid=src/**:<gtk/*>;src/app/*.c:**/ring.h\n")
        self.assertEqual(self.findings(root),
                         ["tools/dump.c:1: forbidden include of src/app/config.h (tools/**:src/app/**)"])
        self.write(None, {"src/core/log.h": ["<gtk/gtk.h>"]})
        self.assertEqual([it["rule_line"] for it in self.json("check", root, status=1)["findings"]], [2, 3])
        self.assertEqual(len(self.findings("--transitive", root)), 6)

    def test_exceptions(self):
        changes = {"src/core/log.h": ["src/state/state.h"]}
        self.assertEqual([it["rule"] for it in self.json("check", self.write(LAYERS, changes), status=1)["findings"]],
                         ["cycle", "layers"])
        settings = LAYERS + "allow=src/core/*.h:src/state/state.h\nallow=src/app/main.c:src/core/log.h;gone.c:a.h\n"
        root = self.write(settings, changes)
        answer = self.json("check", root)
        self.assertEqual(answer["needless_exceptions"], [{"allow": "src/app/main.c:src/core/log.h", "rule_line": 4},
                                                         {"allow": "gone.c:a.h", "rule_line": 4}])
        self.assertIn(".incline:4: the exception gone.c:a.h is no longer needed", answer["notices"][1])
        self.assertEqual(self.json("cycles", root)["cycles"], [])
        self.assertIn(("src/core/log.h", "src/state/state.h"), self.edges(root))

    def test_against(self):
        boards = {"tools/dump.c": ["<board.h>"], "boards/x/board.h": [], "boards/y/board.h": [],
                  "src/core/log.c": ["src/app/config.h"]}
        old = self.write(None, boards, "old")
        new = self.write(LAYERS + "[Project]\ninclude-paths=boards/y\nexclude=*_test.c\n", boards)
        self.cli("diff", old, new)
        self.cli("check", "--against", old, new)
        self.cli("check", "--against", new, old)
        self.write(None, boards | {"src/state/state.h": ["src/app/config.h"]})
        self.assertEqual([line.split(":")[0] for line in self.findings("--against", old, new)], ["src/state/state.h"])

    def test_a_new_cycle_among_files_that_an_exception_had_closed(self):
        settings = "[Rules]\nallow=c.h:a.h\n"
        old = self.write(settings, {"a.h": ["b.h"], "b.h": ["c.h"], "c.h": ["a.h"]}, "old")
        new = self.write(settings, {"a.h": ["b.h"], "b.h": ["c.h", "a.h"], "c.h": ["a.h"]})
        self.assertEqual(self.findings("--against", old, new), ["b.h:2: include cycle: b.h → a.h → b.h"])

    def test_as_editors_save_it(self):
        text = "# Schichten\n\n  [Rules]\t\n layers = src/core ; src/state;\n"
        for data in (text.replace("\n", "\r\n").encode("utf-8-sig"), text.replace("\n", "\r").encode(),
                     text.encode("utf-16"), b"# \xfc\n" + text.strip().encode()):
            self.assertEqual(len(self.findings(self.write(data))), 1)

    def test_errors_name_their_line(self):
        for text, line, cause in (
                ("[Rule]", 1, "Unknown group [Rule]"),
                ("[Rules]\r\n\r\nLayers=src", 3, "Unknown key “Layers”"),
                ("[Rules]\nlayers[de]=src", 2, "Unknown key “layers[de]”"),
                ("layers=src", 1, "belongs under [Rules]"),
                ("[Rules]\ntests=a", 2, "belongs under [Project]"),
                (LAYERS + "layers=tools", 3, "given twice"),
                (LAYERS + "  tools", 3, "neither"),
                ("[Rules", 1, "neither"),
                ("[Rules]\nforbid=src/**", 2, "two globs"),
                ("[Rules]\nallow=a:b:c", 2, "two globs"),
                ("[Project]\ntests=src\\tests", 2, "backslashes"),
                ("[Project]\ntests=a\0b", 2, "UTF-8"),
                ("[Project]\n#\ninclude-paths=src;nowhere", 3, "nowhere is not a folder"),
                ("[Rules]\nlayers=src/app;src/croe", 2, "“src/croe” matches no file"),
                ("[Rules]\nlayers=src/app,src/core", 2, "matches no file"),
                ("[Rules]\nprivate=**/detail", 2, "matches no file"),
                ("[Rules]\nforbid=src/core:src/app/**", 2, "write “src/core/**”")):
            said = self.cli("check", self.write(text), status=2).stderr
            self.assertIn(f".incline:{line}: ", said)
            self.assertIn(cause, said)
        self.assertIn("“spec” matches no file", self.cli("show", self.write("[Project]\ntests=spec")).stderr)
        self.assertIn("limit", self.cli("check", self.write("#" * (2 << 20)), status=2).stderr)
        os.remove(self.scratch / "p/.incline")
        os.symlink("nowhere", self.scratch / "p/.incline")
        self.assertIn(".incline", self.cli("check", self.scratch / "p", status=2).stderr)

    def test_a_forbid_that_binds_only_outside_headers(self):
        changes = {"src/core/log.h": ["<stdio.h>"]}
        for glob in "<stdio.h>", "stdio.h", "std*":
            root = self.write(f"[Rules]\nforbid={glob}:src/app/**", changes)
            self.assertIn(f".incline:2: “{glob}” matches only outside", self.cli("check", root, status=2).stderr)
            root = self.write("", changes)
            self.assertIn("only outside", self.cli("check", "--forbid", f"{glob}:src/**", root, status=2).stderr)
        self.cli("check", "--forbid", "**.h:src/app/**", root)

    def test_a_layer_that_a_run_leaves_out(self):
        self.cli("check", "--exclude", "src/app", "--exclude", "tools", "--exclude", "*_test.c", self.write(LAYERS))

    def test_leaving_files_out_excuses_no_misspelt_rule(self):
        exclude = "[Project]\nexclude=src/core/internal\n[Rules]\n"
        for rule in ("private=internal", "private=**/internal", "forbid=src/app/**:**/ring.h"):
            self.cli("check", self.write(exclude + rule))
        for rule in ("private=**/intrenal", "layers=src/app;src/c*o", "forbid=src/app/**:src/**.hh"):
            self.assertIn("matches no file", self.cli("check", self.write(exclude + rule), status=2).stderr)

    def test_our_own_rooms(self):
        self.assertEqual(self.json("check", ROOT / "src")["needless_exceptions"], [])
        copy = shutil.copytree(ROOT / "src", self.scratch / "src")
        (copy / "core/base/stray.c").write_text('#include "incline-graph.h"\n#include <gtk/gtk.h>\n')
        self.assertEqual([it["rule"] for it in self.json("check", copy, status=1)["findings"]], ["layers", "forbid"])


if __name__ == "__main__":
    unittest.main()
