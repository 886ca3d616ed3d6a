"""One query over several corpora."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

from typing_extensions import TypedDict

from masdar.api import Masdar
from masdar.errors import InvalidInput, MasdarError, NotLoaded
from masdar.hadith.collections import COLLECTIONS
from masdar.hadith.lookup import get_hadith
from masdar.hadith.types import FoundHadith, HadithHit
from masdar.languages.recognition import recognise
from masdar.library.caveats import copy_caveats
from masdar.library.words import query_keys
from masdar.notices import Notice, noted, notice
from masdar.operations.library.search import topic_caveats
from masdar.server.research.labels import Label, hadith_label, page_label, verse_label
from masdar.text.excerpts import opening
from masdar.text.normalise import is_arabic, words

if TYPE_CHECKING:
    from masdar.library.hits import Hit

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
_TERMS_NAMED = 6


class Result(Label):
    text: str
    matchQuality: Quality


class Results(TypedDict):
    results: list[Result]
    note: str
    notices: list[Notice]


class _Found(NamedTuple):
    results: list[Result]
    notice: Notice


Corpus: TypeAlias = Callable[[Masdar, str, int], _Found]


def search_in(corpora: Sequence[Corpus], services: Masdar, query: str) -> Results:
    """A corpus that cannot be searched is named in the note. If none can be, that is an error."""
    if not words(query):
        raise InvalidInput("The query has no words in it.", "query")
    results: list[Result] = []
    notices: list[Notice] = []
    refusals: list[InvalidInput | NotLoaded] = []
    for corpus in corpora:
        try:
            found = corpus(services, query, _EACH if len(corpora) > 1 else _ALONE)
        except (InvalidInput, NotLoaded) as refusal:
            refusals.append(refusal)
            found = _Found([], _reason(refusal))
        results += found.results
        notices.append(found.notice)
    if len(refusals) == len(corpora):
        raise type(refusals[0])(notice("every_corpus_refused", reasons=[*map(_reason, refusals)]))
    order = list(_WARNINGS)
    results.sort(key=lambda result: order.index(result["matchQuality"]))
    if not results:
        notices.insert(0, notice("nothing_found_anywhere"))
    return {"results": results, "note": noted(notices)["note"], "notices": notices}


def _reason(refusal: MasdarError) -> Notice:
    return refusal.notice or notice("refused", message=str(refusal))


def _result(label: Label, text: str, quality: Quality) -> Result:
    text = opening(text, _SNIPPET)
    return {**label, "title": label["title"] + _WARNINGS[quality], "text": text, "matchQuality": quality}


def _with_translator(label: Label, translator: str | None) -> Label:
    return {**label, "title": f"{label['title']}, translation: {translator}"} if translator else label


def _in_arabic(query: str) -> bool:
    return any(map(is_arabic, query_keys(query))) and recognise(query) not in ("ur", "fa")


def quran(services: Masdar, query: str, limit: int) -> _Found:
    found = services.quran_search.search(query, limit, "en")
    arabic = _in_arabic(query)
    said = found.get("notices", [])
    by_reference = any(each["code"] == "read_as_reference" for each in said)
    results = [
        _result(
            _with_translator(verse_label(verse), verse.get("translationBy")),
            verse.get("translation") or verse["textArabic" if arabic else "textEnglish"],
            "weak" if found["weak"] else "reference" if by_reference else verse["matchQuality"],
        )
        for verse in found["results"]
    ]
    exact = found.get("exactMatches")
    more = notice("words_occur_times", count=exact["count"]) if exact and exact["count"] > limit else None
    return _Found(results, _searched(notice("the_quran"), more, *said))


def hadith(services: Masdar, query: str, limit: int) -> _Found:
    def result(record: FoundHadith | HadithHit, quality: Quality) -> Result:
        text = record.get("translation") or record["textArabic" if _in_arabic(query) else "textEnglish"]
        return _result(_with_translator(hadith_label(record), record.get("translationBy")), text, quality)

    try:
        named = get_hadith(services.db, query)["hadith"]
    except InvalidInput:  # Most queries are not references.
        found = services.hadith_search.search(query, list(COLLECTIONS), "all", limit)
        results = [result(hit, "weak" if found["weak"] else hit["matchQuality"]) for hit in found["results"]]
        return _Found(results, _searched(notice("corpus_hadith"), *found.get("notices", [])))
    return _Found([result(record, "reference") for record in named], notice("read_as_hadith_reference"))


def library(services: Masdar, query: str, limit: int) -> _Found:
    """Arabic is looked for as a phrase. Failing a page with all its words, it is a topic, as English always is."""
    books = services.library.books()
    if not books:
        raise NotLoaded(notice("library_not_loaded"))
    results: list[Result] = []
    said = []
    if _in_arabic(query):
        found = services.library.passages(query_keys(query), None, limit)
        results = [_page(hit, hit.quality) for hit in found.hits]
        said += [] if found.total else [notice("phrase_not_in_library")]
    if all(result["matchQuality"] == "relaxed" for result in results):
        question = services.questions.understand(query)
        if not (question.concepts or _in_arabic(query)):
            raise InvalidInput(notice("topic_not_understood"), "query")
        # A misquoted sentence is nearest to the pages with some of its words, so the best of those stay.
        results = results[: limit // 2]
        topical = services.library.topic(question, None, limit)
        shown = {result["id"] for result in results}
        quality: Quality = "weak" if question.is_vague else "related"
        related = [page for hit in topical.hits if (page := _page(hit, quality))["id"] not in shown]
        results = (results + related)[:limit]
        if related:
            terms = [term.arabic for term in topical.terms[:_TERMS_NAMED]]
            said += [notice("topic_terms", terms=terms), *topic_caveats(question, topical)]
    return _Found(results, _searched(notice("corpus_library", count=len(books)), *said, *copy_caveats(books)))


def _page(hit: "Hit", quality: Quality) -> Result:
    label = page_label(hit.book, hit.page_id, hit.printed_page)
    if hit.section == "footnote":
        label["title"] += " [in an editor's footnote]"
    return _result(label, hit.place.excerpt(_SNIPPET), quality)


def _searched(corpus: Notice, *notices: Notice | None) -> Notice:
    """A corpus's own remarks stand within its notice, so that they are not read as being about all the results."""
    if remarks := [each for each in notices if each]:
        return notice("searched_with_remarks", corpus=corpus, remarks=remarks)
    return notice("searched", corpus=corpus)
