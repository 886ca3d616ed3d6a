"""A hadith with all that is held about it, and a page of a book with its citations."""

from collections.abc import Mapping
from typing import Any, Literal, get_args

from pydantic import Field

from masdar import telemetry
from masdar.api import Masdar
from masdar.db.translations import languages as languages_held
from masdar.hadith.types import HadithInclude
from masdar.library import printed
from masdar.library.caveats import copy_caveats, why_not_citable
from masdar.library.citation import Style, citation
from masdar.library.hits import Place
from masdar.library.queries import text_query
from masdar.library.words import query_keys
from masdar.notices import noted, notice
from masdar.operations.arguments import Arguments, parse
from masdar.operations.library.common import BookId, Number
from masdar.server.web.records import with_numbering_notices
from masdar.text.normalise import fold


class _Hadith(Arguments):
    reference: str
    language: str = "en"


class _Page(Arguments):
    book: BookId
    page: Number
    q: str = Field("", max_length=2_000)
    match: Literal["phrase", "words"] = "phrase"


def hadith(services: Masdar, given: Mapping[str, Any]) -> Mapping[str, Any]:
    telemetry.record_tool("get_hadith")
    asked = parse(_Hadith, given)
    held = services.db.read(lambda connection: languages_held(connection, "hadith"))
    language = asked.language if asked.language in held else "en"
    found = services.get_hadith(asked.reference, language=language, include=list(get_args(HadithInclude)))
    return {**found, "hadith": [*map(with_numbering_notices, found["hadith"])], "language": language}


def page(services: Masdar, given: Mapping[str, Any]) -> dict[str, Any]:
    """With `q`, the printed page and the warnings are those of its words, as the search gave them."""
    telemetry.record_tool("shamela_read")
    asked = parse(_Page, given)
    opened = services.library.page(asked.book, asked.page)
    book, record = opened.book, opened.page
    hit = None
    if query_keys(asked.q):
        hit = services.library.matched_on(book.id, record.id, text_query(asked.match, asked.q))
    if hit:
        pages, section = hit.place.printed_pages, hit.section
    else:
        pages = printed.in_body(book, record, 0, len(record.body))
        is_all_notes = record.foot and not fold(record.body)
        section = "unknown" if book.notes == "unmarked" else "footnote" if is_all_notes else "body"
    url, label = book.url(record.id), printed.label(pages)
    lost = notice("words_not_on_page") if asked.q and not hit else None
    return {
        "title": book.title,
        "author": book.author,
        "headings": [title.text for title in opened.titles],
        "body": record.body,
        "foot": record.foot,
        "marked": {"body": _marked(hit.body, record.body), "foot": _marked(hit.foot, record.foot)}
        if hit
        else {},
        "runsOn": bool(hit and hit.place.last_page_id != record.id),
        "section": section,
        "printedPage": label,
        "sourceUrl": url,
        "citations": {
            style: citation(style, book, pages, url, section == "footnote") for style in get_args(Style)
        },
        "previous": opened.previous_id,
        "next": opened.next_id,
        **noted([lost, None if label else why_not_citable(book), *copy_caveats([book])]),
    }


def _marked(place: Place | None, text: str) -> tuple[int, int] | None:
    return (place.start, min(place.end, len(text))) if place else None
