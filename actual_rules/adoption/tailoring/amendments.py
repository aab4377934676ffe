"""A scope and checks for one of the team's own documents. Its rules are never touched."""

from collections.abc import Iterator

from actual_rules.adoption.analysis.workspace import Workspace
from actual_rules.adoption.candidates import Candidate, draft_of
from actual_rules.adoption.proposals import Proposal
from actual_rules.adoption.tailoring.protocol import TailoredDecision
from actual_rules.adoption.tailoring.validation import UnusableAnswerError, real_paths, sound_checks
from actual_rules.adoption.trial import try_checks
from actual_rules.checks.check_set import scoped_checks
from actual_rules.importing.editing import RuleEdit, plan_edits, plan_scope
from actual_rules.index.ruleset import RuleSet
from actual_rules.model.records import Document
from actual_rules.model.text import counted
from actual_rules.system.changes import combined
from actual_rules.system.repository import RULES_FOLDER


def amendment_key(document: Document) -> str:
    return f"amend/{document.path.replace(f'{RULES_FOLDER}/', '').removesuffix('.md')}"


def could_be_amended(document: Document) -> bool:
    return document.active and bool(document.rules) and not (document.checks or document.part)


def amendment(
    rules: RuleSet,
    workspace: Workspace,
    document: Document,
    answer: TailoredDecision,
    notices: list[str],
) -> Proposal | None:
    scope, key = document.scope, amendment_key(document)
    paths = (
        real_paths(answer.paths, scope.root, workspace.index) if scope.kind == "inferred" else []
    )
    as_candidate = Candidate(key, "amendment", "", document.slug, draft_of(document), "")
    checks = sound_checks(as_candidate, answer.checks, notices)
    if not (paths or checks):
        return None
    scoping = [plan_scope(rules, document, paths)] if paths else []
    scoped = rules.with_changes(scoping)
    document = scoped.document(document.path) or document
    entries = ((rule, [c for c in checks if c["rule"] == rule.id]) for rule in document.rules)
    edits = [RuleEdit(document, rule, checks=its) for rule, its in entries if its]
    change, *others = combined(scoping, plan_edits(scoped, edits))
    amended = rules.with_changes([change]).document(document.path)
    if others or not amended or len(amended.checks) != len(checks):
        raise UnusableAnswerError("the document's layout has no safe place for it")
    evidence = " ".join(_evidence(workspace, amended, is_scoped=bool(paths)))
    return Proposal(key, "amendment", "tailor", evidence, change, amended)


def _evidence(workspace: Workspace, document: Document, is_scoped: bool) -> Iterator[str]:
    if is_scoped:
        yield f"The scope covers {counted(len(workspace.index.covered(document.scope)), 'file')}."
    probes = scoped_checks([document])
    for check, faults in zip(document.checks, try_checks(workspace, probes), strict=True):
        first = next((f", first {path}:{lines[0]}" for path, lines in faults.lines.items()), "")
        matches = counted(faults.total, "match", "matches")
        yield f"{check.rule} has {matches} today in {counted(faults.files, 'file')}{first}."
