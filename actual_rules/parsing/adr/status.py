"""An ADR's status in its own words, to one of ours; and the records that it names."""

import posixpath
import re
from urllib.parse import unquote

_SUPERSEDED = r"(?:super[sc]eded|replaced|obsoleted)"
_PARTLY = re.compile(rf"(?:part(?:ial)?ly|in part) {_SUPERSEDED}|{_SUPERSEDED} (?:in part|part\w+)")
_ENDED = re.compile(rf"{_SUPERSEDED} by\b|^{_SUPERSEDED}")
_STATUSES = {
    "accepted": (
        r"accept|approv|adopt|agreed|decided|active|implement|executed|done|final|complete|current"
        r"|in (?:effect|force|use)|ratified|amend|updated|enacted|shipped|resolved"
        r"|created-from|super[sc]edes"
    ),
    "suggested": r"propos|pending|suggest|(?:under|in) (?:review|discussion)|open|rfc|candidate",
    "draft": r"draft|wip|in progress|work in progress|archived-draft",
    "deferred": r"defer|on hold|postpon|parked",
    "rejected": r"reject|declin|withdrawn|abandon|cancel|not (?:accepted|approved|adopted)",
    "deprecated": r"deprecat|obsolete|retired|revoked|revert|archived|inactive|deleted|outdated",
}
_WITHDRAWN_LATER = re.compile(
    r"(?:^|[\n,;.] ?|\b(?:now|later|then) )(deprecated|rejected)\b(?! [a-z]{3})"
)
_RELATION = re.compile(
    rf"(?:^|[.,;(|\u2013\u2014] ?| - )\W{{0,6}}(?P<partly>part(?:ial)?ly )?"
    r"(?:this (?:adr|decision|record) (?:is )?)?"
    rf"(?:(?P<forward>super[sc]edes|replaces)|{_SUPERSEDED}[ _-]by)\W{{1,8}}?(?P<rest>[\w\[].*)",
    re.IGNORECASE | re.MULTILINE,
)
_NAME = re.compile(
    r"\W*(?:and )?(?:\[[^\]]*\]\((?P<link>[^)#\s]+)[^)]*\)"
    r"|\[?(?P<number>(?:[A-Za-z]{2,5}[ _-]?)?#?\d[\w-]*)(?:\.md)?)(?P<after>[^,\[]{0,30})"
)
_ONLY_A_PART = re.compile(
    r"'s|\u2019s|\u00a7|\b(?:part\w*|section|only|item|decision|rule)\b", re.I
)


def status_of(written: str) -> str | None:
    """Nothing if the words are not known. No words at all mean accepted."""
    words = re.sub(r"~~[^~]*~~|[*`]", "", written.lower()).replace("_", " ")
    words = re.sub(r"^[\W\d]+", "", _PARTLY.sub("amended", words))
    if not words:
        return "accepted"
    if _ENDED.search(words):
        return "superseded"
    if later := _WITHDRAWN_LATER.search(words):
        return later[1]
    dated = re.findall(r"(?m)^\W*\d[\d/.-]{5,}\W+(.+)", written.lower())
    words = dated[-1] if len(dated) > 1 else words
    latest = words.rpartition("\u2192")[2].rpartition("->")[2].strip()
    return next((status for status, cue in _STATUSES.items() if re.match(cue, latest)), None)


def relations(text: str) -> tuple[list[str], list[str]]:
    """What the text says that its record wholly supersedes, and is superseded by.

    Each is a link's file name, or an id as written.
    """
    supersedes: list[str] = []
    superseded_by: list[str] = []
    for found in _RELATION.finditer(text):
        if not found["partly"]:
            (supersedes if found["forward"] else superseded_by).extend(_names(found["rest"]))
    return supersedes, superseded_by


def _names(text: str) -> list[str]:
    names, position = [], 0
    while found := _NAME.match(text, position):
        if not _ONLY_A_PART.search(found["after"]):
            names.append(
                posixpath.normpath(unquote(found["link"])) if found["link"] else found["number"]
            )
        position = found.start("after")
    return names
