"""A local server listens from its first moment, while its database and its first texts are still on their way."""

import threading
from typing import Literal, TypeAlias

import anyio
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send
from typing_extensions import TypedDict

from masdar import __version__
from masdar.datasets import declared
from masdar.notices import Notice, notice

State: TypeAlias = Literal["starting", "ready", "stopping"]

POSTGRES = "postgres"
_STAGES = {"fetching": "starting_to_fetch", "reading": "starting_to_read", "indexing": "starting_to_index"}
_POLL_SECONDS = 0.02


class Step(TypedDict):
    name: str  # a data set's, or "postgres"
    stage: str
    done: int
    total: int
    notice: Notice


class Start:
    """How far the start has come. One thread reports, and the server's reads."""

    def __init__(self) -> None:
        self.state: State = "starting"
        self._steps: dict[tuple[str, str], Step] = {}
        self._lock = threading.Lock()

    def report(self, step: str, done: int, total: int) -> None:
        """`step` reads as "quran: fetching" does."""
        names, _, stage = step.partition(": ")
        with self._lock:
            for name in names.split(", "):
                said = _described(name, stage)
                self._steps[name, stage] = Step(name=name, stage=stage, done=done, total=total, notice=said)

    @property
    def steps(self) -> list[Step]:
        with self._lock:
            return list(self._steps.values())


def _described(name: str, stage: str) -> Notice:
    if name == POSTGRES:
        return notice("starting_postgres")
    return notice(_STAGES[stage], title=declared()[name].title, title_arabic=declared()[name].title_arabic)


class WhileStarting:
    """The page is served at once. Calls wait for the start to end, and so does /health unless the start is slow."""

    def __init__(self, app: ASGIApp, start: Start) -> None:
        self._app, self._start = app, start

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        start, path = self._start, scope.get("path", "/")
        is_page = path == "/" or path.startswith("/static/")
        while start.state == "starting" and not (is_page or (path == "/health" and start.steps)):
            await anyio.sleep(_POLL_SECONDS)
        await (self._app if is_page or start.state == "ready" else self._not_ready())(scope, receive, send)

    def _not_ready(self) -> JSONResponse:
        """Not 200, which tells a program that it may call."""
        is_starting = self._start.state == "starting"
        said = notice("starting" if is_starting else "stopping")
        body = {
            "status": "starting" if is_starting else "unavailable",
            "message": said["text"],
            "notice": said,
            # The fields of a ready server's answer, for a program that reads them until it likes what it sees.
            "version": __version__,
            **dict.fromkeys(["verses", "hadith", "books"], 0),
            "semantic": "building",
            "loading": [each.name for each in declared().values() if each.essential],
            "languages": [],
            "progress": self._start.steps,
        }
        return JSONResponse(body, 503, {"Retry-After": "1", "Cache-Control": "no-store"})
