"""What `actual hook` tells an agent about the files that it touches."""

import json
import os
import subprocess
import sys

import pytest

from tests.hooks.agent import HOSTS, RETRIES, Agent, context_of
from tests.support.repo import ACTUAL, Repo, document

each_host = pytest.mark.parametrize("host", HOSTS)


def add_long_rules(repo, count, filler="x"):
    rules = (f"MUST: Rule <{number}> is {f'{filler * 9}{number} ' * 30}" for number in range(count))
    repo.rule("long", "Long", *rules, paths=["long/**"])


@each_host
def test_a_rule_is_said_once(agent, host):
    agent = agent.but(host=host)
    assert f"- [jobs/R-1] MUST {RETRIES}" in agent.read("jobs/old.py")
    assert not agent.read("jobs/old.py") + agent.read("jobs/other.py") + agent.read("web/page.py")
    agent.repo.rule("more", "More", "MUST: Name the queue.", paths=["jobs/**"])
    news = agent.read("jobs/old.py")
    assert "Name the queue." in news
    assert RETRIES not in news


@each_host
def test_a_file_that_was_never_read_is_briefed_when_written(agent, host):
    assert RETRIES in agent.but(host=host).write("jobs/new.py", "pass\n")


def test_each_session_and_subagent_has_its_own_memory(agent):
    readers = (agent, agent.but(agent_id="a-1"), agent.but(session="../s-1"))
    assert [bool(each.read("jobs/old.py")) for each in readers * 2] == [True] * 3 + [False] * 3


def test_without_a_session_nothing_is_kept(agent, home):
    assert all(agent.but(session=None).read("jobs/old.py") for _ in range(2))
    assert not (home / ".actualai").exists()


@pytest.mark.parametrize(
    ("host", "event", "fields", "forgets"),
    [
        ("claude", "SessionStart", {"source": "compact"}, True),
        ("claude", "SessionStart", {"source": "resume"}, False),
        ("claude", "PreCompact", {}, False),
        ("codex", "SessionStart", {"source": "compact"}, True),
        ("gemini", "SessionStart", {"source": "clear"}, True),
        ("gemini", "PreCompress", {"trigger": "manual"}, True),
        ("gemini", "PreCompress", {"trigger": "auto"}, False),
        ("cursor", "preCompact", {}, True),
    ],
)
def test_briefs_are_forgotten_when_the_agent_forgets(agent, host, event, fields, forgets):
    agent = agent.but(host=host)
    agent.read("jobs/old.py")
    assert agent.send(event, **fields) == {}
    assert bool(agent.read("jobs/old.py")) == forgets


@pytest.mark.parametrize("host", ["gemini", "cursor"])
def test_context_that_a_host_would_drop_is_not_sent_or_counted(agent, host):
    agent = agent.but(host=host)
    assert agent.use("Read", {"file_path": "jobs/old.py"}, "PreToolUse") == {}
    assert RETRIES in agent.read("jobs/old.py")


def test_a_brief_that_could_not_be_delivered_is_not_counted(agent):
    reading, writing = os.pipe()
    os.close(reading)
    envelope = agent.envelope("PostToolUse", tool_name="Read", tool_input={"path": "jobs/old.py"})
    subprocess.run([ACTUAL, "hook", "claude"], input=envelope.encode(), stdout=writing, check=True)
    os.close(writing)
    assert RETRIES in agent.read("jobs/old.py")


@pytest.mark.parametrize(
    ("host", "filler", "encoding", "limit"),
    [
        ("claude", "x", "ascii", 10_000),
        ("claude", "𝔁", "utf-16-le", 20_000),
        ("codex", "é", "utf-8", 10_000),
    ],
)
def test_a_brief_fits_the_host_and_the_rest_comes_later(
    agent, monkeypatch, host, filler, encoding, limit
):
    monkeypatch.setenv("ACTUAL_RULES_BRIEF_MAX_CHARS", "50000")
    monkeypatch.setenv("ACTUAL_RULES_BRIEF_RULES_PER_DECISION", "100")
    add_long_rules(agent.repo, 40, filler)
    briefs = [agent.but(host=host).read("long/a.py") for _ in range(5)]
    assert limit * 0.8 < len(briefs[0].encode(encoding)) <= limit
    assert "of 40 rules shown" in briefs[0]
    assert ["".join(briefs).count(f"<{number}>") for number in range(40)] == [1] * 40


def test_several_files_share_one_reply(agent):
    agent.repo.rule("web", "Web", "MUST: Escape every page.", paths=["web/**"])
    text = agent.shell("cat jobs/old.py web/page.py")
    assert RETRIES in text
    assert "Escape every page." in text


def test_files_that_do_not_fit_are_mentioned_and_come_later(agent):
    for name in "abcde":
        rules = (f"MUST: Obey {f'{name * 9}{number} ' * 35}" for number in range(8))
        agent.repo.rule(name, name, *rules, paths=[f"{name}/**"])
    text = agent.shell("cat a/x.py b/x.py c/x.py d/x.py e/x.py")
    assert len(text) <= 10_000
    assert "did not fit" in text.splitlines()[-1]
    assert "[e/R-1]" in agent.read("e/x.py")


def test_the_session_cap_is_announced_once_and_lifted_by_compaction(agent, monkeypatch):
    monkeypatch.setenv("ACTUAL_RULES_BRIEF_MAX_SESSION_CHARS", "5000")
    add_long_rules(agent.repo, 40)
    *briefs, notice = filter(None, (agent.read("long/a.py") for _ in range(6)))
    assert 4000 < sum(map(len, briefs)) <= 5000
    assert "cap of 5,000 characters" in notice
    assert not agent.read("jobs/old.py")
    agent.send("SessionStart", source="compact")
    assert RETRIES in agent.read("jobs/old.py")


@pytest.mark.parametrize(
    ("name", "value", "is_briefed"),
    [
        ("ACTUAL_PLAN_GATE", "off", False),
        ("ACTUAL_RULES_BRIEF", "OFF", False),
        ("ACTUAL_CLI_SUBPROCESS", "1", False),
        ("ACTUAL_RULES_BRIEF_LIMIT", "many", True),
        ("ACTUAL_RULES_BRIEF_MAX_CHARS", "nan", True),
        ("ACTUAL_RULES_BRIEF_MAX_CHARS", "10", False),
        ("ACTUAL_CONFIG_DIR", "/dev/null/nowhere", True),
    ],
)
def test_variables(agent, monkeypatch, name, value, is_briefed):
    monkeypatch.setenv(name, value)
    assert bool(agent.read("jobs/old.py")) == is_briefed


def test_a_named_rules_folder_is_found_from_a_subfolder(agent, monkeypatch):
    agent.repo.write({"policy/a.md": document("Other", "MUST: Be brief.", paths=["jobs/**"])})
    monkeypatch.setenv("ACTUAL_RULES_DIR", "policy")
    text = agent.but(cwd="web").read("jobs/old.py")
    assert "Be brief." in text
    assert RETRIES not in text


def test_debugging_says_why_there_is_no_brief(agent, monkeypatch):
    monkeypatch.setenv("ACTUAL_HOOK_DEBUG", "1")
    stdin = agent.envelope("PostToolUse", tool_name="Read", tool_input={"path": "web/page.py"})
    result = agent.repo.run("hook", "claude", stdin=stdin)
    assert (result.out, result.err) == ("", "actual hook: web/page.py: ungoverned\n")


@pytest.mark.parametrize("folder", [".claude/worktrees/fix", "../beside"])
def test_a_worktree_has_its_own_rules(agent, monkeypatch, folder):
    monkeypatch.setenv("CLAUDE_PROJECT_DIR", str(agent.repo.root))
    agent.repo.git("worktree", "add", "-q", folder)
    Repo(agent.repo.root / folder).rule("jobs", "Jobs", "MUST: Be new.", paths=["jobs/**"])
    text = agent.read(f"{folder}/jobs/old.py")
    assert "`jobs/old.py`" in text
    assert ("Be new." in text, RETRIES in text) == (True, False)


def test_another_repositorys_rules_are_not_told(agent, tmp_path):
    Repo.create(tmp_path / "clone").rule("all", "All", "MUST: Obey me.", paths=["**"])
    assert not agent.read("../clone/a.py")


def test_a_package_has_its_rules_wherever_the_agent_stands(repo, monkeypatch, home):
    repo.write({"api/.actual/rules/a.md": document("Api", "MUST: Version it.", paths=["v/**"])})
    repo.write({"web/.actual/rules/a.md": document("Web", "MUST: Escape it.", paths=["**"])})
    assert "Version it." in Agent(repo, cwd="web").read("api/v/a.py")
    monkeypatch.setenv("CLAUDE_PROJECT_DIR", str(repo.root))
    assert "Escape it." in Agent(repo, cwd=str(home)).read("web/a.py")


def test_an_agent_that_steps_out_to_an_empty_git_folder_keeps_its_rules(agent, monkeypatch, home):
    (home / ".git").mkdir()
    monkeypatch.setenv("CLAUDE_PROJECT_DIR", str(agent.repo.root))
    assert RETRIES in agent.but(cwd=str(home)).read("jobs/old.py")


def test_each_root_of_a_cursor_workspace_has_its_rules(agent, tmp_path):
    roots = [str(Repo.create(tmp_path / "first").root), str(agent.repo.root)]
    assert RETRIES in agent.but(host="cursor").read("jobs/old.py", workspace_roots=roots)


def test_backslashes_separate_folders(agent):
    path = f"{agent.repo.root}\\jobs\\old.py"
    assert "`jobs/old.py`" in context_of(agent.use("Read", {"file_path": path}))


def test_cursor_running_claude_codes_hooks_too_is_answered_once(agent):
    for number in range(3):
        agent.repo.rule(f"more-{number}", f"More {number}", f"MUST: <{number}>", paths=["jobs/*"])
    cursor = agent.but(host="cursor")
    assert cursor.read("jobs/old.py", to="claude", tool_use_id="1")
    assert not cursor.read("jobs/old.py", tool_use_id="1")
    assert cursor.read("jobs/old.py", tool_use_id="2")


def test_the_plugin_shows_the_line_even_when_another_hook_answered(agent, monkeypatch):
    read = ("Read", {"file_path": "jobs/old.py"})
    assert list(agent.use(*read, tool_use_id="1")) == ["hookSpecificOutput"]
    monkeypatch.setenv("ACTUAL_HOOK_ORIGIN", "plugin")
    line = "BRIEFED 1 ADR · 2 of 2 rules  old.py"
    assert agent.use(*read, tool_use_id="1") == {"systemMessage": line}


@pytest.mark.parametrize("damage", [slice(0), slice(3), slice(-5), slice(1, None)])
def test_a_damaged_memory_is_empty(agent, home, damage):
    agent.read("jobs/old.py")
    (file,) = home.glob(".actualai/actual/brief-sessions/s*")
    assert file.stat().st_mode & 0o777 == 0o600
    file.write_bytes(file.read_bytes()[damage])
    assert [bool(agent.read("jobs/old.py")) for _ in range(2)] == [True, False]


def test_old_sessions_are_pruned(agent, home):
    agent.read("jobs/old.py")
    (file,) = home.glob(".actualai/actual/brief-sessions/s*")
    os.utime(file, (0, 0))
    agent.but(session="s-2").send("SessionStart", source="startup")
    assert not file.exists()


def test_a_session_starts_by_naming_a_rule_file_that_cannot_be_loaded(agent):
    agent.repo.write({".actual/rules/queue.md": "---\nmetadata: [\n---\n"})
    assert "queue.md" in agent.send("SessionStart", source="startup")["systemMessage"]
    assert RETRIES in agent.read("jobs/old.py")


@pytest.mark.parametrize("tool_input", [{"file_path": "jobs/a.py"}, {"command": "cat jobs/a.py"}])
def test_a_read_imports_nothing_heavy(agent, tool_input):
    agent.repo.run("sync")
    agent.but(session="warm").read("jobs/old.py")
    tool = "Bash" if "command" in tool_input else "Read"
    done = subprocess.run(
        [sys.executable, "-X", "importtime", ACTUAL, "hook", "claude"],
        input=agent.envelope("PostToolUse", tool_name=tool, tool_input=tool_input),
        capture_output=True,
        text=True,
    )
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "actual_rules.hooks.loaded" in imported
    heavy = {"click", "pydantic", "yaml", "subprocess", "filelock", "dataclasses"}
    assert not imported & {*heavy, "tree_sitter_bash"}
    assert json.loads(done.stdout or "{}") == {}
