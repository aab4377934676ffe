"""Two append-only JSON Lines files in the user's config folder.

The audit log says who was let past which rule, and is never pruned. The enforcement log has a line
for each round, for `actual stats`. Neither holds any text of a plan or a diff.
"""

import json
import os
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from actual_rules.model.verdicts import Report
from actual_rules.parsing.data.json_lines import objects_in
from actual_rules.system.files import MEBIBYTE, OWNER_ONLY
from actual_rules.system.locations import config_directory

AUDIT_LOG = "plan-check-overrides.log"
ENFORCEMENT_LOG = "enforcement.jsonl"
OLDER_ENFORCEMENT_LOG = "enforcement.1.jsonl"
_ROTATE_AT_BYTES = 5 * MEBIBYTE


def now() -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())


def append(name: str, entries: Iterable[Mapping[str, object]], *, durable: bool = False) -> None:
    """One `write` in append mode, which concurrent writers cannot interleave."""
    data = "".join(json.dumps({"at": now(), **entry}) + "\n" for entry in entries).encode()
    if not data:
        return
    os.makedirs(config_directory(), mode=0o700, exist_ok=True)
    descriptor = os.open(_path(name), os.O_RDWR | os.O_APPEND | os.O_CREAT, OWNER_ONLY)
    with open(descriptor, "a+b", buffering=0) as file:
        # A line that a full disk cut short must not swallow the next.
        file.seek(max(file.tell() - 1, 0))
        file.write(data if file.read(1) in (b"", b"\n") else b"\n" + data)
        if durable:
            os.fsync(descriptor)


def entries(name: str) -> Iterator[dict[str, Any]]:
    """Every line that can be read."""
    with suppress(FileNotFoundError), open(_path(name), "rb") as file:
        yield from objects_in(file)


def record_round(
    report: Report, gate: str, root: str, session_id: str | None = None, denied: Sequence[str] = ()
) -> None:
    """Statistics are not worth failing a check for."""
    if os.environ.get("ACTUAL_ENFORCEMENT_LOG", "").lower() == "off":
        return
    entry = {
        "repo": root,
        "session_id": session_id,
        "gate": gate,
        "status": report.status,
        "denied": denied,
        "judged_broken": [
            each.key for each in report.verdicts if each.decided_by == "judge" and each.is_reported
        ],
        "decided": len(report.verdicts),
        "total": report.total,
        "judge": report.judge._asdict(),
    }
    with suppress(OSError):
        append(ENFORCEMENT_LOG, [entry])
        if os.path.getsize(_path(ENFORCEMENT_LOG)) > _ROTATE_AT_BYTES:
            os.replace(_path(ENFORCEMENT_LOG), _path(OLDER_ENFORCEMENT_LOG))


def _path(name: str) -> str:
    return os.path.join(config_directory(), name)
