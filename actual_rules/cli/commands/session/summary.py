"""`actual session summary`"""

import click

from actual_rules.cli import options, output
from actual_rules.model.errors import UsageError


@click.command("summary")
@click.option("--session", "session_id", metavar="ID", help="The agent's session.")
@click.option("--claude-hook", is_flag=True, help="Answer a Claude Code envelope from stdin.")
@options.repo
@options.rules_dir
@options.as_json
def command(
    session_id: str | None,
    claude_hook: bool,
    repo: str | None,
    rules_dir: str | None,
    as_json: bool,
) -> None:
    """Say how many decisions a session has been told, and where it worked without any."""
    from actual_rules.briefing.session import Session
    from actual_rules.briefing.summary import summarize
    from actual_rules.hooks.environment import named_rules_dir
    from actual_rules.hooks.reference.briefs import answer_summary
    from actual_rules.index.ruleset import load

    if bool(session_id) == claude_hook:
        raise UsageError("give one of --session and --claude-hook")
    if claude_hook:
        answer_summary(repo, rules_dir)
        return
    rules = load(repo, rules_dir=rules_dir or named_rules_dir())
    with Session(session_id, create=False) as session:
        summary = summarize(rules, session)
    if as_json:
        output.as_json(summary._asdict())
    elif summary.line:
        output.line(summary.line)
