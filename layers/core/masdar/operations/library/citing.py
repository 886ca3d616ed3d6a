"""Cite the classical library, and go from a printed page to the records that hold it."""

from typing import TYPE_CHECKING, Literal, NotRequired

from pydantic import Field

from masdar.db.database import Connection
from masdar.errors import InvalidInput, NotFound
from masdar.library import printed, reading
from masdar.library.caveats import copy_caveats, why_not_citable
from masdar.library.citation import Style, citation
from masdar.library.model import Book, Section
from masdar.library.words import query_keys
from masdar.notices import Notice, notice
from masdar.operations.arguments import Arguments
from masdar.operations.library.common import (
    BookId,
    Number,
    Remarks,
    remarks,
    required,
)
from masdar.text.normalise import fold
from masdar.text.prefixes import without_article

if TYPE_CHECKING:
    from masdar.library.library import Library


class Cite(Arguments):
    mode: Literal["citation", "printed_page"] = Field(
        description="citation needs `page_id`. printed_page needs `page` and, if the book has volumes, `part`."
    )
    book_id: BookId
    page_id: Number | None = None
    text: str | None = Field(None, max_length=5_000, description="The words cited, to find their own page.")
    style: Style = "shamela"
    part: str | None = Field(None, max_length=100, description="The volume: its number or its name.")
    page: Number | None = Field(None, description="The printed page.")


class Cited(Remarks):
    book_id: int
    book_name: str
    author_name: str | None
    printed_page: str | None
    citable: bool
    citation: NotRequired[str]
    style: NotRequired[Style]
    page_id: NotRequired[int]
    matched_in_section: NotRequired[Section]
    source_url: NotRequired[str | None]
    page_ids: NotRequired[list[int]]


def cite(library: "Library", arguments: Cite) -> Cited:
    if arguments.mode == "citation":
        return _citation(library, arguments)
    return library.with_snapshot(
        lambda connection, snapshot: _page_ids(connection, snapshot.book(arguments.book_id), arguments)
    )


def _about(book: Book, printed_page: str | None, *notices: Notice | None) -> Cited:
    said = remarks(*notices)
    return {
        "book_id": book.id,
        "book_name": book.title,
        "author_name": book.author,
        "printed_page": printed_page,
        "citable": printed_page is not None,
        "note": said["note"],
        "notices": said["notices"],
    }


def _citation(library: "Library", arguments: Cite) -> Cited:
    page_id = required(arguments.page_id, "page_id", "`mode` is citation")
    book, page, *_ = library.page(arguments.book_id, page_id)
    hit = None
    if keys := query_keys(arguments.text or ""):
        hit = library.placed(book.id, page_id, keys)
        if hit is None:
            raise NotFound(
                f"Those words do not begin on page id {page_id} of book {book.id}. Copy them exactly, or find their"
                " page with `shamela_search`.",
                field="text",
            )
    pages = hit.place.printed_pages if hit else printed.in_body(book, page, 0, len(page.body))
    in_footnote = hit.section == "footnote" if hit else bool(page.foot) and not fold(page.body)
    result = _about(
        book,
        printed.label(pages),
        *([] if pages[0] else [why_not_citable(book), notice("citation_has_no_page")]),
        notice("record_spans_pages") if len(set(pages)) > 1 and not hit else None,
        notice("cited_words_in_footnote") if in_footnote else None,
        notice("copy_does_not_mark_footnotes") if book.notes == "unmarked" else None,
    )
    result["citation"] = citation(arguments.style, book, pages, book.url(page_id), in_footnote)
    result["style"] = arguments.style
    result["page_id"] = page_id
    result["source_url"] = book.url(page_id)
    if hit:
        result["matched_in_section"] = hit.section
    return result


def _page_ids(connection: Connection, book: Book, arguments: Cite) -> Cited:
    number = required(arguments.page, "page", "`mode` is printed_page")
    parts = reading.parts(connection, book)
    if not (book.has_printed_pages and parts):
        return {**_about(book, None, why_not_citable(book)), "page_ids": []}
    names = [*dict.fromkeys(part or "1" for part in parts)][:60]
    if not arguments.part and book.multi_volume:
        raise InvalidInput(f"This book has volumes. Send `part`, one of: {', '.join(names)}.", field="part")
    wanted = _part_key(arguments.part or "1")
    # In a book of one volume, some records may say "1" and others nothing.
    matching = [part for part in parts if _part_key(part or "1") == wanted]
    page_ids = sorted(
        n for part in matching for n in reading.pages_printed_on(connection, book, part, number)
    )
    if page_ids:
        apart = page_ids[-1] - page_ids[0] >= len(page_ids)
        twice = notice("page_number_may_repeat")
        where = str(printed.printed_page(book, matching[0], number))
        return {**_about(book, where, twice if apart else None), "page_ids": page_ids}
    if matching:
        ends = [end for part in matching for end in parts[part]]
        why = notice("printed_page_not_marked", page=number, first=min(ends), last=max(ends))
    else:
        why = notice("volume_not_numbered", volume=arguments.part or "1", volumes=names)
    return {**_about(book, None, why, *copy_caveats([book])), "page_ids": []}


def _part_key(part: str) -> str:
    """One key for 1, 01, ١ and «جـ ١», and one for «مقدمة» and «المقدمة»."""
    keys = (without_article(key).lstrip("0") for key in fold(part).split())
    return " ".join(key for key in keys if key not in ("ج", "جزء", "مجلد", "vol", "v"))
