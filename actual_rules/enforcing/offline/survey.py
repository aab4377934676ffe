"""Quick samples of a repository's code, by which a drafter chooses among readings of a rule.

A sample stops as soon as its answer is plain. The proof then tries the reading on every file.
"""

import re
import zlib
from collections import OrderedDict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from itertools import islice
from typing import Any, NamedTuple

from actual_rules.checks.kinds.text import compile_expression
from actual_rules.checks.source import GRAMMARS, CheckError, Source
from actual_rules.checks.syntax.nodes import SyntaxNode
from actual_rules.checks.syntax.rules import SyntaxRule
from actual_rules.checks.test_code import is_test_file
from actual_rules.enforcing.area import Area, Repository, endings_of
from actual_rules.enforcing.offline.declarations import Syntax, both
from actual_rules.enforcing.offline.limits import role_globs
from actual_rules.enforcing.offline.subjects import singular

# A large file takes long to parse, so it is read last. It may well hold all of a project's views.
_LARGE_BYTES, _MOST_BYTES = 30_000, 400_000
_ENOUGH_MEMBERS, _MOST_LARGE_FILES = 60, 2
_MOST_KEPT_PARSES = 400
_MOST_FILES, _MOST_FRUITLESS_FILES = 30, 8
_ENOUGH_FILES = 10
_RUST_TESTS = re.compile(r"^#\[cfg\(test\)\]\s*(?:#.*\s*)?mod \w+ \{", re.MULTILINE)


@cache
def _expression(sign: str) -> Any:
    try:
        return compile_expression(sign, "regex")
    except CheckError:
        return None


class Evidence(NamedTuple):
    """The share of a sample that must have a mark, and how many members at least."""

    share: float
    least: int


class Tally(NamedTuple):
    """Of the members of a population that a sample found, and of the files that hold them."""

    members: int = 0
    met: int = 0
    files: int = 0
    failing_files: int = 0

    def bears_out(self, evidence: Evidence) -> bool:
        share, least = evidence
        # A low bar leaves room for chance in the sample, and the proof then counts them all.
        return self.met >= least and self.met >= (share if share > 0.7 else 0.5) * self.members


class Survey:
    def __init__(self, repository: Repository) -> None:
        self._repository = repository
        self._data: dict[str, bytes] = {}
        # By a word: the files that were searched for it, and those that have it.
        self._holders: dict[str, tuple[set[str], set[str]]] = {}
        self._folders: dict[tuple[Area, str], tuple[str, ...]] = {}
        self._matches: dict[tuple[str, str], bool] = {}
        self._files: dict[tuple[Area, str, bool], list[str]] = {}
        self._sources: OrderedDict[tuple[str, bool], Source] = OrderedDict()
        self._rules: dict[tuple[str, str], SyntaxRule | None] = {}

    @classmethod
    def of(cls, area: Area) -> "Survey":
        return area.repository.tree.shared(cls, lambda: cls(area.repository))

    def text_of(self, path: str) -> str:
        return self._data_of(path).decode("utf-8-sig", errors="replace")

    def files(self, area: Area, language: str, *, tests: bool) -> list[str]:
        """In an order that is fixed, and that mixes the folders."""
        key = (area, language, tests)
        if key not in self._files:
            paths = (p for ending in endings_of([language]) for p in area.by_ending.get(ending, ()))
            wanted = (each for each in paths if tests or not is_test_file(each))
            self._files[key] = sorted(
                wanted, key=lambda p: (zlib.crc32(p.encode(errors="replace")), p)
            )
        return self._files[key]

    def folders_of(self, role: Sequence[str], area: Area) -> tuple[str, ...]:
        """Globs for the files that are named for a role, or lie in a folder that is."""
        word = re.sub(r"[\W_]", "", "".join(role)).lower()
        if (area, word) not in self._folders:
            names = self._folder_names.get(singular(word), ())
            globs = [*filter(area.matching, (f"**/{each}/**" for each in names))]
            globs += role_globs(word, area) if word.isalpha() and len(role) == 1 else ()
            self._folders[area, word] = tuple(dict.fromkeys(globs))
        return self._folders[area, word]

    @cached_property
    def _folder_names(self) -> dict[str, list[str]]:
        """By their words in the singular, so that `ViewModels` and `view-models` are alike."""
        found: dict[str, list[str]] = {}
        for name in sorted({each.rpartition("/")[2] for each in self._repository.folders}):
            if re.fullmatch(r"[\w-]+", name):
                found.setdefault(singular(re.sub(r"[_-]", "", name).lower()), []).append(name)
        return found

    def holding(self, paths: Sequence[str], words: Sequence[str]) -> list[str]:
        """Those of the files that have one of the words. With no words, all of them."""
        found: set[str] = set()
        for word in words:
            searched, holders = self._holders.setdefault(word, (set(), set()))
            needle, new = word.encode(errors="replace"), set(paths) - searched
            holders.update(each for each in new if needle in self._data_of(each))
            searched |= new
            found |= holders
        return [each for each in paths if each in found or not words]

    def matching(self, paths: Iterable[str], sign: str) -> Iterator[str]:
        """Those whose text has a match of an RE2 expression."""
        return (each for each in paths if not sign or self._has_match(each, sign))

    def tally(
        self, paths: Iterable[str], language: str, members: Syntax, met: Syntax, *, tests: bool
    ) -> Tally:
        tally, lacking = Tally(), both(members, {"not": met})
        for tried, path in enumerate(self._likely(paths, language, members)):
            if tally.members >= _ENOUGH_FILES and len(self._data_of(path)) > _LARGE_BYTES:
                break
            if found := len(self.find(path, language, members, tests=tests)):
                failing = len(self.find(path, language, lacking, tests=tests))
                counts = (found, found - failing, 1, bool(failing))
                tally = Tally(*map(sum, zip(tally, counts, strict=True)))
            is_refuted = tally.failing_files >= 3 and tally.met < 0.5 * tally.members
            is_plain = tally.files >= _ENOUGH_FILES * (1 + bool(tally.failing_files))
            is_fruitless = not tally.files and tried >= _MOST_FRUITLESS_FILES
            if (
                is_refuted
                or is_plain
                or (tally.members >= _ENOUGH_MEMBERS and tally.files > 2)
                or is_fruitless
                or tried >= _MOST_FILES
            ):
                break
        return tally

    def sample(
        self, paths: Iterable[str], language: str, rule: Syntax, *, tests: bool
    ) -> list[SyntaxNode]:
        """A few of a rule's matches, from several files."""
        found: list[SyntaxNode] = []
        for path in islice(self._likely(paths, language, rule), _MOST_FRUITLESS_FILES):
            found += self.find(path, language, rule, tests=tests)[:_ENOUGH_FILES]
        return found

    def _likely(self, paths: Iterable[str], language: str, rule: Syntax) -> Iterator[str]:
        large = []
        for path in (each for each in paths if self._may_match(each, language, rule)):
            if len(self._data_of(path)) > _LARGE_BYTES:
                large.append(path)
            else:
                yield path
        yield from large[:_MOST_LARGE_FILES]

    def find(self, path: str, language: str, rule: Syntax, *, tests: bool) -> list[SyntaxNode]:
        source = self._source(path, tests)
        compiled = self._compiled(rule, language, source.grammar or "")
        return list(compiled.find(source.names)) if compiled else []

    def _may_match(self, path: str, language: str, rule: Syntax) -> bool:
        if len(self._data_of(path)) > _MOST_BYTES:
            return False
        source = self._sources.get((path, True)) or Source(path, self.text_of(path))
        compiled, script = self._compiled(rule, language, source.grammar or ""), source.script
        return bool(
            compiled and script and any(e.are_met(script, path) for e in compiled.prefilter)
        )

    def _data_of(self, path: str) -> bytes:
        if path not in self._data:
            self._data[path] = self._repository.tree.read(path) or b""
        return self._data[path]

    def _has_match(self, path: str, sign: str) -> bool:
        if (path, sign) not in self._matches:
            expression = _expression(sign)
            self._matches[path, sign] = bool(expression and expression.search(self._data_of(path)))
        return self._matches[path, sign]

    def _source(self, path: str, tests: bool) -> Source:
        key = (path, tests or not path.endswith(".rs"))
        if key not in self._sources:
            text = self.text_of(path)
            self._sources[key] = Source(path, text if key[1] else _RUST_TESTS.split(text, 1)[0])
            if len(self._sources) > _MOST_KEPT_PARSES:
                self._sources.popitem(last=False)[1].forget_parses()
        self._sources.move_to_end(key)
        return self._sources[key]

    def _compiled(self, rule: Syntax, language: str, grammar: str) -> SyntaxRule | None:
        key = (repr(rule), grammar)
        if key not in self._rules:
            other = "tsx" if grammar == "typescript" else GRAMMARS[language]
            try:
                self._rules[key] = SyntaxRule(rule, grammar, other) if grammar else None
            except CheckError:  # A rule's words may ask for what the language has no syntax for.
                self._rules[key] = None
        return self._rules[key]
