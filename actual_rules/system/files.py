"""Bounded reads and atomic writes."""

import os
import stat
import time

from actual_rules.model.errors import ParseError

MEBIBYTE = 1 << 20
OWNER_ONLY = 0o600
MAX_PATH_CHARS = 4096
STAGED_NAME = ".actual-{}.tmp"
# A file that was written this recently may be written again with the same time on it.
SETTLED_NANOSECONDS = 2 * 10**9


def read_bytes(path: str, limit: int = MEBIBYTE) -> bytes:
    """Read a regular file, refusing one over `limit` bytes before reading any of it."""
    status = os.stat(path)
    if not stat.S_ISREG(status.st_mode):
        raise ParseError("io", 1, "not a regular file")
    if status.st_size > limit:
        message = f"the file has {status.st_size:,} bytes, and the limit is {limit:,}"
        raise ParseError("too_large", 1, message)
    with open(path, "rb", buffering=0) as file:
        return file.read()


def decode(data: bytes) -> str:
    """UTF-8 text with no byte order mark and `\\n` line ends."""
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise ParseError("not_utf8", line, "the text is not UTF-8", "Save it as UTF-8.") from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: str, limit: int = MEBIBYTE) -> str:
    return decode(read_bytes(path, limit))


def stamp_of(path: str) -> tuple[int, ...] | None:
    """What changes whenever a file does, or `None` where nothing surely will."""
    try:
        status = os.lstat(path)
    except OSError:
        return ()
    if stat.S_ISDIR(status.st_mode) or status.st_ctime_ns > time.time_ns() - SETTLED_NANOSECONDS:
        return None
    return status.st_ctime_ns, status.st_mtime_ns, status.st_size, status.st_ino


def is_path(text: str) -> bool:
    """Whether any file could have this name. Resolving a very long one takes quadratic time."""
    return 0 < len(text) < MAX_PATH_CHARS and "\0" not in text


def native_path(path: str, separator: str = os.sep) -> str:
    """On Windows, `/c/a` from Git Bash and `/c:/a` from a URL become `C:\\a`."""
    if separator == "/" or not path:
        return path
    first, drive, *rest = [*path.removeprefix("/cygdrive").split("/"), ""]
    if not first and drive[:1].isalpha() and drive[1:] in ("", ":"):
        path = f"{drive[0]}:/{'/'.join(rest[:-1])}"
    path = path.replace("/", separator)
    return path[0].upper() + path[1:] if path[1:2] == ":" else path


def is_within(path: str, folder: str) -> bool:
    """Whether `path` is `folder` or lies below it. Both must be resolved already."""
    return path == folder or path.startswith(folder.rstrip(os.sep) + os.sep)


def stage(path: str, data: bytes, mode: int | None = None, *, durable: bool = False) -> str:
    """Write `data` beside `path` and return the temporary name, ready for `os.replace`.

    Without `mode` the umask decides. `durable` waits for the disk, for data with no other copy.
    """
    temporary = os.path.join(os.path.dirname(path), STAGED_NAME.format(os.urandom(6).hex()))
    flags = os.O_WRONLY | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0)
    descriptor = os.open(temporary, flags, 0o666 if mode is None else OWNER_ONLY)
    try:
        with open(descriptor, "wb") as file:
            file.write(data)
            if durable:
                file.flush()
                os.fsync(descriptor)
        if mode is not None:
            os.chmod(temporary, mode)
    except BaseException:
        os.unlink(temporary)
        raise
    return temporary


def write_private(path: str, data: bytes, *, durable: bool = False) -> None:
    """Atomically write one of the user's own files, readable by nobody else."""
    path = os.path.realpath(path) if os.path.islink(path) else path
    os.makedirs(os.path.dirname(path), mode=0o700, exist_ok=True)
    os.replace(stage(path, data, OWNER_ONLY, durable=durable), path)
