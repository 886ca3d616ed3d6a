"""What the page shows of a source beyond what a tool has room for."""

from collections.abc import Collection, Mapping
from typing import Any

from masdar.api import Masdar
from masdar.library.citation import citation
from masdar.library.scopes import Scope
from masdar.notices import read_back

_TEXTS = """
SELECT id, arabic || ARRAY(SELECT text FROM translations WHERE corpus = 'hadith' AND record = id COLLATE "C")
FROM hadith WHERE id = ANY(%s)
"""


def whole_hadith(services: Masdar, ids: Collection[str]) -> dict[str, list[str]]:
    """The Arabic of each, and every translation."""
    return {row[0]: row[1] for row in services.db.rows(_TEXTS, [list(ids)])}


def with_numbering_notices(hadith: Mapping[str, Any]) -> dict[str, Any]:
    return {**hadith, "numberingNotices": read_back(hadith.get("numberingNote", ""))}


def editions(services: Masdar, book_ids: Collection[int]) -> dict[int, str]:
    """Each book's full citation, up to the page."""
    books = services.library.books(Scope(set(book_ids))) if book_ids else []
    return {book.id: citation("full", book, [None], None, False).removesuffix(".") for book in books}
