"""The file names in a diff's headers, which may be quoted, prefixed and followed by a date."""

import codecs
import posixpath
import re

Names = tuple[str | None, str | None]  # Old and new; `None` for a side that does not exist.

_QUOTED = re.compile(r'"((?:[^"\\]|\\[0-3][0-7]{2}|\\[abfnrtv"\\])*)"')
_PREFIX = re.compile(r"[abciow12]/")
_EPOCH = re.compile(r"\t(?:1970-01-01|1969-12-31) ")


def unquoted(written: str) -> str:
    """Git quotes a name as C does, with each byte of UTF-8 in octal."""
    if not (quoted := _QUOTED.match(written)):
        return written.partition("\t")[0]
    escaped = quoted[1].encode(errors="surrogateescape")
    raw = codecs.decode(escaped, "unicode_escape").encode("latin-1")
    return raw.decode(errors="surrogateescape")


def name_in_marker(written: str) -> str | None:
    """The name after `---` or `+++`. `diff -N` dates a missing file at the epoch."""
    name = unquoted(written.rstrip(" "))  # Git puts a tab after a name's own last space.
    return None if name.strip() == "/dev/null" or _EPOCH.search(written) else name


def names_in_git_header(written: str) -> Names:
    """The names after `diff --git`. Unquoted, they split only because they are equally long."""
    if quoted := _QUOTED.match(written):
        return unquoted(quoted[0]), unquoted(written[quoted.end() + 1 :])
    middle = len(written) // 2
    if written[middle : middle + 1] == " ":
        return written[:middle], written[middle + 1 :]
    old, _, new = written.partition(" ")
    return old, unquoted(new)


def without_prefixes(old: str | None, new: str | None) -> Names:
    """Drop `a/` and `b/`, other prefixes, or the two folders that `diff -r` compared."""
    if old is None or new is None:
        return _bare(old), _bare(new)
    if old == new:
        return old, new
    rest = new.partition("/")[2]
    if rest and old.partition("/")[2] == rest:
        return rest, rest
    if _PREFIX.match(old) and _PREFIX.match(new):
        return _bare(old), _bare(new)
    # Longer prefixes leave an ending in common, and `diff -u x.orig x` leaves none.
    ending = posixpath.commonprefix([f"/{old}"[::-1], f"/{new}"[::-1]])[::-1]
    name = ending.partition("/")[2] or new
    return name, name


def inside_repository(name: str) -> str | None:
    path = posixpath.normpath(name)
    leaves = path.startswith("/") or path.split("/")[0] in (".", "..") or "\0" in path
    return None if leaves else path


def _bare(name: str | None) -> str | None:
    return name[2:] if name and _PREFIX.match(name) else name
