"""Choosing a runner from flags, the user's config, the model's name and what is set up."""

import os
from pkgutil import resolve_name
from typing import TYPE_CHECKING

from actual_rules.agents import agent_named
from actual_rules.model.errors import UsageError
from actual_rules.model.runners import RUNNERS
from actual_rules.runners.backend import Backend
from actual_rules.runners.clients.base import ClientBackend
from actual_rules.runners.model_names import checked_model, runners_for
from actual_rules.runners.protocol import Runner, RunnerUnavailableError
from actual_rules.system.locations import user_config_file

if TYPE_CHECKING:
    from actual_rules.model.user_config import UserConfig

_NAME_ONE = "Name a runner with `actual config set runner NAME`; `actual runners` lists them."


def backend_type(name: str) -> type[Backend]:
    found: type[Backend] = resolve_name(RUNNERS[name])
    return found


def choose_runner(runner: str | None = None, model: str | None = None) -> Runner:
    """The runner for a command: the one that is named, else the first that is ready.

    Raises `RunnerUnavailableError` if none is, and `UsageError` for a wrong name.
    """
    from actual_rules.config.user import load_user_config

    return first_ready(candidates(load_user_config(), runner, model))


def runner_for_hook(host: str, runner: str | None = None, model: str | None = None) -> Runner:
    """The runner for a hook: one that the user named, else the host's own client.

    Nobody watches a hook spend money, so a key that merely happens to be set is never used.
    Raises like `choose_runner`, but starts no process: a signed-out client fails when asked.
    """
    if not runner and not os.path.exists(user_config_file()):
        _client_of(host).program()  # A turn with no model ends here, before pydantic is imported.
    from actual_rules.config.user import load_user_config

    config = load_user_config()
    if runner or config.runner:
        (backend,) = candidates(config, runner, model)
    else:
        client = _client_of(host)
        backend = client(config, _model_for(client.name, config, model), as_host=True)
    if isinstance(backend, ClientBackend):
        backend.program()
        return backend
    return first_ready([backend])


def _client_of(host: str) -> type[ClientBackend]:
    if not ((agent := agent_named(host)) and agent.runner):
        raise RunnerUnavailableError(f"no runner is named, and {host} cannot be one", _NAME_ONE)
    client = backend_type(agent.runner)
    assert issubclass(client, ClientBackend)
    return client


def candidates(config: "UserConfig", runner: str | None, model: str | None) -> list[Backend]:
    """The runners that may be tried, in order."""
    if name := runner or config.runner:
        if name not in RUNNERS:
            raise UsageError(f"there is no runner `{name}`", f"Use one of {', '.join(RUNNERS)}.")
        return [backend_type(name)(config, _model_for(name, config, model))]
    model = model or config.model
    if not (names := runners_for(model and checked_model(model))):
        raise UsageError(
            f"unknown model `{model}`",
            "See `actual models`, or say with --runner which runner serves this model.",
        )
    return [backend_type(name)(config, model) for name in names]


def first_ready(backends: list[Backend]) -> Backend:
    reasons, fixes = [], []
    for backend in backends:
        if (status := backend.sign_in()).ready:
            return backend
        reasons.append(f"{backend.name}: {status.detail}")
        fixes.append(status.fix)
    fix = fixes[0] if len(fixes) == 1 else f"{fixes[0]} Or see `actual runners` for others."
    raise RunnerUnavailableError(f"no runner is available ({'; '.join(reasons)})", fix)


def _model_for(runner: str, config: "UserConfig", flag: str | None) -> str | None:
    """The flag's model, else the config's unless that was meant for another runner."""
    if flag:
        return checked_model(flag)
    if not config.model:
        return None
    served_by = runners_for(checked_model(config.model))
    fits = runner == config.runner or runner in served_by or not (served_by or config.runner)
    return config.model if fits else None
