"""A file's text, and where in the file each piece of it stands."""

import re
from array import array
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, TypeAlias

from typing_extensions import TypedDict

from masdar.errors import InvalidInput
from masdar.notices import Notice, notice

MAX_CHARACTERS = 10_000_000

Kind: TypeAlias = Literal["text", "docx", "pdf", "html", "srt", "vtt"]
Unit: TypeAlias = Literal["line", "paragraph", "page", "time", "footnote", "endnote", "header", "footer"]


class Location(TypedDict):
    unit: Unit
    at: int | str  # counted from 1; a time reads "00:01:05"


@dataclass(frozen=True)
class Document:
    name: str
    kind: Kind
    # A blank line ends a paragraph, since the checker may take one line break for a wrapped line.
    # The body, then each note on a line of its own. A note and its marker are written as Markdown's: [^1].
    text: str
    # The offset at which each location begins, in order. Plain text needs none but the first.
    locations: list[tuple[int, Location]] = field(repr=False)
    notices: list[Notice]
    is_whole: bool  # If not, a notice says what could not be read.

    def location(self, offset: int) -> Location:
        if self.kind == "text":
            return {"unit": "line", "at": bisect_right(self._line_starts, offset)}
        following = bisect_right(self.locations, offset, key=lambda located: located[0])
        return self.locations[max(following - 1, 0)][1]

    @cached_property
    def _line_starts(self) -> Sequence[int]:
        return array("q", (line.start() for line in re.finditer("(?m)^", self.text)))


class Pieces:
    """Collects a document's text as a reader comes to it."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._texts: list[str] = []
        self._size = 0
        self._locations: list[tuple[int, Location]] = []
        self._notes: list[tuple[str, Location]] = []
        self._notices: list[Notice] = []
        self._is_whole = True

    def add(self, text: str, unit: Unit, at: int | str) -> None:
        """`text` ends with whatever parts it from the next piece."""
        self._locations.append((self._size, {"unit": unit, "at": at}))
        self._texts.append(text)
        self._size += len(text)
        if self._size > MAX_CHARACTERS:
            raise InvalidInput(notice("document_too_long", name=self.name, most=MAX_CHARACTERS))

    def add_note(self, label: str, text: str, unit: Unit, at: int | str) -> None:
        self._notes.append((f"{marker(label)}: {' '.join(text.split())}\n\n", {"unit": unit, "at": at}))

    def remark(self, said: Notice) -> None:
        self._notices.append(said)

    def leave_out(self, why: Notice) -> None:
        self._is_whole = False
        self.remark(why)

    def document(self, kind: Kind) -> Document:
        for text, location in self._notes:
            self.add(text if "".join(self._texts[-1:]).endswith("\n\n") else f"\n\n{text}", **location)
        text = "".join(self._texts).replace("\0", " ")
        text = text if kind == "text" else f"{text.rstrip()}\n"
        if not any(map(str.isalpha, text)):
            why = self._notices
            raise InvalidInput(
                notice("document_unreadable", name=self.name, why=why)
                if why
                else notice("document_empty", name=self.name)
            )
        return Document(self.name, kind, text, self._locations, self._notices, self._is_whole)


def marker(label: str) -> str:
    return f"[^{label}]"


def damaged(name: str, kind: Kind) -> InvalidInput:
    return InvalidInput(notice("document_damaged", name=name, kind=f".{kind}"))


def undecodable(name: str) -> InvalidInput:
    return InvalidInput(notice("document_encoding", name=name), "encoding")
