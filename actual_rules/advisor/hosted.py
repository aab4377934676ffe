"""Asking the hosted advisor, for those who are signed in."""

import os
from collections.abc import Callable
from typing import Any, NamedTuple

from actual_rules.model.user_config import RepoScope
from actual_rules.platform import scopes
from actual_rules.platform.account import read_account
from actual_rules.platform.advice import RelatedAdr, request_advice
from actual_rules.platform.session import PlatformSession, TokenSession, UserSession


class HostedAnswer(NamedTuple):
    question: str
    scope: RepoScope
    summary: str
    related: list[RelatedAdr]

    def as_data(self) -> dict[str, Any]:
        return {
            "source": "hosted",
            "question": self.question,
            "status": "answered",
            "answer": self.summary,
            "scope": self.scope.model_dump(),
            "related_adrs": [adr.model_dump() for adr in self.related],
        }


def connect(api_url: str | None, organization: str | None) -> PlatformSession:
    """A token in the environment wins over the stored sign-in."""
    if token := os.environ.get("ACTUAL_TOKEN", "").strip():
        return TokenSession(token, organization or read_account().organization_id, api_url)
    return UserSession(api_url, organization)


def ask_hosted(
    session: PlatformSession, root: str, question: str, progress: Callable[[str], None]
) -> HostedAnswer:
    scope = scopes.pinned_scope(root) or scopes.detect_scope(root, session, progress)
    progress(f"Scope: {scopes.describe(scope)}")
    advice = request_advice(session, question, scope.repo_unique_id, progress)
    summary = advice.summary or advice.interpreter.summary
    return HostedAnswer(question, scope, summary, advice.interpreter.related_adrs)
