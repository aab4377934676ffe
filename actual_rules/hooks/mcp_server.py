"""`actual mcp`: the rules as tools. Each call loads them anew, so edits show at once."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from sys import maxsize
from typing import Annotated, Any

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations
from pydantic import Field

from actual_rules import (
    ActualError,
    BriefLimits,
    RuleSet,
    __version__,
    ask,
    brief,
    check_diff,
    check_plan,
    enforce,
    import_graph,
    load,
    select,
    try_check,
    unchecked_rules,
    validate,
)
from actual_rules.config.min_score import configured_min_score
from actual_rules.gates.reports.data import report_data
from actual_rules.judge.model_judge import ModelJudge
from actual_rules.runners.choose import runner_for_hook
from actual_rules.selectors.matches import DocumentMatch
from actual_rules.system.files import MAX_PATH_CHARS

_INSTRUCTIONS = (
    "This repository's architecture rules. Call `select` before you plan, `brief` before you "
    "change a file, and `check` when you have changed it. MUST and MUST NOT rules are binding."
)
# Codex gives up on a tool after 60 seconds, so a slow tool returns what it has by then.
TOOL_SECONDS = 50
_MOST_MATCHES = 30
_WRITING_TOOLS = ("enforce",)  # The names of those that may change a file.

Data = dict[str, Any]
Plan = Annotated[str, Field(description="What you mean to do, in prose.")]
Path = Annotated[
    str,
    Field(
        description="Absolute or repository-relative. It need not exist.",
        max_length=MAX_PATH_CHARS,
        pattern=r"^[^\x00]+$",
    ),
]
Diff = Annotated[str | None, Field(description="A unified diff, in place of the working tree.")]
Base = Annotated[str | None, Field(description="A branch to compare with, in place of HEAD.")]
Judge = Annotated[bool, Field(description="Have the user's model judge the rules with no check.")]


class Tools:
    """Each public method is a tool, and its docstring is what the agent reads."""

    def __init__(self, repo: str | None, rules_dir: str | None) -> None:
        self._repo, self._rules_dir = repo, rules_dir

    def select(
        self, plan: Plan = "", files: tuple[Path, ...] = (), limit: Annotated[int, Field(ge=1)] = 10
    ) -> Data:
        """Find the rule documents that govern a plan, some files, or both, with their rules."""
        if not (plan.strip() or files):
            raise ToolError("Give a plan, some files, or both.")
        with self._rules() as rules:
            floor = configured_min_score(rules.root)
            selection = select(rules, plan, files, limit=limit, min_score=floor)
            return {
                "selected": [_selected(match) for match in selection.matches],
                "omitted": selection.omitted,
                "unloaded": list(map(str, selection.errors)),
            }

    def brief(
        self, file: Path, all_rules: Annotated[bool, Field(description="Lift the limits.")] = False
    ) -> str:
        """Get the rules for one file, binding ones first."""
        with self._rules() as rules:
            limits = BriefLimits(maxsize, maxsize, maxsize) if all_rules else BriefLimits()
            found = brief(rules, file, limits._replace(min_score=configured_min_score(rules.root)))
            unloaded = (f"Not loaded: {error}" for error in found.errors)
            return "\n".join([found.text or f"No brief for {file}: {found.silence}.", *unloaded])

    def check(
        self, plan: Plan = "", diff: Diff = None, base: Base = None, judge: Judge = False
    ) -> Data:
        """Check the working tree's changes, a diff or a plan against the rules that govern it.

        The status `not_checked` is not a pass. Only `judge` can decide anything about a plan.
        """
        if bool(plan) + bool(diff) + bool(base) > 1:
            raise ToolError("Give at most one of plan, diff and base.")
        # As in a hook, nobody is watching, so only a runner that the user has named is used.
        model = ModelJudge(lambda: runner_for_hook("MCP"), TOOL_SECONDS) if judge else None
        with self._rules() as rules:
            if plan:
                return report_data(check_plan(rules, plan, judge=model), "plan")
            return report_data(check_diff(rules, diff or None, base=base, judge=model), "diff")

    def try_check(
        self,
        check: Annotated[str, Field(description="A rule's id, or a Checks entry in YAML.")],
        history: Annotated[int, Field(ge=0, description="How many commits to replay.")] = 0,
    ) -> Data:
        """See what a check matches in the repository, and which commits it would have stopped.

        Call it before you add a check to a rule. An entry looks like `forbid: {text: TODO}`.
        """
        with self._rules() as rules:
            trials = try_check(
                rules, check, history=history, progress=_time_limit("actual rules try")
            )
            return {"checks": [trial.as_data(_MOST_MATCHES) for trial in trials]}

    def unchecked_rules(
        self,
        start: Annotated[int, Field(ge=0, description="How many rules to pass over.")] = 0,
        limit: Annotated[int, Field(ge=1)] = 30,
    ) -> Data:
        """List the rules that no check decides yet, with instructions for drafting checks."""
        with self._rules() as rules:
            return unchecked_rules(rules, page=slice(start, start + limit))

    def enforce(
        self,
        checks: Annotated[
            list[Data] | None, Field(description="Your drafts, each with `rule`.")
        ] = None,
        hints: Annotated[tuple[Data, ...], Field(description="As `unchecked_rules` asks.")] = (),
        history: Annotated[int, Field(ge=0, description="How many commits to replay.")] = 50,
        dry_run: bool = False,
    ) -> Data:
        """Prove checks on the repository, and record those that hold in the rule files.

        With no `checks` or `hints`, they are drafted from the rules' words. Do that first.
        """
        drafts = [] if checks is None and hints else checks
        progress = _time_limit("actual rules enforce")
        with self._rules() as rules:
            done = enforce(
                rules,
                drafts=drafts,
                hints=hints,
                history=history,
                dry_run=dry_run,
                progress=progress,
            )
            return done.as_data()

    def graph(
        self, folder: Annotated[Path | None, Field(description="Look inside it.")] = None
    ) -> Data:
        """See which folders import which, and the imports that break a rule.

        Call it before you decide where new code belongs.
        """
        with self._rules() as rules:
            found = import_graph(rules, folder)
            data = found.as_data()
            return {
                "folders": [each._asdict() for each in found.by_folder()],
                **{key: data[key][:_MOST_MATCHES] for key in ("violations", "unresolved")},
            }

    def validate(self) -> Data:
        """Find faults in the rule documents. Call it after editing one."""
        with self._rules() as rules:
            return validate(rules).as_data()

    def ask(self, question: str) -> Data:
        """Find what the team has decided about something, and why, with citations."""
        with self._rules() as rules:
            return ask(rules, question).as_data()

    @contextmanager
    def _rules(self) -> Iterator[RuleSet]:
        try:
            yield load(self._repo, rules_dir=self._rules_dir)
        except ActualError as error:
            raise ToolError(" Fix: ".join(filter(None, (error.message, error.fix)))) from None


def _time_limit(command: str) -> Callable[..., None]:
    """A progress callback that stops the work before the client stops waiting."""
    deadline = time.monotonic() + TOOL_SECONDS

    def stop_in_time(*_: object) -> None:
        if time.monotonic() > deadline:
            raise ToolError(f"That takes too long. Use less history, or run `{command}`.")

    return stop_in_time


def serve(repo: str | None, rules_dir: str | None) -> None:
    """Answer on stdin and stdout until the client leaves."""
    server = MCPServer(
        "actual", instructions=_INSTRUCTIONS, version=__version__, log_level="WARNING"
    )
    tools = Tools(repo, rules_dir)
    for name in (name for name in vars(Tools) if not name.startswith("_")):
        annotations = ToolAnnotations(read_only_hint=name not in _WRITING_TOOLS)
        server.add_tool(getattr(tools, name), annotations=annotations)
    server.run()


def _selected(match: DocumentMatch) -> Data:
    document = match.document
    return {
        "slug": document.slug,
        "relative_path": document.file,
        "title": document.title,
        "reason": match.reason,
        "rules": [f"{rule.id} {rule.label}: {rule.statement}" for rule in document.rules],
    }
