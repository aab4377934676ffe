"""Every lint, by the kind of problem that it reports. A new entry adds one.

A released code never changes its meaning. An error means that something an author wrote is lost,
ambiguous or hidden from reviewers. docs/validate.md explains each one.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from actual_rules.index.ruleset import RuleSet
from actual_rules.linting import (
    drift,
    duplicates,
    hidden_text,
    hints,
    imports,
    rules,
    scopes,
    setup,
    wording,
)
from actual_rules.model.diagnostics import Diagnostic, Severity
from actual_rules.model.records import Document, Problem


class Lint(NamedTuple):
    """A lint with no function is reported by the parser, or by a related lint's function."""

    code: str
    severity: Severity
    help: str  # For a finding that has no more exact advice of its own.
    # Sees one document and its text, and nothing else, so its findings are cached.
    in_document: Callable[[Document, str], Iterable[Problem]] | None = None
    in_repository: Callable[[RuleSet], Iterable[Problem]] | None = None


_RULE_FORM = "Write a rule as `- **R-AREA-001** MUST: statement`."
_STALE = "Name what has taken its place, or remove the rule."

LINTS = {
    "io": Lint("DOC001", "error", "Make it a readable file inside the repository."),
    "too_large": Lint("DOC002", "error", "Split it into smaller, flatter documents."),
    "not_utf8": Lint("DOC003", "error", "Save it as UTF-8."),
    "empty": Lint("DOC004", "error", "Add a title and a `### Rules` section, or delete the file."),
    "missing_rules_section": Lint("DOC005", "error", "Put the rules under `### Rules`."),
    "no_rules": Lint("DOC006", "error", _RULE_FORM),
    "duplicate_slug": Lint(
        "DOC007", "error", "Rename one of the files.", in_repository=duplicates.duplicates
    ),
    "hidden_text": Lint(
        "DOC008",
        "error",
        "Delete them, and find out who put them there.",
        in_document=hidden_text.hidden_characters,
    ),
    "invisible_character": Lint("DOC009", "warning", "Delete it; it usually comes from pasting."),
    "unterminated_fence": Lint("DOC010", "warning", "Close it with the same fence on a new line."),
    "unterminated_enforcement": Lint("DOC011", "warning", "Close it with `</enforcement>`."),
    "ignored_text": Lint("DOC012", "warning", "Write checks in a block fenced as `yaml`."),
    "ignored_file": Lint(
        "DOC013",
        "warning",
        "Rename it to `.md`, or move it out of the folder.",
        in_repository=setup.unread_files,
    ),
    "too_large_to_brief": Lint(
        "DOC014",
        "warning",
        "Split it by the files that its rules govern.",
        in_document=rules.too_large_to_brief,
    ),
    "malformed_frontmatter": Lint("HDR001", "error", "`actual rules schema` lists the fields."),
    "misspelt_key": Lint("HDR002", "error", "Correct the key."),
    "unknown_status": Lint("HDR003", "error", "Use a status such as `accepted` or `draft`."),
    "duplicate_adr_id": Lint(
        "HDR004",
        "error",
        "Give one of them a new id. Parts of one decision share a `candidate_group_id`, "
        "or a title up to its last colon.",
    ),
    "unknown_key": Lint("HDR005", "warning", "Correct the key, or remove it."),
    "unknown_version": Lint("HDR006", "warning", "Write `version: 2`."),
    "shared_adr_number": Lint("HDR007", "warning", "Renumber one, so that others can name it."),
    "bad_glob": Lint("SCP001", "error", "Write a glob below the root, such as `src/**/*.py`."),
    "bad_root": Lint("SCP002", "error", "Name a folder, relative to the repository's top."),
    "misspelt_language": Lint("SCP003", "error", "Correct the name."),
    "unknown_language": Lint("SCP004", "warning", "Name the files in `paths` instead."),
    "unmatched_root": Lint("SCP005", "warning", "Name a folder, relative to the repository's top."),
    "unmatched_glob": Lint(
        "SCP006",
        "warning",
        "Correct it, or remove it if the files are gone.",
        in_repository=scopes.dead_scopes,
    ),
    "useless_exclude": Lint("SCP007", "warning", "Correct it, or remove it if the files are gone."),
    "empty_scope": Lint("SCP008", "warning", "Loosen the excludes or `languages`."),
    "unlisted_files": Lint("SCP009", "note", "Agents are briefed on them; gates never see them."),
    "malformed_rule": Lint("RUL001", "error", _RULE_FORM),
    "unknown_level": Lint("RUL002", "error", _RULE_FORM),
    "empty_statement": Lint("RUL003", "error", _RULE_FORM),
    "duplicate_rule_id": Lint(
        "RUL004", "error", "Give this rule an id of its own.", in_document=rules.duplicate_ids
    ),
    "swallowed_rule": Lint(
        "RUL005", "error", "Close the fence above it.", in_document=rules.swallowed_rules
    ),
    "rule_outside_section": Lint("RUL006", "warning", "Move it under `### Rules`."),
    "contradictory_level": Lint(
        "RUL007",
        "warning",
        "The level decides what a gate does. Change it, or the wording.",
        in_document=wording.contradictory_levels,
    ),
    "duplicate_rule": Lint(
        "RUL008", "warning", "Keep the rule in one document, so that its copies cannot drift apart."
    ),
    "bad_check": Lint(
        "CHK001",
        "error",
        "`actual rules schema checks` lists a check's fields.",
        in_document=rules.bad_checks,
    ),
    "reworded_rule": Lint(
        "CHK002",
        "warning",
        "See that the check still says what the rule does.",
        in_document=rules.reworded_rules,
    ),
    "unresolved_import": Lint(
        "IMP001",
        "warning",
        "Checks cannot follow it. Correct it, or declare its alias in a tsconfig.",
        in_repository=imports.unresolved_imports,
    ),
    "unreadable_manifest": Lint("IMP002", "warning", "Correct the file's syntax."),
    "unmatched_part": Lint("IMP003", "warning", "Write a glob from the document's root."),
    "missing_source": Lint("SRC002", "warning", "Give the source's new path, or delete this file."),
    "missing_rule": Lint("SRC003", "warning", "Quote the rule's new words, or remove this entry."),
    "stale_quote": Lint("SRC004", "note", "Quote the rule's new words."),
    "unread_status": Lint("SRC010", "warning", "Write a status such as `Accepted` or `Proposed`."),
    "unread_text": Lint("SRC011", "note", "Nothing needs to change if that is as meant."),
    "disagreeing_rules": Lint(
        "DRF001",
        "warning",
        "Correct the one that is out of date.",
        in_repository=drift.disagreeing_twins,
    ),
    "stale_path": Lint("DRF002", "warning", _STALE, in_repository=drift.stale_references),
    "stale_module": Lint("DRF003", "warning", _STALE),
    "stale_script": Lint("DRF004", "warning", _STALE),
    "stale_symbol": Lint("DRF005", "warning", _STALE),
    "bad_hint": Lint(
        "HNT001",
        "error",
        "Give each decision's title `paths:` and `words:`, under `decisions:`.",
        in_repository=hints.hint_problems,
    ),
    "stale_hint": Lint("HNT002", "warning", "Remove the entry."),
    "bad_config": Lint(
        "CFG001",
        "error",
        "`actual rules schema config` lists the settings.",
        in_repository=setup.bad_settings,
    ),
}


def diagnostic_of(problem: Problem, *, fatal: bool = False) -> Diagnostic:
    """A `fatal` problem kept its file from loading, which is an error whatever its kind."""
    lint = LINTS[problem.kind]
    return Diagnostic(
        problem.path,
        problem.line,
        "error" if fatal else lint.severity,
        lint.code,
        problem.kind,
        f"{problem.detail} (this file governs nothing)" if fatal else problem.detail,
        problem.fix or lint.help,
    )
