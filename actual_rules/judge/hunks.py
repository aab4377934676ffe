"""A changed file's hunks as a judge reads them: masked, numbered, and named by their function."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence

from actual_rules.graph.file_roles import (
    has_generated_name,
    is_data_file,
    is_lock_file,
    is_marked_generated,
)
from actual_rules.judge.evidence import Line, Passage
from actual_rules.model.diffs import FileChange, Hunk
from actual_rules.model.text import shortened
from actual_rules.system.secrets import masked

# A change to a file that nobody reads line by line is summarised if it is larger than this.
_SHORT_CHARS = 2_000
_SAMPLE_LINES = 8
_SAMPLE_WIDTH = 120
_ENCLOSING_LINES = 3
_LINES_SEARCHED = 2_000
# Lines that open a block, but no function or class.
_NOT_A_HEAD = re.compile(
    r"<|(?:if|else|elif|elsif|for|foreach|while|switch|case|match|try|catch|except|finally|with"
    r"|return|do|unless|when|begin|rescue|using|lock|loop)\b"
)


def file_passage(file: FileChange, exempt: Collection[int] = ()) -> Passage:
    """`exempt` lines are hidden, so that the judge cannot object to them."""
    safe, new_lines = _masked_lines(file), (file.after or "").split("\n")
    lines = []
    for hunk in file.hunks:
        heads = (safe.get(line, line).strip() for line in _enclosing(hunk, new_lines))
        inside = " > ".join(shortened(head, _SAMPLE_WIDTH) for head in heads)
        lines.append(Line("@", f"@ -{hunk.old_start} +{hunk.new_start} @@ {inside}".rstrip()))
        lines += _lines(hunk, exempt, safe)
    return Passage(file.old_path, file.new_path, lines)


def summary_kind(file: FileChange) -> str | None:
    """Why a summary does for a file's change, if it does: `generated`, `lock` and so on."""
    if sum(len(line) for hunk in file.hunks for line in hunk.lines) <= _SHORT_CHARS:
        return None
    if file.new_path is None:
        return "deleted"
    if is_lock_file(file.path):
        return "lock"
    # A mark that the change itself puts on an existing file hides nothing.
    opening = (file.before or file.after or "")[:_SHORT_CHARS]
    if has_generated_name(file.path) or is_marked_generated(opening.encode(errors="replace")):
        return "generated"
    return "data" if is_data_file(file.path) else None


def summary(passage: Passage, kind: str) -> Passage:
    """The counts, and the first few changed lines."""
    changed = [line for line in passage.lines if line.sign in "+-"]
    added = sum(line.sign == "+" for line in changed)
    counts = f"@ summary of a {kind} file: {added} lines added, {len(changed) - added} removed @@"
    sample = (
        line._replace(text=shortened(line.text, _SAMPLE_WIDTH)) for line in changed[:_SAMPLE_LINES]
    )
    return Passage(passage.old_path, passage.new_path, [Line("@", counts), *sample])


def _lines(hunk: Hunk, exempt: Collection[int], safe: Mapping[str, str]) -> Iterator[Line]:
    number = hunk.new_start
    for line in hunk.lines:
        if line[0] == "+" and number in exempt:
            yield Line(" ", "[an exempt line]", number)
        else:
            yield Line(line[0], safe.get(line[1:], line[1:]), number)
        number += line[0] != "-"


def _enclosing(hunk: Hunk, new_lines: Sequence[str]) -> list[str]:
    """The heads of the class and function around a hunk, by indentation, which needs no parser."""
    start = max(hunk.new_start - 1, 0)
    leading = next((n for n, line in enumerate(hunk.lines) if line[0] != " "), 0)
    depth = next((_indent(line[1:]) for line in hunk.lines[leading:] if line[1:].strip()), 0)
    heads = []
    for number in reversed(range(len(new_lines))[: start + leading][-_LINES_SEARCHED:]):
        line = new_lines[number]
        text = line.strip()
        # A lone brace, the end of a long signature and a comment all belong to another line.
        if text[:1].isalpha() and _indent(line) < depth:
            depth = _indent(line)
            if number < start and not _NOT_A_HEAD.match(text):
                heads.append(line)
    return heads[::-1][:_ENCLOSING_LINES]


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _masked_lines(file: FileChange) -> dict[str, str]:
    """Each line with a secret, and what to show for it. The secret's name may be in no hunk."""
    sides = ("\n".join(side) for hunk in file.hunks for side in (hunk.old_lines, hunk.new_lines))
    return {
        line: shown
        for text in filter(None, (*sides, file.before, file.after))
        for line, shown in zip(text.split("\n"), masked(text, file.path).split("\n"), strict=True)
        if line != shown
    }
