"""Hooks on a machine that misbehaves."""

import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.hooks.agent import RETRIES, block_of
from tests.support.repo import ACTUAL


def read_of(agent, path, **fields):
    return agent.envelope("PostToolUse", tool_name="Read", tool_input={"file_path": path}, **fields)


def in_shell(agent, command, stdin):
    arguments = ["sh", "-c", command, ACTUAL]
    return subprocess.run(arguments, input=stdin, capture_output=True, text=True)


def test_32_hooks_at_once_lose_nothing_and_repeat_nothing(agent):
    own = [f"Use library{number} alone." for number in range(32)]
    for number, statement in enumerate(own):
        agent.repo.rule(f"d{number}", f"D{number}", f"MUST: {statement}", paths=[f"jobs/{number}"])

    def read(number):
        stdin = read_of(agent, f"jobs/{number}/a.py", tool_use_id=str(number))
        return agent.repo.spawn("hook", "claude", stdin=stdin).out

    with ThreadPoolExecutor(32) as pool:
        said = "".join(pool.map(read, range(32)))
    assert {said.count(statement) for statement in (RETRIES, *own)} == {1}
    assert (
        agent.repo.run("session", "summary", "--session", agent.session, "--json").json["x"] == 33
    )


def test_a_full_disk_keeps_what_the_session_knew(agent):
    agent.read("jobs/old.py")
    stdin = read_of(agent, f"jobs/{'a/' * 600}b.py")
    assert in_shell(agent, 'ulimit -f 1; "$0" hook claude', stdin).returncode == 0
    assert not agent.read("jobs/old.py")


def test_a_full_disk_does_not_silence_the_gate(agent):
    agent.repo.write({"jobs/new.py": "sleep(1)\n"})
    done = in_shell(agent, 'ulimit -f 0; "$0" hook claude', agent.envelope("Stop"))
    assert "systemMessage" in done.stdout
    assert '"block"' not in done.stdout


def test_a_home_that_cannot_be_written_still_briefs_and_never_loops(agent, monkeypatch):
    monkeypatch.setenv("HOME", "/dev/null")
    assert RETRIES in agent.write("jobs/new.py", "sleep(1)\n")
    reply = agent.send("Stop", stop_hook_active=True)
    assert "jobs/new.py:1" in reply["systemMessage"]
    assert not block_of(reply)


@pytest.mark.parametrize("closed", ["<&-", ">&-", "2>&-"])
def test_a_closed_stream_is_no_failure(agent, closed):
    command = f'ACTUAL_HOOK_DEBUG=1 "$0" hook claude {closed}'
    done = in_shell(agent, command, read_of(agent, "jobs/old.py"))
    assert done.returncode == 0
    assert (done.stdout + agent.read("jobs/old.py")).count(RETRIES) == 1


@pytest.mark.parametrize("command", ["hook claude", "rules brief --claude-hook"])
def test_a_broken_personal_config_stops_no_brief(agent, home, command):
    (home / ".actualai/actual").mkdir(parents=True)
    (home / ".actualai/actual/config.yaml").write_text("rules_min_score: [\n")
    assert RETRIES in agent.repo.run(*command.split(), stdin=read_of(agent, "jobs/old.py")).out


@pytest.mark.parametrize("command", ["hook claude", "rules brief --claude-hook"])
@pytest.mark.parametrize("name", ["a/" * 3000 + "b.py", "a\0.py"], ids=["long", "nul"])
def test_a_name_that_no_file_can_have_gets_silence(agent, command, name):
    result = agent.repo.run(*command.split(), stdin=read_of(agent, f"jobs/{name}"))
    assert (result.code, result.out) == (0, "")
