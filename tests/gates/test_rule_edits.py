"""A change answers to the rules as they were before it."""

import pytest

from tests.checks.support import checks_section, forbid, require
from tests.gates.support import Agent, places
from tests.support.repo import document

CHECK = ("impl-check", "--no-judge", "--strict", "--json")
RULE = ".actual/rules/safety.md"
WEAKENINGS = {
    "deleted": lambda text: None,
    "softened": lambda text: text.replace("MUST NOT", "SHOULD NOT"),
    "narrowed": lambda text: text.replace("src/**", "src/other/**"),
    "unchecked": lambda text: text.partition("### Checks")[0],
    "excepted": lambda text: text.replace('"forbid"', '"except": ["src/a.py"], "forbid"'),
    "retired": lambda text: text.replace("actual: {}", "actual: {status: deprecated}"),
}


def weaken(repo, how):
    text = WEAKENINGS[how](repo.read(RULE))
    repo.write({RULE: text}) if text else (repo.root / RULE).unlink()


@pytest.mark.parametrize("how", WEAKENINGS)
def test_breaking_a_rule_while_weakening_it_needs_a_decision(checked, how):
    weaken(checked, how)
    checked.write({"src/a.py": "a = 2\n"})
    assert checked.run(*CHECK).code == 0
    checked.write({"src/a.py": "eval(1)\n"})
    result = checked.run(*CHECK)
    assert (result.code, result.json["status"]) == (1, "requires_decision")
    assert (places(result), result.json["rule_edits"]) == (["src/a.py:1"], [RULE])


def test_a_branch_and_its_diff_are_annotated_alike(checked):
    checked.git("checkout", "-qb", "work")
    weaken(checked, "deleted")
    checked.write({"src/a.py": "eval(1)\n"})
    checked.commit()
    command = ("impl-check", "--no-judge", "--format", "github")
    on_branch = checked.run(*command, "--base", "main").out
    assert on_branch == checked.run(*command, stdin=checked.git("show")).out
    assert on_branch.startswith("::error file=src/a.py,line=1,")
    assert "also removes or weakens the rule" in on_branch


def test_a_judged_rule_that_is_removed_is_still_asked_about(judged, model):
    (judged.root / ".actual/rules/money.md").unlink()
    judged.write({"src/a.py": "float(1)\n"})
    report = judged.run("impl-check", "--json").json
    assert (report["status"], report["judge"]["calls"]) == ("requires_decision", 1)


def test_a_reworded_rule_is_reported_once(checked):
    checked.write({RULE: checked.read(RULE).replace("R-1", "R-9"), "src/a.py": "eval(1)\n"})
    assert [each["verdict"] for each in checked.run(*CHECK).json["verdicts"]] == ["conflicting"]


@pytest.mark.parametrize("edit", [{"CLAUDE.md": "Hello.\n"}, {".actual/config.yaml": "{}\n"}])
def test_a_followed_source_and_the_config_count_as_rules(repo, model, edit):
    repo.write({".actual/config.yaml": "sources: [CLAUDE.md]\n", "a.py": "a = 1\n"})
    repo.write({"CLAUDE.md": "# Rules\n\n- Never use `float(` for money.\n"})
    repo.commit()
    agent = Agent(repo)
    agent.prompt()
    repo.write({**edit, "a.py": "float(1)\n"})
    assert repo.run("impl-check", "--json").json["status"] == "requires_decision"
    assert agent.stop()[0] == "deny"


def test_moving_a_checks_last_files_away_needs_a_decision(checked):
    checked.write({"src/b.py": "b = 1\n"})
    checked.commit()
    checked.git("mv", "src/a.py", "a.py")
    assert checked.run(*CHECK).code == 0
    checked.git("mv", "src", "lib")
    assert checked.run(*CHECK).json["status"] == "requires_decision"
    checked.write({RULE: checked.read(RULE).replace("src/**", "lib/**")})
    assert checked.run(*CHECK).json["status"] == "conforming"


@pytest.mark.parametrize("folder", ["", "shop/"])
def test_a_package_that_is_renamed_with_its_rules_keeps_its_old_faults(repo, folder):
    def write(name):
        entries = forbid(import_=f"{name}.db"), require(text="Licence")
        scope = {"paths": ["**" if folder else f"{name}/**"]}
        text = document("Doc", "MUST: a", "MUST: b", more=checks_section(*entries), **scope)
        repo.write({f"{folder and name + '/'}.actual/rules/doc.md": text})
        repo.write({f"{name}/web.py": f"import os\nimport sys\nimport {name}.db\n\nrun(os, sys)\n"})

    write("shop")
    repo.commit()
    repo.git("rm", "-rq", "shop")
    write("store")
    assert repo.run(*CHECK).json["status"] == "conforming"
    repo.write({"store/api.py": "# Licence\nfrom store.db import pool\n"})
    assert places(repo.run(*CHECK)) == ["store/api.py:2"]


def test_a_sparse_checkout_neither_passes_nor_loses_anything(checked):
    checked.run("sync")
    checked.commit()
    checked.git("sparse-checkout", "set", "src")
    checked.write({"src/a.py": "eval(1)\n"})
    assert places(checked.run(*CHECK)) == places(checked.run(*CHECK, "--all")) == ["src/a.py:1"]
    before = checked.snapshot()
    assert "sparse checkout" in checked.run("sync").err
    assert checked.snapshot() == before
    checked.commit()
    checked.git("sparse-checkout", "set", ".actual")
    assert "src/a.py was not checked" in checked.run(*CHECK, "--all").json["detail"]


def test_a_followed_source_may_quote_what_is_forbidden(repo):
    entries = forbid(text="FIXME"), forbid(path="docs/adr/**", change=["edited"])
    repo.rule("doc", "Doc", "MUST: a", "MUST: b", more=checks_section(*entries), paths=["**"])
    repo.write({".actual/config.yaml": "sources: [CLAUDE.md, docs/adr/*.md]\n"})
    repo.write({"docs/adr/0001-a.md": "# 1. A\n\n## Decision\n\nWe will use A.\n"})
    repo.commit()
    repo.write({"CLAUDE.md": "- Never leave a FIXME.\n", "docs/adr/0001-a.md": "# 1. B\n"})
    assert places(repo.run(*CHECK)) == ["docs/adr/0001-a.md:1"]


@pytest.mark.parametrize("how", WEAKENINGS)
@pytest.mark.parametrize("folder", ["../policies", "ignored/policies"])
def test_edits_to_a_named_folder_that_git_does_not_see_wait_for_the_prompt(checked, folder, how):
    text, path = checked.read(RULE), f"{folder}/safety.md"
    checked.write({path: text, ".gitignore": "ignored/\n"})
    agent = Agent(checked, rules_dir=folder)
    agent.prompt()
    weakened = WEAKENINGS[how](text)
    checked.write({path: weakened}) if weakened else (checked.root / path).unlink()
    checked.write({"src/a.py": "eval(1)\n"})
    assert agent.stop()[0] == "deny"
    agent.prompt()
    checked.write({"src/a.py": "eval(1)\neval(2)\n"})
    assert agent.stop()[0] != "deny"
