"""One new file adds an agent, or a sync target."""

import json
import sys

import pytest

from actual_rules import agents, load, sync
from actual_rules.hooks.setup.install import plan_install
from actual_rules.system.changes import WorkTree
from tests.hooks.agent import RETRIES

TOY_AGENT = """
from actual_rules.agents.common.agent import Agent

class Toy(Agent):
    name = program = "toy"
    title = "Toy"
    signs = (".toy",)
    hook_files = (".toy/hooks.json",)
    trust_step = "start it again"
    events = {"Did": "after-tool", "Done": "stop"}
    tools = {"look": "read"}

AGENT = Toy()
"""
TOY_TARGET = """
from actual_rules.agents.common.globs import plain_globs
from actual_rules.agents.common.target import RootFile, ScopedFormat, Target

def front_matter(scope):
    return f"---\\nfor: {' '.join(plain_globs(scope))}\\n---\\n"

scoped = [ScopedFormat(".toy", ".md", front_matter)]
TARGET = Target("toy", RootFile("TOY.md"), scoped=scoped, signs=[".toy"], own_sources="TOY.md")
"""


@pytest.fixture
def add_module(home, monkeypatch):
    monkeypatch.setattr(agents, "__path__", [*agents.__path__, str(home)])
    yield (home / "toy.py").write_text
    sys.modules.pop("actual_rules.agents.toy", None)


def test_a_new_agent_is_installed_briefed_gated_and_examined(agent, add_module):
    add_module(TOY_AGENT)
    repo, toy = agent.repo, agent.but(host="toy")
    repo.write({".toy/settings": ""})
    WorkTree(str(repo.root)).apply(plan_install(str(repo.root), judge=False).changes)
    assert json.loads(repo.read(".toy/hooks.json"))["hooks"]["Did"][0]["matcher"] == "look"
    assert RETRIES in json.dumps(toy.use("look", {"path": "jobs/old.py"}, event="Did"))
    repo.write({"jobs/new.py": "sleep(1)\n"})
    assert toy.send("Done")["decision"] == "block"
    assert "Toy: it last called" in repo.run("doctor").out
    repo.run("hooks", "uninstall")
    assert ".toy/hooks.json" not in repo.snapshot()


def test_a_new_target_is_configured_synced_and_in_the_schema(agent, add_module):
    add_module(TOY_TARGET)
    repo = agent.repo
    repo.write({".actual/config.yaml": "targets: [toy]\n"})
    root, scoped = (change.path for change in sync(load(repo.root)).changes)
    assert root == "TOY.md"
    assert repo.read(scoped).startswith("---\nfor: jobs/**\n---\n")
    assert RETRIES in repo.read(scoped)
    assert repo.run("sync", "--check").code == 0
    assert '"toy"' in repo.run("rules", "schema", "config").out
