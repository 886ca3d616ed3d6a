"""Masdar's errors as HTTP replies."""

from collections.abc import Mapping
from http import HTTPStatus
from typing import NotRequired

from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from typing_extensions import TypedDict

from masdar import telemetry
from masdar.errors import InvalidInput, MasdarError, NotLoaded
from masdar.notices import Notice
from masdar.server.faults import INTERNAL_ERROR, log_fault


class Problem(TypedDict):
    error: str
    message: str
    field: NotRequired[str]
    retryAfter: NotRequired[int]
    notice: NotRequired[Notice]


_REFUSALS = {
    404: ("not_found", "There is no such route. /api/v1 lists the REST routes; MCP is at /mcp."),
    405: ("method_not_allowed", "This route does not take that method. The Allow header has those it takes."),
    413: ("too_large", "The request's body is too large. Send a long text in parts."),
}


def error_response(error: Exception) -> JSONResponse:
    match error:
        case HTTPException(status_code=status):
            code, message = _REFUSALS.get(status, (HTTPStatus(status).name.lower(), error.detail))
            return _reply(status, {"error": code, "message": message}, error.headers)
        case InvalidInput():
            telemetry.record("tool_error")
            field = error.field or "body"
            return _reply(400, _problem("invalid_request", error) | {"field": field})
        case MasdarError():
            telemetry.record("fault")
            code = "not_loaded" if isinstance(error, NotLoaded) else "unavailable"
            return _reply(503, _problem(code, error))
    log_fault(error)
    return _reply(500, {"error": "internal_error", "message": INTERNAL_ERROR})


def _problem(code: str, error: MasdarError) -> Problem:
    problem: Problem = {"error": code, "message": str(error)}
    return problem | {"notice": error.notice} if error.notice else problem


def _reply(status: int, problem: Problem, headers: Mapping[str, str] | None = None) -> JSONResponse:
    return JSONResponse(problem, status, {**(headers or {}), "Cache-Control": "no-store"})
