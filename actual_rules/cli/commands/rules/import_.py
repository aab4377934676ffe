"""`actual rules import`"""

import sys
from collections import Counter
from typing import TYPE_CHECKING

import click

from actual_rules.cli import options, output
from actual_rules.model.text import counted

if TYPE_CHECKING:
    from actual_rules.importing.report import Imported, ImportPlan
    from actual_rules.model.records import Document

_Verbs = dict[str, tuple[str, str]]  # By outcome: the word for it, and its style.
_MOVING: _Verbs = {
    "create": ("create", "green"),
    "update": ("update", "yellow"),
    "keep": ("keep", "dim"),
    "skip": ("skip", "dim"),
    "fail": ("fail", "red"),
}
_FOLLOWING = {**_MOVING, "create": ("follow", "green")}


@click.command("import")
@click.argument("paths", nargs=-1, metavar="[PATH]...")
@click.option("--dry-run", is_flag=True, help="Report what would be written, and write nothing.")
@click.option("--move", is_flag=True, help="Replace each source with a rule document.")
@options.repo
@options.rules_dir
@options.as_json
def command(
    paths: tuple[str, ...],
    dry_run: bool,
    move: bool,
    repo: str | None,
    rules_dir: str | None,
    as_json: bool,
) -> None:
    """Follow CLAUDE.md, AGENTS.md, other tools' rule files and ADRs as sources of rules.

    With no PATH, finds them. They are read in place and never altered: go on editing them.
    All that is written is a few globs in .actual/config.yaml.
    """
    from actual_rules.importing.plan import import_rules
    from actual_rules.index.ruleset import load

    plan = import_rules(load(repo, rules_dir=rules_dir), paths, move=move, dry_run=dry_run)
    if as_json:
        files = [_as_json(entry) for entry in plan.report]
        output.as_json({"dry_run": dry_run, "files": files, "moved": plan.moved})
    else:
        _show(plan, dry_run, move)
    if plan.failures:
        sys.exit(1)


def _show(plan: "ImportPlan", dry_run: bool, move: bool) -> None:
    if not plan.report:
        output.line("No ADRs or rule files were found. Name a file or folder to import it.")
        return
    for entry in plan.report:
        _show_entry(entry, _MOVING if move else _FOLLOWING)
    for source in plan.moved:
        output.line(("remove ", "red"), f"the text of {source}")
    if any(entry.notes_lines and entry.source in plan.moved for entry in plan.report):
        output.note("what was kept as notes is in the documents only, which no agent loads unasked")
    outcomes = Counter[str](entry.outcome for entry in plan.report)
    rules = sum(len(entry.document.rules) for entry in plan.report if entry.document)
    documents = sum(1 for entry in plan.report if entry.document)
    words = _MOVING if move else _FOLLOWING
    tally = ", ".join(f"{outcomes[name]} {words[name][0]}" for name in words if outcomes[name])
    output.line(f"{counted(documents, 'document')}, {counted(rules, 'rule')} ({tally})")
    if dry_run:
        output.line(("Dry run: nothing was written.", "dim"))
    elif move and plan.changes:
        output.line(("Review the documents, then run `actual sync`.", "dim"))
    elif plan.changes:
        output.line(f"They are read in place, as {plan.changes[0].path} now says.")
        output.line(("`actual rules amend` corrects a rule; `actual sync` shares them.", "dim"))
    if plan.failures and not move:
        output.note("once a file that failed is repaired, name it to `actual rules import`")


def _show_entry(entry: "Imported", verbs: _Verbs) -> None:
    word, style = verbs[entry.outcome]
    verb = (f"{word:7}", style)
    if entry.document:
        target = "" if entry.document.is_followed else f" -> {entry.document.path}"
        output.line(verb, (entry.source, "bold"), target)
        notes = f"; {counted(entry.notes_lines, 'line')} kept as notes" if entry.notes_lines else ""
        output.line((f"{'':7}{_summary(entry.document)}{notes}", "dim"))
        for remark in entry.remarks:
            output.line((f"{'':7}line {remark.line}: ", "yellow"), remark.detail)
    elif entry.problem:
        output.line(verb, (entry.source, "bold"))
        output.warning(f"{entry.problem}. {entry.problem.fix or ''}".rstrip())
    else:
        output.line(verb, entry.source, f": {entry.remarks[0].detail}")


def _summary(document: "Document") -> str:
    binding = sum(rule.binding for rule in document.rules)
    rules = f"{counted(len(document.rules), 'rule')} ({binding} blocking)"
    scope = document.scope.summary if document.active else f"{document.status}, so not in force"
    return f"{rules if document.rules else 'a reference, with no rules'}; {scope}"


def _as_json(entry: "Imported") -> dict[str, object]:
    document = entry.document
    return {
        "source": entry.source,
        "outcome": entry.outcome,
        "kind": entry.kind or None,
        "document": document and document.file,
        "rules": len(document.rules) if document else 0,
        "status": document and document.status,
        "scope_kind": document and document.scope.kind,
        "notes_lines": entry.notes_lines,
        "remarks": [remark._asdict() for remark in entry.remarks],
        "problem": entry.problem and entry.problem._asdict(),
    }
