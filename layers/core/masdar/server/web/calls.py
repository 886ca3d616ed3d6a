"""The routes that only the page calls. They change with the page, and are no part of the REST API."""

from urllib.parse import unquote

from pydantic_core import to_json
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from masdar.api import Masdar
from masdar.errors import InvalidInput
from masdar.notices import notice
from masdar.server.rest.routes import body_of, guarded_route, json_body, run_blocking

_LONGEST_NAME = 200


def page_calls(services: Masdar) -> list[Route]:
    """Those under /api/v1 count against the rate limit. Each imports its answer late, for a quick cold start."""

    async def held(_request: Request) -> Response:
        from masdar.server.web.answers.holdings import holdings

        return _reply(await run_blocking(services, holdings, services))

    async def open_file(request: Request) -> Response:
        from masdar.server.web.answers.checking import most_bytes, text_of_file

        name, most = unquote(request.headers.get("x-file-name", ""))[-_LONGEST_NAME:], most_bytes(services)
        try:
            data = await body_of(request, most)
        except HTTPException:
            raise InvalidInput(notice("document_too_large", name=name, megabytes=most // 10**6)) from None
        return _reply(await run_blocking(services, text_of_file, services, data, name))

    async def answer(request: Request) -> Response:
        from masdar.server.web.answers import answer_named
        from masdar.server.web.answers.checking import most_characters

        if (operation := answer_named(request.path_params["name"])) is None:
            raise HTTPException(404)
        given = await json_body(request, 12 * most_characters(services))
        return _reply(await run_blocking(services, operation, services, given))

    return [
        guarded_route("GET", "/page/holdings", held),
        guarded_route("POST", "/api/v1/page/file", open_file),
        guarded_route("POST", "/api/v1/page/{name}", answer),
    ]


def _reply(result: object) -> Response:
    return Response(to_json(result), headers={"Cache-Control": "no-store"}, media_type="application/json")
