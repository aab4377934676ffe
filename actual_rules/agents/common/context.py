"""Reading context files as an agent does: through links, imports and copies."""

import os
import posixpath
import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import takewhile

from actual_rules.model.errors import ActualError
from actual_rules.system.files import MEBIBYTE, is_within, read_bytes
from actual_rules.system.repository import folders_above

AGENTS_FILE = "AGENTS.md"
NEW_FILE_TITLE = "# Project Guidelines\n"
_MAX_BYTES = 16 * MEBIBYTE
_MAX_IMPORT_DEPTH = 4
_MAX_IMPORTS = 100
_CODE_OR_COMMENT = r"(?s)```.*?(?:```|\Z)|`[^`\n]*`|<!--(?:(?!<!--).)*?-->"
_IMPORT = r"(?<!\S)@(\S+\.md)(?!\S)"


class ContextFiles:
    """A repository's context files. With `since_ns`, one that was edited later reads as empty.

    So does a file that is missing, unreadable or outside the repository.
    """

    def __init__(self, root: str, since_ns: int = 0) -> None:
        self.root = root
        self._since_ns = since_ns
        self.text = cache(self._read)
        self._digest = cache(self._own_digest)

    def exists(self, path: str) -> bool:
        return os.path.lexists(os.path.join(self.root, path))

    def header(self, path: str) -> str:
        """The text of a file's front matter, which need not be valid YAML."""
        text = self.text(path)
        return text.partition("\n---")[0] if text.startswith("---") else ""

    def is_link_to(self, path: str, other: str) -> bool:
        """Whether two names lead to one file, which need not exist yet."""
        return len({os.path.realpath(os.path.join(self.root, each)) for each in (path, other)}) == 1

    def with_imports(self, paths: Iterable[str]) -> list[str]:
        """These files, and the Markdown files that their `@path` lines bring in."""
        found = dict.fromkeys(paths)
        added = list(found)
        for _ in range(_MAX_IMPORT_DEPTH):
            imported = (new for path in added for new in self._imports(path) if new not in found)
            added = list(dict.fromkeys(imported))[:_MAX_IMPORTS]
            found |= dict.fromkeys(added)
        return list(found)

    def any_holds(self, paths: Iterable[str], source: str) -> bool:
        """Whether one of these files is `source`, a link to it, or a copy of what people wrote."""
        return any(self._holds(path, source) for path in paths)

    def is_generated(self, path: str) -> bool:
        """Whether `sync` created the file, and nobody has added to it."""
        from actual_rules.parsing.own_text import own_text

        has_title = self.text(path).startswith(NEW_FILE_TITLE)
        return has_title and self._digest(path) == own_text("").digest

    def _holds(self, path: str, source: str) -> bool:
        if not (text := self.text(path)):
            return False
        if text == self.text(source):
            return True
        # Few files are copies, and this tells so without reading either one's markers.
        start = self.text(source)[:200].partition("<!--")[0].strip().removeprefix("---\n")
        opening = start.strip().partition("\n")[0].strip()
        if opening not in text and opening != NEW_FILE_TITLE.strip():
            return False
        return bool(self.text(source)) and "" != self._digest(path) == self._digest(source)

    def _own_digest(self, path: str) -> str:
        from actual_rules.parsing.own_text import own_text

        try:
            return own_text(self.text(path)).digest
        except ActualError:
            return ""

    def _imports(self, path: str) -> Iterator[str]:
        if "@" in (text := self.text(path)):
            for name in re.findall(_IMPORT, re.sub(_CODE_OR_COMMENT, " ", text)):
                yield posixpath.normpath(posixpath.join(posixpath.dirname(path), name))

    def _read(self, path: str) -> str:
        location = os.path.join(self.root, path)
        try:
            is_newer = 0 < self._since_ns < os.stat(location).st_mtime_ns
            if is_newer or not is_within(os.path.realpath(location), self.root):
                return ""
            data = read_bytes(location, _MAX_BYTES)
        except (OSError, ValueError, ActualError):
            return ""
        return data.decode(errors="replace").removeprefix("\ufeff").replace("\r\n", "\n")


def governed_folder(path: str) -> str:
    """The folder that a context file is for: `api` for `api/.claude/CLAUDE.md`."""
    folders = path.split("/")[:-1]
    return "/".join(takewhile(lambda folder: not folder.startswith("."), folders))


def files_above(path: str, names: Iterable[str]) -> list[str]:
    """Where context files of these names would be, in each subfolder that holds `path`."""
    return [f"{folder}/{name}" for name in names for folder in folders_above(path)[1:]]
