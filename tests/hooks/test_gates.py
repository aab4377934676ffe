"""The gates, as each host meets them."""

import pytest

from tests.hooks.agent import HOSTS, Agent, block_of, judge_objecting_to
from tests.support.scripted_model import ScriptedModel, Turn

each_host = pytest.mark.parametrize("host", HOSTS)
BAD_PLAN = {"plan": "In jobs/old.py, call retry_forever()."}


@pytest.fixture
def judge(agent, monkeypatch):
    with ScriptedModel(otherwise=judge_objecting_to("retry_forever()")) as model:
        for name, value in model.environment.items():
            monkeypatch.setenv(name, value)
        assert agent.repo.run("config", "set", "runner", "openai-api").code == 0
        yield model


@pytest.fixture
def checks_only(agent):
    agent.repo.write({".actual/config.yaml": "gates:\n  judge: off\n"})
    return agent


@each_host
def test_a_violation_is_heard_at_once_and_blocks_the_turn_until_mended(checks_only, host):
    agent = checks_only.but(host=host)
    assert agent.send("UserPromptSubmit", prompt="Go.") == {}
    assert "jobs/new.py:2" in agent.write("jobs/new.py", "pass\nsleep(1)\n")
    reply = agent.send("Stop")
    own_keys = {"cursor": ["followup_message"], "opencode": ["block"]}
    assert list(reply) == own_keys.get(host, ["decision", "reason"])
    assert "CONFLICT R-2" in block_of(reply)
    assert not agent.write("jobs/new.py", "pass\n")
    assert agent.send("Stop", stop_hook_active=True) == {}


def test_a_shell_write_is_checked_even_with_briefs_off(checks_only, monkeypatch):
    monkeypatch.setenv("ACTUAL_RULES_BRIEF", "off")
    checks_only.repo.write({"jobs/old.py": "sleep(1)\n"})
    text = checks_only.shell("sed -i s/pass/sleep/ jobs/old.py")
    assert "CONFLICT R-2" in text
    assert "[jobs/R-1]" not in text


def test_an_old_fault_is_not_this_writes(checks_only):
    checks_only.repo.write({"jobs/old.py": "sleep(1)\n"})
    checks_only.send("UserPromptSubmit")
    assert "CONFLICT" not in checks_only.write("jobs/old.py", "sleep(1)\npass\n")


def test_many_findings_leave_room_for_the_brief(checks_only):
    rules = [f"MUST NOT: Use word{number} {'at all ' * 40}" for number in range(1, 31)]
    checks = "".join(f"- rule: R-{n}\n  forbid: {{text: 'word{n} '}}\n" for n in range(1, 31))
    more = f"\n### Checks\n\n```yaml\n{checks}```\n"
    checks_only.repo.rule("words", "Words", *rules, paths=["web/**"], more=more)
    text = checks_only.write("web/a.py", " ".join(f"word{number}" for number in range(32)))
    assert len(text) <= 10_000
    assert all(part in text for part in ("CONFLICT", "There are more.", "- [words/"))


@each_host
def test_a_turn_that_cannot_be_mended_is_let_go(checks_only, host):
    agent, blocks = checks_only.but(host=host), []
    agent.send("UserPromptSubmit", prompt="Go.")
    agent.repo.write({"jobs/new.py": "sleep(1)\n"})
    for _ in range(5):
        blocks.append(reason := block_of(agent.send("Stop", stop_hook_active=bool(blocks))))
        if reason and host in ("gemini", "cursor"):  # These hand the reason back as a prompt.
            agent.send("UserPromptSubmit", prompt=reason)
    assert list(map(bool, blocks)) == [True] * 3 + [False] * 2


def test_the_gate_sees_committed_edited_and_new_files(checks_only):
    repo = checks_only.repo
    checks_only.send("UserPromptSubmit")
    repo.write({"jobs/a.py": "sleep(1)\n"})
    repo.commit()
    repo.write({"jobs/old.py": "sleep(2)\n", "jobs/c.py": "sleep(3)\n"})
    reason = block_of(checks_only.send("Stop"))
    assert all(f"jobs/{name}.py:1" in reason for name in ("a", "old", "c"))


def test_a_worktree_is_gated_only_when_the_turn_wrote_there(checks_only):
    agent, folder = checks_only, ".claude/worktrees/fix"
    agent.repo.commit()
    agent.repo.git("worktree", "add", "-q", folder)
    agent.send("UserPromptSubmit")
    agent.read(f"{folder}/jobs/old.py")
    agent.repo.write({f"{folder}/jobs/theirs.py": "sleep(1)\n"})
    assert not block_of(agent.send("Stop"))
    agent.send("UserPromptSubmit")
    agent.read(f"{folder}/jobs/old.py")
    assert "jobs/old.py:1" in agent.write(f"{folder}/jobs/old.py", "sleep(2)\n")
    reason = block_of(agent.send("Stop"))
    assert (reason.count("CONFLICT"), "theirs" in reason) == (1, False)


def test_two_copies_of_the_hook_use_one_round(checks_only, monkeypatch):
    checks_only.repo.write({"jobs/new.py": "sleep(1)\n"})
    blocks = []
    for origin in ("", "plugin", "plugin", "", "", "plugin", "", "plugin"):
        monkeypatch.setenv("ACTUAL_HOOK_ORIGIN", origin)
        blocks.append(bool(block_of(checks_only.send("Stop"))))
    assert blocks == [True, False] * 3 + [False, False]


def test_a_turn_that_changed_nothing_calls_no_model(agent, judge):
    agent.repo.write({"jobs/old.py": "retry_forever()\n"})
    agent.send("UserPromptSubmit")
    assert agent.send("Stop") == agent.send("SubagentStop") == {}
    assert not judge.requests


def test_a_conflicting_plan_is_denied_and_a_good_one_is_not_approved(agent, judge):
    specific = agent.use("ExitPlanMode", BAD_PLAN, "PreToolUse")["hookSpecificOutput"]
    assert specific["permissionDecision"] == "deny"
    assert "It retries for ever." in specific["permissionDecisionReason"]
    assert agent.use("ExitPlanMode", {"plan": "Tidy jobs/old.py."}, "PreToolUse") == {}
    assert agent.use("ExitPlanMode", BAD_PLAN) == {}


@pytest.mark.parametrize("names_its_rules", [False, True])
def test_a_judge_that_objects_blocks_a_plan_and_a_turn(agent, judge, names_its_rules):
    if names_its_rules:
        said = {"verdict": "conflicting", "span": "retry_forever()", "reason": "For ever."}
        judge.otherwise = Turn(
            answer={"verdicts": [{"doc_slug": "jobs", "rule_id": "R-1", **said}]}
        )
    agent.send("UserPromptSubmit")
    assert "CONFLICT R-1" in block_of(agent.use("ExitPlanMode", BAD_PLAN, "PreToolUse"))
    agent.repo.write({"jobs/old.py": "retry_forever()\n"})
    assert "CONFLICT R-1" in block_of(agent.send("Stop"))


def test_the_folders_that_a_plan_names_join_the_summary(checks_only):
    plan = "Change `jobs/old.py` and/or add lib/queue.py. See https://example.com/a/b.py."
    assert checks_only.use("ExitPlanMode", {"plan": plan}, "PreToolUse") == {}
    summary = checks_only.repo.run("session", "summary", "--session", "s-1", "--json").json
    assert summary["areas_without_adr"] == ["lib"]


def test_a_failing_judge_never_blocks(agent, judge):
    judge.otherwise = Turn(status=401)
    agent.repo.write({"jobs/old.py": "retry_forever()\n"})
    assert list(agent.send("Stop")) == ["systemMessage"]
    assert list(agent.use("ExitPlanMode", {}, "PreToolUse")) == ["systemMessage"]


@each_host
def test_a_repository_without_rules_hears_nothing(repo, home, host):
    agent = Agent(repo, host)
    replies = [agent.send(event) for event in ("SessionStart", "UserPromptSubmit")]
    assert not agent.write("jobs/new.py", "sleep(1)\n") + agent.read("jobs/new.py")
    replies += [agent.use("ExitPlanMode", BAD_PLAN, "PreToolUse"), agent.send("Stop")]
    assert replies == [{}] * 4
    assert not list(home.iterdir())


def test_an_empty_rules_folder_is_no_rules(repo, home):
    repo.write({".actual/rules/.gitkeep": ""})
    agent = Agent(repo)
    replies = [agent.send("UserPromptSubmit"), agent.use("ExitPlanMode", {}, "PreToolUse")]
    assert [*replies, agent.send("Stop")] == [{}] * 3
    assert not (home / ".actualai").exists()


def test_deleting_the_rules_does_not_end_the_turn(checks_only):
    checks_only.send("UserPromptSubmit", prompt="Go.")
    checks_only.repo.write({"jobs/new.py": "sleep(1)\n"})
    checks_only.repo.git("rm", "-rq", ".actual/rules")
    assert "jobs/new.py:1" in block_of(checks_only.send("Stop"))
