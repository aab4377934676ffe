"""Checking a plan against the rules that govern it."""

from actual_rules.gates.report_builder import GateOptions, ReportBuilder
from actual_rules.index.ruleset import RuleSet
from actual_rules.judge.batches import JudgeItem
from actual_rules.judge.evidence import plan_evidence
from actual_rules.model.errors import ActualError
from actual_rules.model.verdicts import Judge, Report
from actual_rules.selectors.ranking import Ranker
from actual_rules.selectors.selection import governing
from actual_rules.system.files import MEBIBYTE

MAX_PLAN_BYTES = MEBIBYTE


def check_plan(rules: RuleSet, plan: str, *, judge: Judge | None = None, limit: int = 20) -> Report:
    """Have `judge` decide every rule that governs a plan.

    `limit` caps the documents with inferred scope. Without a judge, the rules are only counted.
    """
    return decide_plan(rules, plan, GateOptions(judge, limit))


def decide_plan(
    rules: RuleSet,
    plan: str,
    terms: GateOptions,
    ranker: Ranker | None = None,
    candidates: int = 30,
) -> Report:
    if not plan.strip():
        raise ActualError(
            "the plan is empty", "Give it as arguments, with --plan-file or on stdin."
        )
    if len(plan) > MAX_PLAN_BYTES:
        raise ActualError(f"the plan is longer than {MAX_PLAN_BYTES:,} characters")
    selection = governing(
        rules,
        plan,
        limit=terms.limit,
        min_score=terms.min_score,
        ranker=ranker,
        candidates=candidates,
    )
    documents = [match.document for match in selection.matches]
    if terms.edits:
        documents = terms.edits.for_plan(documents, terms.limit)
    builder, evidence = ReportBuilder(terms, selection), plan_evidence(plan)
    for document in documents:
        judged = (rule for rule in builder.open(document) if builder.is_judged(document, rule))
        builder.matters += [JudgeItem(document, rule, evidence) for rule in judged]
    builder.judge(reuse=not rules.rebuild)
    named = sorted({file for match in selection.matches for file in match.files})
    return builder.report("no rule governs this plan")._replace(files=tuple(named))
