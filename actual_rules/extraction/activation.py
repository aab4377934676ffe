"""The reference CLI's older rule files, which open with `<rule_activation>`, to documents."""

import html
import re

from actual_rules.extraction.places import Place
from actual_rules.extraction.prose.context import Context
from actual_rules.extraction.result import Extracted, finder_for, new_document, slugify, slugs_for
from actual_rules.extraction.tools import Tool, declared_in
from actual_rules.model.records import Problem
from actual_rules.parsing.body.sections import parse_body
from actual_rules.parsing.front_matter import HeaderEntry, parse_tool_file
from actual_rules.parsing.markdown import parse_markdown, plain, sections_of

_OPENING = (
    r"""(?s)\A\s*(?:---\n(?:[^\n]*\n){0,40}?---\s*)?(?:# [^\n]*\s*)?"""
    r"""(?P<element><rule_activation\b(?P<attributes>(?:"[^"]*"|[^>"])*+)>"""
    r"(?:(?P<lead>.*?)</rule_activation>)?)"
)
_TOOL = Tool(("applies_to", "glob", "globs", "paths"))


def from_activation(text: str, path: str, place: Place) -> Extracted | None:
    """Nothing for a file of another format."""
    found = re.match(_OPENING, text) if "<rule_activation" in text else None
    if not found:
        return None
    pairs = re.findall(r'([\w-]++)="([^"]*)"', found["attributes"])
    attributes = {name: html.unescape(value) for name, value in pairs}
    file = parse_tool_file(text)
    if "applies_to" in attributes:
        file.entries["applies_to"] = HeaderEntry(f" {attributes['applies_to']}", 1)
    paths, scope, warnings = declared_in(file, _TOOL, path, place.folder, tuple)
    # The element holds either a sentence on where the rules apply, or the rules themselves.
    lead = found["lead"] or ""
    lead = "" if re.search(r"(?m)^\s*(?:#|[-*] |\d+\. )", lead) else lead
    rest = (
        file.body.replace(found["element"], "\n" * found["element"].count("\n"))
        if lead
        else file.body
    )
    body, nodes = parse_body(rest), parse_markdown(rest)
    headings = (plain(node.text) for node in nodes if node.kind == "heading")
    title = attributes.get("title") or body.title or next(headings, "")
    finder = finder_for(path, place)
    for section in () if body.rules else sections_of(nodes):
        finder.read(section, Context(title))
    faults = [Problem(path, each.line, "unread_text", each.message) for each in body.warnings]
    document = new_document(path, title or place.name, [plain(lead)], body.rules or finder.rules)
    decision = document.decision_title
    document = document._replace(
        scope=scope,
        adr_id=attributes.get("id") or attributes.get("adr-id"),
        candidate_group_id=slugify(decision) if decision != document.title else None,
        verify=tuple(body.verify),
        accept_when=tuple(body.accept_when),
        enforcement=body.enforcement,
        warnings=(*warnings, *(faults if body.rules else ())),
    )
    return Extracted("activation", document, slugs_for(place), "", paths, rest)
