"""Plays a program that uses us from a running process: by the API or by MCP.

It prints the answer, and then how long the call itself took once all was warm.
"""

import asyncio
import os
import sys
import time
from collections.abc import Iterable

import actual_rules


def api(name: str, *arguments: str) -> None:
    """Loads the rules and calls one public function with them."""
    words = [word for word in arguments if "=" not in word]
    options = _options(word for word in arguments if "=" in word)
    for _ in range(2):
        started = time.perf_counter()
        rules = actual_rules.load()
        function = _slugs if name == "load" else getattr(actual_rules, name)
        answer = function(rules, *words, **options)
        seconds = time.perf_counter() - started
    _report(answer, seconds)


def _options(pairs: Iterable[str]) -> dict[str, object]:
    split = (pair.split("=", 1) for pair in pairs)
    return {name: value == "true" or value for name, value in split}


def _slugs(rules: actual_rules.RuleSet) -> list[str]:
    return [document.slug for document in rules.documents]


def mcp(tool: str | None = None, *pairs: str) -> None:
    """With no tool, times the server's start up to its list of tools."""
    asyncio.run(_call_tool(tool, _options(pairs)))


async def _call_tool(tool: str | None, arguments: dict[str, object]) -> None:
    from mcp import ClientSession, StdioServerParameters, stdio_client

    server = StdioServerParameters(command="actual", args=["mcp"], env=dict(os.environ))
    started = time.perf_counter()
    async with stdio_client(server) as streams, ClientSession(*streams) as connection:
        await connection.initialize()
        answer: object = await connection.list_tools()
        for _ in range(2 if tool else 0):
            started = time.perf_counter()
            answer = await connection.call_tool(tool, arguments)
        _report(answer, time.perf_counter() - started)


def _report(answer: object, seconds: float) -> None:
    print(f"{answer!r}\nseconds {seconds}")


if __name__ == "__main__":
    {"api": api, "mcp": mcp}[sys.argv[1]](*sys.argv[2:])
