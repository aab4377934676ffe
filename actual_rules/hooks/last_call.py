"""When each agent last called a hook in a repository: the time of an empty file."""

import os
from zlib import crc32

from actual_rules.system.files import OWNER_ONLY
from actual_rules.system.locations import config_directory


def note_call(agent: str, root: str) -> None:
    path = _file(agent, root, config_directory())
    if not os.path.exists(path):
        os.makedirs(config_directory(), 0o700, exist_ok=True)
        os.makedirs(os.path.dirname(path), 0o700, exist_ok=True)
        os.close(os.open(path, os.O_WRONLY | os.O_CREAT, OWNER_ONLY))
    os.utime(path)


def last_call(agent: str, root: str, config_folder: str | None = None) -> float | None:
    """As `time.time` counts."""
    path = _file(agent, root, config_folder or config_directory())
    return os.path.getmtime(path) if os.path.exists(path) else None


def _file(agent: str, root: str, config_folder: str) -> str:
    return os.path.join(config_folder, "hook-calls", f"{agent}-{crc32(os.fsencode(root)):08x}")
