"""The lines of `doctor`'s report on hooks: whether each agent in use will really run them."""

import shutil
import time
from collections.abc import Iterator
from itertools import starmap
from tempfile import TemporaryDirectory
from typing import Literal, NamedTuple

from actual_rules import RuleSet, __version__
from actual_rules.agents.common.agent import Agent
from actual_rules.hooks.environment import briefs_are_off, hooks_are_off
from actual_rules.hooks.last_call import last_call
from actual_rules.hooks.setup.install import agents_in_use, is_ignored
from actual_rules.hooks.setup.probe import Probe
from actual_rules.model.errors import ParseError
from actual_rules.model.text import counted
from actual_rules.renderers.merge import text_of
from actual_rules.system.changes import WorkTree

_PLUGIN = "actual"


class Health(NamedTuple):
    """A `note` is a limit that no fix removes, or a part that is optional and not set up."""

    status: Literal["ok", "note", "warning", "error"]
    message: str
    fix: str | None = None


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
    can_run = bool(shutil.which("actual")) and not hooks_are_off()
    with TemporaryDirectory(prefix="actual-doctor-", ignore_cleanup_errors=True) as scratch:
        probe = Probe(scratch) if agents and can_run else None
        for agent in agents:
            for found in _agent_health(rules.root, agent, probe):
                yield found._replace(message=f"{agent.title}: {found.message}")


def _agent_health(root: str, agent: Agent, probe: Probe | None) -> Iterator[Health]:
    installer, texts = agent.installer(), {}
    for path in agent.hook_files:
        try:
            if installer.hooks(text := text_of(WorkTree(root).read(path))):
                texts[path] = text
        except ParseError as error:
            yield Health("error", error.in_file(path).message, "Correct the file.")
            return
    hooks = [hook for text in texts.values() for hook in installer.hooks(text).items()]
    if _PLUGIN in agent.enabled_plugins(root):
        yield Health("ok", "the plugin is enabled")
        hooks += ((event, True) for event in agent.events)
    elif not texts:
        yield Health("warning", "hooks are not installed", agent.install_fix)
        return
    for path, text in texts.items():
        yield from _file_health(root, agent, path, text)
    if probe and (events := list(dict.fromkeys(event for event, is_ours in hooks if is_ours))):
        yield from _proof(probe, agent, events)
    yield from starmap(Health, agent.caveats(root, list(texts)))
    yield _last_called(root, agent)


def _file_health(root: str, agent: Agent, path: str, text: str) -> Iterator[Health]:
    installer = agent.installer()
    if not installer.is_current(text):
        yield Health("warning", f"the hooks in {path} are out of date", agent.install_fix)
    elif all(installer.hooks(text).values()):
        yield Health("ok", f"hooks are installed in {path}")
    else:
        message = f"{path} starts `actual` in a way of its own, which was not run"
        yield Health("note", message, "Check it with ACTUAL_HOOK_DEBUG=1.")
    if path == agent.hook_files[0] and is_ignored(root, path):
        message = f"git ignores {path}, so teammates and new worktrees have no hooks"
        yield Health("warning", message, f"Stop ignoring it, or run `git add --force {path}`.")


def _proof(probe: Probe, agent: Agent, events: list[str]) -> Iterator[Health]:
    failed = probe.failures(agent, events)
    for reason in dict.fromkeys(failed.values()):
        names = ", ".join(event for event in failed if failed[event] == reason)
        fix = f"Check that `{shutil.which('actual')} version` prints {__version__}."
        yield Health("error", f"a sample event failed for {names}: {reason}", fix)
    if not failed:
        yield Health("ok", f"{counted(len(events), 'hook')} answered a sample event")


def _last_called(root: str, agent: Agent) -> Health:
    if when := last_call(agent.name, root):
        return Health(
            "ok", f"it last called on {time.strftime('%Y-%m-%d at %H:%M', time.localtime(when))}"
        )
    fix = f"If you have used it since installing: {agent.trust_step}."
    return Health("note", "it has not called a hook in this repository yet", fix)
