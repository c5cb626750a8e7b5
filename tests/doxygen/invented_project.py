"""Small random C projects whose true includes are known, with the settings that Doxygen gets for them."""
import posixpath
import random
from dataclasses import dataclass

FOLDERS = ["", "core", "net", "ui", "include/lib", "net/io"]
# Headers that are named like the system's lie where no include path leads.
SHADOWING = ["util/time.h", "util/errno.h"]
SYSTEM = ["stdio.h", "time.h", "errno.h", "sys/types.h", "vector"]
COMMON_NAMES = ["types.h", "types.h", "util.h", "detail.inl", "impl.tcc", "Dense"]
SETTINGS = {"EXTRACT_ALL=YES": 0.45, "SOURCE_BROWSER=YES": 0.15, "VERBATIM_HEADERS=NO": 0.12,
            "SHOW_INCLUDE_FILES=NO": 0.12, "FULL_PATH_NAMES=NO": 0.15, "SHORT_NAMES=YES": 0.15,
            "CREATE_SUBDIRS=YES": 0.04, "HIDE_UNDOC_RELATIONS=NO": 0.15, "DOT_IMAGE_FORMAT=svg": 0.4,
            "HTML_FILE_EXTENSION=.page": 0.1, "OUTPUT_LANGUAGE=German": 0.1, "DOT_GRAPH_MAX_NODES=5": 0.1,
            "HAVE_DOT=NO": 0.1, "FILE_PATTERNS=*.c *.h *.inl Dense\nEXTENSION_MAPPING=no_extension=C++": 0.3}

# How a directive may stand in a file: its lines, and whether the compiler follows it.
FORMS = {
    "plain": (["#include {}"], True),
    "spaced": (["  #  include {} // why"], True),
    "after a comment": (["/* see */ #include {}"], True),
    "among parameters": (["void f(int a", "#include {}", ");"], True),
    "taken": (["#ifndef NEVER", "#include {}", "#endif"], True),
    "skipped": (["#ifdef NEVER", "#include {}", "#endif"], False),
    "dead": (["/* off */ #if 0", "#include {}", "#endif"], False),
    "quoted": (["/*", "#include {}", "*/"], False),
    "by a macro": (["#undef NAME", "#define NAME {}", "#include NAME"], True),
}


@dataclass
class Include:
    spelling: str
    target: str  # a path of the project, or "<name>"
    form: str
    line: int = 0

    @property
    def is_active(self):
        return FORMS[self.form][1]


class Project:
    def __init__(self, seed):
        rng = self.rng = random.Random(seed)
        self.search_path = [""] + rng.sample(["include", "core", "net", "ui"], rng.randint(0, 2))
        rng.shuffle(self.search_path)
        self.choose_settings()
        names = [f"h{i}.h" for i in range(rng.randint(2, 4))] + rng.sample(COMMON_NAMES, rng.randint(2, 4))
        headers = [posixpath.join(rng.choice(FOLDERS), name) for name in names]
        headers += rng.sample(SHADOWING, rng.choice([0, 0, 1]))
        rng.shuffle(headers)
        sources = [posixpath.join(rng.choice(FOLDERS), f"s{i}.c") for i in range(rng.randint(1, 3))]
        self.files = dict.fromkeys(sources + headers)
        share = rng.choice([0.3, 0.6, 1])
        self.documented = {path for path in self.files if rng.random() < share} | {sources[0]}
        for path in self.files:
            self.files[path] = self.invent_includes(path)

    def choose_settings(self):
        self.settings = [setting for setting, chance in SETTINGS.items() if self.rng.random() < chance]
        if self.rng.random() < 0.5:
            self.settings.append("INCLUDE_PATH=" + " ".join(folder or "." for folder in self.search_path))

    def resolve(self, includer, spelling):
        """As a compiler does."""
        beside = [posixpath.dirname(includer)] if spelling[0] == '"' else []
        paths = (posixpath.normpath(posixpath.join(folder, spelling[1:-1])) for folder in beside + self.search_path)
        return next((path for path in paths if path in self.files), f"<{spelling[1:-1]}>")

    def spell(self, includer, target):
        ways = [f'"{posixpath.relpath(target, posixpath.dirname(includer) or ".")}"']
        for folder in self.search_path:
            if not folder or target.startswith(folder + "/"):
                name = posixpath.relpath(target, folder or ".")
                # Nothing tells a file without pages and without an extension, in brackets, from a library's.
                ways += [f'"{name}"'] + [f"<{name}>"] * ("." in target or self.is_read(target))
        return self.rng.choice(ways)

    def has_listing(self, path):
        is_header = path.endswith(".h") and "VERBATIM_HEADERS=NO" not in self.settings
        return is_header or ("SOURCE_BROWSER=YES" in self.settings and self.is_read(path))

    def is_read(self, path):
        return not path.endswith(".tcc") and ("." in path or any("Dense" in setting for setting in self.settings))

    def invent_includes(self, path):
        rng, paths = self.rng, list(self.files)
        headers = [other for other in paths if not other.endswith(".c") and other != path]
        later = [other for other in headers if paths.index(other) > paths.index(path)]
        targets = rng.sample(later, min(len(later), rng.randint(0, 2) + path.endswith(".c")))
        targets += [rng.choice(headers)] if rng.random() < 0.15 else []
        spellings = [self.spell(path, target) for target in targets]
        spellings += [f"<{name}>" for name in rng.sample(SYSTEM, rng.randint(0, 2))]
        rng.shuffle(spellings)
        # Without a listing, nothing in the documentation shows that a macro names an include.
        odd_forms = [form for form in FORMS if form != "by a macro" or self.has_listing(path)]
        includes = [Include(spelling, self.resolve(path, spelling), rng.choice(odd_forms) if rng.random() < 0.2
                            else "plain") for spelling in spellings]
        return list({it.target: it for it in includes if it.target != path}.values())

    def change(self):
        """Becomes the next version, for a second run of Doxygen in the same folder."""
        rng = self.rng
        if rng.random() < 0.5:
            self.choose_settings()
        first, *others = self.files
        for path in rng.sample(others, rng.randint(0, len(others) - 2)):
            if sum(not other.endswith(".c") for other in self.files) > 2:
                del self.files[path]
        self.documented = {path for path in self.files if (path in self.documented) != (rng.random() < 0.3)} | {first}
        for path, includes in self.files.items():
            is_intact = all(self.resolve(path, it.spelling) == it.target and it.form != "by a macro" for it in includes)
            if not is_intact or rng.random() < 0.4:
                self.files[path] = self.invent_includes(path)

    def compose(self, path):
        """The file's text. Notes the lines of its directives."""
        guard = "GUARD_" + "".join(letter if letter.isalnum() else "_" for letter in path)
        lines = ["/** \\file", " * Of use. */"] if path in self.documented else []
        is_guarded = not path.endswith(".c") and len(path) % 3 > 0
        lines += [f"#ifndef {guard}", f"#define {guard}"] if is_guarded else ["#pragma once"]
        for include in self.files[path]:
            for line in FORMS[include.form][0]:
                lines.append(line.format(include.spelling))
                include.line = len(lines) if "include" in line else include.line
        return "\n".join(lines + [f"int {guard.lower()};"] + ["#endif"] * is_guarded + [""])

    def edges(self):
        """What the compiler follows."""
        return {(path, it.target): it for path, includes in self.files.items() for it in includes if it.is_active}
