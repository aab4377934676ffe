"""Redraw the README's picture from a real run in a copy of the bookshop example."""

import contextlib
import io
import os
import pty
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from rich.console import Console
from rich.text import Text

PROJECT = Path(__file__).resolve().parents[1]
EXAMPLES = PROJECT / "rules-examples"
WIDTH = 104


def in_terminal(arguments: list[str], folder: Path) -> str:
    reader, writer = pty.openpty()
    variables = {"PATH": os.environ["PATH"], "HOME": str(folder.parent), "COLUMNS": str(WIDTH)}
    command = [sys.executable, "-m", "actual_rules", *arguments]
    subprocess.run(command, cwd=folder, env={**variables, "TERM": "xterm"}, stdout=writer)
    os.close(writer)
    shown = b""
    with contextlib.suppress(OSError):  # How Linux reports the end of a terminal's output.
        while chunk := os.read(reader, 4096):
            shown += chunk
    return shown.decode().replace("\r\n", "\n")


def commit(folder: Path) -> None:
    for step in ("init -q", "add -A", "-c user.name=a -c user.email=a@b commit -qm step"):
        subprocess.run(["git", *step.split()], cwd=folder, check=True)


def main() -> None:
    console = Console(record=True, width=WIDTH, file=io.StringIO())

    def show(command: str, folder: Path) -> None:
        console.print(Text.assemble(("$ ", "green"), (f"actual {command}", "bold")))
        console.print(Text.from_ansi(in_terminal(command.split(), folder)))

    with tempfile.TemporaryDirectory() as home:
        folder = shutil.copytree(EXAMPLES / "bookshop", Path(home, "bookshop"))
        commit(folder)
        in_terminal(["rules", "import"], folder)
        show("rules enforce --force --no-model", folder)
        commit(folder)
        shutil.copy(EXAMPLES / "bookshop-refunds.py", folder / "shop/store/refunds.py")
        show("impl-check --no-judge", folder)
    console.save_svg(str(PROJECT / "docs/picture.svg"), title="actual")


if __name__ == "__main__":
    main()
