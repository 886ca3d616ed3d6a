"""What a server does for the library in the background. Both run on one core, and start no process."""

from pathlib import Path

from masdar.db.database import connect
from masdar.errors import SourceError
from masdar.ingest.library.download import remote_books
from masdar.ingest.library.loading import load_books
from masdar.library.index.merge import merge_segments
from masdar.library.scopes import named_scope
from masdar.library.transfer import book_digests, reindex_book, stale_books


def fetch_missing(database_url: str, scope_name: str, home: Path) -> list[str]:
    """Download the books of a scope that are not held. Return lines that tell a person what happened."""
    scope = named_scope(scope_name)
    with connect(database_url) as connection:
        held = book_digests(connection).keys()
    if scope.book_ids is not None and held >= set(scope.book_ids):
        return []
    advice = f"To try again, run `masdar load library --scope {scope_name}`. For books on disk, give their folder instead."
    try:
        sources, outcomes = remote_books(home, [scope], except_ids=held)
    except SourceError as error:
        return [f"The {scope_name} books were not fetched: {error}", advice]
    outcomes += load_books(database_url, sources, workers=1)
    failed = any(outcome.status == "failed" for outcome in outcomes)
    return [*map(str, outcomes), *[advice] * failed]


def reindex_stale(database_url: str) -> int:
    """Index again, from their stored text, the books that another version indexed. Return how many."""
    with connect(database_url) as reading, connect(database_url) as writing:
        stale = stale_books(reading)
        for book_id in stale:
            reindex_book(reading, writing, book_id)
        if stale:
            merge_segments(writing, at_least=1)
    return len(stale)
