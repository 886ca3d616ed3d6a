"""What a reader should know about the copies that an answer rests on."""

from collections.abc import Sequence

from masdar.library.model import Book
from masdar.notices import Notice, Value, notice, read_back

_NAMED = 8


def copy_caveats(books: Sequence[Book]) -> list[Notice]:
    partial = [book for book in books if book.missing]
    without_notes = [book for book in books if book.notes in ("lacking", "unmarked")]
    caveats = []
    if len(partial) == 1:
        caveats.append(notice("copy_partial", book=_name(partial[0]), missing=how_partial(partial[0])))
    elif partial:
        caveats.append(notice("copies_partial", books=_names(partial)))
    if without_notes:
        caveats.append(notice("copies_lack_footnotes", books=_names(without_notes)))
    return caveats


def how_partial(book: Book) -> Value:
    said = read_back(stored := book.missing or "")
    return said[0] if said else stored


def why_not_citable(book: Book) -> Notice:
    return notice("no_printed_page") if book.follows_print else notice("pages_follow_no_print")


def _name(book: Book) -> Notice:
    return notice("book_with_id", title=book.title, id=book.id)


def _names(books: Sequence[Book]) -> Notice | list[Notice]:
    names = [_name(book) for book in books[:_NAMED]]
    return notice("books_and_more", books=names, more=len(books) - _NAMED) if len(books) > _NAMED else names
