from pathlib import Path

import pytest

from actual_rules import load
from actual_rules.advisor.local import ask
from tests.advisor.conftest import POSTGRES
from tests.support.corpus import CORPUS, install_rules, needs_corpus
from tests.support.repo import Link

JOBS = "docs/adr/0002-jobs-in-postgres.md"
MONEY = ".actual/rules/money.md"


def found(repo, question):
    return [finding.subject.paths[0] for finding in ask(load(repo.root), question).findings]


def test_with_no_runner_the_rules_are_printed_with_their_lines(shop):
    shop.write({"billing/total.py": ""})
    result = shop.run("advisor", "Can I keep amounts in floats or doubles?", cwd="billing")
    assert result.code == 0
    assert result.out.splitlines()[2:5] == [
        "Keep Money Exact",
        f"  {MONEY}:12  Rules",
        "    R-2 MUST NOT: Hold amounts in floats. Use integer cents.",
    ]
    assert "Logging" not in result.out
    assert result.out.endswith("No decision mentions: doubles\n")
    assert "no model was asked" in result.err


@pytest.mark.parametrize(
    ("question", "path"),
    [
        ("Why not Kafka?", JOBS),
        ("What caused the outages?", JOBS),
        ("do we use postgresql", JOBS),
        ("What does ADR-2 say?", JOBS),
        ("Can I use S3?", "docs/adr/0003-graphql.md"),
        ("Explain r-log-001.", ".actual/rules/logs.md"),
        ("What applies to `billing/invoices/new.py`?", MONEY),
        ("How should a new checkout page represent money?", MONEY),
    ],
)
def test_a_covered_question_finds_its_decision(shop, question, path):
    assert found(shop, question)[0] == path


@pytest.mark.parametrize(
    "question",
    [
        "Which CSS framework should we use?",
        "How do we deploy to Kubernetes?",
        "What should we use?",
        "What does ADR-9 say?",
        "What applies to web/app.ts?",
        "What applies to ../../elsewhere/a.py?",
        "???",
    ],
)
def test_nothing_covers_the_rest(shop, question):
    result = shop.run("advisor", question)
    assert result.code == 0
    assert result.out.startswith("Nothing in this repository's decisions covers this question.")


def test_every_passage_is_at_its_line(shop):
    answer = shop.run("advisor", "--json", "Kafka, or SKIP LOCKED?").json
    (decision,) = answer["decisions"]
    lines = POSTGRES.splitlines()
    assert [(each["section"], each["line"]) for each in decision["passages"]] == [
        ("Decision Outcome", 1 + lines.index(decision["passages"][0]["text"])),
        ("Considered Options", 1 + lines.index("| Kafka | Nobody here can operate a cluster |")),
        ("Decision Outcome", 1 + lines.index("SELECT id FROM jobs")),
    ]


def test_a_superseded_decision_is_marked_and_follows_its_successor(shop):
    titles = [line for line in shop.run("advisor", "RabbitMQ?").out.splitlines() if line[:1] > " "]
    assert titles[1:] == [
        "Keep work in PostgreSQL tables",
        f"Use RabbitMQ for background jobs [superseded by {JOBS}]",
    ]


def test_decisions_out_of_force_do_not_pass_for_an_answer(shop):
    shop.rule("soap", "Offer GraphQL over SOAP", "MUST: Wrap it.", status="superseded")
    out = shop.run("advisor", "Do we offer GraphQL?").out
    assert out.startswith("No decision in force covers this question.")
    assert "Expose GraphQL to partners [suggested, not in force]" in out
    assert "Offer GraphQL over SOAP [superseded, not in force]" in out


def test_records_that_supersede_each_other_end(repo):
    for this, other in ((1, 2), (2, 1)):
        text = f"# Cache {this}\n\nStatus: superseded by ADR-{other}\n\n## Decision\n\nCache it.\n"
        repo.write({f"docs/adr/000{this}-cache.md": text})
    assert len(found(repo, "cache")) == 2


@pytest.mark.parametrize("flags", [(), ("--move",)])
def test_an_imported_record_is_one_decision_and_keeps_its_context(shop, flags):
    assert shop.run("rules", "import", *flags).code == 0
    answer = ask(load(shop.root), "What caused the outages?")
    (finding,) = answer.findings
    assert answer.searched == 5
    assert sum("two outages" in passage.text for passage in finding.passages) == 1


def test_an_edit_shows_in_the_next_answer(shop):
    assert not found(shop, "Why not Pulsar?")
    shop.write({JOBS: POSTGRES.replace("Kafka", "Pulsar")})
    assert found(shop, "Why not Pulsar?") == [JOBS]
    (shop.root / JOBS).unlink()
    assert not found(shop, "Why not Pulsar?")


def test_line_ends_and_a_byte_order_mark_change_nothing(shop):
    clean = shop.run("advisor", "Why not Kafka?").out
    shop.write({JOBS: "\ufeff" + POSTGRES.replace("\n", "\r\n")})
    assert shop.run("advisor", "Why not Kafka?").out == clean


def test_files_that_were_not_searched_are_named(shop, tmp_path):
    (tmp_path / "private.md").write_text("# 7. Payroll\n\n## Decision\n\nPayroll is secret.\n")
    unread = {
        "docs/adr/0007-link.md": Link(str(tmp_path / "private.md")),
        "docs/adr/0008-latin.md": b"# Payroll caf\xe9\n",
        "docs/adr/0010-open.md": "---\nstatus: accepted\n# Payroll\n",
        ".actual/rules/broken.md": "# Payroll\n",
    }
    shop.write(unread)
    result = shop.run("advisor", "--json", "payroll")
    assert result.json["status"] == "not_covered"
    assert all(f"warning: {path}" in result.err for path in unread)


def test_an_empty_repository_says_how_to_begin(repo):
    assert "no ADRs and no rule documents" in repo.run("advisor", "How do we log?").out


@pytest.mark.parametrize("words", [(), (" ",), ("why " * 3000,)], ids=["none", "blank", "long"])
def test_a_missing_or_huge_question_is_refused(shop, words):
    assert shop.run("advisor", *words).code == 2


@needs_corpus
def test_real_records_are_told_from_gaps(repo):
    lines = Path(__file__).with_name("questions.tsv").read_text().splitlines()
    covered, uncovered = [], []
    for name, question, expected in (line.split("\t") for line in lines if line[0] != "#"):
        findings = ask(load(_copy_of(name, repo)), question).findings
        names = [finding.subject.paths[0] + finding.subject.title for finding in findings]
        if expected == "-":
            uncovered.append(not findings)
        else:
            covered.append(any(expected in each for each in names))
    assert sum(covered) / len(covered) >= 0.9
    assert sum(uncovered) / len(uncovered) >= 0.85


def _copy_of(name, repo):
    copy = type(repo)(repo.root.with_name(name))
    if not copy.root.exists():
        copy.create(copy.root)
        records = CORPUS / "adr" / name
        if records.is_dir():
            copy.write({p.relative_to(records): p.read_bytes() for p in records.rglob("*.md")})
        else:
            install_rules(CORPUS / "actual" / name, copy)
    return copy.root
