"""What sync gives one agent from the files of the others, and how its output fares in a clone."""

import re

import pytest

from actual_rules import brief, load
from actual_rules.renderers.formatters import says_the_same, set_off
from tests.support.repo import Link, Repo


def synced(repo, files):
    repo.write(files)
    assert repo.run("rules", "import").code == repo.run("sync").code == 0
    assert repo.run("sync", "--check").code == 0


def block(repo, path):
    return repo.read(path).partition("<!-- managed:actual-start -->")[2]


def generated(repo, folder):
    return [path for path in repo.snapshot() if path.startswith(f"{folder}/actual-")]


def test_an_agent_is_given_only_what_its_own_file_lacks(repo):
    claude = "- Never use `eval`.\n- Never log tokens in services.\n- Always sign commits.\n"
    agents = "- Don't use `eval`\n- Never log any auth tokens in services.\n- Never nest loops.\n"
    synced(repo, {"CLAUDE.md": claude, "AGENTS.md": agents})
    assert re.findall(r"\*\* (.*)", block(repo, "AGENTS.md")) == ["MUST: Always sign commits."]
    assert re.findall(r"\*\* (.*)", block(repo, "CLAUDE.md")) == ["MUST: Never nest loops."]
    assert "(`CLAUDE.md`)" in block(repo, "AGENTS.md")


@pytest.mark.parametrize(
    "rule",
    [
        "Always import buttons from `@old/ui`.",
        "Always build queries with `src/db/gone.py`.",
        "Always ask the user before Claude starts a subagent.",
    ],
)
def test_a_rule_that_is_disputed_stale_or_for_one_agent_stays_where_it_is(repo, rule):
    ours = "- Always import buttons from `@new/ui`.\n"
    synced(repo, {"CLAUDE.md": f"- {rule}\n", "AGENTS.md": ours, "src/db/query.py": ""})
    assert block(repo, "AGENTS.md") == ""


def test_a_third_agent_is_given_each_rule_once_and_no_disputed_one(repo):
    files = {
        name: f"- Never nest.\n- Always import buttons from `@{name[0]}/ui`.\n"
        for name in ("CLAUDE.md", "GEMINI.md")
    }
    synced(repo, {**files, "AGENTS.md": ""})
    assert re.findall(r"\*\* (.*)", block(repo, "AGENTS.md")) == ["MUST: Never nest."]


@pytest.mark.parametrize(
    "link",
    [
        {".claude/rules/other-name.md": Link("../../.agents/rules/api.md")},
        {".claude/rules": Link("../.agents/rules")},
    ],
)
def test_what_an_agent_loads_through_a_link_is_not_written_for_it(repo, link):
    synced(repo, {".agents/rules/api.md": "---\npaths: api/**\n---\n- Never nest.\n", **link})
    assert (
        sum(
            b"Never nest" in data
            for path, data in repo.snapshot().items()
            if "actual-" in path and "claude" in path
        )
        == 0
    )
    assert not any(b"paths:" in repo.snapshot()[path] for path in generated(repo, ".agents/rules"))


def test_other_tools_rules_keep_to_a_budget_and_briefs_still_give_them(repo):
    files = {
        f".cursor/rules/p{n}.mdc": f"---\nglobs: p{n}/**\n---\n- Never call f{n}.\n- Prefer g{n}.\n"
        for n in range(40)
    }
    synced(repo, {**files, "CLAUDE.md": ""})
    written = "".join(map(repo.read, generated(repo, ".claude/rules")))
    assert 100 < written.count("\n") <= 160 and "Prefer" not in written
    assert "f9" not in written and "p9.mdc" in block(repo, "CLAUDE.md")
    assert "Never call f9" in brief(load(repo.root), "p9/a.py").text


def test_a_new_record_among_many_changes_no_context_file(repo):
    record = "# Use {0}\n\n## Status\n\nAccepted\n\n## Decision\n\nServices must use {0}.\n"
    synced(repo, {f"adr/{n:04}-a.md": record.format(f"tool{n}") for n in range(1, 12)})
    repo.write({"adr/0012-b.md": record.format("queues")})
    assert repo.run("sync", "--check").code == 0
    assert "`adr/`" in block(repo, "AGENTS.md")


def test_output_that_git_ignores_is_written_but_is_never_drift(repo, tmp_path):
    cursor = "---\nglobs: src/**\n---\n- Never print.\n"
    synced(
        repo, {".gitignore": ".claude/\n", "CLAUDE.md": "# Ours\n", ".cursor/rules/a.mdc": cursor}
    )
    assert generated(repo, ".claude/rules")
    repo.commit()
    repo.git("clone", "-q", ".", tmp_path / "clone")
    assert Repo(tmp_path / "clone").run("sync", "--check").code == 0


def test_a_formatter_s_changes_are_not_drift_and_are_not_undone(repo):
    repo.rule("a", "A", "MUST: Keep *all* of `src/*` sorted by name.", paths=["src/*"])
    assert repo.run("sync").code == 0
    [path] = generated(repo, ".claude/rules")
    text = re.sub("<!-- prettier.*\n", "", repo.read(path)).replace('"', "'")
    repo.write(
        {
            path: text.replace("*all*", "_all_")
            .replace(" sorted", "\n  sorted")
            .replace("\n- *", "\n* *")
        }
    )
    before = repo.snapshot()
    assert (repo.run("sync", "--check").code, repo.run("sync").code) == (0, 0)
    assert repo.snapshot() == before


@pytest.mark.parametrize(
    ("one", "other"), [("`a/*`", "`a/_`"), ("---\np: a/*\n---", "---\np: a/_\n---"), ("a", "b")]
)
def test_a_change_of_meaning_is_drift(one, other):
    assert not says_the_same(one, other)


@pytest.mark.parametrize(
    ("words", "is_shielded"),
    [("Use `__init__` and snake_case.", False), ("Use __init__.", True), ("Match *.py", True)],
)
def test_text_that_prettier_would_respell_is_shielded(words, is_shielded):
    assert ("prettier-ignore" in set_off(f"- **R-1** MUST: {words}")) == is_shielded
