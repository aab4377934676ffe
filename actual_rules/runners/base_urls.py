"""The server that a user has put in a provider's place."""

import os
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import urlsplit

from actual_rules.model.addresses import is_loopback_host
from actual_rules.runners.protocol import RunnerUnavailableError

if TYPE_CHECKING:
    from actual_rules.model.user_config import UserConfig


class BaseUrl(NamedTuple):
    """`source` is the variable or config key that gave the URL."""

    source: str
    url: str

    def checked(self, *, with_key: bool) -> str:
        try:
            parts = urlsplit(self.url)
            valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            valid = False
        if not valid:
            fix = "Write it like http://localhost:11434."
            raise RunnerUnavailableError(f"{self.source} is not an HTTP or HTTPS URL", fix)
        if with_key and parts.scheme == "http" and not is_loopback_host(str(parts.hostname)):
            raise RunnerUnavailableError(
                f"{self.source} would send your key to {parts.hostname} unencrypted",
                "Use HTTPS, or unset the key if that server needs none.",
            )
        return self.url


def find_base_url(provider: str, config: "UserConfig") -> BaseUrl | None:
    """Our variable, else the SDK's own, else the config's key."""
    setting = f"{provider}_base_url"
    variables = (f"{provider.upper()}_API_BASE_URL", setting.upper())
    sources = {name: os.environ.get(name) for name in variables}
    sources[setting] = getattr(config, setting, None)
    for source, url in sources.items():
        if url := (url or "").strip():
            return BaseUrl(source, url)
    return None
