"""Markdown as a tree of blocks with their lines, from markdown-it."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Literal, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.token import Token

from actual_rules.model.errors import ParseError
from actual_rules.model.text import one_line

MAX_NESTING = 40
COMMENT = r"<!--(?:[^<-]++|<(?!!--)|-(?!->))*+-->"

Kind = Literal[
    "heading", "paragraph", "code", "list", "item", "quote", "table", "row", "enforcement"
]

_CONTAINERS: dict[str, Kind] = {
    "bullet_list": "list",
    "ordered_list": "list",
    "list_item": "item",
    "blockquote": "quote",
    "table": "table",
    "tr": "row",
}
# Unlike an HTML block, a tag on its own line does not swallow the Markdown below it.
_MARKUP = re.compile(rf"(?:(?:{COMMENT}|</?[A-Za-z][\w-]*+(?:\s[^<>\n]*+)?>)[ \t]*)++$", re.M)
# Bullets at the margin that hold one line of prose each, and then something new.
_PLAIN_LIST = re.compile(
    r"(?P<items>(?:- (?:[^\W\d_]|\*\*\w|`[^`])[^\n]*\n)++)(?:\n++(?=[^\s-])|\n*\Z)"
)
_INLINE_COMMENT = re.compile(rf"(`[^`]*`)|{COMMENT}")
_LINK = re.compile(
    r"(`[^`]*`)|(!?)\[((?:[^\[\]`]|`[^`]*`)*+)\]\(((?:[^()\s]|\([^()]*\))*+)[^()]*+\)"
)
_EMPHASIS = re.compile(r"(`[^`]*`)|(?<![\w/*.])\*\*(?=[^\s/*])((?:[^*`]|`[^`]*`|\*(?!\*))++)\*\*")


class Node(NamedTuple):
    kind: Kind
    line: int
    end: int  # The last line.
    text: str = ""
    level: int = 0  # Of a heading.
    children: "Sequence[Node]" = ()
    info: str = ""  # What follows a code block's opening fence.
    closed: bool = True  # Whether a fence or an element is closed.
    ordered: bool = False  # Whether a list is numbered.


class Section(NamedTuple):
    """A heading's own blocks, without those of its sub-headings."""

    headings: tuple[Node, ...]  # Outermost first. The text above the first heading has none.
    blocks: list[Node]


def parse_markdown(text: str) -> list[Node]:
    """The top-level blocks of ordinary Markdown, without its comments."""
    # Text pasted from a wiki or a word processor has its own bullets and spaces.
    text = re.sub(r"(?m)^([ \t]*)\u2022 ", r"\1- ", text.replace("\xa0", " "))
    return parse_with(_parser(), text, _without_comments)


def parse_with(parser: MarkdownIt, text: str, text_of: Callable[[Token], str]) -> list[Node]:
    """The top-level blocks in the dialect of `parser`. `text_of` reads inline text."""
    tokens: list[Token] = []
    parser.block.parse(text if text.endswith("\n") else f"{text}\n", parser, {}, tokens)
    return _nodes(iter(tokens), text_of)


def sections_of(nodes: Sequence[Node]) -> list[Section]:
    sections = [Section((), [])]
    for node in nodes:
        if node.kind == "heading":
            outer = (heading for heading in sections[-1].headings if heading.level < node.level)
            sections.append(Section((*outer, node), []))
        else:
            sections[-1].blocks.append(node)
    return sections


def walk(nodes: Sequence[Node]) -> Iterator[Node]:
    for node in nodes:
        yield node
        if node.children:
            yield from walk(node.children)


def paragraphs_in(nodes: Sequence[Node]) -> Iterator[Node]:
    return (node for node in walk(nodes) if node.kind == "paragraph")


def plain(text: str, link: Callable[[str, str], str] = lambda words, _target: words) -> str:
    """Inline Markdown on one line, with no bold and no images. Code stays. `link` words a link."""
    if "](" in text:
        text = _LINK.sub(lambda m: m[1] or ("" if m[2] else link(m[3], m[4])), text)
    if "**" in text:
        text = _EMPHASIS.sub(lambda found: found[1] or found[2], text)
    return one_line(text)


def _nodes(tokens: Iterator[Token], text_of: Callable[[Token], str]) -> list[Node]:
    nodes = []
    for token in tokens:
        container = _CONTAINERS.get(token.type.rpartition("_")[0])
        if container and token.nesting < 0:
            break
        line, end = (token.map[0] + 1, token.map[1]) if token.map else (0, 0)
        if container:
            if token.level >= MAX_NESTING - 2:
                raise ParseError("too_large", line, "lists or quotes are nested too deeply")
            children, ordered = _nodes(tokens, text_of), token.tag == "ol"
            nodes.append(Node(container, line, end, children=children, ordered=ordered))
        elif token.type == "heading_open":
            nodes.append(Node("heading", line, end, text_of(next(tokens)), int(token.tag[1])))
        elif token.type == "inline":
            nodes.append(Node("paragraph", line, end, text_of(token)))
        elif token.type == "plain_item":
            paragraph = Node("paragraph", line, end, text_of(token))
            nodes.append(Node("item", line, end, children=[paragraph]))
        elif token.type in ("fence", "code_block"):
            closed = token.type == "code_block" or end - line > token.content.count("\n")
            nodes.append(Node("code", line, end, token.content, 0, (), token.info.strip(), closed))
        elif token.type == "enforcement":
            nodes.append(Node("enforcement", line, end, token.content, closed=bool(token.markup)))
    return nodes


def _without_comments(token: Token) -> str:
    return _INLINE_COMMENT.sub(lambda found: found[1] or "", token.content).strip()


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("zero", {"maxNesting": MAX_NESTING})
    parser.enable(["table", "code", "fence", "blockquote", "hr", "list", "heading", "lheading"])
    parser.block.ruler.before("heading", "markup", _markup, {"alt": ["paragraph"]})
    parser.block.ruler.before("list", "plain_list", _plain_list)
    return parser


def _plain_list(state: StateBlock, line: int, _end: int, _silent: bool) -> bool:
    """Most lists have one line to an item, and the general rule reads them four times as slowly."""
    found = _PLAIN_LIST.match(state.src, state.bMarks[line]) if state.level == 0 else None
    if not found:
        return False
    items = found["items"].split("\n")[:-1]
    state.line = line + found[0].count("\n")
    state.push("bullet_list_open", "", 1).map = [line, state.line]
    for number, item in enumerate(items, line):
        token = state.push("plain_item", "", 0)
        token.content, token.map = item[2:].strip(), [number, number + 1]
    state.push("bullet_list_close", "", -1)
    return True


def _markup(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    found = _MARKUP.match(state.src, state.bMarks[line] + state.tShift[line])
    if found and not silent:
        state.line = min(end, line + found[0].count("\n") + 1)
    return found is not None
