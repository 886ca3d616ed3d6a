"""Verses by reference."""

from functools import lru_cache
from typing import cast

from masdar.datasets.absence import no_translation
from masdar.db.database import Database, Row
from masdar.db.translations import TranslatedTable
from masdar.errors import InvalidInput, NotFound, NotLoaded
from masdar.notices import notice
from masdar.quran.references import MAX_VERSES, VerseRange, parse_reference
from masdar.quran.surahs import SURAHS
from masdar.quran.types import TRANSLATOR, Language, Passage, Verse

TRANSLATED = TranslatedTable("quran", "surah || ':' || ayah", TRANSLATOR)


@lru_cache(maxsize=64)
def verse_columns(language: Language) -> str:
    """What `to_verse` needs."""
    return f"surah, ayah, uthmani, {TRANSLATED.english}, {'NULL' if language == 'en' else TRANSLATED.texts(language)}"


def _in_range(language: Language) -> str:
    return f"SELECT {verse_columns(language)} FROM verses WHERE surah = %s AND ayah BETWEEN %s AND %s ORDER BY ayah"


VERSE_COLUMNS, VERSES_IN_RANGE = verse_columns("en"), _in_range("en")


def verse_url(verses: VerseRange) -> str:
    return f"https://quran.com/{str(verses).replace(':', '/')}"


def to_verse(row: Row, language: Language) -> Verse:
    surah, ayah, uthmani, english, translations = row
    verse: Verse = {
        "reference": f"{surah}:{ayah}",
        "surah": SURAHS[surah].name,
        "surahArabic": SURAHS[surah].arabic,
        "surahNumber": surah,
        "ayah": ayah,
        "textArabic": uthmani,
        "textEnglish": english,
        "translator": TRANSLATOR,
        "sourceUrl": verse_url(VerseRange(surah, ayah, ayah)),
    }
    if language != "en" and translations:
        translator = TRANSLATED.in_order(translations)[0]
        verse["translation"], verse["translationBy"] = translations[translator], translator
    return verse


def get_passage(db: Database, reference: str, language: Language = "en") -> Passage:
    wanted = parse_reference(reference)
    if wanted.last - wanted.first >= MAX_VERSES:
        part = wanted._replace(last=wanted.first + MAX_VERSES - 1)
        raise InvalidInput(
            f'{wanted} is more than {MAX_VERSES} verses. Ask for it in parts, such as "{part}".'
        )
    verses = [to_verse(row, language) for row in db.rows(_in_range(language), wanted)]
    if len(verses) != wanted.last - wanted.first + 1:
        if not db.rows("SELECT FROM corpora WHERE name = 'quran'"):
            raise NotLoaded(notice("quran_not_loaded"))
        raise NotFound(f"This server's copy of the Quran does not hold all of {wanted}.")
    if language != "en" and "translation" not in verses[0]:
        raise no_translation(db, "quran", language)
    passage = cast("Passage", dict(verses[0]))
    if len(verses) > 1:
        passage["reference"] = str(wanted)
        passage["sourceUrl"] = verse_url(wanted)
        passage["textArabic"] = " ".join(verse["textArabic"] for verse in verses)
        passage["textEnglish"] = " ".join(verse["textEnglish"] for verse in verses)
        if language != "en":
            passage["translation"] = " ".join(verse["translation"] for verse in verses)
        passage["verses"] = verses
    return passage
