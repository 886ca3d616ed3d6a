"""A hadith collection in OpenITI's mARkdown, where each entry opens with `### | 500 -`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from masdar.ingest.library.markup import plain_text

_ENTRY = re.compile(r"### \| (\d+) ?-(.*)")
_BOOK = re.compile(r"### \$ (\d+) - ((?:و?من )?كتاب .*)")
_PAGE_TURN = re.compile(r"### \|\s*(?:\[ص: ?\d+\])?")
_EDITOR = "### | [تعليق المحقق]"
_MARKUP = re.compile(r"\s*\b(?:PageV\d+P\d+|ms\d+)\b")


@dataclass
class NumberedEntry:
    number: int
    book_number: str  # "" before the first book
    book: str
    paragraphs: list[str] = field(default_factory=list)
    comment: list[str] = field(default_factory=list)  # what is marked as the editor's


def numbered_entries(path: Path) -> Iterator[NumberedEntry]:
    body = path.read_text(encoding="utf-8-sig").partition("#META#Header#End#")[2]
    book_number = book = ""
    entry: NumberedEntry | None = None
    into: list[str] = []  # a heading leaves it belonging to no entry
    for line in _MARKUP.sub("", body.replace("\n~~", " ")).splitlines():
        line = line.strip()
        if opening := _ENTRY.match(line):
            if entry:
                yield entry
            entry = NumberedEntry(int(opening[1]), book_number, book)
            into, line = entry.paragraphs, opening[2]
        elif line.startswith("###"):
            if heading := _BOOK.match(line):
                book_number, book = heading[1], plain_text(heading[2])
            if not _PAGE_TURN.fullmatch(line):
                into = entry.comment if entry and line == _EDITOR else []
            continue
        if text := plain_text(line.lstrip("#")):
            into.append(text)
            if entry and into is entry.comment:  # A note is one paragraph, and the hadith may go on after it.
                into = entry.paragraphs
    if entry:
        yield entry
