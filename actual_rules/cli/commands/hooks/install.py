"""`actual hooks install`"""

import click

from actual_rules.agents import all_agents
from actual_rules.cli import options
from actual_rules.cli.views import hooks
from actual_rules.model.errors import UsageError
from actual_rules.system.repository import find_root


@click.command("install")
@hooks.hosts
@click.option("--no-judge", is_flag=True, help="Gate with checks only, and never call a model.")
@options.dry_run
@options.repo
@options.as_json
def command(
    hosts: tuple[str, ...], no_judge: bool, dry_run: bool, repo: str | None, as_json: bool
) -> None:
    """Add the hooks to the settings of each agent in use."""
    from actual_rules.hooks.setup.install import plan_install, with_judge_cost

    root = find_root(repo)
    plan = plan_install(root, hosts, judge=not no_judge)
    if not plan.hosts:
        fix = f"Name one with --host: {', '.join(all_agents())}."
        raise UsageError("no coding agent was found in this repository or on PATH", fix)
    if not no_judge:
        plan = with_judge_cost(plan, root)
    hooks.carry_out(root, plan, dry_run=dry_run, as_json=as_json)
