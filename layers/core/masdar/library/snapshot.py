"""What a server remembers between requests: the books held, and where their words are in the index."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from uuid import UUID

import numpy as np

from masdar.db.database import Connection
from masdar.errors import NotFound
from masdar.library.index import INDEX_VERSION
from masdar.library.index.layout import Layout
from masdar.library.index.terms import Array
from masdar.library.latin_names import LatinNames
from masdar.library.model import BOOK_COLUMNS, Book
from masdar.library.scopes import CATEGORIES, Scope, named_scope
from masdar.library.words import name_words
from masdar.notices import notice


def mark_changed(connection: Connection) -> None:
    """Call just before changing `stretches`. The row stays locked until commit, so writers take turns."""
    connection.execute("UPDATE library_state SET version = gen_random_uuid()")


@dataclass(eq=False)
class Segment:
    id: int
    # Its stretches, in the order of their positions.
    starts: Array
    ends: Array
    ranks: Array
    words: int
    layout: Layout | None = None  # read when a search first has a match here


class View:
    """The books of a scope."""

    def __init__(self, snapshot: "LibrarySnapshot", ranks: list[int]) -> None:
        self.books = [snapshot.books[rank] for rank in ranks]
        self.stale = [book for book in self.books if book.id in snapshot.stale]
        self._ranks = np.array(ranks, np.int64)
        self._book_count = len(snapshot.books)
        sizes: dict[Segment, int] = defaultdict(int)
        for rank in ranks:
            for segment, size in snapshot.stretches[rank]:
                sizes[segment] += size
        self.pages = sum(book.pages for book in self.books)
        self.words = sum(sizes.values())
        self.shares = {segment: size / segment.words for segment, size in sizes.items()}
        self._words_so_far = np.cumsum([sum(size for _, size in snapshot.stretches[rank]) for rank in ranks])

    def words_in(self, segment: Segment) -> float:
        return self.shares[segment] * segment.words

    @cached_property
    def everything(self) -> dict[Segment, Array]:
        """For each segment, which of its stretches are in the scope."""
        return self._area(self._ranks)

    def batches(
        self, first_share: float, largest_share: float
    ) -> Iterator[tuple[dict[Segment, Array], bool]]:
        """The same in growing parts, best-ranked books first, each with whether it is the last."""
        if first_share >= 1:
            yield self.everything, True
            return
        done, share = 0, first_share
        while done < len(self._ranks):
            before = self._words_so_far[done - 1] if done else 0
            stop = max(done + 1, int(self._words_so_far.searchsorted(before + share * self.words, "right")))
            yield self._area(self._ranks[done:stop]), stop == len(self._ranks)
            done, share = stop, min(6 * share, largest_share)

    def _area(self, ranks: Array) -> dict[Segment, Array]:
        chosen = np.zeros(self._book_count, bool)
        chosen[ranks] = True
        masks = ((segment, chosen[segment.ranks]) for segment in self.shares)
        return {segment: mask for segment, mask in masks if mask.any()}


class LibrarySnapshot:
    """The library at one version. A book's rank is its place in `books`."""

    def __init__(self, connection: Connection, version: UUID, before: "LibrarySnapshot | None") -> None:
        self.version = version
        rows = connection.execute(
            f"SELECT index_version, {', '.join(BOOK_COLUMNS)} FROM books", binary=True
        ).fetchall()
        self.books = sorted((Book(*row[1:]) for row in rows), key=lambda book: book.rank)
        self.stale = {row[1] for row in rows if row[0] != INDEX_VERSION}
        self._ranks = {book.id: rank for rank, book in enumerate(self.books)}
        self._by_author: dict[int | None, list[int]] = defaultdict(list)
        self._by_category: dict[int | None, list[int]] = defaultdict(list)
        for rank, book in enumerate(self.books):
            self._by_author[book.author_id].append(rank)
            self._by_category[book.category_id].append(rank)
        self._views: dict[str | None, View] = {}

        self.segments: dict[int, Segment] = {}
        self.stretches: list[list[tuple[Segment, int]]] = [[] for _ in self.books]
        for segment_id, book_ids, starts, sizes in connection.execute(
            """SELECT segment, array_agg(book_id ORDER BY start), array_agg(start ORDER BY start),
                      array_agg(size ORDER BY start)
               FROM stretches GROUP BY segment""",
            binary=True,
        ):
            ranks = [self._ranks[book_id] for book_id in book_ids]
            first = np.array(starts, np.int32)
            segment = Segment(
                segment_id, first, first + np.array(sizes, np.int32), np.array(ranks), sum(sizes)
            )
            if before and segment_id in before.segments:
                segment.layout = before.segments[segment_id].layout  # A segment never changes.
            self.segments[segment_id] = segment
            for rank, size in zip(ranks, sizes, strict=True):
                self.stretches[rank].append((segment, size))

    def book(self, book_id: int) -> Book:
        if book_id not in self._ranks:
            raise NotFound(
                notice("book_not_held", book=book_id),
                field="book_id",
            )
        return self.books[self._ranks[book_id]]

    def view(self, scope: Scope | str | None) -> View:
        """The books of a filter, of a named scope, or of the whole library."""
        if isinstance(scope, Scope):
            return self._filtered(scope)
        if scope not in self._views:
            self._views[scope] = self._filtered(Scope() if scope is None else named_scope(scope))
        return self._views[scope]

    @cached_property
    def names(self) -> list[tuple[Book, set[str], set[str]]]:
        """Each book with the words of its title and of its author."""
        return [(book, name_words(book.title), name_words(book.author or "")) for book in self.books]

    @cached_property
    def latin_names(self) -> LatinNames:
        categories = (name_words(name) for name in CATEGORIES.values())
        return LatinNames(set().union(*categories, *(title | author for _, title, author in self.names)))

    def _filtered(self, scope: Scope) -> View:
        return View(self, sorted(rank for rank in self._candidates(scope) if self.books[rank] in scope))

    def _candidates(self, scope: Scope) -> Iterable[int]:
        """Ranks that take in the scope's, so that a small scope is not found by a walk over every book."""
        if scope.book_ids is not None:
            return {self._ranks[book_id] for book_id in scope.book_ids if book_id in self._ranks}
        for ids, groups in ((scope.author_ids, self._by_author), (scope.category_ids, self._by_category)):
            if ids is not None:
                return {rank for id_ in ids for rank in groups.get(id_, ())}
        return range(len(self.books))
