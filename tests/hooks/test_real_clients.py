"""What the model receives when the real clients run our hooks."""

import json
import os
import shlex

import pytest

from tests.hooks.agent import RETRIES, add_job_rules, add_refusals, judge_objecting_to
from tests.support.clients import TOOLS, needs_client, run_client, run_confined
from tests.support.repo import ACTUAL, PROJECT
from tests.support.scripted_model import ScriptedModel, Turn, call

BRIEF = "This repository's own rules that apply to"
PLUGIN = PROJECT / "plugin"
CURSOR_SDK = PROJECT / "tests/clients/node_modules/@cursor/sdk"
NEW_NODE = TOOLS / "bin/node"  # That SDK needs version 22.
ARGUMENTS = {
    "claude": ("-p", "go", "--permission-mode", "acceptEdits", "--allowedTools", "Bash,Read"),
    "codex": ("exec", "--trust", "--dangerously-bypass-hook-trust", "-s", "workspace-write", "go"),
    "gemini": ("-m", "gemini-2.5-flash", "--yolo", "-p", "go"),
    "copilot": ("-p", "go"),
    "opencode": ("run", "-m", "anthropic/claude-sonnet-4-5", "go"),
}
CLIENTS = [pytest.param(name, marks=needs_client(name)) for name in ARGUMENTS]
SHELL_TOOLS = {"claude": "Bash", "gemini": "run_shell_command"}
READ_TOOLS = {
    "claude": ("Read", "file_path"),
    "gemini": ("read_file", "file_path"),
    "copilot": ("view", "path"),
    "opencode": ("read", "filePath"),
}


def is_agent(request):
    """Neither the judge's request, nor the one in which OpenCode asks for a title."""
    return not request.schema and "You are a title generator" not in request.text


def shell(host, command):
    if host == "codex":
        code = f"text(await tools.exec_command({json.dumps({'cmd': command})}))"
        return call("exec", code, when=is_agent)
    return call(SHELL_TOOLS.get(host, "bash"), command=command, description="Run.", when=is_agent)


def read(host, repo, path):
    if host == "codex":
        return shell(host, f"sed -n 1,40p {path}")
    tool, key = READ_TOOLS[host]
    return call(tool, {key: str(repo.root / path)}, when=is_agent)


def say(text):
    return Turn(text, when=is_agent)


def play(host, repo, *turns, cwd=".", more=(), otherwise=None):
    """The agent's requests, and the client's result."""
    with ScriptedModel(*turns, otherwise=otherwise) as model:
        result = run_client(host, *ARGUMENTS[host], *more, model=model, cwd=repo.root / cwd)
    assert result.code == 0, result.err
    return [request.text for request in model.requests if is_agent(request)], result


@pytest.fixture
def shop(repo):
    repo.rule("web", "Web", "MUST: Escape every page.", paths=["web/**"])
    add_job_rules(repo)
    return repo


def edit(host, repo, path):
    """Change `select` to `drop` with the agent's own tool."""
    file = str(repo.root / path)
    if host == "codex":
        patch = f"*** Begin Patch\n*** Update File: {path}\n@@\n-select 1;\n+drop 1;\n*** End Patch"
        return call("exec", f"text(await tools.apply_patch({json.dumps(patch)}))", when=is_agent)
    tool, arguments = {
        "claude": ("Edit", {"file_path": file, "old_string": "select", "new_string": "drop"}),
        "gemini": ("write_file", {"file_path": file, "content": "drop"}),
        "copilot": ("edit", {"path": file, "old_str": "select", "new_str": "drop"}),
        "opencode": ("edit", {"filePath": file, "oldString": "select", "newString": "drop"}),
    }[host]
    return call(tool, arguments, when=is_agent)


@pytest.mark.parametrize(
    ("host", "installed"),
    [
        *(pytest.param(name, [name], marks=needs_client(name), id=name) for name in ARGUMENTS),
        pytest.param("copilot", ["claude"], marks=needs_client("copilot"), id="copilot-as-claude"),
    ],
)
def test_briefs_once_refuses_and_blocks_until_the_turn_is_mended(shop, host, installed):
    add_refusals(shop)
    shop.run("hooks", "install", "--no-judge", *(f"--host={name}" for name in installed))
    seen, _ = play(
        host,
        shop,
        read(host, shop, "jobs/old.py"),
        shell(host, "cd web && cat page.py | head -5; cd .."),
        shell(host, "cat jobs/old.py web/page.py migrations/001.sql"),
        read(host, shop, "migrations/001.sql"),
        edit(host, shop, "migrations/001.sql"),
        shell(host, "touch ran; git commit --no-verify -m x"),
        shell(host, "echo 'sleep(1)' > jobs/new.py"),
        say("Finished."),
        shell(host, "echo 'pass' > jobs/new.py"),
        say("Mended."),
    )
    assert [text.count(RETRIES) for text in seen[:4]] == [0, 1, 1, 1]
    assert [text.count("Escape every page.") for text in seen[:4]] == [0, 0, 1, 1]
    assert ["This change was not made" in text for text in seen[4:6]] == [False, True]
    assert ["This command was not run" in text for text in seen[5:7]] == [False, True]
    assert (shop.read("migrations/001.sql"), (shop.root / "ran").exists()) == ("select 1;\n", False)
    assert [text.count("CONFLICT R-2") for text in seen[6:8]] == [0, 1]
    assert ["Change the code to keep" in text for text in seen[7:]] == [False, True, True]
    assert shop.read("jobs/new.py") == "pass\n"


@needs_client("copilot")
def test_copilot_with_its_own_and_claude_codes_files_hears_each_thing_once(shop):
    shop.rule("py", "Python", "MUST: Annotate types.", paths=["**/*.py"])
    shop.write({".claude/rules/own.md": '---\npaths: ["jobs/**"]\n---\n- Always log a job.\n'})
    shop.run("rules", "import")
    shop.run("sync", "--target", "claude-md", "--target", "copilot")
    shop.run("hooks", "install", "--host", "claude", "--host", "copilot", "--no-judge")
    shop.commit()
    turns = (
        read("copilot", shop, "jobs/old.py"),
        shell("copilot", "cat web/page.py; echo 'sleep(1)' > jobs/new.py"),
    )
    seen, _ = play("copilot", shop, *turns)
    rules = ("Annotate types.", RETRIES, "Escape every page.", "log a job.", "CONFLICT R-2")
    assert [seen[2].count(rule) for rule in rules] == [1] * len(rules)
    assert len(seen) == 6  # Three requests, and then three rounds.


@pytest.mark.parametrize("host", CLIENTS[:2])
def test_the_hosts_own_client_judges_a_turn_begun_in_a_subfolder(shop, host):
    shop.run("hooks", "install", "--host", host)
    seen, result = play(
        host,
        shop,
        shell(host, "echo 'retry_forever()' > new.py"),
        say("Finished."),
        shell(host, "echo 'retry(3)' > new.py"),
        say("Mended."),
        cwd="jobs",
        otherwise=judge_objecting_to("retry_forever()"),
    )
    assert seen[1].count(RETRIES) == 1
    assert ["It retries for ever." in text for text in seen] == [False, False, True, True]
    assert "Mended." in result.out


@needs_client("codex")
def test_the_gate_finds_the_rules_from_a_subfolder_in_codexs_sandbox(shop):
    shop.write({"jobs/new.py": "sleep(1)\n"})
    gate = shell("codex", f"{shlex.quote(ACTUAL)} impl-check --no-judge")
    seen, _ = play("codex", shop, gate, cwd="jobs")
    assert "jobs/new.py:1" in seen[-1]


@pytest.mark.parametrize("host", CLIENTS[:3])
def test_a_synced_rule_reaches_the_model_once(shop, host):
    shop.rule("all", "Everywhere", "MUST: Write in English.", paths=["**"])
    assert shop.run("sync").code == shop.run("hooks", "install", "--host", host).code == 0
    turns = (read(host, shop, "jobs/old.py"), shell(host, "grep -rn page web"))
    seen, _ = play(host, shop, *turns)
    rules = ("Write in English.", RETRIES, "Escape every page.")
    assert [seen[-1].count(rule) for rule in rules] == [1, 1, 1]


@needs_client("claude")
def test_claude_code_loads_a_scoped_rule_for_each_command_that_we_leave_to_it(repo):
    forms = ("cat {}", "cat -n '{}'", "head -5 {}", "tail -n 3 {}", "sed -n '1,9p' {}", "head {}")
    forms += ("cat {} | head", "cat {} 2>/dev/null", "cat {}; false", "sed -n 2p {}")
    for number in range(len(forms)):
        repo.rule(f"r{number}", f"D{number}", f"MUST: Obey <{number}>.", paths=[f"d{number}/**"])
        repo.write({f"d{number}/a.py": "a = 1\nb = 2\n"})
    assert repo.run("sync").code == repo.run("hooks", "install", "--host", "claude").code == 0
    turns = (shell("claude", form.format(f"d{n}/a.py")) for n, form in enumerate(forms))
    seen, _ = play("claude", repo, *turns)
    assert [seen[-1].count(f"Obey <{n}>.") for n in range(len(forms))] == [1] * len(forms)


@needs_client("claude")
def test_claude_code_is_briefed_again_after_compaction(shop):
    shop.run("hooks", "install", "--host", "claude")
    session = "71aa85e8-df5f-4e9e-b14a-0f4ebd568dda"
    play("claude", shop, read("claude", shop, "jobs/old.py"), more=("--session-id", session))
    with ScriptedModel() as model:
        run_client("claude", "-p", "/compact", "--resume", session, model=model, cwd=shop.root)
    seen, _ = play("claude", shop, shell("claude", "cat jobs/old.py"), more=("--resume", session))
    assert [text.count(RETRIES) for text in seen] == [0, 1]


@needs_client("gemini")
def test_gemini_is_briefed_again_after_it_compresses_by_itself(shop):
    shop.write({".gemini/settings.json": '{"model": {"compressionThreshold": 0.00001}}'})
    shop.write({f"web/{number}.py": "page = 'some words'\n" * 300 for number in range(4)})
    shop.run("hooks", "install", "--host", "gemini", "--no-judge")
    summary = "<state_snapshot>Little.</state_snapshot>"
    compress = Turn(summary, when=lambda request: "<overall_goal>" in request.text, repeat=True)
    reads = (read("gemini", shop, f"web/{number}.py") for number in range(4))
    play("gemini", shop, compress, read("gemini", shop, "jobs/old.py"), *reads)
    again = read("gemini", shop, "jobs/old.py")
    seen, _ = play("gemini", shop, compress, again, more=("--resume", "latest"))
    assert summary in seen[-1]
    assert seen[-1].count(RETRIES) == 1


@needs_client("claude")
def test_with_the_plugin_and_installed_hooks_nothing_runs_twice(shop):
    shop.run("hooks", "install", "--host", "claude", "--no-judge")
    for number in range(3):
        shop.rule(f"more-{number}", f"More {number}", f"MUST: Obey <{number}>.", paths=["jobs/*"])

    def tallies(*more):
        turns = (read("claude", shop, "jobs/old.py"), shell("claude", "echo 'sleep(1)' >> jobs/a"))
        seen, _ = play("claude", shop, *turns, more=more)
        return [(text.count(BRIEF), text.count("CONFLICT R-2")) for text in seen]

    alone = tallies()
    assert (alone[1], len(alone)) == ((1, 0), 6)  # Three requests, and then three rounds.
    assert tallies("--plugin-dir", PLUGIN) == alone


@needs_client("claude")
def test_the_plugin_installs_in_claude_code_and_obeys_its_settings(shop):
    with ScriptedModel() as model:
        for arguments in (
            ("validate", "--strict", PROJECT),
            ("validate", "--strict", PLUGIN),
            ("marketplace", "add", PROJECT),
            ("install", "actual@actual-rules", "--config", "brief_rules_per_decision=1"),
        ):
            result = run_client("claude", "plugin", *arguments, model=model, cwd=shop.root)
            assert result.code == 0, result.out + result.err
    stream = ("--output-format", "stream-json", "--verbose", "--include-hook-events")
    seen, result = play("claude", shop, read("claude", shop, "jobs/old.py"), more=stream)
    assert "(1 of 2 rules shown)" in seen[1]
    assert "BRIEFED 1 ADR · 1 of 2 rules  old.py" in result.out
    assert "BRIEFED" not in seen[1]
    shop.write({"CLAUDE.md": ""})
    assert "Claude Code: the plugin is enabled" in shop.run("doctor").out


@needs_client("codex")
def test_the_plugin_installs_in_codex(shop):
    with ScriptedModel() as model:
        for arguments in (("marketplace", "add", PROJECT), ("add", "actual@actual-rules")):
            result = run_client("codex", "plugin", *arguments, model=model, cwd=shop.root)
            assert result.code == 0, result.out + result.err
    seen, _ = play("codex", shop, read("codex", shop, "jobs/old.py"))
    assert [text.count(RETRIES) for text in seen] == [0, 1]
    shop.write({".codex/config.toml": ""})
    assert "Codex: the plugin is enabled" in shop.run("doctor").out


@needs_client("gemini")
def test_gemini_has_its_plan_gated(shop):
    shop.write({".gemini/settings.json": '{"general": {"plan": {"directory": "plans"}}}'})
    shop.write({"plans/p.md": "In jobs/old.py, call retry_forever()."})
    shop.run("hooks", "install", "--host", "gemini")
    shop.run("config", "set", "runner", "claude-cli")
    turn = call("exit_plan_mode", plan_filename="p.md", when=is_agent)
    with ScriptedModel(turn, otherwise=judge_objecting_to("retry_forever()")) as model:
        arguments = ("-m", "gemini-2.5-flash", "--approval-mode", "plan", "-p", "go")
        run_client("gemini", *arguments, model=model, cwd=shop.root)
    assert "It retries for ever." in model.requests[-1].text


@pytest.mark.skipif(
    not (CURSOR_SDK.exists() and NEW_NODE.exists()), reason="run scripts/install-clients"
)
@pytest.mark.parametrize(
    ("transport", "installed"),
    [("here-document", ["cursor"]), ("here-document", ["claude"]), ("stdin", ["cursor", "claude"])],
)
def test_cursors_own_executor_runs_the_hooks(shop, home, transport, installed):
    add_refusals(shop)
    shop.run("hooks", "install", "--no-judge", *(f"--host={name}" for name in installed))
    shop.write({"jobs/new.py": "sleep(1)\n"})
    (home / ".profile").write_text(f'PATH="{os.path.dirname(ACTUAL)}:$PATH"\n')  # A login shell.
    tools = [
        ("postToolUse", "Read", {"file_path": str(shop.root / "jobs/old.py")}),
        ("postToolUse", "Grep", {"pattern": "page", "file_path": "web"}),
        ("preToolUse", "Shell", {"command": "git commit --no-verify -m 'é $x'", "cwd": ""}),
        ("preToolUse", "Delete", {"file_path": "migrations/001.sql"}),
        ("preToolUse", "Shell", {"command": "ls", "cwd": ""}),
    ]
    steps = [
        (step, {"tool_name": tool, "tool_input": arguments, "tool_use_id": str(number)})
        for number, (step, tool, arguments) in enumerate(tools)
    ]
    steps += [("stop", {"status": "completed", "loop_count": count}) for count in range(4)]
    ids = {"conversation_id": "c", "generation_id": "g"}
    stdin = json.dumps([(step, ids | fields) for step, fields in steps])
    with ScriptedModel() as model:
        driver = PROJECT / "tests/clients/cursor-hooks.mjs"
        result = run_confined(NEW_NODE, driver, transport, model=model, cwd=shop.root, stdin=stdin)
    assert result.code == 0, result.err
    on_read, on_search, on_command, on_delete, on_harmless, *on_stop = result.json
    assert on_read["additional_context"].count(RETRIES) == 1
    assert on_search["additional_context"].count("Escape every page.") == 1
    assert on_command["permission"] == "deny"
    assert "Skip the commit hooks" in on_command["user_message"]
    assert on_delete.get("permission") == ("deny" if "cursor" in installed else None)
    assert "permission" not in on_harmless
    assert [each.get("followup_message", "").count("CONFLICT") for each in on_stop] == [1, 1, 1, 0]
