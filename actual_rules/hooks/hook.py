"""`actual hook AGENT`: any event's envelope in, and at most one reply out.

A read must cost little more than starting Python, so everything that only some events need is
imported where it is used.
"""

import sys
from collections.abc import Sequence

from actual_rules.agents import agent_named, all_agents
from actual_rules.hooks.call import HookCall, read_envelope
from actual_rules.hooks.environment import debug, debug_failure, hooks_are_off
from actual_rules.hooks.last_call import note_call
from actual_rules.hooks.tool_calls import on_tool_call

_FLAGS = ("--no-brief", "--plugin")


def run_hook(arguments: Sequence[str]) -> int:
    """Answer the event on stdin. Agents take exit code 2 for a denial, so it is never returned."""
    name, *events = [each for each in arguments if each not in _FLAGS] or [""]
    agent = agent_named(name)
    if not agent or events[1:] or not set(events) <= set(agent.events):
        agents = ", ".join(all_agents())
        sys.stderr.write(f"error: name one agent, and at most one of its events: {agents}\n")
        return 1
    try:
        named = {"hook_event_name": events[0]} if events else {}
        call = HookCall(agent, named | read_envelope(), arguments)
        if call.event.kind and not hooks_are_off():
            _answer(call)
            _note(call)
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


def _note(call: HookCall) -> None:
    """For `doctor`. Finding a package's rules takes git, which a tool call must not wait for."""
    at_top = any(folder.count("active") for folder in call.rules.folders_for([]))
    if call.event.session_id and (at_top or (call.event.kind == "prompt" and call.has_rules)):
        note_call(call.agent.name, call.rules.root)
