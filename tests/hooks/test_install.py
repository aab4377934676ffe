"""`hooks install` and `uninstall`, and the plugin's own hooks."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from actual_rules import __version__
from actual_rules.agents import all_agents
from actual_rules.parsing.data.json_edit import JsonText
from tests.hooks.agent import HOSTS
from tests.support.repo import PROJECT, Link

FORMATTER = {"matcher": "Edit", "hooks": [{"type": "command", "command": "prettier --write"}]}
THEIRS = {"permissions": {"allow": ["Bash(ls)"]}, "hooks": {"PostToolUse": [FORMATTER]}, "é": 1.50}
SETTINGS = ".claude/settings.json"
GEMINI = ".gemini/settings.json"
ALL = [part for host in HOSTS for part in ("--host", host)]


def install(repo, *options):
    result = repo.run("hooks", "install", *options)
    assert result.code == 0, result.err
    return result


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(THEIRS),
        json.dumps(THEIRS, indent=2, ensure_ascii=False) + "\n",
        "\ufeff" + json.dumps(THEIRS, indent="\t").replace("\n", "\r\n"),
    ],
)
def test_other_settings_stay_byte_for_byte(repo, text):
    repo.write({SETTINGS: text})
    before = repo.snapshot()
    install(repo)
    installed = repo.snapshot()
    settings = json.loads(installed[SETTINGS])
    assert settings["permissions"] == THEIRS["permissions"]
    assert settings["hooks"]["PostToolUse"][0] == FORMATTER
    assert len(settings["hooks"]["PostToolUse"]) == 2
    assert {change["action"] for change in install(repo, "--json").json["changes"]} == {"keep"}
    assert repo.snapshot() == installed
    assert repo.run("hooks", "uninstall").code == 0
    assert repo.snapshot() == before


def test_uninstalling_removes_the_files_that_hold_nothing_else(repo):
    install(repo, *ALL)
    assert "settings.local.json" not in repo.git("status", "--short", "-uall")
    assert repo.run("hooks", "uninstall", "--host", "codex", "--json").json["hosts"] == ["codex"]
    assert SETTINGS in repo.snapshot()
    repo.run("hooks", "uninstall")
    assert [path.name for path in repo.root.iterdir()] == [".git"]
    assert "No hooks" in repo.run("hooks", "uninstall").out


@pytest.mark.parametrize(
    ("context", "names"),
    [
        ("", ["GEMINI.md", "AGENTS.md"]),
        ('"context": {"fileName": ["A.md", "B.md"]},', ["A.md", "B.md", "AGENTS.md"]),
        ('"context": {"fileName": "AGENTS.md"},', "AGENTS.md"),
        ('"context": {"fileName": ["GEMINI.md", "AGENTS.md"]},', ["GEMINI.md", "AGENTS.md"]),
    ],
)
def test_gemini_is_pointed_at_agents_md_and_keeps_its_comments(repo, context, names):
    text = f'// ours\n{{\n  {context} /* a, b */\n  "url": "http://x" // last\n}}\n'
    repo.write({GEMINI: text})
    install(repo)
    assert JsonText(repo.read(GEMINI)).get("context", "fileName") == names
    repo.run("hooks", "uninstall")
    assert JsonText(repo.read(GEMINI)).get() == JsonText(text).get()
    assert all(comment in repo.read(GEMINI) for comment in ("// ours", "/* a, b */", "// last"))


def test_an_outdated_hook_is_replaced_and_its_neighbour_kept(repo):
    old = {"type": "command", "command": "/opt/bin/actual hook claude"}
    group = {"matcher": "Edit", "hooks": [old, *FORMATTER["hooks"]]}
    repo.write({SETTINGS: json.dumps({"hooks": {"PostToolUse": [group]}})})
    install(repo)
    assert json.loads(repo.read(SETTINGS))["hooks"]["PostToolUse"][0] == FORMATTER
    assert "/opt/bin" not in repo.read(SETTINGS)


@pytest.mark.parametrize(
    ("command", "is_removed"),
    [
        ('echo "the actual hook failed"', False),
        ("npm run lint && actual hook claude", False),
        ("actual hook claude | tee -a hooks.log", False),
        ("actual hook claude || true", True),
        ("ACTUAL_HOOK_DEBUG=1 uv run actual hook claude", True),
        ('"/my tools/actual" hook claude', True),
    ],
)
def test_a_command_that_does_more_than_ours_is_the_users(repo, command, is_removed):
    stop = [{"hooks": [{"type": "command", "command": command}]}]
    repo.write({SETTINGS: json.dumps({"hooks": {"Stop": stop}})})
    before = repo.snapshot()
    install(repo)
    repo.run("hooks", "uninstall")
    assert repo.snapshot() == ({} if is_removed else before)


def test_a_timeout_that_the_user_changed_stays(repo):
    install(repo, "--host", "claude")
    repo.write({SETTINGS: repo.read(SETTINGS).replace("180", "300")})
    install(repo)
    assert "300" in repo.read(SETTINGS)


@pytest.mark.parametrize(
    ("text", "line"),
    [('{\n"a": 1,\n"b"}', 3), ("[]", 1), ('{\n"hooks": []}', 2), ('{"hooks": {\n"Stop": {}}}', 2)],
)
def test_broken_settings_are_refused_with_their_line(repo, text, line):
    repo.write({SETTINGS: text})
    result = repo.run("hooks", "install", *ALL)
    assert (result.code, repo.snapshot()) == (1, {SETTINGS: text.encode()})
    assert f"{SETTINGS}:{line}: " in result.err


def test_a_link_out_of_the_repository_is_refused(repo, home):
    repo.write({".claude": Link(str(home))})
    assert repo.run("hooks", "install").code == 1
    assert not (home / "settings.json").exists()


def test_hosts_are_detected(repo):
    assert "--host" in repo.run("hooks", "install").err
    repo.write({"GEMINI.md": "", ".cursor/rules/a.mdc": "", "src/a.py": ""})
    before = repo.snapshot()
    plan = repo.run("hooks", "install", "--dry-run", "--json", cwd="src").json
    assert (plan["hosts"], repo.snapshot()) == (["cursor", "gemini"], before)


def test_the_user_hears_of_trust_and_of_model_calls(repo):
    said = install(repo, "--host", "codex").out
    assert "/hooks" in said
    assert "A model is called" in said
    repo.write({".actual/config.yaml": "# Ours\ntargets: [agents-md]\n"})
    assert "No hook calls a model" in install(repo, "--no-judge").out
    assert repo.read(".actual/config.yaml").startswith("# Ours\ntargets: [agents-md]\ngates:")


def test_no_model_call_is_announced_where_no_agent_can_judge(repo):
    said = install(repo, "--host", "copilot").out
    assert "Copilot cannot act as the judge" in said and "A model is called" not in said


def version_1_hooks(command):
    events = {"SessionStart": {}, "PostToolUse": {"matcher": "Bash|apply_patch"}, "Stop": {}}
    handler = {"type": "command", "command": command, "timeout": 30}
    hooks = {event: [{**matcher, "hooks": [handler]}] for event, matcher in events.items()}
    return {".codex/hooks.json": json.dumps({"hooks": hooks})}


def test_the_lines_that_only_sh_could_run_are_replaced(repo):
    install(repo, "--host", "codex")
    fresh = json.loads(repo.read(".codex/hooks.json"))
    old = "command -v actual >/dev/null && actual hook codex || true"
    same_events = json.loads(json.dumps(fresh))
    same_events["hooks"]["Stop"][0]["hooks"][0]["command"] = old
    for files in (version_1_hooks(old), {".codex/hooks.json": json.dumps(same_events)}):
        repo.write(files)
        install(repo)
        assert json.loads(repo.read(".codex/hooks.json")) == fresh


def test_an_upgrade_keeps_the_way_that_a_team_starts_actual(repo):
    repo.write(version_1_hooks("uv run actual hook codex || true"))
    install(repo)
    hooks = json.loads(repo.read(".codex/hooks.json"))["hooks"]
    assert hooks["Stop"][0]["hooks"][0]["command"] == "uv run actual hook codex || true"
    assert hooks["PreToolUse"][0]["hooks"][0]["command"].startswith("uv run actual hook codex --")


def test_another_plugin_of_our_name_is_left_alone(repo):
    theirs = {".opencode/plugins/actual.js": b"export const Mine = 'actual'\n"}
    repo.write(theirs)
    assert "another plugin" in repo.run("hooks", "install").err
    assert (repo.run("hooks", "uninstall").code, repo.snapshot()) == (0, theirs)


def test_a_plugin_that_git_gave_other_line_ends_is_current(repo):
    path = ".opencode/plugins/actual.js"
    install(repo, "--host", "opencode")
    repo.write({path: repo.read(path).replace("\n", "\r\n")})
    assert install(repo, "--json").json["changes"] == [{"path": path, "action": "keep"}]


@pytest.mark.parametrize(("host", "file"), [("claude", "hooks.json"), ("codex", "codex.json")])
def test_the_plugin_has_the_same_hooks_and_version(host, file):
    agent, plugin = all_agents()[host], PROJECT / "plugin"
    expected = {
        each: [agent.hook_entry(each, agent.hook_commands(each, "--plugin"))]
        for each in agent.events
    }
    assert json.loads((plugin / "hooks" / file).read_text())["hooks"] == expected
    manifest = json.loads((plugin / f".{host}-plugin/plugin.json").read_text())
    assert manifest["version"] == __version__


_JSON = st.recursive(
    st.integers() | st.text('a,/*"\\{\0'),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text("ab,"), inner, max_size=3),
)


@given(st.dictionaries(st.text("ab/"), _JSON, min_size=1), _JSON, st.sampled_from([None, 2]))
def test_any_entry_can_be_added_or_removed(value, added, indent):
    text = json.dumps(value, indent=indent).replace("\n", " // a, b\n")
    edited = JsonText(text)
    edited.put(("new", "list", 0), added)
    assert JsonText(edited.text).get() == {**value, "new": {"list": [added]}}
    edited.remove(("new", "list", 0))
    assert edited.text == text
    for key in list(value):
        edited.remove((key,))
        del value[key]
        assert JsonText(edited.text).get() == value
