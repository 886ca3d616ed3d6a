"""Find a phrase in one of the twelve scopes, or the nearest thing to it."""

from typing import TYPE_CHECKING, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from masdar.errors import InvalidInput, NotFound
from masdar.library.model import Quality, Section
from masdar.library.scopes import WHOLE_SIZES, ScopeName
from masdar.library.words import query_keys
from masdar.notices import notice
from masdar.operations.arguments import Arguments
from masdar.operations.library.common import (
    Remarks,
    remarks,
    search_caveats,
)
from masdar.text.normalise import is_arabic

if TYPE_CHECKING:
    from masdar.library.hits import Hit
    from masdar.library.library import Library

_EXCERPT = 1_600


class SearchLibrary(Arguments):
    query: str = Field(
        max_length=500, description="Arabic words as they would be printed; vowels are optional."
    )
    scope: ScopeName = Field(
        description="hadith-primary is the Six Books, the Muwatta and the Musnad; tafsir-canonical is six"
        " major commentaries; the rest are whole subjects."
    )
    limit: int = Field(5, ge=1, le=10)


class Passage(TypedDict):
    book: str
    author: str | None
    authorDied: int | None
    bookId: int
    pageId: int
    printedPage: str | None
    arabic: str
    matchedIn: Section
    matchQuality: Quality
    sourceUrl: str | None
    citable: bool
    footnote: NotRequired[str]
    continuesOnPageId: NotRequired[int]
    edition: NotRequired[str]
    editor: NotRequired[str]
    publisher: NotRequired[str]


class Passages(Remarks):
    passages: list[Passage]
    scope: str
    booksSearched: int
    totalMatches: int | None
    totalIsLowerBound: bool
    relaxedToTokens: bool


def find_phrase(library: "Library", arguments: SearchLibrary) -> Passages:
    keys = query_keys(arguments.query)
    if not any(map(is_arabic, keys)):
        raise InvalidInput(notice("library_needs_arabic"), field="query")
    scope = arguments.scope
    found = library.passages(keys, scope, arguments.limit)
    held = len(found.view.books)
    if not held:
        raise NotFound(notice("scope_not_held", scope=scope), field="scope")
    if found.total:
        finding = []
    elif not found.hits:
        finding = [notice("scope_has_no_word", count=held, scope=scope), notice("only_these_books")]
    else:
        have = (
            "passages_have_all_words" if found.hits[0].quality == "all_terms" else "passages_have_some_words"
        )
        finding = [notice("scope_lacks_phrase", count=held, scope=scope), notice(have)]
    whole = WHOLE_SIZES[scope]
    coverage = notice("scope_partly_held", whole=whole, held=held) if held < whole else None
    return {
        "passages": [_passage(hit) for hit in found.hits],
        "scope": scope,
        "booksSearched": held,
        "totalMatches": found.total or None,
        "totalIsLowerBound": found.total_is_lower_bound,
        "relaxedToTokens": not found.total,
        **remarks(*finding, coverage, *search_caveats(found)),
    }


def _passage(hit: "Hit") -> Passage:
    book = hit.book
    # With words in both, `arabic` and `printedPage` are the body's, and the notes get a part of the room.
    place, foot = hit.place, hit.foot if hit.body else None
    passage: Passage = {
        "book": book.title,
        "author": book.author,
        "authorDied": book.died,
        "bookId": book.id,
        "pageId": hit.page_id,
        "printedPage": hit.printed_page,
        "arabic": place.excerpt(_EXCERPT - (500 if foot else 0)),
        "matchedIn": hit.section,
        "matchQuality": hit.quality,
        "sourceUrl": hit.url,
        "citable": hit.citable,
    }
    if foot:
        passage["footnote"] = foot.excerpt(500)
    if place.last_page_id != hit.page_id:
        passage["continuesOnPageId"] = place.last_page_id
    if book.edition:
        passage["edition"] = book.edition
    if book.editor:
        passage["editor"] = book.editor
    if book.publisher:
        passage["publisher"] = book.publisher
    return passage
