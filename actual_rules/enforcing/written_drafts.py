"""Drafts that a model or an agent wrote, as text or as plain data."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from actual_rules.enforcing.drafts import Confidence, Draft, Drafter, Target
from actual_rules.enforcing.targets import RuleFinder
from actual_rules.index.ruleset import RuleSet
from actual_rules.model.errors import ParseError, UsageError
from actual_rules.parsing.data.yaml_text import parse_yaml

MAX_DRAFTS = 5_000
_KIND = "bad_drafts"
_FORM = "Give a list of checks as a Checks section has them, each with the `rule` of `--todo`."


class WrittenDrafts(NamedTuple):
    checks: Sequence[Mapping[str, Any]] = ()
    hints: Sequence[Mapping[str, Any]] = ()


def parse_drafts(text: str) -> WrittenDrafts:
    """A list of checks, or a mapping with `checks` and `hints`, in JSON or YAML."""
    yaml = parse_yaml(text, _KIND, fold_keys=True)
    value = yaml.value or {}
    with suppress(ValueError):  # JSON has booleans and numbers, where our YAML has only text.
        value = json.loads(text) or {}
    is_bare = isinstance(value, list) or (isinstance(value, dict) and "rule" in value)
    sections = {"checks": value if isinstance(value, list) else [value]} if is_bare else value
    if not isinstance(sections, dict):
        raise ParseError(_KIND, 1, "expected a list of checks", _FORM)
    for name, items in sections.items():
        if name not in WrittenDrafts._fields:
            raise ParseError(
                _KIND, yaml.line_of(name), f"unknown key `{name}`", "Use `checks` and `hints`."
            )
        if not isinstance(items or [], list) or not all(
            isinstance(each, dict) for each in items or []
        ):
            raise ParseError(
                _KIND, yaml.line_of(name), f"`{name}` must be a list of mappings", _FORM
            )
    return WrittenDrafts(**{name: items or () for name, items in sections.items()})


def drafts_of(
    entries: Sequence[Mapping[str, Any]], rules: RuleSet, notices: list[str]
) -> list[Draft]:
    """An entry that names no rule adds a notice, and costs no other."""
    if len(entries) > MAX_DRAFTS:
        raise UsageError(f"there are {len(entries):,} drafts, and the limit is {MAX_DRAFTS:,}")
    find = RuleFinder(rules)
    drafts = []
    for number, entry in enumerate(entries, 1):
        name = str(entry.get("rule", ""))
        try:
            drafts.append(draft_of(find(name), entry, "agent"))
        except UsageError as error:
            notices.append(f"draft {number} was not used: {error.message}. {error.fix}")
    return drafts


def draft_of(target: Target, entry: Mapping[str, Any], drafter: Drafter) -> Draft:
    """The proof decides whether a check advises, and when it was written for which words."""
    flags = {key: str(entry.get(key)).lower() == "true" for key in ("advisory", "replace")}
    given = {key: value for key, value in entry.items() if key not in ("rule", "wording", *flags)}
    confidence: Confidence = "likely" if flags["advisory"] else "sure"
    return Draft(
        target, given, drafter, f"the {drafter}'s draft", confidence, replaces=flags["replace"]
    )
