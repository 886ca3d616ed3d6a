"""Search the classical library in six modes, with any filter on books."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated, Any, Literal, NotRequired

from pydantic import Field, field_validator
from typing_extensions import TypedDict

from masdar.errors import InvalidInput, NotFound
from masdar.library.model import Quality, Section
from masdar.library.scopes import SCOPES, Scope, ScopeName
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
    search_caveats,
)
from masdar.text.excerpts import opening
from masdar.text.normalise import is_arabic

if TYPE_CHECKING:
    from masdar.library.hits import Hit
    from masdar.library.library import Library
    from masdar.library.search import Found
    from masdar.library.topics.question import Question
    from masdar.library.topics.ranking import Topical

_SNIPPET = 280
_ROOM_FOR_TERMS = 5_000  # bytes
_DEEPEST_OFFSET = 100_000


class Filter(Arguments):
    name: ScopeName | None = Field(None, description="A named scope, in place of books or categories.")
    book_ids: list[BookId] = Field([], max_length=2_000)
    category_ids: list[Number] = Field([], max_length=50)
    author_ids: list[BookId] = Field([], max_length=500)
    period_from: Number | None = Field(None, description="The author's death, hijri.")
    period_to: Number | None = None

    def as_scope(self) -> Scope:
        if self.name and (self.book_ids or self.category_ids):
            raise InvalidInput(
                "Give `scope.name`, or `book_ids` and `category_ids`, not both.", field="scope"
            )
        if self.period_to is not None and (self.period_from or 0) > self.period_to:
            raise InvalidInput("`period_from` must not be after `period_to`.", field="scope")
        books = (
            SCOPES[self.name] if self.name else Scope(set(self.book_ids) or None, self.category_ids or None)
        )
        authors = set(self.author_ids) or None
        return replace(books, author_ids=authors, period_from=self.period_from, period_to=self.period_to)


_Items = Annotated[list[Annotated[str, Field(max_length=200)]], Field(max_length=10)]


class Search(Arguments):
    match: Literal["words", "phrase", "near", "exact", "boolean", "topic"] = Field(
        "words",
        description="words: all on one page, also with و ف ب ك ل ال attached. phrase: in this order. near: in any"
        " order, within `distance`. exact: a phrase with vowels and hamza just as typed. boolean: uses `all_of`,"
        " `any_of` and `none_of`, lists of words or phrases. topic: a subject or question, in Arabic or English.",
    )
    query: str = Field("", max_length=500, description="Arabic words, or the topic. Not needed for boolean.")
    distance: int = Field(5, ge=1, le=50, description="For near: the most words from the first to the last.")
    all_of: _Items = Field([])
    any_of: _Items = Field([])
    none_of: _Items = Field([])
    scope: Filter | None = Field(None, description="A book must pass every filter. Without it, every book.")
    search_in: list[Literal["body", "foot"]] = Field([], description="Default: both.")
    limit: int = Field(20, ge=1, le=100)
    offset: int = Field(0, ge=0, le=_DEEPEST_OFFSET)

    @field_validator("scope", mode="before")
    @classmethod
    def _by_name(cls, scope: Any) -> Any:
        return {"name": scope} if isinstance(scope, str) else scope


class SearchHit(TypedDict):
    book_id: int
    book_name: str
    author_name: str | None
    page_id: int
    printed_page: str | None
    citable: bool
    matched_in: list[Literal["body", "foot"]]
    matched_in_section: Section
    snippet_body: str
    snippet_foot: str
    source_url: str | None
    continues_on_page_id: NotRequired[int]
    heading: NotRequired[str]


class SearchedTerm(TypedDict):
    arabic: str
    weight: float
    stands_for: str


class SearchResults(Remarks):
    results: list[SearchHit]
    total_verified: int
    candidate_cap_hit: bool
    scope_count: int
    has_more: bool
    next_offset: int | None
    terms: NotRequired[list[SearchedTerm]]


def search_pages(library: "Library", arguments: Search) -> SearchResults:
    """By any `match` but topic."""
    from masdar.library.queries import boolean_query, text_query

    if arguments.match == "boolean":
        all_of = [*arguments.all_of, *query_keys(arguments.query)]
        query = boolean_query(all_of, arguments.any_of, arguments.none_of)
    else:
        _refuse_lists(arguments)
        query = text_query(arguments.match, arguments.query, arguments.distance)
    quality: Quality = "exact_phrase" if arguments.match in ("phrase", "exact") else "all_terms"
    query = replace(query, kinds=_kinds(arguments))
    found = library.search(query, quality, _scope(arguments), arguments.limit, arguments.offset)
    typed = " ".join([arguments.query, *arguments.all_of, *arguments.any_of, *arguments.none_of])
    needs_arabic = not found.total and not any(map(is_arabic, query_keys(typed)))
    hits = map(_search_hit, found.hits)
    return _results(arguments, found, hits, [notice("library_needs_arabic")] * needs_arabic)


def search_topic(
    library: "Library", arguments: Search, understand: Callable[[str], "Question"]
) -> SearchResults:
    _refuse_lists(arguments)
    if not query_keys(arguments.query):
        raise InvalidInput(notice("topic_needs_words"), field="query")
    question = understand(arguments.query)
    if not question.concepts:
        raise InvalidInput(notice("topic_not_understood"), field="query")
    found = library.topic(question, _scope(arguments), arguments.limit, arguments.offset, _kinds(arguments))
    hits = [_search_hit(hit) for hit in found.hits]
    for hit, heading in zip(hits, found.headings, strict=True):
        if heading:
            hit["heading"] = opening(heading, _SNIPPET)
    results = _results(arguments, found, hits, topic_caveats(question, found))
    results["terms"] = [
        {"arabic": arabic, "weight": weight, "stands_for": asked} for arabic, weight, asked in found.terms
    ]
    return results


def topic_caveats(question: "Question", found: "Topical") -> list[Notice]:
    caveats = [notice("topic_is_vague" if question.is_vague else "ranked_by_topic")] if found.hits else []
    if question.unknown:
        caveats.append(notice("topic_words_left_out", words=question.unknown[:10]))
    return caveats


def _refuse_lists(arguments: Search) -> None:
    if arguments.all_of or arguments.any_of or arguments.none_of:
        raise InvalidInput("`all_of`, `any_of` and `none_of` need `match` to be boolean.", field="match")


def _kinds(arguments: Search) -> list[int]:
    from masdar.library.index.layout import BODY, FOOT

    return [BODY if name == "body" else FOOT for name in arguments.search_in or ("body", "foot")]


def _scope(arguments: Search) -> Scope | None:
    return arguments.scope.as_scope() if arguments.scope else None


def _results(
    arguments: Search, found: "Found | Topical", hits: Iterable[SearchHit], said: list[Notice]
) -> SearchResults:
    books = found.view.books
    if not books:
        raise NotFound(notice("filter_holds_no_book"), field="scope")
    results = as_many_as_fit(hits, _ROOM_FOR_TERMS * (arguments.match == "topic"))
    following = arguments.offset + len(results)
    has_more = following < found.total
    scope = _scope(arguments)
    left_out = sorted(set(scope.book_ids or ()) - {book.id for book in books}) if scope else []
    if found.total:
        finding = [paging_notice(arguments.offset, len(results), len(results) < len(found.hits))]
    else:
        finding = [notice("no_match_in_books", count=len(books)), notice("only_these_books")]
    missing = notice("books_left_out", ids=left_out[:20]) if left_out else None
    remarked = remarks(*finding, *said, missing, *search_caveats(found))
    return {
        "results": results,
        "total_verified": found.total,
        "candidate_cap_hit": found.total_is_lower_bound,
        "scope_count": len(books),
        "has_more": has_more,
        "next_offset": following if has_more else None,
        "note": remarked["note"],
        "notices": remarked["notices"],
    }


def _search_hit(hit: "Hit") -> SearchHit:
    result: SearchHit = {
        "book_id": hit.book.id,
        "book_name": hit.book.title,
        "author_name": hit.book.author,
        "page_id": hit.page_id,
        "printed_page": hit.printed_page,
        "citable": hit.citable,
        "matched_in": ["body", "foot"] if hit.body and hit.foot else ["body"] if hit.body else ["foot"],
        "matched_in_section": hit.section,
        "snippet_body": hit.body.snippet(_SNIPPET) if hit.body else "",
        "snippet_foot": hit.foot.snippet(_SNIPPET) if hit.foot else "",
        "source_url": hit.url,
    }
    if hit.place.last_page_id != hit.page_id:
        result["continues_on_page_id"] = hit.place.last_page_id
    return result
