"""Matches as columns, a row for each place where a pattern was found."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

import numpy as np

from masdar.library.index.layout import BORROWED, Layout
from masdar.library.index.postings import POSITION_BITS
from masdar.library.index.terms import Array
from masdar.library.snapshot import Segment

_Pages = TypeVar("_Pages", int, Array)

_ID_BITS = 32
_FAR = 200  # words; any greater distance counts the same


class Occurrence(NamedTuple):
    kind: int
    word: int  # its number within the body, the footnotes or the heading
    pattern: int


class Occurrences(NamedTuple):
    pages: Array  # the book's rank, then the page's id: sorted, these are in the order of results
    kinds: Array
    words: Array
    patterns: Array

    @classmethod
    def place(
        cls, segment: Segment, layout: Layout, wanted: Array, at: Array, patterns: Array
    ) -> "Occurrences":
        """The positions that lie in the wanted stretches, on pages of their own."""
        units = layout.units(at)
        pages, kept = page_keys(segment, layout, wanted, units)
        return cls(pages, layout.kinds[units], at - layout.starts[units], patterns).where(kept)

    @classmethod
    def joined(cls, parts: Sequence["Occurrences"]) -> "Occurrences":
        if len(parts) == 1:
            return parts[0]
        return cls(*(np.concatenate(column) for column in zip(_NONE, *parts, strict=True)))

    def where(self, kept: Array) -> "Occurrences":
        return Occurrences(*(column[kept] for column in self))

    def by_page(self) -> dict[int, list[Occurrence]]:
        """All the occurrences, with their pages in the order of results."""
        return self.on(sorted(set(self.pages.tolist())))

    def on(self, pages: Sequence[int]) -> dict[int, list[Occurrence]]:
        """The occurrences of a few pages, in the order given."""
        found: dict[int, list[Occurrence]] = {page: [] for page in pages}
        if pages:
            ascending = np.array(sorted(pages))
            kept = ascending.take(ascending.searchsorted(self.pages), mode="clip") == self.pages
            for page, *occurrence in zip(*(column.tolist() for column in self.where(kept)), strict=True):
                found[page].append(Occurrence(*occurrence))
        return found

    def closest_first(self) -> Array:
        """The pages, ordered by how near the other patterns come to the rarest one."""
        pages, numbers = np.unique(self.pages, return_inverse=True)
        if not len(pages):
            return pages
        places = (numbers * 4 + self.kinds) << POSITION_BITS + 1 | self.words
        counts = np.bincount(self.patterns)
        rarest = self.patterns == np.where(counts, counts, len(places)).argmin()
        spread = sum(
            np.minimum(distance_to(places[rarest], np.sort(places[self.patterns == pattern])), _FAR)
            for pattern in np.flatnonzero(counts)
        )
        best = np.full(len(pages), np.iinfo(np.int64).max)
        np.minimum.at(best, numbers[rarest], spread)
        closest: Array = pages[np.argsort(best, kind="stable")]
        return closest


_NONE = Occurrences(*[np.empty(0, np.int64)] * 4)


def page_keys(segment: Segment, layout: Layout, wanted: Array, units: Array) -> tuple[Array, Array]:
    """Each unit's page, and whether that counts: it must be in a wanted stretch, and not borrowed."""
    at, ids = layout.starts[units], layout.ids[units]
    stretches = segment.starts.searchsorted(at, "right") - 1
    kept = wanted[stretches] & (stretches >= 0) & (at < segment.ends[stretches]) & (ids != BORROWED)
    return segment.ranks[stretches] << _ID_BITS | ids, kept


def page_key(rank: int, page_id: int) -> int:
    return rank << _ID_BITS | page_id


def split_page(page: _Pages) -> tuple[_Pages, _Pages]:
    """The book's rank and the page's id."""
    return page >> _ID_BITS, page & (1 << _ID_BITS) - 1


def distance_to(places: Array, ascending: Array) -> Array:
    """How far each place is from the nearest in an array that is not empty."""
    after = ascending.searchsorted(places)
    nearest: Array = np.minimum(
        np.abs(ascending.take(after, mode="clip") - places),
        np.abs(ascending.take(after - 1, mode="clip") - places),
    )
    return nearest
