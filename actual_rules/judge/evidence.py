"""What a judge is shown of a plan or a change, and finding a quoted span in it."""

import hashlib
import re
from bisect import bisect_right
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from actual_rules.model.diffs import FileChange, Hunk
from actual_rules.model.verdicts import Subject
from actual_rules.system.secrets import masked

PIECE_CHARS = 100_000
PLAN_PATH = "plan"
_ELLIPSIS = re.compile(r"(?:\.\.\.|…)$")
_DIFF_MARKER = re.compile(r"^[-+]", re.MULTILINE)


class Line(NamedTuple):
    """`sign` is `+`, `-` or a space. A removed line has the number of the line after it."""

    sign: str
    text: str
    number: int


class Passage(NamedTuple):
    """One file's hunks, or the whole plan."""

    path: str
    heading: str
    blocks: tuple[tuple[str, tuple[Line, ...]], ...]  # Each with its `@@` line.


class Evidence:
    def __init__(self, subject: Subject, passages: Sequence[Passage]) -> None:
        self.subject = subject
        self._passages = passages

    @cached_property
    def pieces(self) -> list[str]:
        """The text, cut between lines into pieces that fit a prompt."""
        pieces: list[list[str]] = [[]]
        size = 0
        for passage in self._passages:
            for text in self._texts(passage):
                if size + len(text) > PIECE_CHARS and size:
                    pieces.append([passage.heading] if text != passage.heading else [])
                    size = 0
                pieces[-1].append(text)
                size += len(text) + 1
        return ["\n".join(piece).strip("\n") for piece in pieces]

    @cached_property
    def digest(self) -> str:
        text = "\0".join([self.subject, *self.pieces])
        return hashlib.sha256(text.encode(errors="replace")).hexdigest()

    def locate(self, span: str) -> tuple[str, int] | None:
        """The file and line of a quotation that touches a changed line or names a changed file."""
        spellings = _spellings(span)
        for wanted in spellings:
            for path, view in self._views:
                if number := view.find(wanted):
                    return path, number
        named = (p.path for p in self._passages if p.heading and _names(spellings, p))
        return next(((path, 1) for path in named), None)

    @cached_property
    def _views(self) -> list[tuple[str, "_View"]]:
        """A quotation may run over the new text, the old text, or the lines as they were shown."""
        return [
            (passage.path, _View([line for line in lines if line.sign in signs]))
            for signs in (("+ ", "- ", "+- ") if self.subject == "diff" else ("+",))
            for passage in self._passages
            for _, lines in passage.blocks
        ]

    def _texts(self, passage: Passage) -> Iterator[str]:
        yield passage.heading
        for opening, lines in passage.blocks:
            yield opening
            for sign, text, _ in lines:
                marker = sign if self.subject == "diff" else ""
                for start in range(0, len(text) or 1, PIECE_CHARS):
                    yield marker + text[start : start + PIECE_CHARS]


class _View:
    def __init__(self, lines: list[Line]) -> None:
        self._lines = lines
        texts = [_squeezed(line.text) for line in lines]
        self._text = "".join(texts)
        self._starts = list(accumulate(map(len, texts), initial=0))

    def find(self, wanted: str) -> int | None:
        at = self._text.find(wanted)
        while at >= 0:
            first, last = (bisect_right(self._starts, end) for end in (at, at + len(wanted) - 1))
            for line in self._lines[first - 1 : last]:
                if line.sign != " " and line.text.strip():
                    return max(line.number, 1)
            at = self._text.find(wanted, at + 1)
        return None


def plan_evidence(plan: str) -> Evidence:
    lines = tuple(Line("+", text, n) for n, text in enumerate(masked(plan).split("\n"), 1))
    return Evidence("plan", [Passage(PLAN_PATH, "", (("", lines),))])


def diff_evidence(files: Iterable[FileChange], hidden: Collection[tuple[str, int]]) -> Evidence:
    """`hidden` are the exempt lines, by file and number, which the judge then cannot object to."""
    return Evidence("diff", [_passage(file, hidden) for file in files])


def _passage(file: FileChange, hidden: Collection[tuple[str, int]]) -> Passage:
    old = f"a/{file.old_path}" if file.old_path else "/dev/null"
    new = f"b/{file.new_path}" if file.new_path else "/dev/null"
    heading = "\n".join(line.replace("\n", "\\n") for line in (f"--- {old}", f"+++ {new}"))
    path, safe = file.path, _masked_lines(file)
    blocks = (
        (f"@@ -{hunk.old_start} +{hunk.new_start} @@", tuple(_lines(path, hunk, hidden, safe)))
        for hunk in file.hunks
    )
    return Passage(path, heading, tuple(blocks))


def _lines(
    path: str, hunk: Hunk, hidden: Collection[tuple[str, int]], safe: Mapping[str, str]
) -> Iterator[Line]:
    number = hunk.new_start
    for line in hunk.lines:
        if line[0] == "+" and (path, number) in hidden:
            yield Line(" ", "[an exempt line]", number)
        else:
            yield Line(line[0], safe.get(line[1:], line[1:]), number)
        number += line[0] != "-"


def _masked_lines(file: FileChange) -> dict[str, str]:
    """Each line with a secret, and what to show for it. The secret's name may be in no hunk."""
    sides = ("\n".join(side) for hunk in file.hunks for side in (hunk.old_lines, hunk.new_lines))
    return {
        line: shown
        for text in filter(None, (*sides, file.before, file.after))
        for line, shown in zip(text.split("\n"), masked(text, file.path).split("\n"), strict=True)
        if line != shown
    }


def _spellings(span: str) -> list[str]:
    """Models keep the diff's markers, add quotes, rewrap lines and trail off."""
    bare = _ELLIPSIS.sub("", span.strip().strip("`\"'\u201c\u201d"))
    forms = map(_squeezed, (span, _DIFF_MARKER.sub("", span), bare, _DIFF_MARKER.sub("", bare)))
    return [form for form in dict.fromkeys(forms) if any(map(str.isalnum, form))]


def _names(spellings: list[str], passage: Passage) -> bool:
    path, heading = _squeezed(passage.path), _squeezed(passage.heading)
    return any(path in wanted and wanted in heading for wanted in spellings)


def _squeezed(text: str) -> str:
    """Without spaces, or the marks of emphasis and code that a quotation of Markdown drops."""
    return "".join(text.split()).replace("`", "").replace("**", "")
