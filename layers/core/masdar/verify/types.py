"""The result of checking a text."""

from typing import Literal, NotRequired, TypeAlias

from typing_extensions import TypedDict

from masdar.hadith.types import GradeLabel, Grading, Parallel
from masdar.notices import Noted

MAX_CHARACTERS = 20_000

ClaimedAs: TypeAlias = Literal["quran", "hadith", "book"]
SourceKind: TypeAlias = Literal["quran", "hadith", "library"]
Verdict: TypeAlias = Literal["exact", "differs", "misattributed", "quoted_only", "paraphrase", "not_found"]
DifferenceKind: TypeAlias = Literal["missing", "added", "replaced", "vowels"]
CitationStatus: TypeAlias = Literal["correct", "wrong", "unchecked"]


class Difference(TypedDict):
    kind: DifferenceKind
    quoted: str  # "" when words are missing
    source: str  # "" when words are added
    start: int  # of `quoted` in the input; for missing words, start == end is where they belong
    end: int


class Match(TypedDict):
    source: SourceKind
    id: str
    reference: str
    text: str  # verbatim: the whole verses, or the matched words of a hadith or page with those around them
    matchedText: str  # the part of `text` that the quotation corresponds to
    exact: bool
    sourceUrl: str | None
    # Verses.
    textArabic: NotRequired[str]  # when `text` is English
    translator: NotRequired[str]
    # Hadith.
    grade: NotRequired[GradeLabel]
    gradeBasis: NotRequired[str]
    grades: NotRequired[list[Grading]]
    disputed: NotRequired[bool]
    parallels: NotRequired[list[Parallel]]
    # Books.
    printedPage: NotRequired[str | None]
    citable: NotRequired[bool]
    matchedIn: NotRequired[Literal["body", "footnote", "both", "unknown"]]


class CitationCheck(Noted):
    text: str
    status: CitationStatus
    shouldBe: NotRequired[str | None]  # when wrong; null if the words were found nowhere


class Quote(Noted):
    start: int
    end: int
    text: str
    claimedAs: ClaimedAs | None
    verdict: Verdict
    needsAttention: bool  # the words, the attribution or the reference should be mended
    matches: list[Match]
    differences: list[Difference]  # from the first match
    citation: CitationCheck | None
    occurrences: NotRequired[int]  # of the exact words, when they are more than `matches` shows


class Searched(TypedDict):
    quran: bool
    collections: list[str]
    books: int


class Verification(Noted):
    quotes: list[Quote]
    searched: Searched
    truncated: NotRequired[bool]
