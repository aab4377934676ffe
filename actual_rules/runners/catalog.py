"""The models that each runner offers: a built-in few, and what the providers list."""

import time
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple
from zlib import crc32

from actual_rules.model.runners import RUNNERS
from actual_rules.model.user_config import UserConfig
from actual_rules.runners.apis.base import ApiBackend
from actual_rules.runners.backend import Backend
from actual_rules.runners.choose import backend_type
from actual_rules.runners.model_names import runners_for
from actual_rules.runners.protocol import Deadline, RunnerError
from actual_rules.system.cache import cached

_FETCH_SECONDS = 15
_DAY_SECONDS = 24 * 60 * 60


class Offer(NamedTuple):
    """`live` is what the provider lists besides the known models; `error` why it did not."""

    runner: str
    default: str | None
    known: tuple[str, ...]
    live: list[str]
    error: str | None


def list_offers(config: UserConfig, *, fetch: bool) -> list[Offer]:
    """With `fetch`, each provider that has a key or a base URL is asked, once a day."""
    backends = [backend_type(name)(config) for name in RUNNERS]
    with ThreadPoolExecutor() as pool, Deadline(_FETCH_SECONDS) as deadline:
        return list(pool.map(lambda backend: _offer(backend, fetch, deadline), backends))


def _offer(backend: Backend, fetch: bool, deadline: Deadline) -> Offer:
    offer = Offer(backend.name, backend.default_model, backend.known_models, [], None)
    if not (fetch and isinstance(backend, ApiBackend)):
        return offer
    try:
        return offer._replace(live=sorted(set(_listed(backend, deadline)) - set(offer.known)))
    except RunnerError as error:
        return offer._replace(error=error.message)


def _listed(backend: ApiBackend, deadline: Deadline) -> list[str]:
    base_url = backend.base_url()
    if not (base_url or backend.key):
        return []
    # A checksum, since neither the key nor a password in the URL may reach the cache.
    version = (crc32(ascii((base_url, backend.key)).encode()), int(time.time() // _DAY_SECONDS))
    names = cached(f"models:{backend.name}", version, lambda: backend.list_models(deadline))
    # A provider also lists models that cannot chat; the user's own server is taken at its word.
    return [name for name in names if base_url or backend.name in runners_for(name)]
