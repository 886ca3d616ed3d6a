"""`masdar serve`."""

import logging
import socket
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import anyio
import click
import uvicorn
from mcp.server.stdio import stdio_server
from starlette.middleware import Middleware

from masdar.api import Masdar
from masdar.cli.commands.load import without_option
from masdar.cli.output import err
from masdar.cli.preparation import Preparation
from masdar.datasets import declared
from masdar.db.database import Database
from masdar.errors import MasdarError
from masdar.ingest import corpora
from masdar.local.environment import database_url, embedder_for, entailment_for
from masdar.server.app import create_app
from masdar.server.health import health
from masdar.server.mcp_server import build_server
from masdar.server.rate_limit import Allowance, MemoryCounter, RateLimit
from masdar.server.tools import catalogue
from masdar.settings import Settings


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="On loopback.")
@click.option("--stdio", is_flag=True, help="Speak MCP on standard input and output, for a desktop client.")
@click.option("--no-library", is_flag=True, help="Do not fetch the hadith-primary books that are missing.")
@click.option(
    "--rate-limit", type=click.IntRange(1), metavar="N", help="Allow each address N calls a minute."
)
@without_option
def command(
    port: int, stdio: bool, no_library: bool, rate_limit: int | None, without: tuple[str, ...]
) -> None:
    """Run the server. A first run sets up Postgres and loads the Quran and the hadith, then the rest behind them."""
    logging.basicConfig(level=logging.WARNING, format="%(levelname)s: %(message)s")
    settings = Settings.from_environment()
    left_out, model = [*settings.left_out, *without], entailment_for(settings)
    wanted = corpora.without(declared().values(), left_out)
    lacks_model = corpora.wants_model(left_out) and not model.is_present
    try:
        with ExitStack() as stack:
            # The port is taken first, so that a busy one is reported before minutes of loading.
            listener = None if stdio else stack.enter_context(_bind(port))
            url = stack.enter_context(database_url(settings))
            db = stack.enter_context(closing(Database.from_url(url)))
            services = Masdar(db, embedder_for(settings), entailment=model)
            preparation = stack.enter_context(closing(Preparation(url, wanted, lacks_model=lacks_model)))

            def load_data_and_vectors() -> None:
                if stdio:  # Not before serving: a desktop client would give up on its handshake.
                    preparation.load_texts()
                with ThreadPoolExecutor(1) as beside:
                    more = beside.submit(preparation.load_the_rest)
                    built = preparation.run("vectors")
                    services.vectors_stalled = not built
                    if more.result() and built:
                        services.vectors_stalled = not preparation.run("vectors")

            def fill_library() -> None:
                preparation.run("held-books" if no_library else "books")

            if listener is None:
                _in_background(load_data_and_vectors, fill_library, preparation.load_model)
                anyio.run(_serve_stdio, services)
            else:
                preparation.load_texts()
                _announce(services)
                _in_background(load_data_and_vectors, fill_library, preparation.load_model)
                _serve_http(services, listener, rate_limit)
    except KeyboardInterrupt:
        err.print("Stopped.")


def _in_background(*jobs: Callable[[], None]) -> None:
    for job in jobs:
        threading.Thread(target=job, daemon=True).start()


def _bind(port: int) -> socket.socket:
    listener = socket.socket(proto=socket.IPPROTO_TCP)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind(("127.0.0.1", port))
    except OSError as error:
        listener.close()
        raise MasdarError(
            f"Cannot listen on port {port} ({error.strerror}). Choose another with --port."
        ) from error
    return listener


def _announce(services: Masdar) -> None:
    held = health(services)
    err.print(f"Holding {held['verses']:,} verses, {held['hadith']:,} hadith and {held['books']:,} books.")
    if held["loading"]:
        err.print(f"Loading in the background: {', '.join(held['loading'])}.")
    if held["semantic"] == "building":
        err.print(
            "Search answers from words alone until the vectors are built, in the background, Quran first."
        )


def _serve_http(services: Masdar, listener: socket.socket, rate_limit: int | None) -> None:
    limits = [Middleware(RateLimit, MemoryCounter(), Allowance(rate_limit))] if rate_limit else []
    config = uvicorn.Config(
        create_app(services, limits),
        log_level="warning",
        lifespan="off",
        ws="none",
        proxy_headers=False,
        timeout_graceful_shutdown=5,
    )
    listener.listen()
    base = f"http://127.0.0.1:{listener.getsockname()[1]}"
    click.echo(f"Masdar is serving MCP at {base}/mcp and its web page at {base}/ (Ctrl-C stops it).")
    uvicorn.Server(config).run([listener])


async def _serve_stdio(services: Masdar) -> None:
    server = build_server(services, catalogue())
    async with stdio_server() as (reading, writing):
        await server.run(reading, writing, server.create_initialization_options())
