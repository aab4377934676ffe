"""The second stage, through the real SDK against a scripted model."""

import json

import pytest

from actual_rules import load, select
from actual_rules.selectors.ranking.stage import RankOpinion
from tests.selection.support import add_topics
from tests.support.scripted_model import ScriptedModel, Turn

PLAN = "Sign access tokens with RS256, send a header from the gateway, and round the amounts"


@pytest.fixture
def ask(repo, monkeypatch):
    add_topics(repo)

    def run(turn, *arguments):
        with ScriptedModel(otherwise=turn) as model:
            for name, value in model.environment.items():
                monkeypatch.setenv(name, value)
            return repo.run("rules", *arguments, "--json", "--runner", "openai-api").json, model

    return run


def verdicts(**by_slug):
    rows = [{"slug": slug, "verdict": said, "reason": "Said so."} for slug, said in by_slug.items()]
    return Turn(answer={"verdicts": rows})


def test_verdicts_reorder_drop_and_rescue(ask):
    turn = verdicts(tokens="related", money="governs", limits="unrelated", invented="governs")
    found, model = ask(turn, "select", PLAN, "--limit", 2)
    picks = [(each["slug"], each["stage"], each["verdict"]) for each in found["selected"]]
    assert picks == [("money", "ranked", "governs"), ("tokens", "ranked", "related")]
    counts = {"candidates": 3, "governs": 1, "related": 1, "unrelated": 1, "unjudged": 0}
    assert found["stage2"] == {"status": "applied", **counts}
    assert found["runner"] == "openai-api"
    assert PLAN in model.requests[0].text


@pytest.mark.parametrize(
    "turn", [Turn("Prose."), Turn("No.", status=400), verdicts(), verdicts(tokens="unrelated")]
)
def test_any_failure_keeps_the_first_stage(ask, turn):
    found, _ = ask(turn, "select", PLAN, "--limit", 1)
    assert found["stage2"]["status"] == "failed"
    assert [(each["slug"], each["stage"]) for each in found["selected"]] == [
        ("tokens", "prefilter")
    ]


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ((PLAN,), "not-needed"),
        ((PLAN, "--limit", 1, "--no-rank"), "not-requested"),
        (("--file", "billing/invoices/a.py", "--file", "test_a.py", "--limit", 1), "no-plan"),
    ],
)
def test_no_model_is_asked_without_need(ask, arguments, status):
    found, model = ask(verdicts(), "select", *arguments)
    assert (found["stage2"]["status"], model.requests) == (status, [])


def test_without_a_runner_select_answers_and_eval_refuses(repo):
    add_topics(repo)
    found = repo.run("rules", "select", PLAN, "--limit", 1, "--json").json
    assert (found["stage2"]["status"], len(found["selected"])) == ("unavailable", 1)
    repo.write({"cases.json": json.dumps([{"name": "a", "plan": PLAN, "expected": []}])})
    assert repo.run("rules", "eval", "--golden", "cases.json", "--rank").code == 2


def test_a_ranker_cannot_overrule_a_header(repo):
    add_topics(repo)
    repo.rule("db", "Schema", "MUST: Migrate.", paths=["db/**"])

    def ranker(plan, files, documents):
        return {
            d.path: RankOpinion("governs" if d.slug == "money" else "unrelated") for d in documents
        }

    found = select(load(repo.root), PLAN, ["db/a.sql"], limit=2, ranker=ranker)
    assert [match.document.slug for match in found.matches] == ["db", "money"]


def test_eval_scores_both_stages(ask, repo):
    repo.write({"cases.json": json.dumps([{"name": "a", "plan": PLAN, "expected": ["money"]}])})
    arguments = ("eval", "--golden", "cases.json", "--rank", "--limit", 1)
    found, _ = ask(verdicts(money="governs"), *arguments)
    assert (found["scope_index"]["micro"]["f1"], found["two_stage"]["micro"]["f1"]) == (0, 1)
