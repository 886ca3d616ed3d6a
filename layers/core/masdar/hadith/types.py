"""Hadith as they are stored, and as they are returned."""

from typing import Literal, NotRequired, TypeAlias

from typing_extensions import TypedDict

from masdar.notices import Noted, Notice
from masdar.ranking.types import MatchQuality

GradeLabel: TypeAlias = Literal["Sahih", "Hasan", "Da'if", "Mawdu'", "Unknown"]
SpeakerRole: TypeAlias = Literal["allah", "prophet", "other", "unknown"]
GradeFilter: TypeAlias = Literal["sahih-only", "sahih-and-hasan", "all"]
HadithInclude: TypeAlias = Literal["parallels", "chain"]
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


class Parallel(Place):
    grade: GradeLabel
    disputed: NotRequired[bool]


class Sourced(TypedDict):
    """The records that a compiler took a hadith from, and what their graders say."""

    sources: list[Parallel]
    grades: list[Grading]


class Graded(TypedDict):
    grade: GradeLabel
    gradeBasis: str
    gradeNotices: list[Notice]  # the clauses of `gradeBasis`
    grades: list[Grading]
    disputed: bool
    sources: NotRequired[list[Parallel]]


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
    grade_notices: NotRequired[list[Notice] | None]  # the clauses of `grade_basis`
    grades: list[Grading]
    disputed: bool
    numbering_note: str | None
    editor_notes: NotRequired[str | None]


class Hadith(Graded):
    id: str
    reference: str
    collection: str
    textEnglish: str
    textArabic: str
    narrator: str | None
    book: str
    bookArabic: str
    chapter: str
    sourceUrl: str  # empty if no site is known to show it
    numberingNote: NotRequired[str]
    editorNotes: NotRequired[str]


class ChainName(TypedDict):
    name: str  # as it is written there
    narratorId: str | None  # None unless the identity is certain
    after: str  # the words that bring it in: «حدثنا», «عن», «و» for a fellow narrator, «ح» for another route


class FoundHadith(Hadith):
    otherNumbers: list[OtherNumber]
    translation: NotRequired[str]
    translationBy: NotRequired[str]
    parallels: NotRequired[list[Parallel]]
    chain: NotRequired[list[ChainName]]
    chainText: NotRequired[str]


class HadithLookup(Noted):
    hadith: list[FoundHadith]
    numbering: str


class HadithHit(Hadith):
    similarity: float
    matchQuality: MatchQuality
    parallels: list[Parallel]
    translation: NotRequired[str]
    translationBy: NotRequired[str]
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
