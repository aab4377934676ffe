"""Everything a command prints: styled in a terminal, plain in a pipe, and always inert.

Text from a repository is never read as markup and cannot carry escape sequences. rich is
imported only for a terminal.
"""

import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, TextIO

from actual_rules.model.errors import ActualError, UsageError
from actual_rules.model.text import CONTROLS, printable

if TYPE_CHECKING:
    from rich.console import Console
    from rich.text import Text

    from actual_rules.model.records import Problem
    from actual_rules.system.changes import Change
    from actual_rules.system.parallel import Progress

# Text, or text with a rich style such as "bold red".
_QUIET_WAIT_SECONDS = 2
Span = str | tuple[str, str]

_BAR_STEPS = 50
_DIFF_STYLES = {"+": "green", "-": "red", "@": "cyan"}
_JSON_ESCAPES = {code: f"\\u{code:04x}" for code in CONTROLS if code >= 0x7F}


def line(*spans: Span, stream: TextIO | None = None) -> None:
    stream = stream or sys.stdout
    if stream.isatty():
        console(stream).print(_styled(spans), soft_wrap=True)
    else:
        _write(stream, _plain(spans))


def note(text: str) -> None:
    """A remark that is not part of the result."""
    line(("note: ", "bold cyan"), text, stream=sys.stderr)


@contextmanager
def waiting_on_stdin() -> Iterator[None]:
    """Say so if the block takes long. A pipe that nobody closes would look like a hang."""
    from threading import Timer

    waiting = "waiting for input on stdin; close it (`</dev/null`) if there is none"
    notice = Timer(_QUIET_WAIT_SECONDS, note, [waiting])
    notice.start()
    try:
        yield
    finally:
        notice.cancel()
        notice.join()


def warning(text: str) -> None:
    line(("warning: ", "bold yellow"), text, stream=sys.stderr)


def unloaded(errors: Iterable["Problem"]) -> None:
    """Name the rule files that this command would have used."""
    for error in errors:
        warning(f"{error} (this file governs nothing)")


def table(headings: Sequence[str], rows: Sequence[Sequence[Span]]) -> None:
    if not sys.stdout.isatty():
        cells = [list(headings), *([_plain([cell]) for cell in row] for row in rows)]
        widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
        for row in cells:
            line("  ".join(map(str.ljust, row, widths)).rstrip())
        return
    from rich.table import Table

    grid = Table(box=None, header_style="bold", pad_edge=False)
    for heading in headings:
        grid.add_column(heading, overflow="fold")
    for spans in rows:
        grid.add_row(*(_styled([span]) for span in spans))
    console(sys.stdout).print(grid)


def diff(changes: Iterable["Change"]) -> None:
    for change in changes:
        for text in change.diff():
            line((text, _DIFF_STYLES.get(text[:1], "")))


def as_json(value: object) -> None:
    text = json.dumps(value, indent=2, ensure_ascii=False)
    _write(sys.stdout, text if text.isascii() else text.translate(_JSON_ESCAPES))


def failure(error: ActualError) -> None:
    spans: list[Span] = [error.message]
    if error.fix:
        spans += [("\nFix: ", "bold"), error.fix]
    # Hook scripts tell a usage error from a denial by this prefix.
    if isinstance(error, UsageError) or not sys.stderr.isatty():
        line(("error: ", "bold red"), *spans, stream=sys.stderr)
        return
    from rich.panel import Panel

    box = Panel.fit(_styled(spans), title="error", title_align="left", border_style="red")
    console(sys.stderr).print(box)


@contextmanager
def progress_bar(label: str) -> Iterator["Progress | None"]:
    """A bar on a terminal's stderr. It starts no thread, so the work may still fork."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich.progress import Progress as Bar

    with Bar(console=console(sys.stderr), auto_refresh=False, transient=True) as bar:
        task = bar.add_task(label, visible=False)

        def update(done: int, total: int) -> None:
            if done % (total // _BAR_STEPS + 1) == 0:
                bar.update(task, completed=done, total=total, visible=True, refresh=True)

        yield update


def console(stream: TextIO) -> "Console":
    from rich.console import Console

    return Console(file=stream, highlight=False, markup=False, emoji=False)


def _write(stream: TextIO, text: str) -> None:
    """A reader that has left, as `| head` does, must not change what the command exits with."""
    with suppress(BrokenPipeError):
        stream.write(f"{text}\n")


def _plain(spans: Sequence[Span]) -> str:
    return printable("".join(span if isinstance(span, str) else span[0] for span in spans))


def _styled(spans: Sequence[Span]) -> "Text":
    from rich.text import Text

    pairs = ((span, "") if isinstance(span, str) else span for span in spans)
    return Text.assemble(*((printable(text), style) for text, style in pairs))
