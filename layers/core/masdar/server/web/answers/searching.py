"""The answer to the page's one box: a place to go, or results from one corpus or from all."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, TypeAlias

from pydantic import Field

from masdar import telemetry
from masdar.api import Masdar
from masdar.errors import InvalidInput, NotLoaded
from masdar.hadith.collections import collections_listed
from masdar.hadith.types import GradeFilter
from masdar.notices import notice
from masdar.operations.arguments import Arguments, parse
from masdar.operations.library.search import SearchHit
from masdar.ranking.query_language import is_arabic_query
from masdar.ranking.stored_index import StoredIndex
from masdar.server.web.answers.destination import LONGEST_QUERY, also_meant, named_by, saying_in
from masdar.server.web.records import editions, whole_hadith, with_numbering_notices
from masdar.text.normalise import words

Corpus: TypeAlias = Literal["quran", "hadith", "library"]
Section: TypeAlias = dict[str, Any]

_PAGE, _OF_EACH, _DEEPEST = 10, 3, 100
_MERIT = ["exact_phrase", "sound", "all_terms", "words", "related", "topic", "weak"]
# A tool's remarks on its own length or reading of the query. The page pages, and labels each result.
_UNSAID = {"results_cut", "texts_cut", "list_cut", "read_as_sound", "read_as_reference", "only_these_books"}
_WORDS_TO_PLACE = 12


class _Find(Arguments):
    q: str
    corpus: Corpus | Literal["all"] = "all"
    literal: bool = False  # search for the words, whatever else they may be
    offset: int = Field(0, ge=0, le=100_000)
    language: str = "en"
    collections: str = ""
    grade: GradeFilter = "all"
    scope: str | None = None
    match: Literal["phrase", "words", "topic"] | None = None


def find(services: Masdar, given: Mapping[str, Any]) -> dict[str, Any]:
    asked = parse(_Find, given)
    query, everywhere = asked.q.strip(), asked.corpus == "all"
    if not words(query):
        raise InvalidInput(notice("query_has_no_words"), "q")
    if not asked.literal or len(query) > LONGEST_QUERY:
        destination = named_by(query) or (saying_in(services, query) if everywhere else None)
        if destination:
            return {"destination": destination}
    if asked.corpus == "all":
        sections = sorted((_or_refusal(services, corpus, asked) for corpus in _SEARCHES), key=_merit)
    else:
        sections = [_section(services, asked.corpus, asked, _PAGE)]
    return {"sections": sections, "also": [] if asked.offset else also_meant(services, query)}


def _or_refusal(services: Masdar, corpus: Corpus, asked: _Find) -> Section:
    try:
        return _section(services, corpus, asked, _OF_EACH)
    except (InvalidInput, NotLoaded) as refusal:
        said = [refusal.notice] if refusal.notice else []
        return {"corpus": corpus, "results": [], "notices": said, "refused": str(refusal)}


def _merit(section: Section) -> int:
    return _MERIT.index(section["results"][0]["quality"]) if section["results"] else len(_MERIT)


def _section(services: Masdar, corpus: Corpus, asked: _Find, size: int) -> Section:
    found = _SEARCHES[corpus](services, asked, size)
    said = [each for each in found.get("notices", []) if each["code"] not in _UNSAID]
    following = asked.offset + len(found["results"])
    return found | {
        "corpus": corpus,
        "notices": said,
        "offset": asked.offset,
        "previous": max(0, asked.offset - size) if asked.offset else None,
        "next": following if found["has_more"] else None,
    }


def _paged(search: Callable[[int], Mapping[str, Any]], offset: int, size: int) -> Section:
    """A ranking changes with its length, so a page has what a longer list adds to the pages before it."""
    first = search(size)
    ranked = {hit["reference"]: hit for hit in first["results"]}
    for limit in range(2 * size, min(offset + 2 * size, _DEEPEST) + 1, size):
        if len(ranked) < limit - size:
            break
        for hit in search(limit)["results"]:
            ranked.setdefault(hit["reference"], hit)
    by_sound = any(said["code"] == "read_as_sound" for said in first.get("notices", []))
    quality = "weak" if first["weak"] else "sound" if by_sound else None
    results = [hit | {"quality": quality or hit["matchQuality"]} for hit in ranked.values()]
    return {**first, "results": results[offset : offset + size], "has_more": len(results) > offset + size}


def _held_language(index: StoredIndex, asked: _Find) -> str:
    return asked.language if asked.language in index.use(lambda snapshot: snapshot.languages) else "en"


def _verses(services: Masdar, asked: _Find, size: int) -> Section:
    telemetry.record_tool("search_quran")
    language = _held_language(services.quran_index, asked)

    def search(limit: int) -> Mapping[str, Any]:
        return services.with_still_loading(services.quran_search.search(asked.q, limit, language), "quran")

    return _paged(search, asked.offset, size)


def _hadith(services: Masdar, asked: _Find, size: int) -> Section:
    telemetry.record_tool("search_hadith")
    slugs, language = collections_listed(asked.collections), _held_language(services.hadith_index, asked)

    def search(limit: int) -> Mapping[str, Any]:
        found = services.hadith_search.search(asked.q, slugs, asked.grade, limit, language)
        return services.with_still_loading(found, "hadith")

    found = _paged(search, asked.offset, size)
    whole = whole_hadith(services, [hit["id"] for hit in found["results"] if hit.get("truncated")])
    for hit in found["results"]:
        for name in filter(hit.get, ("textArabic", "textEnglish", "translation")):
            hit[name] = next((t for t in whole.get(hit["id"], ()) if t.startswith(hit[name])), hit[name])
    return found | {"results": [*map(with_numbering_notices, found["results"])]}


def _pages(services: Masdar, asked: _Find, size: int) -> Section:
    telemetry.record_tool("shamela_search")
    if not services.library.books():
        raise NotLoaded(notice("library_not_loaded"))
    # With no way chosen: the phrase if it is there, and otherwise the subject.
    unchosen = ["phrase"] * is_arabic_query(asked.q) + ["topic"]
    for match in [asked.match] if asked.match else unchosen:
        found = services.search_library(
            asked.q, match=match, scope=asked.scope, offset=asked.offset, limit=size
        )
        if found["total_verified"]:
            break
    books = editions(services, {hit["book_id"] for hit in found["results"]})
    results = [
        {
            **hit,
            "quality": "exact_phrase" if match == "phrase" else "topic" if match == "topic" else "words",
            "edition": books.get(hit["book_id"]),
            "opens": _opening(hit, asked.q, match),
        }
        for hit in found["results"]
    ]
    total = {} if match == "topic" else {"total": found["total_verified"]}
    return {**found, **total, "results": results, "match": match}


def _opening(hit: SearchHit, query: str, match: str) -> dict[str, str]:
    """What the reader is given, so that it finds the same words and so says the same of them."""
    if match == "topic":  # A snippet has the words that were found at its middle.
        shown = (hit["snippet_body"] or hit["snippet_foot"]).split()
        first = max(0, (len(shown) - _WORDS_TO_PLACE) // 2)
        query, match = " ".join(shown[first : first + _WORDS_TO_PLACE]), "phrase"
    return {"id": f"library:{hit['book_id']}:{hit['page_id']}", "q": query, "match": match}


_SEARCHES: dict[Corpus, Callable[[Masdar, _Find, int], Section]] = {
    "quran": _verses,
    "hadith": _hadith,
    "library": _pages,
}
