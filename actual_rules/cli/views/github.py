"""Reports for GitHub Actions: annotations on a pull request's lines, and a job summary."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from urllib.parse import quote

from actual_rules.cli import output
from actual_rules.model.diagnostics import Diagnostic
from actual_rules.model.text import counted, one_line, shortened
from actual_rules.system.git import GitError, git
from actual_rules.system.repository import is_checkout, relative_to

_COMMANDS = {"error": "error", "warning": "warning", "note": "notice"}
_MESSAGE_ESCAPES = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_PROPERTY_ESCAPES = _MESSAGE_ESCAPES | str.maketrans({":": "%3A", ",": "%2C"})
_SHOWN_PER_SEVERITY = 10  # In one step. GitHub prints the rest in the log, without their places.
_SUMMARY_BYTES = 900_000  # GitHub drops a summary of over 1 MiB.
_CELL_CHARS = 400


def from_workspace(diagnostics: Iterable[Diagnostic], root: str) -> list[Diagnostic]:
    """GitHub needs paths from the top of its workspace, or else of the checkout."""
    workspace = os.environ.get("GITHUB_WORKSPACE")
    folder = relative_to(root, os.path.realpath(workspace)) if workspace else None
    folder = _folder_in_checkout(root) if folder is None else folder
    return [each._replace(path=f"{folder}/{each.path}") if folder else each for each in diagnostics]


def print_annotations(diagnostics: Iterable[Diagnostic], root: str) -> None:
    """One line each, so that no text from the repository can start a command of its own."""
    printed: Counter[str] = Counter()
    for diagnostic in _each_code_first(from_workspace(diagnostics, root)):
        line, message = max(diagnostic.line, 1), diagnostic.with_help
        printed[diagnostic.severity] += 1
        if printed[diagnostic.severity] > _SHOWN_PER_SEVERITY:
            message = f"{diagnostic.path}:{line}: {message}"
        file = diagnostic.path.translate(_PROPERTY_ESCAPES)
        properties = f"file={file},line={line},title={diagnostic.code.translate(_PROPERTY_ESCAPES)}"
        command = _COMMANDS[diagnostic.severity]
        output.line(f"::{command} {properties}::{message.translate(_MESSAGE_ESCAPES)}")


def print_warning(message: str) -> None:
    """An annotation of the run itself, for what has no place in a file."""
    output.line(f"::warning title=actual::{message.translate(_MESSAGE_ESCAPES)}")


def write_summary(
    heading: str, diagnostics: Sequence[Diagnostic], notes: Iterable[str], root: str
) -> None:
    """Add to the job's summary, if there is one. Unlike annotations, it shows every finding."""
    if not (path := os.environ.get("GITHUB_STEP_SUMMARY")):
        return
    lines = [f"### {_as_text(heading)}", "", *(f"- {_as_text(note)}" for note in notes), ""]
    if diagnostics:
        lines += ["| | Rule | Place | Finding |", "|---|---|---|---|", *_rows(diagnostics, root)]
    try:
        with open(path, "a", encoding="utf-8", errors="replace") as file:
            file.write("\n".join([*lines, "", ""]))
    except OSError as error:
        output.warning(f"cannot write the job summary: {error.strerror}")


def _rows(diagnostics: Sequence[Diagnostic], root: str) -> Iterator[str]:
    size, folder = 0, _folder_in_checkout(root)
    for shown, each in enumerate(diagnostics):
        rule = f"**{_as_text(each.code)}** {_as_text(each.title)}"
        finding = _as_text(each.message.rpartition("\n")[2])
        row = f"| {each.severity} | {rule} | {_place(each, folder)} | {finding} |"
        if (size := size + len(row.encode(errors="replace"))) > _SUMMARY_BYTES:
            yield f"\nThe log has {counted(len(diagnostics) - shown, 'more finding')}."
            return
        yield row


def _place(diagnostic: Diagnostic, folder: str) -> str:
    path, line = f"{folder}/{diagnostic.path}".lstrip("/"), max(diagnostic.line, 1)
    names = ("GITHUB_SERVER_URL", "GITHUB_REPOSITORY", "GITHUB_SHA")
    server, repository, commit = map(os.environ.get, names)
    text = _as_text(f"{path}:{line}")
    address = f"{server}/{repository}/blob/{commit}/{quote(os.fsencode(path))}#L{line}"
    return f"[{text}]({address})" if server and repository and commit else text


def _as_text(text: str) -> str:
    """Text from a repository makes no link, image, HTML or table cell of its own."""
    plain = shortened(one_line(text), _CELL_CHARS)
    return re.sub(r"[\\`*\[\]<>|~&$]|(?<![^\W_])_|_(?![^\W_])|:(?=//)", r"\\\g<0>", plain)


def _each_code_first(diagnostics: Sequence[Diagnostic]) -> list[Diagnostic]:
    """So that one rule with many findings does not use up the annotations that are shown."""
    seen: Counter[str] = Counter()

    def turn(diagnostic: Diagnostic) -> int:
        seen[diagnostic.code] += 1
        return seen[diagnostic.code]

    return sorted(diagnostics, key=turn)


def _folder_in_checkout(root: str) -> str:
    """`--repo` may name a folder below git's top."""
    if is_checkout(root):
        return ""
    try:
        return os.fsdecode(git(root, "rev-parse", "--show-prefix")).rstrip("/\n")
    except GitError:
        return ""
