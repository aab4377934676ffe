"""Recording which sources are followed, as few globs under `sources` in the config."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence

from actual_rules.config.team import followed_sources
from actual_rules.config.team_edit import plan_setting
from actual_rules.extraction.places import place_of
from actual_rules.importing.discovery import find_sources
from actual_rules.importing.writing.destination import Destination
from actual_rules.index.relations import records_folder
from actual_rules.index.ruleset import RuleSet
from actual_rules.model.errors import ParseError
from actual_rules.parsing.data.yaml_entries import dump_yaml
from actual_rules.parsing.globs import literal
from actual_rules.system.changes import Change
from actual_rules.system.repository import SETTINGS_FILE

# Agents load these from any folder.
CONTEXT_GLOBS = ("**/AGENTS.md", "**/CLAUDE.md", "**/GEMINI.md")


def entries_for(rules: RuleSet, wanted: Collection[str]) -> list[str]:
    """A glob for each kind of source whose files are all wanted or followed, else each file."""
    by_glob = defaultdict(list)
    for path in find_sources(rules):
        if path in wanted or not posixpath.basename(path).startswith("actual-"):  # Sync's own.
            by_glob[_glob_for(path)].append(path)
    entries: list[str] = []
    for glob, paths in by_glob.items():
        chosen = [path for path in paths if path in wanted]
        is_whole = all(path in wanted or rules.is_followed(path) for path in paths)
        entries += [glob] if chosen and is_whole else map(literal, chosen)
    found = {path for paths in by_glob.values() for path in paths}
    return [*entries, *(literal(path) for path in wanted if path not in found)]


def plan_following(
    rules: RuleSet, added: Iterable[str], removed: Iterable[str] = ()
) -> list[Change]:
    """Add entries to `sources` and remove others. New ones are sorted, after the team's own."""
    try:
        old = [entry for entry, _ in followed_sources(rules.tree)]
    except ParseError as error:
        raise error.in_file(SETTINGS_FILE) from None
    gone = set(removed)
    new = sorted(set(added) - set(old), key=lambda entry: (entry.startswith("!"), entry))
    entries = [*(entry for entry in old if entry not in gone), *new]
    return [] if entries == old else [plan_setting(rules.tree, "sources", entries or None)]


def plan_bare_amendments(rules: RuleSet, sources: Sequence[str]) -> list[Change]:
    """A rules folder that is used alone has no config, but an amendment follows its source."""
    destination = Destination(rules)
    return [
        Change(
            destination.claim([f"{posixpath.basename(source).lstrip('.')}.amendment"]),
            None,
            f"---\n{dump_yaml({'amends': source})}---\n".encode(),
        )
        for source in sources
        if not rules.is_followed(source)
    ]


def _glob_for(path: str) -> str:
    """The glob that covers a known source, and the others of its kind that may join it."""
    folder, name = posixpath.split(path)
    if f"**/{name}" in CONTEXT_GLOBS:
        return f"**/{name}"
    if place := place_of(path):
        return literal(place.folder) + place.glob.removeprefix(place.folder)
    ending = posixpath.splitext(name)[1]
    if top := records_folder(path):
        return f"{literal(top)}/**/*{ending}"
    numbered = re.match(r"\D*(?=\d)", name)
    return f"{literal(folder)}/{literal(numbered[0])}[0-9]*{ending}" if numbered else literal(path)
