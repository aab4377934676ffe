"""Fetching a pack's commit into a temporary git repository, within limits of time and size."""

import os
import subprocess
import time
from contextlib import suppress
from pathlib import Path

from actual_rules.model.errors import ActualError
from actual_rules.system.files import MEBIBYTE
from actual_rules.system.git import GitError, git

MAX_SECONDS = 120
MAX_MEBIBYTES = 100
_POLL_SECONDS = 0.05


class Download:
    """Git has no such limits of its own, so it is watched, and stopped when it passes one."""

    def __init__(self, store: str, protocol: str) -> None:
        git(store, "init", "--quiet", "--bare", "--template=")
        self._store = store
        self._give_up = time.monotonic() + MAX_SECONDS
        self._environment = os.environ | {
            "GIT_DIR": store,
            "GIT_COMMON_DIR": store,
            # The user's `insteadOf` may swap the two secure transports.
            "GIT_ALLOW_PROTOCOL": f"{protocol}:https:ssh",
            "GIT_TERMINAL_PROMPT": "0",
            # Git's HTTP helper outlives it, and would wait on a silent server for ever.
            "GIT_HTTP_LOW_SPEED_LIMIT": "1",
            "GIT_HTTP_LOW_SPEED_TIME": str(MAX_SECONDS + 1),
        }

    def fetch(self, url: str, ref: str) -> str:
        """The commit's id."""
        options = ("--quiet", "--depth=1", "--no-tags", "--no-recurse-submodules", "--no-auto-gc")
        self._run("fetch", "--keep", *options, "--", url, ref)
        return self._run("rev-parse", "FETCH_HEAD^{commit}").decode().strip()

    def listing(self, commit: str) -> list[bytes]:
        """A few nested trees can name billions of files, so this is watched too."""
        return self._run("ls-tree", "-r", "-z", "--long", commit).split(b"\0")[:-1]

    def _run(self, *arguments: str) -> bytes:
        output, errors = Path(self._store, "output"), Path(self._store, "errors")
        with output.open("wb") as out, errors.open("wb") as err:
            process = subprocess.Popen(
                ["git", *arguments],
                cwd=self._store,
                env=self._environment,
                stdin=subprocess.DEVNULL,
                stdout=out,
                stderr=err,
            )
        try:
            while process.returncode is None:
                with suppress(subprocess.TimeoutExpired):
                    process.wait(_POLL_SECONDS)
                self._enforce_limits()
        finally:
            process.terminate()
            process.wait()
        if process.returncode:
            raise GitError(errors.read_text(errors="replace").strip())
        return output.read_bytes()

    def _enforce_limits(self) -> None:
        if time.monotonic() > self._give_up:
            fix = "Try again, or clone it yourself and name the folder."
            raise ActualError(f"the pack was not fetched within {MAX_SECONDS} s", fix)
        if _size_of(self._store) > MAX_MEBIBYTES * MEBIBYTE:
            fix = "Give the pack a repository of its own, or clone it and name the folder."
            raise ActualError(f"the pack's repository is over {MAX_MEBIBYTES} MiB", fix)


def _size_of(folder: str) -> int:
    size = 0
    for parent, _, names in os.walk(folder):
        for name in names:
            with suppress(FileNotFoundError):  # Git renames files as it goes.
                size += os.path.getsize(os.path.join(parent, name))
    return size
