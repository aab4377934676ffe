"""Short-lived tokens for a service account, which proves itself with a signed JWT (RFC 7523)."""

import contextlib
import warnings
from collections.abc import Sequence
from typing import NamedTuple

import httpx2
from authlib.oauth2.rfc7523 import JWTBearerGrant
from joserfc.errors import JoseError, SecurityWarning
from joserfc.jwk import ECKey, RSAKey

from actual_rules.model.errors import UsageError
from actual_rules.platform import servers
from actual_rules.platform.auth import oauth
from actual_rules.platform.errors import GrantRefusedError, NotSignedInError

_DEFAULT_ASSERTION_SECONDS = 60
_KEY_FIX = "Give an unencrypted PEM private key: RSA of 2048 bits or more, or EC on curve P-256."


class ServiceAccount(NamedTuple):
    id: str
    key_id: str
    private_key: bytes  # PEM
    algorithm: str | None = None  # `RS256` or `ES256`; the key implies it.


def mint_token(
    account: ServiceAccount,
    *,
    issuer: str | None = None,
    audience: str | None = None,
    scopes: Sequence[str] = (),
    assertion_seconds: int = 0,
) -> oauth.Tokens:
    server = servers.auth_server(issuer)
    assertion = _sign(account, audience or server, assertion_seconds or _DEFAULT_ASSERTION_SECONDS)
    # The assertion stands in for client authentication, hence the `Auth` that adds nothing.
    form = {"assertion": assertion, "scope": " ".join(scopes), "auth": httpx2.Auth()}
    try:
        return oauth.request_tokens(server, JWTBearerGrant.GRANT_TYPE, **form)
    except (GrantRefusedError, NotSignedInError) as error:
        fix = "Check the service account id, key id, key and scopes, and this machine's clock."
        raise UsageError(error.message, fix) from None


def _sign(account: ServiceAccount, audience: str, seconds: int) -> str:
    key = _read_key(account.private_key)
    algorithm = "RS256" if isinstance(key, RSAKey) else "ES256"
    if account.algorithm not in (None, algorithm):
        message = f"an {key.key_type} key signs with {algorithm}, not {account.algorithm}"
        raise UsageError(message, "Leave out `--alg`, or give the other key.")
    header = {"alg": algorithm, "kid": account.key_id, "typ": "JWT"}
    return JWTBearerGrant.sign(
        key, account.id, audience, account.id, header=header, expires_in=seconds
    )


def _read_key(pem: bytes) -> RSAKey | ECKey:
    for kind in (RSAKey, ECKey):
        unreadable = contextlib.suppress(JoseError, SecurityWarning, TypeError, ValueError)
        with unreadable, warnings.catch_warnings(action="error", category=SecurityWarning):
            key = kind.import_key(pem)
            if key.is_private and (isinstance(key, RSAKey) or key.curve_name == "P-256"):
                return key
    raise UsageError("the service account's key cannot sign with RS256 or ES256", _KEY_FIX)
