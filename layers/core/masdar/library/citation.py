"""Citations, from a book's card. What the card does not say is left out."""

import re
from typing import Literal, TypeAlias

from masdar.library.model import Book
from masdar.library.printed import PrintedPage, label
from masdar.text.controls import without_controls
from masdar.text.normalise import ascii_digits

Style: TypeAlias = Literal["shamela", "short", "full", "bibtex", "ris"]

_YEAR = re.compile(r"\b(1[5-9]\d\d|20\d\d)\s*م\b")
_TEX = {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}


def citation(
    style: Style, book: Book, pages: list[PrintedPage | None], url: str | None, in_footnote: bool
) -> str:
    return without_controls(_written(style, book, pages, url, in_footnote))


def _written(
    style: Style, book: Book, pages: list[PrintedPage | None], url: str | None, in_footnote: bool
) -> str:
    where = label(pages)
    footnote = "الحاشية" if in_footnote else None
    if style == "shamela":
        place = _joined(where if pages[0] is None or pages[0].part else f"ص{where}", footnote)
        return f"«{book.title}» ({place})" if place else f"«{book.title}»"
    page = where and (where if pages[0] and pages[0].part else f"ص {where}")
    if style == "short":
        return _joined(book.author, book.title, page, footnote) + "."
    if style == "full":
        editor = book.editor and f"تحقيق: {book.editor}"
        return (
            _joined(_dated_author(book), book.title, editor, book.publisher, _edition(book), page, footnote)
            + "."
        )

    first = pages[0]
    last = pages[-1] if first and pages[-1] != first else None
    year = _YEAR.search(ascii_digits(book.edition or ""))
    fields = [
        ("author", "AU", book.author),
        ("title", "TI", book.title),
        ("editor", "ED", book.editor),
        ("publisher", "PB", book.publisher),
        ("edition", "ET", book.edition),
        ("year", "PY", year and year[1]),
        ("volume", "VL", first and first.part),
        ("pages", None, first and f"{first.number}{f'--{last.number}' if last else ''}"),
        (None, "SP", first and str(first.number)),
        (None, "EP", last and str(last.number)),
        ("note", "N1", footnote),
        ("url", "UR", url),
    ]
    known = [
        (bibtex, ris, " ".join(value.split())) for bibtex, ris, value in fields if isinstance(value, str)
    ]
    if style == "ris":
        return "\n".join(["TY  - BOOK", *(f"{tag}  - {value}" for _, tag, value in known if tag), "ER  - "])
    lines = [f"  {name} = {{{_bibtex(name, value)}}}," for name, _, value in known if name]
    return "\n".join([f"@book{{shamela{book.id},", *lines, "}"])


def _dated_author(book: Book) -> str | None:
    """Of joint authors, written «زيد - عمرو», the year is the first's."""
    if not (book.author and book.died):
        return book.author
    first, dash, others = book.author.partition(" - ")
    return f"{first} (ت {book.died} هـ){dash}{others}"


def _edition(book: Book) -> str | None:
    """A card may give only the year."""
    if book.edition is None or re.match(r"\W*\d{4}", book.edition):
        return book.edition
    return f"الطبعة: {book.edition}"


def _joined(*parts: str | None) -> str:
    return "، ".join(part.rstrip(". ") for part in parts if part)


def _bibtex(name: str, value: str) -> str:
    escaped = re.sub(r"[\\~^{}%&#$_]", lambda sign: _TEX.get(sign[0], "\\" + sign[0]), value)
    # Braces keep BibTeX from taking the last word of an Arabic name for a surname.
    return f"{{{escaped}}}" if name in ("author", "editor") else escaped
