"""What a hook tells the gates, and what they tell it."""

from typing import Literal, NamedTuple

Gate = Literal["plan", "impl"]
REASON_CODES = ("misread", "not-here", "adr-wrong", "adr-outdated", "accepted")


class Caller(NamedTuple):
    """`is_retry` is the host's word that it came back after a block (`stop_hook_active`).

    Without `max_rounds`, the gate's environment variable decides. `override_hint` is a sentence on
    a way to override that only this host has.
    """

    host: str
    session_id: str | None = None
    is_retry: bool = False
    max_rounds: int | None = None
    may_judge: bool = True
    limit: int = 20
    runner: str | None = None
    model: str | None = None
    override_hint: str | None = None


class Outcome(NamedTuple):
    """A `deny`'s message is for the agent, and a `notice`'s for the user.

    `idle` is a pass with nothing to decide, whose message says why; a host need not show it.
    """

    kind: Literal["pass", "idle", "notice", "deny"]
    message: str = ""
