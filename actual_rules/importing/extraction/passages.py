"""Cutting a paragraph or bullet into statements that can each stand alone."""

import re
from collections.abc import Iterator, Sequence

from actual_rules.importing.draft import DraftRule
from actual_rules.importing.extraction.context import POINTER, Context, unmarked
from actual_rules.importing.extraction.wording import (
    is_binding,
    is_instruction,
    level_of,
    masked,
    refers_back,
    sentences,
    word_count,
)
from actual_rules.model.text import one_line
from actual_rules.parsing.body.rules import split_level

MAX_JOINED = 600

_SPELT_OUT = re.compile(r"(?:\*\*(?P<id>[A-Z][\w.-]*\d)\*\*:? )?(?P<rest>.*)")
_KEYWORD = re.compile(r"\**(?:MUST|SHALL|SHOULD|MAY)(?:[ _]NOT)?\**:")
_EXAMPLE = re.compile(
    r"(?:examples?(?: \d+)?|ex|good|bad|wrong|correct|incorrect|before|after|why|reason|rationale"
    r"|output|result)(?: examples?)?(?: \([^()]*\))?(?::|$)"
    r"|see\b|for (?:example|instance)\b|in this example|e\.g\.",
    re.IGNORECASE,
)


def parse_explicit_rule(written: str) -> DraftRule | None:
    """A rule that is written as in a rule document: `**R-1** MUST: ...` or `MUST_NOT: ...`."""
    found = _SPELT_OUT.fullmatch(one_line(written))
    leveled = split_level(found["rest"]) if found else None
    if found and leveled and leveled[1] and (found["id"] or _KEYWORD.match(found["rest"])):
        return DraftRule(*leveled, found["id"])
    return None


def passages(text: str) -> list[str]:
    """Sentences, each with those after it that lean on it."""
    found: list[str] = []
    for sentence in sentences(text):
        if found and len(found[-1]) < MAX_JOINED and refers_back(sentence):
            found[-1] += f" {sentence}"
        else:
            found.append(sentence)
    return found


def rules_in(text: str, context: Context) -> Iterator[DraftRule]:
    """One rule, or several where a blocking sentence stands beside an advisory one."""
    statements = [""]
    for passage in passages(unmarked(text)):
        if statements[-1] and not context.level and _stands_apart(statements[-1], passage):
            statements.append("")
        statements[-1] = f"{statements[-1]} {passage}".lstrip()
    for statement in filter(None, map(_without_pointer, statements)):
        yield DraftRule(context.level_for(statement), context.with_headings(statement))


def is_example(text: str) -> bool:
    return _EXAMPLE.match(unmarked(text)) is not None


def stands_alone(text: str) -> bool:
    """Whether the text does more than point at an example or a list."""
    words = masked(text).rstrip(":. ")
    return word_count(words) > 1 and (
        ": " in words or len(words) > 120 or not POINTER.search(words)
    )


def joined(opening: str, parts: Sequence[str]) -> str:
    return f"{opening.rstrip(':.')}: {'; '.join(part.rstrip('.;,:') for part in parts)}"


def _without_pointer(statement: str) -> str:
    """A last sentence such as `They look like this:` belongs with the example."""
    *before, last = sentences(statement) or [""]
    points = before and last.endswith(":") and not stands_alone(last)
    return " ".join(before) if points else statement.rstrip(": ")


def _stands_apart(statement: str, passage: str) -> bool:
    if len(statement) > MAX_JOINED:
        return True
    differs = is_binding(level_of(passage)) != is_binding(level_of(statement))
    return differs and is_instruction(passage) and is_instruction(statement)
