"""Faults around the documents: files in a rules folder that are not read, and bad settings."""

from collections.abc import Iterator

from actual_rules.config.team import read_settings
from actual_rules.index.ruleset import RuleSet
from actual_rules.model.errors import ParseError
from actual_rules.model.records import Problem
from actual_rules.system.repository import SETTINGS_FILE


def unread_files(rules: RuleSet) -> Iterator[Problem]:
    skipped = (problem for folder in rules.folders for problem in folder.skipped)
    return (problem for problem in skipped if not problem.path.lower().endswith("/readme.md"))


def bad_settings(rules: RuleSet) -> Iterator[Problem]:
    try:
        read_settings(rules.root)
    except ParseError as error:
        yield Problem(SETTINGS_FILE, error.line, "bad_config", error.message, error.fix)
