"""A diff given as text, joined to the whole files that it changes.

It may be applied already or not yet, so each version of a file that can be found is tried on
both of its sides.
"""

import os
import posixpath
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from typing import NamedTuple

from actual_rules.changes.contents import (
    MAX_TEXT_BYTES,
    as_text,
    has_binary_name,
    on_disk,
    why_unread,
)
from actual_rules.changes.renames import with_renames
from actual_rules.changes.unified_diff import Patch, parse_diff
from actual_rules.changes.working_tree import temporary_repo, with_own_hunks
from actual_rules.model.diffs import Diff, FileChange, Hunk
from actual_rules.model.errors import ActualError
from actual_rules.model.text import listed
from actual_rules.system.changes import WorkTree
from actual_rules.system.git import BlobReader
from actual_rules.system.listing import list_files

_DOES_NOT_APPLY = "the diff does not apply to it"
_NO_TEXT = "the diff calls it binary, and has none of its text"
_SAMPLED_PATCHES = 20
_Texts = tuple[str, str]


def supplied_changes(root: str, text: str, folder: str = "") -> Diff:
    """`folder` is the one below `root` that the user is in. Raises `ParseError` for no diff."""
    patches = parse_diff(text)
    if not patches:
        return Diff(())
    with ExitStack() as opened:
        try:
            repo = opened.enter_context(temporary_repo(root))
        except ActualError:  # Outside git, the working files are all there is.
            versions = _Versions(WorkTree(root), None)
        else:
            versions = _Versions(WorkTree(root), opened.enter_context(repo.blobs()))
            patches = _below(repo.prefix, patches, root)
        starts = _starting_folders(patches, versions, folder)
        if len(starts) == 1:
            patches = [_moved_into(starts[0], patch) for patch in patches]
        files = with_renames([_change(patch, versions) for patch in patches])
    cut = [patch.new_path or patch.old_path for patch in patches if patch.is_cut_short]
    faults = [f"the diff of {path} is cut short" for path in cut]
    faults += [f"the diff's paths may start in {listed(starts, ' or ')}"] if starts[1:] else []
    return Diff(tuple(files), tuple(faults))


class _Versions(NamedTuple):
    """The texts that a repository has of its files."""

    tree: WorkTree
    blobs: BlobReader | None

    def stored(self, name: str) -> bytes | None:
        return self.blobs.read(name, MAX_TEXT_BYTES) if self.blobs else None

    def of(self, patch: Patch) -> Iterator[str | None]:
        """In the working tree, and then in HEAD."""
        yield from (file.after for path in _paths(patch) if (file := on_disk(self.tree, path)))
        yield from (as_text(self.stored(f"HEAD:./{path}")) for path in _paths(patch))

    def has(self, patch: Patch) -> bool:
        """Whether the files that a patch names are those that it was made from."""
        sides = (False, True) if patch.old_path else (True,)
        texts = (text for text in self.of(patch) if text is not None)
        fits = (_applied(text, patch.hunks, reverse=side) for text in texts for side in sides)
        return any(other is not None and (patch.old_path or not other) for other in fits)


def _starting_folders(patches: list[Patch], versions: _Versions, current: str) -> list[str]:
    """Where the paths of `git diff --relative` start. Nothing means the top, as usual."""
    sample = [patch for patch in patches if patch.hunks and patch.is_text][:_SAMPLED_PATCHES]

    def fits(folder: str) -> bool:
        return all(versions.has(_moved_into(folder, patch)) for patch in sample)

    if fits(""):
        return []
    if current and fits(current):
        return [current]
    if any(os.path.lexists(os.path.join(versions.tree.root, _paths(p)[0])) for p in sample):
        return []
    ending = f"/{_paths(sample[0])[0]}"
    named = [f.removesuffix(ending) for f in list_files(versions.tree.root) if f.endswith(ending)]
    fitting = list(filter(fits, named))
    return fitting or (["the top", *named] if named and sample[0].old_path else [])


def _moved_into(folder: str, patch: Patch) -> Patch:
    old, new, source = (
        path and posixpath.join(folder, path)
        for path in (patch.old_path, patch.new_path, patch.copied_from)
    )
    return patch._replace(old_path=old, new_path=new, copied_from=source)


def _below(prefix: str, patches: list[Patch], root: str) -> list[Patch]:
    """Git names files from its own top, which may be above the rules' root."""

    def is_inside(path: str | None) -> bool:
        return path is not None and path.startswith(prefix)

    def moved(path: str | None) -> str | None:
        return path[len(prefix) :] if path and is_inside(path) else None

    inside = [patch for patch in patches if is_inside(patch.old_path) or is_inside(patch.new_path)]
    top = root.removesuffix(prefix.rstrip("/"))
    named = (os.path.join(top, path) for patch in patches for path in _paths(patch))
    if not prefix or not (inside or any(map(os.path.lexists, named))):
        return patches  # As from `git diff --relative`.
    return [p._replace(old_path=moved(p.old_path), new_path=moved(p.new_path)) for p in inside]


def _paths(patch: Patch) -> list[str]:
    return list(dict.fromkeys(filter(None, (patch.new_path, patch.old_path, patch.copied_from))))


def _change(patch: Patch, versions: _Versions) -> FileChange:
    change = FileChange(patch.old_path, patch.new_path, hunks=patch.hunks, compress=True)
    if patch.is_binary:
        return _from_blobs(change, patch, versions)
    if not patch.is_text:
        return change
    texts = next(_readings(patch, versions), None)
    if texts is None and patch.old_path and [hunk.old_start for hunk in patch.hunks] == [0]:
        # `difflib` and people name a new file on both sides; only `@@ -0,0` shows what it is.
        return _change(patch._replace(old_path=None, new_path=change.path), versions)
    if texts is None:
        # A file that is only renamed has no new text to check.
        return change.replace(unread=_DOES_NOT_APPLY if patch.hunks else None)
    before, after = texts[0] if patch.old_path else None, texts[1] if patch.new_path else None
    data = (after or "").encode(errors="replace")
    if as_text(data) is None:
        return change.replace(unread=why_unread(change.path, data))
    return change.replace(before=before, after=after)


def _from_blobs(change: FileChange, patch: Patch, versions: _Versions) -> FileChange:
    """Git calls UTF-16 binary too, and any file with the `-diff` attribute."""
    before, after = map(versions.stored, patch.blobs) if len(patch.blobs) == 2 else (None, None)
    if not patch.new_path or has_binary_name(change.path):
        return change
    if after is None:
        working = on_disk(versions.tree, change.path)
        is_binary = working and working.after is None and not working.unread
        return change.replace(unread=None if is_binary else _NO_TEXT)
    if patch.old_path and before is None and as_text(after) is not None:
        return change.replace(unread=_NO_TEXT)
    unread = why_unread(change.path, after)
    return with_own_hunks(
        change.replace(before=as_text(before), after=as_text(after), unread=unread)
    )


def _readings(patch: Patch, versions: _Versions) -> Iterator[_Texts]:
    """Pairs of whole texts that the hunks lead between, the likeliest first."""
    if not (patch.old_path or patch.copied_from):
        yield from _fits("", patch.hunks, is_after=False)
    if not patch.new_path:
        yield from _fits("", patch.hunks, is_after=True)
    for blob, is_after in zip(patch.blobs, (False, True), strict=False):
        yield from _fits(as_text(versions.stored(blob)), patch.hunks, is_after=is_after)
    # An addition fits the old side of a file that already has it, so the longer side goes first.
    grows = sum(len(hunk.new_lines) - len(hunk.old_lines) for hunk in patch.hunks) >= 0
    for version in versions.of(patch):
        for is_after in (grows, not grows):
            yield from _fits(version, patch.hunks, is_after=is_after)


def _fits(text: str | None, hunks: Sequence[Hunk], *, is_after: bool) -> Iterator[_Texts]:
    other = None if text is None else _applied(text, hunks, reverse=is_after)
    if text is not None and other is not None:
        yield (other, text) if is_after else (text, other)


def _applied(text: str, hunks: Sequence[Hunk], *, reverse: bool) -> str | None:
    lines = text.removesuffix("\n").split("\n") if text else []
    result: list[str] = []
    done = shift = 0
    for hunk in hunks:
        start, old, new = hunk.old_start, hunk.old_lines, hunk.new_lines
        if reverse:
            start, old, new = hunk.new_start, new, old
        stated = start - 1 if old else start
        if (at := _position(lines, old, stated + shift, done)) is None:
            return None
        result += [*lines[done:at], *new]
        done, shift = at + len(old), at - stated
    return "".join(f"{line}\n" for line in (*result, *lines[done:]))


def _position(lines: list[str], wanted: list[str], stated: int, first: int) -> int | None:
    """Where the lines stand: as stated, or else at their next occurrence."""
    if first <= stated <= len(lines) and lines[stated : stated + len(wanted)] == wanted:
        return stated
    rest = "\n".join(["", *lines[first:], ""])
    offset = rest.find("\n".join(["", *wanted, ""])) if wanted else -1
    return None if offset < 0 else first + rest.count("\n", 0, offset)
