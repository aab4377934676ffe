"""The coding agents. Each module here is one, and adding a module adds an agent.

A module defines `TARGET`, the context files that `sync` writes for it, or `AGENT`, its hooks, or
both. `common/` holds the classes that they extend.
"""

import os
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from actual_rules.agents.common.agent import Agent
    from actual_rules.agents.common.target import Target

DEFAULT_TARGETS = ("claude-md", "agents-md")


def agent_named(name: str) -> "Agent | None":
    """This imports one module, so it is the way for hooks."""
    if name not in _module_names():
        return None
    return getattr(import_module(f"{__name__}.{name}"), "AGENT", None)


def all_agents() -> "dict[str, Agent]":
    """Every agent that has hooks, by name."""
    return {agent.name: agent for agent in _defined("AGENT")}


def all_targets() -> "dict[str, Target]":
    """Every sync target by name. `agents-md` is first, since the others may point to its file."""
    found = sorted(_defined("TARGET"), key=lambda each: (each.name != "agents-md", each.name))
    return {target.name: target for target in found}


def _defined(name: str) -> list[Any]:
    modules = (import_module(f"{__name__}.{module}") for module in _module_names())
    return [getattr(module, name) for module in modules if hasattr(module, name)]


def _module_names() -> list[str]:
    files = (file for folder in __path__ for file in os.listdir(folder))
    return sorted(file[:-3] for file in files if file.endswith(".py") and file[0].isalpha())
