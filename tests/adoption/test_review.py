"""The review, through a real terminal."""

import os
import pty
import select
import subprocess

import pytest

from tests.adoption.samples import layered_service
from tests.support.repo import ACTUAL


def converse(repo, answers, *flags):
    """Run adr-bot and answer each question by the last entry that the text before it holds."""
    ours, theirs = pty.openpty()
    streams = {"stdin": theirs, "stdout": theirs, "stderr": theirs}
    command = [ACTUAL, "adr-bot", "--no-tailor", *flags]
    with subprocess.Popen(
        command, cwd=repo.root, env=os.environ | {"COLUMNS": "200"}, **streams
    ) as run:
        seen, asked = b"", 0
        while run.poll() is None or select.select([ours], [], [], 0)[0]:
            if select.select([ours], [], [], 0.1)[0]:
                seen += os.read(ours, 65536)
            elif b"?" in (recent := seen[asked:]).rstrip().rpartition(b"\n")[2]:
                asked = len(seen)
                os.write(ours, [key for cue, key in answers.items() if cue in recent][-1])
    os.close(ours)
    os.close(theirs)
    return run.returncode, seen.decode()


@pytest.mark.parametrize(("flags", "enter"), [((), b""), (("--no-tui",), b"\n")])
def test_each_decision_is_accepted_rejected_or_left(repo, flags, enter):
    repo.write(layered_service() | {".claude/settings.json": "{}"})
    keys = {b"": b"s", b"R-GATEWAY": b"y", b"R-LAYER": b"n", b"Install hooks": b"y"}
    code, shown = converse(repo, {cue: key + enter for cue, key in keys.items()}, *flags)
    assert code == 0
    assert "1 of " in shown and "+++ b/.actual/rules/shop-store-layer.md" in shown
    assert os.listdir(repo.root / ".actual/rules") == ["shop-store-gateway.md"]
    assert "status: accepted" in repo.read(".actual/rules/shop-store-gateway.md")
    assert repo.read(".actual/config.yaml") == "rejected:\n  - layer/shop/store\n"
    assert any(b"actual hook" in data for data in repo.snapshot().values())


def test_quitting_writes_nothing_of_what_was_accepted(repo):
    repo.write(layered_service())
    before = repo.snapshot()
    code, _ = converse(repo, {b"": b"y\n", b"R-LAYER": b"q\n"}, "--no-tui")
    assert (code, repo.snapshot()) == (4, before)
