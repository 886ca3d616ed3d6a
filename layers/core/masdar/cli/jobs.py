"""The loading that `masdar serve` runs in child processes: `python -m masdar.cli.jobs NAME`."""

import os
import sys
import threading
from collections.abc import Iterable
from typing import Any

import psycopg

from masdar.cli.loading import load_data, load_vectors, not_loaded
from masdar.cli.output import err
from masdar.datasets import declared
from masdar.db import data_sets
from masdar.db.database import Connection, connect
from masdar.errors import MasdarError
from masdar.ingest import corpora
from masdar.ingest.corpora import STORES, OnProgress
from masdar.ingest.sources import Sources
from masdar.local.entailment_download import download
from masdar.local.environment import entailment_for
from masdar.ranking.corpus_store import CorpusStore
from masdar.ranking.lexicon_store import learn_missing
from masdar.ranking.stores import held_stores
from masdar.settings import Settings


def _texts(settings: Settings, url: str) -> None:
    """What the first answer needs."""
    with connect(url) as connection:
        _reindex(connection, STORES.values())
        held = data_sets.held(connection)
        missing = [each for each in declared().values() if each.essential and each.name not in held]
        for failure in load_data(connection, settings, missing):
            _warn(not_loaded(*failure))
            data_sets.stop_expecting(connection, [failure[0].name])


def _data(settings: Settings, url: str) -> None:
    """The rest of what the server has said is on its way."""
    os.nice(5)
    with connect(url) as connection:
        _reindex(connection, held_stores(connection))
        learn_missing(connection)
        awaited = {name for name, _ in connection.execute(data_sets.AWAITED)}
        wanted = [each for each in declared().values() if each.name in awaited]
        for data_set, error in corpora.load(connection, wanted, Sources(settings), lambda *_: None):
            if error:
                _warn(not_loaded(data_set, error))
                data_sets.stop_expecting(connection, [data_set.name])
            else:
                err.print(f"Loaded: {data_set.title}.")
                learn_missing(connection)


def _model(settings: Settings, _url: str) -> None:
    os.nice(5)
    download(entailment_for(settings))
    err.print("Loaded: the model that checks reworded English quotations.")


def _reindex(connection: Connection, stores: Iterable[CorpusStore[Any]]) -> None:
    for store in stores:
        if store.is_stale(connection):
            err.print(f"Indexing the {store.name} corpus again, for this version.")
            store.reindex_if_stale(connection)


def _vectors(settings: Settings, url: str) -> None:
    os.nice(15)
    with connect(url) as connection:
        for store in held_stores(connection):
            if store.texts_to_embed and load_vectors(connection, settings, store.name, _by_quarters()):
                err.print(f"Search by meaning is ready for the {store.name} corpus.")


def _held_books(_settings: Settings, url: str) -> None:
    from masdar.ingest.library import reindex_stale

    os.nice(10)
    reindex_stale(url)


def _books(settings: Settings, url: str) -> None:
    from masdar.ingest.library import fetch_missing

    _held_books(settings, url)
    for line in fetch_missing(url, "hadith-primary", settings.home):
        err.print(line)


def _by_quarters() -> OnProgress:
    """Progress as a few lines: a bar would fight with the server's own output."""
    shown: set[int] = set()

    def report(step: str, done: int, total: int) -> None:
        if done < total and (quarter := 4 * done // total) not in shown:
            shown.add(quarter)
            err.print(f"{step}, {done:,} of {total:,}")

    return report


def _warn(message: str) -> None:
    err.print(message, style="yellow")


def _end_with_the_server() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


def main(name: str) -> None:
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    jobs = {
        "texts": _texts,
        "data": _data,
        "vectors": _vectors,
        "books": _books,
        "held-books": _held_books,
        "model": _model,
    }
    try:
        jobs[name](Settings.from_environment(), os.environ["MASDAR_DATABASE_URL"])
    except (MasdarError, psycopg.OperationalError) as error:
        _warn(f"The server goes on without all its {name}. {error}")
        sys.exit(1)


if __name__ == "__main__":
    main(sys.argv[1])
