"""Checks for the rules that many teams write, found by their usual wordings.

The entries are data, in `catalogue/`. docs/architecture.md says how to write one.
"""

import json
import os
import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import Any, NamedTuple

import re2  # type: ignore[import-untyped]
from pydantic import BaseModel, ConfigDict

from actual_rules.enforcing.area import Area
from actual_rules.enforcing.drafts import Confidence, Draft, Entry, Target
from actual_rules.enforcing.offline.clauses import Clause, code_in, masked
from actual_rules.enforcing.offline.code_terms import languages_meant, spelt_in
from actual_rules.enforcing.offline.limits import QUALIFIER, limits_of, test_globs
from actual_rules.system.cache import cached

_FOLDER = os.path.join(os.path.dirname(__file__), "catalogue")
_MOST_CHARS = 400  # Of a clause. Some expressions take quadratic time.
# Expressions put these around a noun that must be all that is banned: "No enums", but neither
# "Don't duplicate enums" nor "No enum values".
_SHORTHANDS = {
    "<use>": r"(?:^|(?<=[,:] )|(?<=/)|(?<=or )|(?<=and ))"
    r"(?:(?:us(?:e of|e|ing)|add(?:ing)?|writ\w+|introduce|create"
    r"|define|declare|call(?:ing)?|leave) )?"
    r"(?:(?:the|an?|any|new|raw|plain|typescript|ts|javascript|react|css|python|rust|c#) )*",
    "<number>": r"(\d+)",
    "<end>": (
        r"(?=$|[,:/]| (?:or|and|in|inside|for|when|if|to|with|at"
        r"|on|as|anywhere|entirely|directly)\b)"
    ),
}
# "with the `!` operator" and "like `var`" restate a ban, and do not narrow it.
_RESTATEMENT = re.compile(r"\b(?:with|via|using|like|such as) (?:the )?`[^`]+`")
# A verb that makes a ban one of doing something to the thing, and not of the thing.
OTHER_VERB = re.compile(
    r"(?:mock|stub|patch|wrap|replace|change|rename|test|assume|confuse|mention|document|treat"
    r"|convert|rewrite|fix|flag|report|worry)\b(?! (?:classes|objects|data|doubles|files?)\b)",
    re.IGNORECASE,
)
_LOOKAROUND = re.compile(
    r"\(\?<?[=!](?:\\.|\[(?:\\.|[^]\\])*\]|[^()\\[]|\((?:\\.|[^()\\]|\([^()]*\))*\))*\)"
)


class CommonRule(BaseModel):
    """One entry. `bans`, `asks` and `unless` are regular expressions, which ignore case."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    id: str
    languages: list[str] = []  # The area must have files in one of them.
    needs: list[str] = []  # A manifest must declare one of these dependencies.
    bans: list[str] = []  # Sought in what a rule prohibits.
    asks: list[str] = []  # Sought in what it requires.
    topics: list[str] = []  # A capability that a rule may keep behind a helper or out of a place.
    helpers: list[str] = []  # The usual names of such a helper.
    unless: list[str] = []  # Sought in the whole rule, which then means something else.
    checks: list[Entry] = []
    confidence: Confidence = "sure"
    linters: list[str] = []  # Other tools' rules that decide the same, such as `ruff T201`.
    wordings: list[str] = []  # Rules that this entry is for. Their key terms find it too.
    other_wordings: list[str] = []  # For tests: close ones that it is not for.

    def expression(self, role: str) -> str:
        """For the clauses of a role, or for `unless`. Empty if there is none."""
        lists = {"ban": self.bans, "ask": self.asks, "unless": self.unless}
        joined = "|".join(f"(?:{each})" for each in lists[role])
        for name, expression in _SHORTHANDS.items():
            joined = joined.replace(name, expression)
        return joined

    def search(self, role: str, text: str) -> re.Match[str] | None:
        expression = self.expression(role)
        return _compiled(expression).search(text) if expression else None

    def fits(self, area: Area) -> bool:
        has_language = not self.languages or bool(area.among(self.languages))
        return has_language and (not self.needs or any(map(area.repository.declares, self.needs)))


class Recognised(NamedTuple):
    common: CommonRule
    clause: Clause
    words: str  # Those that were recognised, without backticks.
    rest: str  # What follows them.
    number: str  # What `<number>` stood for.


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


def candidates(clauses: Sequence[Clause]) -> list[CommonRule]:
    """The few common rules whose words some clause has. One pass over it tries them all."""
    numbers: set[int] = set()
    for clause, text in _readings(clauses):
        word_filter, filtered, unfiltered = _filter_for(clause.role)
        found = word_filter.Match(text) if filtered else None
        numbers.update(unfiltered, (filtered[each] for each in found or ()))
    return [common_rules()[each] for each in sorted(numbers)]


def recognise(
    statement: str, clauses: Sequence[Clause], candidates: Sequence[CommonRule]
) -> Iterator[Recognised]:
    """Each common rule that a rule states, once."""
    readings = _readings(clauses)
    for common in candidates:
        matches = [
            (clause, found)
            for clause, text in readings
            if (found := common.search(clause.role, text)) and _is_the_subject(clause, text, found)
        ]
        if matches and not common.search("unless", statement):
            own = [each for each in matches if each[0] == matches[0][0]]
            clause, found = min(own, key=lambda each: len(_after(*each)))
            number = next((each for each in found.groups("") if each.isdigit()), "")
            words = found[0].replace("`", "")
            yield Recognised(common, clause, words, _after(clause, found), number)


def drafts_for(
    target: Target, area: Area, clauses: Sequence[Clause], found: Recognised
) -> Iterator[Draft]:
    common = found.common
    rest = _RESTATEMENT.sub("", found.rest)
    limits = limits_of(target, area, clauses, found.clause, rest).doubted(common.confidence)
    # "Use A or B" is kept by B as well.
    if found.clause.role == "ask" and rest.lstrip(" ,").startswith("or "):
        limits = limits.doubted("likely")
    if found.clause.role == "ban" and _is_in_narrowed_list(found):
        limits = limits.doubted("guess")
    languages = area.within(limits.paths).among(common.languages) or area.among(common.languages)
    if (meant := _languages_meant(target, area)) and languages:
        languages = [each for each in languages if _is_meant(each, meant)]
        if not languages:
            return
    is_for_tests = bool(limits.paths) and limits.paths == test_globs(area)
    if is_for_tests and "test" in f"{found.clause.text} {found.clause.before}".lower():
        limits = limits._replace(names_tests=True)
    for check in common.checks:
        for entry in in_languages(with_number(check, found.number), languages):
            # A rule under "Testing" may be about what must stay out of the other files.
            spares_tests = "test" in str(entry.get("except")) and is_for_tests
            limited = (limits._replace(paths=()) if spares_tests else limits).applied_to(entry)
            draft = Draft(target, limited, "offline", basis_of(common), limits.confidence)
            yield draft._replace(is_common_rule=limits.confidence == "sure")


def basis_of(common: CommonRule) -> str:
    return f"the common rule {common.id}"


def with_number(check: Entry, number: str) -> Entry:
    """A limit that the rule gives, put into the check. Examples cannot fit every limit."""
    text = json.dumps(check)
    if "<number>" not in text:
        return check
    filled: Entry = json.loads(text.replace("<number>", number))
    return {key: value for key, value in filled.items() if key not in ("bad", "good")}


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


def _readings(clauses: Sequence[Clause]) -> list[tuple[Clause, str]]:
    """Each clause with and without backticks. One that opens with "use" also with its label."""
    labelled = [
        each._replace(text=f"{each.before}: {each.text}")
        for label, each in pairwise(clauses)
        if each.role == "ask" and label.role == "note" and label.text == each.before
    ]
    # "Catch blocks must not be empty" bans empty catch blocks.
    described = [
        each._replace(text=f"{each.text[3:]} {each.subject}", subject="")
        for each in clauses
        if each.subject and re.fullmatch(r"be \w+", each.text)
    ]
    return [
        (clause, text[:_MOST_CHARS])
        for clause in (*clauses, *labelled, *described)
        if clause.role == "ask" or (clause.role == "ban" and not OTHER_VERB.match(clause.text))
        for text in dict.fromkeys((clause.text, clause.text.replace("`", "")))
    ]


@cache
def _compiled(expression: str) -> re.Pattern[str]:
    return re.compile(expression, re.IGNORECASE)


@cache
def _filter_for(role: str) -> tuple[re2.Filter, list[int], list[int]]:
    """A filter, the entries that are in it, and those that RE2 cannot read.

    RE2 has no lookaround. An expression without it matches all that it did, and more.
    """
    options = re2.Options()
    options.case_sensitive = options.log_errors = False
    word_filter, filtered, unfiltered = re2.Filter(), list[int](), list[int]()
    for number, common in enumerate(common_rules()):
        if expression := common.expression(role):
            try:
                word_filter.Add(_LOOKAROUND.sub("", expression), options)
                filtered.append(number)
            except re2.error:
                unfiltered.append(number)
    if filtered:
        word_filter.Compile()
    return word_filter, filtered, unfiltered


def _languages_meant(target: Target, area: Area) -> Sequence[str]:
    """By the rule's own word, or else by code in it that only one language can spell."""
    spelt = {language for code in code_in(target.rule.statement) for language in spelt_in(code)}
    return target.rule.languages or area.among(languages_meant(target)) or area.among(spelt)


def _is_in_narrowed_list(found: Recognised) -> bool:
    """In "No tests that assert URLs, enums or payloads", the ban is not on enums."""
    start = found.clause.text.replace("`", "").find(found.words)
    lead = masked(found.clause.text).replace("`", "")[: max(start, 0)].rpartition(": ")[2]
    return bool(re.search(r"\b(?:that|which|to|for)\b", lead))


def _is_meant(language: str, named: Sequence[str]) -> bool:
    scripts = {"javascript", "typescript", "tsx", "jsx"}
    return language in named or (language in scripts and not scripts.isdisjoint(named))


def _is_the_subject(clause: Clause, text: str, found: re.Match[str]) -> bool:
    """In "Never call `fetch` in `useEffect`", the ban is not on `useEffect`."""
    if re.match(r"[:-][\w*]", text[found.end() :]) and text[found.end() - 1 :][:1].isalnum():
        return False  # It is the start of another name, such as the script `eval:all`.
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
