"""cuts --verify: its verdicts on projects full of traps, and what the patched programs do."""
import json
import os
import random
import shutil
import signal
import subprocess
import unittest
from pathlib import Path

from harness import CLI, Case, output_of, wait_until

COMPILERS = {"gcc": "g++", "clang": "clang++"}


def header(name, *lines):
    """A guarded header that is worth cutting."""
    stem = "".join(c if c.isalnum() else "_" for c in name)
    bulk = [f"int {stem}_{i}(void);" for i in range(40)]
    return "\n".join([f"#ifndef {stem.upper()}", f"#define {stem.upper()}", *lines, *bulk, "#endif", ""])


def source(*lines):
    return "\n".join(lines) + "\n"


def snapshot(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


class Project(Case):
    compiler = "gcc"

    def setUp(self):
        super().setUp()
        self.root = self.scratch.resolve() / "project"
        self.temporary = self.scratch / "temporary"
        self.temporary.mkdir()
        self.environment = os.environ | {"TMPDIR": str(self.temporary)}

    def write(self, files, options=("-Wall",), top=None):
        """The files, and a database in build/ that compiles each source outside build/."""
        for name, text in files.items():
            path = self.root / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text if isinstance(text, bytes) else text.encode())
        (self.root / "build").mkdir(exist_ok=True)
        self.sources = top or sorted(name for name in files if name.endswith((".c", ".cc")))
        self.program = COMPILERS[self.compiler] if self.sources[0].endswith(".cc") else self.compiler
        self.options = [*options, f"-I{self.root}"]
        entries = [{"directory": str(self.root / "build"), "file": f"../{name}",
                    "arguments": [self.program, *self.options, "-c", f"../{name}", "-o", "out.o"]}
                   for name in self.sources]
        (self.root / "build/compile_commands.json").write_text(json.dumps(entries))

    def run_program(self, *options):
        binary = self.scratch / "program"
        output_of(self.program, *self.options, *options, "-Werror", *self.sources, "-o", binary, cwd=self.root)
        return output_of(binary)

    def verify(self, *arguments):
        """Also checks that nothing is written but the patch."""
        before = snapshot(self.root)
        self.patch = self.scratch / "cuts.patch"
        self.answer = self.json("cuts", "--verify", "--patch", self.patch, *arguments, self.root, env=self.environment)
        self.assertEqual(snapshot(self.root), before)
        self.assertEqual(list(self.temporary.iterdir()), [])
        self.cuts = {(cut["from"], cut["to"]): cut for cut in self.answer["cuts"]}
        return {pair: cut["verdict"] for pair, cut in self.cuts.items()}

    def apply(self):
        """Also checks that the program does the same, and that measuring again gives the verified saving."""
        before = self.run_program()
        if self.patch.read_bytes():
            output_of("patch", "-p1", "--binary", "--fuzz=0", "-i", self.patch, cwd=self.root)
        self.assertEqual(self.run_program(), before)
        after = self.json("cuts", "--compiler", self.root)
        self.assertEqual(self.answer["total"] - after["total"], self.answer["verified"])

    def text(self, name):
        return (self.root / name).read_bytes().decode()


class Verdicts(Project):
    def test_an_unused_include_goes_and_a_used_one_stays(self):
        self.write({"main.c": source('#include "idle.h"', '#include "used.h"', "int main(void) { return ZERO; }"),
                    "idle.h": header("idle.h"), "used.h": header("used.h", "enum { ZERO };")})
        self.assertEqual(self.verify(), {("main.c", "idle.h"): "removable", ("main.c", "used.h"): "needed"})
        self.assertRegex(self.cuts["main.c", "used.h"]["reason"], "^main.c:3: error: .*ZERO")
        self.assertEqual(self.answer["verified"], 40)
        self.apply()
        self.assertEqual(self.text("main.c"), source('#include "used.h"', "int main(void) { return ZERO; }"))

    def test_a_line_that_means_two_files_is_one_cut(self):
        self.write({"a.c": source('#include "h.h"', "int main(void) { return ZERO; }"),
                    "b.c": source('#include "h.h"', "int b = ZERO;"),
                    "h.h": source('#include "config.h"', "enum { ZERO };"),
                    "x/config.h": header("x.h"), "y/config.h": header("y.h")})
        database = self.root / "build/compile_commands.json"
        entries = json.loads(database.read_text())
        for entry, port in zip(entries, "xy"):
            entry["arguments"].append(f"-I../{port}")
        database.write_text(json.dumps(entries))
        for what_if in [(), ("--without", "h.h:1"), ("--without", "h.h:y/config.h")]:
            self.verify(*what_if)
            rows = [(cut["verdict"], cut["saves"]) for cut in self.answer["cuts"] if cut["from"] == "h.h"]
            self.assertEqual(rows, [("removable", 80)])
            self.assertEqual(self.answer["verified"], 80)

    def test_a_user_gets_just_the_part_that_it_uses(self):
        files = {f"other{i}.c": source('#include "lib/door.h"', f"door other{i};") for i in range(3)}
        self.write(files | {
            "main.c": source("#include <stddef.h>", "", '#include "lib/door.h"', '#include "lib/zebra.h"', "",
                             "door d; zebra z;", "int main(void) { return SMALL; }"),
            "lib/door.h": header("door.h", '#include "lib/heavy.h"', "typedef int door;"),
            "lib/heavy.h": header("heavy.h", '#include "lib/small.h"'),
            "lib/small.h": "#pragma once\nenum { SMALL };\n",
            "lib/zebra.h": "#pragma once\ntypedef int zebra;\n"})
        self.assertEqual(self.verify()["lib/door.h", "lib/heavy.h"], "movable")
        self.assertEqual(self.cuts["lib/door.h", "lib/heavy.h"]["moves_to"], ["main.c"])
        self.apply()
        self.assertIn('#include "lib/door.h"\n#include "lib/small.h"\n#include "lib/zebra.h"\n', self.text("main.c"))

    def test_a_lost_declaration_is_a_fault_although_c_only_warns(self):
        self.write({"main.c": source('#include "half.h"', "int main(void) { return half(0) > 1; }"),
                    "math.c": "double half(double x) { return x / 2; }\n",
                    "half.h": header("half.h", "double half(double);")}, options=())
        self.assertEqual(self.verify(), {("main.c", "half.h"): "needed"})

    def test_code_that_only_an_optimised_or_sanitized_build_has_is_compiled_too(self):
        sanitized = "defined __SANITIZE_ADDRESS__" if self.compiler == "gcc" else "__has_feature(address_sanitizer)"
        for option, condition in ("-O2", "defined __OPTIMIZE__"), ("-fsanitize=address", sanitized):
            with self.subTest(option):
                self.write({"main.c": source('#include "fast.h"', '#include "idle.h"', f"#if {condition}",
                                             "int speed = FAST;", "#endif", "int main(void) { return 0; }"),
                            "fast.h": header("fast.h", "enum { FAST };"), "idle.h": header("idle.h")},
                           options=(option,))
                self.assertEqual(self.verify(), {("main.c", "fast.h"): "needed", ("main.c", "idle.h"): "removable"})

    def test_a_macros_parameter_is_no_name_that_a_header_declares(self):
        self.write({"main.c": source('#include "idle.h"', '#include "step.h"', "#define NEXT(x, value) (value + STEP)",
                                     "int main(void) { return 0; }"),
                    "idle.h": header("idle.h", "void set(int value);"), "step.h": header("step.h", "enum { STEP };")})
        self.assertEqual(self.verify(), {("main.c", "idle.h"): "removable", ("main.c", "step.h"): None})

    def test_a_keyword_is_no_name_that_a_header_declares(self):
        self.write({"main.c": source('#include "idle.h"', "#define WHEN(x) if (x)", "#define STOP __declspec(noreturn)",
                                     "int main(void) { return 0; }"),
                    "idle.h": header("idle.h", "#define UNLESS(x) if (!(x))", "#define API __declspec(dllexport)")})
        self.assertEqual(self.verify(), {("main.c", "idle.h"): "removable"})

    def test_a_variable_of_an_inactive_branch_is_its_files_own(self):
        self.write({"main.c": source('#include "idle.h"', '#include "size.h"', "#ifdef ELSEWHERE", "char buf[SIZE];",
                                     "struct span all = {buf};", "#endif", "int main(void) { return 0; }"),
                    "idle.h": header("idle.h", "void fill(char *buf, int all);"),
                    "size.h": header("size.h", "#define SIZE 9")})
        self.assertEqual(self.verify(), {("main.c", "idle.h"): "removable", ("main.c", "size.h"): None})

    def test_a_standard_header_stays_although_another_lends_its_names(self):
        self.write({"main.cc": source("#include <algorithm>", "#include <string>",
                                      "int main() { return std::min(std::string().size(), std::size_t(1)); }"),
                    "idle.cc": source("#include <algorithm>", "int min;")})
        verdicts = self.verify()
        self.assertEqual((verdicts["main.cc", "algorithm"], verdicts["idle.cc", "algorithm"]), (None, "removable"))

    def test_a_header_that_does_not_compile_on_its_own_keeps_what_it_uses(self):
        self.write({"main.c": source("#include <stdlib.h>", "#define API", '#include "part.h"',
                                     "int main(void) { return abs((int)count); }"),
                    "part.h": header("part.h", "#include <ctype.h>", "#include <unistd.h>",
                                     "API static ssize_t count;")})
        verdicts = self.verify()
        self.assertEqual((verdicts["part.h", "unistd.h"], verdicts["part.h", "ctype.h"]), (None, "removable"))

    def test_a_lost_setting_is_a_fault(self):
        self.write({"main.c": source('#include "config.h"', "#ifdef FAST", "int speed = 2;", "#else",
                                     "int speed = 1;", "#endif", "int main(void) { return speed - 2; }"),
                    "config.h": header("config.h", "#define FAST")})
        self.assertEqual(self.verify(), {("main.c", "config.h"): "needed"})
        self.assertIn("main.c:3", self.cuts["main.c", "config.h"]["reason"])

    def test_a_setting_for_the_system_headers_is_one_too(self):
        self.write({"main.c": source('#include "config.h"', "#include <stdio.h>", 'int main(void) { puts(""); }'),
                    "config.h": header("config.h", "#define _GNU_SOURCE")})
        self.assertEqual(self.verify()["main.c", "config.h"], "needed")

    def test_a_setting_for_another_platforms_system_headers_is_left_alone(self):
        self.write({"main.c": source('#include "setup.h"', "#include <stdio.h>", 'int main(void) { puts(""); }'),
                    "bare.c": source('#include "setup.h"', "int bare;"),
                    "setup.h": header("setup.h", "#ifdef __arm__", "#  define _FILE_OFFSET_BITS 64", "#endif")})
        verdicts = self.verify()
        self.assertEqual((verdicts["main.c", "setup.h"], verdicts["bare.c", "setup.h"]), (None, "removable"))
        self.assertRegex(self.cuts["main.c", "setup.h"]["reason"], "^setup.h:4: another platform")

    def test_what_only_an_assertion_uses_stays_in_a_release_build(self):
        self.write({"main.c": source("#include <assert.h>", "#include <ctype.h>", "#include <string.h>",
                                     'int main(void) { assert(strlen("a") == 1); }')}, options=("-DNDEBUG",))
        verdicts = self.verify()
        self.assertEqual((verdicts["main.c", "string.h"], verdicts["main.c", "ctype.h"]), (None, "removable"))
        self.assertIn("strlen", self.cuts["main.c", "string.h"]["reason"])
        self.apply()
        self.run_program("-UNDEBUG")

    def test_includes_that_act_by_being_read_stay(self):
        self.write({
            "main.c": source('#include "body.h"', '#include "hook.h"', '#include "pack.h"',
                             "struct pair { char c; int i; };", "int table[] = { 0,", '#include "rows.inc"', "};",
                             "int main(void) { return sizeof(struct pair) - 5; }"),
            "body.h": header("body.h", "int for_other_files(void) { return 1; }"),
            "hook.h": header("hook.h", "__attribute__((constructor)) static void hook(void) {}"),
            "pack.h": header("pack.h", "#pragma pack(1)"), "rows.inc": "1,\n2,\n"}, options=("-w",))
        self.assertEqual(self.verify(),
                         {("main.c", name): "needed" for name in ("body.h", "hook.h", "pack.h", "rows.inc")})

    def test_an_object_that_registers_itself_stays_but_iostream_goes(self):
        self.write({"main.cc": source("#include <iostream>", "", '#include "plugin.h"', "", "int main() {}"),
                    "plugin.h": header("plugin.h", "struct Plugin { Plugin() {} };", "static Plugin plugin;")})
        self.assertEqual(self.verify(), {("main.cc", "iostream"): "removable", ("main.cc", "plugin.h"): "needed"})
        self.apply()
        self.assertEqual(self.text("main.cc"), source('#include "plugin.h"', "", "int main() {}"))

    def test_an_inline_variable_that_registers_itself_stays(self):
        self.write({"main.cc": source("#include <map>", "#include <sstream>", "", '#include "plugin.h"', "",
                                      "int main() {}"),
                    "plugin.h": header("plugin.h", "struct Plugin { Plugin() {} };", "inline Plugin plugin;")},
                   options=("-std=c++17",))
        self.assertEqual(self.verify(), {("main.cc", "map"): "removable", ("main.cc", "sstream"): "removable",
                                         ("main.cc", "plugin.h"): "needed"})

    def test_definitions_that_only_the_linker_would_miss_stay(self):
        self.write({
            "main.cc": source('#include "twice.h"', '#include "twice-inl.h"',
                              "int main() { return twice(0) + int(twice(0.0)); }"),
            "other.cc": source('#include "twice.h"', '#include "instances.h"', "int other;"),
            "twice.h": header("twice.h", "template <class T> T twice(T);", "template <> double twice(double);"),
            "twice-inl.h": header("twice-inl.h", "template <class T> T twice(T x) { return x + x; }"),
            "instances.h": header("instances.h", "template <> __attribute__((weak)) double twice(double x)",
                                  "{ return x + x; }")}, options=("-Wall", "-fPIC"))
        verdicts = self.verify()
        self.assertEqual((verdicts["main.cc", "twice-inl.h"], verdicts["other.cc", "instances.h"]), ("needed",) * 2)
        self.apply()

    def test_what_is_shared_exported_or_gathered_by_the_linker_stays(self):
        self.write({
            "main.c": source('#include "api.h"', '#include "common.h"', '#include "entry.h"',
                             "int exported(void) { return 0; }", "int main(void) {}"),
            "api.h": header("api.h", '__attribute__((visibility("default"))) int exported(void);'),
            "common.h": header("common.h", "int for_other_files;"),
            "entry.h": header("entry.h", '__attribute__((used, section("commands"))) static int entry = 1;')},
            options=("-fcommon", "-fvisibility=hidden"))
        self.assertEqual(self.verify(), {("main.c", name): "needed" for name in ("api.h", "common.h", "entry.h")})

    def test_another_constant_is_other_code(self):
        self.write({
            "main.cc": source('#include "traits.h"', '#include "name.h"', '#include "scale.h"', '#include "idle.h"',
                              "int main() { return name<int>()[0] * scale<int>() > 1e6; }"),
            "traits.h": header("traits.h", 'template <class T> const char *name() { return "a b"; }',
                               "template <class T> double scale() { return 1.5; }"),
            "name.h": header("name.h", 'template <> inline const char *name<int>() { return "ab"; }'),
            "scale.h": header("scale.h", "template <> inline double scale<int>() { return 2.5; }"),
            "idle.h": header("idle.h", "static const int table[] = {1};", 'static const char *idle() { return "c"; }')},
            options=())
        verdicts = self.verify()
        self.assertEqual([verdicts["main.cc", name] for name in ("name.h", "scale.h", "idle.h")],
                         ["needed", "needed", "removable"])

    def test_a_setting_that_chooses_an_include_stays(self):
        self.write({"main.c": source('#include "config.h"', '#include "backend.h"', "int main(void) { return ZERO; }"),
                    "config.h": header("config.h", "#define FAST"),
                    "backend.h": header("backend.h", "#ifdef FAST", '#include "fast.h"', "#else", '#include "slow.h"',
                                        "#endif", "enum { ZERO };"),
                    "fast.h": "typedef long word;\n", "slow.h": "typedef char word;\n"})
        self.assertEqual(self.verify("--without", "main.c:config.h"), {("main.c", "config.h"): "needed"})
        self.assertIn("backend.h:4", self.cuts["main.c", "config.h"]["reason"])

    def test_a_warning_of_the_preprocessor_is_one_too(self):
        self.write({"main.c": source('#include "config.h"', '#include "user.h"', "int main(void) {}"),
                    "config.h": "#define FAST 0\n", "user.h": header("user.h", "#if FAST", "#endif")},
                   options=("-Wundef",))
        self.assertEqual(self.verify("--without", "main.c:config.h"), {("main.c", "config.h"): "needed"})

    def test_a_header_still_compiles_on_its_own(self):
        """main.c has size.h before user.h, so only user.h alone can miss it."""
        self.write({"main.c": source('#include "size.h"', '#include "user.h"', "int main(void) { return ONE - 1; }"),
                    "other.c": source('#include "door.h"', "door d;"),
                    "door.h": header("door.h", '#include "size.h"', "typedef int door;"),
                    "user.h": header("user.h", '#include "door.h"', "enum { ONE = sizeof(size) + 0 * sizeof(door) };"),
                    "size.h": header("size.h", "typedef char size;")})
        self.assertEqual(self.verify()["door.h", "size.h"], "movable")
        self.assertEqual(self.cuts["door.h", "size.h"]["moves_to"], ["user.h"])
        self.apply()
        output_of(self.compiler, "-fsyntax-only", "-xc", "user.h", cwd=self.root)

    def test_a_header_is_compiled_on_its_own_after_one_with_a_longer_name(self):
        """As above, several times over. The source through which one header is compiled must not keep the end of
        the one before it."""
        files, in_main, in_other = {}, [], []
        for n in range(6):
            user = "u" * (40 - 6 * n) + ".h"
            files[f"size{n}.h"] = header(f"size{n}.h", *(f"typedef char size{n}_{i};" for i in range(200 - 20 * n)))
            files[f"door{n}.h"] = header(f"door{n}.h", f'#include "size{n}.h"', f"typedef int door{n};")
            files[user] = header(user, f'#include "door{n}.h"', f"extern size{n}_0 s{n}; extern door{n} d{n};")
            in_main += [f'#include "{name}" // IWYU pragma: keep' for name in (f"size{n}.h", user)]
            in_other += [f'#include "door{n}.h"', f"door{n} d{n};"]
        self.write(files | {"main.c": source(*in_main), "other.c": source(*in_other)})
        verdicts = self.verify()
        self.assertEqual([verdicts[f"door{n}.h", f"size{n}.h"] for n in range(6)], ["movable"] * 6)

    def test_cuts_that_pass_only_alone_are_not_both_made(self):
        self.write({"main.c": source('#include "a.h"', '#include "b.h"', "int main(void) { return (number)0; }"),
                    "a.h": header("a.h", "typedef int number;"), "b.h": header("b.h", "typedef int number;")})
        self.assertEqual(sorted(self.verify().values()), ["needed", "removable"])
        self.apply()

    def test_what_is_left_alone(self):
        self.write({
            "main.c": source('#include "all.h"', '#include "kept.h" // IWYU pragma: keep', '#include "main.h"',
                             '#include "settings.h"', '#include "third_party/lib.h"', '#include "windows_only.h"',
                             "#ifdef ON_WINDOWS", "handle h;", "#endif", "#ifdef HAVE_ZIP", "int zip;", "#endif",
                             "int main(void) { return ALL + LIB; }"),
            "all.h": '#pragma once\n#include "one.h"\n#include "two.h"\n',
            "one.h": header("one.h", "enum { ALL };"), "two.h": header("two.h"), "kept.h": header("kept.h"),
            "main.h": header("main.h"), "windows_only.h": header("windows_only.h", "typedef int handle;"),
            "settings.h": header("settings.h", "/* #undef HAVE_ZIP */"),
            "third_party/lib.h": header("lib.h", '#include "extra.h"', "enum { LIB };"),
            "third_party/extra.h": header("extra.h")})
        verdicts = self.verify()
        for pair, reason in {("all.h", "two.h"): "forwards", ("main.c", "kept.h"): "IWYU",
                             ("main.c", "main.h"): "own header", ("main.c", "windows_only.h"): "handle",
                             ("main.c", "settings.h"): "HAVE_ZIP",
                             ("third_party/lib.h", "third_party/extra.h"): "vendored"}.items():
            self.assertIsNone(verdicts[pair], pair)
            self.assertIn(reason, self.cuts[pair]["reason"])
        self.assertEqual((self.answer["verified"], self.patch.read_bytes()), (0, b""))

    def test_a_command_that_fails_anyway_proves_nothing(self):
        self.write({"main.c": source('#include "idle.h"', "int main(void) {}"), "idle.h": header("idle.h"),
                    "broken.c": source('#include "idle.h"', "int broken = nothing;")})
        self.assertEqual(self.verify(), {("main.c", "idle.h"): "removable", ("broken.c", "idle.h"): None})
        self.assertRegex(self.answer["notices"][0], "broken.c fails before any cut")

    def test_a_command_that_stops_early_protects_what_it_would_read_next(self):
        """late.c needs size.h through door.h, but its compiler never gets past the header that is to be generated."""
        self.write({"main.c": source('#include "door.h"', '#include "idle.h"', "int main(void) { return (door)0; }"),
                    "late.c": source('#include "generated.h"', '#include "lib/hall.h"', "size s;"),
                    "lib/hall.h": header("hall.h", '#include "../door.h"'),
                    "door.h": header("door.h", '#include "size.h"', "typedef int door;"),
                    "size.h": header("size.h", "typedef char size;"), "idle.h": header("idle.h")})
        verdicts = self.verify()
        self.assertEqual((verdicts["door.h", "size.h"], verdicts["main.c", "idle.h"]), (None, "removable"))
        self.assertIn("fails before any cut", self.cuts["door.h", "size.h"]["reason"])
        (self.root / "generated.h").write_text("")
        output_of("patch", "-p1", "-i", self.patch, cwd=self.root)
        self.run_program()

    def test_line_numbers_and_times_are_no_change_of_meaning(self):
        self.write({"main.c": source('#include "idle.h"', "const char *built = __FILE__ __TIME__;",
                                     "int main(void) { return __LINE__ > 9; }"), "idle.h": header("idle.h")})
        self.assertEqual(self.verify(), {("main.c", "idle.h"): "removable"})


class VerdictsOfClang(Verdicts):
    compiler = "clang"


class Patches(Project):
    def test_line_ends_marks_and_encodings_stay(self):
        rest = b"/* gr\xf6\xdfe */\r\nint main(void) { return 0; }"
        self.write({"my dir/main.c": b'\xef\xbb\xbf#include "idle.h"\r\n' + rest, "idle.h": header("idle.h")})
        self.verify()
        self.apply()
        self.assertEqual((self.root / "my dir/main.c").read_bytes(), b"\xef\xbb\xbf" + rest)

    def test_a_new_include_has_its_neighbours_line_ends(self):
        files = {f"other{i}.c": source('#include "door.h"', f"door other{i};") for i in range(3)}
        self.write(files | {"main.c": '#include "door.h"\r\n\r\ndoor d;\r\nint main(void) { return EOF + 1; }\r\n',
                            "door.h": header("door.h", "#include <stdio.h>", "typedef int door;")})
        self.verify()
        self.apply()
        self.assertTrue(self.text("main.c").startswith('#include "door.h"\r\n\r\n#include <stdio.h>\r\n\r\ndoor'))

    def test_an_emptied_if_goes_too_and_an_alternative_stays(self):
        rest = ["#ifndef A", "/* The usual one. */", '#include "c.h"', "#else", '#include "other.h"', "#endif",
                "#ifdef A", "#endif", "#ifndef A", "int a;"]
        self.write({"main.c": source("/* Top. */", "", "#ifndef A", "#  if 1", '#include "a.h"', "#  endif", "",
                                     '#include "b.h"', "#endif /* A */", "", *rest, '#include "d.h"', "#endif",
                                     "int main(void) {}")} | {f"{name}.h": header(f"{name}.h") for name in "abcd"})
        self.assertIsNone(self.verify()["main.c", "c.h"])
        self.assertIn("alternatives", self.cuts["main.c", "c.h"]["reason"])
        self.apply()
        self.assertEqual(self.text("main.c"), source("/* Top. */", "", *rest, "#endif", "int main(void) {}"))

    def test_an_alternative_between_digraphs_stays(self):
        self.write({"main.c": source("%:ifndef A", '#include "a.h"', "%:else", '#include "b.h"', "%:endif",
                                     "int main(void) {}"), "a.h": header("a.h")})
        self.assertIsNone(self.verify()["main.c", "a.h"])

    def test_an_include_written_with_a_digraph_goes(self):
        self.write({"main.c": source('%:include "idle.h"', "int main(void) {}"), "idle.h": header("idle.h")})
        self.verify()
        self.apply()
        self.assertEqual(self.text("main.c"), source("int main(void) {}"))

    def test_both_lines_of_an_include_go(self):
        self.write({"main.c": source('#include "idle.h"', "int x;", '#include "idle.h"', "int main(void) {}"),
                    "idle.h": header("idle.h")})
        self.verify()
        self.apply()
        self.assertEqual(self.text("main.c"), source("int x;", "int main(void) {}"))

    def test_files_reached_by_links_and_absolute_paths_are_copies_too(self):
        self.write({"main.c": source("#include <lib/door.h>", "int main(void) { return USED; }"),
                    "src/door.h": header("door.h", '#include "src/used.h"', "enum { USED = ZERO };"),
                    "src/used.h": header("used.h", "enum { ZERO };"),
                    "build/unity.c": source(f'#include "{self.root}/main.c"')},
                   options=(f"-I{self.root}/build/include",), top=["build/unity.c"])
        (self.root / "build/include/lib").mkdir(parents=True)
        (self.root / "build/include/lib/door.h").symlink_to(self.root / "src/door.h")
        verdicts = self.verify()
        self.assertEqual((verdicts["src/door.h", "src/used.h"], verdicts["main.c", "src/door.h"]), ("needed", "needed"))

    def test_a_file_that_is_compiled_under_two_names_serves_both(self):
        self.write({"a/main.c": source('#include "own.h"', "int NAME(void) { return 0; }"),
                    "a/own.h": header("own.h"), "b/own.h": header("own.h", "#define NAME main")},
                   top=["a/main.c", "b/main.c"])
        (self.root / "b/main.c").symlink_to("../a/main.c")
        self.verify()
        self.assertEqual(self.patch.read_bytes(), b"")

    def test_missing_and_excluded_sources_do_not_shift_the_commands(self):
        self.write({"main.c": source('#include "used.h"', "int main(void) { return ZERO; }"),
                    "examples/demo.c": source("int demo;"), "used.h": header("used.h", "enum { ZERO };")},
                   top=["examples/demo.c", "gone.c", "main.c"])
        self.assertEqual(self.verify("--exclude", "examples/*"), {("main.c", "used.h"): "needed"})
        self.assertIn("1 command of an excluded file was not tried", " ".join(self.answer["notices"]))

    def test_a_temporary_folder_on_the_include_path_is_not_copied_into_itself(self):
        self.write({"main.c": source('#include "idle.h"', "int main(void) {}"), "idle.h": header("idle.h")},
                   options=(f"-I{self.root}/build",))
        self.temporary = self.root / "build/temporary"
        self.temporary.mkdir()
        self.environment["TMPDIR"] = str(self.temporary)
        self.assertEqual(self.verify(), {("main.c", "idle.h"): "removable"})

    def test_a_patch_replaces_an_earlier_one_whatever_it_names(self):
        self.write({"my dir/main.c": source('#include "idle.h"', "int main(void) {}"), "idle.h": header("idle.h")})
        for _ in range(2):
            self.cli("cuts", "--verify", "--patch", self.root / "cuts.patch", self.root)
        self.assertIn('-#include "idle.h"', self.text("cuts.patch"))

    def test_a_what_if_is_verified_as_it_is(self):
        self.write({"main.c": source('#include "a.h"', '#include "b.h"', '#include "c.h"',
                                     "int main(void) { return C; }"),
                    "a.h": header("a.h"), "b.h": header("b.h"), "c.h": header("c.h", "enum { C };")})
        self.assertEqual(self.verify("--without", "main.c:a.h", "--without", "main.c:3"),
                         {("main.c", "a.h"): "removable", ("main.c", "c.h"): "needed"})
        self.apply()
        self.assertIn("b.h", self.text("main.c"))

    def test_a_what_if_must_name_all_the_lines_of_an_include(self):
        self.write({"main.c": source('#include "idle.h"', '#include "idle.h"', "int main(void) {}"),
                    "idle.h": header("idle.h")})
        self.assertEqual(self.verify("--without", "main.c:1", "--without", "main.c:2"),
                         {("main.c", "idle.h"): "removable"})
        refusal = self.cli("cuts", "--verify", "--without", "main.c:1", self.root, status=2)
        self.assertIn("all the lines", refusal.stderr)

    def test_text_and_csv(self):
        self.write({"main.c": source('#include "idle.h"', "int main(void) {}"), "idle.h": header("idle.h")})
        text = self.cli("cuts", "--verify", self.root).stdout
        self.assertRegex(text, 'removable +main.c:1: #include "idle.h"')
        self.assertEqual(text.count("Other configurations"), 1)
        self.assertEqual(self.cli("cuts", "--verify", "--csv", self.root).stdout,
                         "from,to,line,saves,sources,verdict,details\nmain.c,idle.h,1,40,1,removable,\n")
        self.assertTrue(self.cli("cuts", "--verify", "--patch", "-", self.root).stdout.startswith("--- a/main.c\n"))

    def test_a_patch_takes_no_sources_place(self):
        self.write({"main.c": source('#include "idle.h"', "int main(void) {}"), "idle.h": header("idle.h")})
        self.cli("cuts", "--verify", "--patch", self.root / "idle.h", self.root, status=2)
        self.assertEqual(self.text("idle.h"), header("idle.h"))
        self.assertIn("--verify", self.cli("cuts", "--patch", self.scratch / "x", self.root, status=2).stderr)

    def test_a_signal_leaves_nothing_behind(self):
        slow = self.scratch / "slow-gcc"
        slow.write_text(f'#!/bin/sh\ncase "$*" in *-S*) touch {self.scratch}/started; sleep 50;; esac\nexec gcc "$@"\n')
        slow.chmod(0o755)
        self.compiler = str(slow)
        self.write({"main.c": source('#include "idle.h"', "int main(void) {}"), "idle.h": header("idle.h")})
        process = self.start(CLI, "cuts", "--verify", self.root, env=self.environment, stdout=subprocess.DEVNULL,
                             stderr=subprocess.DEVNULL)
        wait_until((self.scratch / "started").exists, "the compiler")
        process.send_signal(signal.SIGTERM)
        self.assertEqual(process.wait(20), 2)
        self.assertEqual(list(self.temporary.iterdir()), [])


class Moves(Project):
    """Where main.c gets the header that door.h has given it."""

    def move(self, top, door, files=None, options=("-Wall",)):
        others = {f"other{i}.c": source('#include "door.h"', f"door other{i};") for i in range(3)}
        self.write(others | {"main.c": source(*top, "int main(void) { return USED; }"),
                             "door.h": header("door.h", *door, "typedef int door;"),
                             "zip.h": header("zip.h", "enum { USED };"), "config.h": "#define SETTING\n"}
                   | (files or {}), options=options)
        verdict = self.verify("--without", "door.h:zip.h")["door.h", "zip.h"]
        self.apply()
        return verdict

    def assert_top(self, *lines):
        self.assertEqual(self.text("main.c"), source(*lines, "int main(void) { return USED; }"))

    def assert_left_alone(self, verdict):
        self.assertIsNone(verdict)
        self.assertRegex(self.cuts["door.h", "zip.h"]["reason"], "^main.c relies on it.*same #if")
        self.assertEqual(self.patch.read_bytes(), b"")

    def test_it_comes_after_the_configuration_header(self):
        self.move(['#include "config.h"', '#include "door.h"'], ["#include <zip.h>"])
        self.assert_top('#include "config.h"', '#include "door.h"', "", "#include <zip.h>")

    def test_it_comes_after_a_setting_although_it_sorts_before(self):
        top = ["#include <zzz.h>", "#define _GNU_SOURCE", "#include <door.h>"]
        self.move(top, ["#include <zip.h>"], {"zzz.h": ""})
        self.assert_top(*top, "#include <zip.h>")

    def test_it_is_sorted_into_a_later_block(self):
        self.move(['#include "door.h"', "", "#include <stddef.h>", "#include <zzz.h>"], ["#include <zip.h>"],
                  {"zzz.h": ""})
        self.assert_top('#include "door.h"', "", "#include <stddef.h>", "#include <zip.h>", "#include <zzz.h>")

    def test_a_header_that_relied_on_its_includer_gets_it_last(self):
        user = ['#include "config.h"', "enum { TWICE = 2 * USED };"]
        self.move(['#include "door.h"', '#include "user.h"'], ["#include <zip.h>"], {"user.h": source(*user)})
        self.assertEqual(self.text("user.h"), source(user[0], "", "#include <zip.h>", user[1]))

    def test_it_stays_under_the_condition_of_its_user(self):
        self.move(['#include "config.h"', "#ifdef SETTING", '#include "door.h"', "#endif"], ['#include "zip.h"'])
        self.assert_top('#include "config.h"', "#ifdef SETTING", '#include "door.h"', '#include "zip.h"', "#endif")

    def test_it_joins_a_block_with_the_condition_of_the_cut(self):
        self.move(['#include "door.h"', "#ifdef ZIP", "#include <stddef.h>", "#endif"],
                  ["#ifdef ZIP", "#include <zip.h>", "typedef int zip;", "#endif"], options=("-DZIP",))
        self.assert_top('#include "door.h"', "#ifdef ZIP", "#include <stddef.h>", "#include <zip.h>", "#endif")

    def test_a_conditional_include_does_not_become_unconditional(self):
        self.assert_left_alone(self.move(['#include "door.h"'], ["#ifdef ZIP", "#include <zip.h>", "#endif"],
                                         options=("-DZIP",)))

    def test_a_condition_on_the_way_counts_too(self):
        hall = header("hall.h", "#ifdef ZIP", '#include "door.h"', "#endif")
        self.assert_left_alone(self.move(['#include "hall.h"'], ["#include <zip.h>"], {"hall.h": hall}, ("-DZIP",)))

    def test_it_is_not_given_to_only_one_of_two_branches(self):
        top = ["#ifdef ZIP", '#include "door.h"', "#else", '#include "hall.h"', "#endif"]
        self.assert_left_alone(self.move(top, ["#include <zip.h>"], {"hall.h": '#include "door.h"\n'}, ("-DZIP",)))


def invent_files(chance):
    """Headers whose users often rely on what others include, with settings and an inactive branch."""
    files, reach = {}, {}

    def includes_and_sum(count):
        included = chance.sample(sorted(reach), min(len(reach), count))
        known = set(included).union(*(reach[i] for i in included))
        used = chance.sample(sorted(known), min(len(known), chance.randint(0, 2)))
        return [f'#include "lib/h{i}.h"' for i in included], known, " + ".join(["1", *(f"VALUE{i}" for i in used)])

    def maybe_setting(known, name):
        tested = chance.choice(sorted(known)) if known and chance.random() < 0.3 else "_NONE"
        return [f"#ifdef SETTING{tested}", f"enum {{ {name} = 7 }};", "#else", f"enum {{ {name} = 0 }};", "#endif"]

    for i in range(8):
        lines, known, total = includes_and_sum(chance.randint(0, 3))
        files[f"lib/h{i}.h"] = header(f"h{i}.h", *lines, f"#define SETTING{i}", *maybe_setting(known, f"EXTRA{i}"),
                                      f"enum {{ VALUE{i} = {total} + EXTRA{i} }};")
        reach[i] = known
    for i in range(4):
        lines, known, total = includes_and_sum(chance.randint(1, 3))
        files[f"s{i}.c"] = source(*lines, *maybe_setting(known, "OWN"), "#ifdef ELSEWHERE",
                                  f"int elsewhere{i} = VALUE{chance.choice(sorted(known))};", "#endif",
                                  f"int s{i}(void) {{ return {total} + OWN; }}")
    files["main.c"] = source("#include <stdio.h>", "int s0(void), s1(void), s2(void), s3(void);",
                             'int main(void) { printf("%d %d %d %d", s0(), s1(), s2(), s3()); }')
    return files


class SeededProjects(Project):
    def test_the_patched_program_does_the_same(self):
        verdicts = []
        for seed in range(int(os.environ.get("INCLINE_SEEDS", "4"))):
            with self.subTest(seed=seed):
                shutil.rmtree(self.root, ignore_errors=True)
                self.compiler = sorted(COMPILERS)[seed % 2]
                self.write(invent_files(random.Random(seed)))
                verdicts += self.verify().values()
                self.apply()
                self.run_program("-DELSEWHERE")
                output_of(self.compiler, "-fsyntax-only", "-I.", *Path(self.root, "lib").iterdir(), cwd=self.root)
        self.assertEqual(set(verdicts), {"removable", "movable", "needed", None})


if __name__ == "__main__":
    unittest.main()
