"""Which files are followed as sources, and what to watch so that a new one is noticed."""

import os
from collections.abc import Collection, Container, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from actual_rules.model.records import Glob, Scope
from actual_rules.system.repository import FOREIGN_FOLDERS

_MAX_WATCHED_FOLDERS = 200


class Followed(NamedTuple):
    globs: Scope = Scope()  # `sources` in the config.
    named: Collection[str] = ()  # By an amendment, or as the target of a followed link.

    def covers(self, path: str) -> bool:
        """Whether a file of this name is followed, or would be if it existed."""
        return path in self.named or (self.globs.covers(path) and may_be_source(path))

    def among(self, files: Sequence[str], known: Container[str] = ()) -> list[str]:
        """The files that the globs cover, less those that are `known`."""
        if not self.globs.includes:
            return []
        needles = {glob.needle for glob in self.globs.includes}
        possible = {file for needle in needles for file in files if needle in file}
        return sorted(file for file in possible if file not in known and self.covers(file))

    @property
    def spelt_out(self) -> list[str]:
        """The entries with no wildcard. Such a file is read even if git ignores it."""
        return [glob.prefix for glob in self.globs.includes if _is_literal(glob)]

    @property
    def names_at_any_depth(self) -> list[str]:
        """What may appear in any folder: `AGENTS.md` for `**/AGENTS.md`."""
        rests = (glob.text[3:] for glob in self.globs.includes if glob.text.startswith("**/"))
        names = ("/".join(takewhile(_has_no_wildcard, rest.split("/"))) for rest in rests)
        return list(filter(None, dict.fromkeys(names)))

    def folders_to_watch(self, root: str, sources: Sequence[str]) -> Iterator[str]:
        """A folder's stamp changes when a file is added to it."""
        yield from self.names_at_any_depth
        for glob in self.globs.includes:
            if _has_no_wildcard(glob.text.rpartition("/")[2]) and not _is_literal(glob):
                continue
            yield from {path.rpartition("/")[0] for path in sources if glob.matches(path)} - {""}
            if glob.prefix:
                yield from _folders_from(root, glob.prefix)


class Listing:
    """The repository's files, which its rules folders share so that git lists them once."""

    def __init__(self, root: str) -> None:
        self._root = root
        self._files: list[str] | None = None

    def files(self, *, fresh: bool) -> list[str]:
        """Sorted without regard to letter case."""
        from actual_rules.system.listing import list_files

        if fresh or self._files is None:
            self._files = sorted(list_files(self._root), key=str.lower)
        return self._files


def may_be_source(path: str) -> bool:
    """Whether a file has a source's kind of name, and is neither a dependency's nor ours."""
    from actual_rules.extraction.places import is_readable, may_hold_contracts

    is_copy = ".claude/worktrees/" in path or "/.actual/" in f"/{path}"
    is_source = is_readable(path) or may_hold_contracts(path)
    return is_source and not is_copy and FOREIGN_FOLDERS.isdisjoint(path.split("/"))


def _has_no_wildcard(text: str) -> bool:
    return not any(character in text for character in "*?[")


def _is_literal(glob: Glob) -> bool:
    return glob.text.replace("\\", "") == glob.prefix


def _folders_from(root: str, top: str) -> Iterator[str]:
    yield top
    for _, (folder, inner, _) in zip(
        range(_MAX_WATCHED_FOLDERS), os.walk(f"{root}/{top}"), strict=False
    ):
        inner[:] = [name for name in inner if name not in FOREIGN_FOLDERS]
        yield folder[len(root) + 1 :].replace(os.sep, "/")
