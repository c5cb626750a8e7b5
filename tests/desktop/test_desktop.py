"""Installs into a scratch folder, and uses that as a desktop would. Runs under run-headless."""
import contextlib
import os
import shlex
import shutil
import struct
import subprocess
import unittest
from pathlib import Path

from harness import BARE_ENV, BUILD, MAIN, Case, output_of, wait_until

APP = "org.incline.Incline"


def is_running(program):
    for link in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            if (link / "exe").samefile(program):
                return True
    return False


def windows_named(title):
    search = ["xdotool", "search", "--onlyvisible", "--name", f"^{title}$"]
    return subprocess.run(search, capture_output=True, text=True, check=False).stdout.split()


class Desktop(Case):
    def setUp(self):
        super().setUp()
        output_of("meson", "install", "-C", BUILD, "--no-rebuild", "--destdir", self.scratch / "stage")
        (program,) = (self.scratch / "stage").rglob("bin/incline")
        self.bin, self.share = program.parent, program.parent.parent / "share"
        self.desktop_file = self.share / f"applications/{APP}.desktop"
        self.thumbnailer = self.share / f"thumbnailers/{APP}.thumbnailer"
        for entry in (self.desktop_file, self.thumbnailer):
            entry.write_text(entry.read_text().replace("Exec=", f"Exec={self.scratch}/stage"))
        self.env = os.environ | {"XDG_DATA_DIRS": f"{self.share}:/usr/share", "XDG_DATA_HOME": str(self.share),
                                 "XDG_STATE_HOME": str(self.scratch / "state")}
        self.env.pop("GSETTINGS_SCHEMA_DIR", None)
        subprocess.run(["update-mime-database", self.share / "mime"], env=self.env, check=True)
        output_of("update-desktop-database", self.share / "applications")

    def test_validators(self):
        self.assertEqual(output_of("desktop-file-validate", self.desktop_file), "")
        run = subprocess.run(["appstreamcli", "validate", "--no-net", self.share / f"metainfo/{APP}.metainfo.xml"],
                             capture_output=True, text=True, check=False)
        # The project has no home page to name.
        faults = [line for line in run.stdout.splitlines() if line[:2] in ("E:", "W:") and "homepage" not in line]
        self.assertEqual(faults, [])
        self.assertIn("Validation", run.stdout)
        for page in ("incline.1", "incline-cli.1"):
            run = subprocess.run(["groff", "-man", "-ww", "-z", self.share / "man/man1" / page],
                                 capture_output=True, text=True, check=True)
            self.assertEqual(run.stderr, "")

    def test_mime_type(self):
        for name, text, is_ours in [
            ("empty_8h__incl.map", "", True), ("saved.map", "1\n2\n|\n" + MAIN.read_text(), True),
            ("app.js.map", '{"version":3,"mappings":"AAAA"}', False), ("link.map", "Memory Configuration\n", False),
        ]:
            (self.scratch / name).write_text(text or "\n")
            info = output_of("gio", "info", "-a", "standard::content-type", self.scratch / name, env=self.env)
            self.assertEqual("text/x-doxygen-map" in info, is_ours, name)

    def test_thumbnailer(self):
        (line,) = [line for line in self.thumbnailer.read_text().splitlines() if line.startswith("Exec=")]
        values = {"%s": "256", "%i": shutil.copy(MAIN, self.scratch / "input"), "%o": self.scratch / "output"}
        output_of(*[values.get(word, word) for word in shlex.split(line.removeprefix("Exec="))], env=BARE_ENV)
        self.assertEqual(struct.unpack(">II", values["%o"].read_bytes()[16:24]), (256, 135))

    def test_opening(self):
        saved = shutil.copy(MAIN, self.scratch / "größe 1.map")
        subprocess.run(["gio", "open", saved], env=self.env, check=True)
        try:
            (first,) = wait_until(lambda: windows_named("main.c"), "the window")
            others = [MAIN.with_name("log_8h__incl.map").as_uri(), MAIN.with_name("clock_8h__incl.map")]
            output_of(self.bin / "incline", *others, timeout=30)
            wait_until(lambda: windows_named("log.h") and windows_named("clock.h"), "two more windows")
            output_of(self.bin / "incline", saved, timeout=30)
            wait_until(lambda: output_of("xdotool", "getactivewindow").strip() == first, "the first window")
            self.assertEqual(windows_named("main.c"), [first])
        finally:
            output_of("gapplication", "action", APP, "quit")
        wait_until(lambda: not windows_named("(main.c|log.h|clock.h)"), "the windows to close")
        # It writes its recent files into the scratch folder as it quits.
        wait_until(lambda: not is_running(self.bin / "incline"), "the program to end")

    def test_settings_are_kept(self):
        env = self.env | {"GSETTINGS_BACKEND": "keyfile", "XDG_CONFIG_HOME": str(self.scratch)}
        for first_run in (True, False):
            process = self.start(self.bin / "incline", MAIN, env=env)
            (window,) = wait_until(lambda: windows_named("main.c"), "the window")
            if first_run:
                output_of("xdotool", "windowsize", "--sync", window, "800", "600", "sleep", "0.5")
            self.assertIn("800x600", output_of("xdotool", "getwindowgeometry", window))
            output_of("gapplication", "action", APP, "quit")
            self.assertEqual(process.wait(30), 0)

    def test_opengl_is_not_emulated(self):
        env = {name: value for name, value in self.env.items() if not name.startswith(("GSK_", "GDK_D"))}
        process = self.start(self.bin / "incline", MAIN, env=env)
        wait_until(lambda: windows_named("main.c"), "the window")
        emulated = "swrast" in Path(f"/proc/{process.pid}/maps").read_text()
        has_device = any(Path("/dev", name).exists() for name in ("dri", "nvidiactl", "dxg"))
        self.assertTrue(has_device or not emulated)
        output_of("gapplication", "action", APP, "quit")
        self.assertEqual(process.wait(30), 0)

    def test_renderer_is_not_passed_on(self):
        env = {name: value for name, value in self.env.items() if not name.startswith(("GSK_", "GDK_D"))}
        env |= {"GSETTINGS_BACKEND": "keyfile", "XDG_CONFIG_HOME": str(self.scratch)}
        seen, editor = self.scratch / "environment", self.scratch / "editor"
        editor.write_text(f'#!/bin/sh\nenv >{seen}.part && mv {seen}.part {seen}\n')
        editor.chmod(0o700)
        output_of("gsettings", "--schemadir", self.share / "incline", "set", APP, "editor-command", editor, env=env)
        process = self.start(self.bin / "incline", "--select", "log.h", MAIN.parent.with_name("src"), env=env)
        (window,) = wait_until(lambda: windows_named("log.h"), "the window")
        output_of("xdotool", "windowactivate", "--sync", window, "key", "ctrl+Return")
        wait_until(seen.exists, "the editor")
        self.assertEqual([line for line in seen.read_text().splitlines() if line.startswith(("GSK_", "GDK_D"))], [])
        output_of("gapplication", "action", APP, "quit")
        self.assertEqual(process.wait(30), 0)

    def test_refusals(self):
        (self.share / "incline/gschemas.compiled").unlink()
        for arguments, words in [(["--layout", "round", MAIN], "“round”"), (["--fit"], "need a file"),
                                 (["--probable", "--certain", MAIN], "together"), ([MAIN], "settings schema")]:
            run = subprocess.run([self.bin / "incline", *arguments], env=self.env | {"XDG_DATA_DIRS": str(self.share)},
                                 capture_output=True, text=True, check=False, timeout=60)
            self.assertEqual(run.returncode, 2)
            self.assertIn(words, run.stderr)

    def test_folder_opens_with_options(self):
        self.assertNotIn(APP, output_of("gio", "mime", "inode/directory", env=self.env))
        sources = MAIN.parent.with_name("src")
        process = self.start(self.bin / "incline", "--exclude", "store", "-I", ".", "--without", "log.h:clock.h",
                             "--select", "main.c", ".", env=self.env, cwd=sources)
        wait_until(lambda: windows_named("main.c"), "the file’s graph")
        output_of("gapplication", "action", APP, "quit")
        self.assertEqual(process.wait(30), 0)

    def test_help_manual_and_completion_agree(self):
        completions = self.share / "bash-completion/completions"
        names = ("show", "export", "why", "cycles", "rank", "cuts", "folders", "impact", "diff", "check")
        for command in (["incline"], *(["incline-cli", name] for name in names)):
            lines = output_of(self.bin / command[0], *command[1:], "--help").splitlines()
            # The examples beneath the options have some of git's.
            words = " ".join(line for line in lines if line.startswith("  -")).replace("=", " ").split()
            options = {word for word in words if word.startswith("--") and not word.startswith("--help-")}
            script = f"""source /usr/share/bash-completion/bash_completion; source {completions / command[0]}
                COMP_WORDS=({" ".join(command)} --); COMP_CWORD={len(command)}; COMP_LINE="${{COMP_WORDS[*]}}"
                COMP_POINT=${{#COMP_LINE}}; _{command[0].replace("-", "_")}; echo "${{COMPREPLY[@]}}" """
            self.assertEqual(set(output_of("bash", "-c", script).split()), options)
            manual = (self.share / f"man/man1/{command[0]}.1").read_text().replace("\\-", "-")
            self.assertEqual([option for option in options if option not in manual], [])


if __name__ == "__main__":
    unittest.main()
