"""Words as they are stored, and as they are returned."""

from typing import NotRequired

from typing_extensions import TypedDict

from masdar.notices import Noted


class Word(TypedDict):
    text: str
    root: str | None
    lemma: str | None
    partOfSpeech: str
    gloss: str
    secondRoot: NotRequired[str]  # of two words that the mushaf writes as one
    secondLemma: NotRequired[str]


class WordsRecord(TypedDict):
    surah: int
    ayah: int
    uthmani: str
    words: list[Word]
    spellings: list[list[str]]  # for each word, the keys by which it may be typed


class Lemma(TypedDict):
    lemma: str
    partOfSpeech: str
    gloss: str  # the commonest of its words' glosses
    count: int
    verseCount: int


class Root(TypedDict):
    root: str
    count: int
    verseCount: int
    lemmas: list[Lemma]


class Occurrence(TypedDict):
    reference: str
    words: list[str]
    lemmas: list[str]  # of each of `words`
    textArabic: str


class RootResults(Noted):
    query: str
    roots: list[Root]
    results: list[Occurrence]
    total: int  # verses
    has_more: bool
    next_offset: int | None
