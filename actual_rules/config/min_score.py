"""The user's score floor. Hooks ask on every file read, so the usual answer costs one read."""

import os
from zlib import crc32

from actual_rules.model.errors import ParseError
from actual_rules.system.cache import cached
from actual_rules.system.files import read_bytes
from actual_rules.system.locations import user_config_file


def configured_min_score(root: str) -> float | None:
    """This repository's floor, else the user's general one, else `None`."""
    config = _content(user_config_file())
    if b"rules_min_score" not in config:
        return None
    # Checksums, since both files may hold secrets that must not reach the cache.
    version = (len(config), crc32(config), crc32(_git_config(root)))
    floor: float | None = cached(f"min-score:{root}", version, lambda: _read_floor(root))
    return floor


def _read_floor(root: str) -> float | None:
    from actual_rules.config.user import load_user_config, repository_key

    config = load_user_config({"rules_min_score", "rules_min_score_by_repo"})
    if not config.rules_min_score_by_repo:
        return config.rules_min_score
    return config.rules_min_score_by_repo.get(repository_key(root), config.rules_min_score)


def _git_config(root: str) -> bytes:
    """The file that names the origin. A worktree shares its main checkout's."""
    folder = os.path.join(root, ".git")
    for pointer in (".git", "commondir"):
        base = root if pointer == ".git" else folder
        if target := _content(os.path.join(base, pointer)).removeprefix(b"gitdir:").strip():
            folder = os.path.join(base, os.fsdecode(target))
    return _content(os.path.join(folder, "config"))


def _content(path: str) -> bytes:
    try:
        return read_bytes(path)
    except (OSError, ValueError, ParseError):
        return b""
