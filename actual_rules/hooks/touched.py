"""The files that a tool call reads or writes."""

import os
from collections.abc import Iterator

from actual_rules.hooks.event import Event
from actual_rules.system.files import is_path

MAX_FILES = 40
_READ_TOOLS = ("Read", "read_file")
_WRITE_TOOLS = ("Write", "Edit", "MultiEdit", "NotebookEdit", "write_file", "replace")
_PATH_KEYS = ("file_path", "notebook_path", "absolute_path", "path")


def touched_files(event: Event) -> dict[str, bool]:
    """Absolute paths, each with whether the call writes it."""
    files: dict[str, bool] = {}
    for path, is_written in _touches(event):
        if len(files) == MAX_FILES:
            break
        if is_path(path):
            path = os.path.join(event.cwd, path)
            files[path] = is_written or files.get(path, False)
    return files


def is_file_tool(event: Event) -> bool:
    return event.tool in _READ_TOOLS + _WRITE_TOOLS


def _touches(event: Event) -> Iterator[tuple[str, bool]]:
    if event.envelope.get("tool_target_is_remote"):
        return
    if not is_file_tool(event):
        from actual_rules.hooks.commands import command_touches

        yield from command_touches(event)
    elif not (event.has_failed or event.text("tool_response", "error", "message")):
        paths = (event.text("tool_input", key) for key in _PATH_KEYS)
        yield next(filter(None, paths), ""), event.tool in _WRITE_TOOLS
