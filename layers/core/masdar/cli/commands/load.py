"""`masdar load`."""

import click

from masdar.cli import load_library
from masdar.cli.loading import load_text, load_vectors, shown_progress
from masdar.db.database import connect
from masdar.ingest.corpora import STORES
from masdar.local.environment import database_url
from masdar.settings import Settings

_no_vectors = click.option(
    "--no-vectors", is_flag=True, help="Load the text only, and leave embedding for later."
)


def _load(corpora: list[str], *, text: bool, vectors: bool) -> None:
    settings = Settings.from_environment()
    with database_url(settings) as url, connect(url) as connection:
        for corpus in corpora:
            if text:
                load_text(connection, settings, corpus)
            if vectors:
                with shown_progress() as on_progress:
                    load_vectors(connection, settings, corpus, on_progress)


@click.group()
def command() -> None:
    """Fetch and load texts. Safe to repeat, and to interrupt."""


@command.command()
@_no_vectors
def quran(no_vectors: bool) -> None:
    """Load the Quran and its translations, then embed it."""
    _load(["quran"], text=True, vectors=not no_vectors)


@command.command()
@_no_vectors
def hadith(no_vectors: bool) -> None:
    """Load the nine hadith collections and their grades, then embed them."""
    _load(["hadith"], text=True, vectors=not no_vectors)


@command.command()
def vectors() -> None:
    """Embed what is loaded: with Gemini if GEMINI_API_KEY is set, else with the local model."""
    _load(list(STORES), text=False, vectors=True)


command.add_command(load_library.command)
