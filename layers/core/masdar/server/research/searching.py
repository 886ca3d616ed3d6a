"""One query over several corpora."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, TypeAlias

from typing_extensions import TypedDict

from masdar.api import Masdar
from masdar.errors import InvalidInput, NotLoaded
from masdar.hadith.collections import COLLECTIONS
from masdar.hadith.lookup import get_hadith
from masdar.hadith.types import Hadith
from masdar.library.caveats import copy_caveats
from masdar.library.words import query_keys
from masdar.server.research.labels import Label, hadith_label, page_label, verse_label
from masdar.text.excerpts import opening
from masdar.text.normalise import is_arabic, words

Quality: TypeAlias = Literal["reference", "exact_phrase", "all_terms", "related", "relaxed", "weak"]

# In order of merit, each with what it adds to a title.
_WARNINGS: dict[Quality, str] = {
    "reference": "",
    "exact_phrase": "",
    "all_terms": " [has the words, not the phrase]",
    "related": " [related, not the words searched for]",
    "relaxed": " [has only some of the words]",
    "weak": " [weak match]",
}
_EACH, _ALONE = 5, 10
_SNIPPET = 400


class Result(Label):
    text: str
    matchQuality: Quality


class Results(TypedDict):
    results: list[Result]
    note: str


class _Found(NamedTuple):
    results: list[Result]
    note: str


Corpus: TypeAlias = Callable[[Masdar, str, int], _Found]


def search_in(corpora: Sequence[Corpus], services: Masdar, query: str) -> Results:
    """A corpus that cannot be searched is named in the note. If none can be, that is an error."""
    if not words(query):
        raise InvalidInput("The query has no words in it.", "query")
    results: list[Result] = []
    notes: list[str] = []
    refusals: list[InvalidInput | NotLoaded] = []
    for corpus in corpora:
        try:
            found = corpus(services, query, _EACH if len(corpora) > 1 else _ALONE)
        except (InvalidInput, NotLoaded) as refusal:
            refusals.append(refusal)
            found = _Found([], str(refusal).replace("nothing was searched", "that was not searched"))
        results += found.results
        notes.append(found.note)
    if len(refusals) == len(corpora):
        raise type(refusals[0])(" ".join(map(str, refusals)))
    order = list(_WARNINGS)
    results.sort(key=lambda result: order.index(result["matchQuality"]))
    if not results:
        notes.insert(0, "Nothing was found. That says nothing of other books, nor of what is authentic.")
    return {"results": results, "note": " ".join(notes)}


def _result(label: Label, text: str, quality: Quality) -> Result:
    text = opening(text, _SNIPPET)
    return {**label, "title": label["title"] + _WARNINGS[quality], "text": text, "matchQuality": quality}


def _in_arabic(query: str) -> bool:
    return any(map(is_arabic, query_keys(query)))


def quran(services: Masdar, query: str, limit: int) -> _Found:
    found = services.quran_search.search(query, limit, "en")
    arabic = _in_arabic(query)
    by_reference = "read as a reference" in found.get("note", "")
    results = [
        _result(
            verse_label(verse),
            verse["textArabic"] if arabic else verse["textEnglish"],
            "weak" if found["weak"] else "reference" if by_reference else verse["matchQuality"],
        )
        for verse in found["results"]
    ]
    exact = found.get("exactMatches")
    more = f"The words occur {exact['count']} times." if exact and exact["count"] > limit else None
    return _Found(results, _noted("the Quran", more, found.get("note")))


def hadith(services: Masdar, query: str, limit: int) -> _Found:
    def result(record: Hadith, quality: Quality) -> Result:
        text = record["textArabic"] if _in_arabic(query) else record["textEnglish"]
        return _result(hadith_label(record), text, quality)

    try:
        named = get_hadith(services.db, query)["hadith"]
    except InvalidInput:  # Most queries are not references.
        found = services.hadith_search.search(query, list(COLLECTIONS), "all", limit)
        results = [result(hit, "weak" if found["weak"] else hit["matchQuality"]) for hit in found["results"]]
        return _Found(results, _noted("nine hadith collections, all grades", found.get("note")))
    return _Found(
        [result(record, "reference") for record in named], "The query was read as a hadith's reference."
    )


def library(services: Masdar, query: str, limit: int) -> _Found:
    if not _in_arabic(query):
        raise InvalidInput(
            "The classical library was not searched: it takes words in Arabic script.", "query"
        )
    found = services.library.passages(query_keys(query), None, limit)
    books = found.view.books
    if not books:
        raise NotLoaded(
            "The classical library is not loaded on this server, so nothing was searched. Its operator can run"
            " `masdar load library`."
        )
    results = []
    for hit in found.hits:
        label = page_label(hit.book, hit.page_id, hit.printed_page)
        if hit.section == "footnote":
            label["title"] += " [in an editor's footnote]"
        results.append(_result(label, hit.place.excerpt(_SNIPPET), hit.quality))
    searched = f"{len(books):,} library book{'s' * (len(books) > 1)}"
    finding = None if found.total else "The exact phrase is not in them."
    return _Found(results, _noted(searched, finding, *(said["text"] for said in copy_caveats(books))))


def _noted(searched: str, *notes: str | None) -> str:
    """A corpus's own remarks stand in brackets, so that they are not read as being about all the results."""
    remarks = " ".join(filter(None, notes))
    return f"Searched {searched} [{remarks}]." if remarks else f"Searched {searched}."
