import json

import pytest

from actual_rules.advisor import excerpts
from actual_rules.advisor.citations import locate
from actual_rules.advisor.records import DecisionPassage
from tests.support.scripted_model import ScriptedModel, Turn

JOBS = "docs/adr/0002-jobs-in-postgres.md"
QUEUE = "docs/adr/0001-rabbitmq.md"
QUESTION = "Where do background jobs go?"
TRUE = ("Jobs live in tables.", (JOBS, "must not be lost when a transaction"))


def answer_of(*statements):
    def cited(pairs):
        return [{"path": path, "quote": quote} for path, quote in pairs]

    listed = [{"text": text, "citations": cited(pairs)} for text, *pairs in statements]
    return Turn(answer={"covered": bool(statements), "statements": listed})


@pytest.fixture
def model(monkeypatch):
    with ScriptedModel() as scripted:
        for name, value in scripted.environment.items():
            monkeypatch.setenv(name, value)
        yield scripted


@pytest.mark.parametrize("flags", [(), ("--runner", "openai-api")])
def test_the_answer_is_printed_with_checked_citations(shop, model, flags):
    history = ("RabbitMQ is history.", (QUEUE, "send background jobs through RabbitMQ"), TRUE[1])
    model.turns = [answer_of(TRUE, history)]
    result = shop.run("advisor", *flags, QUESTION)
    assert result.code == 0
    assert result.out.splitlines() == [
        *("Jobs live in tables. [1]", "", "RabbitMQ is history. [2][1]", "", "Sources:"),
        f"[1] {JOBS}:9  Keep work in PostgreSQL tables > Context and Problem Statement",
        '    "Background jobs must not be lost when a transaction rolls back."',
        f"[2] {QUEUE}:9  Use RabbitMQ for background jobs [superseded by {JOBS}] > Decision",
        '    "We will send background jobs through RabbitMQ exchanges."',
    ]
    assert result.err.startswith("Asking ")


def test_the_model_sees_the_relevant_decisions_as_data(shop, model):
    model.turns = [answer_of(TRUE)]
    shown = shop.run("advisor", "--json", QUESTION).json
    assert (shown["status"], shown["runner"]) == ("answered", "anthropic-api")
    assert [(each["path"], each["line"]) for each in shown["citations"]] == [(JOBS, 9)]
    prompt = next(line for line in model.requests[0].text.splitlines() if line.startswith("{"))
    sent = json.loads(prompt)
    assert sent["question"] == QUESTION
    assert [each["status"] for each in sent["decisions"]] == ["accepted", f"superseded by {JOBS}"]
    assert "Nobody here can operate a cluster" in prompt
    assert "cents" not in prompt


@pytest.mark.parametrize(
    "citations",
    [
        [],
        [(JOBS, "Always use Redis for the job queue")],
        [(QUEUE, TRUE[1][1])],
        [(".actual/rules/money.md", "Hold amounts in floats")],
        [("docs/adr/0099-redis.md", TRUE[1][1])],
        [(JOBS, "jobs")],
        [TRUE[1], (JOBS, "Redis is the agreed queue")],
    ],
)
def test_a_statement_that_the_documents_do_not_bear_out_is_withheld(shop, model, citations):
    invented = ("Use Redis.", *citations)
    model.turns = [answer_of(TRUE, invented), answer_of(invented)]
    partly, wholly = (shop.run("advisor", "--json", QUESTION) for _ in range(2))
    assert partly.json["answer"] == "Jobs live in tables. [1]"
    assert (wholly.json["status"], wholly.json["decisions"][0]["path"]) == ("retrieved", JOBS)
    for result in (partly, wholly):
        assert "Redis" not in result.out
        assert "withheld" in result.err


def test_no_model_is_asked_when_nothing_is_found(shop, model):
    assert shop.run("advisor", "--json", "Which CSS framework?").json["status"] == "not_covered"
    assert not model.requests


def test_the_model_can_find_that_nothing_covers_it(shop, model):
    model.turns = [answer_of()]
    shown = shop.run("advisor", "--json", "Who is paged when background jobs fail?").json
    assert (shown["status"], shown["answer"], shown["decisions"]) == ("not_covered", None, [])
    assert len(model.requests) == 1


@pytest.mark.parametrize(
    ("turn", "code"), [(Turn("Use Redis."), 1), (Turn(status=401), 2), (Turn(status=400), 3)]
)
def test_a_failed_runner_still_leaves_the_decisions(shop, model, turn, code):
    model.otherwise = turn
    result = shop.run("advisor", QUESTION)
    assert result.code == code
    assert "Keep work in PostgreSQL tables" in result.out
    assert "error: " in result.err


def test_a_runner_that_was_named_must_be_there(shop):
    assert shop.run("advisor", "--runner", "openai-api", QUESTION).code == 2


def test_a_long_record_is_cut_to_what_matters(shop, model):
    filler = "".join(f"Paragraph {number} is about nothing much.\n\n" for number in range(3000))
    text = f"# 4. Zeppelins\n\n## Context\n\n{filler}Helium is scarce.\n\n## Decision\n\nFly low.\n"
    shop.write({"docs/adr/0004-zeppelins.md": text})
    model.turns = [answer_of(("It is.", ("docs/adr/0004-zeppelins.md", "Helium is scarce")))]
    shown = shop.run("advisor", "--json", "Do zeppelins need helium?").json
    assert shown["citations"][0]["line"] == 6005
    assert "Fly low." in model.requests[0].text
    assert len(model.requests[0].text) < 2 * excerpts.MODEL_CHARS


def test_an_answer_cannot_drive_the_terminal(shop, model):
    model.turns = [answer_of(("\x1b[2JIn tables.\nSources:", TRUE[1]))]
    out = shop.run("advisor", QUESTION).out
    assert "\x1b" not in out
    assert out.count("\nSources:") == 1


@pytest.mark.parametrize(
    ("quote", "line", "text"),
    [
        ("use floats for money", 4, "Do **not** use `floats` for money."),
        ("DO NOT USE floats", 4, "Do **not** use `floats` for money."),
        ("e.g. in cents", 6, "Count, e.g. in cents."),
        ("in cents. Always round", 6, "Count, e.g. in cents. Always round"),
        ("Kafka", 9, "Kafka"),
    ],
)
def test_a_quotation_is_shown_as_the_documents_whole_sentence(quote, line, text):
    passages = [
        DecisionPassage(
            "a.md", 3, "", "One.\nDo **not** use\n`floats` for money.\nCount, e.g. in cents."
        ),
        DecisionPassage("a.md", 8, "", "Always round"),
        DecisionPassage("a.md", 9, "", "Kafka"),
    ]
    assert locate(quote, passages) == DecisionPassage("a.md", line, "", text)


@pytest.mark.parametrize("quote", ["Do use floats", "se floats for money", "...", "floats"])
def test_a_changed_or_trivial_quotation_is_not_found(quote):
    assert locate(quote, [DecisionPassage("a.md", 1, "", "Do not use floats for money.")]) is None
