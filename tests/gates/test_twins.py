"""A rule that several tools' files state is decided once."""

import pytest

from actual_rules import check_diff, check_plan, load
from actual_rules.importing.editing import RuleEdit, plan_edits

PRINT, LOG = ({"forbid": {"text": word}} for word in ("print", "log"))
CURSOR = ".cursor/rules/a.mdc"


@pytest.fixture
def three(repo):
    repo.write({"AGENTS.md": "- Never use `print`.\n", "CLAUDE.md": "- Don't use `print`\n"})
    repo.write({CURSOR: "---\nglobs: src/**\n---\n- Do not use `print`.\n"})
    repo.run("rules", "import")
    return repo


def with_checks(repo, checks):
    rules = load(repo.root)
    found = {path: rules.document(path) for path in checks}
    edits = [RuleEdit(each, each.rules[0], checks=[checks[path]]) for path, each in found.items()]
    rules.tree.apply(plan_edits(rules, edits))
    repo.commit()
    repo.write({"src/a.py": "print(log)\n"})
    return load(repo.root)


def test_it_is_judged_once(three):
    asked = []

    def judge(case):
        asked.extend(case.rules)
        return []

    rules = with_checks(three, {})
    check_diff(rules, judge=judge)
    assert len(asked) == 1
    check_plan(rules, "Use print in src/a.py", judge=judge)
    assert len(asked) == 2


@pytest.mark.parametrize(
    ("checks", "reported"),
    [
        ({"CLAUDE.md": PRINT}, ["CLAUDE.md"]),
        (dict.fromkeys(("AGENTS.md", "CLAUDE.md", CURSOR), PRINT), ["AGENTS.md"]),
        ({"AGENTS.md": PRINT, "CLAUDE.md": LOG}, ["AGENTS.md", "CLAUDE.md"]),
    ],
)
def test_it_is_reported_once_but_a_different_check_still_runs(three, checks, reported):
    report = check_diff(with_checks(three, checks))
    assert [verdict.document.path for verdict in report.verdicts] == reported
    assert report.gaps == ()
