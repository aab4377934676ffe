import difflib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from actual_rules.changes.diff_input import _applied
from actual_rules.changes.unified_diff import parse_diff
from actual_rules.model.errors import ParseError
from tests.gates.support import places
from tests.support.repo import Link

CHECK = ("impl-check", "--no-judge", "--json")
FILLER = "".join(f"x{number} = {number}\n" for number in range(20))


@pytest.fixture
def edited(checked):
    """An old fault and a new one, with enough between them that a hunk shows only the new."""
    checked.write({"src/a.py": "eval(1)\n" + FILLER})
    checked.commit()
    checked.write({"src/a.py": "eval(1)\n" + FILLER + "eval(2)\n"})
    return checked


@pytest.mark.parametrize(
    "options", [(), ("--no-prefix",), ("--color=always",), ("-U0",), ("--stat", "-p")]
)
def test_gits_forms_of_a_diff(edited, options):
    assert places(edited.run(*CHECK, stdin=edited.git("diff", *options))) == ["src/a.py:22"]


def test_a_diff_is_checked_whether_or_not_it_is_applied(edited):
    diff = "".join(line for line in edited.git("diff").splitlines(True) if line[:6] != "index ")
    saved = "\ufeff" + diff.replace("\n", "\r\n")
    assert places(edited.run(*CHECK, stdin=saved)) == ["src/a.py:22"]
    edited.git("restore", ".")
    edited.write({"change.patch": diff})
    assert places(edited.run(*CHECK, "--diff-file", "change.patch")) == ["src/a.py:22"]


def test_an_old_commit_is_checked_from_its_blobs(edited):
    edited.commit("Subject\n\n--- not a header\n- a bullet")
    mail = edited.git("format-patch", "-1", "--stdout")
    edited.write({"src/a.py": "rewritten = 1\n"})
    edited.commit()
    assert places(edited.run(*CHECK, stdin=mail)) == ["src/a.py:22"]


def test_a_byte_order_mark_and_another_encoding_in_the_changed_file(checked):
    checked.write({"src/a.py": b"\xef\xbb\xbf# caf\xe9\r\n"})
    checked.commit()
    checked.write({"src/a.py": b"\xef\xbb\xbf# caf\xe9\r\neval('\xe9')\r\n"})
    checked.git("diff", "--output=change.patch")
    assert places(checked.run(*CHECK, "--diff-file", "change.patch")) == ["src/a.py:2"]


def test_whole_files_decide_what_is_a_string(checked):
    checked.write({"src/a.py": f'"""\n{FILLER}{FILLER}"""\n'})
    checked.commit()
    checked.write({"src/a.py": f'"""\n{FILLER}eval(1)\n{FILLER}"""\n'})
    assert checked.run(*CHECK, stdin=checked.git("diff")).json["status"] == "conforming"


def test_a_diff_that_does_not_apply_leaves_its_checks_undecided(checked):
    diff = "--- a/src/a.py\n+++ b/src/a.py\n@@ -1,2 +1,2 @@\n other\n-text\n+eval(1)\n"
    result = checked.run(*CHECK, stdin=diff)
    assert (result.code, result.json["status"]) == (0, "not_checked")
    assert "does not apply" in result.json["detail"]
    assert checked.run(*CHECK, "--strict", stdin=diff).code == 1


def test_a_diff_that_is_cut_short_is_no_clean_pass(checked):
    diff = "--- /dev/null\n+++ b/src/b.py\n@@ -0,0 +1,9 @@\n+b = 1\n"
    assert "cut short" in checked.run(*CHECK, stdin=diff).json["detail"]
    assert places(checked.run(*CHECK, stdin=diff + "+eval(1)\n")) == ["src/b.py:2"]


def test_every_kind_of_entry_that_git_writes(checked):
    checked.write({"src/old name.py": "eval(1)\n" + FILLER, "src/gone.py": "gone = 1\n"})
    checked.commit()
    checked.git("mv", "src/old name.py", "src/né w.py")
    checked.git("rm", "-q", "src/gone.py")
    checked.write({'src/"ü".py': "-- x\n++ y", "src/a b/ b.bin": b"\0", "src/empty file.py": ""})
    checked.write({"src/link.py": Link("eval(1)")})
    (checked.root / "src/a.py").chmod(0o755)
    checked.git("add", "-A")
    diff = checked.git("diff", "--cached", "--binary")
    assert {(each.old_path, each.new_path, each.is_text) for each in parse_diff(diff)} == {
        ("src/old name.py", "src/né w.py", True),
        ("src/gone.py", None, True),
        (None, 'src/"ü".py', True),
        (None, "src/a b/ b.bin", False),
        (None, "src/empty file.py", True),
        (None, "src/link.py", False),
        ("src/a.py", "src/a.py", True),
    }
    assert checked.run(*CHECK, stdin=diff).json["status"] == "conforming"


@pytest.mark.parametrize(
    ("old", "new", "paths"),
    [
        ("old/src/a.py\t2026-01-01 10:00", "new/src/a.py\t2026-01-01 10:01", ("src/a.py",) * 2),
        ("src/a.py.orig", "src/a.py", ("src/a.py",) * 2),
        ("old/b.py\t1970-01-01 00:00:00", "b/b.py", (None, "b.py")),
        ("a/a.py", "a/a.py", ("a/a.py",) * 2),
        ("i/a b.py\t", "w/a b.py\t", ("a b.py",) * 2),
    ],
)
def test_names_in_other_tools_diffs(old, new, paths):
    (patch,) = parse_diff(f"--- {old}\n+++ {new}\n@@ -0,0 +1 @@\n+x\n")
    assert (patch.old_path, patch.new_path) == paths


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("I changed a few things.\n", "stdin:1: this is not a unified diff"),
        ("\n@@ -1 +1 @@\n-a\n+b\n", "stdin:2: this hunk has no file header"),
        ("--- a/x\n+++ b/x\n@@\n+b\n", "stdin:3: this hunk's header has no line numbers"),
        ("--- a/x\n".encode("utf-16"), "not UTF-8"),
        ("diff --cc x\n", "combined diff"),
        ("--- a/../x\n+++ b/../x\n@@ -1 +1 @@\n-a\n+b\n", "not a path inside the repository"),
    ],
)
def test_text_that_is_not_a_diff_is_an_error(checked, text, said):
    result = checked.run(*CHECK, stdin=text)
    assert (result.code, result.out) == (1, "")
    assert said in result.err


def test_empty_stdin_is_the_working_tree_but_an_empty_file_is_an_empty_diff(edited):
    assert edited.spawn(*CHECK, stdin="\n").code == 1
    edited.write({"empty.patch": ""})
    assert edited.run(*CHECK, "--diff-file", "empty.patch").json["status"] == "not_checked"
    assert edited.run(*CHECK, "--diff-file", "missing.patch").code == 5


def test_a_diff_of_several_megabytes(checked):
    checked.write({"src/data.txt": "0123456789 " * 10 * 30_000, "src/z.py": FILLER + "eval(1)\n"})
    checked.git("add", "-A")
    assert places(checked.run(*CHECK, stdin=checked.git("diff", "--cached"))) == ["src/z.py:21"]


LINES = st.lists(st.sampled_from(["a\n", "b\n", "\n", "-- c\n", "++ d\n", "@@ e\n", "\\ f\n"]))


@given(old=LINES, new=LINES, context=st.integers(0, 3))
def test_hunks_lead_from_either_text_to_the_other(old, new, context):
    diff = "".join(difflib.unified_diff(old, new, "a/x", "b/x", n=context))
    hunks = [hunk for patch in parse_diff(diff) for hunk in patch.hunks]
    assert _applied("".join(old), hunks, reverse=False) == "".join(new)
    assert _applied("".join(new), hunks, reverse=True) == "".join(old)


PIECES = ["diff --git ", "--- ", "+++ ", "a/x", '"', "\\", "@@ -1 +1 @@", "\n", " ", "rename to "]


@given(st.lists(st.sampled_from(PIECES)).map("".join))
def test_any_text_is_parsed_or_refused(text):
    try:
        assert all(patch.old_path or patch.new_path for patch in parse_diff(text))
    except ParseError as error:
        assert error.line >= 1


def test_prefixes_of_any_depth_are_dropped(checked):
    checked.write({"src/a.py": "eval(a)\n", "src/b.py": "eval(b)\n"})
    checked.git("add", "-A")
    diff = checked.git("diff", "--cached", "--src-prefix=was/then/", "--dst-prefix=is/now/")
    assert places(checked.run(*CHECK, stdin=diff)) == ["src/a.py:1", "src/b.py:1"]


def test_a_new_file_that_is_named_on_both_sides_is_checked(checked):
    diff = "".join(difflib.unified_diff([], ["eval(a)\n"], "a/src/n.py", "b/src/n.py"))
    assert places(checked.run(*CHECK, stdin=diff)) == ["src/n.py:1"]


def test_a_carriage_return_in_a_name_is_only_a_character(checked):
    diff = '--- /dev/null\n+++ "b/src/a\\rb.py"\n@@ -0,0 +1 @@\n+eval(a)\n'
    assert places(checked.run(*CHECK, stdin=diff)) == ["src/a\rb.py:1"]


def test_other_line_ends_and_padding_never_make_a_silent_pass(checked):
    checked.write({"src/a.py": "a = 1\neval(a)\n"})
    diff = checked.git("diff")
    assert places(checked.run(*CHECK, stdin=diff.replace("\n", "\r"))) == ["src/a.py:2"]
    padded = checked.run(*CHECK, stdin=diff.replace("\n", "  \n")).json
    assert "src/a.py was not checked: the diff does not apply" in padded["detail"]


_SOUND = (
    "diff --git a/x b/x\nindex 1234567..89abcde 100644\n--- a/x\n+++ b/x\n@@ -1 +1 @@\n-a\n+b\n"
)
_DEBRIS = ['"', "\\", "\\377", "\0", "\r", "\n", "\t", " ", "../", "\udcff", "@@", "rename to y\n"]


@given(
    st.lists(st.tuples(st.integers(0, len(_SOUND)), st.integers(0, 9), st.sampled_from(_DEBRIS)))
)
def test_a_damaged_diff_is_refused_or_names_files_inside_the_repository(edits):
    text = _SOUND
    for at, dropped, debris in edits:
        text = text[:at] + debris + text[at + dropped :]
    try:
        paths = [patch.new_path or patch.old_path for patch in parse_diff(text)]
    except ParseError:
        return
    assert all(path[0] != "/" and ".." not in path.split("/") for path in paths)
