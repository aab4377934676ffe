"""Arithmetic on paths that start at the repository's top, which is `""`."""

import posixpath
from collections.abc import Iterable
from functools import lru_cache

# Nobody nests this deep, and the work on a path grows with the square of its depth.
_MAX_DEPTH = 64


def folder_of(path: str) -> str:
    return path.rpartition("/")[0]


def name_of(path: str) -> str:
    return path.rpartition("/")[2]


def is_under(path: str, folder: str) -> bool:
    return not folder or path == folder or path.startswith(f"{folder}/")


def joined(folder: str, relative: str) -> str | None:
    """`None` if the result lies outside the repository."""
    path = posixpath.normpath(posixpath.join(folder, relative.replace("\\", "/")))
    if path.startswith(("/", "../")) or path == "..":
        return None
    return "" if path == "." else path


@lru_cache(maxsize=20_000)
def upwards(folder: str) -> tuple[str, ...]:
    """`a/b` gives `a/b`, `a` and the top."""
    parts = folder.split("/", _MAX_DEPTH) if folder else []
    return tuple("/".join(parts[:depth]) for depth in range(len(parts), -1, -1))


def nearest(path: str, others: Iterable[str]) -> list[str]:
    """The others, those that share the most folders with `path` first."""
    own = set(upwards(path))
    return sorted(others, key=lambda other: (-len(own.intersection(upwards(other))), other))
