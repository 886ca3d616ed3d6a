"""Grow a library with seeded, shuffled copies of its own books, through the loader.

    python -m benchmarks.library_copies DATABASE_URL PAGES

Run again, it goes on from where it stopped.
"""

import itertools
import random
import re
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import lru_cache

import click

from masdar.db.database import connect
from masdar.ingest.library.loading import load_books
from masdar.ingest.library.source import Opened
from masdar.library.model import BOOK_COLUMNS, Book, Copy, Heading, Page
from masdar.library.scopes import CATEGORIES
from masdar.library.transfer import export_book

FIRST_COPY_ID = 10**12
_SENTENCE = re.compile(r"[^.\n]+[.\n]*")
# A book of tafsir would be searched for its verses, and a copy of another kind of book has none.
_CATEGORIES = sorted(set(CATEGORIES) - {3, 4})


@lru_cache(maxsize=1)
def _pages_of(database_url, book_id):
    with connect(database_url) as connection:
        return list(export_book(connection, book_id))[1:]


@dataclass(frozen=True)
class ShuffledCopy:
    """A book's pages in another order, and each page's sentences too."""

    database_url: str
    original_id: int
    book: Book
    where = "a copy"

    @property
    def book_id(self):
        return self.book.id

    @property
    def title(self):
        return self.book.title

    @contextmanager
    def open(self):
        yield Opened(str(self.original_id), lambda: Copy(self.book, "", self._pages()))

    def _pages(self):
        places = _pages_of(self.database_url, self.original_id)
        chance = random.Random(self.book.id)
        for place, page in zip(places, chance.sample(places, len(places)), strict=True):
            sentences = _SENTENCE.findall(page["body"])
            chance.shuffle(sentences)
            headings = tuple(Heading(*heading) for heading in page["headings"])
            yield Page(
                place["id"], place["part"], place["number"], " ".join(sentences), page["foot"], headings
            )


def copies(database_url, pages):
    """Enough to bring the library to so many pages.

    Each round of copies goes to other categories. Copies that shared a segment with each other would share its
    terms too, and make the index smaller than a real one.
    """
    with connect(database_url) as connection:
        rows = connection.execute(
            f"SELECT {', '.join(BOOK_COLUMNS)} FROM books WHERE id < %s ORDER BY id", [FIRST_COPY_ID]
        )
        originals = [Book(*row) for row in rows]
    categories = sorted({book.category_id or 0 for book in originals})
    chance, ids = random.Random(1), itertools.count(FIRST_COPY_ID)
    room = pages - sum(book.pages for book in originals)
    for turn in itertools.count(1):
        for original in chance.sample(originals, len(originals)):
            if room <= 0:
                return
            room -= original.pages
            shelf = categories.index(original.category_id or 0) * 7 + turn
            book = replace(
                original,
                id=next(ids),
                title=f"{original.title} (نسخة {turn})",
                category_id=_CATEGORIES[shelf % len(_CATEGORIES)],
                died=chance.randrange(200, 1450),
            )
            yield ShuffledCopy(database_url, original.id, book)


@click.command(help=__doc__)
@click.argument("database_url")
@click.argument("pages", type=int)
def main(database_url, pages):
    # A book's copies go in together, so that it is read once and the loader knows its words.
    in_turn = sorted(copies(database_url, pages), key=lambda copy: random.Random(copy.original_id).random())
    for outcome in load_books(database_url, in_turn):
        if outcome.status not in ("loaded", "unchanged"):
            raise SystemExit(str(outcome))


if __name__ == "__main__":
    main()
