"""`actual mcp`"""

import click

from actual_rules.cli import options
from actual_rules.system.repository import find_root


@click.command("mcp")
@options.repo
@options.rules_dir
def command(repo: str | None, rules_dir: str | None) -> None:
    """Serve select, brief, check, validate and ask as MCP tools, over stdio."""
    find_root(repo)  # A wrong folder fails here, and not in every call.
    from actual_rules.hooks.mcp_server import serve

    serve(repo, rules_dir)
