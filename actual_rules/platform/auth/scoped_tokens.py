"""Long-lived tokens with few permissions, for CI and agents."""

from pydantic import BaseModel, Field

from actual_rules.platform import transport
from actual_rules.platform.session import UserSession


class ScopedToken(BaseModel):
    token: str = Field(pattern=r"^actl_pat_[!-~]+$", repr=False)
    id: str | None = None
    name: str | None = None
    scopes: list[str] | None = None
    # The token is shown only once, so the form of a date must not lose it.
    created_at: str | int | None = None
    expires_at: str | int | None = None


def create_token(name: str, scopes: list[str], api_url: str | None = None) -> ScopedToken:
    request = {"name": name, "scopes": scopes}
    response = UserSession(api_url).send("POST", "/api/oauth/tokens", json=request)
    return transport.parsed(response, ScopedToken)
