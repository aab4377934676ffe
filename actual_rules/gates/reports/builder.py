"""Builds a report from the outcome of each governing rule."""

from collections.abc import Collection
from typing import TYPE_CHECKING, NamedTuple

from actual_rules.config.min_score import configured_min_score
from actual_rules.gates.applicable import load_errors
from actual_rules.model.errors import ActualError
from actual_rules.model.records import Document, Problem, Rule
from actual_rules.model.text import counted
from actual_rules.model.verdicts import NO_JUDGE, Gap, Judge, JudgeUse, Report, Verdict
from actual_rules.selectors.selection import Selection

if TYPE_CHECKING:
    from actual_rules.gates.rule_edits import RuleEdits
    from actual_rules.judge.model_judge import ModelJudge
    from actual_rules.judge.questions import JudgeItem
    from actual_rules.judge.run import Progress

_CONDUCT = Gap("about conduct", is_fault=False)


class HookPolicy(NamedTuple):
    """Marks a check as a hook's, where an agent must not be able to excuse its own change.

    New exemptions lift nothing, and the judge has a budget. `overridden` holds rule keys.
    """

    overridden: Collection[str] = ()
    edits: "RuleEdits | None" = None


class GateOptions(NamedTuple):
    """How a plan or a change is to be checked. `limit` caps documents with inferred scope."""

    judge: "Judge | ModelJudge | None" = None
    limit: int = 20
    progress: "Progress | None" = None
    hook: HookPolicy | None = None

    def min_score(self, root: str) -> float | None:
        """The user's `rules_min_score`. In a hook, a broken user config must not stop checks."""
        try:
            return configured_min_score(root)
        except ActualError:
            if self.hook:
                return None
            raise


class ReportBuilder:
    def __init__(self, options: GateOptions, selection: Selection | None = None) -> None:
        self.options = options
        self._judge_items: list[JudgeItem] = []
        self._left_out: dict[Gap, list[str]] = {}
        self._verdicts: list[Verdict] = []
        self._gaps: dict[Gap, list[str]] = {}
        self._documents = 0
        self._unloaded: list[Problem] = list(selection.errors) if selection else []
        self._use = JudgeUse()
        if selection and selection.omitted:
            more = counted(selection.omitted, "more document")
            reason = f"{more} with inferred scope may apply, past the limit of {options.limit}"
            self.add_gap(Gap(reason, is_fault=False, fix="Raise --limit, or declare their paths."))

    def add_document(self, document: Document) -> list[Rule]:
        """Count a governing document, and return its rules that are not overridden."""
        self._documents += 1
        self._unloaded += load_errors(document)
        if not (overridden := self.options.hook and self.options.hook.overridden):
            return list(document.rules)
        return [rule for rule in document.rules if document.rule_key(rule) not in overridden]

    def is_left_to_a_tool(self, document: Document, rule: Rule) -> bool:
        """Whether only another tool decides the rule. If so, that is recorded."""
        checks = document.checks_of(rule)
        if not checks or any(check.mode != "elsewhere" or check.partial for check in checks):
            return False
        reason = f"left to {', '.join(check.pattern for check in checks)}"
        self.record(document, rule, Verdict(document, rule, "conforming", "elsewhere", "", reason))
        return True

    def is_judged(self, document: Document, rule: Rule) -> bool:
        """Whether a rule with no check goes to the judge. If not, that is recorded."""
        if self.is_left_to_a_tool(document, rule):
            return False
        if self.options.judge is None:
            if rule.binding or not self.options.hook:
                self.record(document, rule, NO_JUDGE)
            return False
        if rule.about == "conduct":
            self.leave_out(document, rule, _CONDUCT)
        return rule.about != "conduct"

    def record(self, document: Document, rule: Rule, outcome: Verdict | Gap) -> None:
        if isinstance(outcome, Gap):
            self._gaps.setdefault(outcome, []).append(document.rule_key(rule))
        else:
            self._verdicts.append(outcome)

    def add_judged(self, item: "JudgeItem") -> None:
        if item.passages:
            self._judge_items.append(item)
        elif item.unseen:
            self.record(item.document, item.rule, item.unseen)

    def leave_out(self, document: Document, rule: Rule, why: Gap) -> None:
        self._left_out.setdefault(why, []).append(document.rule_key(rule))

    def add_gap(self, gap: Gap) -> None:
        self._gaps.setdefault(gap, [])

    def add_load_errors(self, problems: Collection[Problem]) -> None:
        self._unloaded += problems

    def judge(self, *, reuse: bool) -> None:
        if not self._judge_items or self.options.judge is None:
            return
        from actual_rules.judge.run import COMMAND_BUDGET, HOOK_BUDGET, judge_all

        progress, hook = self.options.progress, self.options.hook
        budget = HOOK_BUDGET if hook else COMMAND_BUDGET
        judged = judge_all(self._judge_items, self.options.judge, budget, progress, reuse=reuse)
        for item, outcome in judged.outcomes:
            self.record(item.document, item.rule, outcome)
        for item, why in judged.left_out:
            self.leave_out(item.document, item.rule, why)
        self._use = judged.use

    def report(self, ungoverned: str) -> Report:
        verdicts = sorted(self._verdicts, key=lambda each: (each.document.path, each.rule.line))
        return Report(
            tuple(verdicts),
            _with_rules(self._gaps),
            tuple(sorted(set(self._unloaded), key=str)),
            self._documents,
            rule_edits=hook.edits.paths if (hook := self.options.hook) and hook.edits else (),
            judge=self._use,
            idle=None if self._documents else ungoverned,
            left_out=_with_rules(self._left_out),
        )


def _with_rules(keys_by_gap: dict[Gap, list[str]]) -> tuple[Gap, ...]:
    gaps = (gap._replace(rules=tuple(sorted(keys))) for gap, keys in keys_by_gap.items())
    return tuple(sorted(gaps, key=lambda gap: gap.reason))
