"""`masdar load`."""

import sys
from collections.abc import Collection

import click

from masdar.cli import load_library
from masdar.cli.loading import load_data, load_vectors, not_loaded, shown_progress
from masdar.cli.output import err
from masdar.datasets import declared
from masdar.db.database import Connection, connect
from masdar.ingest import corpora
from masdar.ingest.corpora import STORES
from masdar.local.entailment_download import download
from masdar.local.environment import database_url, entailment_for
from masdar.ranking.lexicon_store import learn_missing
from masdar.settings import Settings
from masdar.tafsir.pages.mapping import map_books

without_option = click.option(
    "--without",
    multiple=True,
    metavar="NAME",
    help="Leave out a data set, a corpus's further data sets, or all of them; repeatable. Adds to MASDAR_WITHOUT.",
)


def _embed(connection: Connection, settings: Settings, names: Collection[str]) -> None:
    for corpus in names:
        with shown_progress() as on_progress:
            load_vectors(connection, settings, corpus, on_progress)


def _loader(name: str, description: str) -> click.Command:
    @click.command(name, help=description)
    @click.option("--no-vectors", is_flag=True, help="Load the text only, and leave embedding for later.")
    @without_option
    def load(no_vectors: bool, without: tuple[str, ...]) -> None:
        settings = Settings.from_environment()
        left_out = settings.left_out if name in ("all", *STORES) else ()  # Naming anything else asks for it.
        wanted = corpora.without(corpora.named([name]), [*left_out, *without])
        with database_url(settings) as url, connect(url) as connection:
            if failures := load_data(connection, settings, [each for each in wanted if each.essential]):
                raise failures[0][1]
            failures = load_data(connection, settings, [each for each in wanted if not each.essential])
            for failure in failures:
                err.print(not_loaded(*failure), style="yellow")
            learn_missing(connection)
            map_books(connection)
            if name == "all" and corpora.wants_model([*left_out, *without]):
                download(entailment_for(settings))
            if not no_vectors:
                _embed(connection, settings, [c for c in STORES if any(each.corpus == c for each in wanted)])
        if failures and name not in STORES:  # The Quran and the nine collections serve without the rest.
            sys.exit(2)

    return load


class _Loads(click.Group):
    """Every data set and every corpus is a subcommand."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*dict.fromkeys(["all", *(each.corpus for each in declared().values())]), *self.commands]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in self.commands:
            return self.commands[cmd_name]
        first, *others = corpora.named([cmd_name])
        more = f", and {len(others)} more." if others else "."
        return _loader(cmd_name, "Every data set." if cmd_name == "all" else first.title + more)


@click.group(cls=_Loads)
def command() -> None:
    """Fetch and load texts. Safe to repeat, and to interrupt.

    A command below, or the name of one data set, says what to load. `masdar status` lists the data sets.
    """


@command.command()
def vectors() -> None:
    """Embed what is loaded: with Gemini if GEMINI_API_KEY is set, else with the local model."""
    settings = Settings.from_environment()
    with database_url(settings) as url, connect(url) as connection:
        _embed(connection, settings, STORES)


@command.command()
def model() -> None:
    """Fetch the model that checks reworded English quotations, and learn the lexicons that go with it."""
    settings = Settings.from_environment()
    download(entailment_for(settings))
    with database_url(settings) as url, connect(url) as connection:
        learn_missing(connection)


command.add_command(load_library.command)
