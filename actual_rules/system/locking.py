"""Keeping other processes out while something is read, changed and written.

The system drops either kind of lock when its process is killed.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from actual_rules.model.errors import FileError
from actual_rules.system.files import OWNER_ONLY


@contextmanager
def locked(path: str, seconds: float) -> Iterator[None]:
    """Lock one of the user's files, through a lock file beside it, waiting at most `seconds`."""
    from filelock import FileLock, Timeout

    os.makedirs(os.path.dirname(path), mode=0o700, exist_ok=True)
    try:
        with FileLock(f"{path}.lock", timeout=seconds, mode=OWNER_ONLY):
            yield
    except Timeout:
        raise FileError(f"another process keeps {path} locked", "Try again.") from None


def lock_descriptor(descriptor: int) -> None:
    """Lock an open file or folder until it is closed. This needs no lock file and no slow import.

    Windows and some network disks have no such lock, so callers must survive without it.
    """
    with suppress(ImportError, OSError):
        import fcntl

        fcntl.flock(descriptor, fcntl.LOCK_EX)
