"""What a database holds, by the names that bundles go by: a data set's, such as "quran", or "book-1681"."""

from typing import NamedTuple

from masdar.db import data_sets
from masdar.db.database import Connection
from masdar.library import transfer
from masdar.ranking.stores import ESSENTIAL_STORES, held_stores
from masdar.ranking.vector_store import complete_models

CORPORA = ESSENTIAL_STORES
BOOK = "book-"


class Holding(NamedTuple):
    digest: str  # of the text, so the same in every database
    models: list[str]  # those with a vector for every record

    def covers(self, wanted: "Holding") -> bool:
        return self.digest == wanted.digest and set(self.models) >= set(wanted.models)

    def with_only(self, model: str | None) -> "Holding":
        return Holding(self.digest, [each for each in self.models if each == model])


def corpus_holdings(connection: Connection) -> dict[str, Holding]:
    return {
        name: Holding(held.digest, complete_models(connection, name))
        for name, held in data_sets.held(connection).items()
    }


def holdings(connection: Connection, *, searchable_only: bool = False) -> dict[str, Holding]:
    """`searchable_only` leaves out the books that another version indexed, so that they are published again."""
    stale = set(transfer.stale_books(connection)) if searchable_only else set()
    books = transfer.book_digests(connection)
    return corpus_holdings(connection) | {
        f"{BOOK}{book}": Holding(digest, []) for book, digest in books.items() if book not in stale
    }


def reindex_stale(connection: Connection) -> None:
    for store in held_stores(connection):
        store.reindex_if_stale(connection)
