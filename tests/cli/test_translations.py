"""The catalogues are complete, and data formats ignore the locale."""
import os
import re
import unittest

from harness import EXAMPLE, MAIN, ROOT, Case, output_of

MARKED = re.compile(r'\b(N?_|ngettext)\(\s*"|translatable="yes"|^Comment=|<summary>Explore', re.M)


class Translations(Case):
    def test_potfiles_is_complete(self):
        files = [path for folder in ("src", "ui", "data") for path in (ROOT / folder).rglob("*")
                 if path.suffix in (".c", ".h", ".ui", ".in") and MARKED.search(path.read_text())]
        self.assertEqual(sorted(str(path.relative_to(ROOT)) for path in files),
                         (ROOT / "po/POTFILES").read_text().split())

    def test_catalogues_are_complete(self):
        template = self.scratch / "incline.pot"
        output_of(ROOT / "build-aux/update-translations", template)
        languages = (ROOT / "po/LINGUAS").read_text().split()
        self.assertEqual(languages, ["de", "zh_CN"])
        for language in languages:
            output_of("msgcmp", ROOT / f"po/{language}.po", template)
            output_of("msgfmt", "--check-format", "-o", os.devnull, ROOT / f"po/{language}.po")

    def test_only_words_follow_the_locale(self):
        output_of("localedef", "-i", "de_DE", "-f", "UTF-8", self.scratch / "de_DE.UTF-8")
        german = os.environ | {"LOCPATH": str(self.scratch), "LC_ALL": "de_DE.UTF-8"}
        self.assertIn("Eingebunden von", self.cli("show", MAIN, env=german).stdout)
        self.assertIn("被包含于", self.cli("show", MAIN, env=german | {"LANGUAGE": "zh_CN"}).stdout)
        fractions = self.scratch / "a.map"
        fractions.write_text('<map id="a.c"><area id="node1" coords="5.5,5,90.25,32"></map>')
        for arguments in (["show", "--json", fractions], ["show", "--json", MAIN], ["rank", "--csv", EXAMPLE]):
            self.assertEqual(self.cli(*arguments, env=german).stdout, self.cli(*arguments).stdout)
        for name, env in (("german.svg", german), ("plain.svg", None)):
            self.cli("export", MAIN, "--scale", "1.5", "--select", "log.h", "--focus", "1",
                     "-o", self.scratch / name, env=env)
        self.assertEqual((self.scratch / "german.svg").read_text(), (self.scratch / "plain.svg").read_text())


if __name__ == "__main__":
    unittest.main()
