"""A changed file's two versions, and what stayed in place between them."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from actual_rules.checks.exemptions import exemptions_in
from actual_rules.checks.source import Source
from actual_rules.model.diffs import FileChange
from actual_rules.model.verdicts import Exemption

_WORD = re.compile(r"\w+")


class Revision:
    def __init__(self, change: FileChange) -> None:
        self.change = change
        self.path = change.path
        self.before = _source(change.old_path, change.before)
        self.after = _source(change.new_path, change.after)

    @cached_property
    def exemptions(self) -> list[Exemption]:
        return exemptions_in(self.after) if self.after else []

    @cached_property
    def old_exemptions(self) -> list[Exemption]:
        return exemptions_in(self.before) if self.before else []

    def anchor(self, source: Source, line: int) -> str:
        """The nearest line above that each version has once: a place that edits do not shift."""
        return self._anchors[source is self.after][line - 1]

    def without_renames(self, text: str) -> str:
        """Text with every name blanked that the change seems to have renamed."""
        return _WORD.sub(lambda word: "_" if word[0] in self._renamed else word[0], text)

    @cached_property
    def _anchors(self) -> list[list[str]]:
        sides = [source.lines if source else [] for source in (self.before, self.after)]
        old, new = map(Counter, sides)
        landmarks = {line for line, count in old.items() if count == 1 == new[line]}
        return [_nearest_above(lines, landmarks) for lines in sides]

    @cached_property
    def _renamed(self) -> set[str]:
        """A renamed name is declared and used, and is wholly replaced by one that is as common."""
        texts = (source.text if source else "" for source in (self.before, self.after))
        old, new = (Counter(_WORD.findall(text)) for text in texts)
        gone = {word: count for word, count in old.items() if count > 1 and word not in new}
        come = {word: count for word, count in new.items() if count > 1 and word not in old}
        counts = set(gone.values()) & set(come.values())
        return {word for word, count in (gone | come).items() if count in counts}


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


def _source(path: str | None, text: str | None) -> Source | None:
    return None if path is None else Source(path, text or "")


def _nearest_above(lines: list[str], landmarks: set[str]) -> list[str]:
    nearest = [""]
    for line in lines:
        nearest.append(line if line in landmarks and line.strip() else nearest[-1])
    return nearest
