"""The MCP tools, the REST routes and the web page: thin faces over the corpora."""

__all__ = ["app", "health", "mcp_server", "rate_limit", "starting", "tools"]
