"""What selection finds, and why. Hooks import this, so it holds light records only."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from actual_rules.model.records import Document, Glob

# A score is the chance that a document governs, times this. Covering a given file scores more.
CERTAIN = 5.0
DEFAULT_MIN_SCORE = 1.5
# How much of a file is read. Imports and first definitions come early.
TEXT_CHARS = 4000


class Evidence(NamedTuple):
    """One signal's part in a score. `matched` is what it found, as the query spells it."""

    signal: str
    strength: float
    points: float
    matched: tuple[str, ...]


class Cover(NamedTuple):
    """A file, and the most specific of a document's globs that covers it."""

    file: str
    glob: Glob


class Match(NamedTuple):
    """A selected document. `files` are the named files that it governs."""

    document: Document
    score: float
    evidence: tuple[Evidence, ...] = ()
    files: tuple[str, ...] = ()
    cover: Cover | None = None  # Set when the header covers a named file.
    verdict: str | None = None  # A model's: `governs` or `related`.
    model_reason: str | None = None

    @property
    def is_settled(self) -> bool:
        """Whether the header decides, so that no floor and no model can drop the document."""
        return self.cover is not None or self.document.scope.kind == "repository"

    @property
    def reason(self) -> str:
        from actual_rules.selectors.reasons import reason_for

        return self.model_reason or reason_for(self)

    def demoted(self, factor: float) -> "Match":
        """Keep a share of the score above the default floor: a later place, but still a place."""
        if self.score <= DEFAULT_MIN_SCORE or factor >= 1:
            return self
        return self._replace(score=DEFAULT_MIN_SCORE + (self.score - DEFAULT_MIN_SCORE) * factor)


class Finding(NamedTuple):
    """A match that stands for several documents of one decision, which are not read yet."""

    match: Match
    paths: tuple[str, ...]
    rules: int
    subject: str  # The text that they were found for.
    explain: Callable[[float], tuple[Evidence, ...]]  # Given a final score. Slow, so put off.


class DecisionMatch(NamedTuple):
    key: str
    title: str
    matches: tuple[Match, ...]

    @property
    def score(self) -> float:
        return max(match.score for match in self.matches)


def by_decisions(matches: Iterable[Match]) -> list[DecisionMatch]:
    """Group matches by decision, in order of first appearance."""
    groups: dict[str, list[Match]] = {}
    for match in matches:
        groups.setdefault(match.document.decision_key, []).append(match)
    return [
        DecisionMatch(key, group[0].document.decision_title, tuple(group))
        for key, group in groups.items()
    ]
