"""A process is killed just before each of its renames in turn, and then run again."""

import signal
import subprocess
import sys

import pytest

from tests.support.repo import document

DIES_AT_A_RENAME = """
import os, signal, sys
from actual_rules.cli.entry import main

left, replace = int(sys.argv.pop(1)), os.replace

def dying(source, target):
    global left
    left -= ".cache" not in str(target)
    if left < 0:
        os.kill(os.getpid(), signal.SIGKILL)
    replace(source, target)

os.replace = dying
main()
"""


def run_until_rename(repo, number, arguments):
    command = [sys.executable, "-P", "-c", DIES_AT_A_RENAME, str(number), *arguments]
    return subprocess.run(command, cwd=repo.root, capture_output=True).returncode


def restore(repo):
    repo.git("checkout", "-q", ".")
    repo.git("clean", "-qfdx")


def kills(repo, arguments):
    """After each kill every file is whole. A second run finishes the job."""
    before = repo.snapshot()
    assert repo.run(*arguments).code == 0
    after, number = repo.snapshot(), 0
    restore(repo)
    while run_until_rename(repo, number, arguments) == -signal.SIGKILL:
        left = repo.snapshot()
        assert all(left.get(name) in (before.get(name), after.get(name)) for name in before | after)
        assert repo.run(*arguments).code == 0
        assert repo.snapshot() == after, f"killed at rename {number}"
        restore(repo)
        number += 1
    return number


@pytest.mark.parametrize(
    "command",
    [
        "sync",
        "rules import --move",
        "hooks install --host claude --host codex --no-judge",
        "adr-bot --force --no-tui --no-tailor",
    ],
)
def test_writes_to_a_repository(shop, command):
    assert kills(shop, command.split()) > 1


def test_following_sources_is_one_write(shop):
    assert kills(shop, ["rules", "import"]) == 1


def test_a_first_sync_keeps_its_targets(repo):
    repo.rule("money", "Money", "MUST: Hold cents.")
    repo.rule("web", "Web", "MUST: Escape.", paths=["web/**"])
    repo.commit()
    assert kills(repo, ["sync"]) > 1


def test_adding_a_pack(shop):
    shop.write({f"../pack/{name}.md": document(name, "MUST: x", root=".") for name in "ab"})
    assert kills(shop, ["packs", "add", "../pack"]) > 1


def test_the_users_config(repo):
    repo.run("config", "set", "model", "opus")
    assert run_until_rename(repo, 0, ["config", "set", "model", "haiku"]) == -signal.SIGKILL
    assert "model: opus" in repo.run("config", "show").out
    assert repo.run("config", "set", "model", "haiku").code == 0
