"""`actual rules try`"""

import json
from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

from actual_rules.cli import options, output
from actual_rules.cli.gate_options import read_input
from actual_rules.model.text import counted, one_line

if TYPE_CHECKING:
    from actual_rules.gates.history import Replay
    from actual_rules.gates.trials import CheckTrial
    from actual_rules.model.verdicts import Finding

_DEFAULT_LIMIT = 20
_MAX_BYTES = 1 << 20


@click.command("try", context_settings={"ignore_unknown_options": True})
@click.argument("check")
@click.option(
    "--history",
    type=click.IntRange(min=0),
    default=0,
    metavar="N",
    help="Also show which of the last N commits it would have stopped.",
)
@click.option(
    "--limit",
    type=click.IntRange(min=0),
    help=f"List this many matches and commits. Default: {_DEFAULT_LIMIT}, and all in JSON.",
)
@options.repo
@options.rules_dir
@options.as_json
def command(
    check: str,
    history: int,
    limit: int | None,
    repo: str | None,
    rules_dir: str | None,
    as_json: bool,
) -> None:
    """Show what a check matches, without committing it.

    CHECK is a rule's id, or YAML such as 'forbid: {text: TODO}', or - to read the YAML from stdin.
    """
    from actual_rules import try_check
    from actual_rules.cli.loading import load_rules

    rules = load_rules(repo, rules_dir)
    written = read_input("-", _MAX_BYTES).decode(errors="replace") if check == "-" else check
    with output.progress_bar("Checking") as progress:
        trials = try_check(rules, written, history=history, progress=progress)
    if as_json:
        output.as_json({"checks": [trial.as_data(limit) for trial in trials]})
        return
    for position, trial in enumerate(trials):
        if position:
            output.line()
        _show(trial, _DEFAULT_LIMIT if limit is None else limit)


def _show(trial: "CheckTrial", limit: int) -> None:
    check, findings = trial.check, trial.findings
    written = check.pattern if check.mode == "elsewhere" else check.options
    pattern = f"{check.mode}: {json.dumps(written, ensure_ascii=False)}"
    output.line((f"{check.rule}  " if trial.document else "", "bold"), (pattern, "dim"))
    for problem in trial.problems:
        output.warning(problem)
    _show_findings(findings, limit, "  ")
    if len(by_folder := trial.by_folder) > 1:
        output.line()
        output.table(("Folder", "Matches"), [(one_line(f), f"{n:,}") for f, n in by_folder.items()])
    for path, reason in list(trial.unread.items())[:limit]:
        output.warning(one_line(f"{path} was not checked: {reason}"))
    output.line()
    output.line((_summary(trial), "bold"))
    if trial.history:
        _show_history(trial.history, limit)


def _summary(trial: "CheckTrial") -> str:
    if trial.check.mode == "elsewhere":
        return "Another tool decides this rule, so there is nothing to run."
    if trial.check.kind == "command":
        return "Only a command can break this check. Give `bad` and `good` examples to try it."
    if not trial.reads_tree:
        return "Only a change can break this check. --history shows which commits would have."
    if not trial.files:
        return "The check read no file. Look at its scope, `paths` and `language`."
    with_findings = len({finding.path for finding in trial.findings})
    matches = f"{len(trial.findings):,} match{'' if len(trial.findings) == 1 else 'es'}"
    unread = f"; {len(trial.unread):,} could not be read" if trial.unread else ""
    return f"{matches} in {with_findings:,} of {counted(trial.files, 'file')}{unread}."


def _show_history(history: "Replay", limit: int) -> None:
    output.line()
    for commit, findings in history.stopped[:limit]:
        output.line((commit.id[:9], "yellow"), f" {commit.date} {one_line(commit.subject)}")
        _show_findings(findings, 3, "    ")
    summary = (
        f"It would have stopped {len(history.stopped):,} of {counted(history.commits, 'commit')}"
    )
    undecided = (
        f", and {len(history.undecided):,} could not be decided" if history.undecided else ""
    )
    output.line(
        (f"{summary}; {history.in_scope:,} changed a file in its scope{undecided}.", "bold")
    )


def _show_findings(findings: Sequence["Finding"], limit: int, indent: str) -> None:
    for path, line, text, reason in findings[:limit]:
        what = text if text and text != path else reason
        output.line(indent, (one_line(f"{path}:{line}"), "cyan"), f"  {one_line(what)}")
    if len(findings) > limit:
        output.line((f"{indent}and {len(findings) - limit:,} more", "dim"))
