"""What version 1.0 stored opens whole. Its linked copies are in `importing/test_migration.py`."""

from pathlib import Path

import pytest
import yaml

from actual_rules import load
from actual_rules.config.user import load_user_config
from tests.support.repo import Repo

STORED = yaml.safe_load(Path(__file__).with_name("written_by_1_0.yaml").read_text("utf-8"))


@pytest.fixture
def old(repo, monkeypatch):
    Repo(repo.root.parent).write(STORED)
    monkeypatch.setenv("HOME", str(repo.root.parent / "home"))
    repo.write({"src/a.py": "a = 1\n"})
    repo.commit()
    return repo


def test_documents_keep_their_rules_scopes_and_checks(old):
    rules = load(old.root)
    assert {each.rule_key(rule): rule.level for each in rules.active for rule in each.rules} == {
        "hold-cents::R-HOLD-001": "MUST",
        "hold-cents::R-HOLD-002": "SHOULD_NOT",
        "logs::R-LOG-001": "MUST_NOT",
        "python-import-path::R-PYPATH-001": "MUST_NOT",
        "safety::R-1": "MUST_NOT",
    }
    scope = rules.document(".actual/rules/hold-cents.md").scope
    assert list(filter(scope.covers, ["src/a.py", "src/old/a.py", "a.py"])) == ["src/a.py"]
    assert (old.run("rules", "validate").code, old.git("status", "--porcelain")) == (0, "")
    old.write({"src/a.py": "import sys\nsys.path.append(eval('x'))\n"})
    verdicts = old.run("impl-check", "--no-judge", "--json").json["verdicts"]
    assert {each["rule_id"] for each in verdicts if each["blocking"]} == {"R-1", "R-PYPATH-001"}


def test_the_teams_config_is_read_and_added_to(old):
    assert load(old.root).settings.gates.judge == "off"
    old.write({"CLAUDE.md": "- Never log card numbers.\n"})
    assert old.run("rules", "import").code == 0
    assert STORED["repo/.actual/config.yaml"] in old.read(".actual/config.yaml")


def test_pinned_packs_are_unedited_and_can_be_updated(old):
    assert old.run("packs", "update", "house").code == 0
    assert old.git("status", "--porcelain") == ""
    old.write({"../pack/logs.md": STORED["pack/logs.md"].replace("a token", "a key")})
    assert old.run("packs", "update").code == 0
    assert "Log a key." in old.read(".actual/rules/logs.md")
    assert old.read(path := ".actual/rules/python-import-path.md") != STORED[f"repo/{path}"]


def test_the_users_config_is_read_and_added_to(old):
    config = load_user_config()
    assert (config.runner, config.model, config.max_turns) == ("anthropic-api", "opus", 7)
    assert list(config.rules_min_score_by_repo.values()) == [0.25]
    assert old.run("config", "set", "concurrency", "2").code == 0
    path = "home/.actualai/actual/config.yaml"
    assert old.read(f"../{path}") == STORED[path] + "concurrency: 2\n"


def test_the_logs_are_counted(old):
    stats = old.run("stats", "--since", "36500d", "--json").json
    assert [stats[each] for each in ("rounds", "denials", "round_limits")] == [2, 1, 1]
    assert stats["most_overridden"] == {"safety::R-1": 1}
    assert stats["override_reasons"] == {"not-here": 1}
