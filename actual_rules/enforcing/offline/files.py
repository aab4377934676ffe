"""Drafts for rules about files: where things go, what stays as it is, and what manifests say."""

import re
from collections.abc import Iterator, Sequence

from actual_rules.enforcing.area import Area
from actual_rules.enforcing.drafts import Draft, Entry, Target
from actual_rules.enforcing.offline.clauses import Clause, code_in
from actual_rules.enforcing.offline.limits import has_condition, limits_of, path_globs
from actual_rules.enforcing.offline.rewording import CODE
from actual_rules.enforcing.offline.structure.colocation import colocation_checks
from actual_rules.enforcing.offline.structure.dependencies import dependency_checks
from actual_rules.enforcing.offline.structure.kinds import TEST_NAMES
from actual_rules.enforcing.offline.structure.passage import Passage
from actual_rules.enforcing.offline.structure.placement import placement_checks
from actual_rules.enforcing.offline.structure.protected import protection_checks
from actual_rules.enforcing.offline.structure.settings import setting_checks
from actual_rules.enforcing.offline.structure.top_level import top_level_checks
from actual_rules.enforcing.proof import fault_in

_READERS = (
    (placement_checks, "where it says that such things go"),
    (colocation_checks, "where it says that tests go"),
    (protection_checks, "the paths that it protects"),
    (top_level_checks, "what it keeps from the top of a module"),
    (setting_checks, "the setting that it names"),
    (dependency_checks, "how it says to declare dependencies"),
)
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
_MOST_FILES_WITH_COMPANION = 20  # Past that, most changes are too small to be meant.


def file_drafts(
    target: Target, area: Area, clauses: Sequence[Clause], drafted: Sequence[Draft]
) -> Iterator[Draft]:
    """`drafted` are the drafts that the rule has already."""
    passage = Passage(target, area)
    for read, basis in _READERS:
        for found in read(passage):
            limits = passage.limits(found.entry, clauses).doubted(found.confidence)
            entry = limits.applied_to(found.entry) | {"partial": True}
            if not (
                any(_repeats(each, entry, area) for each in drafted) or fault_in(target, entry)
            ):
                yield Draft(target, entry, "offline", basis, limits.confidence, places=found.places)
    for clause in () if drafted else clauses:
        for entry in _file_entries(area, clause):
            # "When A changes" is the rule's trigger, and no condition on it.
            limited = Clause("ask", "") if "require" in entry else clause
            limits = limits_of(target, area, clauses, limited, "")
            limits = limits.doubted("guess" if has_condition(limited) else "likely")
            if not fault_in(target, whole := limits.applied_to(entry) | {"partial": True}):
                yield Draft(target, whole, "offline", "what it requires", limits.confidence)


def _repeats(draft: Draft, entry: Entry, area: Area) -> bool:
    """Whether a draft finds the same keys, or the same change to the same files."""
    if "allow" in entry or fault_in(draft.target, draft.entry):
        return False
    theirs, ours = draft.entry.get("forbid", {}), entry.get("forbid", {})
    if "key" in theirs and "key" in ours:
        if "bad" in entry:
            return not fault_in(draft.target, draft.entry | {"bad": entry["bad"]})
        return re.findall(r"[\w-]+", ours["key"])[-1] in re.findall(r"[\w-]+", theirs["key"])
    if "path" in theirs and "path" in ours:
        is_alike = ours["change"][0] in theirs.get("change", ("added", "edited"))
        files = set(area.matching(ours["path"]))
        return is_alike and bool(files) and files <= set(area.matching(theirs["path"]))
    return False


def _file_entries(area: Area, clause: Clause) -> Iterator[Entry]:
    if clause.role != "ask" or clause.is_example:
        return
    if _NAMES_TESTS.search(clause.text):
        yield from _misnamed_tests(code_in(clause.text), area)
    for found in filter(None, (each.search(clause.text) for each in _TOGETHER)):
        first, second = (path_globs(found[each].strip("`"), area) for each in ("first", "second"))
        files = [path for glob in first for path in area.matching(glob)]
        if len(second) == 1 and 0 < len(files) <= _MOST_FILES_WITH_COMPANION:
            yield {"require": {"changed": second[0]}, "paths": first}


def _misnamed_tests(patterns: list[str], area: Area) -> Iterator[Entry]:
    """Asking for one of the two usual ways to name a test bans the other."""
    for rivals in TEST_NAMES:
        named = [name for name in rivals if any(name.strip("*.") in each for each in patterns)]
        for pattern in patterns if len(named) == 1 else ():
            ending = pattern.rpartition(".")[2]
            glob = rivals[rivals[0] == named[0]] + ending
            if ending.isalpha() and area.matching(named[0] + ending) and not area.matching(glob):
                yield {"forbid": {"path": glob, "change": ["added"]}}
