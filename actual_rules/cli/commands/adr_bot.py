"""`actual adr-bot`"""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

import click

from actual_rules.agents import all_targets
from actual_rules.cli import options, output, runner_options
from actual_rules.model.errors import UsageError

if TYPE_CHECKING:
    from actual_rules.adoption.analysis.projects import Project


@click.command("adr-bot")
@click.option("--dry-run", is_flag=True, help="Show the proposals, and write nothing.")
@click.option("--full", is_flag=True, help="With --dry-run, print every change as a diff.")
@click.option(
    "--force",
    is_flag=True,
    help="Ask nothing. Proven checks are accepted, and conventions are only suggested.",
)
@click.option("--reset-rejections", is_flag=True, help="Offer rejected proposals again.")
@click.option(
    "--project", "projects", multiple=True, metavar="PATH", help="Only this project. Repeatable."
)
@runner_options.runner
@runner_options.model
@click.option("--api-url", metavar="URL", help="Also ask the hosted ADR bank at this address.")
@click.option("--no-tailor", is_flag=True, help="Call no model.")
@runner_options.max_budget_usd
@click.option(
    "--output-format",
    "targets",
    multiple=True,
    type=click.Choice(list(all_targets()), case_sensitive=False),
    help="Sync only this target. Repeatable.",
)
@click.option(
    "--no-tui", is_flag=True, help="Print plain lines, and read answers a line at a time."
)
@click.option("--verbose", is_flag=True, help="List every project, and what was left out and why.")
@click.option("--show-errors", is_flag=True, help="Print each of the runner's failures.")
@options.repo
@options.as_json
def command(**flags: Any) -> None:
    """Propose a few rules that fit this repository, write those you accept, and sync.

    They come from its ADRs and rule files, from conventions that its imports show, and from
    packs. Then rules get checks, as in `rules enforce`. A model, if one is set up, helps.
    """
    from actual_rules.adoption.adopt import adopt
    from actual_rules.cli.adoption import choices, next_steps, report
    from actual_rules.cli.adoption.review import TerminalReview
    from actual_rules.cli.terminal import Terminal, require_terminal
    from actual_rules.cli.views.enforcement import CheckReviewer, consent
    from actual_rules.index.ruleset import load

    given = choices.Flags(**flags)
    if given.full and not given.dry_run:
        raise UsageError("--full needs --dry-run")
    if given.asks:
        require_terminal(as_json=given.as_json)
    rules = load(given.repo)
    with Terminal(is_plain=given.no_tui, is_verbose=given.verbose) as terminal:
        setup = choices.set_up(given, rules.root, terminal.progress)
        model = setup.tailor.calls if setup.tailor else None

        def analysed(projects: "Sequence[Project]") -> None:
            terminal.clear()
            if not given.as_json:
                report.show_projects(projects, given.verbose)
            for announcement in setup.announcements:
                output.note(announcement)
            if given.asks and (setup.tailor or setup.bank_url):
                terminal.require_consent("Go on?")

        result = adopt(
            rules,
            tailor=setup.tailor,
            review=TerminalReview(terminal) if given.asks else None,
            model=model,
            review_checks=CheckReviewer(terminal) if given.asks else None,
            consent=partial(consent, terminal, model, given.asks),
            projects=given.projects,
            bank_url=setup.bank_url,
            targets=setup.targets,
            reset_rejections=given.reset_rejections,
            dry_run=given.dry_run,
            analysed=analysed,
            progress=terminal.progress,
        )
    report.show(result, given, setup.tailor)
    if not (given.dry_run or given.as_json) and result.changes:
        next_steps.offer(rules.root, terminal if given.asks else None)
