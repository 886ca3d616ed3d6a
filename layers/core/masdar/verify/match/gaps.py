"""The words of a translated quotation that its source does not have where they stand."""

from collections.abc import Iterator, Sequence, Set
from itertools import groupby, islice
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import Indel

from masdar.languages.opposites import are_opposed, is_number
from masdar.ranking.arrays import Floats
from masdar.verify.match.alignment import Step
from masdar.verify.match.comparison import difference
from masdar.verify.match.prose import CLAUSE_END, Prose
from masdar.verify.match.support import Placing, Support, is_telling, stem_of
from masdar.verify.types import Difference

BORNE_OUT = 0.4  # the least credit of a word that has support
NAME_BORNE_OUT = 0.6  # Names and numbers stand in lists, so the lexicon links each a little to the others.
_DEFINITE = 0.5  # the share of a word's uses that its two likeliest Arabic words account for
_COMMONEST_NAME = 3.2  # in rarity. Words such as "Lord" and "Day" have a capital too.
_ONE_NAME = 0.7  # the share of letters at which two names are spellings of one
_BEFORE, _AFTER = 6, 5  # the most words of its clause that are read with a gap


class Gap(NamedTuple):
    """A run of words that no translation has at this point."""

    words: range  # among the telling words
    difference: Difference
    clause: str  # the words around it
    unsupported: int  # how many of them nothing bears out anywhere in the source
    named: bool  # One of those is a name or a number.
    definite: bool  # One of those always translates the same Arabic, which the source lacks.
    replaces: bool  # It stands where most translations have a word that the quotation lacks.
    contrary: bool  # That is its opposite, or another name or number; or two gaps have changed places.


class Gaps:
    """`source` is the text of the first of `placings`, and `usual` the stems that most of its translations have."""

    def __init__(self, support: Support, placings: Sequence[Placing], source: Prose, usual: Set[str]) -> None:
        self._support, self._source, self._usual = support, source, usual
        self._wording, self._language = support.wording, support.wording.language
        self._quoted = Prose(self._wording.text, self._wording.tokens)
        self._leading = placings[0]
        self.names = [
            word for word, index in enumerate(support.indexes) if self._is_name(self._quoted, index)
        ]
        self._needed = np.full(len(support.indexes), BORNE_OUT)
        self._needed[self.names] = NAME_BORNE_OUT
        self._in_order = np.max([placing.credits for placing in placings], axis=0)
        self._placed = self._in_order >= self._needed

    def lacking(self, words: Sequence[int], credits: Floats, source: Prose) -> list[int]:
        return [
            word
            for word in words
            if credits[word] < self._needed[word] and not self._is_respelt(word, source)
        ]

    def found(self, anywhere: Floats) -> Iterator[Gap]:
        """`anywhere` has the credits that the source gives, wherever in it."""
        groups = (
            (placed, list(words))
            for placed, words in groupby(range(len(self._placed)), self._placed.__getitem__)
        )
        runs = [range(words[0], words[-1] + 1) for placed, words in groups if not placed]
        places = [self._counterpart(run) for run in runs]
        ours = [set(self._support.stems[run.start : run.stop]) for run in runs]
        theirs = [set(map(self._stem_at, each)) for each in places]
        for number, run in enumerate(runs):
            lacking = self.lacking(run, anywhere, self._source)
            names = [word for word in lacking if word in self.names]
            definite = any(map(self._is_definite, names or lacking))
            usual = [place for place in places[number] if self._stem_at(place) in self._usual]
            replaced = [place for place in usual if not self._support.renders(self._stem_at(place))]
            nearby = set(range(max(number - 2, 0), min(number + 3, len(runs)))) - {number}
            renamed = [place for place in replaced if names and self._is_name(self._source, place)]
            step = self._step(run, renamed or places[number])
            contrary = (
                any(ours[number] <= theirs[other] and ours[other] <= theirs[number] for other in nearby)
                or are_opposed(
                    self._wording.keys[step.first : step.end], map(self._source.key, usual), self._language
                )
                or bool(renamed and definite)
            )
            found = difference(self._wording, step, self._source.written(step.start, step.stop))
            yield Gap(
                run, found, self._clause(step), len(lacking), bool(names), definite, bool(replaced), contrary
            )

    def _counterpart(self, run: range) -> list[int]:
        """The places of the source's telling words between the run's neighbours. At an end, one more than the run."""
        places, source = self._leading.places, self._source
        before, after = (each[each >= 0].tolist() for each in (places[: run.start], places[run.stop :]))
        if not before and not after:
            return []
        indexes = self._support.indexes
        # A run at either end that is a clause of its own stands for a clause of the source.
        edge = indexes[run.start] if before else indexes[run[-1]] + 1
        apart = self._quoted.breaks_before(edge, CLAUSE_END)
        first, end = source.origin, source.origin + len(source.tokens)
        start = (
            before[-1] + 1
            if before
            else source.widened(max(after[0] - apart, first), after[0], CLAUSE_END)[0]
        )
        stop = after[0] if after else source.widened(start, min(start + apart, end), CLAUSE_END)[1]
        telling = [place for place in range(start, stop) if is_telling(source.key(place), self._language)]
        return (
            telling if before and after else telling[: len(run) + 1] if before else telling[-len(run) - 1 :]
        )

    def _step(self, run: range, places: list[int]) -> Step:
        """Many more words than the run's are another matter of the source's, and the run is an addition."""
        first, end = self._support.indexes[run.start], self._support.indexes[run[-1]] + 1
        if 0 < len(places) <= len(run) + 2:
            return Step(False, first, end, places[0], places[-1] + 1)
        return Step(False, first, end, 0, 0)

    def _clause(self, step: Step) -> str:
        """A word or two alone say nothing, so a short clause is read with the one before it."""
        first, end = self._quoted.widened(step.first, step.end, CLAUSE_END)
        if end - first < 5 and first:
            first, _ = self._quoted.widened(first - 1, end, CLAUSE_END)
        return self._quoted.plain(
            max(first, step.first - _BEFORE), min(end, step.end + _AFTER), self._language
        )

    def _stem_at(self, place: int) -> str:
        return stem_of(self._source.key(place), self._language)

    def _is_name(self, prose: Prose, place: int) -> bool:
        written = prose.written(place, place + 1)
        capitalised = written[0].isupper() and not written.isupper() and not prose.opens_sentence(place)
        key = prose.key(place)
        is_common = 0 < self._support.vocabulary.words.idf(stem_of(key, self._language)) < _COMMONEST_NAME
        return (capitalised and not is_common) or is_number(key, self._language)

    def _is_respelt(self, word: int, source: Prose) -> bool:
        """Each translator spells Arabic names in a way of their own."""
        index = self._support.indexes[word]
        key = self._wording.keys[index]
        return self._wording.written(index)[0].isupper() and any(
            source.text[token.start].isupper() and Indel.normalized_similarity(key, token.key) >= _ONE_NAME
            for token in source.tokens
        )

    def _is_definite(self, word: int) -> bool:
        return self._definiteness(word) == 1

    def _definiteness(self, word: int) -> float:
        arabic = self._support.vocabulary.lexicon.to_arabic(self._support.stems[word])
        return min(sum(islice(arabic.values(), 2)) / _DEFINITE, 1)
