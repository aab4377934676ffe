"""Finding managed sections in a context file. Offsets refer to the text exactly as given."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Literal, NamedTuple

from actual_rules.model.errors import ParseError
from actual_rules.model.managed import SIGNATURE

MAX_SECTIONS = 100
_KIND = "broken_markers"
_MARKER_OR_FENCE = re.compile(
    r"^[\ufeff \t]*(?:"
    r"(?P<marker><!--[ \t]*(?P<family>managed:actual-|actual-ai:adr-governance:)"
    r"(?P<side>start|end)[ \t]*-->)[ \t]*\r?$"
    r"|(?P<fence>`{3,}+(?![^\n]*`)|~{3,})(?P<info>[^\n]*))",
    re.MULTILINE | re.IGNORECASE,
)
_ADR_MARKER = re.compile(r"^<!-- adr:(\S+) (start|end) -->(?=[ \t]*\r?$)", re.MULTILINE)
_BOOKKEEPING = re.compile(r"\s*<!-- (last-synced|version|adr-ids): ([^\n]*?) -->[ \t]*\r?\n")
_FIX = "Restore the missing marker, or delete the stray one, keeping any text you wrote."


class ManagedSection(NamedTuple):
    """A span of a file's text, from the start of one marker to the end of the other.

    `ours` is regenerated at will. `reference` is the reference CLI's, between the same markers,
    and holds the only copy of its ADR text. `pointer` is that CLI's block of reading directions.
    """

    kind: Literal["ours", "reference", "pointer"]
    start: int
    end: int
    line: int
    content: str  # Between the marker lines, without the reference's bookkeeping comments.
    version: int | None = None
    last_synced: str | None = None
    adr_ids: tuple[str, ...] = ()


def find_sections(text: str) -> list[ManagedSection]:
    """Every section, in order. Markers that do not pair up are a `ParseError`."""
    sections: list[ManagedSection] = []
    opened: re.Match[str] | None = None
    for marker in _markers(text):
        starts = marker["side"].lower() == "start"
        if opened and (starts or marker["family"].lower() != opened["family"].lower()):
            break
        if len(sections) == MAX_SECTIONS:
            message = f"the file has over {MAX_SECTIONS} managed blocks"
            raise ParseError("too_large", _line(marker), message, "One is enough.")
        if opened:
            sections.append(_section(text, opened, marker))
        elif not starts:
            raise ParseError(_KIND, _line(marker), "this end marker has no start marker", _FIX)
        opened = marker if starts else None
    if opened:
        raise ParseError(_KIND, _line(opened), "this start marker has no end marker", _FIX)
    return sections


def adr_spans(text: str) -> list[tuple[re.Match[str], re.Match[str]]]:
    """The start and end markers of each of the reference CLI's ADR sections."""
    return [
        (start, end)
        for start, end in pairwise(_ADR_MARKER.finditer(text))
        if (start[2], end[2]) == ("start", "end") and start[1] == end[1]
    ]


def adr_texts(text: str) -> list[str]:
    """Those sections, with their markers. The reference CLI may have added some to our block."""
    return [text[start.start() : end.end()] for start, end in adr_spans(text)]


def _markers(text: str) -> Iterator[re.Match[str]]:
    """Markers on lines of their own, less those that a closed code fence merely quotes."""
    fence = ""
    inside_section = False
    quoted: list[re.Match[str]] = []
    for found in _MARKER_OR_FENCE.finditer(text):
        if found["marker"] and fence:
            quoted.append(found)
        elif found["marker"]:
            inside_section = found["side"].lower() == "start"
            yield found
        elif not fence and not inside_section:
            fence = found["fence"]
        elif fence and found["fence"].startswith(fence) and not found["info"].strip():
            fence, quoted = "", []
    yield from quoted


def _section(text: str, start: re.Match[str], end: re.Match[str]) -> ManagedSection:
    place = (start.start("marker"), end.end("marker"), _line(start))
    content = text[start.end() + 1 : end.start()]
    if start["family"].lower() != "managed:actual-":
        return ManagedSection("pointer", *place, content)
    if content.lstrip().startswith(SIGNATURE):
        return ManagedSection("ours", *place, content)
    return _reference_section(place, content)


def _reference_section(place: tuple[int, int, int], content: str) -> ManagedSection:
    from pydantic import TypeAdapter, ValidationError

    fields: dict[str, str] = {}
    position = 0
    while entry := _BOOKKEEPING.match(content, position):
        fields[entry[1]], position = entry[2], entry.end()
    ids = [name for name in fields.get("adr-ids", "").split(",") if name]
    values = (content[position:], fields.get("version"), fields.get("last-synced"), ids)
    try:
        return TypeAdapter(ManagedSection).validate_python(("reference", *place, *values))
    except ValidationError:
        message = "the `version` comment of this block is not a whole number"
        raise ParseError(_KIND, place[2], message, "Delete that comment.") from None


def _line(found: re.Match[str]) -> int:
    return found.string.count("\n", 0, found.start()) + 1
