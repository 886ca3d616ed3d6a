"""Where each word of a corpus stands, for finding a phrase word for word."""

from array import array
from collections.abc import Iterable, Sequence
from copy import copy
from functools import cached_property

import numpy as np

from masdar.ranking.arrays import (
    NO_INTS,
    Arrays,
    Ints,
    contains,
    group_starts,
    numbering,
    pack_terms,
    unpack_terms,
)

_WIDEST = 3  # «يبنؤم» is «يا ابن أم»


class PhraseIndexBuilder:
    """Words are numbered through the whole corpus; that number is a word's place."""

    def __init__(self) -> None:
        self._ids = numbering()
        self._terms, self._places = array("i"), array("i")
        self._document_starts: list[int] = []
        self._next = 0

    def add(self, keys: Sequence[str], *, continues: bool = False) -> None:
        """Add the next document. A phrase can run into it from the last one only if it `continues`."""
        start = self._next + (0 if continues else 1)
        self._document_starts.append(start)
        self._terms.fromlist(list(map(self._ids.__getitem__, keys)))
        self._places.frombytes(np.arange(start, start + len(keys), dtype=np.int32).tobytes())
        self._next = start + len(keys)

    def add_spelling(self, key: str, offset: int, width: int = 1) -> None:
        """Let `key` also stand for `width` words of the last document, from `offset`."""
        self._terms.append(self._ids[_term(key, width)])
        self._places.append(self._document_starts[-1] + offset)

    def arrays(self) -> Arrays:
        terms, places = np.array(self._terms, np.int32), np.array(self._places, np.int32)
        ordered = np.sort(terms.astype(np.int64) << 32 | places)
        return {
            "terms": pack_terms(self._ids),
            "term_starts": group_starts(terms, len(self._ids)),
            "places": ordered.astype(np.int32),
            "document_starts": np.array([*self._document_starts, self._next + 1], np.int32),
        }


def _term(key: str, width: int) -> str:
    return key if width == 1 else f"{key}+{width}"


class PhraseIndex:
    def __init__(self, arrays: Arrays) -> None:
        self.term_ids = {term: number for number, term in enumerate(unpack_terms(arrays["terms"]))}
        self.term_starts: Ints = arrays["term_starts"]
        self.places: Ints = arrays["places"]  # by term, then ascending
        self.document_starts: Ints = arrays["document_starts"]

    def with_spellings(self, spellings: Iterable[tuple[str, int, int]]) -> "PhraseIndex":
        """A copy in which each (key, width, place) is found too."""
        added: dict[str, list[int]] = {}
        for key, width, place in spellings:
            added.setdefault(_term(key, width), []).append(place)
        wider = copy(self)
        wider.term_ids = self.term_ids | {term: len(self.term_ids) + n for n, term in enumerate(added)}
        places = [np.union1d(self.places_of(term), more).astype(np.int32) for term, more in added.items()]
        wider.term_starts = np.concatenate(
            [self.term_starts, len(self.places) + np.cumsum([len(each) for each in places], dtype=np.int32)]
        )
        wider.places = np.concatenate([self.places, *places])
        return wider

    def places_of(self, key: str, width: int = 1) -> Ints:
        number = self.term_ids.get(_term(key, width))
        return (
            NO_INTS
            if number is None
            else self.places[self.term_starts[number] : self.term_starts[number + 1]]
        )

    def documents_at(self, places: Ints) -> Ints:
        return self.document_starts.searchsorted(places, side="right") - 1

    def find(self, keys: Sequence[str], first: Iterable[str] | None = None) -> tuple[Ints, Ints]:
        """The start and end places of each occurrence. Any of `first` may replace the first word."""
        choices = [self._choices([key]) for key in keys]
        if first is not None and keys:
            choices[0] = self._choices(first)
        if not choices or not all(choices):
            return NO_INTS, NO_INTS
        # Work outwards from the rarest word.
        rarest = min(range(len(keys)), key=lambda index: sum(len(places) for _, places in choices[index]))
        starts = np.concatenate([places for _, places in choices[rarest]])
        ends = np.concatenate([places + width for width, places in choices[rarest]])
        for index in [*range(rarest + 1, len(keys)), *range(rarest - 1, -1, -1)]:
            kept = []
            for width, places in choices[index]:
                if index > rarest:
                    here = contains(places, ends)
                    kept.append((starts[here], ends[here] + width))
                else:
                    here = contains(places, starts - width)
                    kept.append((starts[here] - width, ends[here]))
            starts, ends = kept[0] if len(kept) == 1 else map(np.concatenate, zip(*kept, strict=True))
            if not len(starts):
                break
        return starts, ends

    def documents_with_pair(self, one: str, other: str, commonest: int) -> Ints:
        """Quicker than `find`, and empty if both words occur more than `commonest` times. May repeat a document."""
        firsts, seconds = self.places_of(one), self.places_of(other)
        if not 0 < min(len(firsts), len(seconds)) <= commonest:
            return NO_INTS
        if len(firsts) < len(seconds):
            return self.documents_at(firsts[contains(seconds, firsts + 1)])
        return self.documents_at(seconds[contains(firsts, seconds - 1)])

    @cached_property
    def document_lengths(self) -> Ints:
        """In words, without the empty place that keeps a phrase from running on."""
        filled = np.zeros(self.document_starts[-1], bool)
        filled[self.places] = True
        lengths: Ints = np.diff(self.document_starts) - ~filled[self.document_starts[1:] - 1]
        return lengths

    @cached_property
    def _widths(self) -> range:
        return range(1, (_WIDEST if any("+" in term for term in self.term_ids) else 1) + 1)

    def _choices(self, keys: Iterable[str]) -> list[tuple[int, Ints]]:
        found = ((width, self.places_of(key, width)) for key in keys for width in self._widths)
        return [(width, places) for width, places in found if len(places)]
