"""Find books, authors, categories and headings among those held."""

import re
from collections.abc import Sequence

from masdar.db.database import Connection
from masdar.library.index import patterns
from masdar.library.index.layout import HEADING
from masdar.library.index.match import Query, match
from masdar.library.index.occurrences import split_page
from masdar.library.index.reader import Reader
from masdar.library.model import Book
from masdar.library.reading import Title
from masdar.library.scopes import CATEGORIES, Scope
from masdar.library.snapshot import LibrarySnapshot
from masdar.library.words import name_words
from masdar.text.normalise import fold

# In Shamela's titles, ط (printing) or ت (edited by) begins the name of the edition.
_EDITION = re.compile(r"(?:\s+-)?\s+[طت]\s.*")


def find_books(snapshot: LibrarySnapshot, query: str) -> list[Book]:
    wanted = name_words(query)
    found = []
    for book, title, author in snapshot.names:
        if wanted == {str(book.id)} or (wanted and wanted - title <= author):
            extra = len(name_words(work_title(book)) - wanted)
            found.append((len(wanted - title), extra, book.rank, book))
    return [book for *_, book in sorted(found)]


def work_title(book: Book) -> str:
    return _EDITION.sub("", book.title)


def other_editions(snapshot: LibrarySnapshot, book: Book) -> list[Book]:
    def same_work(other: Book) -> bool:
        if book.work_id is not None and other.work_id == book.work_id:
            return True
        same_author = other.author_id == book.author_id or other.author == book.author
        return same_author and fold(work_title(other)) == fold(work_title(book))

    return [other for other in snapshot.books if other is not book and same_work(other)]


def find_authors(snapshot: LibrarySnapshot, query: str) -> list[list[Book]]:
    """The books of each author whose name has all the words."""
    wanted = name_words(query)
    found: dict[int | None, list[Book]] = {}
    for book, _, author in snapshot.names:
        if author and (wanted == {str(book.author_id)} or wanted <= author):
            found.setdefault(book.author_id, []).append(book)
    return sorted(found.values(), key=lambda books: len(books[0].author or ""))


def find_categories(query: str) -> list[int]:
    wanted = name_words(query)
    return [n for n, name in CATEGORIES.items() if wanted == {str(n)} or wanted <= name_words(name)]


def find_headings(
    connection: Connection, snapshot: LibrarySnapshot, scope: Scope | None, keys: Sequence[str], wanted: slice
) -> tuple[list[tuple[Book, Title]], int, bool]:
    """Headings with all the words, how many there are, and whether that count is complete."""
    query = Query([patterns.word(key, with_prefixes=True) for key in dict.fromkeys(keys)], kinds=[HEADING])
    occurrences, total, complete = match(
        Reader(connection, snapshot.view(scope)), query, wanted.start, wanted.stop
    )
    shown = [(snapshot.books[rank], title_id) for rank, title_id in map(split_page, occurrences.by_page())]
    rows = connection.execute(
        """SELECT book_id, id, text, page_id, parent_id FROM headings
           JOIN unnest(%s::bigint[], %s::integer[]) AS wanted(book_id, id) USING (book_id, id)""",
        [[book.id for book, _ in shown], [title_id for _, title_id in shown]],
    )
    titles = {(row[0], row[1]): Title(*row[1:]) for row in rows}
    return [(book, titles[book.id, title_id]) for book, title_id in shown], total, complete
