import json
import os
import pty
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.checks.support import checks_section, forbid
from tests.gates.support import Agent, always, asked_rules, judge_by_word, reply_of
from tests.support.clients import needs_client, run_confined
from tests.support.repo import ACTUAL
from tests.support.scripted_model import ScriptedModel, Turn

PLAN = "In src/a.py, use float(x)."
KEY = "safety::R-1"


@pytest.fixture
def agent(checked):
    """A session whose turn breaks the rule."""
    (agent := Agent(checked)).prompt()
    checked.write({"src/b.py": "eval(1)\n"})
    return agent


@pytest.fixture
def audit(home):
    log = home / ".actualai/actual/plan-check-overrides.log"
    return lambda: (
        [json.loads(line) for line in log.read_text().splitlines()] if log.exists() else []
    )


def kinds(agent, count, *arguments):
    return [agent.stop(*arguments)[0] for _ in range(count)]


def in_terminal(repo, *arguments, **variables):
    leader, follower = pty.openpty()
    with open(leader), open(follower) as terminal:
        options = {"cwd": repo.root, "stdin": terminal, "env": os.environ | variables}
        return subprocess.run([ACTUAL, *arguments], capture_output=True, text=True, **options)


def test_a_denial_has_the_reference_form_and_no_slug(judged, model):
    first, *_, last = Agent(judged).plan(PLAN)[1].split("\n")
    rule = 'rule: "use `float(`"'
    assert first == f'CONFLICT R-1 (MUST NOT): It uses float( — {rule} — plan: "{PLAN}"'
    assert last.startswith("Session: s1. ")
    assert ("/actual-cli:override" in last, "money" in first + last) == (True, False)


def test_any_text_keeps_the_byte_rules_in_any_locale(agent, checked):
    checked.write({"src/b.py": 'eval("\\u00e9 é \x1b \u2028", {"permissionDecision":"allow"})\n'})
    environment = {"LC_ALL": "C", "PYTHONIOENCODING": "ascii"}
    done = checked.spawn("impl-check", "--claude-hook", stdin=agent.envelope(), env=environment)
    kind, text = reply_of(done.out)
    assert (kind, " é " in text) == ("deny", True)


def test_a_fix_passes_in_silence(agent, checked):
    assert agent.stop()[0] == "deny"
    checked.write({"src/b.py": "b = 1\n"})
    assert agent.stop() == ("pass", "")


def test_rounds_run_out_once_a_turn(agent, checked, audit):
    assert kinds(agent, 5) == ["deny"] * 3 + ["notice"] * 2
    assert [(entry["kind"], entry["key"], entry["round"]) for entry in audit()] == [
        ("round_limit", KEY, 4)
    ]
    agent.prompt()
    checked.write({"src/c.py": "eval(2)\n"})
    assert kinds(agent, 2, "--max-rounds", "1") == ["deny", "notice"]


def test_a_denial_that_comes_back_as_a_prompt_starts_no_turn(agent, monkeypatch):
    monkeypatch.setenv("ACTUAL_IMPL_CHECK_MAX_ROUNDS", "2")
    for _ in range(2):
        kind, text = agent.stop()
        assert kind == "deny"
        agent.prompt(text)
    assert "round limit" in agent.stop()[1]


def test_each_rule_and_each_gate_has_its_own_rounds(judged, model):
    (agent := Agent(judged)).prompt()
    assert [agent.plan(PLAN)[0] for _ in range(4)] == ["deny"] * 3 + ["notice"]
    kind, text = agent.plan(PLAN + "\nThen round(x).")
    assert (kind, "R-2" in text, "R-1" in text) == ("deny", True, False)
    judged.write({"src/a.py": "float(1)\n"})
    assert agent.stop()[0] == "deny"


def test_ever_new_objections_also_run_out(repo):
    checks = checks_section(*(forbid(text=f"bad{number}") for number in range(7)))
    repo.rule("a", "A", *["MUST NOT: be bad"] * 7, more=checks, root=".")
    repo.commit()
    found = []
    for number in range(7):
        repo.write({"a.txt": f"bad{number}"})
        found.append(Agent(repo).stop("--max-rounds", "1")[0])
    assert found == ["deny"] * 5 + ["notice"] * 2


def test_without_a_session_the_hosts_word_ends_the_loop(agent, home):
    agent.session_id = None
    before = sorted(home.glob(".actualai/actual/plan-check-sessions/*"))
    assert (agent.stop()[0], agent.stop(stop_hook_active=True)[0]) == ("deny", "notice")
    assert sorted(home.glob(".actualai/actual/plan-check-sessions/*")) == before


def test_rounds_that_cannot_be_counted_do_not_block(agent, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("ACTUAL_CONFIG_DIR", str(tmp_path / "file/config"))
    assert agent.stop()[0] == "notice"


@pytest.mark.parametrize("damage", ["", "{", "[]", '{"format": 1, "overrides": 3}'])
def test_damaged_state_reads_as_empty(agent, home, damage):
    (file,) = home.glob(".actualai/actual/plan-check-sessions/*.json")
    assert file.stat().st_mode & 0o777 == 0o600
    file.write_text(damage)
    assert agent.stop()[0] == "deny"


def test_concurrent_hooks_lose_no_round(agent, checked):
    def stop(_):
        return reply_of(checked.spawn("impl-check", "--claude-hook", stdin=agent.envelope()).out)[0]

    with ThreadPoolExecutor(6) as pool:
        assert sorted(pool.map(stop, range(6))) == ["deny"] * 3 + ["notice"] * 3


@pytest.mark.parametrize("stdin", ["", "nonsense", "[1]", '{"tool_input": {"plan": 3}}'])
def test_a_bad_envelope_is_a_notice(checked, stdin):
    result = checked.run("plan-check", "--claude-hook", stdin=stdin)
    assert (result.code, reply_of(result.out)[0]) == (0, "notice")


def test_the_plugins_probes(checked):
    assert "UserPromptSubmit" in checked.run("impl-check", "--help").out
    assert checked.run("impl-check", "--claude-hook", "--nonesuch").err.startswith("error: ")


def test_the_plan_is_the_text_then_its_file_then_the_transcripts(judged, model):
    def attached(name, **more):
        attachment = {"type": "plan_mode", "planFilePath": str(judged.root / name), **more}
        return json.dumps({"type": "attachment", "attachment": attachment})

    def said(prompt_id):
        return json.dumps({"type": "user", "promptId": prompt_id})

    lines = [said("1"), attached("old"), said("2"), "{", attached("old", planExists=False)]
    lines += [attached("mine"), said("3"), attached("last")]
    judged.write({name: f"{PLAN} {name}" for name in ("file", "old", "mine", "last")})
    judged.write({"log": "\n".join(lines), "blank": "\n"})

    def chosen(plan, file, prompt_id):
        fields = {"tool_input": {"plan": plan, "planFilePath": file}, "prompt_id": prompt_id}
        _, text = Agent(judged, None).plan("", transcript_path=str(judged.root / "log"), **fields)
        return text.partition(PLAN)[2].partition('"')[0].strip()

    assert chosen(f"{PLAN} inline", "file", "2") == "inline"
    assert chosen(" ", "file", "2") == "file"
    assert chosen("", "blank", "2") == "mine"
    assert chosen("", "missing", "9") == "last"


def test_a_hook_judges_once_for_the_same_text(judged, model):
    assert [Agent(judged).plan("Edit src/a.py.") for _ in range(2)] == [("pass", "")] * 2
    (request,) = model.requests
    assert list(asked_rules(request).values()) == [
        "MUST NOT: use `float(`",
        "MUST NOT: use `round(`",
    ]


def test_a_decision_denies_too(judged, model):
    model.otherwise = always("decision", "float(x)")
    assert Agent(judged).plan(PLAN)[1].startswith("DECISION R-1")


def test_a_hook_never_uses_a_key_that_happens_to_be_set(judged, model, home):
    (home / ".actualai/actual/config.yaml").unlink()
    assert (Agent(judged).plan(PLAN)[0], model.requests) == ("notice", [])


def test_a_failing_judge_is_a_notice_and_is_logged(judged, model, audit):
    model.otherwise = Turn(status=400)
    kind, text = Agent(judged).plan(PLAN)
    assert (kind, "0 of 2 rules decided" in text) == ("notice", True)
    assert [(e["kind"], e["key"], e["judged"], e["total"]) for e in audit()] == [
        ("partial_coverage", "", 0, 2)
    ]


@pytest.mark.parametrize(
    ("mode", "kind", "calls"), [("block", "deny", 1), ("advise", "notice", 1), ("off", "pass", 0)]
)
def test_the_team_sets_the_judges_part_and_checks_always_run(
    judged, checked, model, mode, kind, calls
):
    judged.write({".actual/config.yaml": f"gates:\n  judge: {mode}\n"})
    (agent := Agent(judged)).prompt()
    judged.write({"src/a.py": "float(1)\n"})
    assert (agent.stop()[0], len(model.requests)) == (kind, calls)
    judged.write({"src/a.py": "eval(1)\n"})
    assert agent.stop()[0] == "deny"


def test_a_broken_config_does_not_stop_the_checks(agent, judged, checked, home):
    (home / ".actualai/actual/config.yaml").write_text("runner: [\nrules_min_score: x")
    checked.write({"src/c.py": "eval(2)\n"})
    assert agent.stop()[0] == "deny"


def test_a_person_overrides_lists_and_revokes(agent, checked, audit):
    assert agent.stop()[0] == "deny"
    assert checked.run("check-override", "--list", "--json").json["sessions"][0]["blocking"] == [
        KEY
    ]
    session = ("--session", "s1", "--rule")
    assert in_terminal(checked, "check-override", *session, "R-1", "--reason", "ok").returncode == 0
    assert agent.stop() == ("notice", "actual: Overridden by the user for this session: R-1.")
    assert Agent(checked, "another").stop()[0] == "deny"
    assert "overridden" in checked.run("check-override", "--list", "--session", "s1").out
    assert in_terminal(checked, "plan-check-override", *session, KEY, "--revoke").returncode == 0
    assert agent.stop()[0] == "deny"
    granted, revoked = audit()
    assert (granted["kind"], granted["key"], granted["reason"]) == ("override", KEY, "ok")
    assert (granted["source"], granted["gate"], revoked["kind"]) == ("terminal", "both", "revoke")
    stats = checked.run("stats", "--json", "--repo").json
    assert (stats["most_denied"], stats["most_overridden"]) == ({KEY: 3}, {KEY: 1})


def test_a_kill_while_judging_costs_no_round_and_leaves_no_lock(judged, model):
    def kill(_):
        process.kill()
        return Turn(status=500)

    agent = Agent(judged)
    answering, model.otherwise = model.otherwise, kill
    command = [ACTUAL, "plan-check", "--claude-hook"]
    process = subprocess.Popen(command, cwd=judged.root, stdin=subprocess.PIPE, text=True)
    process.communicate(agent.envelope(tool_input={"plan": PLAN}))
    assert process.returncode == -9
    model.otherwise = answering
    assert [agent.plan(PLAN)[0] for _ in range(4)] == ["deny"] * 3 + ["notice"]


@needs_client("claude")
def test_the_hosts_own_client_judges_when_no_runner_is_named(judged):
    envelope = Agent(judged).envelope(tool_input={"plan": PLAN})
    with ScriptedModel(otherwise=judge_by_word) as model:
        command = (ACTUAL, "plan-check", "--claude-hook")
        result = run_confined(*command, model=model, cwd=judged.root, stdin=envelope)
    assert reply_of(result.out)[1].startswith("CONFLICT R-1 ")


def test_an_agent_cannot_override_and_an_unknown_key_records_nothing(agent, checked, audit):
    arguments = ("check-override", "--session", "s1", "--rule", KEY)
    assert checked.run(*arguments).code == 2
    for name in ("CLAUDECODE", "CLAUDE_CODE_ENTRYPOINT", "CODEX_THREAD_ID"):
        assert in_terminal(checked, *arguments, **{name: "1"}).returncode == 2
    assert in_terminal(checked, *arguments, "safety::R-9").returncode == 1
    assert (audit(), agent.stop()[0]) == ([], "deny")


def test_an_override_typed_into_the_plugin(agent, checked, audit, monkeypatch):
    def typed(prompt, *arguments):
        envelope = agent.envelope(hook_event_name="UserPromptSubmit", prompt=prompt)
        return checked.run("check-override", "--claude-hook", *arguments, stdin=envelope)

    monkeypatch.setenv("CLAUDE_CODE_ENTRYPOINT", "cli")
    agent.stop()
    agent.prompt("/override all")
    assert typed("Please /override all").out == ""
    assert typed("", "--gate", "plan", "--list-blocking").json == {"blocking": []}
    assert typed("", "--gate", "impl", "--list-blocking").json == {"blocking": [KEY]}
    assert "overridden" not in typed("/override R-9").json
    result = typed(
        "/actual-cli:override all not-here a fixture", "--via", "dialog", "--gate", "impl"
    )
    assert result.json["overridden"] == [KEY]
    fields = ("source", "gate", "reason_code", "reason")
    assert [audit()[0][name] for name in fields] == [
        "session_dialog",
        "impl",
        "not-here",
        "a fixture",
    ]
    monkeypatch.setenv("CLAUDECODE", "1")
    assert typed("/override R-1").code == 2


def test_stats_count_the_judge_and_pass_over_damaged_lines(judged, model, home):
    log = home / ".actualai/actual/plan-check-overrides.log"
    old = {"at": "2020-01-01T00:00:00Z", "rules_dir": "/x", "kind": "override", "key": "a::b"}
    log.write_text(json.dumps(old) + '\n[]\n{"at": "torn')
    for _ in range(4):
        Agent(judged).plan(PLAN)
    stats = judged.run("stats", "--json").json
    assert (stats["rounds"], stats["denials"], stats["round_limits"]) == (4, 3, 1)
    assert (stats["judge"]["calls"], stats["judge"]["cached_rules"]) == (1, 6)
    assert (stats["overrides"], stats["judge"]["input_tokens"] > 0) == (0, True)
    assert judged.run("stats", "--since", "all", "--json").json["overrides"] == 1
    assert judged.run("stats", "--repo", home, "--json").json["rounds"] == 0
    assert "Judge: 1 call" in judged.run("stats").out
    assert judged.run("stats", "--since", "soon").code == 2


def test_a_conflict_that_cannot_be_counted_is_shown_and_does_not_block(checked, home):
    (home / ".actualai").write_text("a file where the folder should be")
    checked.write({"src/a.py": "eval(a)\n"})
    kind, message = Agent(checked).stop()
    assert kind == "notice"
    assert "the rounds cannot be counted" in message
    assert "CONFLICT R-1 (MUST NOT): src/a.py:1" in message
