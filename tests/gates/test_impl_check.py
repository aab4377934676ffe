import os
import subprocess
import sys

import pytest

from actual_rules.changes import contents, snapshots
from actual_rules.checks import source
from tests.checks.support import checks_section, forbid, require
from tests.gates.support import places
from tests.support.repo import ACTUAL, Link, Repo

CHECK = ("impl-check", "--no-judge", "--json")


def test_a_finding_names_the_rule_file_line_and_text(checked):
    checked.write({"src/a.py": "a = 1\nb = eval(a)\n"})
    result = checked.run("impl-check", cwd="src")
    assert result.code == 1
    assert "CONFLICT R-1 (MUST NOT): call eval" in result.out
    assert "src/a.py:2: has forbidden code: eval(a)" in result.out
    (verdict,) = checked.run(*CHECK).json["verdicts"]
    keys = ("doc_slug", "rule_id", "level", "statement", "verdict", "span")
    expected = ["safety", "R-1", "MUST_NOT", "call eval", "conflicting", "eval(a)"]
    assert [verdict[key] for key in keys] == expected


def test_checks_alone_can_say_conforming_with_no_runner(checked):
    checked.write({"src/a.py": "a = 2\n"})
    result = checked.run("impl-check", "--strict", "--json")
    assert (result.code, result.json["status"]) == (0, "conforming")
    assert "partial" not in result.json


@pytest.mark.parametrize("files", [{}, {"README.md": "eval(x)\n"}], ids=["empty", "ungoverned"])
def test_nothing_to_decide_passes_even_strictly(checked, files):
    checked.write(files)
    result = checked.run(*CHECK, "--strict")
    assert (result.code, result.json["status"]) == (0, "not_checked")
    assert (result.json["documents_selected"], result.json["counts"]["rules"]) == (0, 0)


def test_rules_that_no_judge_skips_are_counted_and_pass_strictly(judged):
    judged.write({"src/a.py": "float(1)\n"})
    result = judged.run(*CHECK, "--strict")
    assert (result.code, result.json["status"]) == (0, "not_checked")
    assert result.json["partial"] == {"judged": 0, "total": 3}


def test_a_pass_with_rules_left_for_the_judge_says_that_nothing_blocks(checked):
    checked.rule("style", "Style", "MUST: Keep functions short.", root="src")
    checked.write({"src/a.py": "a = 2\n"})
    assert checked.run("impl-check", "--no-judge").out.endswith("by checks); nothing blocks\n")


def test_a_should_advises(repo):
    repo.rule("a", "A", "SHOULD NOT: say TODO", more=checks_section(forbid(text="TODO")), root=".")
    repo.write({"a.txt": "TODO\n"})
    result = repo.run(*CHECK, "--strict")
    assert (result.code, result.json["status"], places(result)) == (0, "conforming", ["a.txt:1"])


def test_base_sees_committed_uncommitted_and_untracked_work_and_no_more(checked):
    checked.git("checkout", "-qb", "topic")
    checked.write({"src/committed.py": "eval(1)\n"})
    checked.commit()
    checked.git("checkout", "-q", "main")
    checked.write({"src/a.py": "a = 2\n", "src/theirs.py": "eval(0)\n"})
    checked.commit()
    checked.git("checkout", "-q", "topic")
    checked.write({"src/a.py": "eval(2)\n", "src/new.py": "eval(3)\n", "src/skip.py": "eval(4)\n"})
    checked.write({".gitignore": "skip.py\n"})
    expected = ["src/a.py:1", "src/committed.py:1", "src/new.py:1"]
    assert places(checked.run(*CHECK, "--base", "main")) == expected
    assert places(checked.run(*CHECK)) == ["src/a.py:1", "src/new.py:1"]


@pytest.mark.parametrize("base", ["nowhere", "--output=x", ""])
def test_an_unknown_base_is_an_error(checked, base):
    result = checked.run("impl-check", f"--base={base}")
    assert result.code == 2
    assert "is not a branch" in result.err


def test_the_users_git_folder_is_not_touched(checked):
    checked.git("config", "core.splitIndex", "true")
    checked.write({"src/a.py": "staged = 1\n"})
    checked.git("add", "-A")
    checked.write({"src/a.py": "eval(1)\n", ".env": "TOKEN=1\n"})
    checked.write({".git/hooks/post-index-change": "#!/bin/sh\ntouch .git/ran\n"})
    (checked.root / ".git/hooks/post-index-change").chmod(0o755)

    def git_files():
        return {p: p.read_bytes() for p in (checked.root / ".git").rglob("*") if p.is_file()}

    before = git_files()
    assert places(checked.run(*CHECK)) == ["src/a.py:1"]
    assert git_files() == before


def test_odd_names_binaries_links_and_nested_repositories(checked, tmp_path):
    names = ["src/é ü.py", 'src/q"uo\\te.py', "src/new\nline.py", "src/-x.py", "src/[a]*.py"]
    (tmp_path / "outside.py").write_text("eval(9)\n")
    checked.write({name: f"eval({number})\n" for number, name in enumerate(names)})
    checked.write({"src/b.py": b"\0eval(1)", "src/link.py": Link(str(tmp_path / "outside.py"))})
    checked.write({"src/latin.py": b"# caf\xe9\r\n\r\neval(7)\r\n", "src/bom.py": "\ufeffeval(8)"})
    Repo.create(checked.root / "src/empty")
    module = Repo.create(checked.root / "src/module")
    module.write({"c.py": "eval(1)\n"})
    module.commit()
    checked.git("add", "src/module")
    expected = sorted([*(f"{name}:1" for name in names), "src/latin.py:3", "src/bom.py:1"])
    assert places(checked.run(*CHECK)) == expected
    assert places(checked.run(*CHECK, "--all")) == expected


def test_renames_deletions_and_a_file_that_becomes_a_folder(checked):
    checked.write({"src/old.py": "eval(1)\n", "src/gone.py": "eval(2)\n", "src/x": "x\n"})
    checked.commit()
    (checked.root / "src/old.py").rename(checked.root / "src/renamed.py")
    for name in ("src/gone.py", "src/x"):
        (checked.root / name).unlink()
    checked.write({"src/x/y.py": "y = 1\n"})
    assert checked.run(*CHECK).json["status"] == "conforming"


@pytest.mark.parametrize("replacement", ["text\n", Link("lib")], ids=["file", "link"])
def test_a_folder_that_is_replaced(checked, replacement):
    (checked.root / "src").rename(checked.root / "lib")
    checked.write({"src": replacement})
    assert checked.run(*CHECK).json["counts"]["files"] == 2


def test_source_in_utf16_is_undecided_with_the_cause(checked):
    checked.write({"src/a.py": "eval(1)\n".encode("utf-16")})
    for mode in ((), ("--all",)):
        assert (
            "src/a.py was not checked: it is not UTF-8" in checked.run(*CHECK, *mode).json["detail"]
        )
    checked.write({"src/a.py": "a = 2\n"})
    assert checked.run(*CHECK).json["status"] == "conforming"


def test_changing_line_ends_adds_nothing(checked):
    checked.write({"src/a.py": "eval(1)\nb = 2\n"})
    checked.commit()
    checked.write({"src/a.py": "\ufeffeval(1)\r\nb = 2\r\n"})
    assert checked.run(*CHECK).json["status"] == "conforming"


def test_a_root_below_gits_top(repo):
    repo.write({"other/a.txt": "TODO\n", "app/a.txt": "ok\n"})
    app = Repo(repo.root / "app")
    app.rule("a", "A", "MUST NOT: say TODO", more=checks_section(forbid(text="TODO")), root=".")
    repo.commit()
    repo.write({"other/a.txt": "TODO\nTODO\n", "app/a.txt": "ok\nTODO\n"})
    assert places(repo.run(*CHECK, "--repo", "app")) == ["a.txt:2"]
    assert places(repo.run(*CHECK, "--repo", "app", stdin=repo.git("diff"))) == ["a.txt:2"]
    assert places(repo.run(*CHECK, "--repo", "app", stdin=app.git("diff", "--relative"))) == [
        "a.txt:2"
    ]
    assert (
        repo.run(*CHECK, "--repo", "app", stdin=repo.git("diff", "other")).json["counts"]["files"]
        == 0
    )


def test_a_worktree_is_checked_by_its_own_rules(checked):
    checked.git("worktree", "add", "-q", ".claude/worktrees/fix")
    checked.write({".claude/worktrees/fix/src/b.py": "eval(1)\n"})
    assert places(checked.run(*CHECK, cwd=".claude/worktrees/fix")) == ["src/b.py:1"]
    assert places(checked.run(*CHECK)) == []


def test_outside_git_only_the_working_tree_mode_is_refused(checked):
    (checked.root / ".git").rename(checked.root.parent / "moved")
    checked.write({"src/a.py": "eval(1)\n"})
    assert "not in a git repository" in checked.run("impl-check").err
    assert places(checked.run(*CHECK, "--all")) == ["src/a.py:1"]
    diff = "--- a/src/a.py\n+++ b/src/a.py\n@@ -1 +1 @@\n-a = 1\n+eval(1)\n"
    assert places(checked.run(*CHECK, stdin=diff)) == ["src/a.py:1"]


def test_a_check_in_an_inferred_document_runs_unselected(repo):
    more = checks_section({**require(text="@auth"), "paths": ["routes/**"]})
    repo.rule("a", "Zebra", "MUST: guard it", "MUST: feed the zebra", more=more)
    repo.write({"routes/x.py": "x = 1\n", "y.py": "y = 1\n"})
    result = repo.run(*CHECK)
    assert (places(result), result.json["counts"]["rules"]) == (["routes/x.py:1"], 1)


def test_rule_files_and_synced_text_trip_no_check(repo):
    more = checks_section(forbid(text="TODO"))
    repo.rule("a", "A", "MUST NOT: say TODO", more=more, root=".")
    repo.write({"CLAUDE.md": "TODO mine\n"})
    assert repo.run("sync").code == 0
    result = repo.run(*CHECK)
    assert (places(result), result.json["rule_edits"]) == (["CLAUDE.md:1"], [".actual/rules/a.md"])
    assert places(repo.run(*CHECK, "--all")) == ["CLAUDE.md:1"]


@pytest.mark.parametrize(
    "text",
    [
        "---\nmetadata: {scope: {paths: [jobs/**\n---\n### Rules\n- **R-1** MUST: x\n",
        "---\nmetadata: {scope: {root: src}}\n---\n### Rules\n- **R-1** MOST: x\n- **R-2** MUST: y",
        "### Rules\n- **R-1** MUST: x\n" + checks_section({"forbid": {"txt": "x"}}),
        "### Rules\n- **R-1** MUST: x\n" + checks_section(forbid(text="(")),
    ],
    ids=["header", "lost rule", "shape", "pattern"],
)
def test_a_rule_that_did_not_load_is_named_and_fails_strictly(checked, text):
    checked.write({".actual/rules/queue.md": text, "src/a.py": "a = 2\n"})
    result = checked.run(*CHECK)
    assert (result.code, result.json["status"]) == (0, "not_checked")
    assert ".actual/rules/queue.md:" in result.json["detail"]
    assert checked.run(*CHECK, "--strict").code == 1
    checked.write({"src/a.py": "eval(1)\n"})
    assert checked.run(*CHECK).json["status"] == "conflicting"


def test_text_past_the_size_limit_is_undecided_and_a_binary_is_not(checked, monkeypatch):
    for module in (contents, snapshots):
        monkeypatch.setattr(module, "MAX_TEXT_BYTES", 1000)
    checked.write({"src/blob.png": b"\0" * 2000})
    assert checked.run(*CHECK).json["status"] == "conforming"
    checked.write({"src/big.py": "a = 1\n" * 2000})
    assert "src/big.py was not checked" in checked.run(*CHECK).json["detail"]
    checked.commit()
    assert "src/big.py was not checked" in checked.run(*CHECK, "--base", "HEAD~").json["detail"]


def test_added_exemptions_are_listed_and_old_ones_are_not(checked):
    old = "eval(1)  # actual-ignore R-1: trusted\n"
    checked.write({"src/a.py": old})
    checked.commit()
    checked.write({"src/a.py": "b = 1\n" + old + "eval(2)  # actual-ignore R-1: trusted\n"})
    result = checked.run(*CHECK)
    assert result.json["status"] == "conforming"
    assert [(e["line"], e["rule"], e["reason"]) for e in result.json["exemptions"]] == [
        (3, "R-1", "trusted")
    ]


def test_all_finds_old_faults_in_every_package(checked):
    package = Repo(checked.root / "pkg")
    checks = checks_section(forbid(text="TODO"), forbid(path="gen/**"))
    package.rule("a", "A", "MUST NOT: say TODO", "MUST NOT: edit generated code", more=checks)
    package.write({f"m{number}.txt": "ok\n" for number in range(250)})
    checked.write({"src/a.py": "eval(1)\n", "pkg/z.txt": "TODO", "z.txt": "TODO", "pkg/gen/a": ""})
    checked.commit()
    result = checked.run(*CHECK, "--all")
    assert places(result) == ["src/a.py:1", "pkg/z.txt:1", "pkg/gen/a:1"]
    assert [verdict["blocking"] for verdict in result.json["verdicts"]] == [True, True, False]


def test_sarif_and_annotations(checked):
    checked.write({"src/a.py": "\neval(1)\n"})
    sarif = checked.run("impl-check", "--format", "sarif")
    (result,) = sarif.json["runs"][0]["results"]
    place = result["locations"][0]["physicalLocation"]
    assert (sarif.code, result["ruleId"], result["level"]) == (1, "safety::R-1", "error")
    assert (place["artifactLocation"]["uri"], place["region"]["startLine"]) == ("src/a.py", 2)
    assert checked.run("impl-check", "--format", "github").out.startswith(
        "::error file=src/a.py,line=2,"
    )


def test_a_warm_check_imports_no_parser_of_rules(checked):
    checked.write({"src/a.py": "eval(1)\n"})
    script = (
        "import atexit, sys; from actual_rules.cli.app import run;"
        "atexit.register(lambda: print(*sys.modules)); run(['impl-check', '--no-judge'])"
    )
    command = [sys.executable, "-c", script]
    for _ in range(2):
        done = subprocess.run(command, cwd=checked.root, input=b"", capture_output=True)
    assert b"CONFLICT" in done.stdout
    assert not {b"pydantic", b"yaml", b"jinja2", b"rich", b"filelock"} & set(done.stdout.split())


def test_a_file_that_stalls_the_parser_is_undecided_and_hides_no_other(repo, monkeypatch):
    entry = forbid(code="exit($$$)", language="java")
    monkeypatch.setattr(source, "MAX_SECONDS_PER_FILE", 0.2)
    repo.rule("a", "A", "MUST NOT: exit", more=checks_section(entry), paths=["**"])
    repo.write({"Bad.java": "// actual-ignore R-9: why\nexit(); " + "a<" * 500_000})
    result = repo.run(*CHECK, "--strict")
    assert (result.code, result.json["status"]) == (1, "not_checked")
    assert "Bad.java cannot be parsed" in result.json["detail"]
    repo.write({"Z.java": "import exit.Now; class Z { void f() { exit(1); } }"})
    assert places(repo.run(*CHECK)) == ["Z.java:1"]


@pytest.mark.parametrize("faults", [1, 2_000])
def test_a_closed_pipe_does_not_turn_a_conflict_into_a_pass(checked, faults):
    checked.write({"src/a.py": "eval(a)\n" * faults})
    reader, writer = os.pipe()
    os.close(reader)
    streams = {"stdin": subprocess.DEVNULL, "stdout": writer, "stderr": subprocess.PIPE}
    done = subprocess.run([ACTUAL, *CHECK], cwd=checked.root, **streams)
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, b"")


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_a_report_that_cannot_be_written_is_an_io_error(checked):
    with open("/dev/full", "w") as full:
        streams = {"stdin": subprocess.DEVNULL, "stdout": full, "stderr": subprocess.PIPE}
        done = subprocess.run([ACTUAL, *CHECK], cwd=checked.root, **streams)
    assert (done.returncode, len(done.stderr.splitlines())) == (5, 1)


def test_a_stray_nul_does_not_make_source_binary(checked):
    old = "a = 1\n" * 50 + "eval(a)\n"
    checked.write({"src/a.py": old + "# \0\n", "src/b.py": "b = 1\n"})
    checked.commit()
    checked.write({"src/a.py": old, "src/b.py": old + "# \0\n"})
    assert places(checked.run(*CHECK)) == ["src/b.py:51"]
