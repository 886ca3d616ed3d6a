"""Verses by reference."""

from collections.abc import Collection, Sequence
from functools import lru_cache, partial
from itertools import takewhile
from typing import NamedTuple, cast

from masdar.datasets import declared
from masdar.datasets.absence import no_translation, not_loaded
from masdar.db.database import Database, Row
from masdar.db.translations import TranslatedTable
from masdar.errors import InvalidInput, NotFound, NotLoaded
from masdar.limits import MAX_RESULT_BYTES, json_size
from masdar.notices import Notice, noted, notice
from masdar.quran.flaws import joined_translation, on_flaws
from masdar.quran.mushaf import Division, number_of
from masdar.quran.readings import ReadingName, reading_called
from masdar.quran.references import MAX_VERSES, Span, VerseRange, parse_span
from masdar.quran.surahs import SURAHS
from masdar.quran.translators import find_translator
from masdar.quran.types import TRANSLATOR, Include, Language, Passage, Script, ShownVerse, Verse

TRANSLATED = TranslatedTable("quran", "surah || ':' || ayah", TRANSLATOR)

_SAME_VERSE = "(other.surah, other.ayah) = (verses.surah, verses.ayah)"
_SCRIPTS: dict[Script, str] = {
    "uthmani": "uthmani",
    "simple": "keyboard",
    "indopak": f"(SELECT text FROM indopak_verses other WHERE {_SAME_VERSE})",
}
# This verse in a reading, with the reading's last number before it and its first after it.
_IN_READING = f"""(
    SELECT jsonb_build_array(other.readings -> %(reading)s::text,
        (SELECT readings #> ARRAY[%(reading)s, 'numbers', '-1', '1'] FROM readings
         WHERE (surah, ayah) = (other.surah, other.ayah - 1)),
        (SELECT readings #> ARRAY[%(reading)s, 'numbers', '0', '1'] FROM readings
         WHERE (surah, ayah) = (other.surah, other.ayah + 1)))
    FROM readings other WHERE {_SAME_VERSE})"""
# Null, and not an empty list, until the data set is loaded.
_SIMILAR = f"""(
    SELECT coalesce(jsonb_agg(jsonb_build_array(passage, (
        SELECT string_agg(uthmani, ' ' ORDER BY ayah) FROM verses alike
        WHERE surah = (passage -> 0)::int AND ayah BETWEEN (passage -> 1)::int AND (passage -> 2)::int
    )) ORDER BY passage), '[]')
    FROM similar_verses other, jsonb_array_elements(passages) passage
    WHERE {_SAME_VERSE} HAVING EXISTS (SELECT FROM similar_verses))"""
_WORDS = f"(SELECT words FROM verse_words other WHERE {_SAME_VERSE})"


class Shown(NamedTuple):
    """What a caller wants of each verse."""

    language: Language = "en"
    reading: ReadingName = "hafs"
    script: Script = "uthmani"
    include: frozenset[Include] = frozenset()
    translator: str = ""  # the name in full


@lru_cache(maxsize=64)
def verse_columns(language: Language, script: Script = "uthmani", translator: str = "") -> str:
    """What `to_verse` needs."""
    translations = TRANSLATED.texts_and_flaws(language) if translator or language != "en" else "NULL"
    return f"surah, ayah, {_SCRIPTS[script]}, {TRANSLATED.english}, {translations}"


@lru_cache(maxsize=64)
def _in_span(shown: Shown) -> str:
    columns = [
        verse_columns(shown.language, shown.script, shown.translator),
        "NULL" if shown.reading == "hafs" else _IN_READING,
        _SIMILAR if "similar" in shown.include else "NULL",
        _WORDS if "words" in shown.include else "NULL",
    ]
    return (
        f"SELECT {', '.join(columns)} FROM verses"
        " WHERE (surah, ayah) BETWEEN (%(surah)s, %(ayah)s) AND (%(last_surah)s, %(last_ayah)s) ORDER BY surah, ayah"
    )


VERSE_COLUMNS = verse_columns("en")
VERSES_IN_RANGE = (
    f"SELECT {VERSE_COLUMNS} FROM verses WHERE surah = %s AND ayah BETWEEN %s AND %s ORDER BY ayah"
)


def verse_url(verses: VerseRange) -> str:
    return f"https://quran.com/{str(verses).replace(':', '/')}"


def to_verse(row: Row, language: Language, translator: str = "") -> Verse:
    surah, ayah, arabic, english, translations = row[:5]
    verse: Verse = {
        "reference": f"{surah}:{ayah}",
        "surah": SURAHS[surah].name,
        "surahArabic": SURAHS[surah].arabic,
        "surahNumber": surah,
        "ayah": ayah,
        "textArabic": arabic,
        "textEnglish": english,
        "translator": TRANSLATOR,
        "sourceUrl": verse_url(VerseRange(surah, ayah, ayah)),
        "page": number_of("page", surah, ayah),
        "juz": number_of("juz", surah, ayah),
        "hizb": number_of("hizb", surah, ayah),
    }
    if translations and (by := translator or TRANSLATED.in_order(translations)[0]) in translations:
        text, flaw = translations[by]
        if language == "en":
            verse["textEnglish"], verse["translator"] = text, by
        else:
            verse["translation"], verse["translationBy"] = text, by
        if flaw and "shared_by" in flaw:
            verse["translationSharedBy"] = flaw["shared_by"]
        elif flaw:
            verse["translationComplete"] = False
    return verse


def get_passage(
    db: Database,
    reference: str,
    language: Language = "en",
    reading: ReadingName = "hafs",
    script: Script = "uthmani",
    include: Collection[Include] = (),
    translator: str = "",
    most_bytes: float = MAX_RESULT_BYTES,
) -> Passage:
    """As many of the verses as fit in one result, and always the first."""
    if reading != "hafs" and script != "uthmani":
        raise InvalidInput(notice("script_of_hafs_only", script=script), "script")
    wanted = parse_span(reference)
    if translator := translator.strip():
        language, translator = find_translator(db, translator, language, wanted.first)
    shown = Shown(language, reading, script, frozenset(include), translator)
    rows = _read(db, wanted, shown)
    verses = [_to_shown_verse(row, shown) for row in rows]
    if language != "en" and "translation" not in verses[0]:
        raise no_translation(db, "quran", language)
    if shown.translator:
        verses = list(takewhile(partial(_is_by, shown.translator), verses))
    passage = _passage(wanted, verses, rows)
    while len(verses) > 1 and (size := json_size(passage)) > most_bytes:
        # A verse's texts are there twice, so twice its size is the most that it can have added.
        while len(verses) > 1 and size > most_bytes:
            size -= 2 * json_size(verses.pop())
        passage = _passage(wanted, verses, rows)
    return passage


def _is_by(translator: str, verse: Verse) -> bool:
    """A translation may lack verses, and a passage must not go on in another's words under its name."""
    return translator == verse.get("translationBy", verse["translator"])


def _read(db: Database, wanted: Span, shown: Shown) -> Sequence[Row]:
    keys = wanted.verses(MAX_VERSES)
    bounds = dict(zip(("surah", "ayah", "last_surah", "last_ayah"), keys[0] + keys[-1], strict=True))
    rows = db.rows(_in_span(shown), bounds | {"reading": shown.reading})
    if len(rows) != len(keys):
        if not db.rows("SELECT FROM corpora WHERE name = 'quran'"):
            raise NotLoaded(notice("quran_not_loaded"))
        raise NotFound(notice("verses_not_held", verses=str(wanted)))
    for data_set, column, is_needed in (
        ("indopak", 2, True),
        ("readings", 5, shown.reading != "hafs"),
        ("similar-verses", 6, "similar" in shown.include),
        ("words", 7, "words" in shown.include),
    ):
        if is_needed and any(row[column] is None for row in rows):
            raise not_loaded(db, declared()[data_set])
    return rows


def _to_shown_verse(row: Row, shown: Shown) -> ShownVerse:
    verse = cast("ShownVerse", to_verse(row, shown.language, shown.translator))
    in_reading, similar, words = row[5:8]
    if shown.script != "uthmani":
        verse["script"] = shown.script
    if in_reading:
        verse["reading"], verse["readingReference"] = shown.reading, _own_reference([row])
        verse["textArabic"] = in_reading[0]["text"] if in_reading[0] else verse["textArabic"]
    if similar is not None:
        verse["similar"] = [
            {"reference": str(VerseRange(*passage)), "textArabic": text} for passage, text in similar if text
        ]
    if words:
        verse["words"] = words
    return verse


def _own_numbers(rows: Sequence[Row]) -> list[tuple[int, int]]:
    return [(row[0], number) for row in rows if row[5][0] for _, number in row[5][0]["numbers"]]


def _own_reference(rows: Sequence[Row]) -> str | None:
    numbers = _own_numbers(rows)
    return str(Span(numbers[0], numbers[-1])) if numbers else None


def _passage(wanted: Span, verses: list[ShownVerse], rows: Sequence[Row]) -> Passage:
    rows, first = rows[: len(verses)], verses[0]
    given = Span(rows[0][:2], rows[-1][:2])
    passage, notices = cast("Passage", dict(first)), on_flaws(verses)
    if len(verses) > 1:
        passage["reference"], passage["verses"] = str(given), verses
        passage["sourceUrl"] = _url(given, wanted.division)
        passage["textArabic"] = " ".join(verse["textArabic"] for verse in verses)
        passage["textEnglish"] = " ".join(verse["textEnglish"] for verse in verses)
        if "translation" in first:
            passage["translation"] = joined_translation(verses)
            passage.pop("translationSharedBy", None)
        if any("translationComplete" in verse for verse in verses):
            passage["translationComplete"] = False
        passage.pop("similar", None)
        passage.pop("words", None)
    if "reading" in first:
        passage["readingReference"] = _own_reference(rows)
        notices += _on_counting(first["reading"], rows)
        notices += [notice("words_of_hafs")] if "words" in first else []
    if given.last != wanted.last:
        passage["next"] = str(wanted.after(given.last))
        notices.append(notice("verses_continue", given=str(given), next=passage["next"]))
    return {**passage, **noted(notices)}


def _url(given: Span, division: Division | None) -> str:
    """Quran.com has no address for a run across surahs, so that has its division's, or its first surah's part."""
    surah, ayah = given.first
    if surah == given.last[0]:
        return verse_url(VerseRange(surah, ayah, given.last[1]))
    if division:
        return f"https://quran.com/{division.kind}/{division.number}"
    return verse_url(VerseRange(surah, ayah, SURAHS[surah].verses))


def _on_counting(reading: ReadingName, rows: Sequence[Row]) -> list[Notice]:
    [name], numbers = reading_called(reading), _own_numbers(rows)
    notices = [] if rows[0][5][0] else [notice("basmala_not_counted", reading=name)]
    if numbers and (rows[0][5][1] == numbers[0][1] or rows[-1][5][2] == numbers[-1][1]):
        notices.append(notice("part_of_readings_verse", reading=name, verses=str(_own_reference(rows))))
    return notices
