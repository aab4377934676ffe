"""The user's settings as a person names, types and sees them."""

from difflib import get_close_matches
from typing import Any

from pydantic import BaseModel

from actual_rules.config.user import checked_setting, repository_key, update_user_config
from actual_rules.model.errors import ActualError
from actual_rules.model.user_config import UserConfig

REDACTED = "[redacted]"
_KEPT_BY_COMMANDS = ("rejected_adrs", "sticky_repo_scope", "rules_min_score_by_repo")


def settable_keys() -> list[str]:
    keys = []
    for name, field in UserConfig.model_fields.items():
        if isinstance(field.default, BaseModel):
            keys += [f"{name}.{inner}" for inner in type(field.default).model_fields]
        elif name not in _KEPT_BY_COMMANDS:
            keys.append(name)
    return keys


def set_setting(key: str, text: str, root: str | None = None) -> Any:
    """Store a value as typed, for the repository at `root` or for all. Blank text unsets it.

    Returns the value as it may be shown.
    """
    path = _path_of(key)
    value: Any = None
    if text := text.strip():
        value = checked_setting(path, text).model_dump()
        for name in path:
            value = value[name]
    if root is not None:
        if key != "rules_min_score":
            raise ActualError("--repo applies to `rules_min_score` only")
        path = ["rules_min_score_by_repo", repository_key(root)]
    update_user_config(*path, value=text if value and _is_secret(key) else value)
    if path == ["model"] and value is None:
        update_user_config("cursor_model", value=None)
    return _shown(key, value)


def shown_settings(config: UserConfig) -> dict[str, Any]:
    """Every setting that has a value, defaults included, without any secret."""
    values = config.model_dump(exclude_none=True)
    inert = {"telemetry", "update_check"} - config.model_fields_set
    return {k: _shown(k, v) for k, v in values.items() if v != {} and k not in inert}


def _path_of(key: str) -> list[str]:
    keys = settable_keys()
    if key == "cursor_model":
        return ["model"]
    if key in keys:
        return key.split(".")
    # With the arguments swapped, the unknown key would be a secret.
    name = f" `{key}`" if key.replace("_", "").replace(".", "").replace("-", "").isalpha() else ""
    close = get_close_matches(key.lower(), keys, 1)
    fix = f"Did you mean `{close[0]}`?" if close else f"Use one of {', '.join(keys)}."
    raise ActualError(f"unknown config key{name}", fix)


def _is_secret(key: str) -> bool:
    return key.endswith("_api_key")


def _shown(key: str, value: Any) -> Any:
    if value and _is_secret(key):
        return REDACTED
    if value and key.endswith("_url") and "@" in value:
        scheme, slashes, _ = value.rpartition("://")
        return f"{scheme}{slashes}{REDACTED}@{value.rpartition('@')[2]}"
    return value
