"""An amendment: the rules of a source that a team has changed, each quoted on one bullet."""

import re
from typing import NamedTuple

from actual_rules.model.errors import ParseError
from actual_rules.model.records import CodeBlock, Document, Level, Problem, Scope
from actual_rules.model.text import one_line, shortened
from actual_rules.parsing.body.dialect import LEVEL_WORDS, parse_blocks
from actual_rules.parsing.body.rules import split_level
from actual_rules.parsing.front_matter import split_front_matter
from actual_rules.parsing.markdown import Node, walk

_OPTION = r"off|added|paths:?(?:[ ,]*`[^`\n]+`)+"
OPTIONS = re.compile(rf"\( ?(?:(?:{_OPTION})[ ;,]*)+\)", re.IGNORECASE)
# What opens a rule's bullet: its id, its level and its options.
OPENING = re.compile(
    r"\*\*(?P<id>[^*\n]+)\*\*[ \t:\u2013\u2014-]*"
    rf"(?:(?P<bold>\*\*)?(?P<level>{LEVEL_WORDS})(?![\w'\u2019]) ?:?(?(bold)\*\*))?"
    rf"[ :]*(?P<options>{OPTIONS.pattern})?[ :]*",
    re.IGNORECASE,
)
_ID = re.compile(r"(?=.*[\d-])\w[\w.-]*")
_QUOTED = re.compile(r'["\u201c](.*)["\u201d]')
_CHECK_KEY = re.compile(r"(?im)(?:^|[{,-])[ \t]*[\"']?(?:rule|forbid|require)[\"']?[ \t]*:")
_PART = re.compile(r"(.*\.\w+)#[^/]+")


class Quote(NamedTuple):
    """One rule, and what the team has changed about it."""

    id: str
    statement: str
    line: int
    level: Level | None = None  # With none, the source decides.
    off: bool = False
    paths: tuple[str, ...] = ()  # Globs from the document's root.
    added: bool = False  # The rule is the amendment's own, and need not be in the source.

    def with_options(self, options: str) -> "Quote":
        words = re.sub("`[^`]*`", "", options).lower()
        paths = tuple(re.findall("`([^`]+)`", options))
        return self._replace(off="off" in words, paths=paths, added="added" in words)

    @property
    def opening(self) -> str:
        """The text that `OPENING` reads back."""
        paths = "paths: " + ", ".join(f"`{path}`" for path in self.paths)
        given = {"added": self.added, "off": self.off, paths: self.paths}
        options = "; ".join(option for option, value in given.items() if value)
        said = [(self.level or "").replace("_", " "), options and f"({options})"]
        return " ".join([f"**{self.id}**", *filter(None, said)]) + (": " if any(said) else " ")

    @property
    def bullet(self) -> str:
        return f'- {self.opening}"{self.statement}"'


class Amendment(NamedTuple):
    """Whatever is `None` stays as the source has it."""

    path: str
    quotes: tuple[Quote, ...]
    checks: tuple[CodeBlock, ...] = ()
    scope: Scope | None = None
    status: str | None = None
    title: str | None = None
    warnings: tuple[Problem, ...] = ()
    slug: str | None = None
    prose: tuple[str, ...] = ()  # What else the team wrote in the file.


def source_of(amends: str) -> str:
    """The file in `amends`, which may go on to name one of its ADR sections after a `#`."""
    found = _PART.fullmatch(amends)
    return found[1] if found else amends


def parse_amendment(head: Document, text: str) -> Amendment:
    """`head` is what `parse_document` made of the same text. Other prose is for people."""
    quotes, checks, prose, warnings = [], [], [], list(head.warnings)
    for block in walk(parse_blocks(split_front_matter(text).body)):
        try:
            if holds_checks(block):
                checks.append(code_block(block))
            elif block.kind == "paragraph" and (quote := parse_quote(block.text, block.line)):
                quotes.append(quote)
            elif block.kind == "paragraph":
                prose.append(block.text)
            if block.kind == "code" and not block.closed:
                message = "this fence is never closed, and swallows the lines after it"
                raise ParseError("unterminated_fence", block.line, message)
        except ParseError as error:
            warnings.append(Problem(head.path, error.line, error.kind, error.message, error.fix))
    return Amendment(
        head.path,
        tuple(quotes),
        tuple(checks),
        head.scope if head.scope != Scope() else None,
        head.status,
        head.title or None,
        tuple(warnings),
        head.slug or None,
        tuple(prose),
    )


def parse_quote(paragraph: str, line: int) -> Quote | None:
    """Nothing for a paragraph that does not open with a rule's id."""
    text = one_line(paragraph)
    opening = OPENING.match(text)
    if not opening or not _ID.fullmatch(name := opening["id"].strip(" :")):
        return None
    rest = text[opening.end() :]
    quoted = _QUOTED.fullmatch(rest)
    if not quoted and re.match(r'\(|[\w ]{1,12}(?:\([^)]*\))?: *["\u201c].*["\u201d]$', rest):
        detail = f"rule {name} is not amended: `{shortened(rest, 30)}` is not a level or an option"
        fix = 'Write it as - **ID** SHOULD (off; paths: `src/**`): "the rule\'s words".'
        raise ParseError("malformed_rule", line, detail, fix)
    leveled = split_level(opening["level"] or "")
    quote = Quote(name, quoted[1] if quoted else rest, line, leveled and leveled[0])
    return quote.with_options(opening["options"] or "")


def holds_checks(block: Node) -> bool:
    return block.kind == "code" and _CHECK_KEY.search(block.text) is not None


def code_block(fence: Node) -> CodeBlock:
    language = fence.info.partition(" ")[0] or None
    return CodeBlock(language, fence.text.removesuffix("\n"), fence.line)
