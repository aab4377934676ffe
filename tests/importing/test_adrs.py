"""Decision records: their ids, their status, and what of them is a rule."""

import pytest

from actual_rules.importing.sources.adrs import read_adrs
from actual_rules.index.ruleset import load
from actual_rules.parsing.adr.record import parse_adr
from tests.importing.support import imported, worded


def nygard(title="2. Queues", status="Accepted", decision="We will use queues."):
    return (
        f"# {title}\n\nDate: 2025-01-01\n\n## Status\n\n{status}\n\n"
        "## Context\n\nCalls must not time out.\n\n"
        f"## Decision\n\n{decision}\n\n## Consequences\n\nWe must run a broker.\n"
    )


MADR = """\
---
nav_order: 3
---
# Use Gradle

## Context and Problem Statement

Which tool should we use?

## Considered Options

* Use Maven
* Use Gradle

## Decision Outcome

Chosen option: "Gradle", because

* builds must be quick.

### Consequences

* Bad, because we must learn it.

## Pros and Cons of the Options

### Use Maven

* Always use XML.
"""


def test_only_the_decision_gives_rules(repo):
    decision = "We will use queues. Consumers must be idempotent. We could add Kafka later."
    document = imported(repo, {"doc/adr/0002-queues.md": nygard(decision=decision)})["0002-queues"]
    assert worded(document) == [
        "SHOULD: We will use queues.",
        "MUST: Consumers must be idempotent.",
    ]
    assert (document.title, document.adr_id, document.scope.kind) == ("Queues", "0002", "inferred")


def test_a_decision_in_the_present_tense(repo):
    decision = (
        "All reads use the replica. Although a cache should help, it is stale.\n\n"
        "- Times are in UTC.\n- Prefer UUID keys.\n\n### Option B\n\nAlways shard."
    )
    assert worded(imported(repo, {"adr/1-db.md": nygard(decision=decision)})["1-db"]) == [
        "SHOULD: All reads use the replica.",
        "SHOULD: Times are in UTC.",
        "SHOULD: Prefer UUID keys.",
    ]


def test_a_choice_alone_is_a_reference(repo):
    document = imported(repo, {"docs/decisions/0003-gradle.md": MADR})["0003-gradle"]
    assert (document.is_reference, document.rules, document.status) == (True, (), "accepted")
    assert document.lead == 'Decided: "Gradle". Imported from `docs/decisions/0003-gradle.md`.'


def test_the_reader_keeps_each_part_with_its_line():
    adr = parse_adr(MADR, "0003-gradle.md")
    assert adr.context == (("Which tool should we use?", 8),)
    assert adr.options[:2] == (("Use Maven", 12), ("Use Gradle", 13))
    assert adr.choice == ('"Gradle"', 17)


def test_a_y_statement():
    text = (
        "# Sessions\n\n> In the context of the shop, facing load, we decided for a session table\n"
        "> and neglected cookies, to achieve safety, accepting more reads.\n"
    )
    adr = parse_adr(text, "AgDR-0007-sessions.md")
    assert (adr.id, adr.choice.text, adr.in_force) == ("AgDR-0007", "a session table", True)
    assert adr.options[0].text == "and neglected cookies"


@pytest.mark.parametrize(
    ("opening", "status"),
    [
        ("# T", "accepted"),
        ("---\nstatus: deprecated\n---\n# T", "deprecated"),
        ('---\n# status: "{proposed}"\n---\n# T', "accepted"),
        ("# T\n\n- Status: proposed\n- Date: 2025", "suggested"),
        ("# T\n\n**Status** Approved <!-- or Rejected -->", "accepted"),
        ("# T\n\n**Date:** 2025 | **Status:** Draft", "draft"),
        ("# T\n\n| Status | Rejected |\n|--|--|\n| Date | 2025 |", "rejected"),
        ("# T\n\n| Date | Status |\n|--|--|\n| 2025 | Rejected |", "rejected"),
        ("# T\n\n## Status: Proposed", "suggested"),
        ("T\n=\n\nStatus\n------\n✅ On hold", "deferred"),
        ("# T\n\n## Status\n\nAccepted\n\nSuperceded by [5. X](0005-x.md)", "superseded"),
        ("# T\n\n## Status\n\nPartly superseded by ADR-5", "accepted"),
        ("# T\n\n## Status\n\nAccepted\n\nSupersedes ADR-1", "accepted"),
        ("# T\n\n## Status\n\n~~Accepted~~ Deprecated", "deprecated"),
        ("# T\n\n## Status\n\n- 2024-01-02 Proposed\n- 2024-02-03 Accepted", "accepted"),
        ("# T\n\nStatus: bikeshedding", None),
    ],
)
def test_status(opening, status):
    assert parse_adr(f"{opening}\n\n## Decision\n\nUse it.\n", "0002-t.md").status == status


@pytest.mark.parametrize(
    ("status", "old_is_active"),
    [
        ("Accepted\n\nSupersedes [1. Cron](0001-cron.md)", False),
        ("Accepted. Supersedes ADR-1.", False),
        ("Proposed\n\nSupersedes ADR-1", True),
        ("Accepted\n\nPartially supersedes ADR-1", True),
        ("Accepted\n\nAmends [1. Cron](0001-cron.md)", True),
    ],
)
def test_a_record_in_force_ends_the_one_it_supersedes(repo, status, old_is_active):
    files = {"adr/0001-cron.md": nygard("1. Cron"), "adr/0002-queues.md": nygard(status=status)}
    assert imported(repo, files)["0001-cron"].active == old_is_active


def test_discovery_and_ids(repo):
    names = (
        *("docs/adr/0001-a.md", "docs/adr/20250311-b.md", "docs/adr/20250311-c.md"),
        *("pay/docs/adr/0001-a.md", "why/0004-d.md"),
        *("docs/adr/template.md", "docs/adr/README.md", "tests/adr/0001-a.md", "docs/guide.md"),
    )
    repo.write({**dict.fromkeys(names, nygard("Queues")), ".adr-dir": "why\n"})
    ids = [adr.id for adr in read_adrs(load(repo.root))]
    assert ids == ["0001", "20250311-b", "20250311-c", "pay/docs/adr/0001", "0004"]


def test_the_reference_style_keeps_its_levels_and_scope(repo):
    text = (
        "---\nversion: 2\nmetadata:\n  actual:\n    adr_id: abc\n  scope:\n    root: .\n"
        '    paths: [hooks/**, "!hooks/tests/**"]\n---\n# Hooks\n\nStatus: accepted\n\n'
        "## Decision\n\n1. MUST_NOT: Block the agent.\n2. MAY: Log.\n\n"
        "## Policy Block\n\n- MUST_NOT Block the agent.\n\nOut of scope:\n- Use in tests\n"
    )
    document = imported(repo, {"docs/adr/hooks.md": text})["hooks"]
    assert worded(document) == ["MUST NOT: Block the agent.", "MAY: Log."]
    assert (document.adr_id, document.scope.summary) == ("abc", "hooks/** less hooks/tests/**")
