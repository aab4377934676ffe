"""The files that a tool call reads or writes, as they are on disk."""

import os
from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING, Literal

from actual_rules.hooks.call import HookCall
from actual_rules.system.files import is_path, native_path

if TYPE_CHECKING:
    from actual_rules.parsing.shell.programs import Use
    from actual_rules.parsing.shell.script import Script

MAX_FILES = 40
# A search that hits many files is a survey, and briefing them all would drown its result.
MAX_SEARCH_HITS = 3
_MAX_OUTPUT_LINES = 200
_MAX_MATCHES = 40
_MAX_POWERSHELL_CHARS = 1 << 20

_Use = Literal["read", "write", "delete"]


def touched_files(call: HookCall) -> dict[str, bool]:
    """The files to brief, each with whether the call writes it."""
    files: dict[str, bool] = {}
    for use, path in touches(call):
        if len(files) == MAX_FILES:
            break
        if use != "delete":
            files[path] = use == "write" or files.get(path, False)
    return files


def touches(call: HookCall) -> Iterator[tuple[_Use, str]]:
    """Each use of an absolute path. One that is deleted may be a folder."""
    for use, path in _named(call):
        if is_path(path):
            yield use, os.path.join(call.cwd, native_path(path))


def shell_command(call: HookCall) -> tuple[str, str]:
    """A shell tool's command, as POSIX text, and the folder that the tool says it runs in."""
    command = call.event.argument("command")
    if call.event.tool == "powershell":
        from actual_rules.parsing.shell.powershell import as_posix

        command = as_posix(command[:_MAX_POWERSHELL_CHARS])
    named = native_path(call.event.argument("dir_path", "cwd", "working_directory"))
    return command, os.path.normpath(os.path.join(call.cwd, named))


def _named(call: HookCall) -> Iterator[tuple[_Use, str]]:
    event = call.event
    if event.envelope.get("tool_target_is_remote"):
        return
    if event.tool == "patch":
        from actual_rules.parsing.shell.patch import patched_files

        yield from patched_files(event.argument("command"))
    elif event.tool in ("shell", "powershell"):
        yield from _named_by_shell(call)
    elif event.tool == "search":
        place = os.path.normpath(os.path.join(call.cwd, native_path(event.file)))
        yield from (("read", path) for path in _searched(call, place, call.cwd))
    elif event.tool in ("read", "write", "delete") and not event.has_failed:
        yield event.tool, event.file


def _named_by_shell(call: HookCall) -> Iterator[tuple[_Use, str]]:
    from actual_rules.parsing.shell.script import Script

    command, cwd = shell_command(call)
    script = Script(command, call.rules.root)
    start = _start(call, cwd, script)
    end = os.path.join(start, script.folder)
    if "apply_patch" in (text := call.event.argument("command")):
        from actual_rules.parsing.shell.patch import patched_files

        yield from ((use, os.path.join(end, path)) for use, path in patched_files(text))
    for use, pattern in script.uses:
        for path in _expanded(start, pattern):
            if use == "search":
                yield from (("read", hit) for hit in _searched(call, path, end))
            elif use == "delete":
                yield use, path
            elif use == "write" and os.path.isfile(folder := os.path.dirname(path)):
                yield use, folder  # The target of `cp a Makefile` was taken for a folder.
            elif _is_file(call, path, use):
                is_kept = call.event.kind == "before-tool" and os.path.exists(path)
                yield (
                    "write" if use == "write" or (use == "create" and not is_kept) else "read",
                    path,
                )


def _start(call: HookCall, cwd: str, script: "Script") -> str:
    """Where the command began. Afterwards, an agent may report where its `cd` has led."""
    if not call.agent.cwd_follows_cd(call.event):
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


def _is_file(call: HookCall, path: str, use: "Use") -> bool:
    """A scope covers a file that is not there, but a word such as `HEAD` is no file."""
    if use == "mention" or os.path.lexists(path) or call.event.has_failed:
        return os.path.isfile(path)
    return use in ("write", "create") or os.path.splitext(path)[1][1:].isalpha()


def _searched(call: HookCall, place: str, cwd: str) -> list[str]:
    """The first files of a folder that a search showed, else one that stands for the folder."""
    if not os.path.isdir(place):
        return [place] if _is_file(call, place, "read") else []
    lines = islice(_lines(call.event.envelope.get("tool_response")), _MAX_OUTPUT_LINES)
    names = dict.fromkeys(
        drive + rest.partition(":")[0] for drive, rest in map(os.path.splitdrive, lines)
    )
    paths = dict.fromkeys(os.path.normpath(os.path.join(cwd, name)) for name in names)
    hits = (path for path in paths if path.startswith(place) and os.path.isfile(path))
    if found := list(islice(hits, MAX_SEARCH_HITS)):
        return found
    if place in (os.path.normpath(cwd), call.rules.root):
        return []
    entries = (os.path.join(place, name) for name in sorted(os.listdir(place)) if name[0] != ".")
    return list(islice(filter(os.path.isfile, entries), 1))


def _lines(response: object) -> Iterator[str]:
    """Each agent wraps a tool's output in its own way."""
    if isinstance(response, str):
        yield from response.split("\n", _MAX_OUTPUT_LINES)
    elif isinstance(response, dict | list):
        for part in response.values() if isinstance(response, dict) else response:
            yield from _lines(part)
