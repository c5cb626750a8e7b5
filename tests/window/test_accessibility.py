"""What a screen reader finds, over AT-SPI. Runs under run-headless."""
import os
import unittest

import pyatspi
from gi.repository import GLib
from harness import BUILD, MAIN, Case, output_of, wait_until

CONTROLS = ("push button", "toggle button", "list", "list item", "entry")

# AT-SPI's client warns if it meets a program that is still starting. Warnings stay fatal in that program.
GLib.log_set_always_fatal(GLib.LogLevelFlags.LEVEL_ERROR)


def describe(accessible):
    """(role, name) for it and all within it."""
    accessible.clearCache()
    found = [(accessible.getRoleName(), accessible.name)]
    for child in accessible:
        found += describe(child) if child else []
    return found


def describe_desktop():
    return [item for application in pyatspi.Registry.getDesktop(0) if application for item in describe(application)]


class Accessibility(Case):
    def test_panel_tells_what_the_canvas_shows(self):
        env = {name: value for name, value in os.environ.items() if name != "GTK_A11Y"}
        self.start(BUILD / "src/incline", "--select", "log.h", MAIN, env=env)
        wait_until(lambda: ("image", "Map, with base/log.h selected") in describe_desktop(), "the canvas")
        found = describe_desktop()
        self.assertEqual([", ".join(name.split(", ")[:2]) for role, name in found if role == "list item"],
                         ["journal.h, store", "main.c, implied", "uplink.h, net", "clock.h, base",
                          "stdarg.h, cutting it saves 1 file", "stdio.h, cutting it saves 1 file"])
        text = " ".join(name for role, name in found if role == "label")
        for words in ("Messages for the operator.", "Pulls in 5 files", "Why it is here", "are complete",
                      "Included by (3)", "Includes (3)"):
            self.assertIn(words, text)
        self.assertEqual([role for role, name in found if role in CONTROLS and not name], [])

        output_of("xdotool", "key", "Escape")
        wait_until(lambda: any(name == "Hierarchy" for role, name in describe_desktop()), "the hierarchy")
        self.assertGreaterEqual(sum(role == "list item" for role, name in describe_desktop()), 25)

    def test_every_view_names_its_controls(self):
        env = {name: value for name, value in os.environ.items() if name != "GTK_A11Y"}
        sources = MAIN.parent.with_name("src")
        self.start(BUILD / "src/incline", "--without", "log.h:clock.h", "--against", sources, sources, env=env)
        views = [(None, ("push button", "End the comparison")), ("alt+1", ("label", "Folders")),
                 ("alt+2", ("label", "Headers")), ("alt+3", ("label", "Cuts"))]
        for key, sign in views:
            if key:
                output_of("xdotool", "key", key)
            wait_until(lambda: describe_desktop().count(sign) > bool(key), sign[1])
            found = describe_desktop()
            self.assertEqual([role for role, name in found if role in CONTROLS and not name], [])
        self.assertLessEqual({"Overview", "Focus", "Project pane", "Take log.h → clock.h back in",
                              "Copy the checklist"},
                             {name for role, name in found if role in CONTROLS})


if __name__ == "__main__":
    unittest.main()
