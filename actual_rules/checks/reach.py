"""Checks that no file could ever break, because their globs and their scope have none in common."""

import re
from collections.abc import Sequence
from functools import cache

from actual_rules.checks.matcher import Matcher
from actual_rules.checks.scope import may_be_in
from actual_rules.checks.source import CheckError, Source
from actual_rules.model.languages import languages_of
from actual_rules.model.records import Glob
from actual_rules.parsing.globs import has_wildcard, unescape
from actual_rules.parsing.scripts import COMPONENT_ENDINGS, NOTEBOOK_ENDING

_CHARACTER = re.compile(r"\\.|\[.+?\]|.")
_MOST_PAIRS = 10_000


def why_unreachable(matcher: Matcher) -> CheckError | None:
    check, scope = matcher.check, matcher.scope
    named = {
        "the document's scope": scope.includes,
        "`paths`": check.paths,
        f"`{check.pattern}`": matcher.only_paths,
    }
    sets = [(name, globs) for name, globs in named.items() if globs]
    for position, (name, globs) in enumerate(sets):
        for other_name, others in sets[:position]:
            if not _any_overlap(globs, others):
                fix = "Widen the scope, or move the rule to a document that covers those files."
                return CheckError(f"it can never fire: {name} lies outside {other_name}", fix)
        if all(_is_excepted(glob, (*scope.excludes, *check.exceptions)) for glob in globs):
            return CheckError(f"it can never fire: all of {name} is excluded")
        if not any(_may_read(matcher, glob) for glob in globs):
            return CheckError(f"it can never fire: it reads no file of the kind that {name} names")
    return None


def _any_overlap(globs: Sequence[Glob], others: Sequence[Glob]) -> bool:
    if len(globs) * len(others) > _MOST_PAIRS:
        return True
    return any(_overlap(_segments(a), _segments(b), "**") for a in globs for b in others)


def _segments(glob: Glob) -> tuple[str, ...]:
    """A name with no wildcard may be a folder, unless it has a file's ending."""
    segments = tuple(glob.text.split("/"))
    return segments if has_wildcard(segments[-1]) or _ending(glob) else (*segments, "**")


def _overlap(one: tuple[str, ...], other: tuple[str, ...], any_run: str) -> bool:
    """Whether something matches two patterns: of segments with `**`, or of characters with `*`."""
    pending, seen = [(0, 0)], set()
    while pending:
        i, j = place = pending.pop()
        if place == (len(one), len(other)):
            return True
        if place in seen or i > len(one) or j > len(other):
            continue
        seen.add(place)
        a, b = one[i : i + 1], other[j : j + 1]
        if (any_run,) in (a, b):
            pending += [(i + 1, j), (i, j + 1)]
        elif a and b and (_segments_overlap if any_run == "**" else _characters_overlap)(*a, *b):
            pending.append((i + 1, j + 1))
    return False


@cache
def _segments_overlap(one: str, other: str) -> bool:
    return _overlap(tuple(_CHARACTER.findall(one)), tuple(_CHARACTER.findall(other)), "*")


def _characters_overlap(one: str, other: str) -> bool:
    return one == other or has_wildcard(one) or has_wildcard(other)


def _is_excepted(glob: Glob, exceptions: Sequence[Glob]) -> bool:
    """Whether one exception is the same glob, or a whole folder that holds it."""
    folders = (e.prefix for e in exceptions if e.text in (e.prefix, f"{e.prefix}/**".lstrip("/")))
    is_inside = any(not folder or f"{glob.prefix}/".startswith(f"{folder}/") for folder in folders)
    return is_inside or any(each.text == glob.text for each in exceptions)


def _may_read(matcher: Matcher, glob: Glob) -> bool:
    """What a component or a notebook holds depends on its text."""
    if not (ending := _ending(glob)) or ending in (*COMPONENT_ENDINGS, NOTEBOOK_ENDING):
        return True
    last = glob.text.rpartition("/")[2]
    path = f"example{ending}" if has_wildcard(last) else unescape(last)
    endings = matcher.scope.endings
    is_admitted = may_be_in(matcher.check.language, path) and (
        not endings or path.lower().endswith(endings)
    )
    return is_admitted and (not matcher.needs_text or matcher.reads(Source(path, "")))


def _ending(glob: Glob) -> str | None:
    """The ending of a known language that every match has. `next.js` may well be a folder."""
    stem, dot, ending = glob.text.rpartition("/")[2].rpartition(".")
    is_file = stem and (ending != "js" or has_wildcard(stem))
    return dot + ending if is_file and languages_of(glob.text) else None
