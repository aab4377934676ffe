""" "Every X has Y": the words offer readings, and the code chooses among them."""

from pathlib import Path

import pytest
import yaml

from actual_rules.enforcing.area import Repository
from actual_rules.enforcing.offline.drafter import OfflineDrafter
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
    return drafts_for(OfflineDrafter(Repository(tree, sorted(files))), f"- {rule}")


def is_flagged(found, path, text):
    return any(flags(each, path, text) for each in found)


@pytest.mark.parametrize("case", CASES, ids=[each[0] for each in CASES])
def test_a_member_without_the_mark_is_reported_and_nothing_else(case):
    rule, path, keeps, breaks, *others = case
    found = drafts(rule, like(path, keeps))
    reported = [text for text in (keeps, breaks, *others) if is_flagged(found, path, text)]
    assert reported == [breaks], [each.entry for each in found]
