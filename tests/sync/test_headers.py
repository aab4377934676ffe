"""A scoped file's header is replaced, however an editor has saved it."""

import pytest

RULE = "---\nmetadata:\n  scope:\n    paths: [src/**]\n---\n# A\n### Rules\n- **R-1** MUST: Go\n"


@pytest.mark.parametrize("fence", ["--- \n", "---\t\r\n", "----\n"])
def test_sync_writes_no_second_header(repo, fence):
    repo.write({".actual/rules/a.md": RULE, "src/a.py": ""})
    repo.run("sync", "--output-format", "claude-md")
    (file,) = (repo.root / ".claude/rules").iterdir()
    file.write_bytes(file.read_bytes().replace(b"---\n", fence.encode()))
    assert repo.run("sync", "--output-format", "claude-md").code == 0
    assert file.read_text().count("paths:") == 1
