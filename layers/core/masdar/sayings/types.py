"""Entries as they are stored, and a trace as it is returned."""

from typing import Literal, NamedTuple, NotRequired, TypeAlias

from typing_extensions import TypedDict

from masdar.hadith.types import Hadith
from masdar.notices import Noted, Notice

VerdictClass: TypeAlias = Literal["accepted", "weak", "fabricated", "not_the_prophets"]
Standing: TypeAlias = Literal[
    "accepted", "disputed", "weak", "fabricated", "not_the_prophets", "see_rulings", "ungraded", "not_found"
]
Wording: TypeAlias = Literal["same", "close", "other"]

Verdict = TypedDict("Verdict", {"words": str, "class": VerdictClass, "by": str, "byArabic": str})


class EntryRecord(TypedDict):
    book: str  # a key of datasets.sayings.BOOKS
    entry: str | None
    printed_page: str | None
    saying: str
    text: str
    verdicts: list[Verdict]
    # The scholars whose rejection of the saying this entry argues against.
    answered: list[str]
    # Whether it has anything to say for the saying, and against it, in a plain formula or not.
    in_favour: bool
    against: bool
    # Written by a model, to search by. It is never returned.
    english_keys: str


class Ruling(TypedDict):
    scholar: str
    scholarArabic: str
    book: str
    bookArabic: str
    entry: str | None
    printedPage: str | None
    saying: str
    wording: Wording
    text: str
    verdicts: list[Verdict]
    truncated: NotRequired[bool]


class Ruled(NamedTuple):
    rulings: list[Ruling]
    # What they and the grades come to, if any of their verdicts has a part in it.
    standing: Standing | None = None
    basis: Notice | None = None


class Narration(Hadith):
    wording: Wording
    speaker: Literal["allah", "prophet", "other", "unknown"]
    speakerName: NotRequired[str]
    companion: str | None
    truncated: NotRequired[bool]


class LibraryPage(TypedDict):
    book: str
    author: str | None
    bookId: int
    pageId: int
    printedPage: str | None
    text: str
    matchedIn: Literal["body", "footnote", "both", "unknown"]
    sourceUrl: str | None


class Searched(TypedDict):
    collections: list[str]
    books: list[str]
    libraryBooks: int


class Trace(Noted):
    saying: str
    standing: Standing
    basis: str
    basisNotice: Notice
    narrations: list[Narration]
    rulings: list[Ruling]
    libraryPages: list[LibraryPage]
    searched: Searched
