"""Read the classical library: pages, runs of pages, tables of contents and sections."""

import itertools
from typing import TYPE_CHECKING, Literal, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from masdar.db.database import Connection
from masdar.errors import InvalidInput
from masdar.library import printed, reading
from masdar.library.caveats import copy_caveats, why_not_citable
from masdar.library.model import LAST_ID, Book, Page
from masdar.notices import Notice, notice
from masdar.operations.arguments import Arguments
from masdar.operations.library.common import (
    BookId,
    Number,
    Remarks,
    as_many_as_fit,
    paging_notice,
    remarks,
    required,
)

if TYPE_CHECKING:
    from masdar.library.library import Library

PART_LENGTH = 4_000
_MOST_PAGES = 50


class Read(Arguments):
    unit: Literal["page", "range", "toc", "section"] = Field(
        description="page needs `page_id`; range, `start_page_id`; section, `title_id`."
    )
    book_id: BookId
    page_id: Number | None = Field(None, description="From a search. It is not the printed page.")
    body_part: Number = Field(1, description="For a long page: from 1 to `body_total_parts`.")
    start_page_id: Number | None = Field(None, description="For range, or to go on with a section.")
    count: int | None = Field(None, ge=1, le=_MOST_PAGES, description="Pages to read. Default for range: 5.")
    parent_id: Number | None = Field(None, description="For toc: list the headings under this one.")
    depth: int = Field(1, ge=1, le=10)
    offset: Number = Field(0, description="For a long toc.")
    title_id: Number | None = None


class TitleResult(TypedDict):
    title_id: int
    title_text: str
    page_id: int


class PageText(TypedDict):
    page_id: int
    printed_page: str | None
    printed_pages: list[str]
    citable: bool
    source_url: str | None
    body: str
    foot: str
    body_part: int
    body_total_parts: int


class TocEntry(TitleResult):
    parent_id: int | None
    level: int
    has_children: bool


class Reading(Remarks):
    book_id: int
    book_name: str
    author_name: str | None
    citable: bool
    page_id: NotRequired[int]
    printed_page: NotRequired[str | None]
    printed_pages: NotRequired[list[str]]
    source_url: NotRequired[str | None]
    body: NotRequired[str]
    foot: NotRequired[str]
    body_part: NotRequired[int]
    body_total_parts: NotRequired[int]
    prev_page_id: NotRequired[int | None]
    next_page_id: NotRequired[int | None]
    containing_titles: NotRequired[list[TitleResult]]
    title: NotRequired[TitleResult]
    pages: NotRequired[list[PageText]]
    titles: NotRequired[list[TocEntry]]
    has_more: NotRequired[bool]
    next_start_page_id: NotRequired[int | None]
    next_offset: NotRequired[int | None]


def read(library: "Library", arguments: Read) -> Reading:
    read = {"page": _page, "range": _range, "toc": _toc, "section": _section}[arguments.unit]
    return library.with_snapshot(
        lambda connection, snapshot: read(connection, snapshot.book(arguments.book_id), arguments)
    )


def _title(title: reading.Title) -> TitleResult:
    return {"title_id": title.id, "title_text": title.text, "page_id": title.page_id}


def _about(book: Book, citable: bool, *notices: Notice | None) -> Reading:
    said = remarks(*notices, None if citable else why_not_citable(book), *copy_caveats([book]))
    return {
        "book_id": book.id,
        "book_name": book.title,
        "author_name": book.author,
        "citable": citable,
        "note": said["note"],
        "notices": said["notices"],
    }


def _parts(text: str, length: int) -> list[str]:
    """Pieces that join to make the text, cut between words where that takes no more pieces."""
    pieces, start = [], 0
    for left in range(-(-len(text) // length), 1, -1):
        end = start + length
        floor = max(len(text) - (left - 1) * length, end - 100)
        space = max(text.rfind(" ", floor, end), text.rfind("\n", floor, end))
        pieces.append(text[start : (start := space + 1 if space >= 0 else end)])
    return [*pieces, text[start:]]


def _text(book: Book, page: Page, part: int = 1) -> PageText:
    bodies = _parts(page.body, PART_LENGTH)
    total = len(bodies)
    if not 1 <= part <= total:
        raise InvalidInput(f"`body_part` must be from 1 to {total} for this page.", field="body_part")
    first = printed.at(book, page, sum(map(len, bodies[: part - 1])))
    return {
        "page_id": page.id,
        "printed_page": first,
        "printed_pages": [str(on) for on in printed.spanned(book, page)],
        "citable": first is not None,
        "source_url": book.url(page.id),
        "body": bodies[part - 1],
        "foot": page.foot if part == 1 else "",
        "body_part": part,
        "body_total_parts": total,
    }


def _page(connection: Connection, book: Book, arguments: Read) -> Reading:
    opened = reading.open_page(connection, book, required(arguments.page_id, "page_id", "`unit` is page"))
    text = _text(book, opened.page, arguments.body_part)
    total = text["body_total_parts"]
    parts = notice("page_in_parts", part=arguments.body_part, total=total) if total > 1 else None
    later = not text["citable"] and text["printed_pages"]
    return {
        **_about(book, text["citable"], parts, notice("citable_after_page_mark") if later else None),
        **text,
        "prev_page_id": opened.previous_id,
        "next_page_id": opened.next_id,
        "containing_titles": [_title(title) for title in opened.titles],
    }


def _range(connection: Connection, book: Book, arguments: Read) -> Reading:
    first = required(arguments.start_page_id, "start_page_id", "`unit` is range")
    return _run(connection, book, first, LAST_ID, arguments.count or 5)


def _section(connection: Connection, book: Book, arguments: Read) -> Reading:
    contents = reading.Contents(connection, book)
    title = contents.title(required(arguments.title_id, "title_id", "`unit` is section"))
    following = contents.after(title)
    last = LAST_ID if following is None else reading.last_page_before(connection, book, title, following)
    first = max(title.page_id, arguments.start_page_id or 0)
    if first > last:
        raise InvalidInput(f"This section ends at page id {last}.", field="start_page_id")
    return {
        **_run(connection, book, first, last, arguments.count or _MOST_PAGES),
        "title": _title(title),
    }


def _run(connection: Connection, book: Book, first: int, last: int, count: int) -> Reading:
    pages = [page for page in reading.pages_from(connection, book, first, count + 1) if page.id <= last]
    if not pages:
        raise reading.no_such_page(connection, book, first)
    texts = as_many_as_fit(_text(book, page) for page in pages[:count])
    following = pages[len(texts)].id if len(texts) < len(pages) else None
    long = [text["page_id"] for text in texts if text["body_total_parts"] > 1]
    about = _about(
        book,
        all(text["citable"] for text in texts),
        notice("pages_cut") if len(texts) < len(pages[:count]) else None,
        notice("pages_have_more_parts", ids=long) if long else None,
    )
    return {**about, "pages": texts, "has_more": following is not None, "next_start_page_id": following}


def _toc(connection: Connection, book: Book, arguments: Read) -> Reading:
    contents = reading.Contents(connection, book)
    parent = contents.title(arguments.parent_id).id if arguments.parent_id else None
    titles = list(contents.below(parent, arguments.depth))
    entries = as_many_as_fit(
        TocEntry(
            **_title(title),
            parent_id=title.parent_id,
            level=level,
            has_children=title.id in contents.children,
        )
        for level, title in itertools.islice(titles, arguments.offset, None)
    )
    following = arguments.offset + len(entries)
    has_more = following < len(titles)
    finding = paging_notice(arguments.offset, len(entries), has_more) if titles else notice("no_headings")
    return {
        **_about(book, book.has_printed_pages, finding),
        "titles": entries,
        "has_more": has_more,
        "next_offset": following if has_more else None,
    }
