"""Whether each agent in use will really run our hooks."""

import shutil
from collections.abc import Iterator
from itertools import starmap

from actual_rules import RuleSet
from actual_rules.agents.common.agent import Agent
from actual_rules.hooks.environment import briefs_are_off, hooks_are_off
from actual_rules.hooks.setup.health import Health
from actual_rules.hooks.setup.install import agents_in_use
from actual_rules.model.errors import ParseError
from actual_rules.renderers.merge import text_of
from actual_rules.system.changes import WorkTree

_PLUGIN = "actual"


def hook_health(rules: RuleSet) -> Iterator[Health]:
    agents = agents_in_use(rules.root)
    if not agents:
        yield Health("note", "no coding agent was found", "Run `actual hooks install --host HOST`.")
    elif not shutil.which("actual"):
        message = "`actual` is not on PATH, so its hooks do nothing"
        yield Health("warning", message, "Install it with `uv tool install` or pipx.")
    if hooks_are_off():
        message = "ACTUAL_PLAN_GATE or ACTUAL_CLI_SUBPROCESS turns every hook off"
        yield Health("warning", message, "Unset the variable.")
    elif briefs_are_off():
        yield Health("warning", "ACTUAL_RULES_BRIEF turns briefs off", "Unset the variable.")
    for agent in agents:
        for found in _agent_health(rules.root, agent):
            yield found._replace(message=f"{agent.title}: {found.message}")


def _agent_health(root: str, agent: Agent) -> Iterator[Health]:
    installer, texts = agent.installer(), {}
    for path in agent.hook_files:
        try:
            text = text_of(WorkTree(root).read(path))
            if installer.commands(text):
                texts[path] = text
        except ParseError as error:
            yield Health("error", error.in_file(path).message, "Correct the file.")
            return
    if _PLUGIN in agent.enabled_plugins(root):
        yield Health("ok", "the plugin is enabled")
    elif not texts:
        yield Health("warning", "hooks are not installed", agent.install_fix)
        return
    for path, text in texts.items():
        if installer.is_current(text):
            yield Health("ok", f"hooks are installed in {path}")
        else:
            yield Health("warning", f"the hooks in {path} are out of date", agent.install_fix)
    yield from starmap(Health, agent.caveats(root, list(texts)))
