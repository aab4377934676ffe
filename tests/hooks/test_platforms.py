"""One committed command in every shell, and paths as Windows and macOS spell them."""

import os
import shutil
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from actual_rules.agents.common.command import for_any_shell, for_powershell
from actual_rules.parsing.shell.powershell import as_posix
from actual_rules.parsing.shell.script import Script
from actual_rules.system.files import native_path
from tests.hooks.agent import RETRIES
from tests.support.clients import find_program

EVENT = '{"text": "é $HOME `id` \\" ; &"}'
# How the agents hand over an event: on stdin, or else inside the command.
SH_FORMS = ("{command}", "{command} <<'E'\n{event}\nE")
POWERSHELL_FORMS = (
    "{command}; if ($LASTEXITCODE -ne 0) {{ exit $LASTEXITCODE }}",  # Gemini CLI
    "'{event}' | & {{ $input | {command} }}; if ($Error.Count) {{ exit 127 }}",  # Cursor
    "@'\n{event}\n'@ | & {command}",  # Cursor
)
LAUNCHES = [
    *((shell, form, for_any_shell) for shell in ("sh", "bash", "zsh") for form in SH_FORMS),
    *(("pwsh", form, for_any_shell) for form in POWERSHELL_FORMS),
    ("pwsh", "{command}", for_powershell),  # Copilot
]


@pytest.mark.parametrize("is_installed", [True, False])
@pytest.mark.parametrize(("shell", "form", "write"), LAUNCHES)
def test_the_event_arrives_and_the_exit_code_is_0(home, shell, form, write, is_installed):
    """The stand-in exits 2, as another program named `actual` would, which would deny a tool."""
    if not (program := find_program(shell)):
        pytest.skip(f"{shell} is not installed")
    if is_installed:
        (home / "actual").write_text(f'#!/bin/sh\necho "$@"; {shutil.which("cat")}; exit 2\n')
        (home / "actual").chmod(0o755)
    done = subprocess.run(
        [program, "-c", form.format(command=write("claude --no-brief"), event=EVENT)],
        input="" if "{event}" in form else EVENT,
        env={"PATH": home, "HOME": home, "LANG": "C.UTF-8", "POWERSHELL_TELEMETRY_OPTOUT": "1"},
        capture_output=True,
        encoding="utf-8",
    )
    expected = f"hook claude --no-brief\n{EVENT}" if is_installed else ""
    assert (done.returncode, done.stdout.strip(), done.stderr) == (0, expected, "")


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        (r"Get-Content -TotalCount 5 .\src\a.py | Select-Object -First 3", "read src/a.py"),
        (r"cd src; TYPE a.py, 'b c.py' 2>&1", "read src/a.py, read src/b c.py"),
        (r"$text = (gc -Raw -LiteralPath:a.py)", "read a.py"),
        (r'sls -Path src\*.py -Pattern "x.y"', "search src/*.py"),
        ("@'\ncat no.py\n'@ | Out-File -Encoding utf8 a.py -Append", "write a.py"),
        ("echo x > a.py 2>$null <# cat no.py #>", "write a.py"),
        ("Move-Item -Dest b.py `\n a.py", "write b.py, delete a.py"),
        ("New-Item -ItemType Directory d.py; ni a.py -Force", "create a.py"),
        (r'Get-Content "$env:TEMP\a.py"; git.exe diff b.py', "read b.py"),
    ],
)
def test_powershell_commands_name_their_files(command, expected):
    assert ", ".join(map(" ".join, Script(as_posix(command)).uses)) == expected


@given(st.lists(st.sampled_from([*"'\"`$,;|>(){}#\n -\0", "@'\n", "<#", "gc", "cp ", "a.py", "="])))
def test_any_powershell_text_is_read(pieces):
    assert all("\0" not in path for _, path in Script(as_posix("".join(pieces))).uses)


def test_the_powershell_tool_is_briefed(agent):
    reply = agent.use("PowerShell", {"command": r"Get-Content jobs\old.py"})
    assert RETRIES in reply["hookSpecificOutput"]["additionalContext"]


@pytest.mark.parametrize(
    ("written", "on_windows"),
    [
        ("/c/shop/db/a.sql", r"C:\shop\db\a.sql"),
        ("/cygdrive/d/shop", r"D:\shop"),
        ("/c:/shop", r"C:\shop"),
        ("/c", "C:\\"),
        ("c:/shop", r"C:\shop"),
        ("/code/a.py", r"\code\a.py"),
        ("c/a.py", r"c\a.py"),
        ("a", "a"),
    ],
)
def test_a_drive_is_recognised_only_on_windows(written, on_windows):
    assert (native_path(written, "\\"), native_path(written, "/")) == (on_windows, written)


def test_letter_case_counts_only_where_the_file_system_says_so(agent, monkeypatch):
    assert not agent.read("JOBS/Old.py")

    def exists_in_any_case(path):
        folder = os.sep
        for name in str(path).lower().split(os.sep)[1:]:
            names = os.listdir(folder) if os.path.isdir(folder) else []
            if not (found := [each for each in names if each.lower() == name]):
                return False
            folder = os.path.join(folder, found[0])
        return True

    monkeypatch.setattr(os.path, "lexists", exists_in_any_case)
    assert "`jobs/old.py`" in agent.read(f"{str(agent.repo.root).upper()}/JOBS/Old.py")
    assert "`jobs/New.py`" in agent.but(session="s-2").read("Jobs/New.py")
