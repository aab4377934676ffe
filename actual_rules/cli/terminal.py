"""A line that shows progress, and questions that are answered with a key."""

import sys
from collections.abc import Mapping
from typing import TYPE_CHECKING, Self

import click

from actual_rules.cli import output
from actual_rules.model.errors import CancelledError, UsageError

if TYPE_CHECKING:
    from rich.live import Live


class Terminal:
    def __init__(self, *, is_plain: bool, is_verbose: bool) -> None:
        self._is_plain = is_plain
        self._is_verbose = is_verbose
        self._live: Live | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.clear()

    def progress(self, message: str) -> None:
        if not self._is_plain and sys.stderr.isatty():
            self._show_live(f"{message}…")
        elif self._is_verbose or sys.stderr.isatty():
            output.line((f"{message}…", "dim"), stream=sys.stderr)

    def clear(self) -> None:
        if self._live:
            self._live.stop()
            self._live = None

    def choose(self, question: str, choices: Mapping[str, str]) -> str:
        """The key that is chosen. `choices` says what each does."""
        self.clear()
        keys = (
            span
            for key, does in choices.items()
            for span in (("  " + key, "bold cyan"), f" {does}")
        )
        output.line((question, "bold"), *keys)
        while (answer := self._answer()) not in choices:
            if self._is_plain:
                output.line(f"Type one of {', '.join(choices)}.")
        return answer

    def agrees(self, question: str) -> bool:
        return self.choose(question, {"y": "yes", "n": "no"}) == "y"

    def require_consent(self, question: str) -> None:
        if not self.agrees(question):
            raise CancelledError("cancelled; nothing was written")

    def _answer(self) -> str:
        if not self._is_plain:
            return click.getchar().lower()
        if not (line := sys.stdin.readline()):
            raise click.Abort
        return line.strip().lower()[:1]

    def _show_live(self, message: str) -> None:
        from rich.live import Live
        from rich.text import Text

        if not self._live:
            # A spinner would need a thread, and then analysis could not fork its workers.
            self._live = Live(
                console=output.console(sys.stderr), auto_refresh=False, transient=True
            )
            self._live.start()
        self._live.update(Text(message, style="dim"), refresh=True)


def require_terminal(*, as_json: bool) -> None:
    """Refuse a review that nobody could answer."""
    if as_json or not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        fix = "Use --force --no-tui to go on without a review, or --dry-run to see the proposals."
        cause = "cannot print JSON" if as_json else "needs a terminal"
        raise UsageError(f"the review {cause}", fix)
