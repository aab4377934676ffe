"""What a judge is shown of a plan or a changed file, and finding a quotation in it."""

import hashlib
import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from actual_rules.system.secrets import masked

PLAN_PATH = "plan"
MAX_CHARS = 20_000_000  # Of a change, that a judge is shown in one run.
_ELLIPSIS = re.compile(r"(?:\.\.\.|…)$")
_LINE_START = re.compile(r"^(?:\d+ )?[-+]|^\d+ ", re.MULTILINE)
_LINE_OVERHEAD = 8  # Its number, its sign and its end.


class Line(NamedTuple):
    """`sign` is `+`, `-`, a space, or `@` for a line of our own, such as a hunk's header.

    A removed line has the number of the line after it.
    """

    sign: str
    text: str
    number: int = 0


class Passage:
    """One file's hunks, or the plan, which has neither path."""

    def __init__(self, old_path: str | None, new_path: str | None, lines: Sequence[Line]) -> None:
        self.old_path, self.new_path, self.lines = old_path, new_path, lines
        self.path = new_path or old_path or PLAN_PATH
        self.is_plan = not (old_path or new_path)

    @cached_property
    def size(self) -> int:
        """About how many characters it adds to a prompt."""
        return len(self.path) + sum(len(line.text) + _LINE_OVERHEAD for line in self.lines)

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.plain().encode(errors="replace")).hexdigest()

    def plain(self) -> str:
        """The plan as it was written, or a unified diff."""
        if self.is_plan:
            return "\n".join(line.text for line in self.lines)
        old = f"a/{self.old_path}" if self.old_path else "/dev/null"
        new = f"b/{self.new_path}" if self.new_path else "/dev/null"
        heading = (line.replace("\n", "\\n") for line in (f"--- {old}", f"+++ {new}"))
        return "\n".join([*heading, *(line.sign + line.text for line in self.lines)])

    def parts(self, limit: int) -> Iterator["Passage"]:
        """Itself, or if it is larger than `limit`, pieces cut between lines where possible."""
        if self.size <= limit:
            yield self
            return
        room = max(limit - len(self.path), 2 * _LINE_OVERHEAD)
        width = room - _LINE_OVERHEAD
        lines: list[Line] = []
        size = 0
        for line in self.lines:
            for start in range(0, len(line.text) or 1, width):
                text = line.text[start : start + width]
                if size + len(text) + _LINE_OVERHEAD > room:
                    yield Passage(self.old_path, self.new_path, lines)
                    lines, size = [], 0
                lines.append(line._replace(text=text))
                size += len(text) + _LINE_OVERHEAD
        yield Passage(self.old_path, self.new_path, lines)

    def lines_with(self, quotation: str) -> list[int]:
        """The changed lines that a quotation touches."""
        for wanted in _spellings(quotation):
            for view in self._views:
                if numbers := list(view.find(wanted)):
                    return numbers
        return []

    def is_named_by(self, quotation: str) -> bool:
        if self.is_plan:
            return False
        names = [_squeezed(path) for path in (self.old_path, self.new_path) if path]
        forms = {before + name for name in names for before in ("", "a/", "b/", "--a/", "++b/")}
        return not forms.isdisjoint(_spellings(quotation))

    @cached_property
    def _views(self) -> list["_View"]:
        """A quotation may run over the new text, the old text, or the lines as they were shown."""
        return [
            _View([line for line in self.lines if line.sign in signs])
            for signs in ("+ ", "- ", "+- ")
        ]


class _View:
    def __init__(self, lines: list[Line]) -> None:
        self._lines = lines
        texts = [_squeezed(line.text) for line in lines]
        self._text = "".join(texts)
        self._starts = list(accumulate(map(len, texts), initial=0))

    def find(self, wanted: str) -> Iterator[int]:
        at = self._text.find(wanted)
        while at >= 0:
            first, last = (bisect_right(self._starts, end) for end in (at, at + len(wanted) - 1))
            lines = self._lines[first - 1 : last]
            if changed := [line for line in lines if line.sign != " " and line.text.strip()]:
                yield max(changed[0].number, 1)
            at = self._text.find(wanted, at + 1)


def plan_passage(plan: str) -> Passage:
    lines = [Line("+", text, number) for number, text in enumerate(masked(plan).split("\n"), 1)]
    return Passage(None, None, lines)


def _spellings(quotation: str) -> list[str]:
    """Models keep the diff's markers and numbers, add quotes, rewrap lines and trail off."""
    bare = _ELLIPSIS.sub("", quotation.strip().strip("`\"'\u201c\u201d"))
    forms = (quotation, _LINE_START.sub("", quotation), bare, _LINE_START.sub("", bare))
    return [form for form in dict.fromkeys(map(_squeezed, forms)) if any(map(str.isalnum, form))]


def _squeezed(text: str) -> str:
    """Without spaces, or the marks of emphasis and code that a quotation of Markdown drops."""
    return "".join(text.split()).replace("`", "").replace("**", "")
