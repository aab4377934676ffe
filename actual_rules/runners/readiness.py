"""Which runners are set up, and which one a command would use."""

from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from actual_rules.model.errors import UsageError
from actual_rules.model.runners import RUNNERS
from actual_rules.model.user_config import UserConfig
from actual_rules.runners.choose import backend_type, candidates


class Readiness(NamedTuple):
    runner: str
    summary: str
    default_model: str | None
    ready: bool
    selected: bool
    detail: str
    fix: str | None


def survey(config: UserConfig) -> list[Readiness]:
    backends = [backend_type(name)(config) for name in RUNNERS]
    with ThreadPoolExecutor() as pool:
        states = dict(zip(RUNNERS, pool.map(lambda b: b.sign_in(), backends), strict=True))
    try:
        order = [backend.name for backend in candidates(config, None, None)]
    except UsageError:
        order = []  # The config's model is unknown, and this list is where the fix sends people.
    selected = next((name for name in order if states[name].ready), None)
    return [
        Readiness(b.name, b.summary, b.default_model, ready, b.name == selected, detail, fix)
        for b, (ready, detail, fix) in zip(backends, states.values(), strict=True)
    ]
