import pytest

from actual_rules.model.errors import FileError
from actual_rules.system.changes import WorkTree


@pytest.mark.parametrize("planned", [b"ours\n", None], ids=["update", "remove"])
def test_nothing_is_written_if_a_file_was_edited_after_the_plan(repo, planned):
    repo.write({"a.md": "old\n"})
    tree = WorkTree(str(repo.root))
    changes = [tree.plan("new.md", b"new\n"), tree.plan("a.md", planned)]
    repo.write({"a.md": "someone else's\n"})
    with pytest.raises(FileError, match=r"a\.md was changed meanwhile"):
        tree.apply(changes)
    assert repo.snapshot() == {"a.md": b"someone else's\n"}
