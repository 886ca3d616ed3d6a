"""The desktop program's HTML export: a file for a book, or for each of its volumes."""

import itertools
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from masdar.errors import SourceError
from masdar.ingest.library.cards import (
    assigned_id,
    card_lines,
    category_id,
    death_year_of,
    volumes_of_text,
    with_card,
)
from masdar.ingest.library.markup import body_and_foot, plain_text
from masdar.ingest.library.source import Described, Opened, fingerprint, sha256_of
from masdar.library.model import Book, Copy, Heading, Page
from masdar.notices import notice
from masdar.text.normalise import ascii_digits, fold


def _tag(name: str, of_class: str) -> str:
    return rf"""<{name} class=['"]?{of_class}['"]?>"""


_RECORD = re.compile(_tag("div", "PageText"))
_HEAD = re.compile(rf"\s*{_tag('div', 'PageHead')}(.*?)</div>", re.DOTALL)
_PART = re.compile(rf"{_tag('span', 'PartName')}(.*?)</span>", re.DOTALL)
_NUMBER = re.compile(rf"{_tag('span', 'PageNumber')}\s*\(\s*ص\s*:\s*(\d{{1,6}})\s*\)")
_NOTES = re.compile(_tag("div", "footnote"))
_HEADING = re.compile(
    r"""<span (?:class|data-type)=['"]?title\b[^<>]*>((?>(?:(?!</?span).)*))</span>""", re.DOTALL
)
_CARD_TOP = re.compile(
    rf"\s*{_tag('span', 'title')}(.*?)</span>(?:\s*{_tag('span', 'footnote')}(.*?)</span>)?"
)
_INTRODUCTION = re.compile("مقدم|تقديم|تمهيد|دراسه|^0* ?م$")
_CHUNK = 1 << 16


class NotAnExport(SourceError):
    pass


class Volume(NamedTuple):
    path: Path
    book: Book
    card: str
    part: str | None
    is_whole: bool


def _records(path: Path) -> Iterator[str]:
    """The markup of each PageText div. The file is read a piece at a time."""
    with path.open(encoding="utf-8-sig") as file:
        pending, is_preamble = "", True
        while chunk := file.read(max(_CHUNK, len(pending))):
            *records, pending = _RECORD.split(pending + chunk)
            yield from records[is_preamble:]
            is_preamble &= not records
        if not is_preamble:
            yield pending


def read_volume(path: Path) -> Volume:
    card_markup, first_page = itertools.islice(itertools.chain(_records(path), ["", ""]), 2)
    top = _CARD_TOP.match(card_markup)
    if top is None or not plain_text(top[1]):
        raise NotAnExport("it does not open with a book's card, so it is not a Shamela export")
    card = "\n".join(filter(None, map(str.strip, plain_text(card_markup[top.end() :]).splitlines())))
    lines = card_lines(card)
    author = plain_text(top[2] or "").removeprefix("(").removesuffix(")").strip(" -")
    book = Book(
        0,
        plain_text(top[1]),
        "html",
        author=author or None,
        died=death_year_of(author, lines.get("المولف", "")),
        category_id=category_id(lines.get("القسم")),
    )
    # From the lines as they stand, so that a better reading of cards does not change any id.
    edition = lines.get("المحقق") or lines.get("تحقيق"), lines.get("الناشر"), lines.get("الطبعه")
    book = replace(with_card(book, card), id=assigned_id(book.title, book.author, *edition))
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - 1000))
        is_whole = re.search(rb"</body>|</html>", file.read(), re.IGNORECASE) is not None
    return Volume(path, book, card, _part(first_page, book.title), is_whole)


def _part(head: str, title: str) -> str | None:
    """What follows the title in the running head: «جـ ٣», or a name such as «المقدمة»."""
    found = _PART.search(head)
    name, title = (
        " ".join(ascii_digits(text).split()) for text in (plain_text(found[1]) if found else "", title)
    )
    if name.startswith(title):
        part = name.removeprefix(title).strip(" -")
    else:
        part = volume[0] if (volume := re.search(r"جـ \S+$", name)) else ""
    return part.removeprefix("جـ ") or None


def _reading_order(volume: Volume) -> tuple[int, list[int], str]:
    name = fold(volume.part or volume.path.stem)
    return _group(name), [int(number) for number in re.findall(r"\d+", name)], volume.path.name


def _group(name: str) -> int:
    """Introductions come first, then the text, and then anything else."""
    return (
        0 if _INTRODUCTION.search(name) else 1 if name[:1].isdecimal() or name in ("الكتاب", "المتن") else 2
    )


def may_be_volume(path: Path, error: Exception) -> bool:
    """Of a file that could not be read. Any web page may lie in a folder, but not under a volume's name."""
    return not isinstance(error, NotAnExport) or _is_named_as_volume(path) or not path.stat().st_size


def _is_named_as_volume(path: Path) -> bool:
    """A book of one file is named for its title."""
    return _group(fold(path.stem)) < 2


def _missing(volumes: Sequence[Volume], unread: Sequence[Path]) -> str | None:
    if unread and any(volume.part or _is_named_as_volume(volume.path) for volume in volumes):
        return notice("partial_file_unread", file=unread[0].name)["text"]
    if cut := [volume.path.name for volume in volumes if not volume.is_whole]:
        return notice("partial_file_cut", file=cut[0])["text"]
    held = {int(volume.part) for volume in volumes if volume.part and volume.part.isdecimal()}
    if not held or any(re.match(r"\d+\D", volume.part or "") for volume in volumes):
        return None  # No volumes, or files that each hold several.
    # A work inside a collection starts at the collection's volume, so only a gap tells against it.
    whole = max(volumes_of_text(volumes[0].card) or 0, max(held) - min(held) + 1)
    return notice("partial_volumes", count=len(held), whole=whole)["text"] if len(held) < whole else None


@dataclass(frozen=True)
class HtmlBook(Described):
    title_in_files: str
    paths: list[Path]

    @classmethod
    def of(cls, volumes: Sequence[Volume], book: Book, unread: Sequence[Path] = ()) -> "HtmlBook":
        """`unread` are the files beside the volumes that could not be read, and may be more of them."""
        ordered = sorted(volumes, key=_reading_order)
        book = replace(book, missing=_missing(ordered, unread))
        return cls(book, ordered[0].card, ordered[0].book.title, [volume.path for volume in ordered])

    @property
    def where(self) -> str:
        return str(self.paths[0] if len(self.paths) == 1 else self.paths[0].parent)

    @contextmanager
    def open(self) -> Iterator[Opened]:
        paths = {sha256_of(path): path for path in self.paths}  # "001 (1).htm" is not another volume
        copy = Copy(self.book, self.card, self._pages(list(paths.values())))
        yield Opened(fingerprint([repr(self.book), *paths]), lambda: copy)

    def _pages(self, paths: list[Path]) -> Iterator[Page]:
        """The export has no ids, so pages and headings are numbered from 1."""
        page_ids, heading_ids = itertools.count(1), itertools.count(1)
        parts: dict[str, str | None] = {}
        for record in itertools.chain.from_iterable(map(_records, paths)):
            if head := _HEAD.match(record):
                body, *notes = _NOTES.split(record[head.end() :])
                number = _NUMBER.search(head[1])
                name = head[1].partition("</span>")[0]
                if name not in parts:
                    parts[name] = _part(head[1], self.title_in_files)
                titles = filter(fold, map(plain_text, _HEADING.findall(body)))
                yield Page(
                    next(page_ids),
                    parts[name],
                    int(number[1]) or None if number else None,
                    *body_and_foot(body, "\n".join(notes)),
                    tuple(Heading(next(heading_ids), title.strip("\u200c ")) for title in titles),
                )
