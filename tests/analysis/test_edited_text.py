"""An include may stand on several lines. What Incline says of it must come true when the text is edited."""
import itertools
import json
import random
import subprocess
import unittest

from harness import CLI, output_of
from sources import BULK, ONCE, SourceCase

N_PROJECTS = 12


class Project:
    """Seeded files, each a list of lines, that repeat their includes within nested #ifs."""

    def __init__(self, seed, has_cycles):
        self.dice = random.Random(seed)
        self.tests = {}
        headers = [f"h{i}.h" for i in range(5)]
        self.files = {}
        for index, name in enumerate(headers + ["a.c", "b.c"]):
            choices = headers[index + 1:] if name in headers and not has_cycles else headers
            targets = self.dice.sample(choices, min(len(choices), 2))
            self.tests[name] = []
            code = [f"int v{index}_{i};" for i in range(self.dice.randint(1, 9))]
            self.files[name] = [ONCE] * (name in headers) + self.block(name, targets, 0) + code

    def test(self, name):
        self.tests[name].append(f"T{len(self.tests[name])}")
        return self.tests[name][-1]

    def block(self, name, targets, depth):
        lines = []
        for _ in range(self.dice.randint(1, 2) if targets else 0):
            if depth == 2 or len(self.tests[name]) > 4 or self.dice.random() < 0.3 + 0.3 * depth:
                lines.append(f'#include "{self.dice.choice(["", "./"])}{self.dice.choice(targets)}"')
                continue
            lines += [f"#ifdef {self.test(name)}", *self.block(name, targets, depth + 1)]
            if self.dice.random() < 0.3:
                lines += [f"#elif defined({self.test(name)})", *self.block(name, targets, depth + 1)]
            if self.dice.random() < 0.8:
                lines += ["#else", *self.block(name, targets, depth + 1)]
            lines.append("#endif")
        return lines

    def lines_of(self, name, target):
        return [number for number, line in enumerate(self.files[name], 1) if line.endswith(f'{target}"')]

    def always_includes(self, name, target):
        """Tries every outcome of the file's tests."""
        wanted = set(self.lines_of(name, target))
        outcomes = itertools.product([False, True], repeat=len(self.tests[name]))
        return all(wanted & self.active_lines(name, iter(outcome)) for outcome in outcomes)

    def active_lines(self, name, outcomes):
        active, open_ifs = set(), []
        for number, line in enumerate(self.files[name], 1):
            if line.startswith("#if"):
                open_ifs.append([next(outcomes)])
            elif line.startswith("#el"):
                holds = line == "#else" or next(outcomes)
                open_ifs[-1].append(holds and not any(open_ifs[-1]))
            elif line == "#endif":
                open_ifs.pop()
            elif all(branches[-1] for branches in open_ifs):
                active.add(number)
        return active


def figures(answer):
    return answer["total"], {(cut["from"], cut["to"]): (cut["saves"], cut["sources"]) for cut in answer["cuts"]}


class EditedText(SourceCase):
    def put(self, project, deleted=()):
        """A deleted line stays as an empty one, so that sizes and line numbers hold."""
        for name, lines in project.files.items():
            self.write(name, *["" if (name, number) in deleted else line for number, line in enumerate(lines, 1)])

    def cycles(self):
        run = subprocess.run([CLI, "cycles", "--json", self.root], capture_output=True, text=True, check=False)
        self.assertIn(run.returncode, (0, 1), run.stderr)
        return json.loads(run.stdout)["cycles"]

    def test_edges_have_every_line_and_the_true_condition(self):
        kinds = set()
        for seed in range(4 * N_PROJECTS):
            project = Project(seed, has_cycles=True)
            self.put(project)
            for (name, target), edge in self.edges(self.root).items():
                lines = project.lines_of(name, target)
                self.assertEqual((edge["line"], edge["lines"]), (lines[0], lines), seed)
                self.assertEqual(edge["condition"] is None, project.always_includes(name, target), (seed, name, target))
                kinds.add((len(lines) > 1, edge["condition"] is None))
        self.assertEqual(len(kinds), 4)

    def check_cuts(self, project, *options):
        self.put(project)
        answer = self.json("cuts", *options, self.root)
        repeated = [cut for cut in answer["cuts"] if len(cut["lines"]) > 1]
        for cut in (repeated + answer["cuts"])[:3]:
            lines = [(cut["from"], line) for line in cut["lines"]]
            for deleted in (lines, lines[:1], lines[1:]):
                self.put(project)
                withouts = [f"--without={name}:{line}" for name, line in deleted]
                foreseen = self.json("cuts", *options, *withouts, self.root)
                self.put(project, deleted)
                found = self.json("cuts", *options, self.root)
                self.assertEqual(figures(foreseen), figures(found), deleted)
                self.assertEqual(foreseen.get("saved", 0), answer["total"] - found["total"], deleted)
                if deleted == lines:
                    self.assertEqual(cut["saves"], answer["total"] - found["total"], deleted)
        return len(repeated)

    def test_cuts_save_what_deleting_their_lines_does(self):
        n_repeated = sum(self.check_cuts(Project(seed, has_cycles=seed % 2)) for seed in range(N_PROJECTS))
        self.assertGreater(n_repeated, N_PROJECTS)

    def test_measured_cuts_do_too(self):
        self.root.mkdir()
        self.write_database("gcc -DT0 -c a.c", "gcc -DT1 -c a.c", "gcc -DT0 -DT2 -c b.c")
        n_repeated = sum(self.check_cuts(Project(seed, has_cycles=False), "--compiler") for seed in range(4))
        self.assertGreater(n_repeated, 4)

    def test_deleting_the_lines_of_breakers_ends_the_cycles(self):
        n_cycles = 0
        for seed in range(2 * N_PROJECTS):
            project = Project(seed, has_cycles=True)
            self.put(project)
            deleted = []
            for cycle in self.cycles():
                n_cycles += 1
                breakers = cycle["breakers"][:1] if cycle["one_breaker_suffices"] else cycle["breakers"]
                deleted += [(breaker["from"], line) for breaker in breakers for line in breaker["lines"]]
            self.put(project, deleted)
            self.assertEqual(self.cycles(), [], seed)
        self.assertGreater(n_cycles, N_PROJECTS)

    def test_included_twice(self):
        self.write("a.c", '"big.h"', "int a;", '"big.h"')
        self.write("big.h", ONCE, *BULK)
        self.assertEqual([cut["lines"] for cut in self.json("cuts", self.root)["cuts"]], [[1, 3]])
        self.assertIn('a.c:1: #include "big.h" (also on line 3)', self.cli("cuts", self.root).stdout)
        self.assertEqual(self.cli("cuts", "--csv", self.root).stdout,
                         'from,to,line,saves,sources,lines\na.c,big.h,1,101,1,"1, 3"\n')
        one = self.json("cuts", "--without", "a.c:3", self.root)
        self.assertEqual(one["saved"], 0)
        self.assertIn("still comes in through a.c:1", one["notices"][0])
        self.assertEqual(self.json("cuts", "--without", "a.c:big.h", self.root)["saved"], 101)

    def test_what_if_counts_includes_that_keep_a_line(self):
        self.write("a.c", '"x.h"', '"x.h"', '"y.h"', '"y.h"', '"z.h"')
        for name in "xyz":
            self.write(f"{name}.h", ONCE)
        for lines, count in ([1], 1), ([1, 2], 1), ([1, 3], 2), ([1, 2, 3], 2), ([1, 3, 5], 3):
            withouts = [f"--without=a.c:{line}" for line in lines]
            self.assertIn(f"cutting {count} include", self.cli("cuts", *withouts, self.root).stdout)

    def test_included_in_both_branches(self):
        self.write("a.h", ONCE, "#ifdef X", '"b.h"', "#else", '"b.h"', "#endif")
        self.write("b.h", ONCE, '"a.h"')
        self.cli("check", self.root, status=1)
        self.cli("check", "--without", "a.h:3", self.root)

    def test_tests_that_only_read_alike_do_not_cover_each_other(self):
        self.write("a.c", "#ifdef X", '"b.h"', "#endif", "#define X", "#ifndef X", '"b.h"', "#endif")
        self.write("b.h", ONCE)
        self.assertEqual(self.edges(self.root)["a.c", "b.h"]["condition"], "defined(X) || !defined(X)")

    def test_deleting_a_line_does_not_stop_a_forced_file(self):
        self.write("a.c", '"big.h"')
        self.write("big.h", ONCE, *BULK)
        self.write_database("gcc -include big.h -c a.c")
        for options in ([], ["--compiler"]):
            self.assertEqual(self.savings(*options, self.root), {})
            self.assertEqual(self.json("cuts", *options, "--without", "a.c:1", self.root)["saved"], 0)
            self.assertIn("cut 1 include:\n  a.c:1 → big.h\n  a.c → big.h [-include]\n",
                          self.cli("why", "--all", *options, self.root, "big.h").stdout)

    def test_json_marks_a_forced_file(self):
        self.write("a.c", '"b.h"')
        self.write("b.h", ONCE, '"big.h"')
        self.write("big.h", ONCE)
        self.write_database("gcc -include b.h -c a.c")
        for options in ([], ["--compiler"]):
            ways = self.json("why", "--all", *options, self.root, "big.h")
            self.assertEqual([edge["spelling"] for edge in ways["edges"] if edge.get("forced")], ['"b.h"'])
            self.assertTrue(self.json("why", "--all", *options, self.root, "b.h")["cuts"][0]["forced"])

    def test_deleting_a_line_ends_all_the_files_that_it_names(self):
        self.write("a.c", "<config.h>")
        for folder in "xy":
            self.write(f"{folder}/config.h", *BULK)
        self.write_database("gcc -Ix -c a.c", "gcc -Iy -c a.c")
        for options in ([], ["--compiler"]):
            answer = self.json("cuts", *options, "--without", "a.c:1", self.root)
            self.assertEqual((answer["saved"], answer["total"]), (200, 0))

    def test_doxygen_listings_and_maps_have_every_line(self):
        self.write("a.h", ONCE, "#ifdef X", '"b.h"', "#else", '"b.h"', "#endif", '"c.h"', '"c.h"')
        self.write("b.h", ONCE, "int b;")
        self.write("c.h", ONCE, "int c;")
        output_of("doxygen", "-", cwd=self.root, input="OUTPUT_DIRECTORY=..\nEXTRACT_ALL=YES\nHAVE_DOT=YES\n"
                  "GENERATE_LATEX=NO\nQUIET=YES\n")
        html = self.scratch / "html"
        lone = self.scratch / "a_8h__incl.map"
        lone.write_bytes((html / lone.name).read_bytes())
        for arguments in ([html], ["--sources", self.root, html], [html / lone.name], ["--sources", self.root, lone]):
            found = {target: (edge["lines"], edge["condition"]) for (_, target), edge in self.edges(*arguments).items()}
            self.assertEqual(found, {"b.h": ([3, 5], None), "c.h": ([7, 8], None)}, arguments)


if __name__ == "__main__":
    unittest.main()
