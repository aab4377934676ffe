"""Showing what adr-bot found, and what it did or would do."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

from actual_rules.adoption.adopt import Adoption
from actual_rules.adoption.analysis.projects import Project
from actual_rules.adoption.proposals import Proposal, Verdict
from actual_rules.cli import output
from actual_rules.cli.adoption.choices import Flags
from actual_rules.cli.views import enforcement
from actual_rules.cli.views.scorecard import show_scorecard
from actual_rules.model.records import Document
from actual_rules.model.text import counted, shortened

if TYPE_CHECKING:
    from actual_rules.adoption.tailoring.model_tailor import ModelTailor

_MOST_PROJECTS = 8
_MOST_IMPORTS = 8
_MOST_RULES = 4
_ORIGINS = {
    "import": "imported from {}",
    "convention": "a convention of this repository",
    "pack": "the {} pack",
    "team-pack": "your {} pack",
    "bank": "the ADR bank",
    "amendment": "an addition to your own rules",
}
_VERBS: dict[Verdict, tuple[str, str, str]] = {
    "accepted": ("adopted", "adopt", "green"),
    "suggested": ("suggested", "suggest", "cyan"),
    "rejected": ("rejected", "reject", "red"),
    "skipped": ("not applied", "not apply", "yellow"),
}


def show_projects(projects: Sequence[Project], verbose: bool) -> None:
    if not projects:
        output.line("No source code was found.")
        return
    largest = sorted(projects, key=lambda project: -project.size)
    shown = sorted(largest[: None if verbose else _MOST_PROJECTS], key=lambda each: each.path)
    rows = [
        (
            each.shown_path,
            ", ".join(f"{name} ({files:,})" for name, files in each.languages.items()),
            ", ".join(each.frameworks),
        )
        for each in shown
    ]
    output.table(("Project", "Languages (files)", "Frameworks"), rows)
    if more := len(projects) - len(shown):
        output.line((f"and {counted(more, 'smaller project')}", "dim"))


def origin_of(proposal: Proposal) -> str:
    return _ORIGINS[proposal.origin].format(proposal.source)


def summary_of(document: Document) -> str:
    if not document.rules:
        return "a reference, with no rules"
    binding = sum(rule.binding for rule in document.rules)
    return f"{counted(len(document.rules), 'rule')}, {binding} binding"


def show_details(proposal: Proposal) -> None:
    document = proposal.document
    for rule in document.rules[:_MOST_RULES]:
        output.line("  ", (rule.label, "yellow"), f" {shortened(rule.statement, 240)}")
    if more := document.rules[_MOST_RULES:]:
        output.line(f"  and {counted(len(more), 'other rule')}")
    where = document.scope._replace(excludes=()).summary
    output.line((f"  Scope: {where}. {proposal.evidence}", "dim"))


def show(result: Adoption, flags: Flags, tailor: "ModelTailor | None") -> None:
    for notice in (*result.notices, *(tailor.notices if tailor else ())):
        output.note(notice)
    if tailor and tailor.calls.failures:
        _show_failures(tailor.calls.failures, flags.show_errors or flags.verbose)
    if flags.as_json:
        output.as_json(_as_json(result, flags, tailor))
        return
    if flags.full:
        output.diff([*result.changes, *result.sync.changes])
    _show_verdicts(result, flags)
    _show_omitted(result, flags.verbose)
    enforcement.show_checks(result.enforcement)
    has_rules = bool(result.enforcement.scorecard.rules)
    if has_rules:
        show_scorecard(result.enforcement.scorecard)
    _show_files(result, flags)
    if not has_rules:
        output.line("No rule is in force yet. To write one: ", ("actual rules new", "bold"))
    if tailor and tailor.calls.usages:
        tokens = sum(usage.input_tokens + usage.output_tokens for usage in tailor.calls.usages)
        cost = f", ${tailor.calls.cost_usd:.2f}" if tailor.calls.runner.reports_cost else ""
        output.line(
            (f"{counted(len(tailor.calls.usages), 'model call')}: {tokens:,} tokens{cost}", "dim")
        )


def _show_failures(failures: Sequence[str], in_full: bool) -> None:
    output.warning(f"a model call failed, so some rules are used as they are: {failures[0]}")
    if len(failures) > 1 and not in_full:
        output.warning(f"--show-errors prints all {len(failures)} failures")
    for failure in failures[1:] if in_full else ():
        output.warning(failure)


def _show_verdicts(result: Adoption, flags: Flags) -> None:
    if result.decided:
        output.line()
    _show_imports([pair for pair in result.decided if pair[0].origin == "import"], flags)
    for proposal, verdict in (pair for pair in result.decided if pair[0].origin != "import"):
        title = (proposal.document.title, "bold")
        output.line(_verb(verdict, flags), title, (f"  {origin_of(proposal)}", "dim"))
        if not flags.asks:
            show_details(proposal)
    if not flags.asks and any(verdict != "accepted" for _, verdict in result.decided):
        output.line()
        output.line("Only a person can accept a convention, or a change to your own rules.")
        output.line("To review them, run ", ("actual adr-bot", "bold"), " in a terminal.")


def _show_imports(decided: Sequence[tuple[Proposal, Verdict]], flags: Flags) -> None:
    shown = len(decided) if flags.verbose or flags.dry_run else _MOST_IMPORTS
    decided = sorted(decided, key=lambda pair: not pair[0].document.rules)
    for proposal, verdict in decided[:shown]:
        summary = (f"  {summary_of(proposal.document)}", "dim")
        output.line(_verb(verdict, flags), (proposal.source, "bold"), summary)
    for verdict, count in Counter(verdict for _, verdict in decided[shown:]).items():
        output.line(_verb(verdict, flags), counted(count, "more import"))


def _verb(verdict: Verdict, flags: Flags) -> output.Span:
    past, present, style = _VERBS[verdict]
    return f"would {present} " if flags.dry_run else f"{past} ", style


def _show_omitted(result: Adoption, verbose: bool) -> None:
    if verbose:
        for each in result.omitted:
            output.line(("left out ", "dim"), each.title, (f"  {each.reason}", "dim"))
    elif result.omitted:
        left_out = counted(len(result.omitted), "decision")
        output.line((f"{left_out} left out; --verbose says which, and why.", "dim"))


def _show_files(result: Adoption, flags: Flags) -> None:
    output.line()
    documents = [change for change in result.changes if change.path.endswith(".md")]
    others = [change for change in result.changes if not change.path.endswith(".md")]
    for notice in result.sync.notices:
        output.note(notice)
    parts = [counted(len(documents), "rule document")] if documents else []
    roots = [each.path for each in (*others, *result.sync.changes) if "/actual-" not in each.path]
    scoped = len(others) + len(result.sync.changes) - len(roots)
    parts += [*roots, *([counted(scoped, "scoped context file")] if scoped else [])]
    if not parts:
        output.line("Nothing to change.")
    else:
        output.line(("Would write " if flags.dry_run else "Wrote ", "bold"), f"{', '.join(parts)}.")
    if flags.dry_run:
        hint = "" if flags.full or not parts else " --full prints the diff."
        output.line((f"Dry run: nothing was written.{hint}", "dim"))


def _as_json(result: Adoption, flags: Flags, tailor: "ModelTailor | None") -> dict[str, object]:
    return {
        "written": not flags.dry_run,
        "projects": [
            {
                "path": each.shown_path,
                "name": each.name,
                "languages": each.languages,
                "frameworks": each.frameworks,
            }
            for each in result.projects
        ],
        "proposals": [
            {
                "key": proposal.key,
                "origin": proposal.origin,
                "source": proposal.source,
                "title": proposal.document.title,
                "path": proposal.change.path,
                "evidence": proposal.evidence,
                "verdict": verdict,
            }
            for proposal, verdict in result.decided
        ],
        "enforcement": result.enforcement.as_data(),
        "omitted": [each._asdict() for each in result.omitted],
        "changes": [
            {"path": change.path, "action": change.action}
            | ({"diff": "\n".join(change.diff())} if flags.full else {})
            for change in (*result.changes, *result.sync.changes)
        ],
        "tailor": tailor
        and {
            "runner": tailor.calls.runner.name,
            "model": tailor.calls.runner.model,
            "calls": len(tailor.calls.usages),
            "cost_usd": tailor.calls.cost_usd if tailor.calls.runner.reports_cost else None,
            "failures": tailor.calls.failures,
        },
        "notices": [*result.notices, *(tailor.notices if tailor else ()), *result.sync.notices],
    }
