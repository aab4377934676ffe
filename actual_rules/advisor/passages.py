"""A decision's files as passages: paragraphs, list items, table rows and code, with their lines."""

import os
from collections.abc import Iterator, Sequence

from actual_rules.advisor.records import DecisionPassage, RecordedDecision
from actual_rules.model.errors import ParseError
from actual_rules.parsing.front_matter import parse_tool_file
from actual_rules.parsing.markdown import Node, parse_markdown, plain, sections_of
from actual_rules.system.files import read_text

# How a rule is verified says nothing about what was decided.
_MECHANICS = frozenset({"verify", "checks", "accept when"})


def read_passages(root: str, subject: RecordedDecision, path: str) -> list[DecisionPassage]:
    try:
        passages = list(_passages(path, read_text(os.path.join(root, path))))
    except ParseError as error:
        raise error.in_file(path) from None
    if path == subject.adr:
        return passages
    # An imported document's notes repeat its ADR.
    unread = _MECHANICS | {"notes"} if subject.adr else _MECHANICS
    return [each for each in passages if each.section.lower().partition(" > ")[0] not in unread]


def _passages(path: str, text: str) -> Iterator[DecisionPassage]:
    for section in sections_of(parse_markdown(parse_tool_file(text).body)):
        headings = list(section.headings)
        if headings and headings[-1].level == 1:
            yield DecisionPassage(path, headings[-1].line, "", headings[-1].text)
        name = " > ".join(plain(each.text).rstrip(":") for each in headings if each.level > 1)
        for line, words in _texts(section.blocks):
            if words.strip():
                yield DecisionPassage(path, line, name, words.rstrip())


def _texts(nodes: Sequence[Node]) -> Iterator[tuple[int, str]]:
    for node in nodes:
        if node.kind == "row":
            yield node.line, " | ".join(cell.text for cell in node.children)
        elif node.kind == "code":
            is_fenced = node.end - node.line >= node.text.count("\n")
            yield node.line + is_fenced, node.text
        else:
            yield node.line, node.text
            yield from _texts(node.children)
