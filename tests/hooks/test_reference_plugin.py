"""The calls that the reference plugin makes for briefs and the summary."""

import json
import re

import pytest

from tests.hooks.agent import RETRIES, context_of


def call(agent, path, *options, event="PostToolUse", tool="Read", spawn=False):
    file = {"file_path": str(agent.repo.root / path)}
    stdin = agent.envelope(event, tool_name=tool, tool_input=file)
    arguments = ("rules", "brief", "--claude-hook", *options)
    if spawn:
        return agent.repo.spawn(*arguments, stdin=stdin, env={"LANG": "C", "LC_ALL": "C"})
    return agent.repo.run(*arguments, stdin=stdin)


def summary(agent):
    return agent.repo.run("session", "summary", "--session", agent.session, "--json").json


def test_the_reply_is_compact_ordered_and_free_of_escapes(agent):
    agent.repo.rule("text", "Größe", "MUST: Write \\u00e9 as é \x1b[0m \x7f ✓.", paths=["web/*"])
    result = call(agent, "web/page.py", spawn=True)
    opening = '{"hookSpecificOutput":{"hookEventName":"PostToolUse","additionalContext":"This '
    assert result.out.startswith(opening)
    assert result.out.endswith('✓."}}\n')
    assert not re.search(r"\\u[0-9a-fA-F]{4}", result.out)


@pytest.mark.parametrize(
    ("event", "tool", "is_answered"),
    [
        ("PostToolUse", "Read", True),
        ("PreToolUse", "Edit", True),
        ("PreToolUse", "Write", True),
        ("PreToolUse", "Read", False),
        ("PostToolUse", "Write", False),
    ],
)
def test_three_pairs_are_answered(agent, event, tool, is_answered):
    assert (RETRIES in call(agent, "jobs/a.py", event=event, tool=tool).out) == is_answered


@pytest.mark.parametrize(
    ("path", "options", "line"),
    [
        ("web/page.py", (), "ungoverned web/page.py"),
        ("/etc/hosts", (), "outside-root /etc/hosts"),
        ("jobs/old.py", ("--max-chars", "10"), "nothing-to-show jobs/old.py"),
    ],
)
def test_silence_says_why(agent, path, options, line):
    result = call(agent, path, *options)
    assert (result.code, result.out) == (0, "")
    assert result.err == f"actual rules brief: no-brief={line}\n"


def test_a_decision_is_briefed_once_and_no_runner_up_follows(agent):
    for number in range(3):
        rules = (f"MUST: Obey part{number}x{rule}." for rule in range(10))
        agent.repo.rule(f"web-{number}", f"Web {number}", *rules, paths=["web/**"])
    first = context_of(call(agent, "web/page.py").json)
    assert (first.count("\n## "), first.count("- (8 of 10 rules shown)")) == (2, 2)
    assert "no-brief=already-briefed" in call(agent, "web/page.py").err


def test_a_file_adds_only_its_own_top_decisions(agent):
    scopes = {"Shared": "web/app/*.py", "Own": "web/app/b.py", "Broad": "web/**"}
    scopes["First"] = "web/app/a.py"
    for title, glob in scopes.items():
        agent.repo.rule(title.lower(), title, f"MUST: Obey {title}.", paths=[glob])
    briefs = (context_of(call(agent, f"web/app/{name}.py").json) for name in "ab")
    assert [re.findall("## (.*)", text) for text in briefs] == [["First", "Shared"], ["Own"]]


def test_a_decision_that_was_cut_to_fit_stays_eligible(agent):
    rules = (f"MUST: Obey part{number} {f'w{number} ' * 70}." for number in range(2))
    agent.repo.rule("web", "Web", *rules, paths=["web/**"])
    first, second, third = (call(agent, "web/page.py", "--max-chars", 450).out for _ in range(3))
    assert ("part0" in first, "part1" in first, "part1" in second, third) == (True, False, True, "")


@pytest.mark.parametrize(
    ("source", "forgets"), [("compact", True), ("clear", True), ("resume", False)]
)
def test_session_start(agent, source, forgets):
    call(agent, "jobs/old.py")
    stdin = agent.envelope("SessionStart", source=source)
    result = agent.repo.run("rules", "brief", "--claude-session-start", stdin=stdin)
    assert (result.code, result.out, result.err) == (0, "", "")
    assert bool(call(agent, "jobs/old.py").out) == forgets


def test_the_root_comes_from_the_rules_folder_or_the_envelope(agent, home):
    file = {"file_path": str(agent.repo.root / "jobs/old.py")}
    named = ("--rules-dir", agent.repo.root / ".actual/rules")
    for sender, options in ((agent, ()), (agent.but(cwd=str(home), session="s-2"), named)):
        stdin = sender.envelope("PostToolUse", tool_name="Read", tool_input=file)
        result = agent.repo.run("rules", "brief", "--claude-hook", *options, stdin=stdin, cwd=home)
        assert RETRIES in result.out


def test_the_help_marker_and_usage_errors(agent):
    assert "adr-header-v2" in agent.repo.run("rules", "brief", "--help").out
    for arguments in (("rules", "brief"), ("session", "summary")):
        result = agent.repo.run(*arguments)
        assert (result.code, result.err[:7]) == (2, "error: ")
        assert agent.repo.run(*arguments, "--claude-hook", stdin="?").code == 0


def test_the_summary_follows_the_session(agent):
    agent.repo.rule("other", "Other", "MUST: Be other.", paths=["web/special.py"])
    agent.repo.rule("soft", "Soft", "SHOULD: Be kind.", paths=["soft/**"])
    assert summary(agent)["line"] == "Actual AI: 0 of 2 ADRs added to context"
    for path in ("web/page.py", "docs/a.py", "README.md", "a/package.json", ".ci/x.sh", "b/x.lock"):
        call(agent, path)
    assert summary(agent)["line"] == "Actual AI: no ADR covers the area you worked in"
    call(agent, "jobs/old.py")
    agent.shell("cat lib/a.py")
    assert summary(agent) == {
        "x": 1,
        "y": 2,
        "decisions": ["Jobs"],
        "gaps": 2,
        "areas_without_adr": ["lib", "web"],
        "line": "Actual AI: 1 of 2 ADRs added to context · 2 areas with no ADR",
    }
    call(agent, "web/special.py")
    agent.send("SessionStart", source="compact")
    assert summary(agent)["line"] == "Actual AI: 2 of 2 ADRs added to context · 1 area with no ADR"


def test_there_is_no_line_without_a_binding_rule(repo):
    assert repo.run("session", "summary", "--session", "s", "--json").json["line"] is None


def test_the_summary_hook_prints_only_news(agent):
    def printed():
        return agent.repo.run(
            "session", "summary", "--claude-hook", stdin=agent.envelope("Stop")
        ).out

    assert not printed()
    call(agent, "jobs/old.py")
    assert json.loads(printed()) == {"systemMessage": "Actual AI: 1 of 1 ADR added to context"}
    assert not printed()


def test_the_log_lists_each_governed_file(agent):
    for path in ("jobs/old.py", "web/page.py", "jobs/b.py"):
        agent.read(path)
    assert agent.repo.run("session", "log", "--session", "s-1", "--json").json["record"] == [
        "BRIEFED 1 ADR · 2 of 2 rules  jobs/old.py",
        "NO CHANGE · already in context  jobs/b.py",
    ]


def test_the_folders_that_a_plan_names_join_the_summary(agent):
    plan = {"plan": "Add web/menu.py."}
    stdin = agent.envelope("PreToolUse", tool_name="ExitPlanMode", tool_input=plan)
    assert agent.repo.run("plan-check", "--claude-hook", stdin=stdin).code == 0
    assert summary(agent)["areas_without_adr"] == ["web"]
