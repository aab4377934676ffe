"""The part of a repository that a document governs, as drafters need to know it."""

import posixpath
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property

from actual_rules.checks.scope import FileMasks
from actual_rules.checks.test_code import is_test_file
from actual_rules.gates.whole_tree import checked_paths
from actual_rules.graph.file_roles import is_own
from actual_rules.graph.manifests import Manifest, declares, reader_of
from actual_rules.index.ruleset import RuleSet
from actual_rules.model.errors import ParseError
from actual_rules.model.languages import ENDINGS, languages_of
from actual_rules.model.records import Scope
from actual_rules.parsing.globs import compile_globs, escape
from actual_rules.system.file_tree import DiskTree, FileTree
from actual_rules.system.repository import folders_above

# A language with less than this share of its family's files is incidental, like a build script.
_LEAST_SHARE = 0.05
_RARE = 0.02
_LEAST_SHARE_OF_ALL = 0.002
_SAMPLED_FILES = 250
_SAMPLED_BYTES = 4_000
_VARIANTS = ("tsx", "jsx")
PROSE_ENDINGS = (".md", ".mdx", ".mdc", ".txt", ".rst", ".adoc")
_DATA_ENDINGS = (
    *(".json", ".jsonc", ".jsonl", ".lock", ".snap", ".csv", ".po", ".svg", ".png", ".jpg", ".gif"),
    *(".webp", ".ico", ".woff", ".woff2", ".ttf", ".pdf", ".xml", ".resx", ".properties", ".patch"),
)


class Repository:
    """Holds what areas share, and makes each area once."""

    def __init__(self, tree: FileTree, paths: Sequence[str]) -> None:
        self.tree = tree
        self.masks = FileMasks(paths)
        self._areas: dict[object, Area] = {}

    @classmethod
    def of(cls, rules: RuleSet) -> "Repository":
        return cls(DiskTree(rules.root, lambda: rules.files), checked_paths(rules))

    def area(self, scope: Scope) -> "Area":
        files = self.masks.in_scope(scope)
        # Scopes that have no file yet differ only in their globs.
        key = (files or tuple(glob.text for glob in scope.includes), scope.root)
        if key not in self._areas:
            self._areas[key] = Area(self, self.masks.paths_in(files), scope)
        return self._areas[key]

    def text_of(self, path: str) -> str:
        return (self.tree.read(path) or b"").decode("utf-8-sig", errors="replace")

    @cached_property
    def manifests(self) -> dict[str, Manifest]:
        manifests = {}
        for path in filter(is_own, self.masks.paths):
            if found := reader_of(path):
                try:
                    manifests[path] = found[1].read(self.text_of(path))
                except (ValueError, RecursionError):
                    continue  # adr-bot names a broken manifest. Here it only costs a draft.
        return manifests

    @cached_property
    def dependencies(self) -> frozenset[str]:
        """What any manifest declares, in lower case."""
        declared = (name for each in self.manifests.values() for name in each.dependencies)
        return frozenset(map(str.lower, declared))

    @cached_property
    def members(self) -> dict[str, str]:
        """The folders of the repository's own packages and crates, by their names."""
        named = ((each.name, posixpath.dirname(path)) for path, each in self.manifests.items())
        return {name.replace("_", "-"): folder for name, folder in named if name and folder}

    def declares(self, module: str) -> bool:
        return declares(self.dependencies, module) or module in self.packages.values()

    @cached_property
    def packages(self) -> dict[str, str]:
        """The dependencies, by their names as prose gives them: `baseui` for `@base-ui/react`."""
        names = (each.partition("/")[0] if each[0] == "@" else each for each in self.dependencies)
        plain = {re.sub(r"[\W_]|js$", "", name): name for name in sorted(names, reverse=True)}
        return {key: name for key, name in plain.items() if key}

    @cached_property
    def folders(self) -> frozenset[str]:
        parents = {posixpath.dirname(path) for path in self.masks.paths}
        return frozenset(above for each in parents for above in folders_above(f"{each}/."))

    @cached_property
    def by_name(self) -> dict[str, list[str]]:
        """Files and folders, by their last segment."""
        found = defaultdict(list)
        for path in (*sorted(self.folders), *self.masks.paths):
            found[posixpath.basename(path)].append(path)
        return found


class Area:
    def __init__(self, repository: Repository, files: Sequence[str], scope: Scope) -> None:
        self.repository = repository
        self.files = files
        self.root = scope.root
        self._scope = scope
        self._samples: dict[str, str] = {}
        self._parts: dict[tuple[str, ...], Area] = {}
        self._matching: dict[str, list[str]] = {}

    @cached_property
    def by_ending(self) -> dict[str, list[str]]:
        """The team's own files, with the commonest ending first."""
        found = defaultdict(list)
        for path in [path for path in self.files if is_own(path)] or self.files:
            found[posixpath.splitext(path)[1].lower()].append(path)
        return dict(sorted(found.items(), key=lambda each: -len(each[1])))

    @cached_property
    def code_endings(self) -> list[str]:
        """The endings of most files that are neither prose nor data. Failing those, of the rest."""
        if not self.files:
            named = (posixpath.splitext(glob.text)[1] for glob in self._scope.includes)
            return [each for each in dict.fromkeys(named) if each[1:].isalnum()]
        endings = [each for each in self.by_ending if each]
        code = [each for each in endings if each not in (*PROSE_ENDINGS, *_DATA_ENDINGS)]
        common = [e for e in code if len(self.by_ending[e]) > _RARE * len(self.by_ending[code[0]])]
        prose = [each for each in endings if each in PROSE_ENDINGS]
        # A folder of documents may well hold a script or two.
        is_prose = prose and code and self._count(code) < _RARE * self._count(prose)
        return prose[:2] if is_prose else common[:8] or endings[:2]

    def _count(self, endings: Sequence[str]) -> int:
        return sum(len(self.by_ending[each]) for each in endings)

    @cached_property
    def _language_counts(self) -> Counter[str]:
        counts: Counter[str] = Counter()
        for ending, files in self.by_ending.items():
            for language in languages_of(f"a{ending}"):
                counts[language] += len(files)
        # A scope such as `**/*.py` names its language before it has any file.
        for glob in self._scope.includes:
            counts.update(name for name in languages_of(glob.text) if not counts[name])
        return counts

    @cached_property
    def holds_only_tests(self) -> bool:
        code = (path for ending in self.code_endings for path in self.by_ending.get(ending, ()))
        return all(map(is_test_file, code))

    def among(self, languages: Iterable[str]) -> list[str]:
        """Those of the languages that the area is written in, the commonest first."""
        counts = Counter({name: self._language_counts[name] for name in languages})
        least = max(1.0, _LEAST_SHARE * counts.total(), _LEAST_SHARE_OF_ALL * len(self.files))
        return [name for name, count in counts.most_common() if count >= least]

    def within(self, globs: Sequence[str]) -> "Area":
        """The part that some globs match, which may be in other languages than the whole."""
        key = tuple(globs)
        if key not in self._parts:
            files = sorted({path for glob in globs for path in self.matching(glob)})
            self._parts[key] = Area(self.repository, files, self._scope) if files else self
        return self._parts[key]

    def endings_using(self, words: Collection[str], endings: Sequence[str]) -> list[str]:
        """Those of the endings whose files, going by a sample, use the words most."""
        patterns = [re.compile(rf"{re.escape(word)}(?![\w-])") for word in words]
        uses = {e: sum(len(each.findall(self._sample(e))) for each in patterns) for e in endings}
        return [each for each in endings if uses[each] > max(uses.values()) / 5]

    def matching(self, glob: str) -> list[str]:
        """The area's files that a glob from its root matches."""
        if glob not in self._matching:
            self._matching[glob] = self._find(glob)
        return self._matching[glob]

    def _find(self, glob: str) -> list[str]:
        try:
            globs = compile_globs(glob, self.root)
        except ParseError:
            return []
        masks = self.repository.masks
        mask = masks.in_scope(self._scope) & masks.in_scope(Scope("declared", "", tuple(globs)))
        return masks.paths_in(mask)

    def locate(self, written: str) -> list[str]:
        """The files or folders that a path in a rule may mean, from the repository's top."""
        path = re.sub(r"^(?:\.{1,2}/|[@~#]+/|/)+|/\*\*(?:/\*)?$|/\*?$", "", written)
        named = self.repository.by_name.get(posixpath.basename(path), [])
        ending = [each for each in named if f"/{each}".endswith(f"/{path}")]
        exact = [each for each in (posixpath.join(self.root, path), path) if each in ending]
        inside = [each for each in ending if f"{each}/".startswith(f"{self.root}/".lstrip("/"))]
        member = self.repository.members.get(written.replace("_", "-"))
        return exact[:1] or ([member] if member else inside or ending)

    def glob_for(self, path: str) -> str | None:
        """A file or folder, as a glob from the root. `None` for one outside it."""
        if not f"{path}/".startswith(f"{self.root}/".lstrip("/")):
            return None
        relative = escape(path[len(self.root) :].lstrip("/"))
        if path in self.repository.folders:
            return posixpath.join(relative, "**")
        return relative if "/" in relative else f"/{relative}"

    def _sample(self, ending: str) -> str:
        if ending not in self._samples:
            files = self.by_ending.get(ending, [])
            chosen = files[:: len(files) // _SAMPLED_FILES + 1]
            texts = (self.repository.text_of(path)[:_SAMPLED_BYTES] for path in chosen)
            self._samples[ending] = "\n".join(texts)
        return self._samples[ending]


def language_of_ending(ending: str) -> str | None:
    return next(
        (name for name in reversed(languages_of(f"a{ending}")) if name not in _VARIANTS), None
    )


def endings_of(languages: Iterable[str]) -> set[str]:
    return {ending for language in languages for ending in ENDINGS[language]}
