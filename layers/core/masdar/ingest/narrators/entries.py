"""The numbered entries of a book of narrators, and the collections that each is marked with."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from masdar.ingest.sayings.paged_text import PrintedPage, read_paged
from masdar.narrators.people import SIX_BOOKS
from masdar.text.normalise import words

_ENTRY = re.compile(r"^(?:\${1,2} )?(\d{1,4}) (?![\d(])(.+)$", re.MULTILINE)
_BLANK_PAGE = re.compile(r" صفحة (?:خالية|فارغة)")  # a typist's note
_SIGLA = {
    "ع": SIX_BOOKS,
    "4": SIX_BOOKS[2:],
    **{siglum: (book,) for siglum, book in zip("خمدتسق", SIX_BOOKS, strict=True)},
    "خت": ("bukhari",),
    "مق": ("muslim",),
    "بخ": ("adab",),
    "تم": ("shamail",),
    # The six compilers' other books, and the word for a namesake who is in none.
    **dict.fromkeys(words("عخ ر ي مد صد خد قد ف ل كد عس كن فق سي ص تمييز مقرونا متابعة تبعا"), ()),
}


class Entry(NamedTuple):
    number: str
    text: str
    page: PrintedPage | None
    keys: list[str]
    collections: list[str]


def read_entries(path: Path) -> Iterator[Entry]:
    book = read_paged(path)
    for found in _ENTRY.finditer(book.text):
        text = _BLANK_PAGE.sub("", found[2])
        if keys := words(text):
            yield Entry(found[1], text, book.page_at(found.start(2)), keys, _collections(keys))


def _collections(keys: list[str]) -> list[str]:
    marked = set[str]()
    for key in reversed(keys):
        if key == "سوي":  # al-Dhahabi's "all but"
            return [book for book in SIX_BOOKS if book not in marked]
        if key not in _SIGLA:
            break
        marked.update(_SIGLA[key])
    return [book for book in (*SIX_BOOKS, "adab", "shamail") if book in marked]
