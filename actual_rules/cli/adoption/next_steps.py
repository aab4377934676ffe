"""What follows adoption: hooks for agents, and a step for CI."""

from actual_rules.cli import output
from actual_rules.cli.terminal import Terminal

_CI_STEP = """\
  - run: |
      actual rules validate
      actual sync --check
      actual impl-check --base origin/${{ github.base_ref }} --no-judge --strict"""


def offer(root: str, terminal: Terminal | None) -> None:
    """Hooks are installed only when a person at `terminal` agrees."""
    output.line()
    output.line("Commit these files. After you edit a rule, run ", ("actual sync", "bold"), ".")
    if not (terminal and _has_hooks_now(root, terminal)):
        output.line("To brief and check agents as they work: ", ("actual hooks install", "bold"))
    output.line("To check pull requests, check out with `fetch-depth: 0`, install actual, and:")
    output.line((_CI_STEP, "cyan"))


def _has_hooks_now(root: str, terminal: Terminal) -> bool:
    from actual_rules.cli.views.hooks import carry_out
    from actual_rules.hooks.setup.install import plan_install

    plan = plan_install(root)
    if all(change.action == "keep" for change in plan.changes):
        return bool(plan.hosts)
    question = f"Install hooks that brief and check agents ({', '.join(plan.hosts)})?"
    if agrees := terminal.agrees(question):
        carry_out(root, plan, dry_run=False, as_json=False)
        output.line()
    return agrees
