"""The searches, on one consistent version of the library."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from masdar.db.database import Connection
from masdar.library.hits import Hit, locate
from masdar.library.index import patterns
from masdar.library.index.layout import WHOLE_PAGE
from masdar.library.index.match import Query, match
from masdar.library.index.occurrences import split_page
from masdar.library.index.patterns import Pattern
from masdar.library.index.rank import rank
from masdar.library.index.reader import Reader
from masdar.library.model import Quality
from masdar.library.queries import phrase_query
from masdar.library.snapshot import LibrarySnapshot, View

T = TypeVar("T")

COUNT_UP_TO = 1_000
_MOST_FEATURES = 32
_RELAXED_BUDGET = 60_000
_NEAR_MISS_BUDGET = 3_000
_PAGES_TO_ORDER = 300


class Found(NamedTuple):
    hits: list[Hit]
    total: int  # pages
    total_is_lower_bound: bool
    view: View


class Search:
    def __init__(self, connection: Connection, snapshot: LibrarySnapshot, view: View) -> None:
        self._connection = connection
        self._snapshot = snapshot
        self._view = view

    def pages(self, query: Query, quality: Quality, limit: int, offset: int = 0, count: bool = True) -> Found:
        """The pages that satisfy a query, by the rank of their book and then in reading order; notes last."""
        occurrences, total, complete, pages = match(
            self._reader(), query, offset, offset + limit, COUNT_UP_TO * count
        )
        hits = locate(self._connection, self._snapshot, occurrences.on(pages), query.wanted, quality)
        return Found(hits, total, not complete, self._view)

    def on_page(self, query: Query, page_id: int) -> Hit | None:
        """The query on one page of the view's one book."""
        occurrences = match(self._reader(), query, 0, self._view.pages).occurrences
        here = occurrences.where(split_page(occurrences.pages)[1] == page_id).by_page()
        return next(iter(locate(self._connection, self._snapshot, here, query.wanted, "exact_phrase")), None)

    def passages(self, keys: Sequence[str], limit: int) -> Found:
        """The exact phrase, which `total` counts; then pages with all its words; failing both, with some."""
        found = self.pages(phrase_query(keys), "exact_phrase", limit)
        hits = found.hits
        words = [patterns.word(key, with_prefixes=True) for key in dict.fromkeys(keys)]
        if len(hits) < limit:
            occurrences = match(self._reader(), Query(words), 0, _PAGES_TO_ORDER, at_least=limit).occurrences
            closest = occurrences.on(occurrences.closest_first()[:limit].tolist())
            exact = {(hit.book.id, hit.page_id) for hit in hits}
            more = locate(self._connection, self._snapshot, closest, words, "all_terms")
            hits = (hits + [hit for hit in more if (hit.book.id, hit.page_id) not in exact])[:limit]
        if not hits:
            hits = self._ranked(words + _spread(patterns.pairs(keys)), limit, _RELAXED_BUDGET)
        return found._replace(hits=hits)

    def similar(self, keys: Sequence[str], limit: int, kinds: Sequence[int]) -> list[Hit]:
        """Pages that may hold the phrase with a word or two changed."""
        # One change can spoil every pair of a short phrase.
        words = [patterns.word(key) for key in dict.fromkeys(keys)] if len(keys) <= 6 else []
        return self._ranked(words + _spread(patterns.pairs(keys)), limit, _NEAR_MISS_BUDGET, kinds)

    def _ranked(
        self, features: list[Pattern], limit: int, budget: int, kinds: Sequence[int] = WHOLE_PAGE
    ) -> list[Hit]:
        if not features:
            return []
        pages, occurrences, weights = rank(self._reader(), features, kinds, limit, budget)
        return locate(self._connection, self._snapshot, occurrences.on(pages), features, "relaxed", weights)

    def _reader(self) -> Reader:
        return Reader(self._connection, self._view)


def _spread(items: list[T]) -> list[T]:
    return items[:: len(items) // _MOST_FEATURES + 1]
