"""What the gates remember of one agent session. It is kept outside the repository.

The file is only ever replaced whole, so reading needs no lock and a kill leaves the old state.
The records are plain classes, since importing `dataclasses` would slow every prompt.
"""

import hashlib
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from actual_rules.changes.reflog import Mark
from actual_rules.index.ruleset import RuleSet
from actual_rules.system.files import write_private
from actual_rules.system.locations import config_directory
from actual_rules.system.locking import locked
from actual_rules.system.pruning import prune_daily

_FORMAT = 1
_KEPT_DAYS = 7
_LOCK_SECONDS = 10


class Turn:
    """The working tree and its history at the user's prompt."""

    def __init__(self) -> None:
        self.tree = ""
        self.left_out: dict[str, str] = {}
        self.outside_rules: dict[str, str] = {}  # What no git tree can hold.
        self.mark = Mark()
        self.is_checked = False  # Whether the turn has reached the gate at its end.


class Rounds:
    """One gate's count. `blocking` holds the keys of the rules in its last denial."""

    def __init__(self) -> None:
        self.rounds = 0
        self.denials = 0
        self.deny_counts: dict[str, int] = {}
        self.blocking: list[str] = []

    def start_again(self) -> None:
        self.denials, self.deny_counts = 0, {}


class State:
    """`overrides` maps a rule's key to the reason that a person gave."""

    def __init__(self, session_id: str = "", rules_dir: str = "") -> None:
        self.session_id = session_id
        self.rules_dir = rules_dir
        self.overrides: dict[str, str] = {}
        self.turn = Turn()
        self.plan = Rounds()
        self.impl = Rounds()
        # Whether the user has heard that the judge gets only some rules.
        self.was_over_budget = False

    def rounds_of(self, gate: str) -> Rounds:
        return self.plan if gate == "plan" else self.impl


class Session:
    def __init__(self, rules: RuleSet, session_id: str) -> None:
        self.id = session_id
        self.rules_dir = rules_dir_of(rules)
        key = f"{session_id}\0{self.rules_dir}".encode(errors="surrogatepass")
        stem = os.path.join(sessions_folder(), hashlib.sha256(key).hexdigest())
        self._file = f"{stem}.json"
        self.objects = f"{stem}.objects"  # The snapshots, which share what has not changed.

    @property
    def exists(self) -> bool:
        return os.path.exists(self._file)

    def read(self) -> State:
        return _read(self._file) or State(self.id, self.rules_dir)

    @contextmanager
    def changing(self) -> Iterator[State]:
        """The state, written back if the block ends well. No other process gets between."""
        with locked(self._file, _LOCK_SECONDS):
            os.utime(f"{self._file}.lock")  # Pruning must not take a lock that is in use.
            yield (state := self.read())
            stored = json.dumps({"format": _FORMAT, **vars(state)}, default=vars)
            write_private(self._file, stored.encode())
        prune_daily(sessions_folder(), _KEPT_DAYS)


def sessions_folder() -> str:
    return os.path.join(config_directory(), "plan-check-sessions")


def rules_dir_of(rules: RuleSet) -> str:
    return os.path.realpath(rules.location)


def states_of(rules: RuleSet) -> list[State]:
    """The sessions of this repository, the latest first."""
    if not os.path.isdir(folder := sessions_folder()):
        return []
    files = [entry for entry in os.scandir(folder) if entry.name.endswith(".json")]
    files.sort(key=lambda entry: -entry.stat().st_mtime)
    states = filter(None, (_read(entry.path) for entry in files))
    return [state for state in states if state.rules_dir == rules_dir_of(rules)]


def _read(path: str) -> State | None:
    """`None` for a file that is missing or damaged, or that another program wrote."""
    try:
        with open(path, "rb") as file:
            stored = json.load(file)
        state: State = _filled(State(), stored)
        counts = (*state.plan.deny_counts.values(), *state.impl.deny_counts.values())
        is_sound = stored["format"] == _FORMAT and all(type(count) is int for count in counts)
    except (OSError, ValueError, LookupError, TypeError):
        return None
    return state if is_sound else None


def _filled(record: Any, stored: dict[str, Any]) -> Any:
    """Each field's default shows its type."""
    for name, default in vars(record).items():
        if name not in stored:
            continue
        is_record = hasattr(default, "__dict__")
        value = _filled(default, stored[name]) if is_record else stored[name]
        if type(value) is not type(default):
            raise TypeError(name)
        setattr(record, name, value)
    return record
