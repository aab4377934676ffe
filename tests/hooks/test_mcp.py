"""`actual mcp`, through the official client."""

import asyncio
import json
import os

from mcp import ClientSession, StdioServerParameters, stdio_client

from tests.hooks.agent import RETRIES, judge_objecting_to
from tests.support.repo import ACTUAL
from tests.support.scripted_model import ScriptedModel


def converse(repo, conversation, env=None):
    async def run():
        variables = {**os.environ, **(env or {})}
        server = StdioServerParameters(command=ACTUAL, args=["mcp"], cwd=repo.root, env=variables)
        async with stdio_client(server) as streams, ClientSession(*streams) as client:
            await client.initialize()

            async def call(tool, fails=False, **arguments):
                result = await client.call_tool(tool, arguments)
                assert result.is_error == fails, result
                return result.content[0].text

            await conversation(client, call)

    asyncio.run(run())


def test_the_tools_answer_and_see_edits(agent):
    repo = agent.repo

    async def conversation(client, call):
        tools = (await client.list_tools()).tools
        assert [tool.name for tool in tools] == [
            "select",
            "brief",
            "check",
            "try_check",
            "unchecked_rules",
            "enforce",
            "graph",
            "validate",
            "ask",
        ]
        assert all(tool.description for tool in tools)
        assert [tool.name for tool in tools if not tool.annotations.read_only_hint] == ["enforce"]
        assert RETRIES in await call("select", files=["jobs/old.py"])
        assert RETRIES in await call("brief", file="jobs/old.py")
        assert json.loads(await call("graph"))["violations"] == []
        assert RETRIES in await call("ask", question="Does a job need a retry limit?")
        assert "ungoverned" in await call("brief", file="web/page.py")
        repo.write({"jobs/new.py": "sleep(1)\n"})
        assert json.loads(await call("check"))["status"] == "conflicting"

        repo.rule("web", "Web", "MUST: Escape every page.", paths=["web/**"])
        repo.write({".actual/rules/jobs.md": "---\nmetadata: [\n---\n"})
        assert "Escape every page." in await call("brief", file="web/page.py")
        tried = json.loads(await call("try_check", check="forbid: {path: '**'}"))
        assert tried["checks"][0]["count"] == tried["checks"][0]["files_read"]
        assert json.loads(await call("validate"))["summary"]["errors"] == 1
        assert "outside the repository" in await call("select", True, files=["/etc/hosts"])
        assert "Give a plan" in await call("select", True)
        for name in ("", "a\0b", "a/" * 3000):
            assert "validation error" in await call("brief", True, file=name)
        assert "at most one" in await call("check", True, plan="a", base="main")
        assert "diff" in await call("check", True, diff="prose")

    converse(repo, conversation)


def test_only_a_runner_that_the_user_named_judges(agent):
    plan = "In jobs/old.py, call retry_forever()."

    async def conversation(_client, call):
        assert json.loads(await call("check", plan=plan, judge=True))["status"] == "not_checked"
        agent.repo.run("config", "set", "runner", "openai-api")
        assert json.loads(await call("check", plan=plan))["status"] == "not_checked"
        assert not model.requests
        assert json.loads(await call("check", plan=plan, judge=True))["status"] == "conflicting"

    with ScriptedModel(otherwise=judge_objecting_to("retry_forever()")) as model:
        converse(agent.repo, conversation, model.environment)
