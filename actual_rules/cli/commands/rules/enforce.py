"""`actual rules enforce`"""

import sys
from functools import partial
from typing import TYPE_CHECKING, Any

import click

from actual_rules.cli import options, output, runner_options
from actual_rules.model.errors import ParseError, UsageError

if TYPE_CHECKING:
    from actual_rules.enforcing.written_drafts import WrittenDrafts

_MOST_DRAFT_BYTES = 8 << 20


@click.command("enforce")
@click.argument("only", nargs=-1, metavar="[RULE]...")
@click.option("--force", is_flag=True, help="Ask nothing, and accept every proven check.")
@click.option("--dry-run", is_flag=True, help="Show the checks and their evidence; write nothing.")
@click.option("--todo", is_flag=True, help="List the rules that lack a check, for an agent.")
@click.option("--drafts", metavar="FILE", help="Prove and record these checks; - reads stdin.")
@click.option(
    "--history",
    type=click.IntRange(0, 5_000),
    default=100,
    show_default=True,
    metavar="N",
    help="Replay this many recent commits.",
)
@runner_options.runner
@runner_options.model
@click.option("--no-model", is_flag=True, help="Call no model, even if a runner is ready.")
@runner_options.max_budget_usd
@click.option(
    "--no-tui", is_flag=True, help="Print plain lines, and read answers a line at a time."
)
@click.option("--verbose", is_flag=True, help="Show every check, those that were not kept too.")
@options.repo
@options.rules_dir
@options.as_json
def command(only: tuple[str, ...], **flags: Any) -> None:
    """Draft checks for the rules that have none, prove them, and record those you accept.

    No model is needed. If a runner is set up, its model drafts for the rest.
    """
    from actual_rules import enforce, load, unchecked_rules
    from actual_rules.cli.terminal import Terminal, require_terminal
    from actual_rules.cli.views import enforcement as view

    rules = load(flags["repo"], rules_dir=flags["rules_dir"])
    output.unloaded(rules.errors)
    if flags["todo"]:
        if flags["drafts"]:
            raise UsageError("--todo and --drafts do not go together")
        view.show_todo(unchecked_rules(rules, only), as_json=flags["as_json"])
        return
    written = _read_drafts(flags["drafts"]) if flags["drafts"] else None
    asks = not (flags["force"] or flags["dry_run"] or written)
    if asks:
        require_terminal(as_json=flags["as_json"])
    chosen = (flags["runner"], flags["model"], flags["max_budget_usd"])
    model = None if flags["no_model"] or written else runner_options.ready_model(*chosen)
    with Terminal(is_plain=flags["no_tui"], is_verbose=flags["verbose"]) as terminal:
        result = enforce(
            rules,
            only,
            drafts=written.checks if written else None,
            hints=written.hints if written else (),
            model=model,
            review=view.CheckReviewer(terminal) if asks else None,
            history=flags["history"],
            dry_run=flags["dry_run"],
            consent=partial(view.consent, terminal, model, asks),
            progress=terminal.progress,
        )
    for failure in dict.fromkeys(model.failures if model else ()):
        output.warning(failure)
    if flags["as_json"]:
        output.as_json({"dry_run": flags["dry_run"], **result.as_data()})
    else:
        view.show(result, dry_run=flags["dry_run"], verbose=flags["verbose"] or bool(written))


def _read_drafts(name: str) -> "WrittenDrafts":
    from actual_rules.enforcing.written_drafts import parse_drafts
    from actual_rules.system.files import decode, read_bytes

    try:
        data = (
            sys.stdin.buffer.read(_MOST_DRAFT_BYTES)
            if name == "-"
            else read_bytes(name, _MOST_DRAFT_BYTES)
        )
        return parse_drafts(decode(data))
    except ParseError as error:
        raise error.in_file(name) from None
    except OSError as error:
        raise UsageError(f"cannot read {name}: {error.strerror}") from None
