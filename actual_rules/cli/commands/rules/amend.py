"""`actual rules amend`"""

from typing import TYPE_CHECKING

import click

from actual_rules.cli import options, output
from actual_rules.model.errors import UsageError

if TYPE_CHECKING:
    from actual_rules.importing.amend import Amended
    from actual_rules.model.records import Document, Rule


@click.command("amend")
@click.argument("rule")
@click.option("--level", metavar="LEVEL", help="MUST, SHOULD or MAY. A ban stays a ban.")
@click.option(
    "--path",
    "--scope",
    "paths",
    multiple=True,
    metavar="GLOB",
    help="Apply the rule to these files only; a leading ! excludes. Repeatable.",
)
@click.option("--reset-scope", is_flag=True, help="Give the rule its document's scope again.")
@click.option("--off/--on", default=None, help="Switch the rule off, or on again.")
@options.dry_run
@options.repo
@options.rules_dir
@options.as_json
def command(
    rule: str,
    level: str | None,
    paths: tuple[str, ...],
    reset_scope: bool,
    off: bool | None,
    dry_run: bool,
    repo: str | None,
    rules_dir: str | None,
    as_json: bool,
) -> None:
    """Set a rule's level or scope, or switch it off.

    RULE is an id, a slug::id key or FILE:LINE. A followed source is never altered: the change goes
    into a small amendment in .actual/rules/. With no option, the amendment quotes the rule afresh.
    """
    from actual_rules import amend
    from actual_rules.cli.loading import load_rules
    from actual_rules.parsing.globs import split_patterns

    if paths and reset_scope:
        raise UsageError("--path and --reset-scope cannot be used together")
    globs = [glob for written in paths for glob in split_patterns(written) or [""]]
    done = amend(
        load_rules(repo, rules_dir),
        rule,
        level=level,
        paths=globs if paths or reset_scope else None,
        off=off,
        dry_run=dry_run,
    )
    if as_json:
        changes = [{"path": change.path, "action": change.action} for change in done.changes]
        rules = [_as_json(*each) for each in done.rules]
        output.as_json({"dry_run": dry_run, "rules": rules, "changes": changes})
    else:
        _show(done, dry_run)


def _show(done: "Amended", dry_run: bool) -> None:
    for document, rule in done.rules:
        scope = "off" if rule in document.disabled else document.scope.summary
        output.line((rule.id, "bold"), f" {rule.wording}")
        output.line((f"  {document.file}:{rule.line}; {scope}", "dim"))
    for document, rule in done.unchanged_twins:
        place = f"{document.file}:{rule.line}"
        output.note(f"{place} says the same for more files, and is unchanged; its id is {rule.id}")
    if dry_run:
        output.diff(done.changes)
    for change in () if dry_run else done.changes:
        output.line((f"{change.action}d", "green"), f" {change.path}")
    if not done.changes:
        output.line(("Nothing to change.", "dim"))
    elif not dry_run:
        output.line(("Run `actual sync` to bring the context files up to date.", "dim"))


def _as_json(document: "Document", rule: "Rule") -> dict[str, object]:
    return {
        "key": document.rule_key(rule),
        "id": rule.id,
        "level": rule.level,
        "statement": rule.statement,
        "path": document.file,
        "line": rule.line,
        "off": rule in document.disabled,
        "includes": [glob.text for glob in document.scope.includes],
        "excludes": [glob.text for glob in document.scope.excludes],
    }
