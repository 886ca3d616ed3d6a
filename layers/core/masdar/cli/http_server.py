"""The HTTP side of `masdar serve`. It has a thread of its own, which leaves the main one to the start and to Ctrl-C."""

import errno
import socket
import threading

import click
import uvicorn
from starlette.middleware import Middleware

from masdar.api import Masdar
from masdar.errors import MasdarError
from masdar.server.app import create_app
from masdar.server.rate_limit import Allowance, MemoryCounter, RateLimit
from masdar.server.starting import Start, WhileStarting


class HttpServer:
    """It serves the page from the moment that it is made."""

    def __init__(self, services: Masdar, start: Start, port: int, rate_limit: int | None) -> None:
        self._start, self._listener = start, _listen(port)
        self.address = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        limits = [Middleware(RateLimit, MemoryCounter(), Allowance(rate_limit))] if rate_limit else []
        config = uvicorn.Config(
            create_app(services, [Middleware(WhileStarting, start), *limits]),
            log_level="warning",
            lifespan="off",
            ws="none",
            proxy_headers=False,
            timeout_graceful_shutdown=5,
        )
        self._server = uvicorn.Server(config)
        self._ended = threading.Event()
        threading.Thread(target=self._serve, daemon=True).start()

    def answer_calls(self) -> None:
        """Until the process is interrupted. Programs wait for this line."""
        self._start.state = "ready"
        click.echo(
            f"Masdar is serving MCP at {self.address}/mcp and its web page at {self.address}/ (Ctrl-C stops it)."
        )
        # A signal that another thread receives does not end a wait.
        while not self._ended.wait(0.5):
            pass
        raise MasdarError("The HTTP server has failed.")

    def close(self) -> None:
        self._start.state = "stopping"
        self._server.should_exit = True
        self._ended.wait()

    def _serve(self) -> None:
        try:
            with self._listener:
                self._server.run([self._listener])
        finally:
            self._ended.set()


def _listen(port: int) -> socket.socket:
    # asyncio turns Nagle's algorithm off only for a socket that names its protocol.
    listener = socket.socket(proto=socket.IPPROTO_TCP)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind(("127.0.0.1", port))
        listener.listen()
    except OSError as error:
        listener.close()
        running = f"If Masdar is running already, its page is at http://127.0.0.1:{port}/. "
        raise MasdarError(
            f"Cannot listen on port {port} ({error.strerror}). {running * (error.errno == errno.EADDRINUSE)}"
            "Choose another port with --port or, with make, ARGS='--port 8080'."
        ) from error
    return listener
