"""A book of sayings, cut into its entries."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from masdar.ingest.sayings.layouts import Layout
from masdar.ingest.sayings.paged_text import TITLE, PrintedPage, read_paged
from masdar.text.normalise import fold

_LONGEST_JUMP = 50


class Entry(NamedTuple):
    number: str | None
    page: PrintedPage | None
    text: str
    heading: tuple[int, int]  # within the text

    @property
    def saying(self) -> str:
        return self.text[slice(*self.heading)]


def read_entries(path: Path, layout: Layout) -> Iterator[Entry]:
    paged = read_paged(path)
    start, end = layout.body(paged.text)
    markers = list(re.compile(layout.marker).finditer(paged.text, start, end))
    numbers = [int(marker[marker.lastindex or 0] or 0) for marker in markers]
    numbered = list(zip(markers, _without_slips(numbers) if layout.numbers_run_on else numbers, strict=True))
    if layout.numbers_run_on:
        numbered = list(_in_sequence(numbered))
    divider, seen = re.compile(layout.divider), set[tuple[int, str]]()
    limits = [marker.start() for marker, _ in numbered[1:]] + [end]
    for (marker, number), limit in zip(numbered, limits, strict=False):
        divided = divider.search(paged.text, marker.end(), limit)
        raw = paged.text[marker.end() : divided.start() if divided else limit]
        text = raw.replace(TITLE, "").strip()
        page = paged.page_at(marker.end() + len(raw) - len(raw.lstrip()))
        entry = Entry(str(number) if number else None, page, text, layout.heading(text))
        typed_twice = layout.numbers_run_on and (number, fold(entry.saying)) in seen
        if entry.saying and not typed_twice:
            seen.add((number, fold(entry.saying)))
            yield entry


def _without_slips(numbers: list[int]) -> list[int]:
    """A number between two that leave room for just one is that one, however it was typed."""
    mended = list(numbers)
    for index in range(1, len(numbers) - 1):
        if numbers[index + 1] == mended[index - 1] + 2:
            mended[index] = mended[index - 1] + 1
    return mended


def _in_sequence(numbered: list[tuple[re.Match[str], int]]) -> Iterator[tuple[re.Match[str], int]]:
    """A number far from the last entry's belongs to a list within that entry."""
    last = numbered[0][1] if numbered else 0
    for marker, number in numbered:
        if abs(number - last) <= _LONGEST_JUMP:
            last = number
            yield marker, number
