"""`masdar serve`."""

import logging
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import anyio
import click
from mcp.server.stdio import stdio_server

from masdar.api import Masdar
from masdar.cli.commands.load import languages_option, without_option
from masdar.cli.http_server import HttpServer
from masdar.cli.loading import progress_in_lines
from masdar.cli.output import err
from masdar.cli.preparation import Preparation
from masdar.datasets import declared
from masdar.db.database import Database
from masdar.ingest import corpora
from masdar.ingest.corpora import OnProgress
from masdar.local.environment import DatabaseServer, embedder_for, entailment_for
from masdar.server.health import health
from masdar.server.mcp_server import build_server
from masdar.server.starting import POSTGRES, Start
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
@languages_option
def command(
    port: int,
    stdio: bool,
    no_library: bool,
    rate_limit: int | None,
    without: tuple[str, ...],
    languages: str | None,
) -> None:
    """Run the server. A first run sets up Postgres and loads the Quran and the hadith, then the rest behind them."""
    logging.basicConfig(level=logging.WARNING, format="%(levelname)s: %(message)s")
    settings = Settings.from_environment()
    left_out, model = corpora.left_out(settings, without, languages), entailment_for(settings)
    wanted = corpora.without(declared().values(), left_out)
    lacks_model = corpora.wants_model(left_out) and not model.is_present
    database, start = DatabaseServer(settings), Start()
    services = Masdar(Database(database.connect), embedder_for(settings), entailment=model)
    in_lines = progress_in_lines()

    def report(step: str, done: int, total: int) -> None:
        start.report(step, done, total)
        in_lines(step, done, total)

    try:
        with ExitStack() as stack:
            # The port is taken first, so that a busy one is reported before minutes of loading.
            http = (
                None if stdio else stack.enter_context(closing(HttpServer(services, start, port, rate_limit)))
            )
            if http:
                err.print(f"Masdar is starting. Its page is at {http.address}/")
            _open_database(database, stack, report)
            stack.callback(services.db.close)
            preparation = stack.enter_context(closing(Preparation(database, wanted, lacks_model=lacks_model)))

            def load_data_and_vectors() -> None:
                if stdio:  # Not before serving: a desktop client would give up on its handshake.
                    preparation.load_texts(report)
                with ThreadPoolExecutor(1) as beside:
                    more = beside.submit(preparation.load_the_rest)
                    built = preparation.run("vectors")
                    services.vectors_stalled = not built
                    if more.result() and built:
                        services.vectors_stalled = not preparation.run("vectors")

            def fill_library() -> None:
                preparation.run("held-books" if no_library else "books")

            if http is None:
                _in_background(load_data_and_vectors, fill_library, preparation.load_model)
                anyio.run(_serve_stdio, services)
            else:
                stack.callback(http.close)  # Calls end before their database does.
                preparation.load_texts(report)
                _announce(services)
                _in_background(load_data_and_vectors, fill_library, preparation.load_model)
                http.answer_calls()
    except KeyboardInterrupt:
        err.print("Stopped.")


def _open_database(database: DatabaseServer, stack: ExitStack, report: OnProgress) -> None:
    step, is_first = f"{POSTGRES}: installing", not database.is_installed
    if is_first:
        report(step, 0, 1)
    stack.enter_context(database.running())
    if is_first:
        report(step, 1, 1)


def _in_background(*jobs: Callable[[], None]) -> None:
    for job in jobs:
        threading.Thread(target=job, daemon=True).start()


def _announce(services: Masdar) -> None:
    held = health(services)
    err.print(f"Holding {held['verses']:,} verses, {held['hadith']:,} hadith and {held['books']:,} books.")
    if held["loading"]:
        err.print(f"Loading in the background: {', '.join(held['loading'])}.")
    if held["semantic"] == "building":
        err.print(
            "Search answers from words alone until the vectors are built, in the background, Quran first."
        )


async def _serve_stdio(services: Masdar) -> None:
    server = build_server(services, catalogue())
    async with stdio_server() as (reading, writing):
        await server.run(reading, writing, server.create_initialization_options())
