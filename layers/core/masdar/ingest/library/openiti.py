"""OpenITI mARkdown. A page mark ends its page, and footnotes cannot be told from the body."""

import itertools
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from masdar.errors import SourceError
from masdar.ingest.library.cards import assigned_id, category_id, hijri_year, volumes_of_text, with_card
from masdar.ingest.library.markup import plain_text
from masdar.ingest.library.source import Described, Opened, fingerprint, sha256_of
from masdar.library.model import Book, Copy, Heading, Page
from masdar.library.words import TURN
from masdar.notices import notice
from masdar.text.normalise import fold

MAGIC = b"######OpenITI#"

_HEADER_END = "#META#Header#End#"
_FIELD = re.compile(r"#META#\s*(?:\d+\.)?(\w+)\s*::?\s*(.*)")
PAGE_MARK = re.compile(r"PageV(\d{1,4})P(\d{1,6})[AB]?")
_TURN_LINE = re.compile(r"\[ص: ?(\d{1,6})\]")
_HEADING = re.compile(r"### *(\|+|\$+)(?:[A-Z_]+[|$])?")
_TAGS = re.compile(r" ?(?:\bms[A-Z]?\d+|\bMilestone\d+|@[A-Z]+@|@[A-Z]{2,3}\d*\b|\bPARATEXT\b\|?)")
_LOST_MARK = re.compile(r"(?<=[^\d\s])0$")
_UNKNOWN_PAGE = " PageV00P000"
_LONGEST_RECORD = 1_000_000  # characters; reached only where a text has no page marks


@dataclass(frozen=True)
class OpenitiBook(Described):
    path: Path

    @classmethod
    def at(cls, path: Path) -> "OpenitiBook":
        header = _header(path)

        def field(*names: str) -> str | None:
            return next((header[name] for name in names if name in header), None)

        def number(*names: str) -> int | None:
            found = re.search(r"\d{1,9}", field(*names) or "")
            return int(found[0]) if found else None

        title = field("title", "BookTITLE", "bk")
        if title is None:
            raise SourceError("its header gives no title")
        # In the later style of header, `editor` holds the publisher.
        lines = {
            "الكتاب": field("long_title") or title,
            "المؤلف": field("long_author", "AuthorNAME", "author", "auth"),
            "المحقق": field("EdEDITOR"),
            "الناشر": field("EdPUBLISHER", "editor"),
            "الطبعة": field("EdNUMBER", "print"),
            "عام النشر": field("EdYEAR"),
            "عدد الأجزاء": field("BookVOLS"),
            "تنبيه": field("RecMISC", "MiscINFO"),
        }
        card = "\n".join(f"{label}: {value}" for label, value in lines.items() if value)
        author = re.sub(r"\s*\((?:المتوفى|ت)\b.*", "", field("author", "AuthorNAME", "auth") or "")
        named = re.search(r"Shamela_?(\d{1,9})", f"{path.name} {field('SortField')} {field('LibURI')}")
        book = Book(
            int(named[1]) if named else number("book_id") or assigned_id(card),
            title,
            "openiti",
            author=author or None,
            author_id=number("author_id"),
            died=hijri_year(number("AuthorDIED", "death_date")),
            category_id=number("cat_no") or category_id(field("BookSUBJ", "cat")),
            notes="unmarked",
        )
        return cls(with_card(book, card), card, path)

    @property
    def where(self) -> str:
        return str(self.path)

    @contextmanager
    def open(self) -> Iterator[Opened]:
        yield Opened(fingerprint([repr(self.book), sha256_of(self.path)]), self._read)

    def _read(self) -> Copy:
        marks = [int(volume) for text in paragraphs(self.path) for volume, _ in PAGE_MARK.findall(text)]
        volumes, whole = [volume for volume in marks if volume], volumes_of_text(self.card) or 0
        # If the last mark is unknown, the text may go on into later volumes.
        stops_early = bool(marks) and marks[-1] > 0 and max(volumes) < whole
        missing = None
        if stops_early:
            missing = notice("partial_stops_in_volume", volume=max(volumes), whole=str(whole))["text"]
        return Copy(replace(self.book, missing=missing), self.card, _pages(self.path, volumes))


def _header(path: Path) -> dict[str, str]:
    fields: dict[str, str] = {}
    with path.open(encoding="utf-8-sig") as file:
        for line in file:
            if line.startswith(_HEADER_END):
                return fields
            found = _FIELD.match(line)
            if found and (value := plain_text(found[2])) not in ("", "NODATA", "NOTGIVEN", "NOCODE"):
                fields[found[1]] = value
    raise SourceError(f"it has no {_HEADER_END} line")


def paragraphs(path: Path) -> Iterator[str]:
    """The text after the header, with each paragraph's `~~` lines joined to it."""
    with path.open(encoding="utf-8-sig") as file:
        lines: list[str] = []
        for line in itertools.islice(
            itertools.dropwhile(lambda line: _HEADER_END not in line, file), 1, None
        ):
            if line.startswith("~~"):
                lines.append(line[2:].strip())
            elif line.strip():
                yield " ".join(lines)
                lines = [line.strip()]
        yield " ".join(lines)


def _looking_ahead(path: Path) -> Iterator[tuple[str, bool, bool]]:
    """Each paragraph, whether a heading or the end follows it, and whether a page mark follows that at once."""
    paragraph = following = ""
    for third in itertools.chain(paragraphs(path), ["###", ""]):
        is_heading, mark = following.startswith("###"), PAGE_MARK.fullmatch(third.lstrip("# "))
        yield paragraph, is_heading, is_heading and mark is not None and int(mark[2]) > 0
        paragraph, following = following, third


def _mended(path: Path) -> Iterator[str]:
    """Put an unknown page where a record has lost its mark, or it would take the page of the next heading.

    A final 0 may be all that is left of the mark. Or nothing is: if a text mostly marks its headings, such a
    mark says nothing of the words before the heading.
    """
    marks = on_headings = 0
    for paragraph, _, before_marked_heading in _looking_ahead(path):
        marks += sum(bool(int(number)) for _, number in PAGE_MARK.findall(paragraph))
        on_headings += before_marked_heading
    for paragraph, before_heading, before_marked_heading in _looking_ahead(path):
        if before_marked_heading and on_headings > marks * 2 / 3 and not paragraph.startswith("###"):
            yield _LOST_MARK.sub("", paragraph) + _UNKNOWN_PAGE
        else:
            yield _LOST_MARK.sub(_UNKNOWN_PAGE, paragraph) if before_heading else paragraph


class _Record(NamedTuple):
    text: str
    headings: tuple[Heading, ...]
    volume: int  # 0 if unknown, as is `number`
    number: int
    volumes_passed: int  # how many marks with a volume there have been


def _pages(path: Path, volumes: list[int]) -> Iterator[Page]:
    """`volumes` has the volume of each mark that gives one."""
    for page_id, (text, headings, volume, number, passed) in enumerate(_records(path), 1):
        if turn := TURN.search(text):
            # A turn gives no volume, but it is in the one that the marks on both sides of it share.
            if not volume and len(around := set(volumes[max(passed - 1, 0) : passed + 1])) == 1:
                volume = around.pop()
            if number >= int(turn[1]):  # The mark is that of the record's last page, not its first.
                number = 0
        yield Page(page_id, str(volume) if volume else None, number or None, text, "", headings)


def _records(path: Path) -> Iterator[_Record]:
    lines: list[str] = []
    headings: list[Heading] = []
    open_levels: dict[int, int] = {}
    heading_ids = itertools.count(1)
    length = marks = 0
    for paragraph in itertools.chain(_mended(path), [_UNKNOWN_PAGE]):
        if marker := _HEADING.match(paragraph):
            paragraph = paragraph[marker.end() :]
            title = without_tags(PAGE_MARK.sub("", paragraph))
            if not all(key.isdecimal() for key in fold(title).split()):  # not just an entry's number
                level = 99 if "$" in marker[1] else len(marker[1])
                open_levels = {above: title_id for above, title_id in open_levels.items() if above < level}
                parent = open_levels[max(open_levels)] if open_levels else None
                open_levels[level] = next(heading_ids)
                headings.append(Heading(open_levels[level], title[:300], parent))
        if (length := length + len(paragraph)) > _LONGEST_RECORD:
            paragraph += _UNKNOWN_PAGE
        pieces = PAGE_MARK.split(paragraph.lstrip("#"))
        for piece, volume, number in itertools.zip_longest(pieces[::3], pieces[1::3], pieces[2::3]):
            if text := without_tags(piece):
                lines.append(f"⦗ص: {turn[1]}⦘" if (turn := _TURN_LINE.fullmatch(text)) else text)
            if volume is not None:
                marks += bool(int(volume))
                if lines:
                    yield _Record("\n".join(lines), tuple(headings), int(volume), int(number), marks)
                    lines, headings, length = [], [], 0


def without_tags(piece: str) -> str:
    return plain_text(_TAGS.sub("", piece).replace("%~%", "…"))
