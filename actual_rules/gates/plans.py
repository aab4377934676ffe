"""Checking a plan against the rules that govern it."""

from typing import TYPE_CHECKING

from actual_rules.gates.applicable import ApplicableDocument
from actual_rules.gates.reports.builder import GateOptions, HookPolicy, ReportBuilder
from actual_rules.gates.rule_edits import with_hidden_rules
from actual_rules.gates.twins import without_twins
from actual_rules.index.ruleset import RuleSet
from actual_rules.judge.evidence import plan_passage
from actual_rules.judge.questions import JudgeItem
from actual_rules.model.errors import ActualError
from actual_rules.model.verdicts import Judge, Report
from actual_rules.selectors.ranking.stage import Ranker
from actual_rules.selectors.selection import governing
from actual_rules.system.files import MEBIBYTE

if TYPE_CHECKING:
    from actual_rules.judge.model_judge import ModelJudge
    from actual_rules.judge.run import Progress

MAX_PLAN_BYTES = MEBIBYTE


def check_plan(
    rules: RuleSet,
    plan: str,
    *,
    judge: "Judge | ModelJudge | None" = None,
    limit: int = 20,
    ranker: Ranker | None = None,
    candidates: int = 30,
    progress: "Progress | None" = None,
    hook: HookPolicy | None = None,
) -> Report:
    """Have `judge` decide every rule that governs a plan. Without one, the rules are only counted.

    `limit` caps the documents with inferred scope; past it, `ranker` orders the best `candidates`.
    """
    rules, options = with_hidden_rules(rules), GateOptions(judge, limit, progress, hook)
    if not plan.strip():
        raise ActualError(
            "the plan is empty", "Give it as arguments, with --plan-file or on stdin."
        )
    if len(plan) > MAX_PLAN_BYTES:
        raise ActualError(f"the plan is longer than {MAX_PLAN_BYTES:,} characters")
    selection = governing(
        rules,
        plan,
        limit=limit,
        min_score=options.min_score(rules.root),
        ranker=ranker,
        candidates=candidates,
    )
    documents = [match.document for match in selection.matches]
    if hook and hook.edits:
        documents = hook.edits.for_plan(documents, limit)
    builder, passage = ReportBuilder(options, selection), plan_passage(plan)
    for document, _, _ in without_twins([ApplicableDocument(each, (), ()) for each in documents]):
        for rule in builder.add_document(document):
            if builder.is_judged(document, rule):
                builder.add_judged(JudgeItem(document, rule, (passage,)))
    builder.judge(reuse=not rules.rebuild)
    named = sorted({file for match in selection.matches for file in match.files})
    return builder.report("no rule governs this plan")._replace(files=tuple(named))
