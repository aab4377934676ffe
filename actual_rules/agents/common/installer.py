"""What puts our hooks in an agent's hook file, and what it needs to know of the agent."""

from collections.abc import Mapping
from typing import Protocol

from actual_rules.agents.common.event import EventKind, Json


class HookFormat(Protocol):
    @property
    def events(self) -> Mapping[str, EventKind]: ...

    def matcher(self, kind: EventKind) -> str | None: ...

    def hook_arguments(self, event: str) -> str: ...

    def hook_commands(self, event: str, *flags: str) -> dict[str, str]: ...

    def hook_entry(self, event: str, commands: Mapping[str, str]) -> Json: ...


class Installer:
    """Edits the text of an agent's hook file. A text that it cannot read raises `ParseError`."""

    def added(self, text: str) -> str:
        """The text with our hooks, unchanged if they are there and current."""
        raise NotImplementedError

    def removed(self, text: str) -> str | None:
        """The text without our hooks, or `None` if nothing else is left."""
        raise NotImplementedError

    def hooks(self, text: str) -> dict[str, bool]:
        """Each event that has a hook of ours, and whether it is just as `added` writes it."""
        raise NotImplementedError

    def is_current(self, text: str) -> bool:
        raise NotImplementedError
