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
    os.makedirs(os.path.dirname(path), mode=0o700, exist_ok=True)
    with open(os.open(f"{path}.lock", os.O_RDWR | os.O_CREAT, OWNER_ONLY), "rb") as file:
        # A free lock is the usual case, and hooks cannot afford to import filelock for it.
        if lock_descriptor(file.fileno(), wait=False):
            yield
            return
    from filelock import FileLock, Timeout

    try:
        with FileLock(f"{path}.lock", timeout=seconds, mode=OWNER_ONLY):
            yield
    except Timeout:
        raise FileError(f"another process keeps {path} locked", "Try again.") from None


def lock_descriptor(descriptor: int, *, wait: bool = True) -> bool:
    """Lock an open file or folder until it is closed. This needs no lock file and no slow import.

    Windows and some network disks have no such lock, and the result says whether it was had.
    """
    with suppress(ImportError, OSError):
        import fcntl

        fcntl.flock(descriptor, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
        return True
    return False
