"""`actual hooks uninstall`"""

import click

from actual_rules.cli import options, output
from actual_rules.cli.views import hooks
from actual_rules.system.repository import find_root


@click.command("uninstall")
@hooks.hosts
@options.dry_run
@options.repo
@options.as_json
def command(hosts: tuple[str, ...], dry_run: bool, repo: str | None, as_json: bool) -> None:
    """Take the hooks out again, and leave every other setting."""
    from actual_rules.hooks.setup.install import plan_uninstall

    root = find_root(repo)
    plan = plan_uninstall(root, hosts)
    hooks.carry_out(root, plan, dry_run=dry_run, as_json=as_json)
    if not (plan.changes or as_json):
        output.line("No hooks were installed.")
