"""Finding the programs that are timed."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

_OURS = {
    "python": [sys.executable],
    "actual": [str(Path(sys.executable).with_name("actual"))],
    "client": [sys.executable, str(Path(__file__).with_name("client.py"))],
}


def command_of(tool: str) -> list[str] | None:
    """A peer is on PATH, or `BENCH_<NAME>` holds the command line that starts it."""
    if tool in _OURS:
        return _OURS[tool]
    program, *arguments = shlex.split(os.environ.get(variable_of(tool)) or tool)
    found = shutil.which(program)
    return [os.path.abspath(found), *arguments] if found else None


def variable_of(tool: str) -> str:
    return f"BENCH_{re.sub('[-.]', '_', tool.upper())}"


@cache
def offline_prefix() -> list[str]:
    """Where the system allows it nothing has a network, so no update check is timed or sent."""
    prefix = ["unshare", "--map-root-user", "--net"]
    works = shutil.which("unshare") and not subprocess.call(
        [*prefix, "true"], stderr=subprocess.DEVNULL
    )
    return prefix if works else []
