"""Small source trees for the tests of the command line."""
import json

from harness import Case

ONCE = "#pragma once"
BULK = [f"int v{i};" for i in range(100)]


class SourceCase(Case):
    def setUp(self):
        super().setUp()
        self.root = self.scratch / "src"

    def write(self, name, *lines, root=None):
        """A line that is only "x.h" or <x.h> becomes an #include."""
        path = (root or self.root) / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("".join(f"#include {line}\n" if line[:1] in ('"', "<") else f"{line}\n" for line in lines))

    def write_database(self, *commands, root=None):
        """The last word of each command is its file."""
        root = root or self.root
        entries = [{"directory": str(root), "command": command, "file": command.split()[-1]} for command in commands]
        (root / "compile_commands.json").write_text(json.dumps(entries))

    def edges(self, *arguments):
        """The edges of `show`, by the names of their ends."""
        graph = self.json("show", *arguments)
        names = {node["id"]: node["path"] or node["name"] for node in graph["nodes"]}
        return {(names[edge["from"]], names[edge["to"]]): edge for edge in graph["edges"]}

    def ranks(self, *arguments):
        return {row["name"]: row for row in self.json("rank", *arguments)["files"]}

    def savings(self, *arguments):
        return {(cut["from"], cut["to"]): cut["saves"] for cut in self.json("cuts", *arguments)["cuts"]}
