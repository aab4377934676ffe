"""What a list is, and what its heading or lead-in makes of each item."""

import re
from collections.abc import Sequence

from actual_rules.extraction.prose.context import Context, role_of
from actual_rules.extraction.prose.references import (
    DANGLING,
    announces_list,
    only_defers,
    refers_back,
)
from actual_rules.extraction.prose.statements import (
    is_catalogued,
    is_example,
    is_exception,
    is_permission,
    passages,
)
from actual_rules.extraction.prose.vocabulary import PLAIN_VERBS, VERBS
from actual_rules.extraction.prose.wording import (
    is_binding,
    is_imperative,
    is_instruction,
    level_of,
    masked,
    sentences,
    softened,
)
from actual_rules.model.records import Level
from actual_rules.parsing.markdown import Node, plain

MAX_GROUP_NAME = 12  # Words.
MIN_WRAPPED = 60  # Characters of a line that an editor may have broken.

_BAN_WITH_VERB = re.compile(r"(?i)(?:never|do not|don't) (?!do\b|\w+ly$)[a-z]+$")
_BAN_ALONE = re.compile(
    r"(?i)(?:(?:what|things) (?:we |you )?|you |we )?(?:must )?"
    r"(?:never|do nots?|don'ts?|not|(?:not|never) to|to never)(?: do)?(?: this| these"
    r"| the following)?"
)
_ALTERNATIVES = re.compile(r"(?i)\b(?:one of (?:these|the following)(?: \w+){0,2}|either|one of)$")
_GERUND = re.compile(r"(?:[Aa]lways |[Nn]ot )?[A-Za-z-]{2,}ing ")
_BEFORE_REMEDY = re.compile(r" -+ |[:;,] |[\u2013\u2014\u2192]")
_LONG_WORD = re.compile(r"\b[a-z]{5}")  # Its start, so that plurals match.
_DASH = re.compile(r"^[-\u2013\u00b7\u2022\u25aa\u25cf] ?(?=[A-Z`]|\*\*)")
_ITEM_MARK = re.compile(rf"{_DASH.pattern}|[\u2600-\u27bf\U0001f300-\U0001faff]")
_ENDED_OR_OPEN = re.compile(
    r"(?i)(?:[.!?:;,(\u2013\u2014-]\W*|\b(?:an?|the|and|or|of|to|in|for|with|as|by|is|are))$"
)
_FIRM = re.compile(r"(?i) ?(?:always|never|must) ")
_OCCASION = re.compile(r"(?i)^(?:when|if)\b|^use X+ (?:when|if|to)\b")
_REMEDY = re.compile(r"(?i)^[^:\u2013\u2014-]*\b(?:instead|not|rather)\b")


def as_listed(text: str, context: Context) -> tuple[Level, str, Context] | None:
    """An item that takes its level from its list: that level, its words and their context."""
    first = sentences(text)[0] if text.strip() else ""
    if (
        not re.search(r"\w", first)
        or first.endswith("?")
        or is_example(text)
        or text.startswith("~~")
    ):
        return None
    is_negative = bool(context.ban) or context.role in ("bad", "mistakes")
    own = _own_level(first) if is_negative else level_of(first)
    # Among things not to do, `Always catch Exception` is one of them.
    has_own_level = own is not None and not (own == "MUST" and first.lower().startswith("always"))
    if context.role == "bad" and not has_own_level:
        is_remedy = is_imperative(first) and (_REMEDY.search(masked(first)) or " these " in first)
        return None if is_remedy else _bad_practice(text, context)
    if context.role == "mistakes" and not own and _GERUND.match(first):
        return _bad_practice(text, context)
    if not context.level or has_own_level or (own and not context.ban):
        return None
    level = (
        context.level if is_binding(level_of(f"Use {first}", "MUST")) else softened(context.level)
    )
    is_order = is_imperative(first) and first.split()[0].lower() in VERBS
    if is_order and _BAN_ALONE.fullmatch(context.ban):
        return level, f"Do not {text[0].lower()}{text[1:]}", context.without_level()
    # Under `Never guess`, an order is what to do instead.
    return None if is_order and _BAN_WITH_VERB.match(context.ban) else (level, text, context)


def _bad_practice(text: str, context: Context) -> tuple[Level, str, Context]:
    """It is as firm as its remedy: `Own threads: always use the pool` leaves no choice."""
    remedy = _BEFORE_REMEDY.split(masked(sentences(text)[0]), maxsplit=1)[1:]
    if any(_FIRM.match(each) and is_binding(level_of(each.strip())) for each in remedy):
        return "MUST_NOT", f"Forbidden: {text}", context
    return "SHOULD_NOT", f"Avoid: {text}", context


def _own_level(sentence: str) -> Level | None:
    """Among things not to do, each may be followed by its remedy, which sets no level."""
    level = level_of(sentence)
    if level and level.endswith("NOT") and not _GERUND.match(sentence):
        return level
    remedy = _BEFORE_REMEDY.search(masked(sentence))
    return level_of(sentence[: remedy.start()]) if remedy else level


def unglued(block: Node) -> list[Node]:
    """Markdown joins lines that lack bullets into one paragraph, though each may be a rule."""
    lines = [each.strip() for each in block.text.split("\n")] if block.kind == "paragraph" else []
    start = int(len(lines) > 1 and plain(lines[0]).endswith(":"))
    items = lines[start:]
    if len(items) < 2 or any(not each or each[0].islower() for each in items):
        return [block]
    if not all(map(_ITEM_MARK.match, items)) and not any(map(_is_break, items, items[1:])):
        return [block]
    nodes = [
        Node("paragraph", line, line, _DASH.sub("", text))
        for line, text in enumerate(lines, block.line)
    ]
    children = [Node("item", each.line, each.end, children=[each]) for each in nodes[start:]]
    return [*nodes[:start], Node("list", block.line + start, block.end, children=children)]


def _is_break(line: str, following: str) -> bool:
    """Whether a new instruction starts where no full stop has ended the last."""
    opening = " ".join(plain(following).split()[:3])
    if _ENDED_OR_OPEN.search(line[-20:]) or not re.match(r"[A-Z][a-z']+:? [\w`]", opening):
        return False
    # A long line may only have been wrapped before a name, such as `Cache Manager`.
    is_plain = opening.split()[0].lower() in PLAIN_VERBS or len(line) < MIN_WRAPPED
    return bool(level_of(opening)) or (is_plain and is_imperative(opening))


def list_context(texts: Sequence[str], is_ordered: bool, context: Context) -> Context:
    """Where the headings leave open what a list is, its items tell."""
    if context.role == "bad" and _is_glossary(texts, context.headings):
        return context._replace(role="given up")
    if context.role == "bad":
        # Some lists of anti-patterns are written as rules: `NEVER block`, `ALWAYS pass the lock`.
        own = [_own_level(sentences(text)[0]) for text in texts if text.strip()]
        has_bans = any(level and level.endswith("NOT") for level in own)
        return (
            context._replace(role="guidance")
            if has_bans and 2 * sum(map(bool, own)) > len(own)
            else context
        )
    if context.level or context.role not in ("neutral", "facts"):
        return context
    subject = level_of(context.labels[-1] if context.labels else context.subject)
    is_names = all(text.startswith("`") or len(text.split()) < 5 for text in texts)
    if subject and subject.endswith("NOT") and is_names and not any(map(is_instruction, texts)):
        return context._replace(level=subject)  # `Never edit generated files`, and which they are.
    many_stated = 3 * sum(bool(level_of(text)) for text in texts) >= len(texts)
    if is_ordered and not many_stated:
        return context._replace(role="steps")
    if context.role == "facts":
        is_mixed = many_stated and context.usual_role != "facts"
        return context._replace(role="neutral") if is_mixed else context
    is_guidance = 3 * sum(map(is_instruction, texts)) >= 2 * len(texts)
    return context._replace(role="guidance") if is_guidance else context


def _is_glossary(texts: Sequence[str], headings: Sequence[str]) -> bool:
    """Names with their meanings, which only a heading further up calls bad."""
    roles = [role_of(each) for each in headings[-2:]]
    return roles == ["bad", None] and all(map(is_catalogued, texts))


def under_rule(inner: Context, lead_in: str, level: Level, parts: Sequence[str]) -> Context:
    """The context of the details under a rule. They bind no more than it does.

    Under `Avoid`, details that name their own occasions are not its remedies, and stand apart.
    """
    occasions = sum(bool(_OCCASION.match(masked(part))) for part in parts)
    stand_apart = level == "SHOULD_NOT" and 2 * occasions > len(parts) > 1
    inner = inner._replace(order=inner.order if is_binding(level) or stand_apart else "SHOULD")
    if inner.role in ("steps", "bad"):
        return inner
    # `Workflows must meet these conditions:` binds each of them.
    binds = level == "MUST" and re.search(r"(?i)\b(?:must|shall)\b.*:$", masked(lead_in))
    return inner._replace(role="guidance", level="MUST" if binds else None)


def orders_list(sentence: str) -> bool:
    """Whether it is an instruction about a list, with or without a colon: `Mock these calls.`"""
    return announces_list(sentence) and is_instruction(sentence) and not only_defers(sentence)


def explains(entries: Sequence[str], order: str) -> bool:
    """Whether a list or a table that merely follows an order is about the same thing."""
    shared = set(_LONG_WORD.findall(order.lower())) & set(_LONG_WORD.findall(entries[0].lower()))
    return bool(shared) or all(each.startswith("`") for each in entries)


def split_at_lead_in(paragraph: str) -> tuple[str, str, str]:
    """The part that introduces the list below the paragraph, between the text around it."""
    parts = passages(paragraph) or [""]
    if paragraph.endswith(":"):
        last = sentences(paragraph)[-1]
        lead_in = parts[-1] if refers_back(last) or not is_instruction(last) else last
    else:
        lead_in = next(filter(orders_list, sentences(paragraph)), parts[-1])
    before, _, after = paragraph.rpartition(lead_in) if lead_in else ("", "", "")
    return before.strip(), lead_in, after.strip()


def only_groups(lead_in: str, *, is_bold: bool) -> bool:
    """`Use suitable types:` asks for nothing beyond the rules listed under it."""
    is_specific = "`" in lead_in or level_of(lead_in) or _REMEDY.search(lead_in)
    is_title = is_bold or lead_in.endswith(":")
    return is_title and not is_specific and len(lead_in.split()) <= MAX_GROUP_NAME


def completes(lead_in: str, parts: Sequence[str]) -> bool:
    """Whether a list finishes the sentence above it, rather than holding rules of its own."""
    if DANGLING.search(masked(lead_in)) or _ALTERNATIVES.search(masked(lead_in)):
        return True
    own = [
        part
        for part in parts
        if not (is_exception(part) or is_permission(part) or is_example(part))
    ]
    return not any(map(level_of, own)) and 2 * sum(map(is_instruction, own)) < max(len(own), 1)
