"""One line of `doctor`'s report."""

from typing import Literal, NamedTuple

# A `note` is a limit that no fix removes, or a part that is optional and not set up.
Status = Literal["ok", "note", "warning", "error"]


class Health(NamedTuple):
    status: Status
    message: str
    fix: str | None = None
