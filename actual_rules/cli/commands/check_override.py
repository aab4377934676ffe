"""`actual check-override`"""

import sys
from typing import TYPE_CHECKING

import click

from actual_rules.cli import options, output
from actual_rules.gates.turn.outcome import REASON_CODES
from actual_rules.model.errors import UsageError
from actual_rules.model.text import one_line

if TYPE_CHECKING:
    from actual_rules.index.ruleset import RuleSet


@click.command("check-override")
@click.option("--session", "session_id", metavar="ID", help="The session that a denial names.")
@click.option("--rule", "named", metavar="KEY", multiple=True, help="A rule, as slug::id.")
@click.argument("further", nargs=-1, metavar="[KEY]...")
@click.option("--reason", default="", help="Why, for the audit log.")
@click.option("--reason-code", type=click.Choice(REASON_CODES, case_sensitive=False))
@click.option("--revoke", is_flag=True, help="Withdraw the overrides instead.")
@click.option("--list", "listing", is_flag=True, help="Show what is overridden and what blocks.")
@options.repo
@options.rules_dir
@options.as_json
@click.option("--claude-hook", is_flag=True, help="Answer a plugin's /override prompt.")
@click.option("--via", type=click.Choice(["prompt", "dialog"]), default="prompt", hidden=True)
@click.option("--gate", type=click.Choice(["plan", "impl"]), hidden=True)
@click.option("--list-blocking", is_flag=True, hidden=True)
def command(
    session_id: str | None,
    named: tuple[str, ...],
    further: tuple[str, ...],
    reason: str,
    reason_code: str | None,
    revoke: bool,
    listing: bool,
    repo: str | None,
    rules_dir: str | None,
    as_json: bool,
    claude_hook: bool,
    via: str,
    gate: str | None,
    list_blocking: bool,
) -> None:
    """Let one agent session past a rule. Only a person in a terminal can."""
    from actual_rules.gates.turn import overrides
    from actual_rules.gates.turn.session import Session
    from actual_rules.index.ruleset import load

    rules = load(repo, rules_dir=rules_dir)
    if claude_hook:
        from actual_rules.hooks.reference.overrides import answer_override

        answer_override(rules, via, gate or "both", list_blocking=list_blocking)
        return
    if listing:
        _list(rules, session_id, as_json)
        return
    if not session_id or not named:
        raise UsageError("give --session and at least one --rule", "--list shows both.")
    overrides.refuse_agents()
    if not (sys.stdin and sys.stdin.isatty()):
        raise UsageError("only a person can override a rule, and stdin is not a terminal")
    session, grounds = Session(rules, session_id), overrides.OverrideReason(reason, reason_code)
    if revoke:
        _confirm("revoked", overrides.revoke(session, [*named, *further], grounds), as_json)
        return
    is_known = session.exists
    _confirm("overridden", overrides.grant(rules, session, [*named, *further], grounds), as_json)
    if not is_known:
        output.warning(f"no gate has seen this session under {session.rules_dir}; see --repo")


def _confirm(action: str, keys: list[str], as_json: bool) -> None:
    if as_json:
        output.as_json({action: keys})
        return
    for key in keys:
        output.line((action.capitalize(), "bold green"), f" {key}")


def _list(rules: "RuleSet", session_id: str | None, as_json: bool) -> None:
    from actual_rules.gates.turn.overrides import blocking_now
    from actual_rules.gates.turn.session import states_of

    states = [state for state in states_of(rules) if session_id in (None, state.session_id)]
    states = [state for state in states if state.overrides or blocking_now(state)]
    if as_json:
        sessions = [
            {"session_id": s.session_id, "overrides": s.overrides, "blocking": blocking_now(s)}
            for s in states
        ]
        output.as_json({"sessions": sessions})
        return
    rows = []
    for state in states:
        rows += [[state.session_id, key, "blocking", ""] for key in blocking_now(state)]
        rows += [[state.session_id, k, "overridden", why] for k, why in state.overrides.items()]
    if rows:
        output.table(["Session", "Rule", "State", "Reason"], [[*map(one_line, r)] for r in rows])
    else:
        output.line("No rule is overridden or blocking.")
