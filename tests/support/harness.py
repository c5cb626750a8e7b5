"""What the Python tests share. Meson sets INCLINE_BUILD."""
import json
import os
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["INCLINE_BUILD"])
CLI = BUILD / "src/incline-cli"
EXAMPLE = ROOT / "data/example/html"
MAIN = EXAMPLE / "main_8c__incl.map"

# No display, no home and no locale; only the list of the font libraries' leaks stays.
BARE_ENV = {"PATH": "/usr/bin:/bin", "LSAN_OPTIONS": os.environ.get("LSAN_OPTIONS", "")}


def wait_until(condition, what):
    deadline = time.monotonic() + 30
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"still waiting for {what}")
        time.sleep(0.05)
    return result


def output_of(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


class Case(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        self.scratch = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def cli(self, *arguments, status=0, **options):
        run = subprocess.run([CLI, *arguments], capture_output=True, text=True, timeout=120, check=False, **options)
        self.assertEqual(run.returncode, status, run.stderr)
        return run

    def json(self, command, *arguments, **options):
        """The parsed output, with the lines of standard error under "notices"."""
        run = self.cli(command, "--json", *arguments, **options)
        return json.loads(run.stdout) | {"notices": run.stderr.splitlines()}

    def start(self, *command, **options):
        process = subprocess.Popen(command, **options)
        self.addCleanup(process.wait)
        self.addCleanup(process.terminate)
        return process
