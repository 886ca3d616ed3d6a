"""The OpenAPI document, made from the types that the routes use."""

from functools import cache
from typing import Any

from masdar import __version__
from masdar.server.rest import operations
from masdar.server.rest.errors import Problem
from masdar.server.schemas import json_schema
from masdar.server.tool import Tool
from masdar.server.tools.hadith import search_hadith
from masdar.server.tools.quran import search_quran
from masdar.verify.types import Verification

_SHAPES = [
    operations.Index,
    operations.VersesFound,
    operations.HadithFound,
    operations.Check,
    Verification,
    Problem,
]
_PROBLEMS = {
    "400": "The request can be mended: `message` says how, and `field` where.",
    "429": "Too many calls. `retryAfter` is the wait in seconds.",
    "500": "A fault in the server. Nothing was checked or found.",
    "503": "The corpus is not loaded (`not_loaded`), or the database did not answer (`unavailable`).",
}
_EXAMPLE = {"text": "قال تعالى: ﴿قل هو الله أحد﴾ [الفلق: ١]"}


def parameter_name(argument: str) -> str:
    return "q" if argument == "query" else argument


@cache
def openapi() -> dict[str, Any]:
    """All but `servers`, which depends on the request."""
    routes = operations.tool_routes()
    index = {
        "operationId": "index",
        "summary": "List the routes and the rate limit",
        "responses": _kept(operations.Index),
    }
    verify = {
        "operationId": "verify_quotes",
        "summary": "Check the quotations in a text",
        "description": "Offsets count code points. `not_found` means only: not in what was `searched`.",
        "requestBody": {"required": True, "content": _json(operations.Check, example=_EXAMPLE)},
        "responses": {
            "200": {"description": "The quotations, in order.", "content": _json(Verification)},
            **_problems(_PROBLEMS | {"413": "The body is too large."}),
        },
    }
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "Masdar",
            "version": __version__,
            "description": "Search the Quran and the hadith, and check quotations against their sources.",
            "license": {"name": "MIT", "identifier": "MIT"},
        },
        "security": [{}, {"key": []}],
        "paths": {
            operations.INDEX: {"get": index},
            operations.QURAN_SEARCH: {"get": _search(search_quran, operations.VersesFound, "patience")},
            operations.HADITH_SEARCH: {"get": _search(search_hadith, operations.HadithFound, "intentions")},
            **{route.path: {"get": _search(tool, tool.result, route.example)} for route, tool in routes},
            operations.VERIFY: {"post": verify},
        },
        "components": {
            "schemas": {
                shape.__name__: json_schema(shape)
                for shape in [*_SHAPES, *(tool.result for _, tool in routes)]
            },
            "securitySchemes": {"key": {"type": "apiKey", "in": "header", "name": "x-api-key"}},
        },
    }


def _search(tool: Tool[Any, Any], shape: type, example: str) -> dict[str, Any]:
    parameters = [
        {"name": parameter_name(name), "in": "query", "schema": schema}
        | ({"description": schema["description"]} if "description" in schema else {})
        | ({"required": True, "example": example} if name in tool.input_schema["required"] else {})
        for name, schema in tool.input_schema["properties"].items()
    ]
    return {
        "operationId": tool.name,
        "summary": tool.title,
        "description": tool.description,
        "parameters": parameters,
        "responses": _kept(shape) | _problems(_PROBLEMS),
    }


def _kept(shape: type) -> dict[str, Any]:
    headers = {name: {"required": True, "schema": {"type": "string"}} for name in ("Cache-Control", "ETag")}
    return {
        "200": {"description": "The result.", "headers": headers, "content": _json(shape)},
        "304": {"description": "The result named in If-None-Match still holds.", "headers": headers},
    }


def _problems(descriptions: dict[str, str]) -> dict[str, Any]:
    return {status: {"description": text, "content": _json(Problem)} for status, text in descriptions.items()}


def _json(shape: type, **more: Any) -> dict[str, Any]:
    return {"application/json": {"schema": {"$ref": f"#/components/schemas/{shape.__name__}"}, **more}}
