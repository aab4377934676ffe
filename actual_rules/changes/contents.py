"""Files' bytes as the text that checks and judges read, or the reason why they cannot."""

import codecs
import os
import stat

from actual_rules.model.diffs import FileChange
from actual_rules.model.errors import ActualError
from actual_rules.model.languages import languages_of
from actual_rules.system.changes import WorkTree
from actual_rules.system.files import MEBIBYTE

MAX_TEXT_BYTES = 8 * MEBIBYTE
TOO_LARGE = f"it is larger than {MAX_TEXT_BYTES // MEBIBYTE} MiB"
IN_NESTED_REPOSITORY = "it is in a nested git repository"
_SNIFFED_BYTES = 8_000  # As git does.
_LFS_POINTER = b"version https://git-lfs.github.com/spec/"
_WIDE_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)
_BINARY_ENDINGS = (
    *(".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif", ".ico", ".bmp", ".tif", ".tiff", ".psd"),
    *(".mp3", ".mp4", ".mov", ".wav", ".ogg", ".webm", ".ttf", ".otf", ".woff", ".woff2", ".pdf"),
    *(".zip", ".gz", ".tgz", ".xz", ".7z", ".tar", ".jar", ".whl", ".exe", ".dll", ".so", ".bin"),
    *(".wasm", ".docx", ".xlsx", ".pptx", ".sqlite", ".parquet", ".onnx", ".pt", ".fbx", ".glb"),
)


def as_text(data: bytes | None) -> str | None:
    """`None` for what is not a whole text. Line ends and a byte order mark make no difference."""
    if data is None or len(data) > MAX_TEXT_BYTES or _is_binary(data):
        return None
    if data.startswith(_LFS_POINTER):
        return None
    return data.decode("utf-8-sig", errors="replace").replace("\r\n", "\n")


def why_unread(path: str, data: bytes) -> str | None:
    """Why `as_text` gives nothing for a file that may hold text. An image needs no reason."""
    if data.startswith(_LFS_POINTER):
        return None if has_binary_name(path) else "it is a Git LFS pointer"
    if _is_binary(data):
        return "it is not UTF-8 text" if languages_of(path) or _is_wide_text(data) else None
    return TOO_LARGE if len(data) > MAX_TEXT_BYTES else None


def has_binary_name(path: str) -> bool:
    return path.lower().endswith(_BINARY_ENDINGS)


def on_disk(tree: WorkTree, path: str) -> FileChange | None:
    """A working file as if it were new, or `None` if there is none. A link is not followed."""
    try:
        status = os.lstat(f"{tree.root}/{path}")
        if not stat.S_ISREG(status.st_mode):  # Opening a named pipe would wait for ever.
            return FileChange(None, path) if stat.S_ISLNK(status.st_mode) else None
        with open(tree.resolve(path), "rb") as file:
            data = file.read(min(status.st_size, MAX_TEXT_BYTES) + 1)
    except PermissionError:
        return FileChange(None, path, unread="it cannot be read")
    except (OSError, ActualError):
        return None
    return FileChange(None, path, after=as_text(data), unread=why_unread(path, data))


def _is_binary(data: bytes) -> bool:
    """Real source holds the odd NUL, as in a range of control characters."""
    if b"\0" not in (head := data[:_SNIFFED_BYTES]):
        return head.startswith(_WIDE_MARKS)
    return head.count(0) * 100 > len(head) or "\ufffd" in head.decode(errors="replace")[:-1]


def _is_wide_text(data: bytes) -> bool:
    """UTF-16 or UTF-32: it has a byte order mark, or is readable once its NULs are dropped."""
    letters = b"".join(data[:_SNIFFED_BYTES].replace(b"\0", b"").split())
    is_readable = letters.isascii() and letters.decode().isprintable()
    return data.startswith(_WIDE_MARKS) or (
        is_readable and len(letters) * 8 > len(data[:_SNIFFED_BYTES])
    )
