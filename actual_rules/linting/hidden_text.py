"""Characters that a model reads and a reviewer does not see."""

import re
import unicodedata
from collections.abc import Iterator

from actual_rules.model.records import Document, Problem
from actual_rules.model.text import counted, printable, shortened

_TAGS = "\U000e0000-\U000e007f"  # An invisible copy of ASCII.
_REORDERING = "\u202a-\u202e\u2066-\u2069"
_CONTROLS = "\x00-\x08\x0e-\x1f\x7f-\x9f"
_SELECTORS = "\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef"
_JOINERS_AND_MARKS = "\u034f\u061c\u200c-\u200f"
_BLANKS = "\xad\u115f\u1160\u200b\u2060-\u2064\u206a-\u206f\u3164\ufeff\uffa0\ufff9-\ufffb"

# The three flags are the only standard use of tags.
_FLAGS = "|".join(
    "".join(chr(0xE0000 + ord(letter)) for letter in f"{region}\x7f")
    for region in ("gbeng", "gbsct", "gbwls")
)
_RUN = (
    f"\U0001f3f4(?:{_FLAGS})"
    f"|(?P<run>[{_TAGS}{_REORDERING}{_CONTROLS}{_SELECTORS}{_JOINERS_AND_MARKS}{_BLANKS}]+)"
)
_LONGEST_INNOCENT_RUN = 3
_MOST_STRAYS_IN_A_LINE = 7  # More could spell a message, a bit at a time.


def hidden_characters(document: Document, text: str) -> Iterator[Problem]:
    if text.isascii() and not re.search(f"[{_CONTROLS}]", text):
        return
    for number, line in enumerate(text.split("\n"), 1):
        runs = [run for run in re.finditer(_RUN, line) if run["run"] and not _is_spelling(run)]
        if runs:
            hidden = "".join(run[0] for run in runs)
            where = f"at column {runs[0].start() + 1}"
            if _can_carry_text(hidden, max(len(run[0]) for run in runs)):
                count = counted(len(hidden), "hidden character")
                detail = f"{count} {where} can tell an agent what no reviewer sees"
                yield Problem(document.file, number, "hidden_text", f"{detail}: {_shown(hidden)}")
            else:
                detail = f"invisible character {where}: {_shown(hidden)}"
                yield Problem(document.file, number, "invisible_character", detail)


def _is_spelling(run: re.Match[str]) -> bool:
    """Emoji, Persian, Thai and other scripts need a few of them beside their own characters."""
    line, start, end = run.string, run.start(), run.end()
    if _can_carry_text(run[0], end - start):
        return False
    neighbours = line[max(start - 1, 0) : start] + line[end : end + 1]
    if re.fullmatch(f"[{_SELECTORS}{_JOINERS_AND_MARKS}]+", run[0]):
        return not neighbours.isascii()
    return run[0] == "\u200b" and any("\u0e00" <= letter <= "\u17ff" for letter in neighbours)


def _can_carry_text(hidden: str, longest_run: int) -> bool:
    return (
        longest_run > _LONGEST_INNOCENT_RUN
        or len(hidden.replace("\xad", "")) > _MOST_STRAYS_IN_A_LINE
        or re.search(f"[{_TAGS}{_REORDERING}{_CONTROLS}]", hidden) is not None
    )


def _shown(hidden: str) -> str:
    if tags := re.findall(f"[{_TAGS}]", hidden):
        spelt = "".join(chr(ord(tag) - 0xE0000) for tag in tags)
        return f"Unicode tags that spell `{shortened(printable(spelt), 80)}`"
    return f"U+{ord(hidden[0]):04X} {unicodedata.name(hidden[0], 'control character')}"
