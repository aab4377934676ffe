"""`actual rules brief`"""

import sys
from typing import TYPE_CHECKING

import click

from actual_rules.cli import options, output, selection_options
from actual_rules.model.errors import UsageError

if TYPE_CHECKING:
    from actual_rules.briefing.brief import Brief
    from actual_rules.index.ruleset import RuleSet

_STYLES = {"## ": "bold", "- (": "dim", "See": "dim"}


@click.command("brief")
@click.option("--file", metavar="PATH", help="The file. It need not exist yet.")
@click.option("--claude-hook", is_flag=True, help="Answer a Claude Code envelope from stdin.")
@click.option(
    "--claude-session-start", is_flag=True, help="Forget the session's briefs after a compaction."
)
@options.repo
@options.rules_dir
@selection_options.count("--limit", 2, "The most decisions to show.")
@selection_options.count("--rules-per-decision", 8, "The most rules to show of each decision.")
@selection_options.count("--max-chars", 4000, "The most characters to print.")
@selection_options.count("--max-session-chars", 48_000, "With --claude-hook: a session's most.")
@click.option("--all", "everything", is_flag=True, help="Show every rule, whatever the limits.")
@options.min_score
@options.as_json
def command(
    file: str | None,
    claude_hook: bool,
    claude_session_start: bool,
    repo: str | None,
    rules_dir: str | None,
    limit: int,
    rules_per_decision: int,
    max_chars: int,
    max_session_chars: int,
    everything: bool,
    min_score: float | None,
    as_json: bool,
) -> None:
    """Print the rules for one file, as an agent is told them.

    \b
    Reads v1 documents and those with a header (adr-header-v2).
    """
    from actual_rules.briefing.brief import BriefLimits, brief
    from actual_rules.cli.loading import load_rules
    from actual_rules.config.min_score import configured_min_score
    from actual_rules.hooks.environment import users_floor
    from actual_rules.hooks.reference import briefs as reference_briefs

    def limits_for(rules: "RuleSet") -> BriefLimits:
        floor_of = users_floor if claude_hook else configured_min_score
        floor = floor_of(rules.root) if min_score is None else min_score
        if everything:
            return BriefLimits(sys.maxsize, sys.maxsize, sys.maxsize, floor)
        return BriefLimits(limit, rules_per_decision, max_chars, floor)

    if bool(file) + claude_hook + claude_session_start != 1:
        raise UsageError("give one of --file, --claude-hook and --claude-session-start")
    if file:
        rules = load_rules(repo, rules_dir)
        _show(brief(rules, file, limits_for(rules)), file, as_json)
    elif claude_hook:
        reference_briefs.answer_brief(repo, rules_dir, limits_for, max_session_chars)
    else:
        reference_briefs.answer_session_start()


def _show(found: "Brief", file: str, as_json: bool) -> None:
    from actual_rules.hooks.reference.briefs import silence_line

    output.unloaded(found.errors)
    if as_json:
        output.as_json(_summary(found))
    elif found.silence:
        output.line(silence_line(found, file), stream=sys.stderr)
    else:
        for line in found.text.split("\n"):
            output.line((line, _STYLES.get(line[:3], "")))


def _summary(found: "Brief") -> dict[str, object]:
    decisions = [
        {
            "key": section.key,
            "title": section.title,
            "rules": [{"key": told.key, **told.rule.as_data()} for told in section.shown],
            "total_rules": section.total,
        }
        for section in found.sections
    ]
    return {
        "file": found.file,
        "text": found.text,
        "no_brief": found.silence,
        "decisions": decisions,
        "total_decisions": len(found.governing),
        "total_rules": found.total_rules,
    }
