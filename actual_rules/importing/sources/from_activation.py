"""The reference CLI's older rule files, which open with `<rule_activation>`, to drafts."""

import html
import re
from collections.abc import Iterator

from actual_rules.importing.draft import Draft, DraftRule
from actual_rules.importing.extraction.rules import Extractor
from actual_rules.importing.naming import slugify
from actual_rules.importing.sources.conversion import Conversion, Remark, distinct_rules, notes_of
from actual_rules.importing.sources.files import Place
from actual_rules.importing.sources.from_tools import Tool, scope_of, slugs_for
from actual_rules.parsing.body.sections import Body, parse_body
from actual_rules.parsing.front_matter import HeaderEntry, parse_tool_file
from actual_rules.parsing.markdown import parse_markdown, plain, sections_of

ACTIVATION = re.compile(
    r"""\A\s*(?:---\n(?:[^\n]*\n){0,40}?---\s*)?(?:# [^\n]*\s*)?"""
    r"""(?P<element><rule_activation\b(?P<attributes>(?:"[^"]*"|[^>"])*+)>"""
    r"(?:(?P<lead>.*?)</rule_activation>)?)",
    re.DOTALL,
)
_SCOPE = Tool(("applies_to", "glob", "globs", "paths"))
_ACCEPT_WHEN = re.compile(r"^\*\*Accept when:\*\*\n\n?(?:- [^\n]*\n(?=[-\n]))+", re.MULTILINE)
_ENFORCEMENT = re.compile(r"^<enforcement>[^<]*</enforcement>$", re.MULTILINE)


def from_activation(text: str, place: Place) -> Conversion:
    found = ACTIVATION.match(text)
    assert found is not None
    pairs = re.findall(r'([\w-]++)="([^"]*)"', found["attributes"])
    attributes = {name: html.unescape(value) for name, value in pairs}
    file = parse_tool_file(text)
    if "applies_to" in attributes:
        file.entries["applies_to"] = HeaderEntry(f" {attributes['applies_to']}", 1)
    paths, remarks = scope_of(file, _SCOPE, place.folder, ())
    tags = found["element"] if _is_prose(found["lead"]) else r"</?rule_activation"
    rest = file.body.replace(tags, "\n" * tags.count("\n"))
    body, nodes = parse_body(rest), parse_markdown(rest)
    headings = [node for node in nodes if node.kind == "heading"]
    title = attributes.get("title") or body.title or (plain(headings[0].text) if headings else "")
    extracted = [each for part in sections_of(nodes) for each in Extractor(title).in_section(part)]
    lines = {rule.line for rule in body.rules}
    rules = tuple(DraftRule(rule.level, rule.statement, rule.id) for rule in body.rules)
    taken = [each.replaces for each in extracted if not rules or each.line in lines]
    decision = title.rpartition(":")[0]
    draft = Draft(
        title or place.name,
        rules or distinct_rules(extracted),
        found["lead"] if _is_prose(found["lead"]) else "",
        place.folder,
        paths,
        adr_id=attributes.get("id") or attributes.get("adr-id"),
        candidate_group_id=slugify(decision) if decision else None,
        verify=tuple(body.verify),
        accept_when=tuple(body.accept_when),
        enforcement=body.enforcement,
        notes=notes_of(
            rest, [*taken, *_carried_lines(rest, body)], (node.line for node in headings)
        ),
    )
    remarks += [Remark(each.line, each.message) for each in body.warnings if rules]
    return Conversion("activation", draft, slugs_for(place), remarks)


def _is_prose(lead: str | None) -> bool:
    """The element holds either a sentence on where the rules apply, or the rules themselves."""
    return bool(lead) and not re.search(r"^\s*(?:#|[-*] |\d+\. )", lead or "", re.MULTILINE)


def _carried_lines(text: str, body: Body) -> Iterator[range]:
    """The lines that the document's own Verify section repeats."""
    yield from (range(each.line, each.line + each.body.count("\n") + 3) for each in body.verify)
    for found in filter(None, (_ACCEPT_WHEN.search(text), _ENFORCEMENT.search(text))):
        first = text.count("\n", 0, found.start()) + 1
        yield range(first, first + found[0].rstrip().count("\n") + 1)
