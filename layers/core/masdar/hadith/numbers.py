"""The numberings other than a collection's own, and finding a record by any of them.

A record's other numbers are among its `lookup_keys`: "bukhari:usc-msa/8/73/137" says what the number is, and
"bukhari:book/73/137" and "bukhari:volume/8/137" find it when the writer names no scheme.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, get_args

from masdar.db.database import Database, Row
from masdar.hadith.places import InBook
from masdar.hadith.references import HadithReference
from masdar.hadith.types import OtherNumber, Scheme
from masdar.notices import Notice, notice

_SCHEMES: tuple[Scheme, ...] = get_args(Scheme)
_IN_THE_INTRODUCTION = "intro-"
_NAMED = {
    "in-book": "scheme_in_book",
    "serial": "scheme_serial",
    "usc-msa": "scheme_usc_msa",
    "english": "scheme_english",
    "arabic": "scheme_arabic",
}


class Number(NamedTuple):
    scheme: Scheme
    place: InBook

    @property
    def shown(self) -> OtherNumber:
        return {"scheme": self.scheme, "label": str(self.place)}

    def keys(self, *, also_alone: bool = False) -> Iterator[str]:
        """`also_alone` is for a number that runs through the collection, and is cited with no book."""
        volume, book, number = self.place
        yield f"{self.scheme}/{volume or ''}/{book}/{number}"
        if book:
            yield f"book/{book}/{number}"
        if volume:
            yield f"volume/{volume}/{number}"
        if also_alone:
            yield f"other/{number}"


class Numbered(NamedTuple):
    row: Row
    number: Number | None  # None for the collection's own


def scheme_named(number: Number | None) -> Notice:
    return notice(_NAMED[number.scheme] if number else "scheme_own")


def numbers_in(lookup_keys: Sequence[str]) -> list[Number]:
    found = []
    for key in lookup_keys:
        name, *parts = key.partition(":")[2].split("/")
        for scheme in _SCHEMES:
            if scheme == name:
                found.append(
                    Number(scheme, InBook(int(parts[0]) if parts[0] else None, parts[1], int(parts[2])))
                )
    return found


def records_numbered(db: Database, wanted: HadithReference, columns: str) -> list[Numbered]:
    """Every record that the reference may mean, the likeliest first. Each row ends with its `lookup_keys`."""
    slug, place = wanted.collection.slug, wanted.in_book
    if place:
        other = f"book/{place.book}/{place.number}" if place.book else f"volume/{place.volume}/{place.number}"
    elif wanted.label.startswith(_IN_THE_INTRODUCTION):
        other = f"book/introduction/{wanted.label.removeprefix(_IN_THE_INTRODUCTION)}"
    else:
        other = f"other/{wanted.label}"
    # A record that its source gave this number by mistake follows the one that has it by right.
    query = f"SELECT {columns}, lookup_keys FROM hadith WHERE lookup_keys && %s::text[] ORDER BY id <> %s, position + 0"
    own: list[Numbered] = []
    others: list[Numbered] = []
    for row in db.rows(query, [[wanted.key, f"{slug}:{other}"], wanted.key]):
        numbers = numbers_in(row[-1])
        if wanted.key in row[-1] and _is_in_book(wanted, numbers):
            own.append(Numbered(row, None))
        elif f"{slug}:{other}" in row[-1]:
            meant = [number for number in numbers if _is_meant(number.place, wanted)]
            others.append(Numbered(row, max(meant, key=lambda number: _has_volume(number, place))))
    # Only one scheme has volumes.
    others = [each for each in others if each.number and _has_volume(each.number, place)] or others
    others.sort(key=lambda each: _SCHEMES.index(each.number.scheme) if each.number else 0)
    return others + own if place and not wanted.collection.numbered_by_book else own + others


def _is_in_book(wanted: HadithReference, numbers: list[Number]) -> bool:
    """Writers give the running number after a book's, as in "Bukhari, Book 78, Hadith 6116"."""
    place = wanted.in_book
    if not place or wanted.collection.numbered_by_book:
        return True
    return any(n.place.book == place.book if place.book else n.place.volume == place.volume for n in numbers)


def _is_meant(place: InBook, wanted: HadithReference) -> bool:
    if not wanted.in_book:
        return str(place.number) == wanted.label.removeprefix(_IN_THE_INTRODUCTION)
    return place.number == wanted.in_book.number and wanted.in_book.book in ("", place.book)


def _has_volume(number: Number, place: InBook | None) -> bool:
    if not place:
        return number.scheme != "in-book"
    return place.volume is not None and number.place.volume == place.volume
