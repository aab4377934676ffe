"""A scope for one of the team's own documents that declares none."""

from actual_rules.adoption.analysis.workspace import Workspace
from actual_rules.adoption.proposals import Proposal
from actual_rules.adoption.tailoring.protocol import TailoredDecision
from actual_rules.adoption.tailoring.validation import UnusableAnswerError, real_paths
from actual_rules.importing.editing import plan_scope
from actual_rules.index.ruleset import RuleSet
from actual_rules.model.records import Document
from actual_rules.model.text import counted
from actual_rules.system.repository import RULES_FOLDER


def amendment_key(document: Document) -> str:
    return f"amend/{document.path.replace(f'{RULES_FOLDER}/', '').removesuffix('.md')}"


def could_be_amended(document: Document) -> bool:
    is_open = document.scope.kind == "inferred" and not (document.checks or document.part)
    return document.active and bool(document.rules) and is_open


def amendment(
    rules: RuleSet, workspace: Workspace, document: Document, answer: TailoredDecision
) -> Proposal | None:
    if not (paths := real_paths(answer.paths, document.scope.root, workspace.index)):
        return None
    change = plan_scope(rules, document, paths)
    if not (amended := rules.with_changes([change]).document(document.path)):
        raise UnusableAnswerError("the document's layout has no safe place for it")
    evidence = f"The scope covers {counted(len(workspace.index.covered(amended.scope)), 'file')}."
    return Proposal(amendment_key(document), "amendment", "tailor", evidence, change, amended)
