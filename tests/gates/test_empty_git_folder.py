"""Codex's sandbox makes an empty `.git` in each folder that it may write. Git looks past it."""

import shutil

import pytest

from tests.gates.support import places

CHECK = ("impl-check", "--no-judge", "--json")


@pytest.fixture
def broken(checked):
    checked.write({"src/a.py": "eval(1)\n"})
    return checked


@pytest.fixture
def app(broken):
    """The rules are in a folder below git's top, which has the empty `.git`."""
    (broken.root / "app/.git").mkdir(parents=True)
    for name in (".actual", "src"):
        (broken.root / name).rename(broken.root / "app" / name)
    return broken


@pytest.mark.parametrize("cwd", [".", "src"])
@pytest.mark.parametrize("mode", [(), ("--all",)])
def test_a_subfolder_keeps_its_repositorys_rules(broken, cwd, mode):
    (broken.root / "src/.git").mkdir()
    assert places(broken.run(*CHECK, *mode, cwd=cwd)) == ["src/a.py:1"]


def test_outside_git_a_folder_above_is_not_the_top(broken):
    shutil.rmtree(broken.root / ".git")
    (broken.root.parent / ".git").mkdir()
    assert places(broken.run(*CHECK, "--all")) == ["src/a.py:1"]


def test_annotations_start_at_gits_top(app):
    result = app.run("impl-check", "--no-judge", "--format", "github", "--repo", "app")
    assert result.out.startswith("::error file=app/src/a.py,")


def test_a_sparse_checkout_is_noticed(app):
    app.commit()
    app.git("sparse-checkout", "set", "app/.actual")
    assert "src/a.py was not checked" in app.run(*CHECK, "--all", "--repo", "app").json["detail"]
