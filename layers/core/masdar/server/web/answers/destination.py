"""Where the words in the page's one box lead: to a verse, a hadith, a root or a saying's standing."""

import re
from contextlib import suppress
from typing import Literal, TypeAlias

from typing_extensions import TypedDict

from masdar import languages
from masdar.api import Masdar
from masdar.errors import InvalidInput, MasdarError, NotFound
from masdar.hadith.references import parse_reference
from masdar.languages.in_use import also_reading
from masdar.languages.patterns import keys as words_for
from masdar.languages.signs import shown_in
from masdar.quran.references import named_verses, parse_span
from masdar.ranking.query_language import is_arabic_query
from masdar.sayings.saying import asked_about, keys_in, vocabulary_of
from masdar.text.normalise import is_arabic, words

View: TypeAlias = Literal["read", "root", "trace", "check", "narrator"]

LONGEST_QUERY, _LONGEST_SAYING, _LONGEST_REFERENCE = 500, 1000, 300
_WORDS_OF_A_NAME = 8
_WORDS_OF_A_SAYING = 4  # Fewer are as likely to be a subject.
# Refusals of what is plainly a reference. The others say only that the words are none.
_FAULTY_REFERENCES = {
    "albanis_numbers", "book_needed", "no_number_held", "range_backwards", "surah_has_other_number",
    "name_of_other_verses", "surah_or_verse_number", "verse_outside_division", "no_such_division",
}  # fmt: skip
_LATIN_ROOT = re.compile(r"[^\s-]{1,2}(?:-[^\s-]{1,2}){2,3}")
_VERSE_NUMBERS = re.compile(r"\d\s*:\s*\d")


class Destination(TypedDict):
    view: View
    given: dict[str, str]


def named_by(query: str) -> Destination | None:
    """What a reference or a root names, in whatever corpus it was typed. A faulty reference is refused."""
    if len(query) > LONGEST_QUERY:
        is_saying = len(query) <= _LONGEST_SAYING
        return {"view": "trace" if is_saying else "check", "given": {"text": query}}
    keys = words(query)
    if len(query) <= _LONGEST_REFERENCE and (id_ := _hadith(query, keys) or _verses(query, keys)):
        return {"view": "read", "given": {"id": id_}}
    is_spelt_out = 3 <= len(keys) <= 4 and all(len(key) == 1 and is_arabic(key) for key in keys)
    if is_spelt_out or (_LATIN_ROOT.fullmatch(query) and not any(map(str.isdecimal, keys))):
        return {"view": "root", "given": {"q": query}}
    return None


def _hadith(query: str, keys: list[str]) -> str | None:
    try:
        parse_reference(query)
    except InvalidInput as refusal:
        # "Muslim" may open a subject that has a number in it.
        if _code(refusal) in _FAULTY_REFERENCES and keys[-1][0].isdecimal():
            raise
        return None
    return f"hadith:{query}"


def _verses(query: str, keys: list[str]) -> str | None:
    with also_reading(shown_in(query)):
        surah = words_for("surah") | words_for("surah_after")
    says_surah = not surah.isdisjoint(keys)
    # A name alone, such as «النساء» or "Yusuf", is as likely to be a subject.
    if not (says_surah or any(map(str.isdecimal, keys)) or (len(keys) > 1 and named_verses(query))):
        return None
    try:
        return f"quran:{parse_span(query)}"
    except InvalidInput as refusal:
        code = _code(refusal)
        if (
            isinstance(refusal, NotFound)
            or code in _FAULTY_REFERENCES
            or (code == "no_such_surah_name" and keys[0] in surah and len(keys) == 2)
            or (code == "not_one_run" and _VERSE_NUMBERS.search(query))
        ):
            raise
        return None


def _code(refusal: MasdarError) -> str | None:
    return refusal.notice["code"] if refusal.notice else None


def saying_in(services: Masdar, query: str) -> Destination | None:
    """A question about a saying, or words that are held as one."""
    language = languages.get("ar" if is_arabic_query(query) else "en")
    vocabulary, typed, saying = (
        vocabulary_of(language),
        keys_in(query, language),
        asked_about(query, language),
    )
    is_framed = len(saying.keys) < len(typed) and vocabulary.about.isdisjoint(saying.keys[:1])
    is_asked = is_framed and (query.endswith(("?", "؟")) or vocabulary.names_prophet(typed))
    return {"view": "trace", "given": {"text": query}} if is_asked or _is_held(services, query) else None


def _is_held(services: Masdar, query: str) -> bool:
    """A verse is never taken for a saying."""
    if len(words(query)) < 2:
        return False
    try:
        verses = services.search_quran(query, limit=1)["results"]
        if verses and verses[0]["matchQuality"] in ("exact_phrase", "all_terms"):
            return False
        trace = services.trace_hadith(query)
    except MasdarError:
        return False
    has_verdict = trace["standing"] not in ("not_found", "see_rulings")
    return any(ruling["wording"] == "same" for ruling in trace["rulings"]) or (
        has_verdict and len(words(trace["saying"])) >= _WORDS_OF_A_SAYING
    )


def also_meant(services: Masdar, query: str) -> list[Destination]:
    """What the words of a search may be besides."""
    found: list[Destination] = []
    keys = words(query)
    if len(keys) <= 3:
        with suppress(InvalidInput):
            found.append({"view": "read", "given": {"id": f"quran:{parse_span(query)}"}})
    if len(keys) > 1:
        found.append({"view": "trace", "given": {"text": query}})
        with suppress(MasdarError):
            if len(keys) <= _WORDS_OF_A_NAME and services.get_narrator(query, limit=1)["narrators"]:
                found.append({"view": "narrator", "given": {"q": query}})
    elif is_arabic_query(query):
        with suppress(MasdarError):
            if services.search_root(query, limit=1)["roots"]:
                found.append({"view": "root", "given": {"q": query}})
    return found
