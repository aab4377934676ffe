"""Scoring selection against labelled cases."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError, model_validator

from actual_rules.index.ruleset import RuleSet
from actual_rules.model.errors import ActualError, ParseError
from actual_rules.model.records import Document
from actual_rules.selectors.inspection import filename_scan
from actual_rules.selectors.ranking.stage import Ranker
from actual_rules.selectors.selection import select
from actual_rules.selectors.weights import WEIGHTS, Weights
from actual_rules.system.files import MEBIBYTE, read_text

_SHAPE = 'Give an array of {"name", "plan" or "paths", "expected" or "decisions", "optional"?}.'


class GoldenCase(BaseModel):
    """`expected` holds slugs, `decisions` titles or keys, and `optional` the same sort."""

    model_config = ConfigDict(frozen=True)

    name: str
    plan: str = ""
    paths: tuple[str, ...] = ()
    expected: tuple[str, ...] | None = None
    decisions: tuple[str, ...] | None = None
    optional: tuple[str, ...] = ()

    @model_validator(mode="after")
    def _is_complete(self) -> "GoldenCase":
        if not self.plan.strip() and not self.paths:
            raise ValueError("it needs `plan` or `paths`")
        if self.expected is None and self.decisions is None:
            raise ValueError("it needs `expected` or `decisions`")
        return self

    @property
    def by_decision(self) -> bool:
        return self.decisions is not None and not self.expected

    @property
    def wanted(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.expected or self.decisions or ()))

    def label_of(self, document: Document) -> str:
        if not self.by_decision:
            return document.slug
        is_keyed = document.decision_key in (*self.wanted, *self.optional)
        return document.decision_key if is_keyed else document.decision_title


class Scores(NamedTuple):
    """Nothing out of nothing counts as 1."""

    true_positives: int
    false_positives: int
    false_negatives: int

    @property
    def precision(self) -> float:
        return _share(self.true_positives, self.true_positives + self.false_positives)

    @property
    def recall(self) -> float:
        return _share(self.true_positives, self.true_positives + self.false_negatives)

    @property
    def f1(self) -> float:
        return _share(2 * self.true_positives, self.true_positives + sum(self))


class CaseResult(NamedTuple):
    case: GoldenCase
    selected: tuple[str, ...]

    @property
    def wrong(self) -> list[str]:
        allowed = {*self.case.wanted, *self.case.optional}
        return [label for label in self.selected if label not in allowed]

    @property
    def missed(self) -> list[str]:
        return [label for label in self.case.wanted if label not in self.selected]

    @property
    def scores(self) -> Scores:
        return Scores(len(self.case.wanted) - len(self.missed), len(self.wrong), len(self.missed))


class Evaluation(NamedTuple):
    selector: str
    outcomes: Sequence[CaseResult]
    faults: Sequence[str] = ()

    @property
    def micro(self) -> Scores:
        scores = [outcome.scores for outcome in self.outcomes]
        return Scores(*(sum(each[column] for each in scores) for column in range(3)))

    def macro(self, measure: str) -> float:
        """The mean over cases of `precision`, `recall` or `f1`."""
        values = [getattr(outcome.scores, measure) for outcome in self.outcomes]
        return _share(sum(values), len(values))

    @property
    def silence(self) -> float:
        """Of the cases that nothing governs, the share that got nothing but what is optional."""
        empty = [outcome for outcome in self.outcomes if not outcome.case.wanted]
        return _share(sum(not outcome.wrong for outcome in empty), len(empty))


def read_cases(path: str) -> list[GoldenCase]:
    try:
        cases = TypeAdapter(list[GoldenCase]).validate_json(read_text(path, 16 * MEBIBYTE))
    except ParseError as error:
        raise error.in_file(path) from None
    except ValidationError as error:
        fault = error.errors()[0]
        place = [f"case {part + 1}" if isinstance(part, int) else part for part in fault["loc"][:2]]
        message = ": ".join([path, *place, fault["msg"].removeprefix("Value error, ")])
        raise ActualError(message, _SHAPE) from None
    if not cases:
        raise ActualError(f"{path} holds no cases", _SHAPE)
    return cases


def evaluate(
    rules: RuleSet,
    cases: Sequence[GoldenCase],
    *,
    limit: int = 5,
    min_score: float | None = None,
    weights: Weights = WEIGHTS,
    ranker: Ranker | None = None,
    candidates: int = 30,
) -> Evaluation:
    """Select for each case. The report's `faults` say where a ranker gave no usable answer."""
    faults = []

    def selected(case: GoldenCase) -> list[Document]:
        selection = select(
            rules,
            case.plan,
            case.paths,
            limit=limit,
            min_score=min_score,
            by_decision=case.by_decision,
            ranker=ranker,
            candidates=candidates,
            weights=weights,
        )
        if selection.ranking.reason:
            faults.append(f"{case.name}: {selection.ranking.reason}")
        return [match.document for match in selection.matches]

    report = _report("two-stage" if ranker else "scope-index", cases, selected, limit)
    return report._replace(faults=faults)


def evaluate_filename_scan(rules: RuleSet, cases: Sequence[GoldenCase], limit: int) -> Evaluation:
    def selected(case: GoldenCase) -> list[Document]:
        return [document for document, _ in filename_scan(rules, case.plan, case.paths)]

    return _report("filename-scan", cases, selected, limit)


def unknown_labels(rules: RuleSet, cases: Iterable[GoldenCase]) -> list[tuple[str, str]]:
    """Each case's name with a label that no active document has, and that nothing can satisfy."""
    known = {name for d in rules.active for name in (d.slug, d.decision_title, d.decision_key)}
    return [(case.name, label) for case in cases for label in case.wanted if label not in known]


def _report(
    name: str,
    cases: Sequence[GoldenCase],
    selected: Callable[[GoldenCase], list[Document]],
    limit: int,
) -> Evaluation:
    labels = (tuple(dict.fromkeys(map(case.label_of, selected(case))))[:limit] for case in cases)
    return Evaluation(name, list(map(CaseResult, cases, labels)))


def _share(part: float, whole: float) -> float:
    return part / whole if whole else 1.0
