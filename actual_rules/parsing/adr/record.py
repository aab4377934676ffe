"""An architecture decision record, in any of the usual templates, to an `Adr`."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from actual_rules.parsing.adr.markup import as_markdown
from actual_rules.parsing.adr.sections import AdrPart, Role, blocks_for, parts_of, role_of
from actual_rules.parsing.adr.status import STATUS_NAMES, relations, status_of
from actual_rules.parsing.front_matter import ToolFile, parse_tool_file
from actual_rules.parsing.markdown import (
    Node,
    Section,
    paragraphs_in,
    parse_markdown,
    plain,
)

_FIELD = re.compile(
    r"(?:^|[|\u00b7;] ?|(?<=\s)(?=\*\*))[\W_]{0,8}?"
    rf"(?P<key>{STATUS_NAMES}|super[sc]edes|replaces|(?:super[sc]eded|replaced)[ _-]by)"
    r"(?:[*_]* ?[:\uff1a][*_]*|\*\*|__)[ \t]*(?P<value>[^|\n]*(?:\|[a-z ]++(?=\||$))*)",
    re.IGNORECASE,
)
_STATUS_NAME = re.compile(rf"^(?:adr[_-])?(?:{STATUS_NAMES})$")
_ENGLISH_HEADING = re.compile(
    r"(?im)^[#*]+ ?.{0,30}\b(?:context|problem|background|consequences|rationale|the|and|date)\b"
)
_UUID = r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
_FILE_ID = re.compile(
    rf"{_UUID}|\d{{4}}-?\d\d-?\d\d\b.*"
    r"|(?:[a-z]{1,4}dr[-_ ]?)?\d+(?![^\W_])",
    re.IGNORECASE,
)
_TITLE_ID = re.compile(
    r"\[?(?:(?P<named>[a-z]{1,4}dr[- ]?\d+)\]?[\s:.\u2013\u2014-]+"
    r"|(?P<number>\d{1,5})\]?(?:[.:]| ?[\u2013\u2014-]) +|adr: )",
    re.IGNORECASE,
)
_Y_STATEMENT = re.compile(
    r"in the context of (?P<context>.{1,3000}?),? (?:we|i) (?:have )?"
    r"(?:decided|chose)(?: for| on)? "
    r"(?P<choice>.+?)(?:,? (?P<options>(?:and )?(?:neglected|against|rather than) .+?))?"
    r"(?:,? (?:to achieve|accepting) .*)?$",
    re.IGNORECASE,
)
_OWN_RELATION = re.compile(
    r"(?im)(?:^|\. )\W{0,6}(?:super[sc]ede[sd]|this (?:\w+ )?(?:is |was "
    r"|has been )?(?:super[sc]ede|replace)[sd])"
)
CHOICE = re.compile(r"\W*(?:chosen|selected)(?: \w+)?(?:\W*:| is\b)[*_ ]*", re.IGNORECASE)
_REASON = re.compile(r"[,.]? (?:because|since|as it)\b.*", re.IGNORECASE)


class AdrPassage(NamedTuple):
    """A paragraph, a bullet or a table row, on one line."""

    text: str
    line: int


class Adr(NamedTuple):
    path: str
    id: str
    title: str
    status: str | None  # One of a rule document's statuses; none if the words are unknown.
    stated_status: AdrPassage | None
    supersedes: tuple[str, ...]  # Links or ids as written; `read_adrs` turns them into paths.
    superseded_by: tuple[str, ...]
    choice: AdrPassage | None  # What was chosen, without the reasons.
    context: tuple[AdrPassage, ...]
    options: tuple[AdrPassage, ...]
    decision: tuple[AdrPassage, ...]
    consequences: tuple[AdrPassage, ...]
    decision_sections: tuple[Section, ...]  # Each with only the headings below the Decision's.
    body: str  # The text with its header and title blanked.

    @property
    def in_force(self) -> bool:
        return self.status == "accepted"

    @property
    def has_record_shape(self) -> bool:
        return bool(self.decision or self.choice or (self.stated_status and self.context))


def parse_adr(text: str, path: str) -> Adr:
    """Read text with `\\n` line ends. Any Markdown parses; `has_record_shape` tells an ADR."""
    file = parse_tool_file(as_markdown(text, path))
    nodes = parse_markdown(file.body)
    top = next((node for node in nodes if node.kind == "heading"), None)
    title = top if top and (top.level == 1 or not role_of(top.text)) else None
    parts = parts_of(node for node in nodes if node is not title)
    fields = [(_STATUS_NAME.sub("status", key), value) for key, value in _fields(file, parts)]
    stated = _stated_status(fields, parts, bool(_ENGLISH_HEADING.search(file.body)))
    supersedes, superseded_by = relations(_related(fields, parts))
    stem = posixpath.splitext(posixpath.basename(path))[0]
    written_title = plain(title.text) if title else file.text("title") or file.text("description")
    y_statement = _y_statement(nodes)
    decision = _passages(parts, "decision")
    lines = file.body.split("\n")
    if title:
        lines[title.line - 1 : title.end] = [""] * (title.end - title.line + 1)
    return Adr(
        path,
        file.text("id") or _id(stem, written_title),
        _without_id(written_title) or stem,
        "superseded" if superseded_by else (status_of(stated.text) if stated else "accepted"),
        stated,
        tuple(supersedes),
        tuple(superseded_by),
        _choice(decision) or y_statement.get("choice"),
        _passages(parts, "context") or _only(y_statement.get("context")),
        _passages(parts, "options") or _only(y_statement.get("options")),
        decision or _only(y_statement.get("whole")),
        _passages(parts, "consequences"),
        tuple(section for role, section in parts if role == "decision"),
        "\n".join(lines),
    )


def _passages(parts: Sequence[AdrPart], role: Role) -> tuple[AdrPassage, ...]:
    sections = (part.section for part in parts if part.role == role)
    nodes = (node for each in sections for node in (*each.headings[-1:], *each.blocks))
    return tuple(passage for node in nodes for passage in _flattened(node) if passage.text)


def _flattened(node: Node) -> Iterator[AdrPassage]:
    if node.kind == "row":
        yield AdrPassage(" | ".join(plain(cell.text) for cell in node.children), node.line)
    elif node.kind in ("paragraph", "heading"):
        yield AdrPassage(plain(node.text), node.line)
    else:
        for child in node.children[node.kind == "table" :]:
            yield from _flattened(child)


def _fields(file: ToolFile, parts: Sequence[AdrPart]) -> Iterator[tuple[str, AdrPassage]]:
    """The `key: value` facts in the header, under the title and in the Status section."""
    yield from ((key, AdrPassage(entry.text, entry.line)) for key, entry in file.entries.items())
    opening = blocks_for(parts[:2], "opening", "other")
    listed = blocks_for(parts, "status")
    for node in (*opening, *listed):
        yield from _table_fields(node) if node.kind == "table" else _line_fields(node)
    if paragraphs := list(paragraphs_in(listed)):
        yield "status", AdrPassage("\n".join(node.text for node in paragraphs), paragraphs[0].line)


def _stated_status(
    fields: Sequence[tuple[str, AdrPassage]], parts: Sequence[AdrPart], is_english: bool
) -> AdrPassage | None:
    """A Status section that is empty, or whose heading is unknown, still states a status."""
    if stated := next((value for key, value in fields if key == "status" and value.text), None):
        return stated
    for role, section in parts[:3]:
        texts = [AdrPassage(plain(node.text), node.line) for node in paragraphs_in(section.blocks)]
        if role == "status":
            return AdrPassage("", section.blocks[0].line if section.blocks else 1)
        is_unknown = role == "other" and not any(role_of(each.text) for each in section.headings)
        if not is_unknown or len(texts) != 1 or len(texts[0].text.split()) > 5:
            continue
        if status_of(texts[0].text) or not (is_english or re.search(r"\d{4}", texts[0].text)):
            return texts[0]
    return None


def _line_fields(node: Node) -> Iterator[tuple[str, AdrPassage]]:
    for paragraph in paragraphs_in([node]):
        for number, line in enumerate(paragraph.text.split("\n"), paragraph.line):
            for field in _FIELD.finditer(line):
                yield field["key"].lower(), AdrPassage(field["value"].strip(), number)


def _table_fields(table: Node) -> Iterator[tuple[str, AdrPassage]]:
    """A fact's name stands above its value or to the left of it."""
    rows = [
        [AdrPassage(plain(cell.text), row.line) for cell in row.children] for row in table.children
    ]
    columns = list(zip(rows[0], rows[-1], strict=False)) if len(rows) > 1 else []
    across = [(row[0], row[1]) for row in rows if len(row) == 2]
    for name, value in (*across, *columns):
        if name.text.lower().rstrip(":") != "status" or status_of(value.text):
            yield name.text.lower().rstrip(":"), value


def _related(fields: Sequence[tuple[str, AdrPassage]], parts: Sequence[AdrPart]) -> str:
    """All the text that may say what supersedes what."""
    values = (value.text if key == "status" else f"{key}: {value.text}" for key, value in fields)
    prose = paragraphs_in(blocks_for(parts, "opening", "status", "links"))
    # Elsewhere a sentence may speak of any record, so only one that opens with the verb counts.
    body = (
        node.text
        for node in paragraphs_in(blocks_for(parts, "context", "decision", "consequences", "other"))
    )
    own = (text for text in body if _OWN_RELATION.search(text))
    return "\n".join([*values, *(node.text for node in prose), *own])


def _id(stem: str, title: str) -> str:
    if in_name := _FILE_ID.match(stem):
        return in_name[0]
    in_title = _TITLE_ID.match(title)
    written = (in_title["named"] or in_title["number"]) if in_title else None
    return (written or stem).replace(" ", "-")


def _without_id(title: str) -> str:
    found = _TITLE_ID.match(title)
    return title[found.end() :] if found else title


def _choice(decision: Sequence[AdrPassage]) -> AdrPassage | None:
    for passage in decision:
        if found := CHOICE.match(passage.text):
            return passage._replace(
                text=_REASON.sub("", passage.text[found.end() :]).rstrip(".,: ")
            )
    return None


def _y_statement(nodes: Sequence[Node]) -> dict[str, AdrPassage]:
    """The parts of `In the context of ..., we decided for ... and neglected ...`."""
    for node in nodes:
        text = " ".join(plain(paragraph.text) for paragraph in paragraphs_in([node]))
        if found := _Y_STATEMENT.match(text[:6000]):
            parts = {**found.groupdict(), "whole": text}
            return {name: AdrPassage(part, node.line) for name, part in parts.items() if part}
    return {}


def _only(passage: AdrPassage | None) -> tuple[AdrPassage, ...]:
    return (passage,) if passage else ()
