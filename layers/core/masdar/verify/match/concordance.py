"""A corpus's words in reading order, with a table of word pairs, for finding text that is only nearly right."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import LCSseq

from masdar.ranking.arrays import Floats, Ints, Mask, spread
from masdar.ranking.phrases import PhraseIndex
from masdar.verify.match.alignment import Window
from masdar.verify.text.spelling import UNUSUAL, everyday_spellings, usual

_MOST_VOTES = 3000  # places looked at for one quotation, rarest words first
_COMMONEST_SEED = 120  # A pair with more places than this starts no search for an unmarked run.
_PIECE = 1 << 16
_MOST_BITS = 19  # of a pair's hash
_SMALLEST = 50_000  # In fewer words than this, none could show itself to be rare.
_DRIFT = 3  # how far words added or left out may shift the rest, and still count as one candidate
SHORTEST_RUN = 4


class Run(NamedTuple):
    """Words `first` to `end` of a text stand in the corpus from `place`."""

    first: int
    end: int
    place: int


class Concordance:
    """A symbol is a number that all the spellings of a word share. A passage is a surah or a hadith."""

    def __init__(self, index: PhraseIndex, *, several_spellings: bool = False) -> None:
        self.index = index
        self._terms = list(index.term_ids)
        self._gap, self._unknown = len(self._terms), len(self._terms) + 1
        self.size = int(index.document_starts[-1])
        counts = np.diff(index.term_starts)
        # The symbol of a key that is not simply its term's number.
        self._other_symbols = {usual(term): n for term, n in index.term_ids.items() if usual(term) != term}
        self._spellings = self._read_spellings(counts) if several_spellings else []
        self._other_symbols |= dict(zip(UNUSUAL, self.symbols([*map(usual, UNUSUAL)]), strict=True))
        symbols = np.array(self.symbols(self._terms), np.min_scalar_type(self._unknown))
        one_word = (
            np.repeat(["+" not in term for term in self._terms], counts) if several_spellings else slice(None)
        )
        self._symbols = np.full(self.size, self._gap, symbols.dtype)
        self._symbols[index.places[one_word]] = np.repeat(symbols, counts)[one_word]
        self._passage_ends = np.flatnonzero(self._symbols == self._gap)
        frequencies = np.bincount(symbols, counts, self._unknown + 1)
        self._rarities = np.log(max(self.size, _SMALLEST) / (frequencies + 1)).astype(np.float32)
        self._index_pairs()

    def symbols(self, keys: Sequence[str]) -> list[int]:
        others, ids = self._other_symbols, self.index.term_ids
        return [others[key] if key in others else ids.get(key, self._unknown) for key in keys]

    def symbols_at(self, places: Ints) -> Ints:
        return self._symbols[places]

    def rarities(self, symbols: Sequence[int]) -> list[float]:
        """How surprising each word is, in nats."""
        found: list[float] = self._rarities[symbols].tolist()
        return found

    def spellings(self, place: int) -> Collection[str]:
        return self._spellings[place] if self._spellings else (usual(self._terms[self._symbols[place]]),)

    def keys(self, places: range) -> list[str]:
        symbols = self._symbols[places.start : places.stop].tolist()
        return [self._terms[symbol] for symbol in symbols if symbol != self._gap]

    def passage(self, place: int) -> tuple[int, int]:
        after = int(self._passage_ends.searchsorted(place, side="right"))
        return int(self._passage_ends[after - 1]) + 1, int(
            self._passage_ends[min(after, len(self._passage_ends) - 1)]
        )

    def passages_at(self, places: Ints) -> Ints:
        return self._passage_ends.searchsorted(places)

    def document(self, place: int) -> int:
        return int(self.index.document_starts.searchsorted(place, side="right")) - 1

    def start_of(self, document: int) -> int:
        return int(self.index.document_starts[document])

    def window(self, start: int, stop: int) -> Window:
        return Window(start, self._symbols[start:stop].tolist(), self.spellings, strict=bool(self._spellings))

    def shared(self, symbols: Sequence[int], places: range) -> int:
        """How many of the words stand, in their order, among these places."""
        return LCSseq.similarity(symbols, self._symbols[places.start : places.stop].tolist())

    def likely_places(
        self, keys: Sequence[str], symbols: Sequence[int], count: int, within: range | None
    ) -> list[tuple[int, int]]:
        """Where the words most likely stand, best first, as (a word's index, its place)."""
        text = np.array(symbols)
        buckets = self._buckets(text)
        starts, ends = self._bucket_starts[buckets].tolist(), self._bucket_starts[buckets + 1].tolist()
        seeds: list[tuple[Ints, int, int]] = [
            (self._pair_places[start:end], i, 2)
            for i, (start, end) in enumerate(zip(starts, ends, strict=True))
        ]
        seeds += [(self.index.places_of(key), i, 1) for i, key in enumerate(keys)]
        if within:
            seeds = [(p[slice(*p.searchsorted((within.start, within.stop)))], i, w) for p, i, w in seeds]
        seeds = sorted((seed for seed in seeds if len(seed[0])), key=lambda seed: len(seed[0]))
        sizes = np.array([len(places) for places, _, _ in seeds], np.int64)
        sizes = sizes[sizes.cumsum() <= _MOST_VOTES + 8 * len(keys)]
        if not len(sizes):
            return []
        lists, indexes, widths = zip(*seeds[: len(sizes)], strict=True)
        numbers, places = np.repeat(np.arange(len(sizes)), sizes), np.concatenate(lists)
        firsts, width = np.array(indexes)[numbers], np.array(widths)[numbers]
        # A bucket also holds other pairs.
        real = (width == 1) | (
            (self._symbols[places] == text[firsts])
            & (self._symbols[places + 1] == text.take(firsts + 1, mode="clip"))
        )
        numbers = numbers[real]
        weights = np.log(self.size / np.bincount(numbers)[numbers]) * width[real]
        return _peaks(places[real], firsts[real], weights, count, len(keys)) if len(numbers) else []

    def runs(self, keys: Sequence[str]) -> list[Run]:
        """The stretches of a text that the corpus has word for word, from left to right."""
        if len(keys) < SHORTEST_RUN:
            return []
        symbols = self.symbols(keys)
        text = np.array(symbols)
        buckets = self._buckets(text)
        starts = self._bucket_starts[buckets]
        sizes = self._bucket_starts[buckets + 1] - starts
        sizes[sizes > _COMMONEST_SEED] = 0
        indexes, places = np.repeat(np.arange(len(sizes)), sizes), self._pair_places[spread(starts, sizes)]
        padded = np.concatenate([text, [-1, -1]])

        def agrees(offset: int) -> Mask:
            equal: Mask = self._symbols.take(places + offset, mode="clip") == padded[indexes + offset]
            return equal

        before, after = agrees(-1), agrees(2)
        some = before | after
        indexes, places, before, after = indexes[some], places[some], before[some], after[some]
        long = agrees(0) & agrees(1) & ((before & (after | agrees(-2))) | (after & agrees(3)))
        runs: list[Run] = []
        for index, place in zip(indexes[long].tolist(), places[long].tolist(), strict=True):
            if runs and index + 2 <= runs[-1].end:
                continue
            run = self._extended(symbols, index, place)
            while runs and run.first <= runs[-1].first:
                runs.pop()
            runs.append(run)
        return runs

    def _extended(self, symbols: list[int], index: int, place: int) -> Run:
        source, shift = self._symbols.data, place - index
        first, end = index, index + 2
        while first and source[first - 1 + shift] == symbols[first - 1]:
            first -= 1
        while end < len(symbols) and source[end + shift] == symbols[end]:
            end += 1
        return Run(first, end, first + shift)

    def _read_spellings(self, counts: Ints) -> list[frozenset[str]]:
        """Each place's spellings. All the spellings that ever share a place are given one symbol."""
        terms_at: list[tuple[str, ...]] = [()] * self.size
        numbers = np.repeat(np.arange(len(counts)), counts).tolist()
        for number, place in zip(numbers, self.index.places.tolist(), strict=True):
            terms_at[place] += (self._terms[number],)
        shared = {
            terms: frozenset().union(*map(everyday_spellings, terms)) for terms in dict.fromkeys(terms_at)
        }
        groups: dict[str, set[str]] = {}
        for spellings in shared.values():
            if len(keys := [key for key in spellings if "+" not in key]) > 1:
                group = set(keys).union(*(groups.get(key, ()) for key in keys))
                groups.update(dict.fromkeys(group, group))
        self._other_symbols |= {key: min(self.symbols(list(group))) for key, group in groups.items()}
        return [shared[terms] for terms in terms_at]

    def _index_pairs(self) -> None:
        """A counting sort of the places by bucket, in pieces, so that it needs little memory beyond its result."""
        self._bits = min(self.size.bit_length() + 1, _MOST_BITS)
        pieces = [
            (start, self._symbols[start : start + _PIECE + 1]) for start in range(0, self.size - 1, _PIECE)
        ]
        self._bucket_starts = np.zeros((1 << self._bits) + 1, np.int32)
        for _, piece in pieces:
            np.add.at(self._bucket_starts, self._buckets(piece) + 1, np.int32(1))
        self._bucket_starts.cumsum(out=self._bucket_starts)
        self._pair_places = np.empty(self.size - 1, np.int32)
        free = self._bucket_starts.copy()
        for start, piece in pieces:
            ordered = np.sort(
                self._buckets(piece).astype(np.int64) << 32 | np.arange(start, start + len(piece) - 1)
            )
            firsts = np.flatnonzero(np.diff(ordered >> 32, prepend=-1))
            buckets, sizes = ordered[firsts] >> 32, np.diff(firsts, append=len(ordered))
            self._pair_places[spread(free[buckets], sizes)] = ordered.astype(np.int32)
            free[buckets] += sizes

    def _buckets(self, symbols: Ints) -> Ints:
        """A hash of each pair of neighbours."""
        wide = symbols.astype(np.uint32)
        mixed = (wide[:-1] * np.uint32(0x9E3779B1) ^ wide[1:]) * np.uint32(0x85EBCA6B)
        return mixed >> np.uint32(32 - self._bits)


def _peaks(places: Ints, indexes: Ints, weights: Floats, count: int, length: int) -> list[tuple[int, int]]:
    """Each word votes for the place at which the quotation would have to start."""
    origins = places - indexes
    order = origins.argsort()
    origins = origins[order]
    totals = np.concatenate([[0], weights[order].cumsum()])
    support = (
        totals[origins.searchsorted(origins + _DRIFT, "right")]
        - totals[origins.searchsorted(origins - _DRIFT)]
    )
    peaks: list[tuple[int, int]] = []
    apart = max(_DRIFT, length // 2)
    floor = support.max() * 0.4
    while len(peaks) < count and support[best := support.argmax()] >= floor:
        peaks.append((int(indexes[order[best]]), int(places[order[best]])))
        low, high = origins.searchsorted((origins[best] - apart, origins[best] + apart + 1))
        support[low:high] = 0
    return peaks
