"""JSON Lines, as logs hold them: a line may be torn, and that spoils no other."""

import json
from collections.abc import Iterable, Iterator
from typing import Any


def objects_in(lines: Iterable[bytes]) -> Iterator[dict[str, Any]]:
    for line in lines:
        try:
            entry = json.loads(line)
        except ValueError:
            continue
        if isinstance(entry, dict):
            yield entry
