"""A forbidden command, or a write to a forbidden path, is refused before it happens."""

import json

import pytest

from tests.hooks.agent import HOSTS, add_refusals, block_of
from tests.support.repo import Link


@pytest.fixture
def guarded(agent):
    add_refusals(agent.repo)
    return agent


def refusal(agent, tool, **tool_input):
    reply = agent.use(tool, tool_input, event="PreToolUse")
    assert "allow" not in json.dumps(reply)
    return block_of(reply)


def patch(*lines):
    return "\n".join(["*** Begin Patch", *lines, "*** End Patch"])


@pytest.mark.parametrize("host", HOSTS)
def test_every_agent_refuses_in_its_own_format(guarded, host):
    agent = guarded.but(host=host)
    assert "Skip the commit hooks" in refusal(agent, "Bash", command="git commit -m x --no-verify")
    assert not refusal(agent, "Bash", command="git commit -m 'not --no-verify'")
    for path, is_refused in (("migrations/001.sql", True), ("migrations/002.sql", False)):
        if host == "codex":
            said = refusal(agent, "apply_patch", command=patch(f"*** Update File: {path}"))
        else:
            said = refusal(agent, "Write", file_path=path)
        assert ("Change a migration" in said) == is_refused
    assert not refusal(agent, "Read", file_path="migrations/001.sql")


@pytest.mark.parametrize(
    ("command", "is_refused"),
    [
        ("echo x >> migrations/001.sql", True),
        ("cd migrations && sed -i s/a/b/ *.sql", True),
        ("rm -rf migrations", True),
        ("git rm migrations/001.sql", True),
        ("mv migrations/001.sql old.sql", True),
        ("cp web/page.py migrations/LOCK", True),
        ("pwsh -NoProfile -Command 'Remove-Item migrations\\001.sql'", True),
        (f"apply_patch <<'E'\n{patch('*** Delete File: migrations/001.sql')}\nE", True),
        ("touch " + " ".join(f"{n}.py" for n in range(50)) + "; rm migrations/001.sql", True),
        ("cp migrations/001.sql migrations/002.sql", False),
        ("touch migrations/001.sql", False),
        ("git rm -n migrations/001.sql", False),
        ("rm latest.sql", False),
        ("echo x > latest.sql", True),
        ("echo 'rm migrations/001.sql' > notes.txt", False),
        ("rm $(ls web)", False),
    ],
)
def test_a_shell_command_is_refused_for_what_it_would_write(guarded, command, is_refused):
    guarded.repo.write({"latest.sql": Link("migrations/001.sql")})
    assert bool(refusal(guarded, "Bash", command=command)) == is_refused


@pytest.mark.parametrize(
    ("command", "is_refused"),
    [
        ("git add .; & git.exe commit --no-verify -m 'it''s done'", True),
        ("if ($x) { Set-Content -Value 'a' -Path .\\migrations\\001.sql }", True),
        ("Copy-Item -Destination new.sql -Path migrations\\001.sql", False),
        ("Remove-Item migrations -Recurse -WhatIf", False),
        ("Write-Host 'git commit --no-verify' # git commit --no-verify", False),
    ],
)
def test_the_powershell_tool_is_refused_too(guarded, command, is_refused):
    assert bool(refusal(guarded, "PowerShell", command=command)) == is_refused


def test_a_move_in_a_patch_and_a_delete_tool_remove_a_file(guarded):
    moved = patch("*** Update File: migrations/001.sql", "*** Move to: old.sql")
    assert refusal(guarded.but(host="codex"), "apply_patch", command=moved)
    assert refusal(guarded.but(host="opencode"), "apply_patch", patchText=moved)
    assert block_of(guarded.but(host="copilot").use("apply_patch", moved, event="PreToolUse"))
    assert refusal(guarded.but(host="cursor"), "Delete", file_path="migrations/001.sql")


def test_the_installed_hook_leaves_the_brief_until_the_tool_has_run(guarded):
    stdin = guarded.envelope(
        "PreToolUse", tool_name="Bash", tool_input={"command": "cat jobs/a.py"}
    )
    assert guarded.repo.run("hook", "claude", "--no-brief", stdin=stdin).out == ""
    assert guarded.shell("cat jobs/old.py")
