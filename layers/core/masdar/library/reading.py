"""Read pages, runs of pages and tables of contents."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from masdar.db.database import Connection
from masdar.errors import NotFound
from masdar.library import printed
from masdar.library.caveats import how_partial
from masdar.library.model import Book, Page
from masdar.notices import notice
from masdar.text.normalise import fold, tokens

_DEEPEST = 50  # A damaged table of contents may have a loop.


class Title(NamedTuple):
    id: int
    text: str
    page_id: int
    parent_id: int | None


class OpenPage(NamedTuple):
    book: Book
    page: Page
    previous_id: int | None
    next_id: int | None
    titles: list[Title]  # outermost first

    @property
    def printed_page(self) -> str | None:
        return printed.at(self.book, self.page)


def open_page(connection: Connection, book: Book, page_id: int) -> OpenPage:
    row = connection.execute(
        """SELECT id, number, part, content,
                  (SELECT max(id) FROM pages WHERE book_id = %(book)s AND id < %(page)s),
                  (SELECT min(id) FROM pages WHERE book_id = %(book)s AND id > %(page)s)
           FROM pages WHERE book_id = %(book)s AND id = %(page)s""",
        {"book": book.id, "page": page_id},
        binary=True,
    ).fetchone()
    if row is None:
        raise no_such_page(connection, book, page_id)
    titles = connection.execute(
        """WITH RECURSIVE chain AS (
               (SELECT id, text, page_id, parent_id, 1 AS height FROM headings
                WHERE book_id = %(book)s AND page_id <= %(page)s ORDER BY page_id DESC, id DESC LIMIT 1)
               UNION ALL
               SELECT h.id, h.text, h.page_id, h.parent_id, height + 1 FROM headings h, chain
               WHERE h.book_id = %(book)s AND h.id = chain.parent_id AND height < %(deepest)s
           ) SELECT id, text, page_id, parent_id FROM chain ORDER BY height DESC""",
        {"book": book.id, "page": page_id, "deepest": _DEEPEST},
    )
    return OpenPage(book, Page.unpacked(*row[:4]), row[4], row[5], [Title(*title) for title in titles])


def no_such_page(connection: Connection, book: Book, page_id: int) -> NotFound:
    [(first, last)] = connection.execute("SELECT min(id), max(id) FROM pages WHERE book_id = %s", [book.id])
    ids = {"book": book.id, "page": page_id, "first": first, "last": last}
    if book.missing:
        return NotFound(
            notice("no_such_page_in_partial_copy", **ids, missing=how_partial(book)), field="page_id"
        )
    return NotFound(notice("no_such_page", **ids), field="page_id")


def pages_from(connection: Connection, book: Book, first_id: int, count: int) -> list[Page]:
    rows = connection.execute(
        "SELECT id, number, part, content FROM pages WHERE book_id = %s AND id >= %s ORDER BY id LIMIT %s",
        [book.id, first_id, count],
        binary=True,
    )
    return [Page.unpacked(*row) for row in rows]


def printed_page_of(connection: Connection, book: Book, title: Title) -> str | None:
    """The page that a heading is printed on, or the whole record's if its words are not there."""
    [page] = pages_from(connection, book, title.page_id, 1)
    start, end = _place_of(title, page) or (0, len(page.body))
    return printed.label(printed.in_body(book, page, start, end))


def last_page_before(connection: Connection, book: Book, title: Title, following: Title) -> int:
    """Where a section ends: on the next heading's page, unless that heading opens it."""
    [page] = pages_from(connection, book, following.page_id, 1)
    place = _place_of(following, page)
    opens = place is not None and all(key.isdecimal() for key in fold(page.body[: place[0]]).split())
    return max(title.page_id, page.id - opens)


def _place_of(title: Title, page: Page) -> tuple[int, int] | None:
    wanted, found = fold(title.text).split(), tokens(page.body)
    keys = [token.key for token in found]
    for index in range(len(keys) if wanted else 0):
        if keys[index : index + len(wanted)] == wanted:
            return found[index].start, found[index + len(wanted) - 1].end
    return None


def pages_printed_on(connection: Connection, book: Book, part: str | None, number: int) -> list[int]:
    """The records that start on a printed page, and any that run into it."""
    rows = connection.execute(
        """WITH volume AS (
               SELECT id, number, lead(number) OVER (ORDER BY id) AS following FROM pages
               WHERE book_id = %(book)s AND part IS NOT DISTINCT FROM %(part)s
           )
           SELECT id, p.number, p.part, p.content FROM volume v JOIN pages p USING (id)
           WHERE p.book_id = %(book)s AND (
               v.number IS NULL OR v.number = %(number)s
               OR (v.number < %(number)s AND (following IS NULL OR following >= %(number)s OR following < v.number))
           ) ORDER BY id""",
        {"book": book.id, "part": part, "number": number},
        binary=True,
    )
    pages = (Page.unpacked(*row) for row in rows)
    return [page.id for page in pages if any(on.number == number for on in printed.spanned(book, page))]


def parts(connection: Connection, book: Book) -> dict[str | None, tuple[int, int]]:
    """Each volume that can be cited, with the lowest and highest page that a record starts on."""
    rows = connection.execute(
        "SELECT part, min(number), max(number) FROM pages WHERE book_id = %s AND number IS NOT NULL"
        " GROUP BY part ORDER BY min(id)",
        [book.id],
    )
    return {part: (lowest, highest) for part, lowest, highest in rows if part or not book.multi_volume}


class Contents:
    """A book's headings, as a tree."""

    def __init__(self, connection: Connection, book: Book) -> None:
        rows = connection.execute(
            "SELECT id, text, page_id, parent_id FROM headings WHERE book_id = %s ORDER BY id",
            [book.id],
            binary=True,
        )
        self._book = book
        self._titles = {row[0]: Title(*row) for row in rows}
        self.children: dict[int | None, list[Title]] = defaultdict(list)
        for title in self._titles.values():
            self.children[title.parent_id].append(title)

    def title(self, title_id: int) -> Title:
        if title_id not in self._titles:
            raise NotFound(
                f"Book {self._book.id} has no heading {title_id}. `shamela_read` with unit `toc` lists them."
            )
        return self._titles[title_id]

    def below(
        self, parent_id: int | None, depth: int = _DEEPEST, level: int = 1
    ) -> Iterator[tuple[int, Title]]:
        """Headings in reading order, each with its level under the parent."""
        for title in self.children.get(parent_id, ()):
            yield level, title
            if level < depth:
                yield from self.below(title.id, depth, level + 1)

    def after(self, title: Title) -> Title | None:
        """The heading that ends this one's section."""
        inside = {below.id for _, below in self.below(title.id)}
        later = (t for t in self._titles.values() if t.id > title.id and t.page_id >= title.page_id)
        return next((t for t in later if t.id not in inside), None)
