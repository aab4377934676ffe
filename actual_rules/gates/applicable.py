"""The documents that apply to a change, and the files that each one governs."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from actual_rules.checks.scope import covers
from actual_rules.index.folder import RulesFolder
from actual_rules.index.ruleset import RuleSet
from actual_rules.model.packing import pack, unpack_document
from actual_rules.model.records import Document, Problem

# The warnings that mean a rule or a check was lost.
_LOSSES = (
    *("bad_check", "malformed_rule", "unknown_level", "empty_statement"),
    *("rule_outside_section", "unterminated_fence", "unterminated_enforcement"),
)


class ApplicableDocument(NamedTuple):
    """A document with the files that its judged rules govern, and those that its checks cover.

    Only an inferred scope makes the two differ: its checks run whether or not it is selected.
    """

    document: Document
    judged_files: tuple[str, ...]
    checked_files: tuple[str, ...]


def applicable_to(
    document: Document, files: Iterable[str], selected: Sequence[str]
) -> ApplicableDocument:
    checks, scope = document.checks, document.scope
    if any(check.watches_all for check in checks):
        return ApplicableDocument(document, tuple(selected), tuple(files))
    if scope.kind != "inferred" or not checks:
        return ApplicableDocument(document, tuple(selected), tuple(selected))
    checked = [file for file in files if any(covers(check, scope, file) for check in checks)]
    return ApplicableDocument(document, tuple(selected), tuple(checked))


def inferred_with_checks(rules: RuleSet, files: Sequence[str]) -> list[Document]:
    """The documents whose checks may apply to files that their header does not name."""
    folders = rules.folders_for(files)
    tables = (rules.derived("inferred-checks", [f], partial(_table, f)) for f in folders)
    return [unpack_document(packed) for table in tables for packed in table.get("", "")]


def _table(folder: RulesFolder) -> dict[str, dict[str, object]]:
    return {"": {"": [pack(each) for each in folder.documents() if _reaches_further(each)]}}


def _reaches_further(document: Document) -> bool:
    if document.scope.includes:
        return document.active and any(check.watches_all for check in document.checks)
    return document.active and bool(document.checks or lost_checks(document))


def load_errors(document: Document) -> list[Problem]:
    return [warning for warning in document.warnings if warning.kind in _LOSSES]


def lost_checks(document: Document) -> list[Problem]:
    return [warning for warning in document.warnings if warning.kind == "bad_check"]
