"""Inside the agents: answering their hooks, installing them, and the MCP server."""
