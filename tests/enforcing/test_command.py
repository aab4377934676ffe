import json

import pytest

from actual_rules import load
from tests.enforcing.support import effect_of, enforced, modules, with_rules
from tests.support.scripted_model import ScriptedModel, Turn

FORCE = ("rules", "enforce", "--force")
RULES = "- Never call `freeze()`.\n- Always hold amounts in whole cents."
CENTS = {
    "forbid": {"code": "float($$$)", "language": "python"},
    "bad": "float(a)",
    "good": "int(a)",
}


@pytest.fixture
def shop(repo):
    return with_rules(repo, RULES, modules(4))


def todo(repo):
    documents = repo.run("rules", "enforce", "--todo", "--json").json["documents"]
    return [rule for document in documents for rule in document["rules"]]


def give(repo, drafts, *flags):
    return repo.run("rules", "enforce", "--drafts", "-", "--json", *flags, stdin=drafts)


def test_force_records_in_an_amendment_and_a_second_run_changes_nothing(shop):
    source = shop.read("AGENTS.md")
    assert "blocks" in shop.run(*FORCE).out
    after = shop.snapshot()
    assert "Nothing changed" in shop.run(*FORCE).out
    assert (shop.snapshot(), shop.read("AGENTS.md")) == (after, source)
    assert shop.run("rules", "validate", "--strict").code == 0


def test_a_dry_run_writes_nothing_and_shows_the_scorecard_that_it_would_give(shop):
    before = shop.snapshot()
    card = shop.run("rules", "enforce", "--dry-run", "--json").json["scorecard"]
    assert (card["checks"]["rules"], card["judge"]["rules"], shop.snapshot()) == (1, 1, before)


def test_a_review_needs_a_terminal(shop):
    result = shop.run("rules", "enforce")
    assert result.code == 2 and "--force" in result.err


@pytest.mark.parametrize(("keys", "checks"), [("y\n", 1), ("a\n", 1), ("s\n", 0), ("n\n", 0)])
def test_the_review_shows_the_evidence_and_does_as_it_is_told(shop, monkeypatch, keys, checks):
    monkeypatch.setattr("actual_rules.cli.terminal.require_terminal", lambda **_: None)
    result = shop.run("rules", "enforce", "--no-tui", stdin=keys)
    assert "0 matches today in 4 files" in result.out
    assert len(load(shop.root).active[0].checks) == checks
    offered = shop.run("rules", "enforce", "--dry-run", "--json").json["proposals"]
    assert len(offered) == (keys == "s\n")


def test_a_rule_that_nobody_follows_can_become_advice(repo):
    with_rules(repo, "- Never call `freeze()`.", modules(9, "freeze()\n"))
    assert "Not followed by the code" in repo.run(*FORCE).out
    result = enforced(repo, review=lambda offered: {offered[0].target.key: "advice"})
    assert not load(repo.root).active[0].rules[0].binding
    assert result.scorecard.old_faults("checks") == 9


def test_twins_get_one_check(repo):
    with_rules(repo, RULES, modules(2) | {"CLAUDE.md": "# Notes\n\n- Never call `freeze()`.\n"})
    result = enforced(repo)
    assert (len(result.decided), len(result.scorecard.rules), enforced(repo).changes) == (1, 2, [])


def test_a_reworded_rule_is_flagged_and_waits_for_a_person(repo):
    repo.rule("cart", "Cart", "MUST NOT: Call `freeze()`.", paths=["app/**"])
    repo.write(modules(2))
    enforced(repo)
    repo.write(
        {
            ".actual/rules/cart.md": repo.read(".actual/rules/cart.md").replace(
                "Call `freeze()`", "Call `thaw()`"
            )
        }
    )
    result = repo.run(*FORCE)
    assert "R-1 was reworded" in result.err and "Nothing changed" in result.out
    enforced(repo, review=lambda offered: {"cart::R-1": "accepted"})
    assert [effect_of(repo, "app/a.py", f"{name}()\n") for name in ("freeze", "thaw")] == [
        None,
        "blocks",
    ]


def test_rules_new_and_adr_bot_run_the_step(repo):
    repo.write(modules(3) | {"AGENTS.md": "- Never call `freeze()`.\n"})
    repo.commit()
    repo.run("rules", "new", "Cart", "--path", "app/**", "--rule", "MUST NOT: Call `thaw()`.")
    repo.run("adr-bot", "--force", "--no-tailor")
    repo.commit()
    assert [effect_of(repo, "app/a.py", f"{name}()\n") for name in ("freeze", "thaw")] == [
        "blocks"
    ] * 2
    assert repo.run("sync", "--check").code == 0
    assert repo.run("rules", "coverage", "--json").json["scorecard"]["checks"]["blocking"] >= 2


def test_an_agent_gets_real_code_and_no_secret(repo):
    files = {"app/cart.py": 'freeze(cart, password="hunter2hunter2")\n', ".env": "freeze=hunter2"}
    (rule,) = todo(with_rules(repo, "- Never call `freeze()`.", files))
    assert "app/cart.py: freeze(cart" in rule["uses"]["freeze"]["lines"][0]
    assert "hunter2" not in json.dumps(rule)


@pytest.mark.parametrize(
    "saved",
    [
        str,
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("  ", "\t"),
    ],
)
def test_an_agents_drafts_are_proved_and_recorded_once(shop, saved):
    shop.run(*FORCE)
    (rule,) = todo(shop)
    drafts = saved(json.dumps({"checks": [CENTS | {"rule": rule["rule"]}]}, indent=2))
    assert [len(give(shop, drafts).json["changes"]) for _ in range(2)] == [1, 0]
    shop.commit()
    assert (todo(shop), effect_of(shop, "app/a.py", "float(a)\n")) == ([], "blocks")


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        ({"bad": "int(a)"}, "`bad` example passes"),
        ({"good": None}, "needs a `bad` and a `good`"),
        ({"forbid": {"text": "("}}, "missing )"),
        ({"paths": ["nowhere/**"]}, "reads no file"),
        ({"forbid": {"code": "total", "language": "python"}, "bad": "total"}, "does not follow"),
    ],
)
def test_a_draft_that_fails_its_proof_comes_back_with_the_reason(shop, fault, reason):
    result = give(shop, json.dumps([CENTS | {"rule": todo(shop)[1]["rule"]} | fault])).json
    assert reason in result["proposals"][0]["proofs"][0]["reason"] and not result["changes"]


@pytest.mark.parametrize(
    ("text", "words"),
    [("[{", "-:2: invalid"), ("check: []", "unknown key `check`"), ("[1]", "list of mappings")],
)
def test_a_bad_drafts_file_is_refused_with_its_line(shop, text, words):
    result = give(shop, text)
    assert result.code and words in result.err


def test_a_draft_for_no_rule_costs_no_other(shop):
    result = give(
        shop, json.dumps([CENTS | {"rule": name} for name in ("R-NONE", todo(shop)[1]["rule"])])
    ).json
    assert "there is no rule R-NONE" in result["notices"][0] and result["changes"]


def test_a_model_drafts_the_rest_and_gets_its_counterexamples_back(shop, monkeypatch):
    key = todo(shop)[1]["rule"]
    wrong = CENTS | {"forbid": {"code": "total", "language": "python"}, "bad": "total"}

    def drafting(request):
        check = CENTS if "app/part0.py" in request.text.partition('"proofs"')[2] else wrong
        return Turn(answer={"drafts": [{"rule": key, "checks": json.dumps([check])}]})

    with ScriptedModel(otherwise=drafting) as model:
        for name, value in model.environment.items():
            monkeypatch.setenv(name, value)
        first = shop.run("rules", "enforce", "--dry-run", "--runner", "openai-api")
        assert "takes 1 call" in first.err and "at most 3" in first.err
        assert len(model.requests) == 2 and "freeze" not in model.requests[0].text
        shop.run(*FORCE, "--runner", "openai-api")
        assert len(model.requests) == 2
    shop.commit()
    assert effect_of(shop, "app/a.py", "float(a)\n") == "blocks"


def test_a_model_that_never_mends_its_check_is_asked_a_bounded_number_of_times(shop, monkeypatch):
    key = todo(shop)[1]["rule"]

    def drafting(request):
        return Turn(answer={"drafts": [{"rule": key, "checks": "[{" * request.number + "[{"}]})

    with ScriptedModel(otherwise=drafting) as model:
        for name, value in model.environment.items():
            monkeypatch.setenv(name, value)
        card = shop.run(*FORCE, "--runner", "openai-api", "--json").json["scorecard"]
    assert (len(model.requests), card["checks"]["rules"]) == (3, 1)


def test_hints_are_asked_for_and_written(repo):
    repo.rule("money", "Hold Money in Cents", "MUST: Hold amounts in cents.")
    repo.write(modules(2))
    wanted = repo.run("rules", "enforce", "--todo", "--json").json["hints"]["decisions"]
    hint = {"decision": wanted[0]["decision"], "paths": ["app/**"], "words": ["refund"]}
    give(repo, json.dumps({"hints": [hint]}))
    assert "refund" in repo.read(".actual/hints.yaml")
    assert repo.run("rules", "enforce", "--todo", "--json").json["hints"] is None


def test_a_corrected_draft_takes_the_place_of_the_first(shop):
    draft = CENTS | {"rule": todo(shop)[1]["rule"], "tests": False}
    other = draft | {"forbid": {"import": "decimal", "types": False}, "bad": "import decimal"}

    def after(*drafts):
        changes = give(shop, json.dumps(drafts)).json["changes"]
        return len(changes), [(c.kind, c.advisory) for c in load(shop.root).active[0].checks]

    assert after(draft, other) == (1, [("code", False), ("import", False)])
    assert after(draft, other)[0] == 0
    assert after(draft | {"advisory": True}) == (1, [("import", False), ("code", True)])
    assert after(other | {"replace": True}) == (1, [("import", False)])
