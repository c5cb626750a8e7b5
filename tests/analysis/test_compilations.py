"""A measured graph must give no chain that no compilation has."""
import random
import subprocess
import unittest

from harness import CLI
from sources import ONCE, SourceCase

# More than fit in one batch of the sweep.
N_SOURCES = 70
N_HEADERS = 9
MACROS = "ABC"


def distances(includes, start):
    found, queue = {start: 0}, [start]
    for name in queue:
        for includer, target in includes:
            if includer == name and target not in found:
                found[target] = found[name] + 1
                queue.append(target)
    return found


class Compilations(SourceCase):
    def write_project(self, seed):
        """Returns the includes of each compilation, worked out from the text's own rules."""
        dice = random.Random(seed)
        headers = [f"h{i}.h" for i in range(N_HEADERS)]
        written = {}
        for index, name in enumerate(headers):
            targets = dice.sample(headers[index + 1:], min(2, N_HEADERS - index - 1))
            written[name] = [(target, dice.choice(MACROS), dice.random() < 0.5) for target in targets]
            self.write(name, ONCE, f"int h{index};", *[
                line for target, macro, wanted in written[name]
                for line in (f"#if{'' if wanted else 'n'}def {macro}", f'"{target}"', "#endif")])
        compilations, commands = {}, []
        for index in range(N_SOURCES):
            name, first = f"s{index}.c", dice.choice(headers[:4])
            # Only the last batch has the last macro.
            defined = {macro for macro in MACROS[:2 + (index >= 64)] if dice.random() < 0.5}
            self.write(name, f'"{first}"')
            commands.append(" ".join(["gcc", *(f"-D{macro}" for macro in defined), "-c", name]))
            active = {(name, first)} | {(header, target) for header in headers
                                        for target, macro, wanted in written[header] if (macro in defined) == wanted}
            read = distances(active, name)
            compilations[name] = {include for include in active if include[0] in read}
        self.write_database(*commands)
        return compilations

    def status(self, command, *arguments):
        return subprocess.run([CLI, command, "--compiler", *arguments], capture_output=True, check=False).returncode

    def test_seeded_projects(self):
        for seed in range(2):
            compilations = self.write_project(seed)
            union = set().union(*compilations.values())
            ranks = self.ranks("--compiler", self.root)
            reach = {name: {target for includes in compilations.values() for target in distances(includes, name)}
                     for name in ranks}
            for name, rank in ranks.items():
                self.assertEqual(rank["pulls_in"], len(reach[name]) - 1, name)
                self.assertEqual(rank["rebuilds"], sum(name in reach[s] and name != s for s in compilations), name)
            mixed = [(name, target) for name in ranks for target in distances(union, name) if target not in reach[name]]
            start, end = max(mixed)
            self.assertEqual(self.status("why", "--from", start, self.root, end), 1)
            self.assertEqual(self.status("check", "--transitive", "--forbid", f"{start}:{end}", self.root), 0)
            chain = [node["path"] for node in self.json("why", "--compiler", self.root, end)["chain"]]
            self.assertLessEqual(set(zip(chain, chain[1:])), compilations[chain[0]])
            self.assertEqual(len(chain) - 1, distances(compilations[chain[0]], chain[0])[end])
            findings = self.cli("check", "--compiler", "--transitive", "--forbid", f"*.c:{end}", self.root, status=1)
            self.assertEqual({line.split(":")[0] for line in findings.stdout.splitlines()},
                             {name for name in compilations if end in reach[name]})

    def test_chain_of_no_compilation(self):
        self.write("h.h", "#ifdef A", '"x.h"', "#else", '"y.h"', "#endif")
        for name in "xy":
            self.write(f"{name}.h", f"int {name};")
        for name in "ab":
            self.write(f"{name}.c", '"h.h"')
        self.write_database("gcc -DA -c a.c", "gcc -c b.c")
        self.assertEqual(self.ranks("--compiler", self.root)["y.h"]["rebuilds"], 1)
        why = self.cli("why", "--compiler", "--from", "a.c", self.root, "y.h", status=1)
        self.assertIn("No compilation", why.stdout)
        self.cli("check", "--compiler", "--transitive", "--forbid", "a.c:y.h", self.root)
        self.cli("check", "--compiler", "--transitive", "--forbid", "b.c:y.h", self.root, status=1)

    def test_a_cycle_of_two_compilations_is_conditional(self):
        self.write("a.h", ONCE, "#ifdef A", '"b.h"', "#endif")
        self.write("b.h", ONCE, "#ifdef B", '"a.h"', "#endif")
        self.write("main.c", '"a.h"', '"b.h"')
        self.write_database("gcc -DA -c main.c", "gcc -DB -c main.c")
        answer = self.json("cycles", "--compiler", self.root)
        self.assertEqual((len(answer["cycles"]), len(answer["conditional_cycles"])), (0, 1))
        self.assertIn("a.h → b.h", self.cli("check", "--compiler", "--probable", self.root, status=1).stdout)
        self.write_database("gcc -DA -DB -c main.c")
        self.cli("check", "--compiler", self.root, status=1)

    def test_cycles_of_system_headers_fail_nothing(self):
        system = self.scratch / "system"
        self.write("one.h", ONCE, "<two.h>", root=system)
        self.write("two.h", ONCE, "<one.h>", root=system)
        self.write("main.c", "<one.h>")
        self.write_database(f"gcc -isystem {system} -c main.c")
        self.assertIn(("two.h", "one.h"), self.edges("--compiler", self.root))
        self.cli("check", "--compiler", self.root)


if __name__ == "__main__":
    unittest.main()
