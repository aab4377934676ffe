"""`actual rules try`, and the scan of a whole tree behind it."""

import random

import pytest

from actual_rules import load, try_check
from actual_rules.checks.kinds.text import TextMatcher
from actual_rules.checks.scope import FileMasks, covers
from tests.checks.support import checks_section, forbid, parsed, require

PRINT = "forbid: {code: 'print($$$)', language: python}"


@pytest.fixture
def shop(repo):
    repo.rule(
        "log", "Log", "MUST NOT: print", more=checks_section(forbid(text="print")), root="api"
    )
    repo.write({"api/a.py": "x = 1\n", "web/b.py": "y = 1\n", "README.md": "print\n"})
    repo.commit("Start")
    repo.write({"api/a.py": "x = 1\nprint(x)\n"})
    repo.commit("Add a print")
    repo.git("mv", "api/a.py", "api/c.py")
    repo.commit("Move it")
    repo.write({"web/b.py": "print(1)\nprint(2)\nprint(3)  # actual-ignore R-1: a demo\n"})
    return repo


def test_an_inline_check_shows_its_matches_and_counts_by_folder(shop):
    before = shop.snapshot()

    result = shop.run("rules", "try", PRINT)

    assert result.code == 0 and shop.snapshot() == before
    assert "api/c.py:2  print(x)" in result.out
    assert "4 matches in 2 of 2 files" in result.out
    [data] = shop.run("rules", "try", "-", "--json", stdin=f"- {PRINT}").json["checks"]
    assert data["by_folder"] == {"web": 3, "api": 1}


@pytest.mark.parametrize("check", ["r-1", "log::R-1", f"rule: R-1\n{PRINT}"])
def test_a_rule_gives_its_scope(shop, check):
    [trial] = try_check(load(shop.root), check)

    assert [finding.path for finding in trial.findings] == ["api/c.py"]


def test_history_names_the_commits_that_added_a_fault(shop):
    [trial] = try_check(load(shop.root), {"code": "print($$$)", "language": "python"}, history=9)

    assert [each.commit.subject for each in trial.history.stopped] == ["Add a print"]
    assert (trial.history.commits, trial.history.in_scope) == (3, 3)
    assert "stopped 0 of 1 commit" in shop.run("rules", "try", PRINT, "--history", 1).out


def test_a_kind_alone_is_short_for_an_entry(shop):
    [trial] = try_check(load(shop.root), "{changed: README.md, paths: api}", history=9)

    assert [each.commit.subject for each in trial.history.stopped] == ["Move it", "Add a print"]


def test_history_leaves_out_the_commit_where_a_shallow_clone_starts(shop, tmp_path):
    shop.git("clone", "-q", "--depth=2", shop.root.as_uri(), str(tmp_path / "clone"))

    [trial] = try_check(load(tmp_path / "clone"), PRINT, history=9)

    assert (trial.history.commits, trial.history.stopped) == (1, [])


def test_history_goes_on_when_git_lacks_an_old_file(shop):
    shop.write({"api/old.py": "limit = 1\n" * 20, "web/b.py": "y = 1\n"})
    shop.commit()
    blob = shop.git("rev-parse", "HEAD:api/old.py").strip()
    shop.git("rm", "-q", "api/old.py")
    shop.write({"api/new.py": "print('limit')\n" + "other = 2\n" * 20})
    shop.commit("Replace it")
    (shop.root / ".git/objects" / blob[:2] / blob[2:]).unlink()

    [trial] = try_check(load(shop.root), PRINT, history=2)

    assert [each.commit.subject for each in trial.history.stopped] == ["Replace it"]
    assert len(trial.history.undecided) == 1


@pytest.mark.parametrize(
    ("check", "message"),
    [
        ("R-11", "Did you mean R-1?"),
        ("forbid: {text: '('}", "the expression is not valid"),
        ("paths: a\nforbid:\n  text: a\n  colour: red", "line 4 of the check"),
        ("no printing please", "neither a rule's id nor a check"),
    ],
)
def test_a_bad_check_is_a_usage_error(shop, check, message):
    result = shop.run("rules", "try", check)

    assert result.code == 2 and message in result.err


def test_a_later_scan_searches_only_changed_files_and_misses_no_change(shop, monkeypatch):
    searched, find = [], TextMatcher.find
    monkeypatch.setattr(TextMatcher, "find", lambda m, s: searched.append(s.path) or find(m, s))

    def scanned(pattern):
        searched.clear()
        return [each.path for each in try_check(load(shop.root), forbid(text=pattern))[0].findings]

    assert scanned("x") == ["api/c.py", "api/c.py"]
    shop.write({"api/c.py": shop.read("api/c.py"), "web/b.py": "x"})
    assert scanned("z") == []
    assert (scanned("x"), searched) == (["api/c.py", "api/c.py", "web/b.py"], ["web/b.py"])
    shop.write({"web/b.py": "z"})
    (shop.root / "api/c.py").unlink()
    assert (scanned("x"), scanned("z")) == ([], ["web/b.py"])


def test_remembered_results_equal_fresh_ones_through_any_edits(repo):
    pick, files = random.Random(3), {}
    for _ in range(40):
        path = f"{pick.choice('ab')}/{pick.choice('xyz')}.txt"
        files[path] = pick.choice(["cat\n", "dog\n", "cat dog\n", None])
        if files[path]:
            repo.write({path: files[path]})
        else:
            (repo.root / path).unlink(missing_ok=True)
        word, folder, mode = pick.choice(["cat", "dog"]), pick.choice("ab*"), pick.random() < 0.5
        check = {**(forbid if mode else require)(text=word), "paths": f"{folder}/**"}
        [trial] = try_check(load(repo.root), check)
        read = {p: text for p, text in sorted(files.items()) if text and folder in (p[0], "*")}
        assert [each.path for each in trial.findings] == [
            p for p in read if (word in read[p]) == mode
        ]
        assert trial.files == len(read)


def test_masks_agree_with_covers():
    pick = random.Random(4)
    names = ("a", "a.py", "a-b", "b.ts", "tests", "a0")
    paths = sorted({"/".join(pick.choices(names, k=pick.randint(1, 3))) for _ in range(300)})
    globs = ("a", "a/**", "*.py", "a*/b.ts", "**/tests", "a.py", "**")
    masks = FileMasks(paths)
    for _ in range(60):
        entry = forbid(text="x", language=pick.choice([None, "python"]))
        entry |= {key: pick.sample(globs, pick.randrange(2)) for key in ("paths", "except")}
        scope = {"root": pick.choice(["", "a"]), "paths": pick.sample(globs, pick.randrange(3))}
        found = parsed({**entry, "tests": pick.random() < 0.5}, **scope)
        expected = [path for path in paths if covers(found.checks[0], found.scope, path)]
        mask = masks.covered(found.checks[0], found.scope)
        assert (masks.paths_in(mask), masks.first_in(mask)) == (
            expected,
            next(iter(expected), None),
        )
