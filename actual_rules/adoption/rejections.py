"""The proposals that a team has turned down, kept under `rejected` in its config."""

from collections.abc import Collection

from actual_rules.config.team import load_settings
from actual_rules.config.team_edit import plan_setting
from actual_rules.config.user import load_user_config, repository_key, update_user_config
from actual_rules.system.changes import Change, WorkTree

_USER_KEY = "rejected_adrs"


def personal_rejections(root: str) -> list[str]:
    """Those that the reference CLI kept in the user's own config. They are read, never added to."""
    stored = load_user_config({_USER_KEY}).rejected_adrs
    return stored.get(repository_key(root), []) if stored else []


def forget_personal_rejections(root: str) -> None:
    if personal_rejections(root):
        update_user_config(_USER_KEY, repository_key(root), value=None)


def plan_rejections(tree: WorkTree, rejected: Collection[str]) -> list[Change]:
    if set(rejected) == set(load_settings(tree.root).rejected):
        return []
    return [plan_setting(tree, "rejected", sorted(rejected) or None)]
