"""Putting proposals before a person, one at a time."""

from collections.abc import Sequence

from actual_rules.adoption.proposals import Proposal
from actual_rules.cli import output
from actual_rules.cli.adoption.report import origin_of, show_details, summary_of
from actual_rules.cli.terminal import Terminal
from actual_rules.model.errors import CancelledError
from actual_rules.model.text import counted

_MOST_DIFF_LINES = 60
_MOST_IMPORTS_LISTED = 20
_CHOICES = {"y": "accept", "n": "reject", "s": "ask next time", "q": "quit and write nothing"}


class TerminalReview:
    def __init__(self, terminal: Terminal) -> None:
        self._terminal = terminal

    def __call__(self, proposals: Sequence[Proposal]) -> dict[str, bool]:
        self._terminal.clear()
        imports = [proposal for proposal in proposals if proposal.origin == "import"]
        together = self._ask_about_all(imports) if len(imports) > 1 else "r"
        answers = {each.key: True for each in imports if together == "y"}
        singly = [each for each in proposals if together == "r" or each.origin != "import"]
        accepted = {each.change.path for each in imports if together == "y"}
        for number, proposal in enumerate(singly, 1):
            if proposal.needs and proposal.needs not in accepted:
                continue
            if (answer := self._ask(proposal, f"{number} of {len(singly)}")) != "s":
                answers[proposal.key] = answer == "y"
            if answer == "y":
                accepted.add(proposal.change.path)
        return answers

    def _ask_about_all(self, imports: Sequence[Proposal]) -> str:
        output.line()
        output.line((f"{len(imports)} of your own files can be imported", "bold"))
        imports = sorted(imports, key=lambda proposal: not proposal.document.rules)
        for proposal in imports[:_MOST_IMPORTS_LISTED]:
            output.line(f"  {proposal.source}  ", (summary_of(proposal.document), "dim"))
        if more := imports[_MOST_IMPORTS_LISTED:]:
            output.line(f"  and {counted(len(more), 'other')}")
        choices = {"y": "accept all", "r": "review each", "s": _CHOICES["s"], "q": _CHOICES["q"]}
        return self._choose("Import them?", choices)

    def _ask(self, proposal: Proposal, place: str) -> str:
        output.line()
        output.line((f"── {place} ── {origin_of(proposal)}", "bold magenta"))
        choices = dict(_CHOICES)
        if (lines := len(list(proposal.change.diff()))) > _MOST_DIFF_LINES:
            choices["d"] = f"show the diff ({lines} lines)"
        else:
            output.diff([proposal.change])
        output.line()
        output.line((proposal.document.title, "bold"))
        show_details(proposal)
        while (answer := self._choose("Adopt it?", choices)) == "d":
            output.diff([proposal.change])
        output.line((choices[answer], "dim"))
        return answer

    def _choose(self, question: str, choices: dict[str, str]) -> str:
        if (answer := self._terminal.choose(question, choices)) == "q":
            raise CancelledError("cancelled; nothing was written")
        return answer
