"""One new module adds a kind of check."""

import importlib
import sys

import pytest

from actual_rules.checks import kinds
from actual_rules.parsing.checks import entry_type
from tests.checks.support import checks_section

WIDTH = """
from actual_rules.checks.matcher import Key, Matcher
from actual_rules.checks.source import CheckError, Match


class WidthMatcher(Matcher):
    keys = {"wider": Key(int, "A number of columns."), "tab": Key(int, "A tab's width.")}
    modes = ("forbid",)
    reason = "has a line that is too wide"

    def __init__(self, check, scope):
        super().__init__(check, scope)
        if check.options.get("tab") == 0:
            raise CheckError("a tab has some width", at=("tab",))

    def find(self, source):
        for number, line in enumerate(source.lines, 1):
            if len(line.expandtabs(self.check.options.get("tab", 8))) > self.check.value:
                yield Match(number, number, line, line)


MATCHER = WidthMatcher
"""


@pytest.fixture(autouse=True)
def toy_kind(tmp_path, monkeypatch):
    (folder := tmp_path / "more-kinds").mkdir()
    (folder / "wider.py").write_text(WIDTH)
    monkeypatch.setattr(kinds, "__path__", [*kinds.__path__, str(folder)])
    importlib.invalidate_caches()
    yield
    sys.modules.pop(f"{kinds.__name__}.wider", None)


def test_a_new_kind_blocks_new_faults_only_and_works_in_every_runner(repo):
    check = {"forbid": {"wider": 10, "tab": 4}, "bad": "x = 123456789", "good": "\tx = 1"}
    repo.rule("width", "Width", "MUST: keep lines short", more=checks_section(check), paths="*.py")
    repo.write({"a.py": "old = 123456789\n"})
    repo.commit()
    repo.write({"a.py": "x = 1\nold = 123456789\nnew = 987654321\n"})

    assert repo.run("rules", "validate", "--strict").code == 0
    result = repo.run("impl-check", "--no-judge")
    assert result.code == 1
    assert "a.py:3" in result.out and "a.py:2" not in result.out
    assert "too wide" in result.out
    assert "a.py:2" in repo.run("impl-check", "--all").out
    assert "tab" in entry_type().model_json_schema()["$defs"]["WiderCheck"]["properties"]


@pytest.mark.parametrize(
    ("entry", "line", "message"),
    [
        ("forbid:\n    wider: wide", 11, "valid integer"),
        ("forbid:\n    wider: 9\n    tabs: 2", 12, "no such key"),
        ("forbid:\n    wider: 9\n    tab: 0", 12, "a tab has some width"),
        ("require:\n    wider: 9", 10, "goes under `forbid`"),
    ],
)
def test_a_new_kinds_faults_are_reported_at_their_line(repo, entry, line, message):
    more = f"### Checks\n\n```yaml\n- rule: R-1\n  {entry}\n```\n"
    repo.rule("width", "Width", "MUST: keep lines short", more=more)

    result = repo.run("rules", "validate")

    assert result.code == 1
    assert f"width.md:{line}" in result.out and message in result.out
