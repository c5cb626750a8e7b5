"""Holds the index and the maps of seeded random projects against the includes that were written.

INCLINE_SEEDS=FIRST:LAST chooses the projects, and INCLINE_DOXYGEN another Doxygen than the one on the PATH.
INCLINE_KEEP_SITES names a folder that keeps Doxygen's output, so that the next run need not make it again.
"""
import json
import os
import posixpath
import re
import shutil
import subprocess
import sys
import unittest
from collections import Counter
from pathlib import Path

from harness import CLI, Case
from invented_project import SYSTEM, Project

SETTINGS = ["INPUT=.", "RECURSIVE=YES", "HAVE_DOT=YES", "DIRECTORY_GRAPH=NO", "GENERATE_LEGEND=NO", "QUIET=YES",
            "DOT_MULTI_TARGETS=YES", "GENERATE_LATEX=NO", "SEARCHENGINE=NO", "WARNINGS=NO", "OUTPUT_DIRECTORY=.."]
EARLIER = 1_000_000_000


def run_doxygen(project, folder):
    for path in (folder / "html").rglob("*"):
        os.utime(path, (EARLIER, EARLIER))
    shutil.rmtree(folder / "src", ignore_errors=True)
    for path in project.files:
        (folder / "src" / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / "src" / path).write_text(project.compose(path))
    subprocess.run([os.environ.get("INCLINE_DOXYGEN", "doxygen"), "-"], input="\n".join(SETTINGS + project.settings),
                   text=True, cwd=folder / "src", check=True, capture_output=True)


def make_site(seed, folder):
    """Every third project is documented twice, into the same folder."""
    project, is_kept = Project(seed), (folder / "done").exists()
    for run in range(1 + (seed % 3 == 0)):
        if run > 0:
            project.change()
        if not is_kept:
            run_doxygen(project, folder)
    (folder / "done").touch()
    for path in project.files:
        project.compose(path)
    return project


def list_maps(html):
    """Each map, and whether a page of the latest run shows it."""
    pages = [path for path in html.rglob("*") if path.suffix in (".html", ".page") and path.stat().st_mtime > EARLIER]
    shown = {name for page in pages for name in re.findall(r'src="[./]*([^"]*)\.(?:png|svg)"', page.read_text())}
    return [(path, str(path.relative_to(html).with_suffix("")) in shown) for path in sorted(html.rglob("*.map"))]


def ask(*arguments):
    run = subprocess.run([CLI, *arguments], capture_output=True, text=True, timeout=120, check=False)
    assert run.stdout, run.stderr
    return json.loads(run.stdout) | {"notices": run.stderr}


class Judge:
    """Collects what one project's answers get wrong."""

    def __init__(self, project, tally):
        self.project, self.tally, self.truth, self.faults = project, tally, project.edges(), []
        self.file_of_page = {}

    def identify(self, node):
        """The files that a node may stand for: one, unless it has only a name."""
        if node["href"] in self.file_of_page:
            return self.file_of_page[node["href"]]
        files, name = self.project.files, node["path"] or node["name"]
        if name is None:
            return {*files, *(target for _, target in self.truth)}
        if node["path"] in files and "FULL_PATH_NAMES=NO" not in self.project.settings:
            return {name}
        tail = name if node["path"] else posixpath.basename(name)
        found = {path for path in files if f"/{path}".endswith(f"/{tail}")}
        return found if node["path"] or node["href"] else found | {f"<{name}>"}

    def check_graph(self, where, graph):
        """Returns the true includes that it states as certain, and what its nodes stand for."""
        files = {node["id"]: self.identify(node) for node in graph["nodes"]}
        found = set()
        for edge in (edge for edge in graph["edges"] if edge["evidence"] != "probable"):
            pairs = {(a, b) for a in files[edge["from"]] for b in files[edge["to"]]} & self.truth.keys()
            found |= pairs
            if not pairs:
                self.faults.append(f"{where}: false {edge['evidence']} edge {files[edge['from']]} {files[edge['to']]}")
            elif edge["line"] and not any(self.fits(edge, self.truth[pair]) for pair in pairs):
                self.faults.append(f"{where}: wrong line or condition of {pairs}")
        return found, files

    @staticmethod
    def fits(edge, include):
        return edge["line"] == include.line and bool(edge["condition"]) == (include.form == "taken")

    def is_forced(self, includer, include):
        """Whether the documentation leaves no room for doubt."""
        project, name = self.project, posixpath.basename(include.target)
        has_all = "EXTRACT_ALL=YES" in project.settings and "SHOW_INCLUDE_FILES=NO" not in project.settings
        is_unique = sum(posixpath.basename(path) == name for path in project.files) == 1 and name not in SYSTEM
        is_unique &= include.spelling != f"<{name}>"  # that may be a library's
        is_beside = include.spelling == f'"{posixpath.relpath(include.target, posixpath.dirname(includer) or ".")}"'
        is_told = (has_all and project.is_read(includer)) or project.has_listing(includer)
        is_listed = (has_all and project.is_read(include.target)) or project.has_listing(include.target)
        return is_told and is_listed and include.form == "plain" and include.target in project.files and (
            is_unique or is_beside)

    def check_index(self, html):
        graph = ask("show", "--json", html)
        found, files = self.check_graph("index", graph)
        self.file_of_page = {node["href"]: files[node["id"]] for node in graph["nodes"] if node["href"]}
        pages = [files[node["id"]] for node in graph["nodes"] if node["href"]]
        if not all(pages) or len({node["path"] for node in graph["nodes"] if node["href"]}) < len(pages):
            self.faults.append("index: a leftover file, or namesakes that cannot be told apart")
        # Doxygen never hears of a file that it does not read and that no file which it reads includes.
        known = {edge for edge in self.truth if self.project.is_read(edge[0]) or any(edge[0] == b for _, b in found)}
        if graph["complete"] and known - found:
            self.faults.append(f"index: complete without {known - found}")
        missed = {edge for edge, include in self.truth.items() if self.is_forced(edge[0], include)} - found
        if missed:
            self.faults.append(f"index: claims too little, without {missed}")
        self.tally.update(projects=1, complete=int(graph["complete"]), includes=len(self.truth), certain=len(found))
        self.check_cycles(html, files)

    def check_cycles(self, html, files):
        reach = {path: {b for a, b in self.truth if a == path} for path in self.project.files}
        for middle, beyond in reach.items():
            for below in reach.values():
                below |= beyond if middle in below else set()
        for cycle in ask("cycles", "--json", html)["cycles"]:
            members = [files[node["id"]] for node in cycle["files"]]
            if not all(any(b in reach.get(a, ()) for a in one for b in other) for one in members for other in members):
                self.faults.append(f"index: false cycle {members}")

    def check_map(self, path, is_current):
        graph = ask("show", "--json", path)
        is_called_stale = any(word in graph["notices"] for word in ("stale", "earlier run"))
        self.tally.update(maps=int(is_current), leftover_maps=int(not is_current))
        if not is_current:
            self.faults += [] if is_called_stale else [f"{path.name}: a leftover passes for current"]
            return
        has_old_svg = path.with_suffix(".svg").exists() and "DOT_IMAGE_FORMAT=svg" not in self.project.settings
        if is_called_stale and not has_old_svg:
            self.faults.append(f"{path.name}: called stale: {graph['notices']}")
        found, files = self.check_graph(path.name, graph)
        linked = {min(files[node["id"]]) for node in graph["nodes"]
                  if len(files[node["id"]]) == 1 and (node["href"] or node["path"])}
        missing = {edge for edge in self.truth if linked.issuperset(edge)} - found
        if graph["complete"] and missing:
            self.faults.append(f"{path.name}: complete without {missing}")
        self.tally.update(complete_maps=int(graph["complete"]))

    def check_with_sources(self, folder):
        graph = ask("show", "--json", "--sources", folder / "src", folder / "html")
        written = {(path, it.target): it for path, includes in self.project.files.items() for it in includes
                   if it.form == "skipped"}
        graph["edges"] = [edge for edge in graph["edges"] if not (written and edge["condition"] == "defined(NEVER)")]
        found, files = self.check_graph("with sources", graph)
        missing = {path for path in self.project.files if "." in path} - set().union(*files.values())
        if missing or "differ" in graph["notices"] or (graph["complete"] and self.truth.keys() - found):
            self.faults.append(f"with sources: without {missing or self.truth.keys() - found} {graph['notices']}")


class InventedProjects(Case):
    def test_nothing_false(self):
        first, last = map(int, os.environ.get("INCLINE_SEEDS", "1:6").split(":"))
        tally, faults = Counter(), []
        for seed in range(first, last + 1):
            folder = Path(os.environ.get("INCLINE_KEEP_SITES", self.scratch)) / str(seed)
            project = make_site(seed, folder)
            judge = Judge(project, tally)
            judge.check_index(folder / "html")
            judge.check_with_sources(folder)
            for path, is_current in list_maps(folder / "html"):
                judge.check_map(path, is_current)
            faults += [f"seed {seed}: {fault.strip()}" for fault in judge.faults]
        print(dict(tally), file=sys.stderr)
        self.assertFalse(bool(faults), "\n" + "\n".join(faults))


if __name__ == "__main__":
    unittest.main()
