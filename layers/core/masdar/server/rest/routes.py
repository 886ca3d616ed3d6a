"""From HTTP requests to the operations, and back."""

import codecs
from collections.abc import Awaitable, Callable, Collection, Mapping
from typing import Any, TypeAlias, TypeVar, TypeVarTuple

import anyio.to_thread
from pydantic_core import from_json, to_json
from starlette.datastructures import QueryParams
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from masdar import telemetry
from masdar.api import Masdar
from masdar.errors import InvalidInput
from masdar.notices import Notice, noted, notice
from masdar.operations import parse
from masdar.server.address import base_url
from masdar.server.caching import cacheable
from masdar.server.mcp_endpoint import MAX_BODY_BYTES
from masdar.server.rest import operations
from masdar.server.rest.errors import error_response
from masdar.server.rest.openapi import openapi, parameter_name
from masdar.server.tool import Tool
from masdar.server.tools.hadith import search_hadith
from masdar.server.tools.quran import search_quran

T = TypeVar("T")
Given = TypeVarTuple("Given")
Operation: TypeAlias = Callable[[Masdar, Mapping[str, Any]], Mapping[str, Any]]
Endpoint: TypeAlias = Callable[[Request], Awaitable[Response]]

# Briefly, because rankings change when vectors or corpora are loaded. CORS is stated on every reply,
# or a kept reply to a request with no Origin would fail a later one from another site.
_KEEP = {"Cache-Control": "public, max-age=300", "Access-Control-Allow-Origin": "*"}


def rest_routes(services: Masdar, per_minute: int | None) -> list[Route]:
    def search(operation: Operation, tool: Tool[Any, Any]) -> Endpoint:
        async def endpoint(request: Request) -> Response:
            telemetry.record_tool(tool.name)
            try:
                given, ignored = _from_query(request.query_params, tool.arguments.model_fields)
                parse(tool.arguments, given, parameter_name)  # so that a refusal names the URL's parameters
                found = dict(await run_blocking(services, operation, services, given))
            except InvalidInput as error:
                error.field = parameter_name(error.field or next(iter(tool.arguments.model_fields)))
                raise
            found |= noted([ignored, *found.get("notices", [])])
            return _kept(request, found)

        return endpoint

    async def verify(request: Request) -> Response:
        result = await run_blocking(services, operations.check, services, await json_body(request))
        return Response(to_json(result), headers={"Cache-Control": "no-store"}, media_type="application/json")

    async def index(request: Request) -> Response:
        return _kept(request, operations.index(per_minute))

    async def describe(request: Request) -> Response:
        return _kept(request, {**openapi(), "servers": [{"url": base_url()}]})

    return [
        guarded_route("GET", operations.INDEX, index),
        guarded_route("GET", operations.QURAN_SEARCH, search(operations.find_verses, search_quran)),
        guarded_route("GET", operations.HADITH_SEARCH, search(operations.find_hadith, search_hadith)),
        *(guarded_route("GET", route.path, search(tool, tool)) for route, tool in operations.tool_routes()),
        guarded_route("POST", operations.VERIFY, verify),
        guarded_route("GET", operations.OPENAPI, describe),
    ]


async def run_blocking(services: Masdar, work: Callable[[*Given], T], *given: *Given) -> T:
    if services.hosted:  # A Lambda's deadline can interrupt only its main thread.
        return work(*given)
    return await anyio.to_thread.run_sync(work, *given)


def guarded_route(method: str, path: str, endpoint: Endpoint) -> Route:
    # Starlette's own catch-all replies from outside the CORS middleware, and logs the error's text.
    async def guarded(request: Request) -> Response:
        try:
            return await endpoint(request)
        except Exception as error:
            return error_response(error)

    return Route(path, guarded, methods=[method])


def _kept(request: Request, result: Mapping[str, Any]) -> Response:
    return cacheable(request, to_json(result), "application/json", _KEEP)


def _from_query(query: QueryParams, arguments: Collection[str]) -> tuple[dict[str, str], Notice | None]:
    """A tool's arguments, and a notice of any parameters that are none of them."""
    names = {parameter_name(argument): argument for argument in arguments}
    given = {}
    for name, argument in names.items():
        values = list(dict.fromkeys(filter(None, query.getlist(name))))  # Forms send blank fields.
        if len(values) > 1 and name != "collections":
            raise InvalidInput(f"`{name}` was given more than once.", name)
        if values:
            given[argument] = ",".join(values)
    # A client may add parameters of its own, but a misspelt filter must not widen a search unremarked.
    unknown = [name[:40] for name in query if name not in names and name != "key"][:5]
    return given, notice("parameters_ignored", ignored=unknown, known=[*names]) if unknown else None


async def body_of(request: Request, most_bytes: int) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most_bytes:
            raise HTTPException(413)
    return bytes(body)


async def json_body(request: Request, most_bytes: int = MAX_BODY_BYTES) -> dict[str, Any]:
    body = await body_of(request, most_bytes)
    expected = 'The body should be a JSON object in UTF-8, such as {"text": "..."}'
    try:
        given = from_json(body.removeprefix(codecs.BOM_UTF8))
    except ValueError as error:
        raise InvalidInput(f"{expected}: {error}.") from error
    if not isinstance(given, dict):
        raise InvalidInput(f"{expected}.")
    return given
