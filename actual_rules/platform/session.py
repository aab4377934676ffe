"""Calls made as someone: the signed-in user, or the holder of a scoped token."""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar

import httpx2

from actual_rules.model.errors import UsageError
from actual_rules.platform import credentials, servers, transport
from actual_rules.platform.auth import oauth
from actual_rules.platform.credentials import Credentials
from actual_rules.platform.errors import GrantRefusedError, NotSignedInError

Result = TypeVar("Result")


class PlatformSession(Protocol):
    organization: str

    def send(self, method: str, path: str, **content: Any) -> httpx2.Response: ...


class TokenSession:
    """A token from the environment. It cannot be renewed."""

    def __init__(self, token: str, organization: str, api_url: str | None) -> None:
        self.organization = organization
        self._token = token
        self._server = servers.api_server(api_url)

    def send(self, method: str, path: str, **content: Any) -> httpx2.Response:
        try:
            return transport.send(method, self._server, path, token=self._token, **content)
        except NotSignedInError as error:
            fix = "Put a valid token in ACTUAL_TOKEN, or unset it and run `actual login`."
            raise NotSignedInError(error.message, fix) from None


class UserSession:
    """The stored sign-in, renewed when it is about to expire or the server refuses it."""

    def __init__(self, api_url: str | None = None, organization: str | None = None) -> None:
        self._credentials = credentials.load()
        self._api_url = api_url
        self.organization = organization or self._credentials.organization_id

    def send(self, method: str, path: str, **content: Any) -> httpx2.Response:
        server = self._api_server()
        return self._authorized(
            lambda token: transport.send(method, server, path, token=token, **content)
        )

    def identify(self) -> oauth.Membership:
        return self._authorized(lambda token: oauth.identify(self._issuer, token))

    @property
    def _issuer(self) -> str:
        return servers.secure_url(self._credentials.auth_url)

    def _api_server(self) -> str:
        own = self._credentials.api_url or servers.api_of_issuer(self._issuer)
        server = servers.api_server(self._api_url, own)
        if not any(servers.same_server(server, allowed) for allowed in (own, self._issuer)):
            raise UsageError(
                f"the sign-in was issued by {self._issuer}, so it is not sent to {server}",
                f"To use that server, run `ACTUAL_API_URL={server} actual login "
                "--api-url SIGN_IN_URL`.",
            )
        return server

    def _authorized(self, call: Callable[[str], Result]) -> Result:
        if not (self._credentials.due_for_renewal and self._credentials.refresh_token):
            try:
                return call(self._credentials.access_token)
            except NotSignedInError:
                if not self._credentials.refresh_token:
                    raise
        self._credentials = _renewed(self._credentials)
        return call(self._credentials.access_token)


def _renewed(stale: Credentials) -> Credentials:
    # A refresh token works once, so whoever waited for the lock takes the winner's result.
    with credentials.locked():
        held = credentials.load()
        if (held.auth_url, held.api_url) != (stale.auth_url, stale.api_url):
            raise NotSignedInError("the sign-in changed meanwhile", "Run the command again.")
        if held.access_token != stale.access_token and not held.due_for_renewal:
            return held
        fresh = held.model_copy(update=_refresh(held).credential_fields())
        credentials.save(fresh)
        return fresh


def _refresh(held: Credentials) -> oauth.Tokens:
    try:
        issuer = servers.secure_url(held.auth_url)
        return oauth.request_tokens(issuer, "refresh_token", refresh_token=held.refresh_token)
    except GrantRefusedError as error:
        raise NotSignedInError(f"the sign-in has expired or was revoked ({error.reason})") from None
