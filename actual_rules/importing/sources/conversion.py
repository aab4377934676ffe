"""What a source becomes, and the steps that every kind of source shares."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from actual_rules.importing.draft import Draft, DraftRule
from actual_rules.importing.extraction.rules import Found
from actual_rules.importing.writer import fenced
from actual_rules.model.text import shortened

MAX_LEAD = 400
_HEADING = re.compile(r"(#{1,6}) ")


class Remark(NamedTuple):
    """Something in a source that its document does not express."""

    line: int
    detail: str


class Conversion(NamedTuple):
    kind: str
    draft: Draft
    slugs: Sequence[str]  # In order of preference.
    remarks: Sequence[Remark] = ()
    section: str = ""  # Which of the file's ADR sections this is, if it is one.


def distinct_rules(found: Iterable[Found]) -> tuple[DraftRule, ...]:
    rules: dict[str, DraftRule] = {}
    for each in found:
        rules.setdefault(each.rule.statement.lower(), each.rule)
    return tuple(rules.values())


def lead_of(parts: Iterable[str]) -> str:
    """Each part as a sentence of bounded length."""
    texts = (shortened(part.rstrip(": "), MAX_LEAD) for part in parts if part.strip(": "))
    return " ".join(text if text[-1] in ".!?…" else f"{text}." for text in texts)


def notes_of(text: str, taken: Iterable[range], headings: Iterable[int]) -> str:
    """The text without the lines that were taken, and without the headings that this empties."""
    gone = {line for lines in taken for line in lines}
    heading_lines = set(headings)
    kept: list[str] = []
    next_level = 1  # Of what follows: a heading's level, or 7 for text.
    follows_gap = False
    for number, line in reversed(list(enumerate(text.split("\n"), 1))):
        heading = _HEADING.match(line) if number in heading_lines else None
        is_blank = not line.strip()
        if (number in gone and not is_blank) or (heading and len(heading[1]) >= next_level):
            follows_gap = True
        elif not is_blank:
            next_level, follows_gap = len(heading[1]) if heading else 7, False
            kept.append(line)
        elif not (follows_gap and kept and not kept[-1]):
            kept.append("")
    return "\n".join(reversed(kept)).strip("\n")


def with_header(notes: str, header: str | None) -> str:
    """Header entries that a document has no key for are kept as an example would be."""
    return (
        f"{notes}\n\n{fenced(header, 'yaml')}".lstrip("\n") if header and header.strip() else notes
    )
