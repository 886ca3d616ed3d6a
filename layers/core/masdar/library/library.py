"""The library, as the rest of Masdar sees it. One instance serves every thread."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, TypeVar

from masdar.db.database import Connection, Database
from masdar.library import catalogue, reading
from masdar.library.hits import Hit
from masdar.library.index.layout import WHOLE_PAGE
from masdar.library.index.match import Query
from masdar.library.model import Book, Quality
from masdar.library.queries import phrase_query
from masdar.library.reading import OpenPage
from masdar.library.scopes import Scope
from masdar.library.search import Found, Search
from masdar.library.snapshot import LibrarySnapshot

if TYPE_CHECKING:
    from masdar.library.topics.question import Question
    from masdar.library.topics.ranking import Topical

T = TypeVar("T")


class Library:
    """A scope is a `Scope`, one of the twelve names, or None for every book held."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self._snapshot: LibrarySnapshot | None = None

    def with_snapshot(self, work: Callable[[Connection, LibrarySnapshot], T]) -> T:
        """Run `work` on one version of the library, whatever is being loaded meanwhile."""

        def in_snapshot(connection: Connection) -> T:
            try:
                begun = connection.execute(
                    "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SELECT version FROM library_state",
                    prepare=False,
                )
                begun.nextset()
                [(version,)] = begun.fetchall()
                snapshot = self._snapshot
                if snapshot is None or snapshot.version != version:
                    snapshot = self._snapshot = LibrarySnapshot(connection, version, before=snapshot)
                return work(connection, snapshot)
            finally:
                if not connection.closed:
                    connection.commit()  # A rollback would make psycopg forget its prepared statements.

        return self._db.read(in_snapshot)

    def books(self, scope: Scope | str | None = None) -> list[Book]:
        """The books held, best-ranked first."""
        return self.with_snapshot(lambda _, snapshot: snapshot.view(scope).books)

    def books_titled(self, title: str) -> list[Book]:
        """The books whose title and author have all these words, the closest title first."""
        return self.with_snapshot(lambda _, snapshot: catalogue.find_books(snapshot, title))

    def phrase(
        self,
        keys: Sequence[str],
        scope: Scope | str | None = None,
        limit: int = 10,
        *,
        count: bool = True,
        kinds: Sequence[int] = WHOLE_PAGE,
    ) -> Found:
        """The pages with these keys in this order. Without `count`, stop as soon as `limit` is reached."""
        query = replace(phrase_query(keys), kinds=kinds)
        return self._search(scope, lambda search: search.pages(query, "exact_phrase", limit, count=count))

    def similar(
        self,
        keys: Sequence[str],
        scope: Scope | str | None = None,
        limit: int = 5,
        *,
        kinds: Sequence[int] = WHOLE_PAGE,
    ) -> list[Hit]:
        """Candidates for a near miss: the pages that share the rarest word pairs with these keys."""
        return self._search(scope, lambda search: search.similar(keys, limit, kinds))

    def passages(self, keys: Sequence[str], scope: Scope | str | None = None, limit: int = 5) -> Found:
        """The exact phrase, which `total` counts; then pages with all its words; failing both, with some."""
        return self._search(scope, lambda search: search.passages(keys, limit))

    def search(
        self,
        query: Query,
        quality: Quality,
        scope: Scope | str | None = None,
        limit: int = 20,
        offset: int = 0,
    ) -> Found:
        return self._search(scope, lambda search: search.pages(query, quality, limit, offset))

    def topic(
        self,
        question: "Question",
        scope: Scope | str | None = None,
        limit: int = 20,
        offset: int = 0,
        kinds: Sequence[int] = WHOLE_PAGE,
    ) -> "Topical":
        """The pages that are most about a question, best first."""
        from masdar.library.topics.ranking import TopicSearch

        def search(connection: Connection, snapshot: LibrarySnapshot) -> "Topical":
            return TopicSearch(connection, snapshot, snapshot.view(scope), kinds).pages(
                question, limit, offset
            )

        return self.with_snapshot(search)

    def page(self, book_id: int, page_id: int) -> OpenPage:
        return self.with_snapshot(
            lambda connection, snapshot: reading.open_page(connection, snapshot.book(book_id), page_id)
        )

    def placed(self, book_id: int, page_id: int, keys: Sequence[str]) -> Hit | None:
        """Where in one record these keys begin, if they do."""
        return self.matched_on(book_id, page_id, phrase_query(keys))

    def matched_on(self, book_id: int, page_id: int, query: Query) -> Hit | None:
        """The hit that a search would give for one record."""
        return self._search(Scope([book_id]), lambda search: search.on_page(query, page_id))

    def _search(self, scope: Scope | str | None, work: Callable[[Search], T]) -> T:
        return self.with_snapshot(
            lambda connection, snapshot: work(Search(connection, snapshot, snapshot.view(scope)))
        )
