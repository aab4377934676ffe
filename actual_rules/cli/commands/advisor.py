"""`actual advisor`"""

import os
import sys
from collections.abc import Callable
from functools import cache, partial
from typing import TYPE_CHECKING

import click

from actual_rules.cli import options, output, runner_options
from actual_rules.model.errors import UsageError
from actual_rules.platform.account import has_credentials
from actual_rules.platform.errors import NotSignedInError
from actual_rules.system.repository import find_root

if TYPE_CHECKING:
    from actual_rules.platform.session import PlatformSession


@click.command("advisor")
@click.argument("words", nargs=-1, metavar="[QUESTION]...")
@click.option("--local", is_flag=True, help="Answer from this repository, even when signed in.")
@runner_options.runner
@runner_options.model
@click.option(
    "--repo",
    metavar="REPO",
    help="Hosted: a name, owner/name or UUID to remember, `none` for the whole organisation, or "
    "`auto` to follow `origin`. Local: the repository's folder.",
)
@click.option("--show-scope", is_flag=True, help="Show the remembered hosted scope.")
@click.option("--org", metavar="ID", help="The organisation. Default: the one signed in to.")
@click.option("--api-url", metavar="URL", help="The platform's API. Env: ACTUAL_API_URL.")
@options.as_json
def command(
    words: tuple[str, ...],
    local: bool,
    runner: str | None,
    model: str | None,
    repo: str | None,
    show_scope: bool,
    org: str | None,
    api_url: str | None,
    as_json: bool,
) -> None:
    """Ask a question about your team's decisions, and get a cited answer."""
    from actual_rules.advisor.records import checked_question

    connect = cache(partial(_connect, api_url, org))
    if show_scope and words:
        raise UsageError("--show-scope asks no question", "Run it on its own.")
    if show_scope or (repo and not words and not local):
        _show_scope(_scoped_root(repo, connect), as_json)
        return
    question = checked_question(" ".join(words))
    signed_in = has_credentials() or (org and os.environ.get("ACTUAL_TOKEN"))
    # A folder, a runner or a model is of no use to the platform, so the question stays here.
    if signed_in and not (local or runner or model or _is_folder_path(repo)):
        _ask_hosted(question, connect(), _scoped_root(repo, connect), as_json)
        return
    if org or api_url:
        output.note("answering from this repository, so --org and --api-url are not used")
    _ask_locally(question, _folder(repo), runner, model, as_json)


def _ask_locally(
    question: str, folder: str | None, runner: str | None, model: str | None, as_json: bool
) -> None:
    from actual_rules.advisor.local import ask
    from actual_rules.cli.views.advice import show_local
    from actual_rules.index.ruleset import load
    from actual_rules.runners.choose import choose_runner

    choose = cache(partial(choose_runner, runner, model))
    if runner or model:
        choose()  # Going without one that was asked for by name is an error.
    answer = ask(load(folder), question, runner=choose, progress=_progress)
    for error in answer.errors:
        output.warning(f"{error} (this file was not searched)")
    for notice in answer.notices:
        output.note(notice)
    if as_json:
        output.as_json(answer.as_data())
    else:
        show_local(answer)
    if answer.failure:
        raise answer.failure


def _ask_hosted(question: str, session: "PlatformSession", root: str, as_json: bool) -> None:
    from actual_rules.advisor.hosted import ask_hosted
    from actual_rules.cli.views.advice import show_hosted

    answer = ask_hosted(session, root, question, _progress)
    if as_json:
        output.as_json(answer.as_data())
    else:
        show_hosted(answer)


def _show_scope(root: str, as_json: bool) -> None:
    from actual_rules.platform import scopes

    scope = scopes.pinned_scope(root)
    if as_json:
        output.as_json({"pinned": scope is not None, **(scope or scopes.ORGANISATION).model_dump()})
    elif scope:
        output.line(("Scope: ", "bold"), f"{scopes.describe(scope)} (`--repo auto` unpins it)")
    else:
        rule = "the connected repository that `origin` names, else the whole organisation"
        output.line(("Scope: ", "bold"), f"auto ({rule})")


def _scoped_root(repo: str | None, connect: "Callable[[], PlatformSession]") -> str:
    """The checkout's top, once any newly chosen scope is remembered for it."""
    from actual_rules.platform.scopes import pin_scope

    root = find_root()
    if repo:
        pin_scope(root, repo, connect)
    return root


def _connect(api_url: str | None, org: str | None) -> "PlatformSession":
    from actual_rules.advisor.hosted import connect

    return connect(api_url, org)


def _is_folder_path(repo: str | None) -> bool:
    return repo is not None and (os.path.isabs(repo) or repo.split("/")[0] in (".", ".."))


def _folder(repo: str | None) -> str | None:
    if repo is None or os.path.isdir(repo) or _is_folder_path(repo):
        return repo
    raise NotSignedInError(
        f"`{repo}` is no folder, and only the hosted advisor knows repositories by name",
        "Leave out `--repo`, or run `actual login` and leave out `--local`.",
    )


def _progress(message: str) -> None:
    output.line((message, "dim"), stream=sys.stderr)
