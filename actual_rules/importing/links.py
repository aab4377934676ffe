"""Keeping the relative links in Markdown working when files move."""

import os
import posixpath
import re
from collections.abc import Mapping
from urllib.parse import quote, unquote

# Code comes first, so that what looks like a link inside it is left alone.
_TARGET = re.compile(
    r"(?P<code>^[ \t>]*```(?s:.*?)^[ \t>]*```|`[^`\n]*`)"
    r"|(?P<opening>\]\(\s*|^[ \t>]*\[[^\]\n]+\]:[ \t]*|\b(?:src|href)=[\"'])"
    r"(?:<(?P<bracketed>[^<>#\n]+)|(?P<bare>[^\s<>()\"'#?]+))",
    re.MULTILINE,
)


def relinked(text: str, root: str, old_path: str, new_path: str, moved: Mapping[str, str]) -> str:
    """The text of the file at `old_path`, as it must read at `new_path` once files have `moved`."""

    def rewritten(found: re.Match[str]) -> str:
        written = found["bracketed"] or found["bare"]
        if not written or ":" in written:
            return found[0]
        start = "" if written.startswith("/") else posixpath.dirname(old_path)
        target = posixpath.normpath(posixpath.join(start, unquote(written).lstrip("/")))
        stays_right = written.startswith("/") or old_path == new_path
        if target not in moved and (stays_right or not os.path.lexists(f"{root}/{target}")):
            return found[0]
        new = posixpath.relpath(f"/{moved.get(target, target)}", f"/{posixpath.dirname(new_path)}")
        return found["opening"] + (f"<{new}" if found["bracketed"] else quote(new))

    return _TARGET.sub(rewritten, text)
