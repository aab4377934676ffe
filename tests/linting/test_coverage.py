import pytest
from hypothesis import given
from hypothesis import strategies as st

from actual_rules.index.coverage import FileIndex
from actual_rules.model.records import Scope
from actual_rules.parsing.globs import compile_globs
from tests.support.repo import document

NAMES = ("a", "a.py", "a-b", "a0", "b.ts", "[id]", "é")
paths = st.lists(st.sampled_from(NAMES), min_size=1, max_size=3).map("/".join)
globs = st.lists(st.sampled_from((*NAMES, "*", "**", "*.py", "a?")), min_size=1, max_size=3).map(
    "/".join
)


@given(
    st.sets(paths, max_size=30),
    st.sampled_from(("", "a", "[id]")),
    st.lists(globs, min_size=1, max_size=3),
    st.lists(globs, max_size=2),
    st.sampled_from(((), (".py",))),
)
def test_the_file_index_agrees_with_asking_about_each_file(
    files, root, includes, excludes, endings
):
    compiled = [
        tuple(glob for pattern in patterns for glob in compile_globs(pattern, root))
        for patterns in (includes, excludes)
    ]
    scope = Scope("declared", root, *compiled, endings=endings)
    assert FileIndex(sorted(files)).covered(scope) == set(filter(scope.covers, files))


@pytest.fixture
def shop(repo):
    files = ("api/a.py", "api/db/b.py", "api/db/c.sql", "api-docs/d.md", "web/e.ts", "f.md")
    repo.write(dict.fromkeys(files, ""))
    repo.rule("python", "Python", "MUST: One.", "SHOULD: Two.", paths=["*.py"])
    repo.rule("db", "Database", "MUST: Three.", root="api/db")
    repo.rule("old", "Old", "MUST: Four.", paths=["web/**"], status="superseded")
    return repo


def folders(repo, *arguments, **keywords):
    listed = repo.run("rules", "coverage", "--json", *arguments, **keywords).json["folders"]
    return {each["path"]: (each["covered"], each["files"], each["rules"]) for each in listed}


def test_each_folder_counts_its_files_and_the_rules_that_reach_them(shop):
    assert folders(shop) == {
        ".": (3, 6, 3),
        "api": (3, 3, 3),
        "api/db": (2, 2, 3),
        "api-docs": (0, 1, 0),
        "web": (0, 1, 0),
    }


def test_the_tree(shop):
    assert shop.run("rules", "coverage").out.splitlines()[:6] == [
        "Folder         Declared scope         Files   Rules",
        "./             ████████░░░░░░░░  50%  3 of 6  3",
        "├── api/       ████████████████ 100%  3 of 3  3",
        "│   └── db/    ████████████████ 100%  2 of 2  3",
        "├── api-docs/  ░░░░░░░░░░░░░░░░   0%  0 of 1  none",
        "└── web/       ░░░░░░░░░░░░░░░░   0%  0 of 1  none",
    ]


@pytest.mark.parametrize(
    ("scope", "kind", "label"),
    [
        ({"paths": ["**"]}, "repository_wide", "repository-wide only"),
        ({}, "inferred", "none declared"),
    ],
)
def test_the_other_kinds_of_scope_are_told_apart(shop, scope, kind, label):
    shop.rule("more", "More", "MUST: Keep `web/` small.", **scope)
    assert folders(shop)["web"] == (0, 1, 0)
    scopes = shop.run("rules", "coverage", "--json").json["scopes"]
    assert scopes[kind] == {"documents": 1, "rules": 1}
    assert f"0 of 1  {label}\n" in shop.run("rules", "coverage").out


def test_a_packages_own_rules_count_for_its_files(shop):
    shop.write({"web/.actual/rules/ui.md": document("UI", "MUST: Five.", paths=["**"])})
    assert folders(shop, cwd="api")["web"] == (1, 1, 1)


def test_one_folder_and_depth(shop):
    assert list(folders(shop, "db", cwd="api")) == ["api/db"]
    assert list(folders(shop, "--depth", "1")) == [".", "api", "api-docs", "web"]
    assert shop.run("rules", "coverage", "nowhere").code == 2


def test_a_wide_folder_says_what_it_left_out(repo):
    repo.write({f"p{number:02}/a.py": "" for number in range(30)})
    repo.rule("a", "A", "MUST: One.", paths=["*.py", "!p29/**"])
    text = repo.run("rules", "coverage").out
    assert "p29/" in text
    assert "18 more; --depth shows them" in text
    assert "p28/" in repo.run("rules", "coverage", "--depth", "1").out


def test_an_unloadable_file_is_named(shop):
    shop.write({".actual/rules/bad.md": "# Notes\n"})
    assert ".actual/rules/bad.md:1" in shop.run("rules", "coverage").err


def test_an_empty_repository(repo):
    assert folders(repo) == {".": (0, 0, 0)}
