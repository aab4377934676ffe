"""Collects what becomes of each governing rule, and makes the report of it."""

from collections.abc import Collection
from typing import TYPE_CHECKING, NamedTuple

from actual_rules.gates.applicable import losses
from actual_rules.model.records import Document, Problem, Rule
from actual_rules.model.text import counted
from actual_rules.model.verdicts import Gap, Judge, JudgeUse, Report, Verdict
from actual_rules.selectors.selection import Selection

if TYPE_CHECKING:
    from actual_rules.gates.turn.rules import RuleEdits
    from actual_rules.judge.batches import JudgeItem
    from actual_rules.judge.model_judge import ModelJudge
    from actual_rules.judge.run import Progress

NO_JUDGE = Gap("no judge was asked", is_fault=False)


class GateOptions(NamedTuple):
    """How a plan or a change is to be checked. `limit` caps documents with inferred scope."""

    judge: "Judge | ModelJudge | None" = None
    limit: int = 20
    min_score: float | None = None
    progress: "Progress | None" = None
    # The rest is for hooks, where the author of the change must not be able to excuse it.
    in_hook: bool = False
    overridden: Collection[str] = ()
    edits: "RuleEdits | None" = None


class ReportBuilder:
    def __init__(self, terms: GateOptions, selection: Selection | None = None) -> None:
        self.terms = terms
        self.matters: list[JudgeItem] = []
        self._verdicts: list[Verdict] = []
        self._gaps: dict[Gap, list[str]] = {}
        self._documents = 0
        self._unloaded: list[Problem] = list(selection.errors) if selection else []
        self._use = JudgeUse()
        if selection and selection.omitted:
            more = counted(selection.omitted, "more document")
            reason = f"{more} with inferred scope may apply, past the limit of {terms.limit}"
            self.note(Gap(reason, is_fault=False, fix="Raise --limit, or declare their paths."))

    def open(self, document: Document) -> list[Rule]:
        """The rules of a governing document that are to be decided."""
        self._documents += 1
        self._unloaded += losses(document)
        if not (overridden := self.terms.overridden):
            return list(document.rules)
        return [rule for rule in document.rules if document.rule_key(rule) not in overridden]

    def is_judged(self, document: Document, rule: Rule) -> bool:
        """Whether a rule with no check goes to the judge. If not, that is recorded."""
        if self.terms.in_hook and not rule.binding:
            return False
        if self.terms.judge is None:
            self.record(document, rule, NO_JUDGE)
        return self.terms.judge is not None

    def record(self, document: Document, rule: Rule, outcome: Verdict | Gap) -> None:
        if isinstance(outcome, Gap):
            self._gaps.setdefault(outcome, []).append(document.rule_key(rule))
        else:
            self._verdicts.append(outcome)

    def note(self, gap: Gap) -> None:
        self._gaps.setdefault(gap, [])

    def lose(self, problems: Collection[Problem]) -> None:
        self._unloaded += problems

    def judge(self, *, reuse: bool) -> None:
        if not self.matters or self.terms.judge is None:
            return
        from actual_rules.judge.run import judge_all

        judged = judge_all(self.matters, self.terms.judge, self.terms.progress, reuse=reuse)
        for matter, outcome in judged.outcomes:
            self.record(matter.document, matter.rule, outcome)
        self._use = judged.use

    def report(self, ungoverned: str) -> Report:
        verdicts = sorted(self._verdicts, key=lambda each: (each.document.path, each.rule.line))
        gaps = [gap._replace(rules=tuple(sorted(keys))) for gap, keys in self._gaps.items()]
        return Report(
            tuple(verdicts),
            tuple(sorted(gaps, key=lambda gap: gap.reason)),
            tuple(sorted(set(self._unloaded), key=str)),
            self._documents,
            rule_edits=self.terms.edits.paths if self.terms.edits else (),
            judge=self._use,
            idle=None if self._documents else ungoverned,
        )
