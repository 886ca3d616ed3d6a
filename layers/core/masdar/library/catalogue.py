"""Find books, authors, categories and headings among those held."""

import re
from collections.abc import Sequence

from masdar.db.database import Connection, int_array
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
from masdar.text.normalise import fold, is_arabic, words

# In Shamela's titles, ط (printing) or ت (edited by) begins the name of the edition.
_EDITION = re.compile(r"(?:\s+-)?\s+[طت]\s.*")


def _wanted(snapshot: LibrarySnapshot, query: str, by_sound: bool = True) -> list[set[str]]:
    """For each word of a name, in Arabic or in Latin letters, the keys of which a match must have one."""
    if not by_sound:
        return [{key} for key in name_words(query)]
    latin = " ".join(key for key in words(query) if not (is_arabic(key) or key.isdecimal()))
    wanted = [{key} for key in name_words(query) if is_arabic(key) or key.isdecimal()]
    return wanted + snapshot.latin_names.read(latin) if latin else wanted


def _lacking(wanted: list[set[str]], name: set[str]) -> list[set[str]]:
    return [keys for keys in wanted if keys.isdisjoint(name)]


def find_books(snapshot: LibrarySnapshot, query: str, *, by_sound: bool = False) -> list[Book]:
    """A title matched by its sound is a guess, which will do for a look-up but not for checking a citation."""
    wanted = _wanted(snapshot, query, by_sound)
    found = []
    for book, title, author in _with_any(snapshot, wanted):
        beyond_title = _lacking(wanted, title)
        if wanted == [{str(book.id)}] or (wanted and not _lacking(beyond_title, author)):
            extra = len(name_words(work_title(book)).difference(*wanted))
            # A commentary's title has the book's own, but does not begin with it.
            is_about_it = by_sound and name_words(book.title.partition(" ")[0]).isdisjoint(
                set().union(*wanted)
            )
            found.append((len(beyond_title), is_about_it, extra, book.rank, book))
    return [book for *_, book in sorted(found)]


def _with_any(snapshot: LibrarySnapshot, wanted: list[set[str]]) -> list[tuple[Book, set[str], set[str]]]:
    """The few books that are worth comparing. An id is in no name, so for a number that is all of them."""
    if not wanted or any(map(str.isdecimal, wanted[-1])):
        return snapshot.names
    keys = wanted[-1]
    return [name for name in snapshot.names if not (keys.isdisjoint(name[1]) and keys.isdisjoint(name[2]))]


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
    """The books of each author whose name has all the words or, failing that, is all among them."""
    wanted = _wanted(snapshot, query)
    named = [
        book
        for book, _, author in _with_any(snapshot, wanted)
        if author and (wanted == [{str(book.author_id)}] or not _lacking(wanted, author))
    ]
    if not named:  # The catalogue has «ابن القيم» for Ibn Qayyim al-Jawziyya.
        keys = set[str]().union(*wanted)
        named = [book for book, _, author in snapshot.names if len(author) > 1 and author <= keys]
    found: dict[int | None, list[Book]] = {}
    for book in named:
        found.setdefault(book.author_id, []).append(book)
    return sorted(found.values(), key=lambda books: len(books[0].author or ""))


def find_categories(snapshot: LibrarySnapshot, query: str) -> list[int]:
    wanted = _wanted(snapshot, query)
    return [
        n for n, name in CATEGORIES.items() if wanted == [{str(n)}] or not _lacking(wanted, name_words(name))
    ]


def find_headings(
    connection: Connection, snapshot: LibrarySnapshot, scope: Scope | None, keys: Sequence[str], wanted: slice
) -> tuple[list[tuple[Book, Title]], int, bool]:
    """Headings with all the words, how many there are, and whether that count is complete."""
    query = Query([patterns.word(key, with_prefixes=True) for key in dict.fromkeys(keys)], kinds=[HEADING])
    _, total, complete, found = match(
        Reader(connection, snapshot.view(scope)), query, wanted.start, wanted.stop
    )
    shown = [(snapshot.books[rank], title_id) for rank, title_id in map(split_page, found)]
    titles = titles_of(connection, [(book.id, title_id) for book, title_id in shown])
    return [(book, title) for (book, _), title in zip(shown, titles, strict=True)], total, complete


def titles_of(connection: Connection, ids: Sequence[tuple[int, int]]) -> list[Title]:
    """The headings with these ids of a book and a title, in the same order."""
    rows = connection.execute(
        """SELECT title.* FROM unnest(%s::bigint[], %s::integer[]) WITH ORDINALITY AS wanted(b, t, n), LATERAL (
               SELECT id, text, page_id, parent_id FROM headings WHERE book_id = b AND id = t LIMIT 1
           ) title ORDER BY n""",
        [int_array(book_id for book_id, _ in ids), int_array(title_id for _, title_id in ids)],
        binary=True,
    )
    return [Title(*row) for row in rows.fetchall()]
