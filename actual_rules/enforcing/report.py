"""The results of enforcing as plain data, for `--json`, MCP and a model's next round."""

from collections.abc import Sequence
from typing import Any

from actual_rules.enforcing.proof import Proof
from actual_rules.enforcing.scorecard import DECIDERS, Scorecard
from actual_rules.model.verdicts import Finding

_MOST_SAMPLES = 5


def samples(findings: Sequence[Finding], most: int = _MOST_SAMPLES) -> list[Finding]:
    """A few findings, from files all over the tree."""
    firsts = list({each.path: each for each in reversed(findings)}.values())[::-1]
    return firsts[:: len(firsts) // most or 1][:most]


def proof_data(proof: Proof) -> dict[str, Any]:
    return {
        "check": proof.draft.entry,
        "drafter": proof.draft.drafter,
        "grade": proof.grade,
        "reason": proof.reason,
        "files": proof.files,
        "failing_files": proof.failing_files,
        "matches": len(proof.findings),
        "samples": [_finding_data(each) for each in samples(proof.findings)],
        "commits": proof.commits,
        "stopped": [
            {"commit": commit.id, "subject": commit.subject, **_finding_data(findings[0])}
            for commit, findings in proof.stopped
        ],
    }


def scorecard_data(card: Scorecard) -> dict[str, Any]:
    data: dict[str, Any] = {"rules": len(card.rules)}
    for decider in DECIDERS:
        data[decider] = {"rules": len(card.by(decider)), "old_faults": card.old_faults(decider)}
    data["checks"]["blocking"] = sum(each.blocks for each in card.rules)
    data["checks"]["in_part"] = sum(each.in_part for each in card.by("checks"))
    data["old_faults"] = {
        each.target.key: each.old_faults for each in card.rules if each.old_faults
    }
    data["reworded"] = [each.target.key for each in card.rules if each.target.is_reworded]
    return data


def _finding_data(finding: Finding) -> dict[str, Any]:
    return {"path": finding.path, "line": finding.line, "text": finding.text}
