"""`masdar load`."""

import sys
import time
from collections.abc import Collection
from pathlib import Path

import click

from masdar.cli import load_library
from masdar.cli.loading import load_data, load_vectors, not_loaded, shown_progress
from masdar.cli.output import err, out
from masdar.datasets import declared
from masdar.db.database import Connection, connect
from masdar.ingest import corpora
from masdar.ingest.corpora import STORES
from masdar.local.entailment_download import download
from masdar.local.environment import database_url, entailment_for
from masdar.ranking.gemini_refusals import DailyQuotaSpent
from masdar.ranking.lexicon_store import learn_missing
from masdar.settings import Settings
from masdar.tafsir.pages.mapping import map_books

without_option = click.option(
    "--without",
    multiple=True,
    metavar="NAME",
    help="Leave out a data set, a corpus's further data sets, or all of them; repeatable. Adds to MASDAR_WITHOUT.",
)
languages_option = click.option(
    "--languages",
    metavar="CODES",
    help="Load translations into these languages only, such as ur,id. Replaces MASDAR_LANGUAGES.",
)


def _embed(connection: Connection, settings: Settings, names: Collection[str]) -> None:
    for corpus in names:
        with shown_progress() as on_progress:
            load_vectors(connection, settings, corpus, on_progress)


def _loader(name: str, description: str) -> click.Command:
    @click.command(name, help=description)
    @click.option("--no-vectors", is_flag=True, help="Load the text only, and leave embedding for later.")
    @without_option
    @languages_option
    def load(no_vectors: bool, without: tuple[str, ...], languages: str | None) -> None:
        settings = Settings.from_environment()
        # Naming anything but a corpus asks for it, whatever the environment says.
        standing = settings if name in ("all", *STORES) else Settings(settings.home)
        left_out = corpora.left_out(standing, without, languages)
        wanted = corpora.without(corpora.named([name]), left_out)
        with database_url(settings) as url, connect(url) as connection:
            if failures := load_data(connection, settings, [each for each in wanted if each.essential]):
                raise failures[0][1]
            failures = load_data(connection, settings, [each for each in wanted if not each.essential])
            for failure in failures:
                err.print(not_loaded(*failure), style="yellow")
            learn_missing(connection)
            map_books(connection)
            if name == "all" and corpora.wants_model(left_out):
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

    A command below, the name of one data set, or the code of a language says what to load. `masdar status`
    lists the data sets.
    """


@command.command()
@click.option("--wait", is_flag=True, help="When Gemini's quota for the day is spent, try again each hour.")
def vectors(wait: bool) -> None:
    """Embed what is loaded: with Gemini if GEMINI_API_KEY is set, else with the local model."""
    settings = Settings.from_environment()
    while True:
        try:
            with database_url(settings) as url, connect(url) as connection:
                return _embed(connection, settings, STORES)
        except DailyQuotaSpent as spent:
            if not wait:
                raise
            err.print(f"{spent}\nTrying again in an hour.")
        time.sleep(3600)


@command.command()
def model() -> None:
    """Fetch the model that checks reworded English quotations, and learn the lexicons that go with it."""
    settings = Settings.from_environment()
    download(entailment_for(settings))
    with database_url(settings) as url, connect(url) as connection:
        learn_missing(connection)


@command.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--language", required=True, metavar="CODE", help="Such as sw or ur.")
@click.option("--translator", required=True, metavar="NAME", help="Shown with every verse.")
@click.option("--encoding", metavar="NAME", help="If the file is not in Unicode, such as cp1254.")
@click.option("--trust-numbers", is_flag=True, help="Load it even if some verses seem to be shifted.")
def translation(
    file: Path, language: str, translator: str, encoding: str | None, trust_numbers: bool
) -> None:
    """Add your own translation of the Quran: Tanzil's text or XML, or a CSV or JSON of surah, verse and text."""
    from masdar.ingest.translation import add_translation, read_file

    entries = read_file(file, encoding)
    with database_url(Settings.from_environment()) as url, connect(url) as connection:
        said = add_translation(connection, entries, language, translator, trust_numbers=trust_numbers)
        learn_missing(connection)
    for line in said:
        out.print(line)


command.add_command(load_library.command)
