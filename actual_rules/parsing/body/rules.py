"""The blocks of a Rules section, to rules."""

import re
from collections.abc import Sequence

from actual_rules.model.errors import ParseError
from actual_rules.model.records import Level, Rule
from actual_rules.model.text import one_line, shortened
from actual_rules.parsing.body.dialect import BOLD_LINE, LEVEL_WORDS, RULE_START
from actual_rules.parsing.body.examples import labelled_examples
from actual_rules.parsing.body.subjects import about_of, languages_of_rule, states_ban
from actual_rules.parsing.markdown import Node

LEVELS: dict[str, Level] = {
    **dict.fromkeys(("MUST", "SHALL", "REQUIRED"), "MUST"),
    **dict.fromkeys(("MUST NOT", "SHALL NOT"), "MUST_NOT"),
    **dict.fromkeys(("SHOULD", "RECOMMENDED"), "SHOULD"),
    **dict.fromkeys(("SHOULD NOT", "NOT RECOMMENDED"), "SHOULD_NOT"),
    **dict.fromkeys(("MAY", "OPTIONAL"), "MAY"),
}

_ID = re.compile(r"(?:\[[ xX]\] )?\*\*(?P<id>[^*]+)\*\*[ :\u2013\u2014-]*")
_LEVEL = re.compile(
    rf"(\*\*)?(?P<word>{LEVEL_WORDS})(?![\w'\u2019]) ?:?(?(1)\*\* ?:?) ?", re.IGNORECASE
)
_FORM = "Write it as `- **R-AREA-001** MUST: statement`."


def split_level(text: str) -> tuple[Level, str] | None:
    """`MUST NOT: do that` gives its level and `do that`."""
    found = _LEVEL.match(text)
    if not found:
        return None
    word = one_line(found["word"].upper().replace("_", " ").replace("-", " "))
    return LEVELS[word], text[found.end() :]


def is_rule(block: Node) -> bool:
    """Whether a paragraph or list item is meant as a rule, even where prose could stand."""
    return RULE_START.match(_opening_text(block)) is not None


class RuleReader:
    """Collects the rules of one document, and a warning for all that is not one."""

    def __init__(self, warnings: list[ParseError]) -> None:
        self.rules: list[Rule] = []
        self.headings: tuple[str, ...] = ()  # Those above the blocks that are read next.
        self._warnings = warnings

    def read(self, blocks: Sequence[Node], *, prose_allowed: bool = False) -> None:
        position = 0
        while position < len(blocks):
            block, position = blocks[position], position + 1
            details = list(block.children[1:])
            if block.kind == "paragraph" and block.text.endswith(":") and is_rule(block):
                # A rule without a bullet cannot nest the list that it announces.
                while position < len(blocks) and _is_plain_item(blocks[position]):
                    details.append(blocks[position])
                    position += 1
            if block.kind in ("paragraph", "item"):
                self._read_one(block, details, prose_allowed)

    def _read_one(self, block: Node, details: list[Node], prose_allowed: bool) -> None:
        text = _opening_text(block)
        named = _ID.match(text)
        leveled = split_level(text[named.end() :]) if named else None
        if named and leveled:
            nested: list[Node] = []
            statement = _joined(leveled[1], details, nested)
            rule = Rule(named["id"].strip(" :"), leveled[0], statement, block.line)
            self._add(_described(rule, self.headings, details))
            self.read(nested)
        elif any(map(_holds_rule, block.children)):
            # A bullet that only groups rules.
            self.read([child for child in block.children if _holds_rule(child)])
        elif text and (block.kind == "item" or not BOLD_LINE.match(text)):
            self._report(block, text, named, prose_allowed)

    def _add(self, rule: Rule) -> None:
        if rule.statement:
            self.rules.append(rule)
        else:
            self._warn("empty_statement", rule.line, f"rule {rule.id} says nothing", _FORM)

    def _report(
        self, block: Node, text: str, named: re.Match[str] | None, prose_allowed: bool
    ) -> None:
        quoted = shortened(text, 60)
        if named and any(map(str.isdigit, named["id"])):
            word = text[named.end() :].partition(" ")[0].rstrip(":")
            detail = f"rule {named['id']} is not used: `{shortened(word, 30)}` is not a level"
            fix = "After the id, write MUST, MUST NOT, SHOULD, SHOULD NOT or MAY."
            self._warn("unknown_level", block.line, detail, fix)
        elif prose_allowed:
            return
        elif block.kind == "item":
            self._warn("malformed_rule", block.line, f"not a rule, so not used: `{quoted}`", _FORM)
        else:
            fix = "Indent it under the rule that it belongs to, or move it out of Rules."
            self._warn("ignored_text", block.line, f"not a rule, so not used: `{quoted}`", fix)

    def _warn(self, kind: str, line: int, detail: str, fix: str) -> None:
        self._warnings.append(ParseError(kind, line, detail, fix))


def _described(rule: Rule, headings: tuple[str, ...], details: Sequence[Node]) -> Rule:
    return rule._replace(
        about=about_of(rule.statement),
        languages=languages_of_rule(rule.statement, headings),
        headings=headings,
        examples=tuple(labelled_examples([each for each in details if not is_rule(each)])),
        is_sentence=rule.level.endswith("NOT") and states_ban(rule.statement),
    )


def _opening_text(block: Node) -> str:
    first = block.children[0] if block.children else block
    return one_line(first.text) if first.kind != "code" else ""


def _is_plain_item(block: Node) -> bool:
    return block.kind == "item" and not _ID.match(_opening_text(block))


def _holds_rule(block: Node) -> bool:
    return is_rule(block) or any(map(_holds_rule, block.children))


def _joined(opening: str, details: Sequence[Node], nested_rules: list[Node]) -> str:
    """A rule's text with all that is nested under it, on one line. Nested rules are set aside."""
    parts = [opening] if opening else []
    for block in details:
        if is_rule(block):
            nested_rules.append(block)
            continue
        text = _joined("", block.children, nested_rules) or one_line(block.text)
        if not text:
            continue
        if block.kind == "item" and parts and parts[-1][-1] not in ".:;,!?":
            parts[-1] += ";"
        if block.kind == "code":
            text = f"`` {text} ``" if "`" in text else f"`{text}`"
        parts.append(text)
    return " ".join(parts)
