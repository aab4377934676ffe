"""What the Codex runner takes from the user's own Codex setup, and what it switches off."""

import glob
import os
from typing import Any, NamedTuple

import tomlkit

from actual_rules.agents.codex import home_folder, read_config
from actual_rules.model.errors import ActualError
from actual_rules.runners.protocol import RunnerUnavailableError

_DEEPEST_SKILL = 6
_CARRIED = (
    "model",
    "model_provider",
    "openai_base_url",
    "chatgpt_base_url",
    "cli_auth_credentials_store",
)


class Connection(NamedTuple):
    """`-c` settings, and the variables that keep their secrets out of the process list."""

    settings: list[str]
    secrets: dict[str, str]
    has_own_sign_in: bool


def read_connection() -> Connection:
    """The part of the user's config that says where requests go.

    The runner ignores that file for its hooks and MCP servers. Ignoring this part too would send
    a team's code to OpenAI when it chose another provider.
    """
    try:
        config = read_config()
    except ActualError as error:
        raise RunnerUnavailableError(error.message, error.fix) from None
    carried = {key: config[key] for key in _CARRIED if key in config}
    name = config.get("model_provider", "openai")
    provider = config.get("model_providers", {}).get(name, {})
    secrets = _take_secrets(provider)
    if (variable := provider.get("env_key", "")) in os.environ:
        secrets[variable] = os.environ[variable]  # The user named it, so it is no stray key.
    if provider:
        carried["model_providers"] = {name: provider}
    settings = [setting(key, value) for key, value in carried.items()]
    own_sign_in = name != "openai" and not provider.get("requires_openai_auth")
    return Connection(settings, secrets, own_sign_in)


def skills_off() -> str:
    """`$name` in a prompt pulls that skill in, and skills can only be disabled one by one."""
    homes = (home_folder(), os.path.expanduser("~/.agents"), "/etc/codex")
    patterns = (
        f"{glob.escape(home)}/skills/{'*/' * depth}SKILL.md"
        for home in homes
        for depth in range(_DEEPEST_SKILL + 1)
    )
    paths = {os.path.realpath(path) for pattern in patterns for path in glob.glob(pattern)}
    return setting("skills.config", [{"path": path, "enabled": False} for path in sorted(paths)])


def setting(key: str, value: object) -> str:
    """An argument for `-c`."""
    inline = tomlkit.array()  # Tables inside an array are written on one line.
    inline.append(value)
    return f"{key}={inline.as_string()[1:-1]}"


def _take_secrets(provider: dict[str, Any]) -> dict[str, str]:
    """Turn a provider's literal token and headers into references to variables."""
    secrets = {}
    if token := provider.pop("experimental_bearer_token", None):
        provider.setdefault("env_key", "ACTUAL_CODEX_TOKEN")
        secrets["ACTUAL_CODEX_TOKEN"] = token
    for number, (header, value) in enumerate(provider.pop("http_headers", {}).items()):
        variable = f"ACTUAL_CODEX_HEADER_{number}"
        provider.setdefault("env_http_headers", {}).setdefault(header, variable)
        secrets[variable] = value
    return secrets
