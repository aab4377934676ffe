"""The sign-in server's endpoints."""

import os
from datetime import UTC, datetime, timedelta
from typing import Any

import httpx2
from authlib.integrations.httpx_client import OAuth2Client
from pydantic import BaseModel, Field

from actual_rules.platform import transport
from actual_rules.platform.errors import GrantRefusedError

_MAX_LIFETIME_SECONDS = 2**32


class Tokens(BaseModel):
    access_token: str = Field(min_length=1, repr=False)
    token_type: str | None = None
    expires_in: int | None = Field(default=None, ge=0, le=_MAX_LIFETIME_SECONDS)
    refresh_token: str | None = Field(default=None, repr=False)
    scope: str | None = None

    def credential_fields(self) -> dict[str, Any]:
        """What these tokens change in the credentials. A field left out keeps its old value."""
        now = datetime.now(UTC).replace(microsecond=0)
        expiry = None if self.expires_in is None else now + timedelta(seconds=self.expires_in)
        return self.model_dump(exclude={"expires_in"}, exclude_none=True) | {"expires_at": expiry}


class Membership(BaseModel):
    organization_id: str = Field(min_length=1)
    member_id: str
    subject: str | None = Field(default=None, validation_alias="sub")
    email: str | None = None
    scope: str | None = None


def client_id() -> str:
    return os.environ.get("ACTUAL_OAUTH_CLIENT_ID") or "actual-cli"


def scopes(default: str) -> str:
    return os.environ.get("ACTUAL_OAUTH_SCOPES") or default


def oauth_client(server: str, **settings: Any) -> OAuth2Client:
    client = OAuth2Client(client_id(), **settings, **transport.client_settings(server))
    client.register_compliance_hook("access_token_response", _accepted)
    return client


def request_tokens(server: str, grant_type: str, **form: Any) -> Tokens:
    with transport.reaching(server), oauth_client(server) as client:
        url = f"{server}/api/oauth/token"
        return Tokens.model_validate(client.fetch_token(url, grant_type=grant_type, **form))


def identify(server: str, access_token: str) -> Membership:
    return transport.parsed(
        transport.send("GET", server, "/whoami", token=access_token), Membership
    )


def revoke(server: str, token: str) -> None:
    form = {"token": token, "client_id": client_id()}
    transport.send("POST", server, "/api/oauth/revoke", data=form)


def _accepted(response: httpx2.Response) -> httpx2.Response:
    """Raise our own errors before Authlib, which drops the status, reads the response."""
    body = transport.error_body(response)
    passing = response.is_server_error or response.status_code == httpx2.codes.TOO_MANY_REQUESTS
    if "error" in body and not passing:
        raise GrantRefusedError(str(body["error"]), transport.reason_of(response))
    if not response.is_success:
        raise transport.failure_of(response)
    transport.parsed(response, Tokens)
    return response
