"""Rules that only a code sample states, by its comments or by setting good code against bad."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from actual_rules.extraction.prose.references import refers_back
from actual_rules.extraction.prose.wording import is_imperative, level_of
from actual_rules.model.languages import LANGUAGE_NAMES
from actual_rules.model.records import Example, Level
from actual_rules.parsing.body.examples import CROSSES, is_good
from actual_rules.parsing.markdown import Node

MAX_EXAMPLE_LINES = 8
MAX_QUOTED = 160  # Characters of a sample that a statement can hold.

_DO_NOT = re.compile(r"(?://|#) ?\W{0,3}(?:DON'T|DO NOT|NEVER): *(\w.*)")
# A comment that forbids may only explain the code beside it, unless it is marked or shouted.
_MARKED_BAN = re.compile(
    rf"(?://|#) ?(?:(?:[{CROSSES}]\W{{0,3}}|(?i:bad|wrong|incorrect)\W{{1,3}})++|(?=[A-Z]{{2}}))"
    r"((?i:(?:never|don't|do not|avoid) (?!do\b|use (?:for|in|when)\b)).*)"
)
_REMARK = re.compile(r"(?:^|\s)(?://|#|--)(.+)")


def bans_in_comments(block: Node) -> Iterator[tuple[int, Level, str, Example]]:
    """Some teams state a ban only in an example's comment: `// DON'T: Use the attribute`."""
    language = LANGUAGE_NAMES.get(block.info.lower(), "markdown")
    lines = block.text.split("\n") if language != "markdown" else []
    for position, line in enumerate(lines):
        if found := _ban_in(line):
            start, level, words = found
            below = takewhile(str.strip, lines[position + 1 : position + 1 + MAX_EXAMPLE_LINES])
            if code := line[:start].strip() or "\n".join(takewhile(_is_unpraised, below)):
                yield block.line + 1 + position, level, words, Example(False, language, code)


def contrast_in(examples: Sequence[Example], heading: str) -> str | None:
    """The words for a good example and a bad one that no sentence speaks of."""
    good, bad = ([each.code for each in examples if each.good == side] for side in (True, False))
    if not (good and bad):
        return None
    if is_imperative(heading):
        return heading
    if examples[0].language in ("markdown", "json", "yaml"):
        return None  # The lines that differ are made-up values.
    right, wrong = _only_in(good[0], bad[0]), _only_in(bad[0], good[0])
    return f"Prefer `{right}` to `{wrong}`" if right and wrong else None


def _only_in(code: str, other: str) -> str | None:
    """The lines that `other` lacks, if they are short enough to quote."""
    shared = {line.strip() for line in other.split("\n")}
    lines = (line.strip() for line in code.split("\n") if not _REMARK.match(line.lstrip()))
    own = " ... ".join(line for line in lines if line not in shared and re.search(r"\w", line))
    return own if len(own) <= MAX_QUOTED and "`" not in own else None


def _ban_in(line: str) -> tuple[int, Level, str] | None:
    """Where its comment starts, and the ban's level and words."""
    if ban := _DO_NOT.search(line):
        is_order = is_imperative(ban[1]) and not level_of(ban[1]) and not refers_back(ban[1])
        words = f"Do not {ban[1][0].lower()}{ban[1][1:].strip()}"
        return (ban.start(), "MUST_NOT", words) if is_order else None
    if (ban := _MARKED_BAN.search(line[:300])) and not refers_back(words := ban[1].strip(": ")):
        level = level_of(words)
        if level and level.endswith("NOT") and len(words.split()) > 2:
            return ban.start(), level, words[0].upper() + words[1:]
    return None


def _is_unpraised(line: str) -> bool:
    remark = _REMARK.search(line[:300])
    return not (remark and is_good(remark[1]))
