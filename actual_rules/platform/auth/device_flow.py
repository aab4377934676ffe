"""Signing in from another device, for a machine with no browser (RFC 8628)."""

import time
from collections.abc import Callable

from pydantic import BaseModel, Field

from actual_rules.model.errors import ActualError, CancelledError
from actual_rules.platform import transport
from actual_rules.platform.auth import oauth
from actual_rules.platform.errors import GrantRefusedError, UnavailableError

_GRANT = "urn:ietf:params:oauth:grant-type:device_code"
_SCOPES = "adr:query adr:review mcp:invoke"
_STEP_SECONDS = 5


class _DeviceCode(BaseModel):
    device_code: str = Field(repr=False)
    user_code: str
    verification_uri: str
    verification_uri_complete: str | None = None
    interval: int | None = None
    expires_in: int


def authorize(server: str, show: Callable[[str, str], None]) -> oauth.Tokens:
    """Wait for the user to enter the code at the address; `show` gets the address and code."""
    form = {"client_id": oauth.client_id(), "scope": oauth.scopes(_SCOPES)}
    response = transport.send("POST", server, "/api/oauth/device_authorization", data=form)
    device = transport.parsed(response, _DeviceCode)
    show(device.verification_uri_complete or device.verification_uri, device.user_code)
    deadline = time.monotonic() + device.expires_in
    interval = _STEP_SECONDS if device.interval is None else max(device.interval, 1)
    while (left := deadline - time.monotonic()) > 0:
        time.sleep(min(interval, left))
        outcome = _poll(server, device)
        if isinstance(outcome, oauth.Tokens):
            return outcome
        if outcome == "expired_token":
            break
        if outcome == "slow_down":
            interval += _STEP_SECONDS
    message = "timed out: the code expired before it was approved"
    raise ActualError(message, "Run `actual login --device` again.")


def _poll(server: str, device: _DeviceCode) -> oauth.Tokens | str:
    """The tokens, or the OAuth error code that says why there are none yet."""
    try:
        return oauth.request_tokens(server, _GRANT, device_code=device.device_code)
    except UnavailableError as error:
        # The RFC asks a client that is throttled or cut off to go on, more slowly.
        if error.status in (None, 429):
            return "slow_down"
        raise
    except GrantRefusedError as error:
        if error.code == "access_denied":
            fix = "Run `actual login --device` again, and approve the request."
            raise CancelledError("the sign-in was denied", fix) from None
        if error.code in ("authorization_pending", "slow_down", "expired_token"):
            return error.code
        raise
