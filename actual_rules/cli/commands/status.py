"""`actual status`"""

import os
from typing import TYPE_CHECKING

import click

from actual_rules.cli import options, output
from actual_rules.model.text import counted
from actual_rules.system.repository import SETTINGS_FILE

if TYPE_CHECKING:
    from actual_rules.renderers.files import ContextFile

_STYLES = {"current": "green", "unmanaged": "dim", "unreadable": "red"}
_MANY_FILES = 20


@click.command("status")
@click.option("--verbose", is_flag=True, help="List every file, however many are current.")
@options.repo
@options.rules_dir
@options.as_json
def command(verbose: bool, repo: str | None, rules_dir: str | None, as_json: bool) -> None:
    """Show whether each context file is current, stale or unmanaged."""
    from actual_rules.cli.loading import load_rules
    from actual_rules.renderers.status import context_files
    from actual_rules.renderers.sync import plan_sync

    rules = load_rules(repo, rules_dir)
    plan = plan_sync(rules)
    files, setup = context_files(rules, plan), _setup()
    if as_json:
        output.as_json(
            {
                "root": rules.root,
                "documents": len(rules.active),
                "targets": plan.targets,
                **setup,
                "files": [{"path": f.path, "state": f.state, "detail": _detail(f)} for f in files],
                "stale_imports": [
                    change.path for change in plan.migration if change.path != SETTINGS_FILE
                ],
                "errors": [error._asdict() for error in plan.errors],
            }
        )
        return
    facts = {"rules": f"{counted(len(rules.active), 'document')} in force in {rules.root}"}
    for name, value in {**facts, "targets": ", ".join(plan.targets), **setup}.items():
        if value:
            output.line((f"{name.replace('_', ' '):9}", "bold"), value)
    _show_files(files, verbose)
    for error in plan.errors:
        output.warning(str(error))
    if plan.changes:
        output.line(f"\n`actual sync` would change {counted(len(plan.changes), 'file')}.")


def _setup() -> dict[str, str | None]:
    from actual_rules.platform.account import signed_in_account
    from actual_rules.system.locations import user_config_file

    account = signed_in_account()
    setup = {"config": user_config_file(), "runner": None, "model": None, "api_url": None}
    if os.path.exists(user_config_file()):
        from actual_rules.config.user import load_user_config

        config = load_user_config()
        setup.update(runner=config.runner, model=config.model, api_url=config.api_url)
    return {**setup, "account": account.name if account else None}


def _show_files(files: "list[ContextFile]", verbose: bool) -> None:
    shown = files
    if not verbose and len(files) > _MANY_FILES:
        shown = [file for file in files if file.state != "current"]
    if shown:
        output.line()
    for file in shown:
        detail = _detail(file)
        state = (f"{file.state:11}", _STYLES.get(file.state, "yellow"))
        output.line(state, file.path, (f"  {detail}" if detail else "", "dim"))
    if hidden := len(files) - len(shown):
        output.line(
            (f"{'current':11}", "green"), f"{counted(hidden, 'file')}; --verbose lists them"
        )


def _detail(file: "ContextFile") -> str | None:
    if file.fault:
        return file.fault.message
    return f"sync would {file.change.action} it" if file.change else None
