"""A hook's envelope on stdin, and its reply on stdout."""

import sys
from typing import Any

from actual_rules.parsing import quick_json

MAX_ENVELOPE_BYTES = 64 << 20


def read_envelope() -> dict[str, Any]:
    """Raises `ValueError` unless stdin holds one JSON object."""
    data = sys.stdin.buffer.read(MAX_ENVELOPE_BYTES) if sys.stdin else b""
    envelope = quick_json.loads(data.decode(errors="replace").removeprefix("\ufeff"))
    if not isinstance(envelope, dict):
        raise ValueError("the hook's input is not a JSON object")
    return envelope


def text_at(fields: object, name: str) -> str:
    """A field's text, and nothing for a field that is missing or of another type."""
    value = fields.get(name) if isinstance(fields, dict) else None
    return value if isinstance(value, str) else ""


def write_reply(reply: object) -> None:
    sys.stdout.buffer.write(f"{quick_json.dumps(reply)}\n".encode(errors="replace"))
    sys.stdout.buffer.flush()
