"""The Markdown dialect of rule documents.

Rule documents are read more loosely than CommonMark: indentation makes no code block, and a line
that starts a rule or a section never continues the paragraph above it.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock

from actual_rules.parsing.markdown import COMMENT, MAX_NESTING, Node, parse_with

LEVEL_WORDS = (
    r"(?:MUST|SHALL|SHOULD)(?:[ _-]+NOT)?|NOT[ _-]+RECOMMENDED|RECOMMENDED|REQUIRED|MAY|OPTIONAL"
)
BOLD_LINE = re.compile(r"\*\*([^*\n]+)\*\*:?[ \t]*$", re.MULTILINE)

# Where prose could stand too, `**it** may fail` must not pass for a rule.
RULE_START = re.compile(
    rf"\*\*(?:[^*\n\d]*+(?P<numbered>\d)?[^*\n]*+)\*\*[ \t:*\u2013\u2014-]*+"
    rf"(?:(?i:{LEVEL_WORDS})\**:|(?(numbered)(?:(?:{LEVEL_WORDS})\b|[A-Z][A-Z_ ]++:)|(?!)))"
)
# What a word processor, or a missed space, makes of a rule's bullet. It would join the rule above.
_ODD_BULLET = re.compile(
    r"\n([ \t]*+)(?:[\u2022\u2013\u2014][ \t\xa0]*+|[-+*]\xa0++|[-+])(?=\*\*\w[^*\n]*+\*\*)"
)
_BULLET = re.compile(r"(?:[-*+]|\d+[.)])[ \t]+")
_ACCEPT_WHEN = re.compile(r"\*\*accept when:?\*\*", re.IGNORECASE)
# An unclosed element ends at the next heading. No search passes a second opening tag, which keeps
# reading linear.
_SPAN = re.compile(
    r"<enforcement>(?P<text>(?:[^<]++|<(?!/?enforcement>))*+(?=</)"
    r"|(?:[^<\n]++|<(?!enforcement>)|\n(?!#))*+)"
    r"(?P<closer></enforcement>)?"
    rf"|{COMMENT}[ \t]*$",
    re.IGNORECASE | re.MULTILINE,
)
# A bullet of one line at the margin, which is followed by another or by something new there.
_PLAIN_ITEM = re.compile(r"- (\*\*\w[^\n]*)\n(?=- |\n+[^\s]|\n*\Z)")


def parse_blocks(text: str) -> list[Node]:
    """The top-level blocks. Each list is replaced by its items."""
    text = _ODD_BULLET.sub(r"\n\1- ", text)
    return list(_without_lists(parse_with(_parser(), text, lambda token: token.content)))


def _without_lists(nodes: Sequence[Node]) -> Iterator[Node]:
    for node in nodes:
        if node.kind == "list":
            yield from _without_lists(node.children)
        elif node.children and any(child.kind == "list" for child in node.children):
            yield node._replace(children=list(_without_lists(node.children)))
        else:
            yield node


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("zero", {"maxNesting": MAX_NESTING})
    parser.enable(["fence", "hr", "list", "heading"])
    parser.block.ruler.before("fence", "plain_item", _plain_item)
    interrupts = {"alt": ["paragraph"]}
    parser.block.ruler.before("paragraph", "span", _span, interrupts)  # type: ignore[arg-type]
    parser.block.ruler.before("paragraph", "anew", _starts_anew, interrupts)  # type: ignore[arg-type]
    return parser


def _plain_item(state: StateBlock, line: int, _end: int, _silent: bool) -> bool:
    """Most rules are one line, and the general list rule took a third of the time to compile."""
    item = _PLAIN_ITEM.match(state.src, state.bMarks[line]) if state.level == 0 else None
    if item:
        token = state.push("plain_item", "", 0)
        state.line = line + 1
        token.content, token.map = item[1].strip(), [line, state.line]
    return item is not None


def _starts_anew(state: StateBlock, line: int, _end: int, silent: bool) -> bool:
    """Only ever ends the paragraph above; the line itself then opens an ordinary one."""
    start = state.bMarks[line] + state.tShift[line]
    is_outdented = state.sCount[line] < state.blkIndent
    # markdown-it takes the next item of a list that is indented four spaces for wrapped text.
    if is_outdented and (bullet := _BULLET.match(state.src, start)):
        start = bullet.end()
    if not silent or not state.src.startswith("**", start):
        return False
    patterns = (RULE_START, _ACCEPT_WHEN, *([BOLD_LINE] if is_outdented else []))
    return any(pattern.match(state.src, start) for pattern in patterns)


def _span(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """An enforcement element or a comment, whose inside is not Markdown."""
    span = _SPAN.match(state.src, state.bMarks[line] + state.tShift[line])
    if span and not silent:
        token = state.push("comment" if span["text"] is None else "enforcement", "", 0)
        token.content, token.markup = span["text"] or "", span["closer"] or ""
        state.line = min(end, line + span[0].rstrip("\n").count("\n") + 1)
        token.map = [line, state.line]
    return span is not None
