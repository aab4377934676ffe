"""`actual doctor`"""

import os

import pytest

from tests.support.repo import ACTUAL


@pytest.fixture
def healthy(agent, monkeypatch):
    monkeypatch.setenv("PATH", os.pathsep.join([os.path.dirname(ACTUAL), os.environ["PATH"]]))
    assert agent.repo.run("sync").code == agent.repo.run("hooks", "install").code == 0
    return agent.repo


def faults(repo):
    checks = repo.run("doctor", "--json").json["checks"]
    return [check for check in checks if check["status"] in ("warning", "error")]


def test_a_healthy_repository_has_no_faults_and_is_not_changed(healthy, home):
    before = healthy.snapshot()
    result = healthy.run("doctor", cwd="jobs")
    assert (result.code, result.out.splitlines()[-1]) == (0, "No faults.")
    assert healthy.snapshot() == before
    assert not (home / ".actualai").exists()


@pytest.mark.parametrize(
    ("files", "area", "status", "said"),
    [
        ({".actual/rules/b.md": "---\nmetadata: [\n---\n"}, "rules", "error", "b.md:"),
        ({".actual/config.yaml": "target: x\n"}, "config", "error", "config.yaml:1"),
        ({"AGENTS.md": "Mine.\n"}, "context files", "warning", "AGENTS.md"),
        ({"AGENTS.md": "<!-- managed:actual-start -->\n"}, "context files", "error", "AGENTS.md:1"),
        ({".claude/settings.json": "{"}, "hooks", "error", "settings.json:1"),
        ({".claude/settings.local.json": "{}"}, "hooks", "warning", "subfolder"),
        ({".claude/settings.json": '{"disableAllHooks": true}'}, "hooks", "warning", "disableAll"),
        ({".codex/config.toml": ""}, "hooks", "warning", "Codex: hooks are not installed"),
    ],
)
def test_each_fault_has_a_fix(healthy, files, area, status, said):
    healthy.write(files)
    first = faults(healthy)[0]
    assert (first["area"], first["status"]) == (area, status)
    assert said in first["message"]
    assert all(fault["fix"] for fault in faults(healthy))
    assert healthy.run("doctor").code == (status == "error")


def test_a_named_runner_must_be_ready(healthy):
    healthy.run("config", "set", "runner", "openai-api")
    (fault,) = faults(healthy)
    assert fault["area"] == "runners"
    assert "OPENAI_API_KEY" in fault["message"] + fault["fix"]


def test_codex_needs_trust_and_gemini_the_top_folder(healthy, home):
    healthy.run("hooks", "install", "--host", "codex", "--host", "gemini")
    assert "not trusted" in faults(healthy)[0]["message"]
    (home / ".codex").mkdir()
    (home / ".codex/config.toml").write_text(f'projects."{healthy.root}".trust_level = "trusted"')
    assert not faults(healthy)
    assert "Gemini CLI: started in a subfolder" in healthy.run("doctor").out


def test_a_switch_that_is_off_is_named(healthy, monkeypatch):
    monkeypatch.setenv("ACTUAL_PLAN_GATE", "off")
    assert "ACTUAL_PLAN_GATE" in faults(healthy)[0]["message"]
