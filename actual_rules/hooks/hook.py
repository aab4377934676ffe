"""`actual hook <host>`: any event's envelope in, and at most one reply out.

A read must cost little more than starting Python, so everything that only some events need is
imported where it is used.
"""

import sys
from collections.abc import Sequence

from actual_rules.hooks.dialects import DIALECTS
from actual_rules.hooks.environment import debug, debug_failure, hooks_are_off
from actual_rules.hooks.event import Event
from actual_rules.hooks.tool_calls import on_tool_call
from actual_rules.hooks.wire import read_envelope

PLAN_TOOLS = ("ExitPlanMode", "exit_plan_mode")


def run_hook(arguments: Sequence[str]) -> int:
    """Answer the event on stdin. Hosts take exit code 2 for a denial, so it is never returned."""
    if len(arguments) != 1 or arguments[0] not in DIALECTS:
        sys.stderr.write(f"error: name one host, and nothing else: {', '.join(DIALECTS)}\n")
        return 1
    try:
        event = Event(arguments[0], read_envelope())
        if event.moment and not hooks_are_off():
            _answer(event)
        else:
            debug(f"not answering `{event.name}`")
    except Exception:  # No fault of ours may stand in the agent's way.
        debug_failure()
    return 0


def _answer(event: Event) -> None:
    if event.moment in ("before-tool", "after-tool") and event.tool not in PLAN_TOOLS:
        on_tool_call(event)
    elif event.moment in ("start", "compaction"):
        from actual_rules.hooks.lifecycle import on_new_context

        on_new_context(event)
    elif event.moment != "after-tool":
        from actual_rules.hooks.gating import on_gate

        on_gate(event)
