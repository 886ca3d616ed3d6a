"""Search the classical library in five modes, with any filter on books."""

from dataclasses import replace
from typing import TYPE_CHECKING, Annotated, Any, Literal, NotRequired

from pydantic import Field, field_validator
from typing_extensions import TypedDict

from masdar.errors import InvalidInput, NotFound
from masdar.library.model import Quality, Section
from masdar.library.scopes import SCOPES, Scope, ScopeName
from masdar.library.words import query_keys
from masdar.notices import notice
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
from masdar.text.normalise import is_arabic

if TYPE_CHECKING:
    from masdar.library.hits import Hit
    from masdar.library.library import Library

_SNIPPET = 280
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
    match: Literal["words", "phrase", "near", "exact", "boolean"] = Field(
        "words",
        description="words: all on one page, also with و ف ب ك ل ال attached. phrase: in this order. near: in any"
        " order, within `distance`. exact: a phrase with vowels and hamza just as typed. boolean: uses `all_of`,"
        " `any_of` and `none_of`, lists of words or phrases.",
    )
    query: str = Field("", max_length=500, description="Arabic words. Not needed for boolean.")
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


class SearchResults(Remarks):
    results: list[SearchHit]
    total_verified: int
    candidate_cap_hit: bool
    scope_count: int
    has_more: bool
    next_offset: int | None


def search_pages(library: "Library", arguments: Search) -> SearchResults:
    from masdar.library.index.layout import BODY, FOOT
    from masdar.library.queries import boolean_query, text_query

    lists = [*arguments.all_of, *arguments.any_of, *arguments.none_of]
    if arguments.match == "boolean":
        all_of = [*arguments.all_of, *query_keys(arguments.query)]
        query = boolean_query(all_of, arguments.any_of, arguments.none_of)
    elif lists:
        raise InvalidInput("`all_of`, `any_of` and `none_of` need `match` to be boolean.", field="match")
    else:
        query = text_query(arguments.match, arguments.query, arguments.distance)
    if arguments.search_in:
        query = replace(query, kinds=[BODY if name == "body" else FOOT for name in arguments.search_in])

    scope = arguments.scope.as_scope() if arguments.scope else None
    quality: Quality = "exact_phrase" if arguments.match in ("phrase", "exact") else "all_terms"
    found = library.search(query, quality, scope, arguments.limit, arguments.offset)
    books = found.view.books
    if not books:
        raise NotFound(notice("filter_holds_no_book"), field="scope")
    results = as_many_as_fit(map(_search_hit, found.hits))
    following = arguments.offset + len(results)
    has_more = following < found.total
    left_out = sorted(set(scope.book_ids or ()) - {book.id for book in books}) if scope else []
    no_arabic = not any(map(is_arabic, query_keys(" ".join([arguments.query, *lists]))))
    if found.total:
        finding = [paging_notice(arguments.offset, len(results), len(results) < len(found.hits))]
    else:
        finding = [notice("no_match_in_books", count=len(books)), notice("only_these_books")]
        finding += [notice("library_needs_arabic")] * no_arabic
    return {
        "results": results,
        "total_verified": found.total,
        "candidate_cap_hit": found.total_is_lower_bound,
        "scope_count": len(books),
        "has_more": has_more,
        "next_offset": following if has_more else None,
        **remarks(
            *finding,
            notice("books_left_out", ids=left_out[:20]) if left_out else None,
            *search_caveats(found),
        ),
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
