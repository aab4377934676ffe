import os
import random
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import actual_rules
from actual_rules import load
from actual_rules.index import scan
from actual_rules.parsing import document as parser
from actual_rules.system import listing
from tests.support.repo import document

GLOBS = ["a/**", "a/b/*", "*.py", "a", "!a/b/**", "c/*.ts", "**"]
FILES = ["a/x.py", "a/b/y.ts", "c/z.ts", "c/d/z.py", "top.md"]


def answers(rules):
    return rules.documents, rules.errors, [rules.covering(file) for file in FILES]


def cache_files(home):
    return [path for path in (home / ".cache").rglob("[!.]*") if path.is_file()]


@pytest.mark.parametrize("seed", range(5))
def test_the_index_agrees_with_a_fresh_one_after_any_edits(repo, monkeypatch, tmp_path, seed):
    chance = random.Random(seed)
    repo.rule("first", "T", "MUST: x")
    for step in range(25):
        name, other = (
            f"{chance.choice(['', 'p/'])}.actual/rules/{chance.choice('abcd')}.md" for _ in "12"
        )
        action = chance.choice(["write", "write", "break", "remove", "rename"])
        if action == "write":
            repo.write({name: document("T", f"MUST: {step}", paths=chance.sample(GLOBS, 2))})
        elif action == "break":
            repo.write({name: "no rules"})
        elif action == "rename" and (repo.root / name).exists():
            os.renames(repo.root / name, repo.root / other)
        else:
            (repo.root / name).unlink(missing_ok=True)
        cached = answers(load(repo.root))
        with monkeypatch.context() as patch:
            patch.setenv("ACTUAL_CACHE_DIR", str(tmp_path / f"cache{step}"))
            assert cached == answers(load(repo.root))
        assert cached[2] == [[d for d in cached[0] if d.scope.covers(file)] for file in FILES]


def test_an_edit_within_one_clock_tick_shows(repo, monkeypatch):
    # A file system whose clock has whole seconds, and stands still.
    stamp = (int(os.stat(repo.root).st_mtime + 60) * 10**9, 0, 1, 1)
    monkeypatch.setattr(scan, "_stamp", lambda _status: stamp)
    for statement in ("one", "two"):
        repo.rule("a", "T", f"MUST: {statement}")
        assert load(repo.root).documents[0].rules[0].statement == statement


def test_only_changed_files_are_parsed_again(repo, monkeypatch):
    for slug in "abc":
        repo.rule(slug, "T", "MUST: x")
    assert load(repo.root).folders[0].origin == "built"
    parsed, parse = [], parser.parse_document
    monkeypatch.setattr(parser, "parse_document", lambda *a: parsed.append(a[1]) or parse(*a))
    os.utime(repo.root / ".actual/rules/a.md")
    assert load(repo.root).folders[0].origin == "cached"
    repo.rule("b", "T", "MUST: y")
    assert len(load(repo.root).documents) == 3
    assert parsed == [".actual/rules/b.md"]


def test_damage_anywhere_in_the_cache_changes_no_answer(repo, home):
    for number in range(20):
        repo.rule(f"d{number}", "T", "MUST: x", paths=[GLOBS[number % len(GLOBS)]])
    expected = answers(load(repo.root))
    [file] = cache_files(home)
    whole = file.read_bytes()
    for position in range(0, len(whole), len(whole) // 25):
        flipped = whole[:position] + bytes([whole[position] ^ 0xFF]) + whole[position + 1 :]
        for damaged in (whole[:position], flipped):
            file.write_bytes(damaged)
            assert answers(load(repo.root)) == expected


def test_an_unwritable_cache_only_costs_time(repo, home):
    (home / ".cache").write_text("not a folder")
    repo.rule("a", "T", "MUST: x")
    result = repo.run("rules", "ls", "--json")
    assert (result.json["summary"]["rules"], result.err) == (1, "")


def test_concurrent_writers_of_a_large_index_agree(repo, home):
    for number in range(320):
        repo.rule(f"d{number}", "T", "MUST: x", paths=[f"p{number}/**"])
    with ThreadPoolExecutor(6) as pool:
        results = list(pool.map(lambda _: repo.spawn("rules", "ls", "--json"), range(6)))
    assert {(each.code, each.err, each.out) for each in results} == {(0, "", results[0].out)}
    assert results[0].json["summary"]["rules"] == 320
    assert [path.stat().st_mode & 0o777 for path in cache_files(home)] == [0o600]


def test_a_path_query_imports_nothing_heavy(repo):
    repo.rule("a", "T", "MUST: x", paths=["*.py"])
    load(repo.root).covering("a.py")
    program = (
        "import sys, actual_rules; assert actual_rules.load().covering('a.py'); print(*sys.modules)"
    )
    modules = subprocess.check_output([sys.executable, "-c", program], cwd=repo.root, text=True)
    heavy = {"pydantic", "yaml", "markdown_it", "rich", "click", "pathspec", "jinja2", "subprocess"}
    assert not heavy & set(modules.split())


def test_the_index_of_a_repository_that_is_gone_does_not_stay(repo, home):
    gone = home / ".cache/actual/index/0123456789abcdef"
    gone.parent.mkdir(parents=True)
    gone.write_bytes(b"old")
    os.utime(gone, (0, 0))
    repo.rule("a", "T", "MUST: x")
    repo.run("rules", "ls")
    assert cache_files(home)
    assert not gone.exists()


def test_an_edit_to_any_of_our_files_drops_what_was_cached(tmp_path):
    package = shutil.copytree(Path(actual_rules.__file__).parent, tmp_path / "actual_rules")

    def value(fresh):
        script = f"from actual_rules.system.cache import cached; print(cached('x', 1, {fresh}))"
        return subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path).strip()

    assert (value("lambda: 1"), value("lambda: 2")) == (b"1", b"1")
    with open(package / "linting" / "validate.py", "a") as file:
        file.write("# A new lint.\n")
    assert value("lambda: 3") == b"3"


def test_packages_that_amend_a_source_share_one_listing(repo, monkeypatch):
    for package in "abc":
        repo.write({f"{package}/AGENTS.md": f"# Rules\n\n- Never call {package}.\n"})
        repo.write({f"{package}/.actual/rules/s.md": f"---\namends: {package}/AGENTS.md\n---\n"})
    listed, list_files = [], listing.list_files
    monkeypatch.setattr(listing, "list_files", lambda root: listed.append(root) or list_files(root))
    folders = load(repo.root).folders_for(["a/x", "b/x", "c/x"])
    assert [len(folder.documents()) for folder in folders] == [1, 1, 1]
    assert len(listed) == 1
