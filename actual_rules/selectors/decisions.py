"""Matches taken together by decision. A brief for declared scopes needs none of this."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from actual_rules.selectors.matches import Contribution, DocumentMatch


class DecisionHit(NamedTuple):
    """A match that stands for several documents of one decision, which are not read yet."""

    match: DocumentMatch
    paths: tuple[str, ...]
    rules: int
    subject: str  # The text that they were found for.
    explain: Callable[[float], tuple[Contribution, ...]]  # Given a final score. Slow, so put off.


class DecisionMatch(NamedTuple):
    key: str
    title: str
    matches: tuple[DocumentMatch, ...]

    @property
    def score(self) -> float:
        return max(match.score for match in self.matches)


def by_decisions(matches: Iterable[DocumentMatch]) -> list[DecisionMatch]:
    """Group matches by decision, in order of first appearance."""
    groups: dict[str, list[DocumentMatch]] = {}
    for match in matches:
        groups.setdefault(match.document.decision_key, []).append(match)
    return [
        DecisionMatch(key, group[0].document.decision_title, tuple(group))
        for key, group in groups.items()
    ]
