"""Showing drafted checks with their evidence, asking about them, and the scorecard."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from actual_rules.cli import output
from actual_rules.cli.terminal import Terminal
from actual_rules.cli.views.scorecard import show_scorecard
from actual_rules.enforcing.enforce import Enforcement
from actual_rules.enforcing.proof import Proof
from actual_rules.enforcing.proposals import CheckProposal, Choice
from actual_rules.enforcing.report import samples
from actual_rules.model.errors import CancelledError
from actual_rules.model.text import counted, one_line, shortened
from actual_rules.parsing.data.yaml_entries import dump_checks

if TYPE_CHECKING:
    from actual_rules.runners.calls import ModelCalls

_STYLES = {
    "blocks": "green",
    "advises": "cyan",
    "unfollowed": "yellow",
    "doubtful": "dim",
    "failed": "red",
}
_CHOICES: dict[str, Choice] = {"y": "accepted", "d": "advice", "n": "rejected", "s": "skipped"}
_MOST_LISTED = 40
_RULE_CHARS = 84
_SAMPLES = 3


class CheckReviewer:
    def __init__(self, terminal: Terminal) -> None:
        self._terminal = terminal

    def __call__(self, proposals: Sequence[CheckProposal]) -> dict[str, Choice]:
        self._terminal.clear()
        choices: dict[str, Choice] = {}
        ordered = sorted(proposals, key=lambda each: each.unattended != "accepted")
        for number, proposal in enumerate(ordered):
            output.line()
            output.line(
                (f"── {number + 1} of {len(ordered)} ── {proposal.target.place}", "bold magenta")
            )
            _show_proposal(proposal, proposal.offered)
            proven = [each for each in ordered[number:] if each.unattended == "accepted"]
            answer = self._terminal.choose("Enforce it?", _keys(proposal, len(proven)))
            if answer == "q":
                raise CancelledError("cancelled; nothing was written")
            if answer in ("a", "f"):
                return choices | {each.target.key: "accepted" for each in proven if answer == "a"}
            choices[proposal.target.key] = _CHOICES[answer]
        return choices


def _keys(proposal: CheckProposal, proven: int) -> dict[str, str]:
    keys = {"y": "accept" if proposal.grade == "blocks" else "accept, to advise"}
    if proposal.grade == "unfollowed" and proposal.target.rule.binding:
        keys["d"] = "make the rule advice"
    keys |= {"n": "reject", "s": "skip"}
    keys |= {"a": f"accept all {proven} proven"} if proven else {}
    return keys | {"f": "finish", "q": "quit"}


def consent(
    terminal: Terminal, model: "ModelCalls | None", asks: bool, least: int, most: int
) -> bool:
    assert model
    terminal.clear()
    name = model.runner.model or "its default model"
    output.note(
        f"Drafting the remaining checks takes {counted(least, 'call')} to {name} through "
        f"{model.runner.name}, and at most {most} if proofs fail. It is sent the rules and single "
        "lines of code, with secrets masked."
    )
    return not asks or terminal.agrees("Ask it?")


def show(result: Enforcement, *, dry_run: bool, verbose: bool) -> None:
    show_checks(result, verbose=verbose or dry_run, lists_failed=verbose)
    for notice in result.notices:
        output.note(notice)
    show_scorecard(result.scorecard)
    output.line()
    files = counted(len(result.changes), "file")
    if dry_run or not result.changes:
        output.line(f"Would change {files}." if result.changes else "Nothing changed.")
    else:
        output.line(f"Changed {files}. Review and commit them.")
    if any(choice == "advice" for _, choice in result.decided):
        output.line("Levels changed, so run ", ("actual sync", "bold"), ".")
    if result.scorecard.by("judge"):
        output.line(
            ("For the rest, ask your agent to follow `actual rules enforce --todo --json`.", "dim")
        )


def show_checks(result: Enforcement, *, verbose: bool = False, lists_failed: bool = False) -> None:
    kept = [each for each, choice in result.decided if choice in ("accepted", "advice")]
    left = [each for each, choice in result.decided if choice == "skipped"]
    _section("New checks", kept, verbose)
    _section(
        "Not followed by the code", [each for each in left if each.grade == "unfollowed"], verbose
    )
    if any(each.grade == "unfollowed" for each in left):
        output.line(
            (
                "Make such a rule advice in the review, or with `actual"
                " rules amend RULE --level should`.",
                "dim",
            )
        )
    _section(
        "Offered in the review",
        [each for each in left if each.offered and each.grade != "unfollowed"],
        verbose,
    )
    if lists_failed:
        _section("Failed their proof", [each for each in left if not each.offered], verbose)


def show_todo(todo: dict[str, Any], *, as_json: bool) -> None:
    if as_json:
        output.as_json(todo)
        return
    for document in todo["documents"]:
        output.line((document["file"], "bold"))
        for rule in document["rules"]:
            output.line(
                ("  " + rule["rule"], "cyan"), "  ", shortened(one_line(rule["says"]), _RULE_CHARS)
            )
    output.line(
        f"{counted(todo['count'], 'rule')} without a check. --json adds what a drafter needs."
    )


def _section(title: str, proposals: Sequence[CheckProposal], verbose: bool) -> None:
    if not proposals:
        return
    output.line()
    output.line((f"{title}: {counted(len(proposals), 'rule')}", "bold"))
    for proposal in proposals if verbose else proposals[:_MOST_LISTED]:
        if verbose:
            output.line()
            output.line((f"{proposal.target.place}  {proposal.target.key}", "magenta"))
            _show_proposal(proposal, proposal.proofs)
            continue
        faults = sum(len(each.findings) for each in proposal.offered)
        output.line(
            ("  " + _effect(proposal).ljust(11), _STYLES[proposal.grade]),
            shortened(one_line(proposal.target.rule.statement), _RULE_CHARS),
            (
                f"  {proposal.target.place}"
                + (f", {counted(faults, 'old fault')}" if faults else ""),
                "dim",
            ),
        )
    if not verbose and (more := len(proposals[_MOST_LISTED:])):
        output.line((f"  and {more} more; --verbose lists them", "dim"))


def _effect(proposal: CheckProposal) -> str:
    if any("elsewhere" in entry for entry in proposal.entries):
        return "linter"
    return (
        "advises"
        if proposal.grade == "blocks" and not proposal.target.rule.binding
        else proposal.grade
    )


def _show_proposal(proposal: CheckProposal, proofs: Sequence[Proof]) -> None:
    output.line((one_line(proposal.target.rule.wording), "bold"))
    for proof in proofs:
        for text in dump_checks([proof.draft.entry]).splitlines():
            output.line((f"    {text}", "cyan"))
        output.line(
            (f"  {proof.grade}: ", _STYLES[proof.grade]),
            proof.reason,
            (f" (from {proof.draft.basis})", "dim"),
        )
        if proof.evidence:
            output.line(f"  {proof.evidence}")
        for each in samples(proof.findings, _SAMPLES):
            output.line(
                (f"    {each.path}:{each.line}  ", "dim"), shortened(each.text, _RULE_CHARS)
            )
        for commit, findings in proof.stopped[:_SAMPLES]:
            output.line(
                (f"    {commit.id[:8]} {findings[0].path}  ", "dim"),
                shortened(commit.subject, _RULE_CHARS),
            )
