"""The GitHub Action: its steps are linted, and run as a runner would run them."""

import os
import re
import subprocess
import sys

import pytest
import yaml

from tests.hooks.agent import add_job_rules
from tests.support.clients import find_program
from tests.support.repo import ACTUAL, PROJECT, Repo

ACTION = yaml.safe_load((PROJECT / "action.yml").read_text(encoding="utf-8"))
INSTALL, *STEPS = ACTION["runs"]["steps"]
DEFAULTS = {f"inputs.{name}": each.get("default", "") for name, each in ACTION["inputs"].items()}


def run_step(step, folder, context, env):
    def filled(text):
        return re.sub(r"\$\{\{ (\S+) \}\}", lambda found: context.get(found[1], ""), text)

    return subprocess.run(
        ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", step["run"]],
        cwd=folder / filled(step.get("working-directory", ".")),
        env=os.environ | env | {name: filled(text) for name, text in step["env"].items()},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )


@pytest.fixture
def run_job(repo, tmp_path):
    """`main` has an old fault. Its branch `feature` adds one, and then a harmless commit."""
    add_job_rules(repo)
    repo.run("sync")
    repo.commit()
    repo.write({"jobs/legacy.py": "sleep(1)\n"})
    repo.commit()
    repo.git("switch", "-qc", "feature")
    for name, text in {"jobs/new.py": "pass\nsleep(2)\n", "web/more.py": ""}.items():
        repo.write({name: text})
        repo.commit()

    def run(branch, context, base_ref=""):
        """The names of the steps that failed, the log and the summary."""
        checkout, summary = Repo.create(tmp_path / "workspace"), tmp_path / "summary.md"
        checkout.git("remote", "add", "origin", f"file://{repo.root}")
        checkout.git("fetch", "-q", "--depth=1", "origin", branch)
        checkout.git("checkout", "-q", "--detach", "FETCH_HEAD")
        known = {
            "steps.install.outputs.actual": ACTUAL,
            "github.event.repository.default_branch": "main",
        }
        env = {
            "GITHUB_BASE_REF": base_ref,
            "GITHUB_REF": "refs/pull/1/merge" if base_ref else f"refs/heads/{branch}",
            "GITHUB_STEP_SUMMARY": str(summary),
            "GITHUB_WORKSPACE": str(checkout.root),
        }
        context = DEFAULTS | known | context
        done = {step["name"]: run_step(step, checkout.root, context, env) for step in STEPS}
        failed = [name for name, each in done.items() if each.returncode]
        log = "".join(each.stdout + each.stderr for each in done.values())
        return failed, log, summary.read_text(encoding="utf-8")

    return run


@pytest.mark.parametrize("event", ["pull_request", "push"])
def test_a_branch_answers_for_all_its_commits_and_no_others(repo, run_job, event):
    before = {"github.event.before": repo.git("rev-parse", "feature~").strip()}
    failed, log, summary = run_job("feature", before, "main" if event == "pull_request" else "")
    assert failed == ["Check the change"], log
    assert "::error file=jobs/new.py,line=2," in log
    assert all(text in summary for text in ("R-2", "Sleep in a job", "jobs/new.py:2"))
    assert "legacy.py" not in log + summary


@pytest.mark.parametrize(("before", "expected"), [("main~", ["Check the change"]), (None, [])])
def test_a_push_to_the_default_branch_answers_for_what_it_adds(repo, run_job, before, expected):
    commit = repo.git("rev-parse", before).strip() if before else "0" * 40
    failed, log, _ = run_job("main", {"github.event.before": commit})
    assert failed == expected, log
    assert ("file=jobs/legacy.py" in log) == bool(expected)


def test_drift_fails_its_own_step(repo, run_job):
    repo.rule("web", "Web", "MUST: Escape every page.", paths=["web/**"])
    repo.commit()
    failed, log, summary = run_job("feature", {"inputs.base": "HEAD~"})
    assert failed == ["Look for drift"], log
    assert "Run actual sync" in summary


def test_the_install_step_gives_a_working_command(repo, tmp_path):
    """The dependencies are borrowed from this environment, so that nothing is downloaded."""
    repo.write({"venv.py": "raise SystemExit('the repository was run')"})
    env = {
        "GITHUB_ACTION_PATH": str(PROJECT),
        "GITHUB_OUTPUT": str(tmp_path / "output"),
        "RUNNER_TEMP": str(tmp_path),
        "PYTHONPATH": os.pathsep.join(each for each in sys.path if each.endswith("site-packages")),
        **dict.fromkeys(("PIP_NO_INDEX", "PIP_NO_DEPS", "PIP_IGNORE_INSTALLED"), "1"),
        **dict.fromkeys(("PIP_NO_BUILD_ISOLATION", "PIP_COMPILE"), "0"),  # pip reads both as "no".
    }
    done = run_step(INSTALL, repo.root, {"inputs.python": sys.executable}, env)
    assert done.returncode == 0, done.stderr
    actual = (tmp_path / "output").read_text().strip().removeprefix("actual=")
    assert subprocess.run([actual, "version"], env=os.environ | env).returncode == 0


@pytest.mark.skipif(not find_program("actionlint"), reason="run scripts/install-clients")
def test_the_manuals_workflow_and_the_steps_pass_actionlint(repo):
    manual = (PROJECT / "docs/agents.md").read_text(encoding="utf-8")
    workflow = re.search(r"```yaml\n(on:.*?)```", manual, re.DOTALL)[1]
    inputs = {name: {"type": "string"} for name in ACTION["inputs"]}
    job = {"runs-on": "ubuntu-latest", "steps": ACTION["runs"]["steps"]}
    # actionlint reads an action's inputs but not its steps, so these stand in a workflow too.
    as_workflow = {"on": {"workflow_call": {"inputs": inputs}}, "jobs": {"steps": job}}
    repo.write(
        {
            "action.yml": (PROJECT / "action.yml").read_bytes(),
            ".github/workflows/manual.yml": workflow.replace("OWNER/actual@COMMIT", "./"),
            ".github/workflows/steps.yml": yaml.safe_dump(as_workflow),
        }
    )
    command = [find_program("actionlint"), "-shellcheck", find_program("shellcheck") or ""]
    done = subprocess.run(command, cwd=repo.root, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
