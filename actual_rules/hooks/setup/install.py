"""`hooks install` and `uninstall`: one plan of every change, made without asking anything."""

import os
import shutil
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from actual_rules.config.team import SETTINGS_FILE, load_settings
from actual_rules.config.team_edit import plan_setting
from actual_rules.config.user import load_user_config
from actual_rules.hooks.setup.settings_file import add_hooks, remove_hooks
from actual_rules.hooks.setup.wiring import CLAUDE_LOCAL_FILE, WIRINGS, Wiring
from actual_rules.model.errors import ParseError, UsageError
from actual_rules.parsing.json_edit import JsonText
from actual_rules.renderers.merge import bytes_of, text_of
from actual_rules.system.changes import Change, WorkTree
from actual_rules.system.git import GitError, git

_IGNORE_FILE = ".claude/.gitignore"
_IGNORE_ENTRY = b"# Personal hooks, from `actual hooks install`\n/settings.local.json\n"
_EMPTY_SETTINGS = ("{}", '{"version":1}')


class HookPlan(NamedTuple):
    hosts: tuple[str, ...]
    changes: tuple[Change, ...]  # For `WorkTree.apply`; an unchanged file's action is `keep`.
    notices: tuple[str, ...] = ()  # What the user must be told: trust steps, and model calls.


def plan_install(root: str, hosts: Sequence[str] = (), *, judge: bool = True) -> HookPlan:
    """Plan hooks for `hosts`, or for those in use, which may be none.

    Without `judge`, the team's config turns the model off for every hook.
    """
    tree, wirings = WorkTree(root), _wirings(hosts or hosts_in_use(root))
    changes = [
        _edited(tree, path, partial(add_hooks, wiring=wiring))
        for wiring in wirings
        for path in wiring.files
    ]
    if any(change.path == CLAUDE_LOCAL_FILE and change.before is None for change in changes):
        changes[:0] = _ignoring_local_file(tree)  # First, so that git never sees the local file.
    if load_settings(root).gates.judge == "off":
        judge = False
    elif wirings and not judge:
        changes.append(plan_setting(tree, "gates", {"judge": "off"}))
    notices = [f"{wiring.title}: {wiring.trust_step}." for wiring in wirings]
    notices += _model_notices(wirings, judge) if wirings else []
    return HookPlan(tuple(wiring.host for wiring in wirings), tuple(changes), tuple(notices))


def plan_uninstall(root: str, hosts: Sequence[str] = ()) -> HookPlan:
    """Plan taking our hooks out of `hosts`, or out of all."""
    tree, wirings = WorkTree(root), _wirings(hosts or list(WIRINGS))
    planned = {
        wiring.host: [_edited(tree, path, remove_hooks) for path in wiring.files]
        for wiring in wirings
        if any(b"actual" in (tree.read(path) or b"") for path in wiring.files)
    }
    changed = [host for host in planned if any(each.action != "keep" for each in planned[host])]
    changes = [change for host in changed for change in planned[host] if change.action != "keep"]
    if any(change.path == CLAUDE_LOCAL_FILE and change.after is None for change in changes):
        ignored = tree.read(_IGNORE_FILE) or b""
        if _IGNORE_ENTRY in ignored:
            changes.append(tree.plan(_IGNORE_FILE, ignored.replace(_IGNORE_ENTRY, b"") or None))
    return HookPlan(tuple(changed), tuple(changes))


def hosts_in_use(root: str) -> list[str]:
    """The hosts that the repository has files for, or that are installed here."""
    return [
        wiring.host
        for wiring in WIRINGS.values()
        if any(os.path.lexists(os.path.join(root, sign)) for sign in wiring.signs)
        or shutil.which(wiring.program)
    ]


def _wirings(hosts: Sequence[str]) -> list[Wiring]:
    if unknown := set(hosts) - set(WIRINGS):
        raise UsageError(f"unknown host `{min(unknown)}`", f"Use {', '.join(WIRINGS)}.")
    return [wiring for wiring in WIRINGS.values() if wiring.host in hosts]


def _edited(tree: WorkTree, path: str, edit: Callable[[JsonText], None]) -> Change:
    before = tree.read(path)
    try:
        settings = JsonText(text_of(before))
        original = settings.text
        edit(settings)
    except ParseError as error:
        error.fix = "Correct the file, and run this again. Nothing was changed."
        raise error.in_file(path) from None
    if settings.text == original:
        return Change(path, before, before)
    is_empty = "".join(settings.text.split()) in _EMPTY_SETTINGS
    is_link = os.path.islink(os.path.join(tree.root, path))
    return Change(path, before, None if is_empty and not is_link else bytes_of(settings.text))


def _ignoring_local_file(tree: WorkTree) -> list[Change]:
    """Claude Code keeps the local file out of git only when it creates the file itself."""
    try:
        git(tree.root, "check-ignore", "-q", CLAUDE_LOCAL_FILE)
    except GitError:
        before = tree.read(_IGNORE_FILE) or b""
        if _IGNORE_ENTRY not in before:
            return [tree.plan(_IGNORE_FILE, _IGNORE_ENTRY + before)]
    return []


def _model_notices(wirings: Sequence[Wiring], judge: bool) -> list[str]:
    if not judge:
        return [f"No hook calls a model (`gates.judge: off` in {SETTINGS_FILE}); checks still run."]
    runner = load_user_config().runner
    through = f"your runner, {runner}" if runner else "the agent's own client and account"
    notices = [
        f"A model is called, through {through}, for a plan and at the end of a turn that changed "
        "governed files, to judge the binding rules that have no check. Briefs never call one. "
        "For checks only: actual hooks install --no-judge"
    ]
    if not runner and any(wiring.host == "gemini" for wiring in wirings):
        notices.append(
            "Gemini CLI cannot judge, so it gets checks only until you run "
            "`actual config set runner NAME`."
        )
    return notices
