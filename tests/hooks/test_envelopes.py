"""Captured envelopes, and broken ones."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.hooks.agent import HOSTS, context_of
from tests.support.corpus import SHARED

ENVELOPES = sorted((SHARED / "envelopes").glob("*/*.json"))
RULE = "Reach the database through a repository."
_FILE_TOOLS = ("read", "write", "edit", "bash", "grep", "patch", "replace", "shell")


def is_briefed(name):
    is_answered = name.startswith(("pre-tool-use", "post-tool-use", "after-tool"))
    is_blind = name in ("pre-tool-use-grep", "post-tool-use-failure-bash")
    return is_answered and not is_blind and any(tool in name for tool in _FILE_TOOLS)


@pytest.mark.parametrize("file", ENVELOPES, ids=lambda file: f"{file.parent.name}/{file.stem}")
def test_a_captured_envelope(repo, file):
    repo.rule("api", "Api", f"MUST: {RULE}", paths=["src/api/**"])
    repo.write({"src/api/users.py": "pass\n", ".actual/config.yaml": "gates: {judge: 'off'}\n"})
    repo.commit()
    text = file.read_text().replace('"/repo', f'"{repo.root}')
    result = repo.run("hook", file.parent.name, stdin=text)
    reply = json.loads(result.out or "{}")
    assert (result.code, result.err) == (0, "")
    if is_briefed(file.stem):
        specific = {"hookEventName": json.loads(text)["hook_event_name"]}
        assert reply == {"hookSpecificOutput": specific | {"additionalContext": context_of(reply)}}
        assert RULE in context_of(reply)
    else:
        assert reply == {}


@pytest.mark.parametrize("stdin", ["", "not json", "[]", "null", "{}", "[" * 100_000])
def test_input_that_is_no_envelope_gets_silence(agent, stdin):
    result = agent.repo.spawn("hook", "gemini", stdin=stdin)
    assert (result.code, result.out, result.err) == (0, "", "")


_VALUES = st.sampled_from([None, 3, "", "\0", "jobs/old.py", [], {"file_path": 1}, {"command": []}])
_FIELDS = ("cwd", "tool_input", "tool_response", "session_id", "agent_id", "workspace_roots")


@settings(max_examples=60)
@given(
    host=st.sampled_from(HOSTS),
    event=st.sampled_from(["PreToolUse", "PostToolUse", "SessionStart"]),
    tool=st.sampled_from(["Read", "Bash", "Grep", "apply_patch", "ExitPlanMode"]),
    fields=st.dictionaries(st.sampled_from(_FIELDS), _VALUES),
)
def test_no_field_makes_a_hook_fail_or_decide(agent, host, event, tool, fields):
    reply = agent.but(host=host).send(event, tool_name=tool, **fields)
    assert "ecision" not in json.dumps(reply)


@pytest.mark.parametrize("arguments", [(), ("emacs",), ("claude", "--json")])
def test_wrong_arguments_never_exit_2(agent, arguments):
    for result in (agent.repo.spawn("hook", *arguments), agent.repo.run("hook", *arguments)):
        assert (result.code, result.out) == (1, "")
        assert result.err.startswith("error: ")
