"""Compile databases as tools write them: where their project is, what they compile, and running their commands."""
import json
import os
import shlex
import shutil
import signal
import subprocess
import unittest
from pathlib import Path

from harness import CLI, Case, wait_until

CYCLE = {"a.h": '#pragma once\n#include "b.h"', "b.h": '#pragma once\n#include "a.h"'}
BOARDS = {"app/main.c": '#include "board.h"', "boards/x/board.h": "", "boards/y/board.h": ""}


class Builds(Case):
    def setUp(self):
        super().setUp()
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(self.scratch)
        self.top = Path.cwd()

    @staticmethod
    def write(folder, files):
        for name, text in files.items():
            path = Path(folder, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text + "\n")
            if text.startswith("#!"):
                path.chmod(0o755)

    def database(self, folder, *entries, directory=None):
        """An entry is a command that ends with its file, or a pair of both."""
        pairs = [(entry, entry.split()[-1]) if isinstance(entry, str) else entry for entry in entries]
        self.write(
            folder, {
                "compile_commands.json":
                json.dumps([{"directory": directory or str(self.top / folder), "command": c, "file": f}
                            for c, f in pairs])
            })

    def edges(self, *arguments):
        """As "a>b", with outside headers in brackets and a question mark after a guess."""
        graph = self.json("show", *arguments)
        name = {node["id"]: node["path"] or f"[{node['name']}]" for node in graph["nodes"]}
        return sorted(f"{name[e['from']]}>{name[e['to']]}" + "?" * (e["evidence"] == "probable")
                      for e in graph["edges"])

    def compiled(self, *arguments):
        return sorted(node["path"] for node in self.json("show", *arguments)["nodes"] if node["type"] == "compiled")

    def notices(self, *arguments):
        return "\n".join(self.json("show", *arguments)["notices"])

    @staticmethod
    def cmake(*options):
        subprocess.run(["cmake", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", "-GNinja", *options], capture_output=True,
                       check=True)


class Roots(Builds):
    def test_a_source_from_an_sdk_does_not_move_the_root(self):
        self.write("p", {"main.c": '#include "a.h"'} | CYCLE)
        self.write("sdk", {f"{name}.c": "" for name in "xyz"})
        self.database("p", "gcc -c main.c", *(f"gcc -c ../sdk/{name}.c" for name in "xyz"))
        expected = ["../sdk/x.c", "../sdk/y.c", "../sdk/z.c", "main.c"]
        self.assertEqual(self.compiled("p"), expected)
        self.write("p", {"Makefile": "", ".ninja_log": ""})
        self.assertEqual(self.compiled("p"), expected)
        self.assertEqual(self.compiled("p/compile_commands.json"), expected)
        self.cli("check", "p", status=1)

    def test_a_folder_of_headers_stays_the_root(self):
        self.write("p", CYCLE)
        self.write("tests", {"t.c": "#include <a.h>"})
        self.database("p", "gcc -I. -c ../tests/t.c")
        self.assertEqual(self.edges("p"), ["../tests/t.c>a.h", "a.h>b.h", "b.h>a.h"])

    def test_a_copied_database_is_about_the_copy(self):
        self.write("p", {"main.c": "#include <a.h>", "include/a.h": ""})
        self.database("p", f"gcc -I{self.top}/p/include -c {self.top}/p/main.c", f"gcc -c {self.top}/p/new.c")
        shutil.copytree("p", "main")
        shutil.copytree("main", "p/.worktrees/main")
        self.write("p", {"new.c": ""})
        self.write("p/include", CYCLE)
        for copy in ("main", "p/.worktrees/main"):
            for options in ([], ["--compiler"]):
                self.assertEqual(self.edges(*options, copy), ["main.c>include/a.h"])
                self.cli("check", *options, "--against", copy, "p", status=1)
            self.assertEqual(self.edges(f"{copy}/compile_commands.json"), ["main.c>include/a.h"])
            self.assertIn(f"made in {self.top}/p. Its paths were mapped onto {self.top}/{copy}.", self.notices(copy))
        self.assertEqual(self.notices("p"), "")

    def test_a_link_to_the_database_of_another_checkout(self):
        self.write("p", BOARDS | {"Makefile": ""})
        shutil.copytree("p", "copy")
        self.database("p/build", "gcc -I../boards/y -c ../app/main.c")
        os.symlink("../p/build/compile_commands.json", "copy/compile_commands.json")
        self.write("p", {"app/main.c": ""})
        for opened in ("copy", "copy/compile_commands.json"):
            self.assertEqual(self.edges(opened), ["app/main.c>boards/y/board.h"])

    def test_a_database_from_a_container(self):
        self.write("p",
                   BOARDS | {"app/main.c": '#include "board.h"\n#include SETTINGS', "settings.h": "", "first.h": ""})
        self.write("p", {"flags": "-I../boards/y"})
        for top in ("/no/such/place", ""):
            command = f'gcc @{top}/flags -include ../first.h -DSETTINGS=\\"{top}/settings.h\\" -c {top}/app/main.c'
            self.database("elsewhere", command, directory=f"{top}/build")
            expected = ["app/main.c>boards/y/board.h", "app/main.c>first.h"]
            self.assertEqual(self.edges("--sources", "p", "elsewhere/compile_commands.json"), expected)
            self.assertEqual(self.edges("--compiler", "--sources", "p", "elsewhere"),
                             expected + ["app/main.c>settings.h"])
        self.assertIn("--sources", self.cli("show", "elsewhere", status=2).stderr)

    def test_a_database_from_windows(self):
        self.write(
            "p", BOARDS | {"app/main.c": '#include "board.h"\n#include "Extra.H"', "my lib/extra.h": "", "first.h": ""})
        Path("p/flags.rsp").write_text('/I"..\\Boards\\y"\r\n', encoding="utf-16")
        source = r"c:\DEV\P\APP\MAIN.C"
        options = r'/nologo @..\flags.rsp /I "c:\dev\p\my lib" /FIC:\dev\p\first.h /Foa.obj /c'
        entry = {"directory": r"C:\dev\p\build", "file": source, "command": rf'"C:\V C\CL.EXE" {options} {source}'}
        Path("p/Compile_Commands.JSON").write_text(json.dumps([entry]), encoding="utf-16")
        for opened in ("p", "p/Compile_Commands.JSON"):
            self.assertEqual(self.edges(opened),
                             ["app/main.c>boards/y/board.h", "app/main.c>first.h", "app/main.c>my lib/extra.h?"])
        self.assertIn("made in C:/DEV/P.", self.notices("p"))

    def test_a_fresh_checkout_lacks_the_libraries_that_were_downloaded(self):
        self.write("p", BOARDS)
        libraries = [f"avr-g++ -c .pio/libdeps/uno/{name}.cpp" for name in "abcdef"]
        self.database("p", "avr-g++ -Iboards/y -c app/main.c", *libraries, directory="/no/such/place")
        self.assertEqual(self.edges("p"), ["app/main.c>boards/y/board.h"])

    def test_an_unrelated_database_is_ignored(self):
        self.write("p", {"main.c": ""})
        self.database("p", *(f"gcc -c {name}.c" for name in ("main", "a", "b", "c", "d")), directory="/no/such/place")
        self.assertIn("was ignored", self.notices("p"))

    def test_unity_builds(self):
        self.write(
            "p", {
                "CMakeLists.txt": "cmake_minimum_required(VERSION 3.16)\nproject(p C)\nadd_library(p one.c two.c)",
                "one.c": '#include "a.h"', "two.c": ""
            } | CYCLE)
        self.cmake("-Sp", "-Bp/build", "-DCMAKE_UNITY_BUILD=ON")
        unity = "build/CMakeFiles/p.dir/Unity/unity_0_c.c"
        expected = ["a.h>b.h", "b.h>a.h", f"{unity}>one.c", f"{unity}>two.c", "one.c>a.h"]
        for opened in ("p", "p/build", "p/build/compile_commands.json"):
            self.assertEqual((self.edges(opened), self.edges("--compiler", opened)), (expected, expected))
        shutil.copytree("p", "copy")
        self.write("p", {"one.c": ""})
        for opened in ("copy", "copy/build"):
            self.assertEqual(self.edges(opened), expected)
            self.assertIn("from the checkout that the build was set up for", self.notices("--compiler", opened))

    def test_the_recorded_root_wins(self):
        self.write(
            "app", {
                "CMakeLists.txt": "cmake_minimum_required(VERSION 3.16)\nproject(p C)\n"
                "add_library(p main.c ../os/a/a.c ../os/b/b.c ../os/c/c.c)", "main.c": ""
            })
        self.write("os", {f"{name}/{name}.c": "" for name in "abc"})
        self.cmake("-Sapp", "-Bout")
        self.assertEqual(self.compiled("out"), ["../os/a/a.c", "../os/b/b.c", "../os/c/c.c", "main.c"])

    def test_a_build_folder_of_another_project(self):
        self.write("other", {"CMakeLists.txt": "project(p C)\nadd_library(p other.c)", "other.c": ""})
        self.write("p", {"CMakeLists.txt": "", "main.c": ""})
        self.cmake("-Sother", "-Bp/build")
        self.assertEqual(self.compiled("p"), ["main.c"])
        self.assertIn("was ignored", self.notices("p"))

    def test_a_build_script_beside_the_sources(self):
        self.write(
            "p", {
                ".git/HEAD": "", "lib/a.c": "", "cmake/CMakeLists.txt":
                "cmake_minimum_required(VERSION 3.16)\nproject(p C)\nadd_library(p ../lib/a.c)"
            })
        self.cmake("-Sp/cmake", "-Bout")
        self.assertEqual(self.compiled("out"), ["lib/a.c"])

    def test_linked_files_find_the_headers_beside_each_path(self):
        self.write(
            "p",
            {"a/m.c": '#include "wrap.h"', "a/wrap.h": '#include "cfg.h"', "a/cfg.h": "", "b/cfg.h": "", "c/cfg.h": ""})
        for name in ("m.c", "wrap.h"):
            os.link(f"p/a/{name}", f"p/b/{name}")
            os.symlink(f"../a/{name}", f"p/c/{name}")
        self.assertEqual(self.edges("p"),
                         [edge for f in "abc" for edge in (f"{f}/m.c>{f}/wrap.h", f"{f}/wrap.h>{f}/cfg.h")])
        self.database("p", "gcc -c a/m.c", "gcc -c b/m.c", "gcc -c c/m.c")
        self.assertEqual(self.compiled("--compiler", "p"), ["a/m.c", "b/m.c", "c/m.c"])

    def test_a_link_in_the_build_folder(self):
        self.write(
            "p", {"m.c": "#include <wrap.h>", "wrap.h": '#include "cfg.h"', "build/cfg.h": "", "build/.ninja_log": ""})
        os.symlink("../wrap.h", "p/build/wrap.h")
        self.database("p/build", "gcc -I. -c ../m.c")
        self.assertEqual(self.edges("p"), ["build/wrap.h>build/cfg.h", "m.c>build/wrap.h", "wrap.h>[cfg.h]"])


class Entries(Builds):
    def test_only_compilations_count(self):
        self.write(
            "p",
            {name: ""
             for name in ("main.cc", "a.h", "part.cc", "table.txt", "m.f90", "boot.s", "data.c", "main.o")})
        generators = ("gen.sh", "moc", "cc1plus", "yacc", "gen-cc", "python3")
        self.write("p", dict.fromkeys(generators, "#!/bin/sh\ntouch ran"))
        self.database("p", "gcc -o main.o -c main.cc", "ccache gcc -o main.o -fdiagnostics-color -c main.cc",
                      ("gcc -c main.cc", "a.h"), ("gcc -c main.cc", "part.cc"), "gcc -x c++ -c a.h",
                      "./gen.sh table.txt", "./gen.sh -c data.c", "./moc -I. -DX part.cc", "./yacc data.c",
                      "./gen-cc data.c",
                      "cp data.c copy.c", "./python3 gen.py --cc gcc data.c", "sh data.c", ("", ""),
                      (": && gcc main.o -o app && :", "main.o"), "gfortran -c m.f90", "gcc -c m.f90", "gcc -c boot.s",
                      "gcc -M main.cc", "gcc -E data.c", "clang -cc1 -emit-obj -o main.o main.cc",
                      "./cc1plus -o main.o main.cc", "clang-scan-deps -format=p1689 -- clang++ -c main.cc")
        for options in ([], ["--compiler"]):
            graph = self.json("show", *options, "p")
            self.assertEqual((graph["complete"], graph["notices"]), (True, []))
            self.assertEqual(self.compiled(*options, "p"), ["main.cc"])
        self.assertFalse(Path("p/ran").exists())

    def test_the_compiler_is_found_behind_whatever_starts_it(self):
        self.write("p", BOARDS | {"launch": "#!/bin/sh\ntouch ran"})
        for start in ("./launch gcc", "libtool --tag=CC --mode=compile gcc", "env LANG=C nice -n 5 sccache cc",
                      "rm -f x && gcc", "cmake -E __run_co_compile --tidy=clang-tidy --source=app/main.c -- gcc",
                      "cd app && cd .. && clang"):
            self.database("p", f"{start} -Iboards/y -c app/main.c")
            self.assertEqual(self.edges("--compiler", "p"), ["app/main.c>boards/y/board.h"], start)
        self.database("p", ("sh -c 'cd boards && gcc -Iy -c ../app/main.c'", "app/main.c"))
        self.assertEqual(self.edges("--compiler", "p"), ["app/main.c>boards/y/board.h"])
        self.assertFalse(Path("p/ran").exists())

    def test_every_step_of_a_ninja_build(self):
        self.write(
            "p", {
                "CMakeLists.txt":
                "cmake_minimum_required(VERSION 3.16)\nproject(p C)\n"
                "add_custom_command(OUTPUT made.c COMMAND cp ${CMAKE_SOURCE_DIR}/seed.c made.c DEPENDS seed.c)\n"
                "add_executable(p main.c made.c)\ntarget_precompile_headers(p PRIVATE big.h)", "main.c":
                "int main(void) { return 0; }", "seed.c":
                "int seed;", "big.h":
                "int big(void);"
            })
        self.cmake("-Sp", "-Bp/build")
        subprocess.run("ninja && ninja -t compdb > compile_commands.json", shell=True, cwd="p/build",
                       capture_output=True, check=True)
        for options in ([], ["--compiler"]):
            self.assertEqual(self.compiled(*options, "p"), ["build/made.c", "main.c"])
            self.assertEqual(self.notices(*options, "p"), "")

    def test_every_way_to_name_a_folder(self):
        """Those that are run also show that the compiler agrees."""
        self.write("p",
                   {"main.cc": "#include <hal.h>", "sdk/hal/hal.h": "", "sdk/usr/include/hal.h": "", "other/hal.h": ""})
        both = [
            "-Isdk/hal", "--include-directory=sdk/hal", "--include-directory sdk/hal", "-isystem sdk/hal",
            "-idirafter sdk/hal", "--include-directory-after=sdk/hal", "-iprefix sdk/ -iwithprefix hal",
            "-iprefix sdk/h -iwithprefixbefore al", "--include-prefix=sdk/ --include-with-prefix-before=hal",
            "-Wp,-Isdk/hal", "-Xpreprocessor -I -Xpreprocessor sdk/hal", "-I=/hal --sysroot=sdk",
            "-iquote other -Isdk/hal", "-isystem other -Isdk/hal", "-Iother -Isdk/hal -isystem other",
            "-iprefix ./ -iwithprefixbefore other -Isdk/hal", "-idirafter other -isystem sdk/hal"
        ]
        run = [f"{compiler} {options}" for compiler in ("gcc", "clang") for options in both] + [
            "gcc -Iother -I- -Isdk/hal", "gcc --sysroot sdk -isystem '$SYSROOT/hal'", "CPATH=sdk/hal gcc",
            "env C_INCLUDE_PATH=other CPLUS_INCLUDE_PATH=sdk/hal gcc", "clang -cxx-isystem sdk/hal",
            "clang -isysroot sdk -iwithsysroot /hal", "clang -Xclang -internal-isystem -Xclang sdk/hal"
        ]
        only_read = [
            "cl.exe /I sdk/hal", "cl -external:Isdk/hal", "clang-cl /imsvc sdk/hal", "clang-cl /clang:-isystemsdk/hal",
            "clang --driver-mode=cl /Isdk/hal", "INCLUDE=sdk/hal cl", "nvcc --include-path sdk/hal",
            "iccarm -o m.o -I sdk/hal", "xtensa-esp32-elf-g++ -mlongcalls -iprefix sdk/ -iwithprefixbefore hal",
            "cc_wrapper.sh -isystem sdk/hal"
        ]
        for command in run + only_read:
            self.database("p", f"{command} -c main.cc")
            for options in ([], ["--compiler"]) if command in run else ([], ):
                self.assertEqual(self.edges(*options, "p"), ["main.cc>sdk/hal/hal.h"], (command, options))
        self.database("p", "gcc --sysroot=sdk -c main.cc")
        self.assertEqual((self.edges("p"), self.edges("--compiler", "p")), (["main.cc>sdk/usr/include/hal.h"], ) * 2)

    def test_searches_that_are_not_along_a_list(self):
        self.write("p", {
            "main.c": '#include <Kit/kit.h>\n#include "x.h"', "x.h": "", "far/x.h": "", "f/Kit.framework/Headers/kit.h":
            ""
        })
        self.database("p", "clang -Ff -c main.c")
        self.assertEqual((self.edges("p"), self.edges("--compiler", "p")),
                         (["main.c>f/Kit.framework/Headers/kit.h", "main.c>x.h"], ) * 2)
        self.write("p", {"main.c": '#include "x.h"'})
        self.database("p", "gcc -Ifar -I- -c main.c")
        self.assertEqual((self.edges("p"), self.edges("--compiler", "p")), (["main.c>far/x.h"], ) * 2)

    def test_every_way_to_force_a_file_in(self):
        self.write("p", {"main.c": "", "conf/options.h": '#include "deep.h"', "conf/deep.h": ""})
        expected = ["conf/options.h>conf/deep.h", "main.c>conf/options.h"]
        for compiler in ("gcc", "clang"):
            for options in ("-include conf/options.h", "-Iconf --include=options.h", "-imacros conf/options.h",
                            "-Iconf --imacros options.h", "-Wp,-include,conf/options.h"):
                self.database("p", f"{compiler} {options} -c main.c")
                self.assertEqual((self.edges("p"), self.edges("--compiler", "p")), (expected, expected),
                                 (compiler, options))
        for command in ("cl /Iconf /FIoptions.h /Yuoptions.h", "clang-cl -FI conf/options.h",
                        "nvcc --pre-include conf/options.h"):
            self.database("p", f"{command} -c main.c")
            self.assertEqual(self.edges("p"), expected, command)

    def test_unknown_options_make_a_missed_name_probable(self):
        self.write("p", {"main.c": "#include <hal.h>\n#include <zlib.h>", "sdk/hal.h": ""})
        self.database("p", "gcc -Wall -O2 -g -MMD -MF x.d -fPIC -mtune=generic -pipe --param x=1 -c main.c")
        self.assertEqual(self.edges("p"), ["main.c>[hal.h]", "main.c>[zlib.h]"])
        for command in ("gcc --find-headers-in=sdk", "gcc -specs=board.specs", "clang -ivfsoverlay o.yaml", "cl",
                        "vendor-compiler"):
            self.database("p", f"{command} -c main.c")
            self.assertEqual(self.edges("p"), ["main.c>[zlib.h]", "main.c>sdk/hal.h?"], command)
        self.database("p", "gcc --find-headers-in=sdk -c main.c", "gcc -Isdk -c main.c")
        self.assertEqual(self.edges("p"), ["main.c>[zlib.h]", "main.c>sdk/hal.h"])

    def test_the_same_folders_in_other_orders(self):
        self.write("p", {f"{f}/{name}.h": "" for f in "xy" for name in ("both", f)})
        self.write("p", {f"{name}.c": "#include <both.h>\n#include <x.h>" for name in "abc"})
        self.database("p", "gcc -Ix -Iy -c a.c", "gcc -Iy -Ix -c b.c", "gcc -iquote x -Iy -c c.c")
        self.assertEqual(self.edges("p"),
                         ["a.c>x/both.h", "a.c>x/x.h", "b.c>x/x.h", "b.c>y/both.h", "c.c>[x.h]", "c.c>y/both.h"])

    def test_an_order_that_matters_only_later(self):
        self.write("p", {"x/both.h": "", "y/both.h": "", "x/plain.h": "", "x/shared.h": "#include <both.h>"})
        self.write("p", {"a.c": "#include <plain.h>", "b.c": "#include <shared.h>", "c.c": "#include <shared.h>"})
        self.write("p", {"z/z.h": ""})
        self.database("p", "gcc -Iz -Ix -Iy -c a.c", "gcc -Ix -Iy -Iz -c b.c", "gcc -Iy -Ix -Iz -c c.c")
        self.assertEqual(self.edges("p")[-2:], ["x/shared.h>x/both.h?", "x/shared.h>y/both.h?"])


class Running(Builds):
    def test_options_keep_their_values_and_partners(self):
        self.write("p", {"main.cc": '#ifdef X\n#include "x.h"\n#endif', "x.h": ""})
        for command in ("clang -fdebug-compilation-dir .", "clang -fprofile-instr-generate -fcoverage-mapping",
                        "gcc --param max-unroll-times=2", "clang -mthread-model posix",
                        "clang -Xclang -fvisibility -Xclang hidden", "clang -meabi gnu",
                        "clang -mllvm -inline-threshold=9", "gcc --coverage -fprofile-arcs -ftest-coverage",
                        "gcc -g3 -gsplit-dwarf",
                        "clang -flto -fvisibility=hidden -fsanitize=cfi -fno-sanitize-ignorelist",
                        "clang -Xlinker -Ux -z now"):
            self.database("p", f"{command} -DX -c main.cc")
            self.assertEqual((self.edges("--compiler", "p"), self.notices("--compiler", "p")), (["main.cc>x.h"], ""),
                             command)
        self.assertEqual(sorted(os.listdir("p")), ["compile_commands.json", "main.cc", "x.h"])

    def test_options_that_change_a_macro(self):
        for command, test in (("g++ -Wno-deprecated", "!defined __DEPRECATED"),
                              ("clang -Xpreprocessor -fopenmp", "_OPENMP"), ("clang -Xclang -fchar8_t",
                                                                             "__cpp_char8_t"), ("gcc -Wp,-DX -UX", "X"),
                              ("gcc -A os=mine", "#os(mine)"), ("gcc --optimize", "__OPTIMIZE__"),
                              ("gcc -x c", "!__cplusplus"), ("clang -Xarch_host -DX", "X"),
                              ("gcc -g -fno-asynchronous-unwind-tables -fno-exceptions", "__GCC_HAVE_DWARF2_CFI_ASM")):
            self.write("p", {"main.cc": f'#if {test}\n#include "x.h"\n#endif', "x.h": ""})
            self.database("p", f"{command} -c main.cc")
            self.assertEqual(self.edges("--compiler", "p"), ["main.cc>x.h"], command)

    def test_an_option_that_is_left_out_is_named(self):
        self.write("p", {"main.c": ""})
        self.database("p", "gcc -fplugin=p.so --novel -c main.c")
        graph = self.json("show", "--compiler", "p")
        self.assertIn("may change a macro: -fplugin=p.so, --novel", graph["notices"][0])
        self.assertEqual(graph["gaps"], ["left-out-option"])
        self.assertEqual(self.notices("p"), "")

    def test_an_unknown_compiler_is_not_run(self):
        self.write("p", {"main.c": "", "build-it": "#!/bin/sh\ntouch ran"})
        self.database("p", "./build-it -o main.o -c main.c")
        self.assertIn("build-it was not run", self.notices("--compiler", "p"))
        self.assertFalse(Path("p/ran").exists())

    def test_errors_are_short_and_without_colours(self):
        message = r"\033[01m\033[Kmain.c:1:\033[m \033[01;31merror: \033[m\033]8;;file:///x\007no\033]8;;\033\\ good\n"
        self.write("p", {"main.c": "", "gcc": f"#!/bin/sh\nprintf '{message}' >&2\nyes | head -c 9000000 >&2\nexit 1"})
        self.database("p", "./gcc -c main.c")
        self.assertEqual(self.notices("--compiler", "p").split("failed: ")[1], "main.c:1: error: no good")

    def test_no_process_outlives_the_program(self):
        def is_alive(pid):
            try:
                return Path(f"/proc/{pid}/stat").read_text().rsplit(")")[-1].split()[0] != "Z"
            except (FileNotFoundError, ProcessLookupError):
                return False

        pids = Path("p/pids")
        self.write("p",
                   {"main.c": "", "gcc": "#!/bin/sh\ntrap '' TERM\nsleep 50 &\necho $$ $! > new\nmv new pids\nwait"})
        self.database("p", "./gcc -c main.c")
        for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGKILL):
            process = self.start(CLI, "show", "--compiler", "p")
            wait_until(pids.exists, "the compiler")
            process.send_signal(number)
            self.assertEqual(process.wait(), -number)
            wait_until(lambda: not any(map(is_alive, pids.read_text().split())), "the compiler to end")
            pids.unlink()


class Overwriting(Builds):
    def test_nothing_that_was_read_is_replaced(self):
        self.write(
            "p",
            {"main.c": '#include "ops.def"\n#include <lib.h>\n#include "signed.svg"', "signed.svg": "/* Incline */"})
        self.write(
            "out", {
                "ops.def": "", "flags.rsp": "-I. -isystem ../lib", "CMakeCache.txt":
                f"CMAKE_HOME_DIRECTORY:INTERNAL={self.top}/p"
            })
        self.write("lib", {"lib.h": "#include <deep.h>", "deep.h": ""})
        self.database("out", "gcc @flags.rsp -c ../p/main.c")
        os.symlink("lib/lib.h", "link.svg")
        read = [
            "out/ops.def", "out/flags.rsp", "out/CMakeCache.txt", "out/compile_commands.json", "lib/lib.h", "link.svg",
            "p/signed.svg"
        ]
        for options, paths in (([], read), (["--compiler"], read + ["lib/deep.h"]), (["--exclude",
                                                                                      "*.def"], ["out/ops.def"])):
            for path in paths:
                before = Path(path).read_bytes()
                refusal = self.cli("export", *options, "out", "--format", "svg", "-o", path, status=2)
                self.assertIn("part of the input", refusal.stderr, shlex.join([*options, path]))
                self.assertEqual(Path(path).read_bytes(), before)
        for _ in range(2):
            self.cli("export", "out", "-o", "out/picture.svg")


class Limits(Builds):
    def test_a_database_past_its_limit_is_refused(self):
        self.write("p", {"main.c": "", "compile_commands.json": "["})
        os.truncate("p/compile_commands.json", (128 << 20) + 1)
        self.assertIn("compile_commands.json: Larger than the limit", self.cli("show", "p", status=2).stderr)

    def test_deep_folders(self):
        self.write("p", {"d/" * 200 + "main.c": ""})
        self.assertEqual(len(self.compiled("p")), 1)
        os.mkdir("p/" + "d/" * 201)
        self.assertIn("deeper than the limit of 200", self.cli("show", "p", status=2).stderr)

    def test_deep_conditions(self):
        self.write("p", {"a.h": "", "main.c": "#if A\n" * 10000 + '#include "a.h"\n' + "#endif\n" * 10000})
        self.assertEqual(self.edges("p"), ["main.c>a.h"])
        self.write("p", {"main.c": "#if A\n" * 10001 + '#include "a.h"\n' + "#endif\n" * 10001})
        self.assertIn("main.c: #if is nested deeper than the limit of 10000", self.cli("show", "p", status=2).stderr)


if __name__ == "__main__":
    unittest.main()
