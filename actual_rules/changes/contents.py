"""Files' bytes as the text that checks and judges read."""

import os

from actual_rules.model.diffs import FileChange
from actual_rules.model.errors import ActualError
from actual_rules.model.languages import languages_of
from actual_rules.system.changes import WorkTree
from actual_rules.system.files import MEBIBYTE

MAX_TEXT_BYTES = 8 * MEBIBYTE
TOO_LARGE = f"it is larger than {MAX_TEXT_BYTES // MEBIBYTE} MiB"
_SNIFFED_BYTES = 8_000  # As git does.


def as_text(data: bytes | None) -> str | None:
    """`None` for a binary file. Line ends and a byte order mark make no difference."""
    if data is None or _is_binary(data):
        return None
    return data.decode("utf-8-sig", errors="replace").replace("\r\n", "\n")


def why_unread(path: str, data: bytes) -> str | None:
    """A source file saved as UTF-16 looks binary, and must not pass as if it were an image."""
    return "it is not UTF-8 text" if _is_binary(data) and languages_of(path) else None


def on_disk(tree: WorkTree, path: str) -> FileChange | None:
    """A working file as if it were new, or `None` if there is none. A link is not followed."""
    location = os.path.join(tree.root, path)
    if os.path.islink(location):
        return FileChange(None, path)
    try:
        with open(_regular(tree.resolve(path)), "rb") as file:
            if os.fstat(file.fileno()).st_size <= MAX_TEXT_BYTES:
                data = file.read()
                return FileChange(None, path, after=as_text(data), unread=why_unread(path, data))
            is_text = as_text(file.read(_SNIFFED_BYTES)) is not None
            return FileChange(None, path, unread=TOO_LARGE if is_text else None)
    except PermissionError:
        return FileChange(None, path, unread="it cannot be read")
    except (OSError, ActualError):
        return None


def _is_binary(data: bytes) -> bool:
    """Real source holds the odd NUL, as in a range of control characters."""
    if b"\0" not in (head := data[:_SNIFFED_BYTES]):
        return False
    return head.count(0) * 100 > len(head) or "\ufffd" in head.decode(errors="replace")[:-1]


def _regular(location: str) -> str:
    """Opening a named pipe would wait for ever."""
    if not os.path.isfile(location):
        raise FileNotFoundError(location)
    return location
