"""The shell command that an installed hook runs."""

import re

from actual_rules.agents.common.agent import Agent

# Ours, also with a launcher, a path or variables added. A command that does more is the user's.
_OURS = re.compile(
    r"""(command\ -v\ \S+\ >\S+\ &&\ )?  (\w+=\S*\ )*  ((uv|poetry|pipx)\ run\ )?
    ( (\S*[/\\])?actual(\.exe)? | ["'][^"']*[/\\]actual(\.exe)?["'] )
    \ hook\ \w+  (\ --\S+)*  (\ 2>\S+)?  (\ \|\|\ true)?""",
    re.VERBOSE,
)


def hook_command(agent: Agent, prefix: str = "") -> str:
    """It does nothing, silently, where `actual` is missing."""
    return f"command -v actual >/dev/null && {prefix}actual hook {agent.name} || true"


def is_ours(command: str) -> bool:
    return _OURS.fullmatch(command.strip()) is not None
