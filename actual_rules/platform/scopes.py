"""Which connected repository the hosted advisor is asked about."""

import re
from collections.abc import Callable

from pydantic import BaseModel

from actual_rules.config.user import load_user_config, repository_key, update_user_config
from actual_rules.model.errors import ApiError, UsageError
from actual_rules.model.user_config import RepoScope
from actual_rules.platform import transport
from actual_rules.platform.session import PlatformSession
from actual_rules.system.git import origin_url

ORGANISATION = RepoScope()
_SETTING = "sticky_repo_scope"
_UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_MAX_LISTED = 20


class _Repository(BaseModel):
    repo_unique_id: str
    name: str
    external_owner: str
    url: str | None = None

    @property
    def qualified_name(self) -> str:
        return f"{self.external_owner}/{self.name}"

    @property
    def scope(self) -> RepoScope:
        return RepoScope(repo_unique_id=self.repo_unique_id, qualified_name=self.qualified_name)


class _Connected(BaseModel):
    repositories: list[_Repository]


def describe(scope: RepoScope) -> str:
    return scope.qualified_name or scope.repo_unique_id or "the whole organisation"


def pinned_scope(root: str) -> RepoScope | None:
    """What was chosen for this checkout, or `None` when its `origin` decides."""
    return load_user_config({_SETTING}).sticky_repo_scope.get(repository_key(root))


def pin_scope(root: str, choice: str, connect: Callable[[], PlatformSession]) -> None:
    """Remember a UUID, `name`, `owner/name` or `none`; `auto` forgets. Names need the server."""
    choice = choice.strip().lower()
    if choice in ("auto", "none"):
        scope = ORGANISATION if choice == "none" else None
    elif _UUID.fullmatch(choice):
        scope = RepoScope(repo_unique_id=choice)
    else:
        scope = _named(choice, _connected(connect())).scope
    value = None if scope is None else scope.model_dump(exclude_none=True)
    update_user_config(_SETTING, repository_key(root), value=value)


def detect_scope(root: str, session: PlatformSession, progress: Callable[[str], None]) -> RepoScope:
    """The connected repository that `origin` points at, or else the whole organisation."""
    if not (origin := _segments(origin_url(root))):
        return ORGANISATION
    try:
        repositories = _connected(session)
    except ApiError as error:
        progress(f"Could not match `origin` to a connected repository: {error.message}")
        return ORGANISATION
    matches = [each for each in repositories if _segments(each.url or "") == origin] or [
        each for each in repositories if _segments(each.qualified_name) == origin[-2:]
    ]
    if len(matches) == 1:
        return matches[0].scope
    progress("`origin` matches no single connected repository; choose one with `--repo`")
    return ORGANISATION


def _connected(session: PlatformSession) -> list[_Repository]:
    response = session.send("GET", "/v1/connected-repos", params={"org_id": session.organization})
    return transport.parsed(response, _Connected).repositories


def _named(name: str, repositories: list[_Repository]) -> _Repository:
    matches = [r for r in repositories if name in (r.name.lower(), r.qualified_name.lower())]
    if len(matches) == 1:
        return matches[0]
    choices = sorted(each.qualified_name for each in matches or repositories)
    listed = ", ".join(choices[:_MAX_LISTED] + ["…"] * (len(choices) > _MAX_LISTED))
    problem = "several connected repositories are" if matches else "no connected repository is"
    fix = f"Pass one of these, or its UUID: {listed}" if choices else "Pass `--repo none`."
    raise UsageError(f"{problem} called `{name}`", fix)


def _segments(remote: str) -> list[str]:
    """Host, owners and name, the same for every way to write a remote's address."""
    address = remote.strip().lower().rstrip("/").removesuffix(".git")
    address = re.sub(r"^\w[\w+]*://(?:[^/]*@)?([^/:]*)(?::\d+)?|^[^/]*@", r"\1", address)
    return [segment for segment in re.split("[:/]", address) if segment]
