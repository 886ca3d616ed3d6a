"""The view as MCP sees it: one resource, and the `_meta` of its tools and of their results.

Every client is told of it, as a server that keeps no state cannot recall who declared the extension.
"""

from collections.abc import Mapping
from typing import Any, cast

import mcp_types as types

from masdar.api import Masdar
from masdar.verify.types import Verification

# mcp.server.apps has these names too, but registers only on the SDK's high-level server.
EXTENSION = "io.modelcontextprotocol/ui"
VIEWED_TOOLS = frozenset({"verify_quotes", "trace_hadith"})
VIEW = types.Resource(
    uri="ui://masdar/view.html",
    name="view",
    title="Masdar's view of a result",
    description="For an assistant's interface to show. It holds no source texts.",
    mime_type="text/html;profile=mcp-app",
    _meta={"ui": {"prefersBorder": True, "permissions": {"clipboardWrite": {}}}},
)


def tool_meta(tool: str) -> dict[str, Any] | None:
    return {"ui": {"resourceUri": VIEW.uri}} if tool in VIEWED_TOOLS else None


def result_meta(tool: str, services: Masdar, result: Mapping[str, Any]) -> dict[str, Any] | None:
    """What the view draws beyond the result itself. A host keeps `_meta` from the model."""
    if tool != "verify_quotes":
        return None
    from masdar.server.web.presentation import additions

    return {"masdar/view": additions(services, cast(Verification, result))}


def contents() -> types.TextResourceContents:
    from masdar.server.view.document import document

    return types.TextResourceContents(
        uri=VIEW.uri, mime_type=VIEW.mime_type, text=document(), _meta=VIEW.meta
    )
