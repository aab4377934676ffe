"""The files behind a shell command, a patch or a search, as they are on disk."""

import os
from collections.abc import Iterator
from itertools import islice

from actual_rules.hooks.event import Event
from actual_rules.hooks.shell.files import Script
from actual_rules.hooks.shell.patch import patched_files
from actual_rules.hooks.shell.programs import Use

# A search that hits many files is a survey, and briefing them all would drown its result.
MAX_SEARCH_HITS = 3
_MAX_OUTPUT_LINES = 200
_MAX_MATCHES = 40
_SHELL_TOOLS = ("Bash", "Shell", "run_shell_command")
_SEARCH_TOOLS = ("Grep", "grep_search")


def command_touches(event: Event) -> Iterator[tuple[str, bool]]:
    """Paths, each with whether it is written."""
    command = event.text("tool_input", "command")
    if event.tool == "apply_patch":
        yield from ((path, True) for path in patched_files(command))
    elif event.tool in _SHELL_TOOLS:
        yield from _shell_touches(event, command)
    elif event.tool in _SEARCH_TOOLS:
        place = event.text("tool_input", "path") or event.text("tool_input", "dir_path")
        place = os.path.normpath(os.path.join(event.cwd, place))
        yield from ((path, False) for path in _searched(event, place, event.cwd))


def _shell_touches(event: Event, command: str) -> Iterator[tuple[str, bool]]:
    script = Script(command, event.rules.root)
    named = (event.text("tool_input", key) for key in ("dir_path", "cwd", "working_directory"))
    cwd = os.path.normpath(os.path.join(event.cwd, next(filter(None, named), "")))
    start = _start(event, cwd, script)
    end = os.path.join(start, script.folder)
    if "apply_patch" in command:
        yield from ((os.path.join(end, path), True) for path in patched_files(command))
    for use, pattern in script.uses:
        for path in _expanded(start, pattern):
            if use == "search":
                yield from ((hit, False) for hit in _searched(event, path, end))
            elif _is_file(event, path, use):
                yield path, use == "write"


def _start(event: Event, cwd: str, script: Script) -> str:
    """Where the command began. After a command, Claude Code reports where its `cd` has led."""
    if event.dialect.name != "claude" or event.moment != "after-tool":
        return cwd
    steps = [] if os.path.isabs(script.folder) else script.folder.split(os.sep)
    # A folder that it climbed out of is unknown, and cancels out of the paths that follow.
    way_back = ["_" if step == ".." else ".." for step in reversed(steps) if step != "."]
    before = os.path.normpath(os.path.join(cwd, *way_back))

    def found(start: str) -> int:
        paths = (os.path.normpath(os.path.join(start, path)) for _, path in script.uses)
        return sum(os.path.exists(path) + os.path.exists(os.path.dirname(path)) for path in paths)

    could_be = os.path.normpath(os.path.join(before, script.folder)) == cwd
    return max(before, cwd, key=found) if way_back and could_be else cwd


def _expanded(start: str, pattern: str) -> list[str]:
    path = os.path.normpath(os.path.join(start, pattern))
    if os.path.lexists(path) or not any(mark in pattern for mark in "*?["):
        return [path]
    import glob

    # As in a shell, `**` is no deeper than `*`.
    matches = glob.iglob(os.path.normpath(os.path.join(glob.escape(start), pattern)))
    return sorted(islice(matches, _MAX_MATCHES)) or ([] if "*" in pattern else [path])


def _is_file(event: Event, path: str, use: Use) -> bool:
    """A scope covers a file that is not there, but a word such as `HEAD` is no file."""
    if use == "mention" or os.path.lexists(path) or event.has_failed:
        return os.path.isfile(path)
    return use == "write" or os.path.splitext(path)[1][1:].isalpha()


def _searched(event: Event, place: str, cwd: str) -> list[str]:
    """The first files of a folder that a search showed, else one that stands for the folder."""
    if not os.path.isdir(place):
        return [place] if _is_file(event, place, "read") else []
    lines = islice(_lines(event.envelope.get("tool_response")), _MAX_OUTPUT_LINES)
    names = dict.fromkeys(line.partition(":")[0] for line in lines)
    paths = dict.fromkeys(os.path.normpath(os.path.join(cwd, name)) for name in names)
    hits = (path for path in paths if path.startswith(place) and os.path.isfile(path))
    if found := list(islice(hits, MAX_SEARCH_HITS)):
        return found
    if place in (os.path.normpath(cwd), event.rules.root):
        return []
    entries = (os.path.join(place, name) for name in sorted(os.listdir(place)) if name[0] != ".")
    return list(islice(filter(os.path.isfile, entries), 1))


def _lines(response: object) -> Iterator[str]:
    """Each host wraps a tool's output in its own way."""
    if isinstance(response, str):
        yield from response.split("\n", _MAX_OUTPUT_LINES)
    elif isinstance(response, dict | list):
        for part in response.values() if isinstance(response, dict) else response:
            yield from _lines(part)
