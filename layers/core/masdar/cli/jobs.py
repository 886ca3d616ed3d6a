"""The loading that `masdar serve` runs in child processes: `python -m masdar.cli.jobs NAME`."""

import os
import sys
import threading
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

import psycopg

from masdar.cli.loading import load_vectors, not_loaded, progress_in_lines
from masdar.cli.output import err
from masdar.datasets import DataSet, declared
from masdar.db import data_sets
from masdar.db.database import Connection, connect
from masdar.errors import MasdarError, SourceError
from masdar.ingest import corpora
from masdar.ingest.corpora import STORES, OnProgress
from masdar.ingest.sources import Sources
from masdar.local.entailment_download import download
from masdar.local.environment import entailment_for
from masdar.ranking.corpus_store import CorpusStore
from masdar.ranking.lexicon_store import learn_missing
from masdar.ranking.stores import held_stores
from masdar.settings import Settings
from masdar.tafsir.pages.mapping import map_books


def _text(name: str, settings: Settings, url: str) -> None:
    """One of the corpora that the first answer needs."""
    with connect(url) as connection:
        _reindex(connection, [STORES[name]], _tell_server)
        missing = [] if name in data_sets.held(connection) else [declared()[name]]
        for data_set, error in corpora.load(connection, missing, Sources(settings), _tell_server):
            if error:
                _give_up(connection, data_set, error)


def _tell_server(step: str, done: int, total: int) -> None:
    """In one write, since downloads report from several threads."""
    os.write(sys.stdout.fileno(), f"{step}\t{done}\t{total}\n".encode())


def _give_up(connection: Connection, data_set: DataSet, error: SourceError) -> None:
    _warn(not_loaded(data_set, error))
    data_sets.stop_expecting(connection, [data_set.name])


def _data(settings: Settings, url: str) -> None:
    """The rest of what the server has said is on its way."""
    os.nice(5)
    with connect(url) as connection:
        _reindex(connection, held_stores(connection), lambda *_: None)
        learn_missing(connection)
        awaited = {name for name, _ in connection.execute(data_sets.AWAITED)}
        wanted = [each for each in declared().values() if each.name in awaited]
        for data_set, error in corpora.load(connection, wanted, Sources(settings), lambda *_: None):
            if error:
                _give_up(connection, data_set, error)
            else:
                err.print(f"Loaded: {data_set.title}.")
                learn_missing(connection)
        map_books(connection)


def _model(settings: Settings, _url: str) -> None:
    os.nice(5)
    download(entailment_for(settings))
    err.print("Loaded: the model that checks reworded English quotations.")


def _reindex(connection: Connection, stores: Iterable[CorpusStore[Any]], on_progress: OnProgress) -> None:
    for store in stores:
        if store.is_stale(connection):
            err.print(f"Indexing the {store.name} corpus again, for this version.")
            on_progress(f"{store.name}: indexing", 0, 1)
            store.reindex_if_stale(connection)
            on_progress(f"{store.name}: indexing", 1, 1)


def _vectors(settings: Settings, url: str) -> None:
    os.nice(15)
    with connect(url) as connection:
        for store in held_stores(connection):
            if store.texts_to_embed and load_vectors(connection, settings, store.name, progress_in_lines()):
                err.print(f"Search by meaning is ready for the {store.name} corpus.")


def _held_books(_settings: Settings, url: str) -> None:
    from masdar.ingest.library import reindex_stale

    os.nice(10)
    reindex_stale(url)
    with connect(url) as connection:
        map_books(connection)


def _books(settings: Settings, url: str) -> None:
    from masdar.ingest.library import fetch_missing

    _held_books(settings, url)
    for line in fetch_missing(url, "hadith-primary", settings.home):
        err.print(line)


def _warn(message: str) -> None:
    err.print(message, style="yellow")


def _end_with_the_server() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


def main(name: str) -> None:
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    jobs: dict[str, Callable[[Settings, str], None]] = {
        **{corpus: partial(_text, corpus) for corpus in STORES},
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
