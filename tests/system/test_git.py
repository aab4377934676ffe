import pytest

from actual_rules.system.git import BlobReader, GitError


def test_one_reader_gives_blobs_and_survives_what_is_none(repo):
    repo.write({"a b": "one\n", "d/big": "x" * 100_000, "empty": ""})
    repo.commit()
    with BlobReader(str(repo.root)) as blobs:
        names = ["a b", "no such", "d", "a\nb", "d/big", "empty", "a b"]
        found = [blobs.read(f"HEAD:{name}", limit=5) for name in names]
    assert found == [b"one\n", None, None, None, b"xxxxxx", b"", b"one\n"]


def test_gits_own_failure_is_reported(tmp_path):
    with BlobReader(str(tmp_path / "gone")) as blobs, pytest.raises(GitError, match="gone"):
        blobs.read("HEAD:a")
