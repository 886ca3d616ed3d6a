"""What the page shows of a source beyond what a tool has room for."""

from collections.abc import Collection

from masdar.api import Masdar
from masdar.hadith.lookup import TRANSLATED
from masdar.library.citation import citation
from masdar.library.scopes import Scope


def whole_hadith(services: Masdar, ids: Collection[str]) -> dict[str, tuple[str, str]]:
    """The Arabic and the English of each."""
    query = f"SELECT id, arabic, {TRANSLATED.english} FROM hadith WHERE id = ANY(%s)"
    return {id_: (arabic, english) for id_, arabic, english in services.db.rows(query, [list(ids)])}


def editions(services: Masdar, book_ids: Collection[int]) -> dict[int, str]:
    """Each book's full citation, up to the page."""
    books = services.library.books(Scope(set(book_ids))) if book_ids else []
    return {book.id: citation("full", book, [None], None, False).removesuffix(".") for book in books}
