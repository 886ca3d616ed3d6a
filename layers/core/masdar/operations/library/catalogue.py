"""What the classical library holds."""

from collections import Counter
from typing import TYPE_CHECKING, Literal

from pydantic import Field
from typing_extensions import TypedDict

from masdar.db.database import Connection
from masdar.errors import InvalidInput
from masdar.library import reading
from masdar.library.caveats import copy_caveats
from masdar.library.model import Book
from masdar.library.scopes import CATEGORIES, SCOPES, Scope
from masdar.library.words import query_keys
from masdar.notices import Notice, notice
from masdar.operations.arguments import Arguments
from masdar.operations.library.common import (
    BookId,
    Number,
    Remarks,
    as_many_as_fit,
    paging_notice,
    remarks,
)
from masdar.text.normalise import is_arabic, words

if TYPE_CHECKING:
    from masdar.library.library import Library
    from masdar.library.snapshot import LibrarySnapshot

_KINDS = {
    "book": "kind_book",
    "author": "kind_author",
    "category": "kind_category",
    "heading": "kind_heading",
}


class Find(Arguments):
    kind: Literal["book", "author", "category", "heading"]
    query: str = Field(
        "", max_length=200, description="The name, in Arabic or Latin letters, or an id. Empty lists all."
    )
    book_id: BookId | None = Field(None, description="For heading: look in this book only.")
    limit: int = Field(20, ge=1, le=100)
    offset: Number = 0


class BookName(TypedDict):
    book_id: int
    book_name: str


class Listing(TypedDict, total=False):
    book_id: int
    book_name: str
    author_id: int | None
    author_name: str | None
    author_died: int | None
    category_id: int | None
    category_name: str | None
    edition: str | None
    editor: str | None
    publisher: str | None
    page_count: int
    citable: bool
    other_editions: list[BookName]
    book_count: int
    books: list[BookName]
    scopes: list[str]
    title_id: int
    title_text: str
    page_id: int
    printed_page: str | None
    note: str | None
    notices: list[Notice]


class Listings(Remarks):
    kind: str
    results: list[Listing]
    total: int
    total_is_lower_bound: bool
    has_more: bool
    next_offset: int | None


def find_in_catalogue(library: "Library", arguments: Find) -> Listings:
    keys = words(arguments.query)
    if not keys and (arguments.query.strip() or arguments.kind == "heading"):
        raise InvalidInput("`query` needs words of the name, such as «صحيح البخاري».", field="query")
    if arguments.book_id is not None and arguments.kind != "heading":
        raise InvalidInput(
            "`book_id` is for headings. To look up a book by id, send it as `query`.", "book_id"
        )

    def find(connection: Connection, snapshot: "LibrarySnapshot") -> Listings:
        listings, total, complete = _listings(connection, snapshot, arguments)
        results = as_many_as_fit(listings)
        following = arguments.offset + len(results)
        finding = (
            paging_notice(arguments.offset, len(results), len(results) < len(listings))
            if total
            else _not_found(arguments.kind, len(snapshot.books), in_arabic=any(map(is_arabic, keys)))
        )
        return {
            "kind": arguments.kind,
            "results": results,
            "total": total,
            "total_is_lower_bound": not complete,
            "has_more": following < total,
            "next_offset": following if following < total else None,
            **remarks(finding),
        }

    return library.with_snapshot(find)


def _not_found(kind: str, books: int, in_arabic: bool) -> Notice:
    code = "not_in_catalogue" if in_arabic else "not_in_catalogue_try_arabic"
    return notice(code, kind=notice(_KINDS[kind]), count=books)


def _listings(
    connection: Connection, snapshot: "LibrarySnapshot", arguments: Find
) -> tuple[list[Listing], int, bool]:
    from masdar.library import catalogue

    query, shown = arguments.query.strip(), slice(arguments.offset, arguments.offset + arguments.limit)
    if arguments.kind == "book":
        books = catalogue.find_books(snapshot, query, by_sound=True) if query else snapshot.books
        return (
            [_book(book, catalogue.other_editions(snapshot, book)) for book in books[shown]],
            len(books),
            True,
        )
    if arguments.kind == "author":
        authors = catalogue.find_authors(snapshot, query)
        return [_author(books) for books in authors[shown]], len(authors), True
    if arguments.kind == "category":
        counts = Counter(book.category_id for book in snapshot.books)
        categories = catalogue.find_categories(snapshot, query)
        return [_category(number, counts[number]) for number in categories[shown]], len(categories), True
    scope = None if arguments.book_id is None else Scope([snapshot.book(arguments.book_id).id])
    found, total, complete = catalogue.find_headings(connection, snapshot, scope, query_keys(query), shown)
    return [_heading(connection, book, title) for book, title in found], total, complete


def _name(book: Book) -> BookName:
    return {"book_id": book.id, "book_name": book.title}


def _book(book: Book, other_editions: list[Book]) -> Listing:
    said = remarks(*copy_caveats([book]))
    return {
        "book_id": book.id,
        "book_name": book.title,
        "author_id": book.author_id,
        "author_name": book.author,
        "author_died": book.died,
        "category_id": book.category_id,
        "category_name": CATEGORIES.get(book.category_id or 0),
        "edition": book.edition,
        "editor": book.editor,
        "publisher": book.publisher,
        "page_count": book.pages,
        "citable": book.has_printed_pages,
        "other_editions": [_name(other) for other in other_editions[:20]],
        "note": said["note"],
        "notices": said["notices"],
    }


def _author(books: list[Book]) -> Listing:
    return {
        "author_id": books[0].author_id,
        "author_name": books[0].author,
        "author_died": books[0].died,
        "book_count": len(books),
        "books": [_name(book) for book in books[:10]],
    }


def _category(number: int, book_count: int) -> Listing:
    return {
        "category_id": number,
        "category_name": CATEGORIES[number],
        "book_count": book_count,
        "scopes": [name for name, scope in SCOPES.items() if number in (scope.category_ids or ())],
    }


def _heading(connection: Connection, book: Book, title: reading.Title) -> Listing:
    printed_page = reading.printed_page_of(connection, book, title)
    return {
        "book_id": book.id,
        "book_name": book.title,
        "author_name": book.author,
        "title_id": title.id,
        "title_text": title.text,
        "page_id": title.page_id,
        "printed_page": printed_page,
        "citable": printed_page is not None,
    }
