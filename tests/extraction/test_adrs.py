"""Decision records: their formats, their status, and what of them is a rule."""

import pytest

from actual_rules.extraction.adrs import superseded
from actual_rules.extraction.places import is_adr_path
from actual_rules.extraction.source import extract
from actual_rules.parsing.adr.record import parse_adr
from tests.extraction.support import document_of, stated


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


def test_only_the_decision_gives_rules():
    decision = "We will use queues. Consumers must be idempotent. We could add Kafka later."
    document = document_of(nygard(decision=decision), "doc/adr/0002-queues.md")
    assert stated(document.rules) == [
        "SHOULD: We will use queues.",
        "MUST: Consumers must be idempotent.",
    ]
    assert (document.title, document.adr_id, document.scope.kind) == ("Queues", "0002", "inferred")


def test_a_decision_in_the_present_tense():
    decision = (
        "All reads use the replica. Although a cache should help, it is stale.\n\n"
        "- Prefer UUID keys.\n\n### Option B\n\nAlways shard."
    )
    assert stated(document_of(nygard(decision=decision), "adr/1-db.md").rules) == [
        "SHOULD: All reads use the replica.",
        "SHOULD: Prefer UUID keys.",
    ]


@pytest.mark.parametrize("heading", ["Retries - not being considered", "Non-goals", "Future work"])
def test_what_a_decision_leaves_open_is_no_rule(heading):
    decision = f"We will use queues.\n\n### {heading}\n\nWe will not support `retry`."
    assert stated(document_of(nygard(decision=decision), "adr/1-db.md").rules) == [
        "SHOULD: We will use queues."
    ]


def test_a_choice_alone_is_a_reference():
    document = document_of(MADR, "docs/decisions/0003-gradle.md")
    assert (document.is_reference, document.rules, document.status) == (True, (), "accepted")
    assert document.lead == 'Decided: "Gradle".'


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
        ("# T\n\nStatus: Living", "accepted"),
        ("# T\n\nStatus: Approval pending", "suggested"),
        ("# T\n\nStatus: Implementation started", None),
        ("# T\n\nStatus: accepted | rejected | deprecated", None),
        ("# T\n\n## Status\n\n???", None),
        ("# T\n\n## Status", None),
        ("# T\n\n## Statut\n\nAcceptée", "accepted"),
        ("# T\n\n- Estado: Rechazada", "rejected"),
        ("# T\n\n## Status\n\nErsetzt durch ADR-7", "superseded"),
        ("# T\n\n状态\uff1a已废弃", "deprecated"),
        ("# T\n\n## ステータス\n\n未承認", "suggested"),
        ("# T\n\n## Tila\n\nKorvattu", None),
        ("# T\n\n## Notes\n\nThis ADR is superseded by ADR-7.", "superseded"),
    ],
)
def test_status(opening, status):
    assert parse_adr(f"{opening}\n\n## Decision\n\nUse it.\n", "0002-t.md").status == status


@pytest.mark.parametrize(
    ("status", "decision", "is_superseded"),
    [
        ("Accepted\n\nSupersedes [1. Cron](0001-cron.md)", "Use it.", True),
        ("Accepted. Supersedes ADR-1.", "Use it.", True),
        ("Accepted", "Use it. This decision replaces ADR-0001.", True),
        ("Aceptado. Reemplaza a ADR-1", "Use it.", True),
        ("Accepted", "The queue replaces 1 cron job.", False),
        ("Proposed\n\nSupersedes ADR-1", "Use it.", False),
        ("Accepted\n\nPartially supersedes ADR-1", "Use it.", False),
        ("Accepted\n\nAmends [1. Cron](0001-cron.md)", "Use it.", False),
    ],
)
def test_a_record_in_force_ends_the_one_it_supersedes(status, decision, is_superseded):
    (new,) = extract(nygard(status=status, decision=decision).encode(), "adr/0002-queues.md")
    records = [
        ("adr/0001-cron.md", "0001", "accepted", ()),
        (new.document.path, new.document.adr_id, new.document.status, new.supersedes),
    ]
    assert ("adr/0001-cron.md" in superseded(records)) == is_superseded


def test_a_status_that_cannot_be_read_is_reported_and_does_not_govern():
    document = document_of(nygard(status="Simmering"), "adr/0002-queues.md")
    assert not document.active
    assert [(each.kind, each.line) for each in document.warnings] == [("unread_status", 7)]


MARKUP = {
    "rst": (
        "=========\n2. Queues\n=========\n\n:Status: Rejected\n\n"
        "Decision\n--------\n\n.. a comment\n   Never read this.\n\n"
        "* Jobs must call ``send``.\n\n.. code-block:: py\n\n   # Never this\n"
    ),
    "adoc": (
        "= 2. Queues\n:status: Rejected\n\n// Never read this.\n\n== Decision\n\n"
        "* Jobs must call `+send+`.\n\n[source,py]\n----\n# Never this\n----\n"
    ),
    "mdx": (
        "import Badge from './badge';\n\n# 2. Queues\n\n## Status\n\n<Badge>Rejected</Badge>\n\n"
        "## Decision\n\n{/* Never read this. */}\n\n- Jobs must call `send`.\n"
    ),
}


@pytest.mark.parametrize(("ending", "text"), MARKUP.items(), ids=MARKUP)
def test_other_markup_keeps_its_lines(ending, text):
    document = document_of(text, f"docs/adr/0002-queues.{ending}")
    assert (document.title, document.status) == ("Queues", "rejected")
    (rule,) = document.rules
    assert rule.wording == "MUST: Jobs must call `send`."
    assert "Jobs must" in text.split("\n")[rule.line - 1]


def test_where_records_are_kept():
    records = ("docs/adr/0001-a.md", "doc/decisions/b.rst", "content/ADR-7-c.adoc")
    others = ("docs/adr/template.md", "docs/adr/README.md", "tests/adr/0001-a.md", "docs/guide.md")
    assert [path for path in (*records, *others) if is_adr_path(path)] == list(records)


def test_the_reference_style_keeps_its_levels_and_scope():
    text = (
        "---\nversion: 2\nmetadata:\n  actual:\n    adr_id: abc\n  scope:\n    root: .\n"
        '    paths: [hooks/**, "!hooks/tests/**"]\n---\n# Hooks\n\nStatus: accepted\n\n'
        "## Decision\n\n1. MUST_NOT: Block the agent.\n2. MAY: Log.\n\n"
        "## Policy Block\n\n- MUST_NOT Block the agent.\n\nOut of scope:\n- Use in tests\n"
    )
    document = document_of(text, "docs/adr/hooks.md")
    assert stated(document.rules) == ["MUST NOT: Block the agent.", "MAY: Log."]
    assert (document.adr_id, document.scope.summary) == ("abc", "hooks/** less hooks/tests/**")


def test_the_lead_in_to_an_example_is_no_rule():
    decision = "We will use queues.\n\nConsider the output:\n\n```\nqueued\n```"
    assert stated(document_of(nygard(decision=decision), "adr/1-db.md").rules) == [
        "SHOULD: We will use queues."
    ]
