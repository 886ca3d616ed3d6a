"""Keeping `tafsir_pages` true to the books, the verses and the commentaries that are held."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import takewhile
from math import inf
from time import monotonic
from typing import NamedTuple

from masdar.datasets.tafsir import EDITIONS
from masdar.db import data_sets
from masdar.db.database import Connection, Row
from masdar.library.model import Book
from masdar.library.reading import pages_from
from masdar.library.store import held_book, lock_book
from masdar.tafsir.names import commentary_titled
from masdar.tafsir.pages.by_comment import starts_of_passages
from masdar.tafsir.pages.by_verse import places_of_verses
from masdar.tafsir.pages.texts import BookText, QuranText

_METHOD = 1  # Raise it when the pages found would change.
_TAFSIR = 3  # Shamela's category
_LEAST_SHARED = 0.5  # of a commentary's passages, in an edition of it


class Unmapped(NamedTuple):
    book_id: int
    digest: str
    basis: str
    tafsir: str | None  # by its title


def unmapped(connection: Connection) -> list[Unmapped]:
    held = data_sets.held(connection)
    books = connection.execute(
        "SELECT id, title, category_id, books.digest, tafsir_books.digest, basis"
        " FROM books LEFT JOIN tafsir_books ON id = book_id WHERE coalesce(category_id, 3) IN (3, 4) ORDER BY id"
    )
    found = []
    for book_id, title, category, digest, *mapped in books if "quran" in held else ():
        slug = commentary_titled(title)
        if slug or category == _TAFSIR or (category is None and "تفسير" in title):
            commentary = held.get(EDITIONS[slug, "ar"].name) if slug else None
            basis = f"{_METHOD} {held['quran'].records} {commentary.digest if commentary else ''}"
            if mapped != [digest, basis]:
                found.append(Unmapped(book_id, digest, basis, slug))
    return found


def map_books(connection: Connection, seconds: float = inf) -> None:
    """Read the books of tafsir that are new, or whose commentary is. Each is a transaction, and none is begun
    after `seconds`."""
    if not (books := unmapped(connection)):
        return
    quran = QuranText(
        connection.execute("SELECT surah, ayah, keyboard FROM verses ORDER BY position").fetchall()
    )
    deadline = monotonic() + seconds
    for each in takewhile(lambda _: monotonic() < deadline, books):
        with connection.transaction():
            lock_book(connection, each.book_id)
            if each in unmapped(connection) and (book := held_book(connection, each.book_id)):
                slug, rows = pages_of_verses(connection, book, quran, each.tafsir)
                connection.execute("DELETE FROM tafsir_books WHERE book_id = %s", [book.id])
                connection.execute(
                    "INSERT INTO tafsir_books VALUES (%s, %s, %s, %s)", each._replace(tafsir=slug)
                )
                with connection.cursor().copy("COPY tafsir_pages FROM STDIN") as copy:
                    for row in rows:
                        copy.write_row(row)
    connection.execute("ANALYZE tafsir_books, tafsir_pages")


def pages_of_verses(
    connection: Connection, book: Book, quran: QuranText, slug: str | None
) -> tuple[str | None, list[Row]]:
    """The commentary that the book is an edition of, unless its words belie its title; and its `tafsir_pages`."""
    headings = connection.execute(
        "SELECT page_id, text FROM headings WHERE book_id = %s ORDER BY page_id, id", [book.id]
    )
    text = BookText(book, pages_from(connection, book, 0, book.pages), headings.fetchall())
    if not len(text.letters):
        return slug, []
    places = places_of_verses(text, quran)
    comments, sought = starts_of_passages(text, quran, _passages(connection, quran, slug), places)
    if len(comments) < _LEAST_SHARED * min(sought, len(places) or sought):
        slug, comments = None, {}
    starts = {verse: place.start for verse, place in places.items()} | comments
    in_order = sorted({*starts.values(), len(text.letters)})
    rows = []
    for verse, start in sorted(starts.items()):
        start = min(start, len(text.letters) - 1)
        end = in_order[bisect_right(in_order, start)]
        if verse in places and start in places[verse].section:
            end = min(end, places[verse].section.stop)
        (first_id, first), (last_id, last) = text.page_at(start), text.page_at(end - 1)
        found_by = "comment" if verse in comments else "verse"
        rows.append((*quran.verses[verse], book.id, first_id, last_id, first, last, found_by))
    return slug, rows


def _passages(connection: Connection, quran: QuranText, slug: str | None) -> Iterator[tuple[int, str]]:
    index = {verse: number for number, verse in enumerate(quran.verses)}
    for surah, ayah, opening in connection.execute(
        "SELECT surah, coalesce(opens_with, first_ayah), left(text, 2000) FROM tafsir"
        " WHERE tafsir = %s AND language = 'ar' ORDER BY position",
        [slug],
    ):
        if (surah, ayah) in index:
            yield index[surah, ayah], opening
