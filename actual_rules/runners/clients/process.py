"""Running a client so that neither it nor anything it starts outlives the call."""

import contextlib
import os
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from typing import IO, NamedTuple

from actual_rules.runners.protocol import POLL_SECONDS, Deadline
from actual_rules.system.files import MEBIBYTE

_MAX_OUTPUT_BYTES = 32 * MEBIBYTE
# Its input closes when we end, however we end: a host kills a slow hook without warning.
_WATCHDOG = 'read _; kill -s KILL -- "-$0"'


class Finished(NamedTuple):
    code: int
    out: str
    err: str


def run_process(
    command: Sequence[str], stdin: str, folder: str, env: Mapping[str, str], deadline: Deadline
) -> Finished:
    """Run to the end, or raise `TimeoutError`."""
    # Files rather than pipes, which a stray grandchild could hold open.
    with (
        tempfile.TemporaryFile() as given,
        tempfile.TemporaryFile() as out,
        tempfile.TemporaryFile() as err,
    ):
        given.write(stdin.encode())
        given.seek(0)
        process = subprocess.Popen(
            command,
            stdin=given,
            stdout=out,
            stderr=err,
            cwd=folder,
            env=env,
            start_new_session=True,
        )
        with process, _ended_with_us(process):
            while process.poll() is None:
                if not deadline.remaining():
                    raise TimeoutError
                with contextlib.suppress(subprocess.TimeoutExpired):
                    process.wait(POLL_SECONDS)
        return Finished(process.returncode, _text(out), _text(err))


@contextlib.contextmanager
def _ended_with_us(process: "subprocess.Popen[bytes]") -> Iterator[None]:
    with contextlib.ExitStack() as stack:
        stack.callback(_kill_group, process)
        if sys.platform != "win32":
            watchdog = subprocess.Popen(
                ["/bin/sh", "-c", _WATCHDOG, str(process.pid)],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )
            stack.callback(stack.enter_context(watchdog).kill)
        yield


def _kill_group(process: "subprocess.Popen[bytes]") -> None:
    if sys.platform == "win32":
        process.kill()
    else:
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)


def _text(file: IO[bytes]) -> str:
    file.seek(0)
    return file.read(_MAX_OUTPUT_BYTES).decode(errors="replace")
