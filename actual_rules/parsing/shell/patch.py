"""The files that an `apply_patch` text changes."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Literal

_MOVE = "*** Move to:"
_DELETE = "*** Delete File:"
_MARKERS = ("*** Add File:", "*** Update File:", _MOVE, _DELETE)


def patched_files(text: str) -> Iterator[tuple[Literal["write", "delete"], str]]:
    """The text may be a shell command that holds the patch."""
    if "*** Begin Patch" in text:
        lines = [line for line in text.split("\n") if line.startswith(_MARKERS)]
        for line, following in pairwise([*lines, ""]):
            is_gone = line.startswith(_DELETE) or following.startswith(_MOVE)
            yield "delete" if is_gone else "write", line.partition(":")[2].strip()
