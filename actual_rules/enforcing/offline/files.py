"""Drafts for rules about files: where those of a kind go, and which change together."""

import posixpath
import re
from collections.abc import Iterator, Sequence

from actual_rules.enforcing.area import Area
from actual_rules.enforcing.drafts import Draft, Entry, Target
from actual_rules.enforcing.offline.clauses import Clause, code_in
from actual_rules.enforcing.offline.limits import has_condition, limits_of, path_globs
from actual_rules.enforcing.offline.rewording import CODE
from actual_rules.enforcing.proof import fault_in

_KIND = (
    r"(?:(?:all|new|every|each|custom|react|the|a|your) )*"
    rf"(?P<kind>{CODE}|[a-z]+)(?: (?:files?|classes|definitions))?"
)
_PLACES = rf" (?:only )?(?:in|under|inside|into) (?:the |an? )?(?P<places>{CODE}(?:,? or {CODE})*)"
_PLACED = [
    re.compile(
        rf"(?i)(?:^|: ){_KIND} (?:(?:must|should|always|only|are|is|be) )*(?:(?:live|go|belong"
        rf"|reside)(?:s|es)?|placed|located|kept|stored|defined){_PLACES}"
    ),
    re.compile(rf"(?i)(?:^|: )(?:always )?(?:put|place|keep|store|define|write) {_KIND}{_PLACES}"),
]
_TEST_NAMES = (("*.test.", "*.spec."), ("test_*.", "*_test."))
_NAMES_OF = {
    "test": [f"{name}*" for rivals in _TEST_NAMES for name in rivals],
    "hook": ["use[A-Z]*", "use-*"],
}
_NAMES_TESTS = re.compile(
    r"(?i)\btests?\b.*\b(?:nam|suffix|extension|end|pattern)|\bnam.*\btest"
    r"|\btests (?:\w+ )?in `\*\."
)
_CHANGE = r"(?:chang|edit|modif|updat|touch)\w*"
_FOLLOW = r"(?:(?:you|must|also|always|should|remember to) )*(?:update|regenerate|change|bump)"
_TOGETHER = [
    re.compile(
        rf"(?i)\b(?:when|whenever|if|after) (?:you )?{_CHANGE} (?:the )?(?P<first>{CODE}),? "
        rf"{_FOLLOW} (?:the )?(?P<second>{CODE})"
    ),
    re.compile(
        rf"(?i){_FOLLOW} (?:the )?(?P<second>{CODE}) (?:when|whenever|if|after) "
        rf"(?:(?:you )?{_CHANGE} |(?={CODE} changes))(?:the )?(?P<first>{CODE})"
    ),
    re.compile(
        rf"(?i)\bchanges? to (?P<first>{CODE}) (?:must|requires?|needs?) [a-z ]{{0,40}}"
        rf"(?P<second>{CODE})"
    ),
]
_LEAST_SHARE_IN_PLACE = 0.95
_MOST_FILES_WITH_COMPANION = 20  # Past that, most changes are too small to be meant.


def file_drafts(
    target: Target, area: Area, clauses: Sequence[Clause], drafted: Sequence[Draft]
) -> Iterator[Draft]:
    """`drafted` are the drafts that the rule has already."""
    for clause in () if drafted else clauses:
        for entry in file_entries(area, clause):
            # "When A changes" is the rule's trigger, and no condition on it.
            limited = Clause("ask", "") if "require" in entry else clause
            limits = limits_of(target, area, clauses, limited, "")
            limits = limits.doubted("guess" if has_condition(limited) else "likely")
            if not fault_in(target, whole := limits.applied_to(entry) | {"partial": True}):
                yield Draft(target, whole, "offline", "what it requires", limits.confidence)


def file_entries(area: Area, clause: Clause) -> Iterator[Entry]:
    if clause.role != "ask" or clause.is_example:
        return
    for found in filter(None, (each.search(clause.text) for each in _PLACED)):
        yield from _misplaced(found["kind"], code_in(found["places"]), area)
    if _NAMES_TESTS.search(clause.text):
        yield from _misnamed_tests(code_in(clause.text), area)
    for found in filter(None, (each.search(clause.text) for each in _TOGETHER)):
        first, second = (path_globs(found[each].strip("`"), area) for each in ("first", "second"))
        files = [path for glob in first for path in area.matching(glob)]
        if len(second) == 1 and 0 < len(files) <= _MOST_FILES_WITH_COMPANION:
            yield {"require": {"changed": second[0]}, "paths": first}


def _misplaced(kind: str, places: list[str], area: Area) -> Iterator[Entry]:
    """Files of a kind are told by their names, which those that are in place must bear out."""
    homes = [glob for place in places for glob in _homes(place, area)]
    at_home = {path for glob in homes for path in area.matching(glob)}
    for name in _names_of(kind) if at_home else ():
        endings = {posixpath.splitext(path)[1] for path in at_home & set(area.matching(name))}
        for ending in sorted(endings if kind[0] == "`" else endings & set(area.code_endings)):
            glob = name if kind[0] == "`" else name.removesuffix(".*") + ending
            files = area.matching(glob)
            if files and len(at_home.intersection(files)) >= _LEAST_SHARE_IN_PLACE * len(files):
                yield {"forbid": {"path": glob, "change": ["added"]}, "except": homes}


def _homes(place: str, area: Area) -> list[str]:
    """A lone name, such as `tests/`, means each folder of that name."""
    name = place.strip("/")
    return [f"**/{name}/**"] if re.fullmatch(r"[\w-]+", name) else path_globs(place, area)


def _names_of(kind: str) -> list[str]:
    if kind.startswith("`"):
        return [f"*{kind.strip('`*')}"] if re.fullmatch(r"`\*?[\w-]*(?:\.\w+)+`", kind) else []
    word = re.sub(r"ies$", "y", kind.lower()).removesuffix("s")
    return _NAMES_OF.get(word, [f"*[._-]{word}.*", f"*[a-z]{word.title()}.*"])


def _misnamed_tests(patterns: list[str], area: Area) -> Iterator[Entry]:
    """Asking for one of the two usual ways to name a test bans the other."""
    for rivals in _TEST_NAMES:
        named = [name for name in rivals if any(name.strip("*.") in each for each in patterns)]
        for pattern in patterns if len(named) == 1 else ():
            ending = pattern.rpartition(".")[2]
            glob = rivals[rivals[0] == named[0]] + ending
            if ending.isalpha() and area.matching(named[0] + ending) and not area.matching(glob):
                yield {"forbid": {"path": glob, "change": ["added"]}}
