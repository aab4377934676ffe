"""`path` checks with `change`, and `changed` checks."""

import pytest

from actual_rules.checks.validation import check_problems
from actual_rules.model.diffs import FileChange
from tests.checks.support import edit, findings, forbid, new, parsed, places, require

CHANGES = {
    "add": new("db/2.sql", "b"),
    "edit": edit("db/1.sql", "a", "b"),
    "delete": FileChange("db/1.sql", None, "a"),
    "rename": FileChange("db/1.sql", "db/01.sql", "a", "a"),
    "move in": FileChange("1.sql", "db/1.sql", "a", "a"),
    "move out": FileChange("db/1.sql", "1.sql", "a", "a"),
}


@pytest.mark.parametrize(
    ("change", "failing"),
    [
        (None, ["add", "edit", "move in"]),
        ("added", ["add", "move in"]),
        (["edited", "deleted"], ["edit", "delete", "rename", "move out"]),
    ],
)
def test_change_says_what_is_forbidden_at_a_path(change, failing):
    check = forbid(path="db/**", change=change)

    assert [name for name, each in CHANGES.items() if places(check, each)] == failing


TESTED = {**require(changed="tests/test_{name}.py"), "paths": "api/*.py"}


def test_each_changed_file_needs_its_own_counterpart():
    changes = [edit(path, "a", "b") for path in ("api/a.py", "api/b.py", "tests/test_a.py")]

    [finding] = findings(TESTED, *changes)

    assert (finding.path, finding.reason) == ("api/b.py", "changed, but `tests/test_b.py` did not")


def test_deleting_the_counterpart_is_no_change_to_it_unless_both_go():
    gone = FileChange("tests/test_a.py", None, "a")

    assert places(TESTED, edit("api/a.py", "a", "b"), gone) == ["api/a.py:1"]
    assert places(TESTED, FileChange("api/a.py", None, "a"), gone) == []
    assert places(TESTED, FileChange("api/a.py", None, "a")) == []


def test_a_name_with_wildcards_is_taken_literally_and_dir_is_the_files_folder():
    check = require(changed="{dir}/{name}.md")
    page = new("web/app/[id].tsx", "")

    assert places(check, page, new("web/app/[id].md", ""), root="web") == []
    assert places(check, page, new("web/app/i.md", ""), root="web") == ["web/app/[id].tsx:1"]
    assert places(check, new("web/a.ts", ""), new("web/a.md", ""), root="web") == []


def test_an_exemption_anywhere_in_the_file_lifts_it():
    assert places(TESTED, new("api/a.py", "x = 1\n# actual-ignore R-1: only constants\n")) == []


def test_examples_list_the_changed_files():
    entry = {**TESTED, "bad": "api/a.py tests/test_b.py", "good": "api/a.py\ntests/test_a.py"}

    assert check_problems(parsed(entry)) == []
    assert check_problems(parsed({**entry, "good": "api/a.py"}))
