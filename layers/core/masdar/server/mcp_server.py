"""The MCP server over a catalogue of tools, for any transport."""

from typing import Any

import anyio.to_thread
import mcp_types as types
from mcp import MCPError
from mcp.server import Server
from pydantic_core import to_json

from masdar import __version__, telemetry
from masdar.api import Masdar
from masdar.errors import InvalidInput, MasdarError
from masdar.server import view
from masdar.server.faults import INTERNAL_ERROR, log_fault
from masdar.server.tool import Tool
from masdar.server.tools import Catalogue

INSTRUCTIONS = """\
Masdar returns the real words and the real place of Quran verses, hadith and classical Arabic books.
- Never quote these from memory. Look the text up, and copy it and its reference exactly as returned.
- Cite a verse as surah name and number:verse, with the translator. Cite a hadith by its `reference`, with \
its `grade` and whose it is (`gradeBasis`), and say so when it is `disputed`. Cite a book with its \
edition and printed page, and say so when the words are an editor's footnote. Give any `sourceUrl`.
- Only `exact_phrase` means that the words asked for are in the source. Any other result is a different \
text: read it before you rely on it. Pass on each `note`.
- When nothing is found, say "not found in these books". That does not show that a saying is fabricated.
- Masdar reports the gradings of named scholars. It does not grade, and gives no rulings."""

_READ_ONLY = types.ToolAnnotations(
    read_only_hint=True, destructive_hint=False, idempotent_hint=True, open_world_hint=False
)


def describe(tool: Tool[Any, Any]) -> types.Tool:
    return types.Tool(
        name=tool.name,
        title=tool.title,
        description=tool.description,
        input_schema=tool.input_schema,
        output_schema=tool.output_schema,
        annotations=_READ_ONLY,
        _meta=view.tool_meta(tool.name),
    )


def _answer(tool: Tool[Any, Any], services: Masdar, given: dict[str, Any]) -> types.CallToolResult:
    try:
        result = tool(services, given)
        text = types.TextContent(text=to_json(result).decode())
        for_view = view.result_meta(tool.name, services, result)
        return types.CallToolResult(content=[text], structured_content=result, _meta=for_view)
    except MasdarError as error:
        telemetry.record("tool_error" if isinstance(error, InvalidInput) else "fault")
        message, said = str(error), error.notice
    except Exception as error:
        log_fault(error)
        message, said = INTERNAL_ERROR, None
    # Not in `structuredContent`, which some clients check against the output schema even for an error.
    meta = {"masdar/notice": said} if said else None
    return types.CallToolResult(content=[types.TextContent(text=message)], is_error=True, _meta=meta)


async def _list_resources(_context: Any, _params: Any) -> types.ListResourcesResult:
    return types.ListResourcesResult(resources=[view.VIEW])


async def _list_templates(_context: Any, _params: Any) -> types.ListResourceTemplatesResult:
    """Clients ask this of any server that has resources."""
    return types.ListResourceTemplatesResult(resource_templates=[])


async def _read_resource(_context: Any, params: types.ReadResourceRequestParams) -> types.ReadResourceResult:
    if params.uri != view.VIEW.uri:
        raise MCPError(types.INVALID_PARAMS, f"No such resource. The only one is {view.VIEW.uri}.")
    return types.ReadResourceResult(contents=[view.contents()])


def build_server(services: Masdar, offered: Catalogue) -> Server[Any]:
    async def list_tools(_context: Any, _params: Any) -> types.ListToolsResult:
        return types.ListToolsResult(tools=[describe(tool) for tool in offered.tools.values()])

    async def call_tool(_context: Any, params: types.CallToolRequestParams) -> types.CallToolResult:
        tool = offered.tools.get(params.name)
        if tool is None:
            raise MCPError(types.INVALID_PARAMS, f"No such tool. The tools are: {', '.join(offered.tools)}.")
        if services.hosted:  # A Lambda serves one request at a time, so there is no one to make way for.
            return _answer(tool, services, params.arguments or {})
        return await anyio.to_thread.run_sync(_answer, tool, services, params.arguments or {})

    async def list_prompts(_context: Any, _params: Any) -> types.ListPromptsResult:
        return types.ListPromptsResult(
            prompts=[
                types.Prompt(
                    name=prompt.name,
                    title=prompt.title,
                    description=prompt.description,
                    arguments=[
                        types.PromptArgument(name=name, description=description, required=True)
                        for name, description in prompt.arguments.items()
                    ],
                )
                for prompt in offered.prompts.values()
            ]
        )

    async def get_prompt(_context: Any, params: types.GetPromptRequestParams) -> types.GetPromptResult:
        prompt, given = offered.prompts.get(params.name), params.arguments or {}
        if prompt is None:
            raise MCPError(types.INVALID_PARAMS, f"No such prompt. They are: {', '.join(offered.prompts)}.")
        if missing := [name for name in prompt.arguments if not given.get(name)]:
            raise MCPError(types.INVALID_PARAMS, f"This prompt needs: {', '.join(missing)}.")
        text = types.TextContent(text=prompt.template.format_map(given))
        return types.GetPromptResult(
            description=prompt.description, messages=[types.PromptMessage(role="user", content=text)]
        )

    has_view = not view.VIEWED_TOOLS.isdisjoint(offered.tools)
    server: Server[Any] = Server(
        "masdar",
        title="Masdar",
        version=__version__,
        instructions=INSTRUCTIONS,
        # No argument is sent as a header, so the SDK need not list the tools to check each call.
        get_tool_input_schema=lambda _name: None,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
        on_list_prompts=list_prompts,
        on_get_prompt=get_prompt,
        on_list_resources=_list_resources if has_view else None,
        on_list_resource_templates=_list_templates if has_view else None,
        on_read_resource=_read_resource if has_view else None,
    )
    if has_view:
        server.extensions[view.EXTENSION] = {}
    return server
