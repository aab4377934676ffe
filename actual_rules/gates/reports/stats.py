"""What the gates have done, from their logs."""

import time
from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import datetime
from statistics import median
from typing import NamedTuple, TypeVar

from pydantic import BaseModel, ValidationError

from actual_rules.gates.reports import logs
from actual_rules.model.verdicts import JudgeUse
from actual_rules.system.files import is_within

_MOST_RULES = 10


class _Entry(BaseModel):
    at: datetime
    session_id: str | None = None


class _RoundEntry(_Entry):
    repo: str
    status: str
    denied: list[str]
    judged_broken: list[str] = []
    judge: JudgeUse


class _AuditEntry(_Entry):
    rules_dir: str
    kind: str
    key: str = ""
    reason_code: str | None = None


_Kind = TypeVar("_Kind", bound=_Entry)


class JudgeTotals(NamedTuple):
    """`cost_usd` is `None` unless a runner reported one."""

    runs: int
    calls: int
    cached_rules: int
    seconds: float
    median_seconds: float
    longest_seconds: float
    input_tokens: int
    output_tokens: int
    cost_usd: float | None


class Stats(NamedTuple):
    sessions: int
    rounds: int
    statuses: dict[str, int]
    denials: int
    overrides: int
    revocations: int
    round_limits: int
    partial_coverage: int
    most_denied: dict[str, int]
    most_overridden: dict[str, int]
    override_reasons: dict[str, int]
    enforce_candidates: dict[str, int]  # Rules that the judge found broken in several rounds.
    judge: JudgeTotals


def gather(seconds: float | None, root: str | None) -> Stats:
    """The last `seconds`, or all time; in the repository at `root`, or in every one."""
    since = 0 if seconds is None else time.time() - seconds
    names = (logs.OLDER_ENFORCEMENT_LOG, logs.ENFORCEMENT_LOG)
    rounds = [r for r in _read(names, _RoundEntry, since) if not root or is_within(r.repo, root)]
    sessions = {entry.session_id for entry in rounds}
    kinds, overridden, reasons = Counter[str](), Counter[str](), Counter[str]()
    # The audit log is never pruned, so it is counted as it is read.
    for entry in _read([logs.AUDIT_LOG], _AuditEntry, since):
        if not root or is_within(entry.rules_dir, root):
            sessions.add(entry.session_id)
            kinds[entry.kind] += 1
            if entry.kind == "override":
                overridden[entry.key] += 1
                reasons[entry.reason_code or "none"] += 1
    broken = _commonest(key for entry in rounds for key in entry.judged_broken)
    return Stats(
        sessions=len(sessions - {None, ""}),
        rounds=len(rounds),
        statuses=_commonest(entry.status for entry in rounds),
        denials=sum(bool(entry.denied) for entry in rounds),
        overrides=kinds["override"],
        revocations=kinds["revoke"],
        round_limits=kinds["round_limit"],
        partial_coverage=kinds["partial_coverage"],
        most_denied=_commonest(key for entry in rounds for key in entry.denied),
        most_overridden=_commonest(overridden),
        override_reasons=_commonest(reasons),
        enforce_candidates={key: count for key, count in broken.items() if count > 1},
        judge=_totals([entry.judge for entry in rounds]),
    )


def _read(names: Iterable[str], kind: type[_Kind], since: float) -> Iterator[_Kind]:
    for stored in (entry for name in names for entry in logs.entries(name)):
        try:
            entry = kind.model_validate(stored)
        except ValidationError:
            continue
        if entry.at.timestamp() >= since:
            yield entry


def _commonest(names: Iterable[str]) -> dict[str, int]:
    return dict(sorted(Counter(names).items(), key=lambda each: (-each[1], each[0]))[:_MOST_RULES])


def _totals(uses: list[JudgeUse]) -> JudgeTotals:
    times = [use.seconds for use in uses if use.calls]
    costs = [use.cost_usd for use in uses if use.cost_usd is not None]
    return JudgeTotals(
        runs=len(times),
        calls=sum(use.calls for use in uses),
        cached_rules=sum(use.cached for use in uses),
        seconds=round(sum(times), 2),
        median_seconds=round(median(times or [0]), 2),
        longest_seconds=round(max(times, default=0), 2),
        input_tokens=sum(use.input_tokens for use in uses),
        output_tokens=sum(use.output_tokens for use in uses),
        cost_usd=round(sum(costs), 6) if costs else None,
    )
