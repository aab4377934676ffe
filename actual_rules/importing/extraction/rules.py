"""Finds the rules in free-form Markdown."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from actual_rules.importing.draft import DraftRule
from actual_rules.importing.extraction.context import Context, Stance, list_level, unmarked
from actual_rules.importing.extraction.passages import (
    is_example,
    joined,
    parse_explicit_rule,
    passages,
    rules_in,
    stands_alone,
)
from actual_rules.importing.extraction.vocabulary import ILLUSTRATION, VERBS
from actual_rules.importing.extraction.wording import is_instruction, level_of, masked, word_count
from actual_rules.parsing.markdown import Node, Section, paragraphs_in, plain

MAX_INLINED = 120
MAX_SPENT_LABEL = 80
MAX_ENUMERATION = 1_500

# A glossary's entry: `src/api/` - the handlers.
_ENTRY = re.compile(
    r"(?:`[^`]+`|[\w@-]*+[/_.]\S*+)(?:(?:,| /| and) `[^`]+`)*+(?: \([^()]*\))?"
    r"(?:$|:|\.| [-=\u2013\u2014\u2192])"
)
_COMMAND = re.compile(r"`[^`]+`(?::| [-\u2013\u2014])")
# What a part does, with no subject: `Manages the kernels`.
_DEED = re.compile(r"(?:[^:]{1,60}: )?([A-Z][a-z]+)s ")
_MUST = re.compile(r"(?i)\b(?:must|shall)\b")
_DANGLING = re.compile(
    r"(?i)\b(?:for|to|be|when|if|unless|with|in|as|by|include|contain|have|use|that(?: \w+)?)$"
)


class Found(NamedTuple):
    rule: DraftRule
    line: int
    replaces: range = range(0)  # The lines that say nothing beyond this rule.
    is_spelt_out: bool = False  # Whether the source itself wrote it level first.


class Extractor(NamedTuple):
    """`obliges` tells a rule by its words. With `takes_bullets`, a bullet needs no such words."""

    title: str
    obliges: Callable[[str], bool] = is_instruction
    takes_bullets: bool = True

    def in_section(self, section: Section) -> list[Found]:
        names = [plain(heading.text) for heading in section.headings]
        if any(ILLUSTRATION.match(unmarked(name).rstrip(":")) for name in names):
            return []
        context = Context(self.title, stance="prescribes" if self.takes_bullets else "neutral")
        for name in names:
            context = context.under_heading(name)
        return [*_heading_rule(section, context), *self._blocks(section.blocks, context)]

    def _blocks(self, blocks: Sequence[Node], context: Context) -> Iterator[Found]:
        position = 0
        while position < len(blocks):
            block, position = blocks[position], position + 1
            after = blocks[position] if position < len(blocks) else None
            if block.kind == "paragraph" and after and after.kind == "list" and _leads_in(block):
                yield from self._introduced(block, after, context)
                position += 1
            elif block.kind == "paragraph":
                yield from self._prose(_completed(block, after), block, context)
            elif block.kind == "list":
                yield from self._list(block, context)
            elif block.kind == "quote":
                yield from self._blocks(block.children, context)
            elif block.kind == "table":
                yield from _table(block, context)

    def _prose(self, text: str, block: Node, context: Context) -> Iterator[Found]:
        if rule := parse_explicit_rule(block.text):
            yield Found(rule, block.line, _lines(block), is_spelt_out=True)
            return
        parts = passages(unmarked(text))
        chosen = [p for p in parts if self.obliges(p) and stands_alone(p) and not is_example(p)]
        replaces = _lines(block) if chosen == parts and _says_all(block) else range(0)
        for passage in chosen:
            for rule in rules_in(passage, context._replace(level=None)):
                yield Found(rule, block.line, replaces)

    def _introduced(self, lead_in: Node, items: Node, context: Context) -> Iterator[Found]:
        *before, last = passages(plain(lead_in.text)) or [""]
        yield from self._prose(" ".join(before), lead_in._replace(text=":"), context)
        found = list(self._parent(last, lead_in, [items], context))
        yield from found if before else _with_parent_spent(found, lead_in, [items])

    def _list(self, items: Node, context: Context) -> Iterator[Found]:
        context = context._replace(stance=self._stance_of(items, context))
        for item in items.children:
            if item.children and item.children[0].kind == "paragraph":
                yield from self._item(item, context)
            else:
                yield from self._blocks(item.children, context)

    def _stance_of(self, items: Node, context: Context) -> Stance:
        """Where the headings do not say what a list is, its clearest bullets speak for the rest."""
        if context.stance != "neutral":
            return context.stance
        texts = (unmarked(plain(each.text)) for each in paragraphs_in(items.children))
        if not self.takes_bullets:
            has_rules = 2 * sum(1 for text in texts if level_of(text)) >= len(items.children)
            return "prescribes" if has_rules and not context.depth else "neutral"
        return "neutral" if context.depth < 2 or any(map(self.obliges, texts)) else "describes"

    def _item(self, item: Node, context: Context) -> Iterator[Found]:
        first, *rest = item.children
        text = _completed(first, rest[0] if rest else None)
        replaces = _lines(item) if not rest and _says_all(first) else range(0)
        if rule := parse_explicit_rule(first.text):
            if nested := [plain(paragraph.text) for paragraph in paragraphs_in(rest)]:
                rule = rule._replace(statement=joined(rule.statement, nested))
            yield Found(rule, item.line, replaces, is_spelt_out=True)
        elif rest and (_is_label(first) or any(block.kind == "list" for block in rest)):
            found = list(self._parent(text, first, rest, context))
            yield from _with_parent_spent(found, first, rest)
        elif not is_example(text):
            if self._is_rule(unmarked(text), context):
                yield from (Found(each, item.line, replaces) for each in rules_in(text, context))
            yield from self._blocks(rest, context.under_label(text))

    def _parent(
        self, text: str, node: Node, below: Sequence[Node], context: Context
    ) -> Iterator[Found]:
        """A lead-in or a bullet, with what is listed under it."""
        if is_example(text):
            return
        bare, inner = unmarked(text).rstrip(":"), context.under_label(text)
        if inner.level or _is_label(node) or not (context.level or self.obliges(bare)):
            yield from self._blocks(below, inner)
            return
        parts = [plain(each.text) for each in paragraphs_in(below)]
        parts = [part for part in parts if not is_example(part)]
        whole = joined(bare, parts)
        if len(whole) <= MAX_ENUMERATION and self._only_complete(parts):
            yield Found(DraftRule(context.level_for(bare), context.with_headings(whole)), node.line)
            return
        if stands_alone(bare) and (not text.endswith(":") or _is_complete(bare)):
            yield from (Found(rule, node.line) for rule in rules_in(bare, context))
        # `Workflows must meet these conditions:` binds each of them.
        binds = text.endswith(":") and level_of(bare) == "MUST" and _MUST.search(masked(bare))
        inner = inner._replace(stance="prescribes", level="MUST" if binds else None)
        yield from self._blocks(below, inner)

    def _only_complete(self, parts: Sequence[str]) -> bool:
        """Whether a list finishes the sentence above it, rather than holding rules of its own."""
        return not any(map(level_of, parts)) and 2 * sum(map(self.obliges, parts)) < len(parts)

    def _is_rule(self, text: str, context: Context) -> bool:
        if not text or (text.endswith(":") and not stands_alone(text)):
            return False
        if context.level:
            return True
        if self.obliges(text):
            # Among facts, `make` - Build all says what a command does.
            is_fact = context.stance == "describes" and (
                _COMMAND.match(text) or not self.takes_bullets
            )
            return stands_alone(text) and (not is_fact or level_of(text) is not None)
        if text.endswith(("?", ":")):
            return False
        if context.stance == "prescribes":
            return word_count(text) > 1
        return self.takes_bullets and context.stance == "neutral" and not _is_fact(text, context)


def _is_fact(text: str, context: Context) -> bool:
    deed = _DEED.match(text)
    is_deed = deed is not None and deed[1].lower() in VERBS and context.depth > 1
    return is_deed or _ENTRY.match(text) is not None or word_count(masked(text)) < 3


def _with_parent_spent(found: list[Found], parent: Node, below: Sequence[Node]) -> list[Found]:
    """Once all that a short label introduces has become rules, the notes do not need it."""
    taken = {line for each in found for line in each.replaces}
    items = [item for node in below for item in node.children]
    is_spent = all(node.kind == "list" for node in below) and all(i.line in taken for i in items)
    if not (found and is_spent) or "](" in parent.text or len(parent.text) > MAX_SPENT_LABEL:
        return found
    return [found[0]._replace(replaces=range(parent.line, below[-1].end + 1)), *found[1:]]


def _heading_rule(section: Section, context: Context) -> Iterator[Found]:
    """A heading can be a rule itself: `### Never edit generated files`."""
    name = context.heading
    is_own = section.headings and name in plain(section.headings[-1].text) and not context.level
    if is_own and len(name.split()) > 2 and (level := level_of(name)):
        yield Found(DraftRule(level, name), section.headings[-1].line)


def _table(table: Node, context: Context) -> Iterator[Found]:
    """Only rows that spell out a level are rules."""
    names = [plain(cell.text) for cell in table.children[0].children]
    for row in table.children[1:]:
        cells = [plain(cell.text) for cell in row.children]
        if level := level_of(". ".join(cell.rstrip(".") for cell in cells if " " in cell)):
            pairs = zip(names, cells, strict=False)
            named = "; ".join(f"{name}: {cell}".lstrip(": ") for name, cell in pairs if cell)
            yield Found(DraftRule(level, context.with_headings(named)), row.line)


def _leads_in(paragraph: Node) -> bool:
    text = plain(paragraph.text)
    return text.endswith(":") or _is_label(paragraph) or list_level(text) is not None


def _is_label(paragraph: Node) -> bool:
    """A few words in bold, which serve as a heading."""
    bold = re.fullmatch(r"\W{0,4}\*\*([^*]+)\*\*:?", paragraph.text)
    return bold is not None and len(bold[1].split()) < 6 and not level_of(bold[1])


def _is_complete(lead_in: str) -> bool:
    """Whether it is a rule even without its list, unlike `Do not use it for`."""
    return not _DANGLING.search(lead_in) and level_of(lead_in) is not None


def _says_all(paragraph: Node) -> bool:
    """A paragraph stays in the notes if it has a link's target, or introduces something."""
    return "](" not in paragraph.text and not paragraph.text.endswith(":")


def _completed(paragraph: Node, after: Node | None) -> str:
    """`Run:` takes in the one short line of code that follows it."""
    text = plain(paragraph.text)
    code = after.text.strip() if after and after.kind == "code" and text.endswith(":") else ""
    fits = code and len(code) <= MAX_INLINED and not {"\n", "`"} & set(code)
    return f"{text} `{code}`" if fits else text


def _lines(node: Node) -> range:
    return range(node.line, node.end + 1)
