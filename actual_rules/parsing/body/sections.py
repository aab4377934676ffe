"""A rule document's Markdown, sorted into its sections."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from actual_rules.model.errors import ParseError
from actual_rules.model.records import CodeBlock, Rule
from actual_rules.model.text import one_line
from actual_rules.parsing.body.dialect import BOLD_LINE, parse_blocks
from actual_rules.parsing.body.rules import RuleReader, is_rule
from actual_rules.parsing.markdown import Node, walk

_NAMED_SECTIONS = ("rules", "verify", "accept when", "checks")
_CHECKED_RULE = r"""\brule["']?:\s*["']?([^\s,"'}]+)"""
_CHECK_MODE = r"""\b(?:forbid|require|elsewhere)["']?:"""


class Body(NamedTuple):
    title: str | None
    lead: str
    rules_line: int | None  # Of the Rules heading, if there is one.
    rules: list[Rule]
    checks: list[CodeBlock]
    verify: list[CodeBlock]
    accept_when: list[str]
    enforcement: str | None
    warnings: list[ParseError]


class _Section(NamedTuple):
    name: str  # A named section, or "lead", "rules part" (under a sub-heading), or "other".
    line: int
    blocks: list[Node]
    heading: str = ""


def parse_body(text: str) -> Body:
    blocks = parse_blocks(text)
    warnings = list(_unclosed(blocks))
    title, sections = _sections(blocks)
    reader = RuleReader(warnings)
    named: dict[str, list[Node]] = {name: [] for name in ("lead", *_NAMED_SECTIONS)}
    for section in sections:
        named.get(section.name, []).extend(section.blocks)
        if section.name in ("rules", "rules part"):
            part = [section.heading] if section.name == "rules part" else []
            reader.headings = tuple(filter(None, [title, *part]))
            reader.read(section.blocks, prose_allowed=section.name == "rules part")
        else:
            warnings.extend(_stray_rules(section.blocks))
    checks = _code_blocks(named["checks"])
    warnings += _stray_checks(blocks, checks, {rule.id for rule in reader.rules})
    if named["checks"] and not checks:
        message = "the Checks section has no fenced YAML block, so it checks nothing"
        warnings.append(ParseError("ignored_text", named["checks"][0].line, message))
    enforcement = [block.text.strip() for block in blocks if block.kind == "enforcement"]
    return Body(
        title,
        _prose(named["lead"]),
        next((section.line for section in sections if section.name == "rules"), None),
        reader.rules,
        checks,
        _code_blocks(named["verify"]),
        [_prose(block.children) for block in named["accept when"] if block.children],
        "\n".join(enforcement) or None,
        warnings,
    )


def _sections(blocks: Sequence[Node]) -> tuple[str | None, list[_Section]]:
    title, rules_level = None, 0
    sections = [_Section("lead", 1, [])]
    for block in blocks:
        current = sections[-1].name
        bold = BOLD_LINE.match(block.text) if block.kind == "paragraph" else None
        if block.kind != "heading" and not bold:
            sections[-1].blocks.append(block)
            continue
        name = (bold[1] if bold else block.text).strip("*_: ").lower()
        if name in _NAMED_SECTIONS:
            rules_level = (block.level or 6) if name == "rules" else 0
        elif block.level == 1 and title is None:
            title, name = one_line(block.text), "lead" if current == "lead" else "other"
        elif bold and current in ("lead", "rules", "rules part"):
            sections[-1].blocks.append(block)
            continue
        elif block.level > rules_level > 0:
            name = "rules part"
        else:
            name, rules_level = "other", 0
        sections.append(_Section(name, block.line, [], one_line(block.text)))
    return title, sections


def _prose(blocks: Sequence[Node]) -> str:
    return one_line(" ".join(block.text for block in walk(blocks) if block.kind == "paragraph"))


def _code_blocks(blocks: Sequence[Node]) -> list[CodeBlock]:
    return [
        CodeBlock(block.info.partition(" ")[0] or None, block.text.removesuffix("\n"), block.line)
        for block in walk(blocks)
        if block.kind == "code"
    ]


def _unclosed(blocks: Sequence[Node]) -> Iterator[ParseError]:
    for block in walk(blocks):
        if not block.closed:
            name = "fence" if block.kind == "code" else block.kind
            message = f"this {name} is never closed, and swallows the lines after it"
            yield ParseError(f"unterminated_{name}", block.line, message)


def _stray_checks(
    blocks: Sequence[Node], checks: Sequence[CodeBlock], rule_ids: set[str]
) -> Iterator[ParseError]:
    """A check for one of the document's rules, where it would not be read."""
    read = {block.line for block in checks if (block.lang or "yaml").lower() in ("yaml", "yml")}
    for block in walk(blocks):
        if block.kind in ("code", "paragraph") and block.line not in read and "rule" in block.text:
            named = rule_ids.intersection(re.findall(_CHECKED_RULE, block.text))
            if named and re.search(_CHECK_MODE, block.text):
                fix = "Put it in a block fenced as `yaml`, directly under `### Checks`."
                message = f"the check for {min(named)} is not read here, so it checks nothing"
                yield ParseError("bad_check", block.line, message, fix)


def _stray_rules(blocks: Sequence[Node]) -> Iterator[ParseError]:
    for block in (each for each in blocks if each.kind != "enforcement" and is_rule(each)):
        message = "this rule is outside the Rules section, so it is not used"
        yield ParseError("rule_outside_section", block.line, message, "Move it under `### Rules`.")
