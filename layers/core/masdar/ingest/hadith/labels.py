"""sunnah.com's reference strings: a record's label, its id, and every number that should find it."""

import re
from string import ascii_lowercase
from typing import NamedTuple

from masdar.hadith.collections import Collection
from masdar.notices import Notice, notice

_RUNNING = re.compile(
    r"Reference : \D*?(Introduction )?(\d.*?)? ?In-book reference : (?:Book (\w+)|Introduction), \w+ (\d+)"
)
_NAWAWI = re.compile(r"Reference : Hadith (\d+), 40 Hadith")
_BY_BOOK = re.compile(r"\s*(.+?) reference : Book (\d+), Hadith (\d+)")


class Label(NamedTuple):
    reference: str
    names: list[str]  # each number of the record, with its letter; the first makes its id
    whole: str | None = None  # a merged record's label, as a key
    note: Notice | None = None


def read_label(collection: Collection, reference: str) -> Label:
    if collection.slug == "malik":
        return _muwatta_label(collection, reference)
    if nawawi := _NAWAWI.match(reference):
        return Label(f"{collection.name} {nawawi[1]}", [nawawi[1]])
    found = _RUNNING.match(reference)
    if not found:
        raise ValueError(f"unreadable reference {reference!r}")
    introduction, label, book, number = found.groups()
    if introduction:
        return Label(f"{collection.name} Introduction {label}", [f"intro-{label}"])
    if label is None:
        note = notice("number_only_in_book")
        return Label(f"{collection.name}, Book {book}, Hadith {number}", [f"{book}-{number}"], note=note)
    whole = label.lower().replace(" ", "")
    return Label(f"{collection.name} {label}", _expand(whole), whole)


def _expand(label: str) -> list[str]:
    """ "622,623", "1835a,b", "546b-d", "5709-5712" and "1697/1698a" as the names that they cover."""
    names: list[str] = []
    number = ""
    for part in re.split("[,/]", label):
        found = re.fullmatch(r"(\d*)([a-z]*)(?:-(\d+|[a-z]))?", part)
        if not found or not (number := found[1] or number):
            raise ValueError(f"unreadable label {label!r}")
        letter, last = found[2], found[3]
        if last is None:
            names.append(number + letter)
        elif last.isdigit():
            names += map(str, range(int(number), int(last) + 1))
        else:
            names += [number + each for each in ascii_lowercase if letter <= each <= last]
    return names


def _muwatta_label(collection: Collection, reference: str) -> Label:
    """The first of the numbers that sunnah.com shows: its own where it has one."""
    schemes = _BY_BOOK.findall(reference)
    if not schemes:
        raise ValueError(f"unreadable reference {reference!r}")
    scheme, book, number = schemes[0]
    others = [
        notice("number_in_scheme", scheme=name, book=b, number=n)
        for name, b, n in schemes[1:]
        if (b, n) != (book, number)
    ]
    note = notice("number_in_muwatta", scheme=scheme, others=others)
    return Label(
        f"{collection.name}, Book {book}, Hadith {number}",
        [f"{book}-{number}"],
        note=note if others else None,
    )
