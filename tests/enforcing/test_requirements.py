""" "Every X has Y": the words offer readings, and the code chooses among them."""

import random
from pathlib import Path

import pytest
import yaml

from actual_rules.enforcing.area import Repository
from actual_rules.enforcing.drafts import Target
from actual_rules.enforcing.offline.drafter import OfflineDrafter
from actual_rules.enforcing.proof import fault_in
from actual_rules.model.records import Document, Rule, Scope
from actual_rules.system.file_tree import FileTree
from tests.enforcing.test_phrasings import drafts_for, flags

GROUPS = yaml.safe_load((Path(__file__).parent / "requirements.yaml").read_text("utf-8"))
CASES = [case for group in GROUPS.values() for case in group]


def like(path, text, count=8, name="old"):
    """Files beside a path. One whose name tells its role keeps that name."""
    folder, file = path.rsplit("/", 1)
    return {f"{folder}/{name}{number}/{file}": text for number in range(count)}


def drafts(rule, files):
    tree = FileTree({path: f"{text}\n".encode() for path, text in files.items()})
    found = drafts_for(OfflineDrafter(Repository(tree, sorted(files))), f"- {rule}")
    return [each for each in found if each.basis in ("what it requires", "its naming convention")]


def is_flagged(found, path, text):
    return any(flags(each, path, text) for each in found)


@pytest.mark.parametrize("case", CASES, ids=[each[0] for each in CASES])
def test_a_member_without_the_mark_is_reported_and_nothing_else(case):
    rule, path, keeps, breaks, *others = case
    found = drafts(rule, like(path, keeps))
    files = {
        e: (e[3:], keeps) if e.startswith("in ") else (path, e) for e in (keeps, breaks, *others)
    }
    reported = [each for each, file in files.items() if is_flagged(found, *file)]
    assert reported == [breaks], [each.entry for each in found]


@pytest.mark.parametrize(
    ("rule", "path", "marked", "plain"),
    [
        ("Services call `audit()`", "app/services/a.py", "def a(): audit()", "def a(): pass"),
        (
            "Hooks start with `use`",
            "src/hooks/a.ts",
            "export function useA() {}",
            "export function a() {}",
        ),
        ("Jobs inherit from `Retried`", "app/jobs/a.py", "class A(Retried): pass", "class A: pass"),
        ("Name job files `<name>.job.ts`", "src/jobs/a.job.ts", "", ""),
    ],
)
def test_a_reading_that_the_code_does_not_bear_out_is_dropped(rule, path, marked, plain):
    other = path.replace(".job.", ".")
    assert is_flagged(drafts(rule, like(path, marked)), other, plain)
    mixed = like(path, marked, 4) | like(other, plain, 4, "new")
    assert not is_flagged(drafts(rule, mixed), other, plain)


@pytest.mark.parametrize(
    "rule",
    [
        "Services may call `audit()`",
        "Use `audit()` for logging",
        "Use `audit()` in services",
        "Functions that move money must call `audit()`",
        "Consider adding `audit()` to services",
    ],
)
def test_a_habit_of_the_code_is_no_demand_unless_the_words_make_it_one(rule):
    found = drafts(rule, like("app/services/a.py", "def a(): audit()"))
    assert not is_flagged(found, "app/services/a.py", "def a(): pass")


def test_a_class_has_the_base_of_the_base_that_it_extends():
    files = like("app/models/a.py", "class A(Root): pass", 9)
    files["app/models/dated.py"] = "class Dated(Root): pass\nclass Log(Dated): pass"
    found = drafts("Models inherit from `Root`", files)
    assert is_flagged(found, "app/models/b.py", "class B(Other): pass")
    assert not is_flagged(found, "app/models/b.py", "class B(Dated): pass")


def test_a_convention_for_files_holds_in_the_languages_that_keep_it():
    found = drafts("Use kebab-case for file names", like("web/a-b.ts", "") | like("api/a_b.py", ""))
    assert [is_flagged(found, path, "") for path in ("web/aB.ts", "api/c_d.py")] == [True, False]


def test_no_jumble_of_words_breaks_the_readers():
    chance = random.Random(5)
    pieces = [word for case in CASES for word in case[0].split()]
    pieces += ["`", "`(`", "`[`", "`{a`", "`*`", "`$`", "`@`", "`#[]`", "`a|b`", "`<>`", "`.`", ":"]
    files = {path: f"{keeps}\n".encode() for _, path, keeps, *_ in CASES}
    drafter = OfflineDrafter(Repository(FileTree(files), sorted(files)))
    for _ in range(200):
        words = chance.choice(CASES)[0].split()
        for _ in range(chance.randint(1, 2)):
            words[chance.randrange(len(words))] = chance.choice(pieces)
        rule = Rule("R-1", "MUST", " ".join(words), 1)
        target = Target(Document("rules.md", "rules", "Rules", "", Scope(), (rule,)), rule)
        required = [each for each in drafter(target) if each.basis == "what it requires"]
        assert [fault_in(target, each.entry) for each in required] == [None] * len(required)
