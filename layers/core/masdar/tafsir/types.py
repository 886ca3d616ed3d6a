"""What is stored of a commentary, and what a look-up returns."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from masdar.notices import Noted


class PassageRecord(TypedDict):
    tafsir: str
    language: str
    surah: int
    first_ayah: int
    last_ayah: int
    complete: bool
    opens_with: int | None
    printed_page: str | None
    text: str


class Comment(TypedDict):
    tafsir: str
    title: str
    author: str
    language: str
    translator: NotRequired[str]
    covers: str
    text: str
    part: int
    totalParts: int
    complete: bool
    printedPage: NotRequired[str]


class Available(TypedDict):
    tafsir: str
    author: str
    languages: list[str]


class TafsirPage(TypedDict):
    tafsir: str | None
    book: str
    author: str | None
    bookId: int
    covers: str
    pageId: int
    lastPageId: int
    printedPage: str | None
    lastPrintedPage: str | None
    foundBy: Literal["comment", "verse"]
    sourceUrl: str | None


class Tafsir(Noted):
    reference: str
    commentaries: list[Comment]
    available: list[Available]
    libraryPages: list[TafsirPage]
