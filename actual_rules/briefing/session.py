"""What one agent session has been told, kept between hook calls in the user's config folder.

Hooks of one session run side by side, so a session is locked from opening to closing. Nothing is
stored until `save`, which callers leave until their reply has been delivered.
"""

import marshal
import os
from contextlib import suppress
from typing import Self
from zlib import crc32

from actual_rules.model.errors import ActualError
from actual_rules.system.files import OWNER_ONLY
from actual_rules.system.locations import config_directory
from actual_rules.system.locking import lock_descriptor

MAX_RECORD_LINES = 200
MAX_FILES = 5_000
_KEPT_DAYS = 7
_MAX_RECENT_EVENTS = 32
_FORMAT = 1
_HEADER_BYTES = 10


class Session:
    """Without an id, or where its file cannot be written, a session remembers nothing."""

    def __init__(self, session_id: str | None, *, create: bool = True) -> None:
        self.started_ns = 0  # When the host last loaded its context files, if we saw it.
        self.known: dict[str, list[str]] = {}  # By agent: what `brief` takes as `known`.
        self.spent: dict[str, int] = {}  # By agent: the characters of its briefs.
        self.capped: list[str] = []  # The agents that have been told that briefs have stopped.
        self.decisions: list[str] = []  # The keys of those that reached any agent.
        self.files: dict[str, bool] = {}  # Those touched, and whether a decision governs them.
        self.record: list[str] = []  # A line for each governed file, as the user is shown it.
        self.claims: dict[str, dict[str, int]] = {}  # By event: each origin's deliveries.
        self.lines: dict[str, str] = {}  # By event: what the plugin has yet to show of it.
        self.checkouts: dict[str, bool] = {}  # Those of this turn, and whether it wrote there.
        self.last_summary = ""
        self.transcript_bytes = 0  # How far the host's transcript has been read.
        self._descriptor = _locked(session_id, create) if session_id else None
        if self._descriptor is not None:
            self._restore(self._descriptor)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._descriptor is not None:
            os.close(self._descriptor)

    def forget(self) -> None:
        """Forget the briefs once the agent's context is cleared. The list of files stays."""
        self.known, self.spent, self.capped = {}, {}, []

    def claim(self, event: str, origin: str) -> bool:
        """Whether to answer an event, which reaches us once from each origin that has our hooks.

        Deliveries are counted by origin, to tell a second origin from a repeat of the event.
        """
        counts = self.claims.pop(event, {})
        is_first = counts.get(origin, 0) >= max(counts.values(), default=0)
        self.claims[event] = {**counts, origin: counts.get(origin, 0) + 1}
        return is_first

    def save(self) -> None:
        if self._descriptor is None:
            return
        del self.record[:-MAX_RECORD_LINES]
        self.claims = dict(list(self.claims.items())[-_MAX_RECENT_EVENTS:])
        self.lines = {event: self.lines[event] for event in self.claims if event in self.lines}
        self.files = dict(list(self.files.items())[-MAX_FILES:])
        fields = {name: value for name, value in vars(self).items() if not name.startswith("_")}
        data = marshal.dumps(fields)
        with suppress(OSError):  # A full disk must not stop a gate.
            _overwrite(self._descriptor, _header(data) + data)

    def _restore(self, descriptor: int) -> None:
        stored = os.read(descriptor, os.fstat(descriptor).st_size)
        data = stored[_HEADER_BYTES:][: int.from_bytes(stored[:4])]
        if stored[:_HEADER_BYTES] == _header(data):
            vars(self).update(marshal.loads(data))


def _overwrite(descriptor: int, data: bytes) -> None:
    """In place, since the lock belongs to this file.

    Room is taken first and never given back, so a full disk or a kill leaves the old or the new.
    """
    missing = max(len(data) - os.lseek(descriptor, 0, os.SEEK_END), 0)
    if os.write(descriptor, bytes(missing)) == missing:
        os.lseek(descriptor, 0, os.SEEK_SET)
        os.write(descriptor, data)


def _header(data: bytes) -> bytes:
    """The length, then what differs for damaged data, another format or a later Python."""
    return len(data).to_bytes(4) + bytes([_FORMAT, marshal.version]) + crc32(data).to_bytes(4)


def prune_sessions() -> None:
    """Remove the sessions that nothing has touched for a week."""
    from actual_rules.system.pruning import prune_daily

    prune_daily(_folder(), _KEPT_DAYS)


def _folder() -> str:
    return os.path.join(config_directory(), "brief-sessions")


def _file_of(session_id: str) -> str:
    readable = "".join(each for each in session_id[:64] if each.isascii() and each.isalnum())
    checksum = crc32(session_id.encode(errors="surrogatepass"))
    return os.path.join(_folder(), f"{readable}-{checksum:08x}")


def _locked(session_id: str, create: bool) -> int | None:
    flags = os.O_RDWR | getattr(os, "O_BINARY", 0) | (os.O_CREAT if create else 0)
    try:
        path = _file_of(session_id)
        if create and not os.path.isdir(os.path.dirname(path)):
            os.makedirs(config_directory(), 0o700, exist_ok=True)
            os.makedirs(os.path.dirname(path), 0o700, exist_ok=True)
        descriptor = os.open(path, flags, OWNER_ONLY)
        lock_descriptor(descriptor)
    except (OSError, ActualError):
        return None
    return descriptor
