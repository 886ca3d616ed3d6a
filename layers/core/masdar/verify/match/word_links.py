"""Pairing the words of a translated quotation, one to one, with those of each telling of its source.

A swap both adds a word and drops one. So it shows as a word that pairs badly, beside one of the source's that is left over.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from masdar.languages.opposites import are_opposite_stems
from masdar.ranking.arrays import Floats, Ints
from masdar.verify.match.support import Placing, Support, is_telling, stem_of
from masdar.verify.match.usage import Usage

_MOSTLY = 0.5  # A word that this share of the tellings have in its place is beyond doubt.
_WEAKEST, _FIRM, _STRONGEST = 0.15, 0.7, 0.9  # links between two different words
_NEAR, _FAR = 3, 6  # distances in words, at which a word left over and a link count for less
_OVERHANG = 2.5  # words past the ends of the quotation, which may be a fragment


class Signs(NamedTuple):
    """What bears on whether one word has been swapped. All but the last are from 0 to 1."""

    link: float  # how well it pairs, on average
    best_link: float  # and in the three tellings where it pairs best
    left_over: float  # how plainly a word beside it is left unpaired
    usual_left_over: float  # the same, by the share of the tellings that have that word
    opposed: float  # the share of the tellings in which that word is its opposite
    phrased: float  # the share of its two neighbours that some telling has beside it
    loneliness: float  # as `Usage` has it
    words: int  # the quotation's telling words: of many, some will look odd by chance


class Stray(NamedTuple):
    """A word that most tellings do not have in its place."""

    word: int  # among the telling words
    signs: Signs
    counterpart: str | None  # the word that they have instead


class _Pairing(NamedTuple):
    """With one telling. Each array has an item for each telling word of the quotation."""

    partners: Ints  # the column of the stem that it is paired with, or -1
    links: Floats
    left_over: Floats  # with a column for each stem


def strays(support: Support, tellings: Sequence[tuple[Placing, range]], usage: Usage | None) -> list[Stray]:
    """Each telling comes with the places in it that are compared."""
    return _Linker(support, tellings, usage).strays()


class _Linker:
    def __init__(
        self, support: Support, tellings: Sequence[tuple[Placing, range]], usage: Usage | None
    ) -> None:
        self._support, self._usage, self._tellings = support, usage, tellings
        self._language = language = support.wording.language
        self._keys = [support.vocabulary.concordance.keys(places) for _, places in tellings]
        self._forms = Counter(key for keys in self._keys for key in keys)
        self._stem_of = {key: stem_of(key, language) for key in [*self._forms, *support.wording.keys]}
        self._telling = {key for key in self._forms if is_telling(key, language)}
        held = Counter(
            stem
            for keys in self._keys
            for stem in dict.fromkeys(self._stem_of[key] for key in keys if key in self._telling)
        )
        self._stems, self._columns = list(held), {stem: column for column, stem in enumerate(held)}
        self._shares = np.array(list(held.values()), np.float32) / len(tellings)
        self._likeness = self._likenesses()

    def strays(self) -> list[Stray]:
        pairings = [self._pairing(*each, keys) for each, keys in zip(self._tellings, self._keys, strict=True)]
        partners, links, left_over = (np.array(each) for each in zip(*pairings, strict=True))
        phrases = {two for keys in self._keys for two in pairwise(map(self._stem_of.get, keys))}
        ours = [self._stem_of[key] for key in self._support.wording.keys]
        found = []
        for word, (stem, index) in enumerate(zip(self._support.stems, self._support.indexes, strict=True)):
            if np.mean(partners[:, word] == self._columns.get(stem, -2)) >= _MOSTLY:
                continue
            beside = left_over[:, word]
            opposites = [are_opposite_stems(stem, other, self._language) for other in self._stems]
            signs = Signs(
                float(links[:, word].mean()),
                float(np.sort(links[:, word])[-3:].mean()),
                float(beside.max(axis=1, initial=0).mean()),
                float((beside * self._shares).max(axis=1, initial=0).mean()),
                float((beside * opposites).max(axis=1, initial=0).mean()),
                sum(two in phrases for two in pairwise(ours[max(index - 1, 0) : index + 2])) / 2,
                self._usage.loneliness(stem) if self._usage else 0.5,
                len(self._support.stems),
            )
            found.append(
                Stray(word, signs, self._counterpart(stem, partners[:, word], links[:, word], beside))
            )
        return found

    def _likenesses(self) -> Floats:
        """A row for each telling word of the quotation, and a column for each stem of the source."""
        stems = self._support.stems
        credits = np.zeros((len(stems), len(self._stems)), np.float32)
        for row, stem in zip(credits, stems, strict=True):
            for other, credit in self._support.stand_ins(stem).items():
                if other in self._columns:
                    row[self._columns[other]] = credit
        same = credits == 1
        found = credits / 4
        if self._usage:
            unusual = np.flatnonzero(same @ self._shares < _MOSTLY)
            found[unusual] += 1.5 * np.sqrt(self._usage.interchange([stems[i] for i in unusual], self._stems))
        likeness: Floats = np.where(same, 1, found.clip(max=_STRONGEST) * (found >= _WEAKEST))
        return likeness

    def _pairing(self, placing: Placing, places: range, keys: list[str]) -> _Pairing:
        """The likest and nearest two words are paired first. Translators reorder, so links may cross."""
        indexes, placed = np.array(self._support.indexes), placing.places >= 0
        offsets = np.array([n for n, key in enumerate(keys) if key in self._telling], int)
        columns = np.array([self._columns[self._stem_of[keys[n]]] for n in offsets], int)
        shifts = placing.places[placed] - places.start - indexes[placed]
        expected = indexes + np.interp(indexes, indexes[placed], shifts)
        distances = np.abs(expected[:, None] - offsets)
        scores = self._likeness[:, columns] * (1 + _falling(distances, _FAR)) / 2
        partners, links = np.full(len(indexes), -1), np.zeros(len(indexes))
        taken = np.zeros(len(offsets))
        for cell in np.argsort(-scores, axis=None, kind="stable")[: np.count_nonzero(scores)].tolist():
            word, other = divmod(cell, len(offsets))
            if partners[word] < 0 and not taken[other]:
                partners[word], links[word] = columns[other], scores[word, other]
                taken[other] = self._likeness[word, columns[other]]
        after = len(self._support.wording.keys) - 1 - indexes[-1]
        within = (expected[0] - indexes[0] - _OVERHANG < offsets) & (
            offsets < expected[-1] + after + _OVERHANG
        )
        free = (1 - taken / _FIRM).clip(0) * within * _falling(distances, _NEAR)
        left_over = np.zeros((len(self._stems), len(indexes)), np.float32)
        np.maximum.at(left_over, columns, free.T)
        return _Pairing(partners, links, left_over.T)

    def _counterpart(self, stem: str, partners: Ints, links: Floats, left_over: Floats) -> str | None:
        """Each telling votes for the word that it is paired with, or else for the one left over."""
        votes = np.zeros(len(self._stems))
        for partner, link, claims in zip(partners.tolist(), links.tolist(), left_over.copy(), strict=True):
            if partner >= 0:
                claims[partner] = max(claims[partner], 1.5 * link)
            if claims.any():
                votes[claims.argmax()] += claims.max()
        if stem in self._columns:
            votes[self._columns[stem]] = 0
        if not votes.any():
            return None
        chosen = self._stems[int(votes.argmax())]
        return next(key for key, _ in self._forms.most_common() if self._stem_of[key] == chosen)


def _falling(distances: Floats, half: float) -> Floats:
    found: Floats = 1 / (1 + (distances / half) ** 2)
    return found
