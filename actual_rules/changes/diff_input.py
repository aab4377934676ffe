"""A diff given as text, joined to the whole files that it changes.

It may be applied already or not yet, so each version of a file that can be found is tried on
both of its sides.
"""

import os
from collections.abc import Iterator, Sequence

from actual_rules.changes.contents import as_text, on_disk
from actual_rules.changes.unified_diff import Patch, parse_diff
from actual_rules.changes.working_tree import temporary_repo
from actual_rules.model.diffs import Diff, FileChange, Hunk
from actual_rules.model.errors import ActualError
from actual_rules.system.changes import WorkTree

_DOES_NOT_APPLY = "the diff does not apply to it"
_Texts = tuple[str, str]


def supplied_changes(root: str, text: str) -> Diff:
    """Raises `ParseError` for text that is not a diff."""
    patches = parse_diff(text)
    if not patches:
        return Diff(())
    try:
        with temporary_repo(root) as repo:
            patches = _below(repo.prefix, patches, root)
            stored = repo.blobs(name for patch in patches for name in _stored_names(patch))
    except ActualError:  # Outside git, the working files are all there is.
        stored = {}
    tree = WorkTree(root)
    files = [_change(patch, tree, stored) for patch in patches]
    cut = [patch.new_path or patch.old_path for patch in patches if patch.is_cut_short]
    return Diff(tuple(files), tuple(f"the diff of {path} is cut short" for path in cut))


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


def _stored_names(patch: Patch) -> list[str]:
    return [*patch.blobs, *(f"HEAD:./{path}" for path in _paths(patch))]


def _change(patch: Patch, tree: WorkTree, stored: dict[str, bytes]) -> FileChange:
    change = FileChange(patch.old_path, patch.new_path, hunks=patch.hunks)
    if not patch.is_text:
        return change
    texts = next(_readings(patch, tree, stored), None)
    if texts is None and patch.old_path and [hunk.old_start for hunk in patch.hunks] == [0]:
        # `difflib` and people name a new file on both sides; only `@@ -0,0` shows what it is.
        return _change(patch._replace(old_path=None, new_path=change.path), tree, stored)
    if texts is None:
        # A file that is only renamed has no new text to check.
        return change._replace(unread=_DOES_NOT_APPLY if patch.hunks else None)
    before, after = texts
    return change._replace(
        before=before if patch.old_path else None, after=after if patch.new_path else None
    )


def _readings(patch: Patch, tree: WorkTree, stored: dict[str, bytes]) -> Iterator[_Texts]:
    """Pairs of whole texts that the hunks lead between, the likeliest first."""
    if not (patch.old_path or patch.copied_from):
        yield from _fits("", patch.hunks, is_after=False)
    if not patch.new_path:
        yield from _fits("", patch.hunks, is_after=True)
    for blob, is_after in zip(patch.blobs, (False, True), strict=False):
        yield from _fits(as_text(stored.get(blob)), patch.hunks, is_after=is_after)
    working = (on_disk(tree, path) for path in _paths(patch))
    versions = [file.after for file in working if file]
    versions += [as_text(stored.get(f"HEAD:./{path}")) for path in _paths(patch)]
    # An addition fits the old side of a file that already has it, so the longer side goes first.
    grows = sum(len(hunk.new_lines) - len(hunk.old_lines) for hunk in patch.hunks) >= 0
    for version in versions:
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
