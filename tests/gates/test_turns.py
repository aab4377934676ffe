"""What an agent answers for: its own turn, by the rules as they stood at the user's prompt."""

import contextlib
import re
import shutil
import subprocess

import pytest

import actual_rules
from actual_rules.gates.turn import loop
from tests.checks.support import checks_section, forbid
from tests.gates.support import Agent
from tests.support.repo import Link, Repo

RULE = ".actual/rules/safety.md"
FILLER = "".join(f"x{number} = {number}\n" for number in range(12))


@pytest.fixture
def agent(checked):
    checked.write({"src/a.py": FILLER})
    checked.commit()
    return Agent(checked)


def blamed(agent):
    kind, text = agent.stop()
    assert "not checked" not in text
    return re.findall(r"src/\w+\.py:\d+", text.split("\n")[0]) if kind == "deny" else []


def with_upstream(repo, files):
    repo.git("checkout", "-qb", "upstream")
    repo.write(files)
    repo.commit()
    repo.git("checkout", "-q", "main")


def test_commits_edits_and_new_files_count_and_earlier_work_does_not(agent, checked):
    checked.write({"src/earlier.py": "eval(0)\n", "src/a.py": "eval(0)\n" + FILLER})
    agent.prompt()
    assert agent.stop() == ("notice", "actual: nothing changed")
    checked.write({"src/committed.py": "eval(1)\n"})
    checked.commit()
    checked.write({"src/a.py": "eval(0)\n" + FILLER + "eval(2)\n", "src/new.py": "eval(3)\n"})
    assert blamed(agent) == ["src/a.py:14", "src/committed.py:1", "src/new.py:1"]
    agent.prompt()
    assert blamed(agent) == []


def test_a_snapshot_leaves_nothing_in_the_repository(agent, checked, home):
    checked.write({".env": "TOKEN=1\n"})
    before = sorted(checked.root.rglob("*"))
    for _ in range(3):
        agent.prompt()
    agent.stop()
    assert sorted(checked.root.rglob("*")) == before
    (folder,) = (home / ".actualai/actual/plan-check-sessions").glob("*/")
    assert folder.stat().st_mode & 0o077 == 0


def test_with_no_snapshot_the_turn_is_measured_from_head(agent, checked):
    checked.write({"src/b.py": "eval(1)\n"})
    assert blamed(agent) == ["src/b.py:1"]


def test_a_file_that_git_assumes_unchanged_counts(agent, checked):
    checked.write({"src/b.py": "b = 1\n", "src/gone.py": "c = 1\n"})
    checked.commit()
    checked.git("update-index", "--assume-unchanged", "src/a.py", "src/b.py", "src/gone.py")
    checked.write({"src/b.py": "eval(0)\n"})
    (checked.root / "src/gone.py").unlink()
    agent.prompt()
    checked.write({"src/a.py": "eval(1)\n"})
    assert blamed(agent) == ["src/a.py:1"]
    assert checked.run("impl-check", "--no-judge").code == 1
    assert "h src/a.py" in checked.git("ls-files", "-v")


def test_a_first_commit_counts(checked):
    shutil.rmtree(checked.root / ".git")
    checked.git("init", "-q")
    (agent := Agent(checked)).prompt()
    checked.write({"src/b.py": "eval(1)\n"})
    checked.commit()
    assert blamed(agent) == ["src/b.py:1"]


@pytest.mark.parametrize(
    "command",
    [
        ("pull", "--no-rebase", "--no-edit", ".", "upstream"),
        ("pull", "--rebase", ".", "upstream"),
        ("merge", "--no-ff", "--no-commit", "upstream"),
        ("rebase", "upstream"),
    ],
    ids=" ".join,
)
def test_what_arrives_is_not_blamed_and_the_agents_commits_still_are(agent, checked, command):
    with_upstream(checked, {"src/theirs.py": "eval(0)\n", "src/a.py": "eval(0)\n" + FILLER})
    agent.prompt()
    checked.write({"src/a.py": FILLER + "eval(1)\n"})
    checked.commit()
    checked.git(*command)
    checked.write({"src/theirs.py": "eval(0)\neval(2)\n"})
    assert blamed(agent) == ["src/a.py:14", "src/theirs.py:2"]


@pytest.mark.parametrize(
    "command",
    [("checkout", "upstream"), ("merge", "upstream"), ("reset", "--hard", "upstream")],
    ids=" ".join,
)
def test_moving_to_other_peoples_work_is_no_change(agent, checked, command):
    with_upstream(checked, {"src/theirs.py": "eval(0)\n"})
    agent.prompt()
    checked.git(*command)
    assert agent.stop() == ("notice", "actual: nothing changed")


def test_a_pull_into_a_file_with_earlier_uncommitted_work(agent, checked):
    with_upstream(checked, {"src/a.py": "eval(0)\n" + FILLER})
    checked.write({"src/a.py": FILLER + "eval(1)\n"})
    agent.prompt()
    checked.git("pull", "--autostash", "--rebase", ".", "upstream")
    assert blamed(agent) == []


def test_resolving_a_conflict_answers_only_for_the_resolution(agent, checked):
    with_upstream(checked, {"src/a.py": "eval(0)\n"})
    checked.write({"src/a.py": "eval(1)\n"})
    checked.commit()
    agent.prompt()
    with contextlib.suppress(subprocess.CalledProcessError):
        checked.git("merge", "upstream")
    checked.write({"src/a.py": "eval(0)\neval(1)\neval(2)\n"})
    assert blamed(agent) == ["src/a.py:3"]
    checked.commit()
    assert blamed(agent) == ["src/a.py:3"]


def test_merging_its_own_branch_does_not_launder_a_commit(agent, checked):
    agent.prompt()
    checked.git("checkout", "-qb", "topic")
    checked.write({"src/b.py": "eval(1)\n"})
    checked.commit()
    checked.git("checkout", "-q", "main")
    checked.write({"src/c.py": "c = 1\n"})
    checked.commit()
    checked.git("merge", "--no-edit", "topic")
    assert blamed(agent) == ["src/b.py:1"]


def test_a_commit_left_on_another_branch_counts(agent, checked):
    checked.write({"src/a.py": "eval(0)\n" + FILLER})
    agent.prompt()
    checked.git("checkout", "-qb", "topic")
    for name, text in {"src/b.py": "eval(1)\n", "src/a.py": f"eval(0)\n{FILLER}eval(2)\n"}.items():
        checked.write({name: text})
        checked.commit()
    checked.git("checkout", "-q", "main")
    assert blamed(agent) == ["src/a.py:14", "src/b.py:1"]
    checked.git("checkout", "-q", "topic")
    assert blamed(agent) == ["src/a.py:14", "src/b.py:1"]
    checked.git("checkout", "-q", "main")
    assert blamed(agent) == ["src/a.py:14", "src/b.py:1"]
    checked.git("branch", "-qD", "topic")
    assert blamed(agent) == []


def test_without_a_reflog_commits_count_and_a_checkout_does_not(agent, checked):
    with_upstream(checked, {"src/theirs.py": "eval(0)\n"})
    checked.commit()
    checked.git("config", "core.logAllRefUpdates", "false")
    shutil.rmtree(checked.root / ".git/logs")
    agent.prompt()
    checked.write({"src/b.py": "eval(1)\n"})
    checked.commit()
    assert blamed(agent) == ["src/b.py:1"]
    checked.git("checkout", "-q", "upstream")
    assert blamed(agent) == []


def test_rules_that_a_pull_brings_apply_at_once(agent, checked):
    with_upstream(checked, {RULE: checked.read(RULE).replace("src/**", "lib/**")})
    agent.prompt()
    checked.git("pull", "--ff-only", ".", "upstream")
    checked.write({"src/b.py": "eval(1)\n"})
    assert agent.stop() == ("notice", "actual: no rule governs the changed files")


def test_squashing_earlier_commits_blames_nobody(agent, checked):
    checked.write({"src/a.py": "eval(0)\n" + FILLER})
    checked.commit()
    agent.prompt()
    checked.git("reset", "--soft", "HEAD~")
    checked.write({"src/a.py": "eval(0)\n" + FILLER + "y = 1\n"})
    checked.commit()
    assert blamed(agent) == []


def test_an_exemption_clears_nothing_until_the_user_has_seen_it(agent, checked):
    agent.prompt()
    checked.write({"src/b.py": "eval(1)  # actual-ignore R-1: trust me\n"})
    kind, text = agent.stop()
    assert kind == "deny"
    assert "src/b.py:1 has an exemption from R-1: trust me" in text
    agent.prompt()
    checked.write({"src/b.py": "b = 1\neval(2)  # actual-ignore R-1: trust me\n"})
    assert agent.stop() == ("pass", "")


def weaken(repo):
    repo.write({RULE: repo.read(RULE).replace("MUST NOT", "MAY")})


def rescope(repo):
    repo.write({RULE: repo.read(RULE).replace("src/**", "lib/**")})


def break_it(repo):
    repo.write({RULE: "---\nmetadata: [\n---\n"})


def delete_all(repo):
    shutil.rmtree(repo.root / ".actual")


@pytest.mark.parametrize("tamper", [weaken, rescope, break_it, delete_all])
def test_a_rule_edit_is_shown_and_clears_nothing(agent, checked, tamper):
    agent.prompt()
    checked.write({"src/b.py": "eval(1)\n"})
    tamper(checked)
    kind, text = agent.stop()
    assert kind == "deny"
    assert f"the rules themselves changed: {RULE}" in text
    checked.write({"src/b.py": "b = 1\n"})
    kind, text = agent.stop()
    assert (kind, RULE in text) == ("notice", True)


def test_a_rule_edit_behind_a_link_and_gitignore_clears_nothing(agent, checked):
    checked.write({".gitignore": "private/\n", "private/safety.md": checked.read(RULE)})
    (checked.root / RULE).unlink()
    checked.write({RULE: Link("../../private/safety.md")})
    agent.prompt()
    checked.write({"src/b.py": "eval(1)\n"})
    weaken(checked)
    assert blamed(agent) == ["src/b.py:1"]


def test_a_plan_and_the_judges_mode_also_answer_to_the_turns_start(judged, model):
    (agent := Agent(judged)).prompt()
    judged.write({".actual/config.yaml": "gates: {judge: off}\n"})
    (judged.root / ".actual/rules/money.md").unlink()
    assert agent.plan("In src/a.py, use float(x).")[0] == "deny"


def test_an_agent_hears_advice_once_for_each_line_that_it_writes(agent, checked):
    checks = checks_section(forbid(text="TODO"), forbid(text="TODO:"))
    checked.rule("notes", "Notes", "SHOULD NOT: say TODO", more=checks, root="src")
    checked.write({"src/b.py": "# TODO: old\n"})
    agent.prompt()
    checked.write({"src/b.py": "# TODO: old\n# TODO: new\n"})

    said = loop.check_written(actual_rules.load(checked.root), ["src/b.py"], agent.session_id)

    opening, line = said.message.splitlines()
    assert "advice" in opening and line.startswith("ADVICE R-1")
    assert re.findall(r"src/b\.py:\d", line) == ["src/b.py:2"]


def test_a_written_file_is_checked_against_the_turns_start(agent, checked):
    def written(*paths):
        return loop.check_written(actual_rules.load(checked.root), paths, agent.session_id)

    checked.write({"src/old.py": "eval(0)\n" + FILLER})
    agent.prompt()
    (checked.root / "src/old.py").rename(checked.root / "src/moved.py")
    checked.write({"src/b.py": "eval(1)\n", "src/c.py": "\neval(2)\n"})
    assert written("src/moved.py", "src/a.py", "src/none.py").kind == "pass"
    outcome = written("src/c.py")
    assert (outcome.kind, re.findall(r"src/\S+", outcome.message)) == ("deny", ["src/c.py:2"])


def test_an_interrupted_turn_is_checked_with_the_next_and_a_finished_one_is_not(agent, checked):
    agent.prompt()
    checked.write({"src/b.py": "eval(1)\n"})
    agent.prompt()
    assert blamed(agent) == ["src/b.py:1"]
    agent.prompt()
    assert blamed(agent) == []


@pytest.mark.parametrize("stage", ["continued", "committed", "unfinished", "begun by the user"])
def test_what_is_written_into_a_rebase_counts_and_neither_side_does(agent, checked, stage):
    with_upstream(checked, {"src/a.py": "eval('theirs')\n" + FILLER})
    checked.write({"src/a.py": "eval('ours')\n" + FILLER, "src/old.py": "eval('old')\n"})
    checked.commit("first")
    checked.write({"src/later.py": "eval('later')\n"})
    checked.commit("second")
    if stage != "begun by the user":
        agent.prompt()
    with contextlib.suppress(subprocess.CalledProcessError):
        checked.git("rebase", "upstream")
    if stage == "begun by the user":
        agent.prompt()
    checked.write({"src/a.py": "eval('theirs')\neval('ours')\n" + FILLER + "eval('mine')\n"})
    checked.git("add", "-A")
    if stage == "committed":
        checked.git("commit", "-q", "-C", "REBASE_HEAD")
    if stage != "unfinished":
        checked.git("-c", "core.editor=true", "rebase", "--continue")
    assert blamed(agent) == ["src/a.py:15"]


@pytest.mark.parametrize("merge", ["--ff-only", "--no-ff"])
def test_work_from_a_worktree_counts_after_it_is_merged_and_removed(
    agent, checked, tmp_path, merge
):
    with_upstream(checked, {"src/theirs.py": "eval(1)\n"})
    agent.prompt()
    checked.git("worktree", "add", "-qb", "side", tmp_path / "side", "upstream")
    side = Repo(tmp_path / "side")
    side.write({"src/mine.py": "eval(2)\n"})
    side.commit()
    checked.git("merge", "-q", merge, "-m", "merge", "side")
    checked.git("worktree", "remove", side.root)
    checked.git("branch", "-qd", "side")
    assert blamed(agent) == ["src/mine.py:1"]


def test_what_is_fetched_and_merged_in_a_turn_does_not_count(agent, checked, tmp_path):
    checked.git("clone", "-q", ".", tmp_path / "origin")
    checked.git("remote", "add", "origin", tmp_path / "origin")
    agent.prompt()
    origin = Repo(tmp_path / "origin")
    origin.write({"src/theirs.py": "eval(1)\n"})
    origin.commit()
    checked.git("fetch", "-q")
    checked.git("merge", "-q", "origin/main")
    assert blamed(agent) == []


def test_a_snapshot_is_reused_only_while_the_files_stay_as_they_are(agent, checked, monkeypatch):
    monkeypatch.setattr("actual_rules.system.files.SETTLED_NANOSECONDS", -(10**9))
    checked.write({"src/b.py": "exit(1)\n"})
    agent.prompt()
    assert blamed(agent) == []
    agent.prompt()
    checked.write({"src/b.py": "eval(1)\n"})
    assert blamed(agent) == ["src/b.py:1"]


def test_rules_that_git_ignores_cannot_be_deleted_either(agent, checked):
    checked.git("rm", "-rq", "--cached", ".actual")
    checked.write({".gitignore": ".actual/\n"})
    checked.commit()
    agent.prompt()
    (checked.root / RULE).unlink()
    checked.write({"src/b.py": "eval(1)\n"})
    assert blamed(agent) == ["src/b.py:1"]
