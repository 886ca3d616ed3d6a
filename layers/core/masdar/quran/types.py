"""Verses as they are stored, and as they are returned."""

from typing import NotRequired, TypeAlias

from typing_extensions import TypedDict

from masdar.notices import Noted
from masdar.ranking.types import MatchQuality

Language: TypeAlias = str  # BCP 47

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
    translation: NotRequired[str]
    translationBy: NotRequired[str]


class Passage(Verse):
    verses: NotRequired[list[Verse]]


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


class ExactMatches(TypedDict):
    count: int
    references: list[str]


class QuranResults(Noted):
    results: list[VerseHit]
    query: str
    count: int
    tip: str
    weak: bool
    exactMatches: NotRequired[ExactMatches]
