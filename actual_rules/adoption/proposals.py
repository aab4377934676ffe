"""What is put before a person, and what they answer."""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple

from actual_rules.adoption.candidates import Origin
from actual_rules.model.records import Document
from actual_rules.system.changes import Change

Verdict = Literal["accepted", "rejected", "suggested", "skipped"]


class Proposal(NamedTuple):
    key: str
    origin: Origin
    source: str
    evidence: str
    change: Change  # What accepting it does.
    document: Document  # As it would then be.
    suggestion: Change | None = None  # Writes a convention so that it governs nothing.
    withdrawal: Change | None = None  # Removes an earlier suggestion that nobody has edited.
    needs: str | None = None  # A source whose import must be accepted too.

    @property
    def unattended(self) -> Verdict:
        """What becomes of it with nobody to ask. Only a person makes a guess into a rule."""
        if self.suggestion:
            return "suggested"
        return "skipped" if self.origin == "amendment" else "accepted"


# Whether each proposal, by its key, is accepted. One that is left out is offered again next time.
Review = Callable[[Sequence[Proposal]], Mapping[str, bool]]
