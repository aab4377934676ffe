"""A hook's input and output, in terms that are the same for every agent."""

from typing import Any, Literal
from zlib import crc32

EventKind = Literal[
    "start", "compaction", "prompt", "before-tool", "after-tool", "tool-failure", "stop"
]
ToolKind = Literal["read", "search", "shell", "powershell", "write", "patch", "delete", "plan"]
Json = dict[str, Any]

_PATH_KEYS = ("file_path", "notebook_path", "absolute_path", "path", "dir_path")


class Event:
    """`envelope` has Claude Code's field names. A `kind` of `None` is one that we do not answer."""

    def __init__(
        self, envelope: Json, kind: EventKind | None, tool: ToolKind | None = None
    ) -> None:
        self.envelope, self.kind, self.tool = envelope, kind, tool
        self.name = self.text("hook_event_name")
        self.session_id = self.text("session_id")
        self.subagent = self.text("agent_id")
        self.has_failed = kind == "tool-failure" or bool(
            self.text("tool_response", "error", "message")
        )

    def text(self, *keys: str) -> str:
        """The string at a path in the envelope, or an empty one."""
        return text_at(self.envelope, *keys)

    def argument(self, *names: str) -> str:
        """The first of these that the tool was given."""
        return next(filter(None, (self.text("tool_input", name) for name in names)), "")

    @property
    def file(self) -> str:
        """The file or folder that the tool names."""
        return self.argument(*_PATH_KEYS)

    @property
    def input_digest(self) -> int:
        return crc32(ascii(self.envelope.get("tool_input")).encode())


class Reply:
    """`context` is for the model, `block` is why it may not go on, and `notice` is for the user.

    There is no way to allow, since that would skip a prompt that the user should see.
    """

    def __init__(self, context: str = "", block: str = "", notice: str = "") -> None:
        self.context, self.block, self.notice = context, block, notice


def text_at(value: object, *keys: str) -> str:
    """The string at a path in JSON, and nothing for one that is missing or of another type."""
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value if isinstance(value, str) else ""
