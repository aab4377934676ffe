"""Beginning and ending a sign-in."""

from collections.abc import Callable

from actual_rules.model.errors import ActualError
from actual_rules.platform import credentials, servers
from actual_rules.platform.auth import oauth


def sign_in(
    auth_url: str | None, authorize: Callable[[str], oauth.Tokens]
) -> credentials.SnapshotRepo:
    """Get tokens from the server with one of the flows, keep them, and say where."""
    server = servers.auth_server(auth_url)
    api_url = servers.api_server(None, servers.api_of_issuer(server))
    store = credentials.chosen_store()
    tokens = authorize(server)
    identity = oauth.identify(server, tokens.access_token).model_dump(exclude_none=True)
    fields = identity | tokens.credential_fields()
    fresh = credentials.Credentials(**fields, auth_url=server, api_url=api_url, token_store=store)
    with credentials.locked():
        return credentials.save(fresh)


def sign_out() -> str | None:
    """Delete the credentials. Returns the reason if the server could not revoke them first."""
    with credentials.locked():
        try:
            held = credentials.load()
            oauth.revoke(servers.secure_url(held.auth_url), held.refresh_token or held.access_token)
        except ActualError as error:
            return error.message
        finally:
            credentials.delete()
    return None
