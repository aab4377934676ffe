"""A changed file's two versions, and what stayed in place between them."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import accumulate

from actual_rules.checks.comparing.exemptions import MARKER, exemptions_in
from actual_rules.checks.comparing.statements import Position, StatementFinder
from actual_rules.checks.source import Source
from actual_rules.model.diffs import FileChange
from actual_rules.model.records import Check, Scope
from actual_rules.model.verdicts import Exemption

# By rule key: the rule's checks as they were before a change that also edits the rules.
EarlierChecks = Mapping[str, Sequence[tuple[Check, Scope]]]

_KEPT = ("change", "path", "earlier_checks", "exemptions", "old_exemptions")
_WORD = re.compile(r"\w+")
_NOT_WORDS = re.compile(r"\W+")


class Revision:
    """Texts and parse trees are made on first use, and kept until `release`."""

    def __init__(self, change: FileChange, earlier_checks: EarlierChecks | None = None) -> None:
        self.change = change
        self.path = change.path
        self.earlier_checks = earlier_checks or {}

    @cached_property
    def before(self) -> Source | None:
        path = self.change.old_path
        return None if path is None else Source(path, self.change.before or "")

    @cached_property
    def after(self) -> Source | None:
        path = self.change.new_path
        return None if path is None else Source(path, self.change.after or "")

    @cached_property
    def exemptions(self) -> list[Exemption]:
        return self._exemptions(is_new=True) if MARKER in (self.change.after or "") else []

    @cached_property
    def old_exemptions(self) -> list[Exemption]:
        return self._exemptions(is_new=False) if MARKER in (self.change.before or "") else []

    def source(self, is_new: bool) -> Source:
        source = self.after if is_new else self.before
        assert source
        return source

    def outline(self, is_new: bool) -> StatementFinder:
        if is_new not in self._outlines:
            self._outlines[is_new] = StatementFinder(self.source(is_new))
        return self._outlines[is_new]

    def offset(self, is_new: bool, position: Position) -> int:
        return self._line_starts[is_new][position[0] - 1] + position[1]

    def anchor(self, is_new: bool, line: int) -> str:
        """The nearest line, this or above, that each version has once. Edits do not shift it."""
        return self._anchors[is_new][line]

    def removes(self, word: str) -> bool:
        """Whether the file has a word less often than before."""
        old, new = self._word_counts
        return new[word] < old[word]

    def adds(self, code: str) -> bool:
        """Whether the file has some code more often than before, however it is laid out."""
        old, new = (text.count(letters(code)) for text in self._letters)
        return new > old

    def release(self) -> None:
        """Free what can be made again. A parse tree takes some forty times its text's memory."""
        for source in filter(None, map(vars(self).get, ("before", "after"))):
            source.forget_parses()
        for name in vars(self).keys() - _KEPT:
            vars(self).pop(name, None)

    def _exemptions(self, is_new: bool) -> list[Exemption]:
        return exemptions_in(self.source(is_new), self.outline(is_new))

    @cached_property
    def _outlines(self) -> dict[bool, StatementFinder]:
        return {}

    @cached_property
    def _line_starts(self) -> list[list[int]]:
        sides = (source.lines if source else [] for source in (self.before, self.after))
        return [list(accumulate((len(line) + 1 for line in lines), initial=0)) for lines in sides]

    @cached_property
    def _anchors(self) -> list[list[str]]:
        sides = [list(map(letters, s.lines)) if s else [] for s in (self.before, self.after)]
        old, new = map(Counter, sides)
        unique = {line for line, count in old.items() if line and count == 1 == new[line]}
        return [_nearest_above(lines, unique) for lines in sides]

    @cached_property
    def _letters(self) -> list[str]:
        return [letters(s.text if s else "") for s in (self.before, self.after)]

    @cached_property
    def _word_counts(self) -> list[Counter[str]]:
        return [Counter(words(s.text if s else "")) for s in (self.before, self.after)]


def letters(text: str) -> str:
    """Code without what formatters change: spacing, punctuation, and the case of literals."""
    return _NOT_WORDS.sub("", text).lower()


def words(text: str) -> list[str]:
    return _WORD.findall(text)


def by_path(revisions: Iterable[Revision]) -> dict[str, list[Revision]]:
    """A renamed file is found under both its names."""
    found: dict[str, list[Revision]] = {}
    for revision in revisions:
        for path in {revision.change.old_path, revision.change.new_path}:
            if path:
                found.setdefault(path, []).append(revision)
    return found


def revisions_of(files: Iterable[str], index: Mapping[str, Sequence[Revision]]) -> list[Revision]:
    return list(dict.fromkeys(revision for file in files for revision in index.get(file, ())))


def _nearest_above(lines: list[str], unique: set[str]) -> list[str]:
    nearest = [""]
    for line in lines:
        nearest.append(line if line in unique else nearest[-1])
    return nearest
