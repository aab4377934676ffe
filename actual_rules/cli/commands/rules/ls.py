"""`actual rules ls`"""

from typing import TYPE_CHECKING

import click

from actual_rules.cli import options, output
from actual_rules.model.text import counted, one_line

if TYPE_CHECKING:
    from actual_rules.index.ruleset import RuleSet
    from actual_rules.model.records import Document, Problem


@click.command("ls")
@options.repo_argument
@options.rules_dir
@options.as_json
def command(repo: str | None, rules_dir: str | None, as_json: bool) -> None:
    """List the rule documents, and the files that could not be read."""
    from actual_rules.cli.loading import load_rules

    rules = load_rules(repo, rules_dir)
    if as_json:
        output.as_json(_listing(rules))
        return
    documents = rules.documents
    if documents:
        output.table(("Document", "Rules", "Scope", "Title"), [_row(each) for each in documents])
    for problem in _warnings(rules):
        output.warning(str(problem))
    output.unloaded(rules.errors)
    if not documents and not rules.errors:
        output.line("No rule documents. `actual adr-bot` proposes some for this repository.")
        return
    total = counted(sum(len(document.rules) for document in documents), "rule")
    unread = f"; {counted(len(rules.errors), 'file')} not loaded" if rules.errors else ""
    output.line((f"{counted(len(documents), 'document')}, {total}{unread}", "dim"))


def _row(document: "Document") -> list[output.Span]:
    scope: output.Span = (document.scope.summary, "cyan" if document.scope.includes else "dim")
    if not document.active:
        scope = (f"none: {document.status}", "yellow")
    return [(one_line(document.slug), "bold"), str(len(document.rules)), scope, document.title]


def _warnings(rules: "RuleSet") -> list["Problem"]:
    skipped = [problem for folder in rules.folders for problem in folder.skipped]
    return [*(problem for document in rules.documents for problem in document.warnings), *skipped]


def _listing(rules: "RuleSet") -> dict[str, object]:

    return {
        "rules_dir": rules.location,
        "summary": {
            "documents": len(rules.documents),
            "rules": sum(len(document.rules) for document in rules.documents),
            "warnings": sum(len(document.warnings) for document in rules.documents),
            "errors": len(rules.errors),
        },
        "documents": [_document(document) for document in rules.documents],
        "errors": [_placed(error) for error in rules.errors],
        "skipped": [_placed(problem) for folder in rules.folders for problem in folder.skipped],
    }


def _document(document: "Document") -> dict[str, object]:
    scope = document.scope
    optional = {
        "adr_id": document.adr_id,
        "candidate_group_id": document.candidate_group_id,
        "status": document.status,
        "root": document.shown_root,
        "source": document.file if document.is_followed else None,
        "amendments": list(dict.fromkeys(path for _, path, _ in document.amendments)),
        "disabled": [rule._asdict() for rule in document.disabled],
    }
    return {
        "path": document.file,
        "slug": document.slug,
        "title": document.title,
        "scope": document.lead or None,
        "rules": [rule.as_data() for rule in document.rules],
        "verify": [block._asdict() for block in document.verify],
        "accept_when": document.accept_when,
        "enforcement": document.enforcement,
        "warnings": [_issue(warning) for warning in document.warnings],
        **{key: value for key, value in optional.items() if value},
        "active": document.active,
        "scope_kind": scope.kind,
        "includes": [glob.text for glob in scope.includes],
        "excludes": [glob.text for glob in scope.excludes],
        "languages": scope.languages,
    }


def _placed(problem: "Problem") -> dict[str, object]:
    return {"path": problem.path, "issue": _issue(problem)}


def _issue(problem: "Problem") -> dict[str, object]:
    return {"kind": problem.kind, "line": problem.line, "detail": problem.detail}
