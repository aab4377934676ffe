"""`actual hook AGENT`: any event's envelope in, and at most one reply out.

A read must cost little more than starting Python, so everything that only some events need is
imported where it is used.
"""

import sys
from collections.abc import Sequence

from actual_rules.agents import agent_named, all_agents
from actual_rules.hooks.call import HookCall, read_envelope
from actual_rules.hooks.environment import debug, debug_failure, hooks_are_off
from actual_rules.hooks.tool_calls import on_tool_call


def run_hook(arguments: Sequence[str]) -> int:
    """Answer the event on stdin. Agents take exit code 2 for a denial, so it is never returned."""
    if len(arguments) != 1 or not (agent := agent_named(arguments[0])):
        sys.stderr.write(f"error: name one agent, and nothing else: {', '.join(all_agents())}\n")
        return 1
    try:
        call = HookCall(agent, read_envelope())
        if call.event.kind and not hooks_are_off():
            _answer(call)
        else:
            debug(f"not answering `{call.event.name}`")
    except Exception:  # No fault of ours may stand in the agent's way.
        debug_failure()
    return 0


def _answer(call: HookCall) -> None:
    kind, tool = call.event.kind, call.event.tool
    if kind in ("start", "compaction"):
        from actual_rules.hooks.lifecycle import on_new_context

        on_new_context(call)
    elif kind in ("prompt", "stop") or (kind, tool) == ("before-tool", "plan"):
        from actual_rules.hooks.gating import on_gate

        on_gate(call)
    elif tool and tool != "plan":
        on_tool_call(call)
