"""`actual impl-check`"""

from typing import Any

import click

from actual_rules.cli import gate_options, output
from actual_rules.model.errors import ParseError, UsageError

_MAX_DIFF_BYTES = 64 << 20


@click.command("impl-check")
@click.option("--diff-file", metavar="FILE", help="Check this unified diff.")
@click.option("--base", metavar="REF", help="Check all work since HEAD left this branch.")
@click.option("--staged", is_flag=True, help="Check what is staged, as a pre-commit hook should.")
@click.option("--all", "whole_tree", is_flag=True, help="Run every check on every file.")
@gate_options.shared
@click.option(
    "--claude-hook", is_flag=True, help="Answer Claude Code's Stop and UserPromptSubmit hooks."
)
def command(
    diff_file: str | None,
    base: str | None,
    staged: bool,
    whole_tree: bool,
    claude_hook: bool,
    **rest: Any,
) -> None:
    """Check a change against the rules that govern it. Exits 1 on a conflict.

    The change is --diff-file, else a diff on stdin, else the working tree against HEAD.
    """
    given = gate_options.GateFlags(**rest)
    if (diff_file is not None) + (base is not None or staged) + whole_tree + claude_hook > 1:
        raise UsageError("use only one of --diff-file, --base or --staged, --all and --claude-hook")
    if claude_hook:
        given.answer_hook("impl")
        return
    from actual_rules.cli.views.gates import conclude
    from actual_rules.gates.diffs import check_diff

    rules = given.load()
    if whole_tree:
        from actual_rules import check_tree

        with output.progress_bar("Checking") as show_files:
            report = check_tree(rules, progress=show_files)
    else:
        diff = _read_diff(diff_file) if base is None and not staged else None
        try:
            with gate_options.progress() as progress:
                report = check_diff(
                    rules,
                    diff,
                    base=base,
                    staged=staged,
                    judge=given.judge(),
                    limit=given.limit,
                    progress=progress,
                )
        except ParseError as error:
            raise error.in_file(diff_file or "stdin") from None
    conclude(report, "diff", rules.root, given)


def _read_diff(path: str | None) -> str | None:
    """`None` means the working tree, as empty stdin does. An empty file is an empty diff."""
    text = gate_options.read_input(path, _MAX_DIFF_BYTES).decode(errors="surrogateescape")
    return text if path or text.strip() else None
