"""Running git."""

import os
import subprocess
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import IO, Self, cast

from actual_rules.model.errors import ActualError

# A repository's own config could otherwise name a program for git to start.
_SAFE_OPTIONS = ("-c", "core.fsmonitor=false", "--no-optional-locks")
# Git sets these for its hooks, and they would point every call at that hook's repository.
_INHERITED = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_PREFIX", "GIT_COMMON_DIR")


class GitError(ActualError):
    """Git is missing, or a git command failed."""


def git(
    folder: str, *arguments: str, stdin: bytes = b"", env: Mapping[str, str] | None = None
) -> bytes:
    """Run git in `folder` and return its output. `env` adds to the environment."""
    return output_of(start_git(folder, *arguments, env=env), stdin)


def start_git(
    folder: str, *arguments: str, env: Mapping[str, str] | None = None
) -> "subprocess.Popen[bytes]":
    """Start git, so that other work can go on until `output_of` collects it."""
    environment = {name: value for name, value in os.environ.items() if name not in _INHERITED}
    try:
        return subprocess.Popen(
            ["git", "-C", folder, *_SAFE_OPTIONS, *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env={**environment, **(env or {})},
        )
    except FileNotFoundError:
        raise GitError("git is not installed", "Install git and put it on PATH.") from None


def output_of(process: "subprocess.Popen[bytes]", stdin: bytes = b"") -> bytes:
    with process:
        output, errors = process.communicate(stdin)
    if process.returncode:
        raise GitError(f"git failed: {errors.decode(errors='replace').strip()}")
    return output


class BlobReader:
    """Reads any number of blobs through one git process, one at a time. Use it in a `with`."""

    def __init__(self, folder: str, env: Mapping[str, str] | None = None) -> None:
        self._start = partial(start_git, folder, "cat-file", "--batch", env=env)
        self._process: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def read(self, name: str, limit: int | None = None) -> bytes | None:
        """The blob with this id, or at `COMMIT:PATH`, or `None` if there is none.

        Of a blob over `limit` bytes, only the first `limit + 1` are returned.
        """
        if "\n" in name:
            return None
        process = self._process = self._process or self._start()
        requests, answers = cast("tuple[IO[bytes], IO[bytes]]", (process.stdin, process.stdout))
        with suppress(BrokenPipeError):
            requests.write(os.fsencode(f"{name}\n"))
            requests.flush()
        if not (header := answers.readline()):
            self._process = None
            output_of(process)
            raise GitError(f"git stopped before it gave {name}")
        kind, size = header.split()[-2:]
        if not size.isdigit():
            return None
        if limit is not None and int(size) > limit:
            data = answers.read(limit + 1)
            self.close()  # Starting git again is quicker than reading the rest.
        else:
            data = answers.read(int(size))
            answers.read(1)
        return data if kind == b"blob" else None

    def close(self) -> None:
        if self._process:
            self._process.kill()
            self._process.communicate()
            self._process = None


def origin_url(folder: str) -> str:
    """The address of the `origin` remote, or nothing if there is none."""
    try:
        return os.fsdecode(git(folder, "remote", "get-url", "origin")).strip()
    except GitError:
        return ""
