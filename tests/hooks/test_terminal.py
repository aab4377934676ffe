"""Claude Code's own screen, in tmux: the plugin's display, and the gate before plan approval."""

import json
import shutil
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from tests.hooks.agent import add_job_rules, judge_objecting_to
from tests.support.clients import PROGRAMS, needs_client, run_confined
from tests.support.repo import PROJECT
from tests.support.scripted_model import KEY, ScriptedModel, Turn, call

pytestmark = [
    needs_client("claude"),
    pytest.mark.skipif(not shutil.which("tmux"), reason="tmux is not installed"),
]


class Screen:
    def __init__(self, socket):
        self.tmux = ("tmux", "-u", "-S", str(socket))

    def run(self, *arguments):
        return subprocess.run([*self.tmux, *arguments], capture_output=True, text=True).stdout

    def wait_for(self, text):
        deadline = time.monotonic() + 60
        while text not in (shown := self.run("capture-pane", "-p", "-J")):
            assert time.monotonic() < deadline, shown
            time.sleep(0.1)
        return shown

    def enter(self, text):
        self.run("send-keys", "-l", text)
        self.wait_for(text)
        self.run("send-keys", "Enter")


@contextmanager
def claude_on_screen(repo, home, model, *arguments):
    state = {
        "hasCompletedOnboarding": True,
        "customApiKeyResponses": {"approved": [KEY[-20:]]},
        "projects": {str(repo.root): {"hasTrustDialogAccepted": True}},
    }
    (home / ".claude.json").write_text(json.dumps(state))
    screen = Screen(home / "tmux")
    plugin = shutil.copytree(PROJECT / "plugin", home / "plugin")  # The client writes types there.
    client = (PROGRAMS / "claude", "--plugin-dir", plugin, *arguments)
    session = ("new-session", "-d", "-x", "200", "-y", "60", *client, ";", "wait-for", "done")
    with ThreadPoolExecutor() as pool:
        pool.submit(run_confined, *screen.tmux, *session, model=model, cwd=repo.root)
        try:
            screen.wait_for("Actual AI: 0 of 1 ADR added to context")
            yield screen
        finally:
            screen.run("kill-server")


def is_agent(request):
    """The client's side requests, such as for a title, offer no tools."""
    return not request.schema and bool(request.body.get("tools"))


def test_the_plugin_shows_each_read_the_row_and_the_record(repo, home):
    add_job_rules(repo)
    paths = ("jobs/old.py", "web/page.py")
    turns = [call("Read", file_path=str(repo.root / path), when=is_agent) for path in paths]
    turns += [call("Bash", command="cat jobs/old.py", when=is_agent)]
    with ScriptedModel(*turns) as model, claude_on_screen(repo, home, model) as screen:
        screen.enter("look around")
        shown = screen.wait_for("Actual AI: 1 of 1 ADR added to context · 1 area with no ADR")
        assert "BRIEFED 1 ADR · 2 of 2 rules  old.py" in shown
        assert "NO CHANGE · already in context  old.py" in shown
        screen.enter("/rules-brief")
        screen.wait_for("BRIEFED 1 ADR · 2 of 2 rules  jobs/old.py")


def test_a_conflicting_plan_never_reaches_the_approval_dialog(repo, home):
    add_job_rules(repo)
    turns = []
    for step in ("call retry_forever()", "retry three times"):

        def write_plan(request, step=step):
            words = request.text.replace("`", " ").split()
            path = next(word for word in words if "/plans/" in word and word.endswith(".md"))
            return call("Write", file_path=path, content=f"In jobs/old.py, {step}.")

        turns += [write_plan, lambda _: call("ExitPlanMode")]

    def play(request):
        if is_agent(request) and turns:
            return turns.pop(0)(request)
        return judge_objecting_to("retry_forever()")(request) if request.schema else Turn("Done.")

    with (
        ScriptedModel(otherwise=play) as model,
        claude_on_screen(repo, home, model, "--permission-mode", "plan") as screen,
    ):
        screen.enter("plan it")
        shown = screen.wait_for("Would you like to proceed?")
    assert "retry three times" in shown
    assert "It retries for ever." in [each for each in model.requests if is_agent(each)][-1].text
