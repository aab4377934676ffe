"""The hosted bank of general decisions, matched to a repository's stack. It needs no sign-in."""

import time
from collections.abc import Callable, Sequence
from typing import Any

from pydantic import BaseModel

from actual_rules.platform import servers, transport
from actual_rules.platform.errors import UnavailableError

RETRY_SECONDS = (10, 30, 60)
_UPDATING = 503


class BankFramework(BaseModel):
    name: str
    category: str


class BankProject(BaseModel):
    path: str
    name: str
    languages: list[str]
    frameworks: list[BankFramework] = []


class MatchOptions(BaseModel):
    include_general: bool | None = None
    categories: list[str] | None = None
    exclude_categories: list[str] | None = None
    max_per_framework: int | None = None


class Category(BaseModel):
    id: str
    name: str
    path: str


class AppliesTo(BaseModel):
    languages: list[str] = []
    frameworks: list[str] = []


class MatchedAdr(BaseModel):
    id: str
    title: str
    context: str | None = None
    policies: list[str] = []
    instructions: list[str] | None = None
    category: Category | None = None
    applies_to: AppliesTo = AppliesTo()
    matched_projects: list[str] = []
    schema_version: int | None = None
    content_md: str | None = None


class _Matches(BaseModel):
    matched_adrs: list[MatchedAdr]


def match_adrs(
    api_url: str,
    projects: Sequence[BankProject],
    options: MatchOptions | None = None,
    progress: Callable[[str], None] = lambda _message: None,
) -> list[MatchedAdr]:
    """The bank's decisions for these projects. The bank answers 503 while it is being updated."""
    server = servers.secure_url(api_url)
    request: dict[str, Any] = {"projects": [project.model_dump() for project in projects]}
    if options and (chosen := options.model_dump(exclude_none=True)):
        request["options"] = chosen
    for seconds in RETRY_SECONDS:
        try:
            return _match(server, request)
        except UnavailableError as error:
            if error.status != _UPDATING:
                raise
        progress(f"The ADR bank is unavailable; trying again in {seconds} s")
        time.sleep(seconds)
    return _match(server, request)


def _match(server: str, request: dict[str, Any]) -> list[MatchedAdr]:
    response = transport.send("POST", server, "/adrs/match", json=request)
    return transport.parsed(response, _Matches).matched_adrs
