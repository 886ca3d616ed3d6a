"""Load books, each in a transaction of its own, on every core."""

import itertools
import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from typing import Literal, NamedTuple, TypeAlias

import psycopg

from masdar.db.database import connect
from masdar.errors import SourceError, Unavailable
from masdar.ingest.library.source import Source, cause
from masdar.library.index import INDEX_VERSION
from masdar.library.index.merge import merge_segments
from masdar.library.store import WorseCopy, store_book
from masdar.tafsir.pages.mapping import map_books

Status: TypeAlias = Literal["loaded", "unchanged", "skipped", "refused", "failed"]

# A merge takes in twice as many pages, and each worker has about enough books in hand to stay busy through one.
_PAGES_BETWEEN_MERGES, _BOOKS_AHEAD = 30_000, 48


class Outcome(NamedTuple):
    status: Status
    book_id: int | None
    title: str
    where: str
    detail: str = ""
    pages: int = 0

    @classmethod
    def of(cls, source: Source, status: Status, detail: str = "", pages: int = 0) -> "Outcome":
        return cls(status, source.book_id, source.title, source.where, detail, pages)

    def __str__(self) -> str:
        name = f"{self.book_id} {self.title}" if self.book_id else ""
        where = "" if self.status in ("loaded", "unchanged") else f"({self.where})" if name else self.where
        line = " ".join(filter(None, [self.status, name, where]))
        return f"{line}: {self.detail}" if self.detail else line


def load_book(database_url: str, source: Source, allow_worse: bool = False) -> Outcome:
    """A fault of the book's is an outcome. A fault of the database's is raised."""
    try:
        with source.open() as opened, connect(database_url) as connection:
            held = connection.execute(
                "SELECT source_digest, index_version FROM books WHERE id = %s", [source.book_id]
            ).fetchone()
            if held == (opened.fingerprint, INDEX_VERSION):
                return Outcome.of(source, "unchanged")
            book, _ = store_book(
                connection, opened.read(), source_digest=opened.fingerprint, allow_worse=allow_worse
            )
    except WorseCopy as error:
        return Outcome.of(source, "refused", f"{error}; pass --force to replace it all the same")
    except (SourceError, OSError, UnicodeError, psycopg.DataError) as error:
        return Outcome.of(source, "failed", cause(error))
    partial = f" (partial: {book.missing})" if book.missing else ""
    return Outcome.of(source, "loaded", f"{book.pages:,} page{'s' * (book.pages != 1)}{partial}", book.pages)


def load_books(
    database_url: str, sources: Sequence[Source], *, allow_worse: bool = False, workers: int | None = None
) -> Iterator[Outcome]:
    """Yield each book's outcome as it is known. The index is tidied after the last."""
    workers = min(workers or _cores(), len(sources))
    try:
        with connect(database_url) as connection:
            if workers > 1:
                outcomes = _in_processes(database_url, sources, allow_worse, workers)
            else:
                outcomes = (load_book(database_url, source, allow_worse) for source in sources)
            pages = 0
            for outcome in outcomes:
                yield outcome
                if (pages := pages + outcome.pages) > _PAGES_BETWEEN_MERGES:
                    merge_segments(connection, at_least=None, seconds=1)
                    pages = 0
            merge_segments(connection, at_least=1)
            connection.execute("ANALYZE books, pages, headings")
            map_books(connection)
    except (psycopg.OperationalError, psycopg.errors.InsufficientPrivilege, BrokenProcessPool) as error:
        raise Unavailable(
            f"The load stopped: {cause(error)}. The books loaded so far are whole; run it again to go on."
        ) from error


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _in_processes(
    database_url: str, sources: Sequence[Source], allow_worse: bool, workers: int
) -> Iterator[Outcome]:
    context = multiprocessing.get_context("spawn")
    lifeline, held_open = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(workers, context, initializer=_start_worker, initargs=(lifeline,))
    try:
        waiting = iter(sources)
        # Workers run only so far ahead of the merges, so that unmerged segments do not pile up.
        running = {
            pool.submit(load_book, database_url, s, allow_worse)
            for s in itertools.islice(waiting, _BOOKS_AHEAD * workers)
        }
        while running:
            done = next(as_completed(running))
            running.remove(done)
            running.update(
                pool.submit(load_book, database_url, s, allow_worse) for s in itertools.islice(waiting, 1)
            )
            yield done.result()
        pool.shutdown()
    finally:
        held_open.close()
        pool.shutdown(cancel_futures=True)
        lifeline.close()


def _start_worker(lifeline: "multiprocessing.connection.Connection") -> None:
    """End as soon as the parent lets go, or dies. Postgres rolls back the book in hand."""

    def watch() -> None:
        lifeline.poll(None)
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
