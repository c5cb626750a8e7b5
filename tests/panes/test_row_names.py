"""What a screen reader is told of the rows of trees and tables, over AT-SPI. Runs under run-headless."""
import os
import unittest

import pyatspi
from gi.repository import GLib
from harness import BUILD, MAIN, Case, output_of, wait_until

# AT-SPI's client warns if it asks a program that is still starting. The program's own warnings stay fatal.
GLib.log_set_always_fatal(GLib.LogLevelFlags.LEVEL_ERROR)


def find(role, name):
    """The first accessible of this role whose name starts like this, or None."""
    waiting = [application for application in pyatspi.Registry.getDesktop(0) if application]
    while waiting:
        accessible = waiting.pop()
        accessible.clearCache()
        if accessible.getRoleName().endswith(role) and accessible.name.startswith(name):
            return accessible
        waiting += [child for child in accessible if child]
    return None


class RowNames(Case):
    def open(self, *arguments):
        env = {name: value for name, value in os.environ.items() if name != "GTK_A11Y"}
        self.start(BUILD / "src/incline", *arguments, env=env)

    def expect(self, role, name):
        wait_until(lambda: find(role, name) is not None, name)
        return find(role, name)

    def test_hierarchy(self):
        self.open(MAIN)
        self.assertTrue(self.expect("list item", "main.c").getState().contains(pyatspi.STATE_EXPANDED))
        self.expect("list item", "log.h, base")

    def test_folders_and_cuts(self):
        self.open(MAIN.parent.with_name("src"))
        self.expect("list", "Files of the project")
        self.expect("list item", "base, 4 files")
        output_of("xdotool", "key", "alt+3")
        self.expect("table cell", "main.c:")
        self.expect("table cell", "Share ")


if __name__ == "__main__":
    unittest.main()
