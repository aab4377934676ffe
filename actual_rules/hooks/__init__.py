"""Agent hosts: their hooks, their settings, and the MCP server."""
