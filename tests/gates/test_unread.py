"""Whatever a check should read and cannot is named, and what it need not read is not."""

import os
import subprocess

import pytest

from actual_rules import check_diff, load
from tests.checks.support import checks_section, forbid, require
from tests.gates.support import places
from tests.support.repo import ACTUAL, Repo

CHECK = ("impl-check", "--no-judge", "--strict", "--json")
POINTER = "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n"


def with_check(repo, entry):
    repo.rule("doc", "Doc", "MUST: keep it", more=checks_section(entry), paths=["**"])
    repo.commit()


def undecided(result):
    return " ".join(gap["reason"] for gap in result.json["undecided"])


@pytest.mark.parametrize("how", ["tree", "piped", "all"])
@pytest.mark.parametrize(
    ("entry", "path", "content", "is_named"),
    [
        (forbid(text="x"), "app.ini", "a=b".encode("utf-16"), True),
        (forbid(text="x"), "app.ini", "a = b c".encode("utf-16-be"), True),
        (forbid(text="x"), "dump.sql", POINTER, True),
        (forbid(text="x"), "logo.png", POINTER, False),
        (forbid(text="x"), "model.weights", bytes(range(256)), False),
        (forbid(import_="db"), "lib/a.hs", "import Db", True),
        (forbid(import_="db"), "bin/run", "#!/usr/bin/perl\nuse db;", True),
        (forbid(import_="db"), "README.md", "db".encode("utf-16"), False),
        (forbid(import_="db"), "a.css", "a {}", False),
        (forbid(code="db()", language="python"), "lib/a.hs", "db()", False),
    ],
)
def test_a_file_that_cannot_be_read(repo, how, entry, path, content, is_named):
    with_check(repo, entry)
    repo.write({path: content})
    repo.git("add", "-A")
    diff = repo.git("diff", "--cached") if how == "piped" else None
    result = repo.run(*CHECK, *["--all"] * (how == "all"), stdin=diff)
    assert (result.code, path in undecided(result)) == (int(is_named), is_named)


def test_a_file_that_git_calls_binary_is_read_from_its_blobs_or_named(checked):
    checked.write({".gitattributes": "*.py -diff\n", "src/a.py": "eval(1)\n"})
    assert "src/a.py" in undecided(checked.run(*CHECK, stdin=checked.git("diff")))
    checked.git("add", "-A")
    assert places(checked.run(*CHECK, stdin=checked.git("diff", "--cached"))) == ["src/a.py:1"]


@pytest.mark.parametrize("how", ["untracked", "added", "all"])
def test_a_nested_repository_is_named(checked, how):
    nested = Repo.create(checked.root / "src/app")
    nested.write({"b.py": "eval(1)\n"})
    nested.commit()
    if how == "added":
        checked.git("add", "-A")
    result = checked.run(*CHECK, *["--all"] * (how == "all"))
    assert (result.code, "src/app/b.py was not checked" in undecided(result)) == (1, True)


@pytest.mark.parametrize("cwd", [".", "src"])
@pytest.mark.parametrize("name", ["a.py", "new.py"])
def test_a_diff_that_starts_in_a_subfolder_is_placed_there(checked, cwd, name):
    checked.write({f"src/{name}": "eval(1)\n"})
    checked.git("add", "-A")
    diff = checked.git("diff", "--cached", "--relative=src")
    assert places(checked.run(*CHECK, stdin=diff, cwd=cwd)) == [f"src/{name}:1"]


def test_a_diff_that_fits_two_subfolders_is_undecided(checked):
    checked.write({"lib/a.py": "a = 1\n", "src/a.py": "eval(1)\n"})
    result = checked.run(*CHECK, stdin=checked.git("diff", "--relative=src"))
    assert (result.code, undecided(result)) == (1, "the diff's paths may start in lib or src")


def test_what_is_staged_counts_although_it_is_undone_on_disk(checked):
    checked.write({"src/a.py": "eval(1)\n"})
    checked.git("add", "-A")
    checked.write({"src/a.py": "a = 1\n", "src/b.py": "eval(2)\n"})
    assert places(checked.run(*CHECK, "--staged")) == ["src/a.py:1"]
    assert places(checked.run(*CHECK)) == ["src/a.py:1", "src/b.py:1"]
    checked.write({"src/a.py": "a = 2\n"})
    assert places(checked.run(*CHECK)) == ["src/b.py:1"]


def test_a_commit_hook_checks_the_index_that_git_will_commit(checked):
    checked.write(
        {".git/hooks/pre-commit": f"#!/bin/sh\n{ACTUAL} impl-check --staged --no-judge\n"}
    )
    (checked.root / ".git/hooks/pre-commit").chmod(0o755)
    checked.write({"src/a.py": "eval(1)\n"})
    with pytest.raises(subprocess.CalledProcessError) as refusal:
        checked.git("commit", "-am", "unstaged until now")
    assert "src/a.py:1" in refusal.value.stderr


def test_a_merge_that_is_being_committed_brings_no_new_fault(checked):
    checked.git("checkout", "-qb", "theirs")
    checked.write({"src/b.py": "eval(1)\n"})
    checked.commit()
    checked.git("checkout", "-q", "main")
    checked.git("merge", "--no-ff", "--no-commit", "theirs")
    checked.write({"src/a.py": "eval(2)\n"})
    checked.git("add", "-A")
    assert places(checked.run(*CHECK, "--staged")) == ["src/a.py:1"]


def test_files_that_are_moved_and_reformatted_past_gits_limit_stay_old(repo):
    def module(number, gap):
        return "".join(f"f{number}_{line}({gap}'x', {line}{gap})\n" for line in range(6))

    repo.write({f"old/m{n}.py": module(n, "") for n in range(600)})
    with_check(repo, require(text="Licence"))
    repo.git("rm", "-rq", "old")
    repo.write({f"new/n{n}.py": module(n, "\n  ") for n in range(601)})
    (verdict,) = check_diff(load(repo.root)).blocking
    assert [finding.path for finding in verdict.findings] == ["new/n600.py"]


def test_a_wait_on_stdin_is_announced(checked):
    reading, writing = os.pipe()
    command = [ACTUAL, "impl-check", "--no-judge"]
    streams = {"stdin": reading, "stderr": subprocess.PIPE, "stdout": subprocess.DEVNULL}
    with subprocess.Popen(command, cwd=checked.root, **streams) as process:
        os.close(reading)
        said = process.stderr.readline()
        os.close(writing)
    assert (b"waiting for input on stdin" in said, process.returncode) == (True, 0)
