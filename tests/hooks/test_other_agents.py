"""Cursor and Copilot: their own fields, and their running Claude Code's hooks."""

import json

import pytest

from tests.hooks.agent import RETRIES, block_of, context_of

STOPS = (
    (1_798_906_854_876, "2027-01-02T16:20:54.876Z"),
    (1_798_906_855_000, "2027-01-02T16:20:55Z"),
)


@pytest.fixture
def in_copilot(agent, monkeypatch):
    """Sends what Copilot sends to the hooks in Claude Code's settings."""
    monkeypatch.setenv("COPILOT_CLI", "1")
    return agent


def test_copilot_gets_a_brief_where_it_looks_for_one(in_copilot):
    reply = in_copilot.use("Read", {"path": "jobs/old.py"}, timestamp=STOPS[0][1])
    assert list(reply) == ["additionalContext"]
    assert RETRIES in reply["additionalContext"]


def test_claude_code_started_from_copilots_shell_is_still_claude_code(in_copilot, monkeypatch):
    monkeypatch.setenv("CLAUDE_CODE_SESSION_ID", in_copilot.session)
    assert list(in_copilot.use("Read", {"file_path": "jobs/old.py"})) == ["hookSpecificOutput"]


@pytest.mark.parametrize("has_own_hooks", [True, False])
def test_copilot_uses_one_round_for_each_stop(in_copilot, has_own_hooks):
    in_copilot.repo.write({"jobs/new.py": "sleep(1)\n"})
    own = in_copilot.but(host="copilot")
    for number, text in STOPS:
        replies = [own.send("Stop", timestamp=number)] if has_own_hooks else []
        replies += [in_copilot.send("Stop", timestamp=text) for _ in range(2)]
        assert "sleep" in block_of(replies[0])
        assert not any(replies[1:])


def test_copilots_calls_in_one_millisecond_are_told_apart(in_copilot):
    assert not in_copilot.use("Read", {"path": "web/page.py"}, timestamp=STOPS[0][1])
    assert in_copilot.use("Read", {"path": "jobs/old.py"}, timestamp=STOPS[0][1])


def test_copilots_subagent_is_briefed_afresh_and_gated_with_its_parent(agent):
    parent = agent.but(host="copilot")
    child, ids = parent.but(session="child"), {"agentId": "child", "parentAgentId": parent.session}
    parent.send("UserPromptSubmit")
    assert RETRIES in parent.write("jobs/new.py", "sleep(1)\n")
    child.send("UserPromptSubmit", **ids)
    assert RETRIES in child.read("jobs/old.py", **ids)
    assert not child.send("Stop", **ids)
    assert "sleep" in block_of(parent.send("Stop"))


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [
        ("view", '{"path": "jobs/old.py"}'),
        ("grep", {"pattern": "run", "paths": ["jobs"]}),
        ("str_replace_editor", {"command": "view", "path": "jobs/old.py"}),
        ("powershell", {"command": "type jobs\\old.py"}),
    ],
)
def test_copilots_own_tools_are_briefed(agent, tool, arguments):
    assert RETRIES in context_of(agent.but(host="copilot").use(tool, arguments))


def test_cursors_search_is_briefed_for_the_files_that_it_shows(agent):
    output = json.dumps({"output": "jobs/old.py:1:def run():"})
    cursor = agent.but(host="cursor")
    assert RETRIES in cursor.shell("grep -rn run .", tool_output=output)
    search = {"pattern": "run", "file_path": "jobs"}
    assert RETRIES in context_of(cursor.but(session="s-2").use("Grep", search, tool_output="{}"))


@pytest.mark.parametrize("marks", ["\ufeff" * 3, "ï»¿\ufeff", "\r\n\ufeff"])
def test_stray_byte_order_marks_are_passed_over(agent, marks):
    cursor = agent.but(host="cursor")
    stdin = cursor.envelope("PostToolUse", tool_name="Read", tool_input={"path": "jobs/old.py"})
    assert RETRIES in agent.repo.run("hook", "cursor", stdin=(marks + stdin).encode()).out
