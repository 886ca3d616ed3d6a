"""The one ASGI app, for uvicorn and for Lambda."""

from collections.abc import Sequence

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route

from masdar.api import Masdar
from masdar.errors import MasdarError
from masdar.server.address import RememberAddress
from masdar.server.credits import credits_of
from masdar.server.guards import IgnoreTrailingSlash, LoopbackOnly
from masdar.server.health import health
from masdar.server.mcp_endpoint import McpEndpoint
from masdar.server.mcp_server import build_server
from masdar.server.rate_limit import Allowance
from masdar.server.rest.errors import error_response
from masdar.server.rest.routes import rest_routes
from masdar.server.tools import catalogue
from masdar.server.web.calls import page_calls
from masdar.server.web.routes import web_routes

_EXPOSED_HEADERS = ["ETag", "Retry-After", "RateLimit-Limit", "RateLimit-Remaining", "RateLimit-Reset"]


def create_app(services: Masdar, middleware: Sequence[Middleware] = ()) -> Starlette:
    """`middleware`, such as a rate limit, runs just before the routes, so its replies get CORS headers."""
    everything = McpEndpoint(build_server(services, catalogue(hosted=services.hosted)))
    library = McpEndpoint(build_server(services, catalogue(hosted=services.hosted, only="shamela")))

    def report_health(_request: Request) -> JSONResponse:
        try:
            return JSONResponse(health(services))
        except MasdarError as error:
            return JSONResponse({"status": "unavailable", "message": str(error)}, 503)

    def list_credits(_request: Request) -> JSONResponse:
        try:
            return JSONResponse({"dataSets": credits_of(services.db)})
        except MasdarError as error:
            return error_response(error)

    app = Starlette(
        routes=[
            Route("/mcp", everything, methods=["POST"]),
            Route("/api/mcp", everything, methods=["POST"]),
            Route("/mcp/shamela", library, methods=["POST"]),
            Route("/health", report_health),
            Route("/credits", list_credits),
            *rest_routes(services, _calls_per_minute(middleware)),
            *page_calls(services),
            *web_routes(),
        ],
        middleware=[
            *([] if services.hosted else [Middleware(LoopbackOnly)]),
            Middleware(
                CORSMiddleware,
                allow_origins=["*"],
                allow_methods=["GET", "POST"],
                allow_headers=["*"],
                expose_headers=_EXPOSED_HEADERS,
            ),
            Middleware(IgnoreTrailingSlash),
            Middleware(RememberAddress),
            *middleware,
        ],
        exception_handlers={HTTPException: _refuse},
    )
    app.router.redirect_slashes = False
    return app


def _calls_per_minute(middleware: Sequence[Middleware]) -> int | None:
    given = (argument for layer in middleware for argument in (*layer.args, *layer.kwargs.values()))
    return next((argument.per_minute for argument in given if isinstance(argument, Allowance)), None)


async def _refuse(_request: Request, error: Exception) -> JSONResponse:
    return error_response(error)
