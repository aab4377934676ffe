import os
import pty
import subprocess

import pytest

from tests.support.repo import ACTUAL


def test_version(repo):
    assert repo.spawn("--version").out == repo.run("version").out == "actual 1.1.0\n"
    assert repo.run("version", "--json").json["current_version"] == "1.1.0"


@pytest.mark.parametrize(
    "arguments", [["nope"], ["rules"], ["sync", "--nope"], ["sync", "--output-format", "x"]]
)
def test_usage_errors(repo, arguments):
    result = repo.run(*arguments)
    assert (result.code, result.out) == (2, "")
    assert result.err.startswith("error: ")


def test_a_missing_root_is_an_io_error_but_missing_rules_are_none(repo):
    assert repo.run("rules", "ls", "nowhere").code == 5
    result = repo.run("rules", "ls", "--json")
    assert (result.code, result.json["documents"]) == (0, [])


def test_ls_keeps_the_reference_shape(repo):
    repo.rule("a", "Title", "MUST NOT: x", adr_id="7", root="api")
    repo.write({".actual/rules/b.md": ""})
    result = repo.run("rules", "ls", "--json")
    assert result.code == 0
    assert result.json["summary"] == {"documents": 1, "rules": 1, "warnings": 0, "errors": 1}
    assert result.json["errors"] == [
        {
            "path": ".actual/rules/b.md",
            "issue": {"kind": "empty", "line": 1, "detail": "the file is empty"},
        }
    ]
    [listed] = result.json["documents"]
    [rule] = listed["rules"]
    assert rule.items() >= {"id": "R-1", "level": "MUST_NOT", "statement": "x", "line": 11}.items()
    parts = {"path", "slug", "title", "scope", "verify", "accept_when", "enforcement", "warnings"}
    assert listed.keys() >= parts
    assert (listed["adr_id"], listed["root"], "status" in listed) == ("7", "api", False)
    assert ".actual/rules/b.md:1: " in repo.run("rules", "ls").err


def test_a_terminal_gets_style_but_never_a_rule_files_escapes(repo):
    repo.rule("a", "\x1b]0;owned\x07 [red]Title", "MUST: x")
    reader, writer = pty.openpty()
    environment = {**os.environ, "TERM": "xterm", "COLUMNS": "200"}
    subprocess.run(
        [ACTUAL, "rules", "ls"], cwd=repo.root, stdout=writer, env=environment, check=True
    )
    shown = os.read(reader, 1 << 16).decode()
    assert "\x1b[1m" in shown
    assert "\x1b]" not in shown
    assert "[red]Title" in shown
    assert "\x1b" not in repo.run("rules", "ls").out


def test_a_closed_pipe_does_not_hide_drift(repo):
    for number in range(200):
        repo.rule(f"d{number}", "T", "MUST: x", paths=[f"a-folder-with-a-long-name-{number}/**"])
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([ACTUAL, "sync", "--check"], cwd=repo.root, stdout=writer)
    assert done.returncode == 1


def test_a_closed_pipe_is_quiet(repo):
    repo.rule("a", "T", *(f"MUST: rule {number}" for number in range(2000)))
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(
        [ACTUAL, "rules", "ls", "--json"], cwd=repo.root, stdout=writer, stderr=subprocess.PIPE
    )
    assert done.stderr == b""
