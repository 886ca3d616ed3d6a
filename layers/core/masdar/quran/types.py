"""Verses as they are stored, and as they are returned."""

from typing import Literal, NotRequired, TypeAlias

from typing_extensions import TypedDict

from masdar.notices import Noted
from masdar.quran.morphology import Word
from masdar.quran.readings import ReadingName
from masdar.ranking.types import MatchQuality

Language: TypeAlias = str  # BCP 47
Script: TypeAlias = Literal["uthmani", "simple", "indopak"]
Include: TypeAlias = Literal["words", "similar"]

TRANSLATOR = "Saheeh International"


class VerseRecord(TypedDict):
    surah: int
    ayah: int
    uthmani: str
    keyboard: str  # everyday spelling, with vowels
    english: str
    transliteration: str | None
    other_english: dict[str, str]  # by translator
    commentary: str | None  # al-Tafsir al-Muyassar: evidence for ranking, never shown


class Verse(TypedDict):
    reference: str
    surah: str
    surahArabic: str
    surahNumber: int
    ayah: int
    textArabic: str
    textEnglish: str
    translator: str
    sourceUrl: str
    page: int  # of the Madinah mushaf of Hafs
    juz: int
    hizb: int
    translation: NotRequired[str]
    translationBy: NotRequired[str]
    translationSharedBy: NotRequired[str]  # the verses for all of which its source has this one text
    translationComplete: NotRequired[Literal[False]]  # if it looks cut short in its source


class SimilarVerses(TypedDict):
    reference: str
    textArabic: str


class ShownVerse(Verse):
    """With what a look-up may ask for."""

    script: NotRequired[Script]
    reading: NotRequired[ReadingName]
    readingReference: NotRequired[str | None]  # null for a basmala that the reading does not count
    words: NotRequired[list[Word]]
    similar: NotRequired[list[SimilarVerses]]


class Passage(ShownVerse, Noted):
    verses: NotRequired[list[ShownVerse]]
    next: NotRequired[str]  # the reference to ask for to go on


class ContextVerse(TypedDict):
    surahNumber: int
    ayahNumber: int
    textArabic: str
    textEnglish: str


class VerseHit(Verse):
    similarity: float
    matchQuality: MatchQuality
    hasContext: bool
    contextBefore: list[ContextVerse]
    contextAfter: list[ContextVerse]


class PrefixedForm(TypedDict):
    text: str
    count: int
    references: list[str]


class WithPrefixes(TypedDict):
    count: int  # of the verses that have the words with or without one
    forms: list[PrefixedForm]


class ExactMatches(TypedDict):
    count: int
    references: list[str]
    withPrefixes: NotRequired[WithPrefixes]


class QuranResults(Noted):
    results: list[VerseHit]
    query: str
    count: int
    tip: str
    weak: bool
    exactMatches: NotRequired[ExactMatches]
