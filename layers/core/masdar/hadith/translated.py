"""Search results in a language other than English, which has only some of the hadith."""

from collections.abc import Mapping

from masdar.datasets.absence import no_translation
from masdar.hadith.collections import COLLECTIONS
from masdar.hadith.gaps import names_of
from masdar.hadith.index import layout
from masdar.hadith.lookup import TRANSLATED
from masdar.hadith.types import HadithHit
from masdar.languages.names import called
from masdar.notices import Notice, notice
from masdar.ranking import translations
from masdar.ranking.evidence import Evidence
from masdar.ranking.stored_index import Snapshot


def add_translations(
    snapshot: Snapshot,
    hits: Mapping[int, HadithHit],
    asked: str,
    read_as: str,
    evidence: Evidence,
    *,
    weak: bool,
) -> Notice | None:
    """In the language asked for, or else the query's. If that may have fallen short, the notice says what it has."""
    code = read_as if asked == "en" and read_as != "ar" else asked
    if code == "en":
        return None
    if code not in snapshot.languages:
        snapshot.rows("1", [])  # It may have arrived since this index was read.
        raise no_translation(snapshot.db, "hadith", code)
    with_the_words = (
        translations.translators_of(snapshot, code, evidence.verbatim, hits) if code == read_as else {}
    )
    for position, (texts,) in snapshot.rows(TRANSLATED.texts(code), list(hits)).items():
        if texts:
            by = with_the_words.get(position) or TRANSLATED.in_order(texts)[0]
            hits[position]["translation"], hits[position]["translationBy"] = texts[by], by
    lacking = [hit["reference"] for hit in hits.values() if "translation" not in hit]
    if code != read_as:
        return notice("hadith_not_translated", language=code, references=lacking) if lacking else None
    return _what_is_held(snapshot, code) if weak or lacking else None


def _what_is_held(snapshot: Snapshot, code: str) -> Notice:
    translated = translations.is_translated(snapshot, code)
    held = [
        notice("translated_share", count=count, total=len(records), **names_of(COLLECTIONS[slug]))
        for slug, records in layout(snapshot).collections.items()
        if (count := int(translated[records.start : records.stop].sum()))
    ]
    return notice("hadith_translated_in_part", language=called(code), held=held)
