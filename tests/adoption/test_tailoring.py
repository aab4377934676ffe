import json
import os
import re
import signal
import subprocess
import sys

import pytest

from actual_rules import ModelCalls, TailorAnswer, adopt, load
from actual_rules.adoption.tailoring.model_tailor import ModelTailor
from actual_rules.adoption.tailoring.protocol import DecisionToTailor, TailorRequest
from actual_rules.config.user import update_user_config
from actual_rules.model.user_config import UserConfig
from actual_rules.runners.protocol import ModelReply, Usage
from tests.adoption.samples import FORCE, layered_service, proposed
from tests.support.scripted_model import ScriptedModel, Turn

SQL, PATH = "pack/python-sql-parameters", "pack/python-import-path"
SQL_FILE = ".actual/rules/python-sql-parameters.md"
CURSOR = ".cursor/rules/store.mdc"
RULE = {"id": "R-PYSQL-001", "level": "MUST_NOT", "statement": "Format values in `shop.store`."}


@pytest.fixture
def service(repo):
    repo.write(layered_service())
    return repo


def run(repo, *answers, **more):
    return adopt(load(repo.root), tailor=lambda _: TailorAnswer(decisions=answers), **more)


def accept_all(proposals):
    return {proposal.key: True for proposal in proposals}


def test_a_callers_tailor_rewords_narrows_and_drops(service):
    extra = {"id": "R-PYSQL-002", "level": "MUST", "statement": "Be careful."}
    reworded = {"key": SQL, "paths": ["shop/store/**"], "rules": [RULE, extra]}
    result = run(service, reworded, {"key": PATH, "applies": False, "reason": "No."})
    document = load(service.root).document(SQL_FILE)
    assert [(r.level, r.statement) for r in document.rules] == [
        ("MUST_NOT", RULE["statement"]),
        ("SHOULD", "Be careful."),  # It has no check.
    ]
    assert [check.rule for check in document.checks] == ["R-PYSQL-001"]
    assert document.scope.covers("shop/store/a.py") and not document.scope.covers("shop/api/a.py")
    assert PATH in [each.key for each in result.omitted]
    assert service.run("rules", "validate", "--strict").code == 0


@pytest.mark.parametrize("path", ["nowhere/**", "../outside/**", "pyproject.toml", "!shop/**"])
def test_a_scope_that_matches_no_real_file_voids_the_answer(service, path):
    result = run(service, {"key": SQL, "paths": [path], "rules": [RULE]})
    assert "shop.store" not in service.read(SQL_FILE)
    assert "was ignored" in result.notices[0]


def test_a_change_to_an_existing_rule_shows_its_files_and_needs_a_person(service):
    service.rule("thin", "Thin Store", "MUST NOT: Use the web framework.", more="\n<!-- ours -->\n")
    before = service.read(".actual/rules/thin.md")
    answer = {"key": "amend/thin", "paths": ["shop/**"], "rules": [RULE]}
    proposal, verdict = run(service, answer).decided[-1]
    assert (verdict, service.read(".actual/rules/thin.md")) == ("skipped", before)
    assert "covers 19 files" in proposal.evidence
    run(service, answer, review=accept_all)
    assert before.strip() in service.read(".actual/rules/thin.md")
    document = load(service.root).document(".actual/rules/thin.md")
    assert document.scope.summary == "shop/**"


def test_an_amendment_to_a_new_import_falls_with_it_and_survives_a_sync(service):
    service.write({CURSOR: "---\ndescription: Store\n---\n- Never use the web framework here.\n"})

    def tailor(request):
        (own,) = (each for each in request.decisions if each.existing)
        return TailorAnswer(decisions=[{"key": own.key, "paths": ["shop/store/**"]}])

    def only_amendments(proposals):
        return {each.key: True for each in proposals if each.origin == "amendment"}

    assert not adopt(load(service.root), tailor=tailor, review=only_amendments).changes
    adopt(load(service.root), tailor=tailor, review=accept_all)
    assert service.run("sync", "--check").code == 0
    assert load(service.root).document(CURSOR).scope.summary == "shop/store/**"


def test_no_secret_reaches_the_tailor(service):
    leaks = (
        'password = "hunter2"\nURL = "postgres://me:hunter2@db/x"\n'
        'x = "hunter2a8f7d6s5a4d3f2g1h0"\nAPI_KEY = (\n    "hunter2"\n)\n'
    )
    for number in range(6):
        service.write({f"shop/store/part{number}.py": f"from sqlalchemy import select\n{leaks}"})
    service.write({".env": "A=hunter2", "shop/sql_secrets.py": "sql = 'hunter2'"})
    seen = []
    adopt(load(service.root), tailor=lambda asked: seen.append(asked) or TailorAnswer(decisions=[]))
    assert "from sqlalchemy import select" in seen[0].model_dump_json()
    assert "hunter2" not in seen[0].model_dump_json()


def rewording(request):
    if '"documents"' in request.text:
        return Turn(answer={"drafts": []})
    keys = re.findall(r'"key": "(.+)"', request.text)
    blank = {"applies": True, "reason": "Fits.", "paths": [], "rules": []}
    decisions = [blank | {"key": key, "rules": [RULE] * (key == SQL)} for key in keys]
    return Turn(answer={"decisions": decisions}, delay=0.2)


def with_model(repo, model, monkeypatch, *flags):
    for name, value in model.environment.items():
        monkeypatch.setenv(name, value)
    return repo.run(*FORCE, "--runner", "openai-api", *flags)


def test_a_model_is_announced_asked_concurrently_and_only_once(service, monkeypatch):
    update_user_config("batch_size", value=1)
    service.write({"shop/main.py": "app = FastAPI()\n"})
    with ScriptedModel(otherwise=rewording) as model:
        first = with_model(service, model, monkeypatch, "--dry-run", "--max-budget-usd", "1")
        assert "A model will be called" in first.err and "cannot be enforced" in first.err
        calls = len(model.requests)
        assert calls >= model.most_at_once == 3
        for _ in range(2):
            with_model(service, model, monkeypatch)
        assert len(model.requests) == calls
    assert RULE["statement"] in service.read(SQL_FILE)


def test_an_interrupt_during_tailoring_asks_no_more_and_writes_nothing(service):
    update_user_config("batch_size", value=1)
    update_user_config("concurrency", value=1)
    before = service.snapshot()

    def interrupting(_request):
        process.send_signal(signal.SIGINT)
        return Turn("Late.", delay=5)

    with ScriptedModel(otherwise=interrupting) as model:
        process = subprocess.Popen(
            [sys.executable, "-m", "actual_rules", *FORCE, "--runner", "openai-api"],
            cwd=service.root,
            env=os.environ | model.environment,
            stderr=subprocess.PIPE,
        )
        errors = process.communicate()[1]
    assert process.returncode and b"Traceback" not in errors
    assert (len(model.requests), service.snapshot()) == (1, before)


def test_a_failing_model_leaves_the_rules_as_they_are(service, monkeypatch):
    with ScriptedModel(otherwise=Turn("I would rather chat.")) as model:
        result = with_model(service, model, monkeypatch, "--json")
    assert proposed(result)[SQL] == "accepted"
    assert "a model call failed" in result.err and result.json["tailor"]["failures"]


def test_a_budget_of_nothing_calls_nothing(service, monkeypatch):
    with ScriptedModel() as model:
        result = with_model(service, model, monkeypatch, "--max-budget-usd", "0")
    assert (result.code, model.requests) == (0, [])


class PricedRunner:
    name, model, reports_cost = "priced", None, True

    def __init__(self):
        self.budgets, self.asked = [], []

    def ask(self, system, prompt, answer_type, deadline, budget_usd=None):
        self.budgets.append(budget_usd)
        self.asked += json.loads(prompt)["decisions"]
        return ModelReply(answer_type(decisions=[]), Usage(cost_usd=0.5))


def request_of(count):
    blank = {"existing": True, "title": "", "reason": "", "paths": [], "rules": []}
    blank |= {"checked_rules": [], "excerpts": []}
    decisions = [DecisionToTailor(key=str(number), **blank) for number in range(count)]
    return TailorRequest(projects=[], decisions=decisions)


def test_each_call_gets_what_is_left_of_the_budget():
    runner = PricedRunner()
    tailor = ModelTailor(ModelCalls(runner, UserConfig(batch_size=1), budget_usd=1))
    assert len(tailor(request_of(5)).decisions) == 2
    assert (runner.budgets, len(tailor.calls.failures)) == ([1, 0.5], 3)


def test_a_large_rule_set_is_asked_about_over_several_runs():
    runner, counts = PricedRunner(), []
    for _ in range(3):
        ModelTailor(ModelCalls(runner, UserConfig()))(request_of(70))
        counts.append(len(runner.asked))
    assert counts == [60, 70, 70]
