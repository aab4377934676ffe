"""A rule that the host has loaded from a context file is not repeated, and no other is missed."""

import pytest

from tests.hooks.agent import RETRIES
from tests.support.repo import Link

EVERYWHERE = "Import from @acme/ui alone."


@pytest.fixture
def synced(agent):
    agent.repo.rule("all", "Everywhere", f"MUST: {EVERYWHERE}", paths=["**"])
    assert agent.repo.run("sync").code == 0
    return agent


def told(text):
    return [rule for rule in (EVERYWHERE, RETRIES) if rule in text]


@pytest.mark.parametrize(
    ("host", "expected"),
    [
        ("claude", []),
        ("codex", [RETRIES]),
        ("cursor", [RETRIES]),
        ("gemini", [EVERYWHERE, RETRIES]),
    ],
)
def test_each_host_has_its_own_files(synced, host, expected):
    assert told(synced.but(host=host).read("jobs/old.py")) == expected


def test_gemini_has_agents_md_once_it_is_pointed_there(synced):
    synced.repo.run("hooks", "install", "--host", "gemini")
    assert told(synced.but(host="gemini").read("jobs/old.py")) == [RETRIES]


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("cat jobs/old.py", []),
        ("sed -n '1,40p' jobs/old.py", []),
        ("grep -r run jobs", [RETRIES]),
        ("cat jobs/old.py | head", [RETRIES]),
        ("echo x > jobs/new.py", [RETRIES]),
    ],
)
def test_only_a_plain_read_loads_a_scoped_file(synced, command, expected):
    assert told(synced.shell(command)) == expected


def test_a_scoped_file_stays_loaded_until_compaction(synced):
    synced.read("jobs/old.py")
    assert not synced.shell("grep -r run jobs")
    synced.send("SessionStart", source="compact")
    assert told(synced.shell("grep -r run jobs")) == [RETRIES]


def test_a_stale_file_counts_for_what_it_still_says(synced):
    synced.repo.rule(
        "jobs", "Jobs", f"MUST NOT: {RETRIES}", "MUST NOT: Sleep in a job.", paths=["jobs/**"]
    )
    text = synced.read("jobs/old.py")
    assert f"MUST NOT {RETRIES}" in text
    assert "Sleep" not in text


def test_a_file_that_was_synced_during_the_session_is_not_loaded(agent):
    agent.send("SessionStart", source="startup")
    agent.repo.run("sync")
    assert RETRIES in agent.read("jobs/old.py")


def test_claude_code_loads_no_scoped_file_outside_the_folder_where_it_started(synced, monkeypatch):
    monkeypatch.setenv("CLAUDE_PROJECT_DIR", str(synced.repo.root / "web"))
    assert told(synced.but(cwd="web").read("jobs/old.py")) == [RETRIES]


def test_a_worktrees_scoped_files_are_not_those_of_the_session(synced, monkeypatch):
    monkeypatch.setenv("CLAUDE_PROJECT_DIR", str(synced.repo.root))
    synced.repo.commit()
    synced.repo.git("worktree", "add", "-q", "trees/fix")
    assert told(synced.but(cwd="trees/fix").read("trees/fix/jobs/old.py")) == [RETRIES]


def test_an_exploring_subagent_has_no_root_file(synced):
    assert told(synced.but(agent_id="a").read("web/page.py", agent_type="Explore")) == [EVERYWHERE]


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({}, []),
        ({"CLAUDE.md": "Notes.\n"}, [EVERYWHERE]),
        ({"CLAUDE.local.md": "Notes.\n"}, [EVERYWHERE]),
        ({"CLAUDE.md": "@AGENTS.md\n"}, []),
        ({"CLAUDE.md": "Do not write `@AGENTS.md`.\n"}, [EVERYWHERE]),
    ],
)
def test_claude_code_reads_agents_md_only_as_a_fallback_or_an_import(synced, files, expected):
    (synced.repo.root / "CLAUDE.md").unlink()
    synced.repo.write(files)
    assert told(synced.read("web/page.py")) == expected


@pytest.mark.parametrize("file", ["AGENTS.md", "AGENTS.override.md"])
def test_codex_loses_what_is_cut_off_or_overridden(synced, file):
    synced.repo.write({file: "words\n" * 6000 + synced.repo.read("AGENTS.md")})
    assert told(synced.but(host="codex").read("web/page.py")) == [EVERYWHERE]


def test_an_imported_rule_is_known_to_the_host_that_reads_its_source(agent):
    rule = "Always escape the page's title."
    agent.repo.write({".claude/rules/web.md": f'---\npaths: ["web/**"]\n---\n# Web\n\n- {rule}\n'})
    assert agent.repo.run("rules", "import").code == 0
    assert not agent.read("web/page.py")
    assert rule in agent.but(host="codex", session="s-2").read("web/page.py")


NOTES = "# Notes\n\n- Always escape the page's title.\n"
WEB = '---\nglobs: web/**\npaths: ["web/**"]\n---\n' + NOTES


@pytest.mark.parametrize(
    ("host", "source", "others"),
    [
        ("claude", "AGENTS.md", {"CLAUDE.md": Link("AGENTS.md")}),
        ("claude", "AGENTS.md", {"CLAUDE.md": NOTES.replace("\n", "\r\n") + "\r\n"}),
        ("claude", "web/AGENTS.md", {"CLAUDE.md": "", "web/CLAUDE.md": Link("AGENTS.md")}),
        ("claude", "web/AGENTS.md", {"CLAUDE.md": "", "web/CLAUDE.md": "@AGENTS.md\n"}),
        ("claude", "docs/rules.md", {"CLAUDE.md": "See @docs/rules.md\n"}),
        ("claude", ".cursor/rules/web.mdc", {".claude/rules/web.md": WEB}),
        ("codex", "CLAUDE.md", {"AGENTS.md": Link("CLAUDE.md")}),
        ("gemini", "AGENTS.md", {"GEMINI.md": NOTES}),
        ("cursor", "CLAUDE.md", {"AGENTS.md": NOTES}),
    ],
)
def test_a_link_a_copy_or_an_import_of_the_source_counts_as_the_source(agent, host, source, others):
    scoped = f'---\npaths: ["web/**"]\n---\n{NOTES}' if source.startswith("docs") else NOTES
    agent.repo.write({source: WEB if source.endswith(".mdc") else scoped})
    assert agent.repo.run("rules", "import", source).code == 0
    agent.repo.write({"CLAUDE.local.md": ""})
    assert "escape the page" in agent.but(host=host, session="before").read("web/page.py")
    agent.repo.write(others)
    assert "escape the page" not in agent.but(host=host).read("web/page.py")


def test_a_copy_that_has_drifted_does_not_count(agent):
    agent.repo.write({"AGENTS.md": NOTES})
    agent.repo.run("rules", "import")
    agent.repo.write({"CLAUDE.md": NOTES.replace("title", "body")})
    assert "escape the page's title" in agent.read("web/page.py")


@pytest.mark.parametrize(
    ("host", "source", "header", "is_loaded"),
    [
        ("claude", ".claude/rules/web.md", "", True),
        ("claude", ".claude/rules/web.md", '---\npaths: ["web/**"]\n---\n', False),
        ("copilot", ".claude/rules/web.md", "", True),
        ("cursor", ".cursor/rules/web.mdc", "---\nalwaysApply: true\n---\n", True),
        ("cursor", ".cursor/rules/web.mdc", "---\nglobs: web/**\nalwaysApply: false\n---\n", False),
    ],
)
def test_a_search_repeats_no_rule_file_that_always_loads(agent, host, source, header, is_loaded):
    agent.repo.write({source: header + NOTES})
    assert agent.repo.run("rules", "import").code == 0
    assert ("escape the page" in agent.but(host=host).shell("grep -r page web")) != is_loaded
