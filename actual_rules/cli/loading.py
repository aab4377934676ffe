"""Loading the rules for a command that reads them."""

from actual_rules.cli import output
from actual_rules.index.ruleset import RuleSet, load
from actual_rules.model.text import counted

_MOST_LISTED = 5


def load_rules(repo: str | None, rules_dir: str | None, *, rebuild: bool = False) -> RuleSet:
    """Where there are no rules yet, this says which sources could be followed."""
    rules = load(repo, rules_dir=rules_dir, rebuild=rebuild)
    if rules.follows_config and not any(folder.count("active") for folder in rules.folders_for([])):
        _note_sources(rules)
    return rules


def _note_sources(rules: RuleSet) -> None:
    from actual_rules.importing.discovery import unfollowed_sources

    if rules.documents or rules.errors or not (places := unfollowed_sources(rules)):
        return
    named = [f"{at} ({counted(n, 'file')})" if n > 1 else at for at, n in places.items()]
    more = f" and {len(named) - _MOST_LISTED} more" if named[_MOST_LISTED:] else ""
    output.note(
        f"no rules are followed yet, but there may be some in {', '.join(named[:_MOST_LISTED])}"
        f"{more}. `actual rules import` follows them, and alters none."
    )
