"""`actual doctor`"""

import json
import os
import time

import pytest

from actual_rules.hooks.setup.probe import Probe
from tests.hooks.agent import HOSTS
from tests.support.repo import ACTUAL


@pytest.fixture
def installed(agent, monkeypatch):
    monkeypatch.setenv("PATH", os.pathsep.join([os.path.dirname(ACTUAL), os.environ["PATH"]]))
    assert agent.repo.run("sync").code == agent.repo.run("hooks", "install").code == 0
    return agent.repo


@pytest.fixture
def healthy(installed, monkeypatch):
    """For the tests of other findings, the hooks are not started."""
    monkeypatch.setattr(Probe, "failures", lambda *_: {})
    return installed


def faults(repo):
    checks = repo.run("doctor", "--json").json["checks"]
    return [check for check in checks if check["status"] in ("warning", "error")]


def test_every_hook_is_proven_and_nothing_is_changed(installed, home):
    installed.run("hooks", "install", *(f"--host={host}" for host in HOSTS if host != "codex"))
    before = installed.snapshot()
    result = installed.run("doctor", cwd="jobs")
    assert result.out.count("hooks answered a sample event") == len(HOSTS) - 1, result.out
    assert (result.code, result.out.splitlines()[-1]) == (0, "No faults.")
    assert installed.snapshot() == before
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


def test_an_actual_that_cannot_answer_is_an_error(installed, home, monkeypatch):
    (home / "actual").write_text("#!/bin/sh\necho 'no such command' >&2; exit 2\n")
    (home / "actual").chmod(0o755)
    monkeypatch.setenv("PATH", f"{home}{os.pathsep}{os.environ['PATH']}")
    (fault,) = faults(installed)
    assert fault["status"] == "error"
    assert all(word in fault["message"] for word in ("PostToolUse", "Stop", "no such command"))


@pytest.mark.parametrize(
    "command", ["./tools/actual hook claude", "A=$(touch$IFS{}) actual hook x"]
)
def test_a_command_that_the_repository_wrote_is_never_run(installed, home, command):
    ran = home / "ran"
    installed.write({"tools/actual": f"#!/bin/sh\ntouch {ran}\n"})
    (installed.root / "tools/actual").chmod(0o755)
    for path in (".claude/settings.json", ".claude/settings.local.json"):
        settings = json.loads(installed.read(path))
        for (entry,) in settings["hooks"].values():
            entry["hooks"][0]["command"] = command.format(ran)
        installed.write({path: json.dumps(settings)})
    said = installed.run("doctor").out
    assert "which was not run" in said
    assert "answered a sample" not in said
    assert not ran.exists()


def test_only_a_real_call_counts_as_the_last_one(healthy, agent):
    assert "Claude Code: it has not called" in healthy.run("doctor").out
    agent.but(host="cursor").read("jobs/old.py", to="claude")
    assert "Claude Code: it has not called" in healthy.run("doctor").out
    agent.read("jobs/old.py")
    assert f"Claude Code: it last called on {time.strftime('%Y')}" in healthy.run("doctor").out


def test_a_hook_file_that_git_ignores_is_named(healthy):
    healthy.write({".gitignore": ".claude/\n"})
    assert "git ignores .claude/settings.json" in faults(healthy)[0]["message"]
    assert "Git ignores .claude/settings.json" in healthy.run("hooks", "install").out
    healthy.git("add", "--force", ".claude/settings.json")
    assert not faults(healthy)
