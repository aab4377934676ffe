"""Diagnostics as GitHub Actions workflow commands, which show up on a pull request's lines."""

from collections.abc import Iterable

from actual_rules.cli import output
from actual_rules.model.diagnostics import Diagnostic

_COMMANDS = {"error": "error", "warning": "warning", "note": "notice"}
_MESSAGE_ESCAPES = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_PROPERTY_ESCAPES = _MESSAGE_ESCAPES | str.maketrans({":": "%3A", ",": "%2C"})


def print_annotations(diagnostics: Iterable[Diagnostic]) -> None:
    """One line each, so that no text from the repository can start a command of its own."""
    for diagnostic in diagnostics:
        file = diagnostic.path.translate(_PROPERTY_ESCAPES)
        title = diagnostic.code.translate(_PROPERTY_ESCAPES)
        message = diagnostic.with_help.translate(_MESSAGE_ESCAPES)
        properties = f"file={file},line={max(diagnostic.line, 1)},title={title}"
        output.line(f"::{_COMMANDS[diagnostic.severity]} {properties}::{message}")
