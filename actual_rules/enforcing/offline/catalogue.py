"""Checks for the rules that many teams write, found by their usual wordings.

The entries are data, in `catalogue/`. docs/architecture.md says how to write one.
"""

import os
import re
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from typing import Any, NamedTuple

from pydantic import BaseModel, ConfigDict

from actual_rules.enforcing.area import Area
from actual_rules.enforcing.drafts import Confidence, Draft, Entry, Target
from actual_rules.enforcing.offline.clauses import Clause, masked
from actual_rules.enforcing.offline.limits import QUALIFIER, limits_of
from actual_rules.system.cache import cached

_FOLDER = os.path.join(os.path.dirname(__file__), "catalogue")
# Expressions put these around a noun that must be all that is banned: "No enums", but neither
# "Don't duplicate enums" nor "No enum values".
_SHORTHANDS = {
    "<use>": r"(?:^|(?<=[,:] )|(?<=/)|(?<=or )|(?<=and ))"
    r"(?:(?:us(?:e of|e|ing)|add(?:ing)?|writ\w+|introduce|create"
    r"|define|declare|call(?:ing)?|leave) )?"
    r"(?:(?:the|an?|any|new|raw|plain|typescript|ts|javascript|react|css|python|rust|c#) )*",
    "<end>": (
        r"(?=$|[,:/]| (?:or|and|in|inside|for|when|if|to|with|at"
        r"|on|as|anywhere|entirely|directly)\b)"
    ),
}
# "with the `!` operator" and "like `var`" restate a ban, and do not narrow it.
_RESTATEMENT = re.compile(r"\b(?:with|via|using|like|such as) (?:the )?`[^`]+`")
# A verb that makes a ban one of doing something to the thing, and not of the thing.
_OTHER_VERB = re.compile(
    r"(?:mock|stub|patch|wrap|replace|change|rename|test|assume|confuse|mention|document|treat"
    r"|convert|rewrite|fix|flag|report|worry)\b",
    re.IGNORECASE,
)


class CommonRule(BaseModel):
    """One entry. `bans`, `asks` and `unless` are regular expressions, which ignore case."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    id: str
    languages: list[str] = []  # The area must have files in one of them.
    needs: list[str] = []  # A manifest must declare one of these dependencies.
    bans: list[str] = []  # Sought in what a rule prohibits.
    asks: list[str] = []  # Sought in what it requires.
    unless: list[str] = []  # Sought in the whole rule, which then means something else.
    checks: list[Entry] = []
    confidence: Confidence = "sure"
    linters: list[str] = []  # Other tools' rules that decide the same, such as `ruff T201`.
    wordings: list[str] = []  # For tests: rules that this entry is for.
    other_wordings: list[str] = []  # For tests: close ones that it is not for.

    @cached_property
    def patterns(self) -> dict[str, re.Pattern[str]]:
        lists = {"ban": self.bans, "ask": self.asks, "unless": self.unless}
        joined = {role: "|".join(f"(?:{each})" for each in lists[role]) for role in lists}
        for name, expression in _SHORTHANDS.items():
            joined = {role: text.replace(name, expression) for role, text in joined.items()}
        return {role: re.compile(text, re.IGNORECASE) for role, text in joined.items() if text}


class Recognised(NamedTuple):
    common: CommonRule
    clause: Clause
    words: str  # Those that were recognised, without backticks.
    rest: str  # What follows them.


@cache
def common_rules() -> list[CommonRule]:
    return [
        CommonRule.model_construct(**each) for each in cached("catalogue", None, read_catalogue)
    ]


def read_catalogue() -> list[dict[str, Any]]:
    import yaml

    entries = []
    for name in sorted(os.listdir(_FOLDER)):
        with open(os.path.join(_FOLDER, name), encoding="utf-8") as file:
            entries += yaml.load(file, yaml.CSafeLoader)
    return [CommonRule.model_validate(each).model_dump() for each in entries]


def relevant_to(area: Area) -> list[CommonRule]:
    return [
        each
        for each in common_rules()
        if (not each.languages or area.among(each.languages))
        and not (each.needs and area.repository.dependencies.isdisjoint(each.needs))
    ]


def recognise(
    statement: str, clauses: Sequence[Clause], candidates: Sequence[CommonRule]
) -> Iterator[Recognised]:
    """Each common rule that a rule states, once."""
    readings = [
        (clause, text)
        for clause in clauses
        if clause.role == "ask" or (clause.role == "ban" and not _OTHER_VERB.match(clause.text))
        for text in dict.fromkeys((clause.text, clause.text.replace("`", "")))
    ]
    for common in candidates:
        patterns = common.patterns
        for clause, text in readings:
            found = clause.role in patterns and patterns[clause.role].search(text)
            if found and _is_the_subject(clause, text, found):
                if not ("unless" in patterns and patterns["unless"].search(statement)):
                    yield Recognised(
                        common, clause, found[0].replace("`", ""), _after(clause, found)
                    )
                break


def drafts_for(
    target: Target, area: Area, clauses: Sequence[Clause], found: Recognised
) -> Iterator[Draft]:
    common = found.common
    rest = _RESTATEMENT.sub("", found.rest)
    limits = limits_of(target, area, clauses, found.clause, rest).doubted(common.confidence)
    languages = area.among(common.languages)
    if target.rule.languages and languages:
        languages = [each for each in languages if _is_meant(each, target.rule.languages)]
        if not languages:
            return
    for check in common.checks:
        for entry in in_languages(check, languages):
            basis = f"the common rule {common.id}"
            yield Draft(target, limits.applied_to(entry), "offline", basis, limits.confidence)


def in_languages(check: Entry, languages: Sequence[str]) -> Iterator[Entry]:
    """A check that names neither a language nor files is for each of its entry's languages."""
    mode = "forbid" if "forbid" in check else "require"
    options = check[mode]
    if "language" in options:
        yield from [check] if not languages or options["language"] in languages else []
    elif not languages or "command" in options or ("paths" in check and "code" not in options):
        yield check
    else:
        yield from (check | {mode: options | {"language": each}} for each in languages)


def _is_meant(language: str, named: Sequence[str]) -> bool:
    scripts = {"javascript", "typescript", "tsx", "jsx"}
    return language in named or (language in scripts and not scripts.isdisjoint(named))


def _is_the_subject(clause: Clause, text: str, found: re.Match[str]) -> bool:
    """In "Never call `fetch` in `useEffect`", the ban is not on `useEffect`."""
    lead = re.split(r"[,:]| or | and ", masked(text)[: found.start()])[-1]
    return clause.role == "ask" or not QUALIFIER.search(
        re.sub(r"such as|rely on|reach for", "", lead)
    )


def _after(clause: Clause, found: re.Match[str]) -> str:
    """The clause after a match, which may have been made without its backticks."""
    wanted = len(found.string[: found.end()].replace("`", ""))
    letters = [position for position, letter in enumerate(clause.text) if letter != "`"]
    end = letters[wanted - 1] + 1 if wanted else 0
    if clause.text.count("`", 0, end) % 2:
        end = clause.text.index("`", end) + 1
    return clause.text[end:]
