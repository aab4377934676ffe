"""The hosted advisor: a job that is started and then polled."""

import time
import uuid
from collections.abc import Callable
from typing import Any
from urllib.parse import quote

import httpx2
from pydantic import BaseModel, Field

from actual_rules.model.errors import ApiError
from actual_rules.platform import transport
from actual_rules.platform.errors import UnavailableError
from actual_rules.platform.session import PlatformSession

TIMEOUT_SECONDS = 300
_POLL_SECONDS = 2
_MAX_POLL_SECONDS = 15
_MAX_RATE_LIMITS = 3
_PATH = "/v1/advisor/query"
_FIX = "Ask again, or add `--local` to answer from this repository."


class RelatedAdr(BaseModel):
    id: str
    name: str | None = None
    title: str
    policy: str | None = None
    instructions: str | list[str] | None = None
    scope: str
    relevance_reason: str | None = None
    confidence: float = Field(allow_inf_nan=False)
    url: str | None = None


class _Interpretation(BaseModel):
    summary: str = ""
    related_adrs: list[RelatedAdr] = []


class Advice(BaseModel):
    summary: str = ""
    interpreter: _Interpretation = _Interpretation()


class _Started(BaseModel):
    query_id: str = Field(min_length=1)


class _Job(BaseModel):
    status: str
    error: str | dict[str, Any] | None = None
    result: Advice | None = None


def request_advice(
    session: PlatformSession,
    question: str,
    repository_id: str | None,
    progress: Callable[[str], None],
) -> Advice:
    request = {
        "org_id": session.organization,
        **({"repo_unique_id": repository_id} if repository_id else {}),
        "type": "advisor_query",
        "version": 1,
        "data": {"query": question},
        "surface": {"kind": "cli"},
        "sink": {"type": "none"},
        "idempotency_key": str(uuid.uuid4()),
    }
    started = transport.parsed(session.send("POST", _PATH, json=request), _Started)
    progress("Waiting for the hosted advisor")
    return _await(session, f"{_PATH}/{quote(started.query_id, safe='')}")


def _await(session: PlatformSession, path: str) -> Advice:
    deadline = time.monotonic() + TIMEOUT_SECONDS
    rate_limits = 0
    while time.monotonic() < deadline:
        try:
            response = session.send("GET", path)
        except UnavailableError as error:
            rate_limits = rate_limits + 1 if error.status == httpx2.codes.TOO_MANY_REQUESTS else 0
            if rate_limits > _MAX_RATE_LIMITS:
                raise
            wait, state = error.retry_after, error.message
        else:
            if advice := _outcome(response):
                return advice
            wait, state, rate_limits = transport.retry_after(response), "it is still working", 0
        time.sleep(_POLL_SECONDS if wait is None else min(max(wait, 0.25), _MAX_POLL_SECONDS))
    message = f"timed out: the hosted advisor gave no answer in {TIMEOUT_SECONDS} s ({state})"
    raise ApiError(message, _FIX)


def _outcome(response: httpx2.Response) -> Advice | None:
    if response.status_code == httpx2.codes.NOT_MODIFIED:
        return None
    job = transport.parsed(response, _Job)
    if job.status == "failed":
        reason = transport.reason_of(response) if job.error else "it gave no reason"
        raise ApiError(f"the hosted advisor failed: {reason}", _FIX)
    if job.status == "succeeded" and not job.result:
        raise ApiError("the hosted advisor finished with no answer", _FIX)
    return job.result if job.status == "succeeded" else None
