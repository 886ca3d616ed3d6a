"""The view that an assistant shows beside a result, by the MCP Apps extension."""

from masdar.server.view.resource import EXTENSION, VIEW, VIEWED_TOOLS, contents, result_meta, tool_meta

__all__ = ["EXTENSION", "VIEW", "VIEWED_TOOLS", "contents", "result_meta", "tool_meta"]
