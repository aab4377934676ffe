"""The second stage: a ranker's opinion on more candidates than fit the limit."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, Protocol

from actual_rules.model.errors import ActualError
from actual_rules.model.records import Document
from actual_rules.selectors.matches import DocumentMatch

Relevance = Literal["governs", "related", "unrelated"]
RankStatus = Literal["not-needed", "not-requested", "no-plan", "unavailable", "failed", "applied"]
_ORDER = {"governs": 0, "related": 1, None: 2}


class RankOpinion(NamedTuple):
    verdict: Relevance
    reason: str = ""


class Ranker(Protocol):
    def __call__(
        self, plan: str, files: Sequence[str], documents: Sequence[Document]
    ) -> Mapping[str, RankOpinion]:
        """Opinions by document path. Raising an `ActualError` leaves the first stage's order."""


class RankerUnavailableError(ActualError):
    """There is no model to ask."""


class Ranking(NamedTuple):
    """What became of the second stage."""

    status: RankStatus
    candidates: int = 0
    reason: str | None = None
    governs: int = 0
    related: int = 0
    unrelated: int = 0
    unjudged: int = 0


def rank(
    matches: Sequence[DocumentMatch],
    doubtful: Sequence[DocumentMatch],
    plan: str,
    files: Sequence[str],
    limit: int,
    candidates: int,
    ranker: Ranker | None,
) -> tuple[tuple[DocumentMatch, ...], Ranking]:
    """The matches in their final order, with the `doubtful` ones that the ranker keeps.

    Any failure leaves the matches as they were.
    """
    unranked, asked = tuple(matches), [*matches, *doubtful][:candidates]
    if len(asked) <= limit:
        return unranked, Ranking("not-needed", len(asked))
    if not ranker:
        return unranked, Ranking("not-requested")
    if not plan.strip():
        return unranked, Ranking("no-plan")
    try:
        opinions = ranker(plan, files, [match.document for match in asked])
    except RankerUnavailableError as error:
        return unranked, Ranking("unavailable", reason=error.message)
    except ActualError as error:
        return unranked, Ranking("failed", reason=error.message)
    judged = [_judged(match, opinions.get(match.document.path)) for match in asked]
    counts = Counter(match.verdict for match in judged)
    if not counts["governs"] and not counts["related"] and (matches or not counts["unrelated"]):
        return unranked, Ranking("failed", reason="the model kept none of the candidates")
    kept = [
        match
        for place, match in enumerate([*judged, *matches[candidates:]])
        if match.verdict != "unrelated" and (match.verdict or place < len(matches))
    ]
    kept.sort(key=lambda match: _ORDER["governs" if match.cover else match.verdict])
    tally = (counts[verdict] for verdict in ("governs", "related", "unrelated", None))
    return tuple(kept), Ranking("applied", len(asked), None, *tally)


def _judged(match: DocumentMatch, opinion: RankOpinion | None) -> DocumentMatch:
    if not opinion:
        return match
    if match.is_settled and opinion.verdict == "unrelated":
        opinion = RankOpinion("governs" if match.cover else "related")
    return match._replace(verdict=opinion.verdict, model_reason=opinion.reason or None)
