"""`hooks install` and `uninstall`: one plan of every change, made without asking anything."""

import os
import posixpath
import shutil
from collections.abc import Callable, Sequence
from typing import NamedTuple

from actual_rules.agents import all_agents
from actual_rules.agents.common.agent import Agent
from actual_rules.config.team import load_settings
from actual_rules.config.team_edit import plan_setting
from actual_rules.config.user import load_user_config
from actual_rules.model.errors import ParseError, UsageError
from actual_rules.renderers.merge import bytes_of, text_of
from actual_rules.system.changes import Change, WorkTree
from actual_rules.system.git import GitError, git
from actual_rules.system.repository import SETTINGS_FILE


class HookPlan(NamedTuple):
    hosts: tuple[str, ...]
    changes: tuple[Change, ...]  # For `WorkTree.apply`; an unchanged file's action is `keep`.
    notices: tuple[str, ...] = ()  # What the user must be told: trust steps, and model calls.


def plan_install(root: str, hosts: Sequence[str] = (), *, judge: bool = True) -> HookPlan:
    """Plan hooks for `hosts`, or for those in use, which may be none.

    Without `judge`, the team's config turns the model off for every hook.
    """
    tree, agents = WorkTree(root), _agents_named(hosts) if hosts else agents_in_use(root)
    changes: list[Change] = []
    for agent in agents:
        edits = [_edited(tree, path, agent.installer().added) for path in agent.hook_files]
        # First, so that git never sees a personal file.
        for personal in edits[1:]:
            changes += _ignoring(tree, personal.path) if personal.before is None else []
        changes += edits
    if load_settings(root).gates.judge == "off":
        judge = False
    elif agents and not judge:
        changes.append(plan_setting(tree, "gates", {"judge": "off"}))
    notices = [f"{agent.title}: {agent.trust_step}." for agent in agents]
    ignored = (each.hook_files[0] for each in agents if is_ignored(root, each.hook_files[0]))
    notices += (f"Git ignores {path}, so teammates will not get these hooks." for path in ignored)
    notices += _model_notices(agents, judge) if agents else []
    return HookPlan(tuple(agent.name for agent in agents), tuple(changes), tuple(notices))


def with_judge_cost(plan: HookPlan, root: str) -> HookPlan:
    """The plan with a notice of what the judge will cost, which takes some seconds to estimate."""
    from actual_rules.gates.cost import turn_cost
    from actual_rules.index.ruleset import load

    cost = None if load_settings(root).gates.judge == "off" else turn_cost(load(root))
    return plan._replace(notices=(*plan.notices, str(cost))) if cost else plan


def plan_uninstall(root: str, hosts: Sequence[str] = ()) -> HookPlan:
    """Plan taking our hooks out of `hosts`, or out of all."""
    tree = WorkTree(root)
    planned: dict[str, list[Change]] = {}
    for agent in _agents_named(hosts or list(all_agents())):
        for path in agent.hook_files:
            if b"actual" not in (tree.read(path) or b""):
                continue
            change = _edited(tree, path, agent.installer().removed)
            if change.action != "keep":
                is_personal = path != agent.hook_files[0] and change.after is None
                more = _no_longer_ignoring(tree, path) if is_personal else []
                planned.setdefault(agent.name, []).extend([change, *more])
    return HookPlan(tuple(planned), tuple(each for changes in planned.values() for each in changes))


def agents_in_use(root: str) -> list[Agent]:
    """The agents that the repository has files for, or that are installed here."""
    return [
        agent
        for agent in all_agents().values()
        if any(os.path.lexists(os.path.join(root, sign)) for sign in agent.signs)
        or shutil.which(agent.program)
    ]


def is_ignored(root: str, path: str) -> bool:
    """Whether git would leave the file out of a commit."""
    try:
        git(root, "check-ignore", "-q", path)
    except GitError:
        return False
    return True


def _agents_named(names: Sequence[str]) -> list[Agent]:
    agents = all_agents()
    if unknown := set(names) - set(agents):
        raise UsageError(f"unknown host `{min(unknown)}`", f"Use {', '.join(agents)}.")
    return [agent for agent in agents.values() if agent.name in names]


def _edited(tree: WorkTree, path: str, edit: Callable[[str], str | None]) -> Change:
    before = tree.read(path)
    try:
        text = edit(text_of(before))
    except ParseError as error:
        error.fix = error.fix or "Correct the file, and run this again. Nothing was changed."
        raise error.in_file(path) from None
    if text is None and os.path.islink(os.path.join(tree.root, path)):
        text = "{}\n" if path.endswith(".json") else ""  # Deleting it would leave a broken link.
    return Change(path, before, None if text is None else bytes_of(text))


def _ignoring(tree: WorkTree, path: str) -> list[Change]:
    """An agent keeps its personal file out of git only when it creates the file itself."""
    ignore_file, entry = _ignore_entry(path)
    before = tree.read(ignore_file) or b""
    if entry in before or is_ignored(tree.root, path):
        return []
    return [tree.plan(ignore_file, entry + before)]


def _no_longer_ignoring(tree: WorkTree, path: str) -> list[Change]:
    ignore_file, entry = _ignore_entry(path)
    before = tree.read(ignore_file) or b""
    return [tree.plan(ignore_file, before.replace(entry, b"") or None)] if entry in before else []


def _ignore_entry(path: str) -> tuple[str, bytes]:
    folder, name = posixpath.split(path)
    entry = f"# Personal hooks, from `actual hooks install`\n/{name}\n"
    return posixpath.join(folder, ".gitignore"), entry.encode()


def _model_notices(agents: Sequence[Agent], judge: bool) -> list[str]:
    if not judge:
        return [f"No hook calls a model (`gates.judge: off` in {SETTINGS_FILE}); checks still run."]
    runner = load_user_config().runner
    through = f"your runner, {runner}" if runner else "the agent's own client and account"
    calls = (
        f"A model is called, through {through}, for a plan and at the end of a turn that changed "
        "governed files, to judge the rules that have no check. Briefs never call one. "
        "For checks only: actual hooks install --no-judge"
    )
    checks_only = [
        f"{agent.title} cannot act as the judge of rules that have no check, so it gets checks "
        "only until you run `actual config set runner NAME`."
        for agent in agents
        if not (runner or agent.runner)
    ]
    return checks_only if len(checks_only) == len(agents) else [calls, *checks_only]
