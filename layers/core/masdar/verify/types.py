"""The result of checking a text."""

from typing import Literal, NotRequired, TypeAlias

from typing_extensions import TypedDict

from masdar.hadith.types import GradeLabel, Grading, Parallel, SpeakerRole
from masdar.notices import Noted, Notice
from masdar.quran.readings import ReadingName
from masdar.sayings.types import Ruling

MAX_CHARACTERS = 20_000

ClaimedAs: TypeAlias = Literal["quran", "hadith", "book"]
SourceKind: TypeAlias = Literal["quran", "hadith", "library", "tafsir"]
Verdict: TypeAlias = Literal["exact", "differs", "misattributed", "quoted_only", "paraphrase", "not_found"]
DifferenceKind: TypeAlias = Literal["missing", "added", "replaced", "vowels"]
CitationStatus: TypeAlias = Literal["correct", "wrong", "unchecked"]
Reason: TypeAlias = Literal[
    "words_differ", "not_found", "misattributed", "quoted_only", "wrong_reference", "unconfirmed", "cut_short",
    "speaker", "rejected", "stated_grade",
]  # fmt: skip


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
    speaker: SpeakerRole  # of the matched words
    speakerName: NotRequired[str]  # as the record writes it
    # Verses.
    textArabic: NotRequired[str]  # when `text` is English
    translator: NotRequired[str]
    reading: NotRequired[ReadingName]  # whose words `text` is, if not Hafs's
    readings: NotRequired[list[ReadingName]]  # all that the quotation agrees with as well
    readingReference: NotRequired[str]  # in that reading's own count; `id` is in Hafs's
    # Hadith.
    grade: NotRequired[GradeLabel]
    gradeBasis: NotRequired[str]
    gradeNotices: NotRequired[list[Notice]]
    grades: NotRequired[list[Grading]]
    disputed: NotRequired[bool]
    sources: NotRequired[list[Parallel]]
    parallels: NotRequired[list[Parallel]]
    # Books.
    printedPage: NotRequired[str | None]
    citable: NotRequired[bool]
    matchedIn: NotRequired[Literal["body", "footnote", "both", "unknown"]]


class CitedPlace(TypedDict):
    id: str
    reference: str
    text: str


class CitationCheck(Noted):
    text: str
    status: CitationStatus
    shouldBe: NotRequired[str | None]  # when wrong; null if the words were found nowhere
    cited: NotRequired[CitedPlace]  # what that place does say, if the quotation is not exact there


class StatedGrade(Noted):
    text: str
    status: CitationStatus


class Edit(TypedDict):
    start: int  # in the input
    end: int
    text: str


class Quote(Noted):
    start: int
    end: int
    text: str
    language: str  # BCP 47
    claimedAs: ClaimedAs | None
    verdict: Verdict
    needsAttention: bool  # the words, the attribution or the reference should be mended
    reasons: list[Reason]  # why it needs attention
    matches: list[Match]
    differences: list[Difference]  # from the first match
    citation: CitationCheck | None
    statedGrade: StatedGrade | None
    rulings: list[Ruling]  # the entries on it in the books of sayings
    edits: list[Edit]  # in order, and only where there is one right mend
    occurrences: NotRequired[int]  # of the exact words, when they are more than `matches` shows


class Searched(TypedDict):
    quran: bool
    collections: list[str]
    books: int


class Verification(Noted):
    quotes: list[Quote]
    searched: Searched
    truncated: NotRequired[bool]
