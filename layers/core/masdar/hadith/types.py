"""Hadith as they are stored, and as they are returned."""

from typing import Literal, NotRequired, TypeAlias

from typing_extensions import TypedDict

from masdar.notices import Noted
from masdar.ranking.types import MatchQuality

GradeLabel: TypeAlias = Literal["Sahih", "Hasan", "Da'if", "Mawdu'", "Unknown"]
SpeakerRole: TypeAlias = Literal["allah", "prophet", "other", "unknown"]
GradeFilter: TypeAlias = Literal["sahih-only", "sahih-and-hasan", "all"]
# The numberings that sunnah.com shows beside its own, and the one that counts every narration of Sahih Muslim.
Scheme: TypeAlias = Literal["in-book", "serial", "usc-msa", "english", "arabic"]

NUMBERING = "Numbers are those of sunnah.com; printed editions may differ."


class Place(TypedDict):
    id: str
    reference: str


class Grading(TypedDict):
    grader: str  # as the source names him
    grade: str
    label: NotRequired[GradeLabel]
    opinionOf: NotRequired[str]  # the scholar, where `grader` only printed or quoted his verdict
    of: NotRequired[Place]  # the record that it was said of, if that is a compilation's source


class OtherNumber(TypedDict):
    scheme: Scheme
    label: str


class HadithRecord(TypedDict):
    id: str
    lookup_keys: list[str]
    collection: str
    reference: str
    book_number: str
    book_english: str
    book_arabic: str
    arabic: str
    english: str
    narrator: str | None
    url: str
    grade: GradeLabel
    grade_basis: str
    grades: list[Grading]
    disputed: bool
    numbering_note: str | None


class Hadith(TypedDict):
    id: str
    reference: str
    collection: str
    textEnglish: str
    textArabic: str
    narrator: str | None
    book: str
    bookArabic: str
    chapter: str
    sourceUrl: str
    grade: GradeLabel
    gradeBasis: str
    grades: list[Grading]
    disputed: bool
    numberingNote: NotRequired[str]
    otherNumbers: NotRequired[list[OtherNumber]]  # in a look-up


class HadithLookup(Noted):
    hadith: list[Hadith]
    numbering: str


class Parallel(TypedDict):
    id: str
    reference: str
    grade: GradeLabel


class HadithHit(Hadith):
    similarity: float
    matchQuality: MatchQuality
    parallels: list[Parallel]
    truncated: NotRequired[bool]


class Filters(TypedDict):
    collections: list[str]
    grade: GradeFilter


class HadithResults(Noted):
    results: list[HadithHit]
    query: str
    count: int
    filters: Filters
    weak: bool
