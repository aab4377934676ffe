"""A scope and checks for one of the team's own documents. Its rules are never touched."""

from collections.abc import Iterator

from actual_rules.adoption.analysis.workspace import Workspace
from actual_rules.adoption.candidates import Candidate, draft_of
from actual_rules.adoption.proposals import Proposal
from actual_rules.adoption.tailoring.protocol import TailoredDecision
from actual_rules.adoption.tailoring.validation import UnusableAnswerError, real_paths, sound_checks
from actual_rules.adoption.trial import try_checks
from actual_rules.checks.check_set import scoped_checks
from actual_rules.importing.copies import plan_copy
from actual_rules.importing.parts import Parts
from actual_rules.importing.writer import fenced
from actual_rules.index.ruleset import RuleSet
from actual_rules.model.records import Document
from actual_rules.model.text import counted
from actual_rules.parsing.yaml_entries import dump_yaml
from actual_rules.system.repository import RULES_FOLDER


def amendment_key(document: Document) -> str:
    return f"amend/{document.path.replace(f'{RULES_FOLDER}/', '').removesuffix('.md')}"


def could_be_amended(document: Document) -> bool:
    return document.active and bool(document.rules) and not document.checks


def amendment(
    rules: RuleSet,
    workspace: Workspace,
    document: Document,
    text: str,
    answer: TailoredDecision,
    notices: list[str],
) -> Proposal | None:
    """`text` is the document's, which may be an import that is not written yet."""
    scope, key = document.scope, amendment_key(document)
    paths = (
        real_paths(answer.paths, scope.root, workspace.index) if scope.kind == "inferred" else []
    )
    as_candidate = Candidate(key, "amendment", "", document.slug, draft_of(document), "")
    checks = sound_checks(as_candidate, answer.checks, notices)
    if not (paths or checks):
        return None
    parts = Parts(text)
    if paths:
        parts.set_value(("version",), parts.value("version") or 2)
        parts.set_value(("metadata", "scope", "paths"), paths)
    if checks:
        section = parts.sections.get("checks", "### Checks")
        parts.set_section("checks", f"{section}\n\n{fenced(dump_yaml(checks), 'yaml')}")
    change, amended = plan_copy(rules, document.path, parts.text().removeprefix("---\n---\n\n"))
    if _statements(amended) != _statements(document) or len(amended.checks) != len(checks):
        raise UnusableAnswerError("the document's layout has no safe place for it")
    evidence = " ".join(_evidence(workspace, amended, is_scoped=bool(paths)))
    return Proposal(key, "amendment", "tailor", evidence, change, amended)


def _statements(document: Document) -> list[tuple[object, ...]]:
    return [(rule.id, rule.level, rule.statement) for rule in document.rules]


def _evidence(workspace: Workspace, document: Document, is_scoped: bool) -> Iterator[str]:
    if is_scoped:
        yield f"The scope covers {counted(len(workspace.index.covered(document.scope)), 'file')}."
    probes = scoped_checks([document])
    for check, faults in zip(document.checks, try_checks(workspace, probes), strict=True):
        first = next((f", first {path}:{lines[0]}" for path, lines in faults.lines.items()), "")
        matches = counted(faults.total, "match", "matches")
        yield f"{check.rule} has {matches} today in {counted(faults.files, 'file')}{first}."
