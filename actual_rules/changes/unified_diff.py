"""A unified diff, as git, `diff -u` or a mail of patches gives it, to one record per file."""

import re
from typing import NamedTuple

from actual_rules.changes import diff_names
from actual_rules.changes.diff_names import Names
from actual_rules.model.diffs import Hunk
from actual_rules.model.errors import ParseError

_KIND = "bad_diff"
_HUNK = re.compile(r"@@ -(\d{1,12})(?:,(\d{1,12}))? \+(\d{1,12})(?:,(\d{1,12}))? @@")
_HEADER = re.compile(
    r"(old mode|new mode|new file mode|deleted file mode|(?:dis)?similarity index|index"
    r"|(?:rename|copy) (?:from|to)|Binary files|GIT binary) (.*)"
)
_BINARY = re.compile(r"Binary files (.{1,4096}?) and (.{1,4096}) differ")
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_CONTEXT = 3
_NOT_TEXT_MODES = ("120000", "160000")  # A link, a submodule.


class Patch(NamedTuple):
    """`blobs` are the abbreviated ids that git gives the two versions."""

    old_path: str | None
    new_path: str | None
    hunks: tuple[Hunk, ...]
    is_text: bool
    blobs: tuple[str, ...]
    is_cut_short: bool
    copied_from: str | None
    is_binary: bool


def parse_diff(text: str) -> list[Patch]:
    """Raises `ParseError` for text that is not blank and holds no diff."""
    if text.startswith("\x1b[") or "\n\x1b[1mdiff " in text:
        text = _COLOUR.sub("", text)
    line_end = "\r\n" if "\n" in text else "\r"
    lines = text.removeprefix("\ufeff").replace(line_end, "\n").removesuffix("\n").split("\n")
    patches = _Reader(lines).patches()
    if not patches and "\0" in text:
        fix = "PowerShell's `>` writes UTF-16; use `git diff --output=FILE`."
        raise ParseError(_KIND, 1, "the text is not UTF-8", fix)
    if not patches and text.strip():
        fix = "Give the output of `git diff`, or give nothing to check the working tree."
        raise ParseError(_KIND, 1, "this is not a unified diff", fix)
    return patches


class _Reader:
    def __init__(self, lines: list[str]) -> None:
        self._lines = lines
        self._at = 0
        self._is_cut_short = False

    def patches(self) -> list[Patch]:
        patches = []
        while self._at < len(self._lines):
            line = self._line()
            if line.startswith("diff --git ") or self._at_markers():
                patches.append(self._patch())
            elif line.startswith(("diff --cc ", "diff --combined ")):
                fix = "Compare the merge with one parent: `git diff HEAD^ HEAD`."
                raise ParseError(_KIND, self._at + 1, "a merge's combined diff is not read", fix)
            elif binary := _BINARY.fullmatch(line):  # `diff -r` gives no other header.
                old, new = diff_names.without_prefixes(
                    *map(diff_names.name_in_marker, binary.groups())
                )
                self._at += 1
                old, new = _checked(old, self._at), _checked(new, self._at)
                patches.append(Patch(old, new, (), False, (), False, None, True))
            elif _HUNK.match(line):
                raise ParseError(_KIND, self._at + 1, "this hunk has no file header above it")
            else:
                self._at += 1
        return patches

    def _line(self, ahead: int = 0) -> str:
        position = self._at + ahead
        return self._lines[position] if position < len(self._lines) else "\0"

    def _at_markers(self) -> bool:
        has_markers = self._line().startswith("--- ") and self._line(1).startswith("+++ ")
        return has_markers and self._line(2).startswith("@@")

    def _patch(self) -> Patch:
        line_number, self._is_cut_short = self._at + 1, False
        names, headers = self._headers()
        hunks = []
        while found := _HUNK.match(self._line()):
            hunks.append(self._hunk(found))
        if self._line().startswith("@@"):
            raise ParseError(_KIND, self._at + 1, "this hunk's header has no line numbers")
        old, new = (_checked(name, line_number) for name in _paths(names, headers))
        if old is None and new is None:
            raise ParseError(_KIND, line_number, "this header names no file")
        modes = (value for key, value in headers.items() if key == "index" or "mode" in key)
        is_text = not any(mode.rpartition(" ")[2] in _NOT_TEXT_MODES for mode in modes)
        is_binary = "Binary files" in headers or "GIT binary" in headers
        is_text &= not is_binary
        blobs = tuple(re.findall("[0-9a-f]{7,64}", headers.get("index", "")))
        old, source = (None, old) if "copy from" in headers else (old, None)
        return Patch(old, new, tuple(hunks), is_text, blobs, self._is_cut_short, source, is_binary)

    def _headers(self) -> tuple[Names, dict[str, str]]:
        names: Names = (None, None)
        headers = {}
        if self._line().startswith("diff --git "):
            written = self._line().removeprefix("diff --git ").rstrip(" ")
            names = diff_names.names_in_git_header(written)
            self._at += 1
            while found := _HEADER.match(self._line()):
                headers[found[1]] = found[2].rstrip(" ")
                self._at += 1
        if self._at_markers():
            old, new = (diff_names.name_in_marker(self._line(n)[4:]) for n in (0, 1))
            # Only both names together show whether a new file's name has a prefix.
            if not headers.keys() & {"new file mode", "deleted file mode"}:
                names = old, new
            self._at += 2
        return names, headers

    def _hunk(self, header: re.Match[str]) -> Hunk:
        """The counts settle what is ambiguous, but a hunk written by hand may outrun them."""
        old_left, new_left = (int(header[group] or 1) for group in (2, 4))
        body = []
        self._at += 1
        while self._is_body(line := self._line(), old_left > 0 or new_left > 0):
            self._at += 1
            if not line.startswith("\\"):
                body.append(line := _as_read(line))
                old_left -= line[0] != "+"
                new_left -= line[0] != "-"
        # Trimming a diff's end may take blank lines of context with it.
        self._is_cut_short |= max(old_left, new_left) > (_CONTEXT if old_left == new_left else 0)
        return Hunk(int(header[1]), int(header[3]), tuple(body))

    def _is_body(self, line: str, expects_more: bool) -> bool:
        if line[:1] not in " +-\\":
            return False
        if expects_more:
            return not (line.startswith("--- a/") and self._at_markers())
        return line.rstrip() not in ("", "--", "---") and not self._at_markers()


def _as_read(line: str) -> str:
    """A hunk's line as the file's own text is read. Editors strip a blank line's space."""
    if line.isascii():
        return line or " "
    return line[0] + line[1:].encode(errors="surrogateescape").decode("utf-8-sig", "replace")


def _paths(names: Names, headers: dict[str, str]) -> Names:
    for verb in ("rename", "copy"):
        if f"{verb} from" in headers and f"{verb} to" in headers:
            old, new = (diff_names.unquoted(headers[f"{verb} {end}"]) for end in ("from", "to"))
            return old, new
    old_path, new_path = diff_names.without_prefixes(*names)
    return (
        None if "new file mode" in headers else old_path,
        None if "deleted file mode" in headers else new_path,
    )


def _checked(name: str | None, line: int) -> str | None:
    path = None if name is None else diff_names.inside_repository(name)
    if name is not None and path is None:
        raise ParseError(_KIND, line, f"`{name}` is not a path inside the repository")
    return path
