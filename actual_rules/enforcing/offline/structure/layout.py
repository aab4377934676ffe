"""A repository's own parts, by the names that prose gives them, and the imports among them."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from actual_rules.checks.test_code import is_test_file
from actual_rules.enforcing.area import Area, Repository
from actual_rules.graph.file_roles import is_own
from actual_rules.graph.graph import ImportGraph
from actual_rules.graph.languages import language_of
from actual_rules.graph.patterns import ImportPattern
from actual_rules.model.errors import ParseError
from actual_rules.model.records import Scope
from actual_rules.parsing.globs import escape
from actual_rules.system.repository import folders_above

_MANIFEST_LANGUAGES = {
    "package.json": "typescript",
    "Cargo.toml": "rust",
    "pyproject.toml": "python",
    ".csproj": "csharp",
}
_ROLE_IN_NAME = re.compile(r"(?:^|(?<=\w)[._-])[a-z]+$|(?<=[a-z])[A-Z][a-z]+$")
_SAMPLED_FILES = 120


class Member(NamedTuple):
    """One of the repository's own packages, crates or projects."""

    name: str
    folder: str
    manifest: str
    language: str


class Layout:
    def __init__(self, repository: Repository) -> None:
        self.repository = repository
        self.whole = repository.area(Scope())

    @staticmethod
    def of(area: Area) -> "Layout":
        return area.repository.tree.shared(Layout, lambda: Layout(area.repository))

    @cached_property
    def code(self) -> frozenset[str]:
        """The team's own files that can import something, less the tests."""
        files = (path for path in self.repository.masks.paths if language_of(path))
        return frozenset(path for path in files if is_own(path) and not is_test_file(path))

    @cached_property
    def folders(self) -> frozenset[str]:
        """Those that hold such code."""
        parents = {posixpath.dirname(path) for path in self.code}
        return frozenset(above for each in parents for above in folders_above(f"{each}/.") if above)

    @cached_property
    def members(self) -> list[Member]:
        members = []
        for path, manifest in self.repository.manifests.items():
            folder, file = posixpath.split(path)
            language = _language_of_manifest(path)
            name = posixpath.splitext(file)[0] if language == "csharp" else manifest.name
            if name and language and folder in self.folders:
                members.append(Member(name, folder, path, language))
        return members

    @cached_property
    def members_by_word(self) -> dict[str, list[Member]]:
        """`core` stands for `@shop/core`, `shop-core` and `Shop.Core`."""
        found = defaultdict(list)
        for member in self.members:
            names = {member.name, posixpath.basename(member.folder)}
            names |= {re.sub(r"^[^/]*/|^[^._-]*[._-]", "", each) for each in names}
            for word in {plain(each.rpartition(".")[2]) for each in names} | {plain(member.name)}:
                found[word].append(member)
        return found

    @cached_property
    def folders_by_word(self) -> dict[str, list[str]]:
        found = defaultdict(list)
        for folder in sorted(self.folders):
            found[plain(posixpath.basename(folder).rpartition(".")[2])].append(folder)
        return found

    @cached_property
    def names_by_word(self) -> dict[str, list[str]]:
        """Globs for the files that are named for a role: `models.py`, `*Controller.cs`."""
        found = defaultdict(set)
        for name in set(map(posixpath.basename, self.code)):
            stem, ending = posixpath.splitext(name)
            if role := _ROLE_IN_NAME.search(stem):
                found[plain(role[0])].add(f"**/{'*' if role.start() else ''}{role[0]}{ending}")
        return {word: sorted(globs) for word, globs in found.items()}

    @cached_property
    def libraries_by_word(self) -> dict[str, list[tuple[str, str]]]:
        """Languages and modules, by their first word: `stripe` for `@stripe/ui` or `Stripe.net`."""
        found: dict[str, dict[tuple[str, str], None]] = defaultdict(dict)
        own = {each.name for each in self.members}
        for path, manifest in self.repository.manifests.items():
            language = _language_of_manifest(path)
            for name in set(manifest.dependencies) - own if language else ():
                first, *rest = re.split(r"[/._-]", name)
                is_one_of_many = rest and language in ("typescript", "rust") and first[0] != "@"
                module = (
                    f"{first}{'_' if language == 'rust' else '-'}*" if is_one_of_many else first
                )
                found[first.lstrip("@").lower()][language, module] = None
        return {word: sorted(each) for word, each in found.items()}

    def wrappers_of(self, libraries: Iterable[tuple[str, str]]) -> list[str]:
        """A script that is named for a library and makes its client, as `prisma.ts` does."""
        words = {re.split(r"[/-]", name.lstrip("@"))[0] for _, name in libraries}
        return [
            escape(path)
            for word in sorted(words)
            for path in self.repository.by_name.get(f"{word}.ts", ())
            if path in self.code
            and re.search(
                rf"\bnew {re.escape(word)}|client\(", self.repository.text_of(path), re.IGNORECASE
            )
        ]

    def subfolders(self, folder: str) -> list[str]:
        return sorted(each for each in self.folders if posixpath.dirname(each) == folder)

    def members_at(self, globs: Iterable[str]) -> list[Member]:
        """Those whose folders, or whose `src` folders, the globs are."""
        folders = {each.removesuffix("/**").removesuffix("/src") for each in globs}
        return [each for each in self.members if escape(each.folder) in folders]

    def members_in(self, globs: Iterable[str]) -> list[Member]:
        """Those, and the ones further down."""
        folders = tuple(each[:-2] for each in globs if each.endswith("/**"))
        below = (each for each in self.members if f"{escape(each.folder)}/".startswith(folders))
        return list(dict.fromkeys((*self.members_at(f"{each}**" for each in folders), *below)))

    def files(self, globs: Iterable[str]) -> list[str]:
        """The code that some globs from the repository's top match."""
        matched = {path for glob in globs for path in self.whole.matching(f"/{glob}")}
        return sorted(matched & self.code)

    def share_importing(
        self, files: Sequence[str], pattern: str, allowed: Iterable[str] = (), *, types: bool = True
    ) -> float:
        """How many of some files import something, going by a sample."""
        try:
            wanted, *spared = (ImportPattern(each, "") for each in (pattern, *allowed))
        except ParseError:
            return 1
        graph = ImportGraph.of(self.repository.tree)
        sample = files[:: len(files) // _SAMPLED_FILES + 1]
        importing = sum(
            any(
                (types or not each.found.types_only)
                and wanted.covering(graph, path, each)
                and not any(other.covering(graph, path, each) for other in spared)
                for each in graph.dependencies(path)
            )
            for path in sample
        )
        return importing / max(1, len(sample))


def _language_of_manifest(path: str) -> str:
    return next((name for end, name in _MANIFEST_LANGUAGES.items() if path.endswith(end)), "")


def plain(name: str) -> str:
    """A name in the singular, with no signs or capitals."""
    word = re.sub(r"[\W_]", "", name).lower()
    return re.sub(r"(?<=\w\w)(?<!s)s$", "", re.sub(r"ies$", "y", word))


def in_area(globs: Iterable[str], area: Area) -> list[str]:
    """Globs from the repository's top, as the area's document would write those that it holds."""
    root = f"{escape(area.root)}/".lstrip("/")
    found = []
    for glob in globs:
        if glob.endswith("/**") and root.startswith(glob[:-2]):
            found.append("**")
        elif glob.startswith(("**/", root)):
            relative = glob.removeprefix(root)
            found.append(relative if "/" in relative else f"/{relative}")
    return [each for each in dict.fromkeys(found) if area.matching(each)]


def one_of(globs: Iterable[str]) -> str:
    distinct = list(dict.fromkeys(globs))
    return distinct[0] if len(distinct) == 1 else f"{{{','.join(distinct)}}}"
