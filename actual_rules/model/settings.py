"""A team's settings, from `.actual/config.yaml`.

They are light records because hooks read them; pydantic validates them when the file changes.
None of them can name a program, a URL to send to, or a path outside the repository.
"""

from typing import Literal, NamedTuple


class Budgets(NamedTuple):
    """`root_chars` limits the block in each root context file.

    `shared_lines` limits the scoped files that give one agent the rules of other tools' files.
    """

    root_chars: int = 7_500
    shared_lines: int = 150


class GateSettings(NamedTuple):
    """`judge` is what a model's conflict does in a hook. Deterministic checks always run."""

    judge: Literal["block", "advise", "off"] = "block"


class TeamSettings(NamedTuple):
    """`targets` are the context files that sync writes; `rejected` what adr-bot must not offer.

    `sources` are globs for the files whose rules are read in place; a leading `!` excludes.
    """

    targets: tuple[str, ...] | None = None
    budgets: Budgets = Budgets()
    gates: GateSettings = GateSettings()
    rejected: tuple[str, ...] = ()
    sources: tuple[str, ...] = ()
