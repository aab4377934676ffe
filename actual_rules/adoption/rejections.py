"""The proposals that a user turned down in the reference CLI, which kept them per user."""

from actual_rules.config.user import load_user_config, repository_key, update_user_config

_USER_KEY = "rejected_adrs"


def personal_rejections(root: str) -> list[str]:
    """They are read, and never added to."""
    stored = load_user_config({_USER_KEY}).rejected_adrs
    return stored.get(repository_key(root), []) if stored else []


def forget_personal_rejections(root: str) -> None:
    if personal_rejections(root):
        update_user_config(_USER_KEY, repository_key(root), value=None)
