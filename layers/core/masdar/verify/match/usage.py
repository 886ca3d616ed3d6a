"""What many translations of the same verses show of a language's words.

Two words are interchangeable if, verse by verse, the translators who write one are those who do not write the other.
Opposites, and words that only keep company, come and go together instead.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from masdar.ranking.arrays import Floats, Ints, spread
from masdar.ranking.phrases import PhraseIndex
from masdar.verify.match.support import Stems

_MOST_TRANSLATIONS = 64  # one bit for each
_CAUTION = 3.0  # added to a word's variance, so that a few uses prove little


class _Uses(NamedTuple):
    translators: Ints  # for each verse, a bit for each translation that has the word
    verses: Ints  # those in which any has it
    counts: Floats  # how many do
    variance: float


class Usage:
    """Its methods take stems."""

    def __init__(self, index: PhraseIndex, stems: Stems) -> None:
        self._index, self._stems, self._verses = index, stems, len(stems.lengths)
        self._translations = min((len(index.document_starts) - 1) // self._verses, _MOST_TRANSLATIONS)
        self._bits = np.array(
            [1 << n for n in range(self._translations)], np.min_scalar_type((1 << self._translations) - 1)
        )
        self._uses = lru_cache(maxsize=1 << 10)(self._read)

    def interchange(self, ours: Sequence[str], theirs: Sequence[str]) -> Floats:
        """A row for each of `ours`, from 0 to 1: the correlation within verses, with its sign turned."""
        found = np.zeros((len(ours), len(theirs)), np.float32)
        if not found.size:
            return found
        others = [self._uses(stem) for stem in theirs]
        translators = np.array([each.translators for each in others])
        variances = np.array([each.variance for each in others])
        for row, own in zip(found, map(self._uses, ours), strict=True):
            there = translators[:, own.verses]
            by_chance = np.bitwise_count(there) @ own.counts / self._translations
            together = np.bitwise_count(there & own.translators[own.verses]).sum(axis=1)
            row[:] = (by_chance - together).clip(0) / np.sqrt(own.variance * variances)
        return found

    def loneliness(self, stem: str) -> float:
        """The share of its uses in which no other translator has it. For a word that none has, a half."""
        counts = self._uses(stem).counts
        return (np.count_nonzero(counts == 1) + 1) / (float(counts.sum()) + 2)

    def _read(self, stem: str) -> _Uses:
        starts = self._index.term_starts
        terms = np.flatnonzero(self._stems.of_symbol == self._stems.numbers.get(stem, -1))
        places = self._index.places[spread(starts[terms], starts[terms + 1] - starts[terms])]
        numbers, verses = np.divmod(self._index.documents_at(places), self._verses)
        counted = numbers < self._translations
        translators = np.zeros(self._verses, self._bits.dtype)
        np.bitwise_or.at(translators, verses[counted], self._bits[numbers[counted]])
        verses = np.flatnonzero(translators).astype(np.int32)
        counts = np.bitwise_count(translators[verses]).astype(np.float32)
        return _Uses(
            translators, verses, counts, float(counts @ (1 - counts / self._translations)) + _CAUTION
        )
