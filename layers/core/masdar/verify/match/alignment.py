"""Lining a quotation up with a stretch of a source, word by word."""

from collections.abc import Callable, Collection, Hashable, Sequence
from itertools import pairwise
from typing import NamedTuple

from rapidfuzz.distance import LCSseq, Levenshtein

from masdar.languages import Language
from masdar.verify.text.spelling import may_end_alike, may_start_alike, same_letters
from masdar.verify.text.stock_phrases import BLESSINGS
from masdar.verify.text.wording import Wording

_MOST_RUNS = 32  # Chaining is quadratic in these; the words between them are aligned afterwards.
_EDGE_SHIFTS = (0, 1, -1, 2, -2, 3, -3)
# (quoted words, source words) that can be the same letters, divided differently.
_SHAPES = ((1, 1), (1, 2), (2, 1), (1, 3), (2, 2))


class Step(NamedTuple):
    """Words `first` to `end` of a quotation, against places `start` to `stop` of a source."""

    same: bool
    first: int
    end: int
    start: int
    stop: int


class Window(NamedTuple):
    """A stretch of a source. Equal symbols are probably the same word; `spellings` has the last say."""

    start: int
    symbols: Sequence[Hashable]
    spellings: Callable[[int], Collection[str]]  # by place; one that stands for n places ends in "+n"
    strict: bool = False  # equal symbols need confirming, and blessings are words like any other


class _Run(NamedTuple):
    first: int
    start: int
    length: int

    @property
    def end(self) -> int:
        return self.first + self.length

    @property
    def stop(self) -> int:
        return self.start + self.length


def align(wording: Wording, symbols: Sequence[Hashable], window: Window) -> list[Step]:
    """Steps over all of the quotation and the part of the window that it fits best; none if nothing fits."""
    runs = _chain(_runs(symbols, window.symbols), wording.ellipses)
    if not runs:
        return []
    aligner = _Aligner(wording, symbols, window)
    steps = aligner.head(runs[0])
    for run, following in pairwise(runs):
        steps += aligner.equal(run.first, run.end, run.start)
        steps += aligner.gap(run.end, following.first, run.stop, following.start)
    last = runs[-1]
    steps += aligner.equal(last.first, last.end, last.start) + aligner.tail(last.end, last.stop)
    shift = window.start
    return [
        Step(s.same, s.first, s.end, s.start + shift, s.stop + shift) for s in aligner.forgive(_merged(steps))
    ]


def may_be_elided(keys: Sequence[str], language: Language) -> bool:
    """An ellipsis that hides little but a negation reverses the sense: «إن الله ... يغفر أن يشرك به»."""
    return len(keys) > 2 or language.negations.isdisjoint(keys)


def _runs(quoted: Sequence[Hashable], source: Sequence[Hashable]) -> list[_Run]:
    """The longest stretches that the two share: of two words or more, unless the quotation is short."""
    where: dict[Hashable, list[int]] = {}
    shortest = 1 if len(quoted) <= 5 else 2
    for index, seed in enumerate(quoted if shortest == 1 else pairwise(quoted)):
        places = where.setdefault(seed, [])
        if len(places) < _MOST_RUNS:
            places.append(index)
    runs = []
    for start, seed in enumerate(source if shortest == 1 else pairwise(source)):
        for first in where.get(seed, ()):
            if first and start and quoted[first - 1] == source[start - 1]:
                continue
            length, most = shortest, min(len(quoted) - first, len(source) - start)
            while length < most and quoted[first + length] == source[start + length]:
                length += 1
            runs.append(_Run(first, start, length))
    return sorted(sorted(runs, key=lambda run: -run.length)[:_MOST_RUNS])


def _chain(runs: list[_Run], ellipses: list[int]) -> list[_Run]:
    """The runs, in order and without overlap, that match most words with the smallest jumps."""
    chains: list[tuple[float, list[_Run]]] = []
    for run in runs:
        best = (float(run.length), [run])
        for score, chain in chains:
            first, start, length = chain[-1]
            overlap = max(first + length - run.first, start + length - run.start, 0)
            if overlap >= run.length:
                continue
            jump = run.start - start - (run.first - first)
            elided = jump > 0 and any(first + length <= i <= run.first + overlap for i in ellipses)
            cost = 0.001 * jump if elided else 0.3 + min(0.2 * abs(jump), 3 + 0.01 * abs(jump))
            if (total := score + run.length - overlap - cost) > best[0]:
                best = (total, [*chain, _Run(run.first + overlap, run.start + overlap, run.length - overlap)])
        chains.append(best)
    return max(chains, key=lambda chain: chain[0])[1] if chains else []


def _changed(first: int, end: int, start: int, stop: int) -> list[Step]:
    return [Step(False, first, end, start, stop)] if first < end or start < stop else []


def _merged(steps: list[Step]) -> list[Step]:
    merged: list[Step] = []
    for step in steps:
        if merged and not step.same and not merged[-1].same:
            merged[-1] = merged[-1]._replace(end=step.end, stop=step.stop)
        else:
            merged.append(step)
    return merged


class _Aligner:
    """Places here count from the window's start."""

    def __init__(self, wording: Wording, symbols: Sequence[Hashable], window: Window) -> None:
        self._wording, self._keys, self._quoted = wording, wording.usual_keys, symbols
        self._window, self._source = window, window.symbols

    def equal(self, first: int, end: int, start: int) -> list[Step]:
        if self._window.strict:
            place, spellings = self._window.start + start - first, self._window.spellings
            wrong = [i for i in range(first, end) if self._keys[i] not in spellings(place + i)]
        if not self._window.strict or not wrong:
            return [Step(True, first, end, start, start + end - first)] if first < end else []
        cuts = sorted({first, end, *wrong, *(i + 1 for i in wrong)})
        return [Step(a not in wrong, a, b, start + a - first, start + b - first) for a, b in pairwise(cuts)]

    def head(self, run: _Run) -> list[Step]:
        respelt, end, stop = self._peel_back(0, run.first, 0, run.start)
        starts = (min(max(stop - end - shift, 0), stop) for shift in _EDGE_SHIFTS)
        start = max(starts, key=lambda start: self._agreement(0, end, start, stop)) if end else stop
        steps = self.gap(0, end, start, stop)
        if steps and not steps[0].same:  # «يأيها» needs two places, and was counted as one.
            wider, left, _ = self._peel_back(0, steps[0].end, 0, steps[0].stop)
            steps[:1] = steps[:1] if left else wider
        return steps + respelt

    def tail(self, first: int, start: int) -> list[Step]:
        end, limit = len(self._keys), len(self._source)
        respelt, first, start = self._peel(first, end, start, limit)
        stops = (max(min(start + end - first + shift, limit), start) for shift in _EDGE_SHIFTS)
        stop = max(stops, key=lambda stop: self._agreement(first, end, start, stop)) if first < end else start
        steps = self.gap(first, end, start, stop)
        if steps and not steps[-1].same:
            wider, reached, _ = self._peel(steps[-1].first, end, steps[-1].start, limit)
            steps[-1:] = wider if reached == end else steps[-1:]
        return respelt + steps

    def gap(self, first: int, end: int, start: int, stop: int) -> list[Step]:
        before, first, start = self._peel(first, end, start, stop)
        after, end, stop = self._peel_back(first, end, start, stop)
        if first == end or start == stop or (end - first == 1 == stop - start):
            return before + _changed(first, end, start, stop) + after
        blocks = LCSseq.editops(self._quoted[first:end], self._source[start:stop]).as_matching_blocks()
        steps: list[Step] = []
        word, place = first, start
        for a, b, size in blocks:
            steps += self._unequal(word, first + a, place, start + b)
            steps += self.equal(first + a, first + a + size, start + b)
            word, place = first + a + size, start + b + size
        return before + steps + after

    def forgive(self, steps: list[Step]) -> list[Step]:
        """Words left out at an ellipsis, and whole blessings put in or left out, change nothing."""
        return [
            step._replace(same=True)
            if not step.same and (self._elided(step) or self._blessing(step))
            else step
            for step in steps
        ]

    def _elided(self, step: Step) -> bool:
        at_ellipsis = step.first == step.end and step.first in self._wording.ellipses
        return at_ellipsis and may_be_elided(
            [min(self._spellings(place)) for place in range(step.start, step.stop)], self._wording.language
        )

    def _blessing(self, step: Step) -> bool:
        if self._window.strict and self._wording.arabic:
            return False
        if step.stop - step.start > 10 or not self._wording.stock.issuperset(range(step.first, step.end)):
            return False
        low, high = max(step.start - 8, 0), min(step.stop + 8, len(self._source))
        source = [min(self._spellings(place)) for place in range(low, high)]
        theirs = {low + i for i in BLESSINGS.cover(source)}
        near = max(step.first - 8, 0)
        ours = {near + i for i in BLESSINGS.cover(self._keys[near : step.end + 8])}
        at_edge = step.first < step.end and (step.first == 0 or step.end == len(self._keys))
        # The words on either side must be in both blessings or in neither, or one of them is incomplete.
        return (
            ours.issuperset(range(step.first, step.end))
            and (at_edge or theirs.issuperset(range(step.start, step.stop)))
            and (step.first == 0 or (step.first - 1 in ours) == (step.start - 1 in theirs))
            and (step.end == len(self._keys) or (step.end in ours) == (step.stop in theirs))
        )

    def _unequal(self, first: int, end: int, start: int, stop: int) -> list[Step]:
        before, first, start = self._peel(first, end, start, stop)
        after, end, stop = self._peel_back(first, end, start, stop)
        return before + _changed(first, end, start, stop) + after

    def _agreement(self, first: int, end: int, start: int, stop: int) -> int:
        quoted, source = self._quoted[first:end], self._source[start:stop]
        return 2 * LCSseq.similarity(quoted, source) - Levenshtein.distance(quoted, source)

    def _peel(self, first: int, end: int, start: int, stop: int) -> tuple[list[Step], int, int]:
        """The leading words that are the same or only spelt differently, and where the rest begins."""
        steps = []
        while first < end and start < stop and may_start_alike(self._keys[first], self._spellings(start)):
            shapes = ((a, b) for a, b in _SHAPES if first + a <= end and start + b <= stop)
            step = next(
                filter(self._is_respelt, (Step(True, first, first + a, start, start + b) for a, b in shapes)),
                None,
            )
            if not step:
                break
            steps.append(step)
            first, start = step.end, step.stop
        return steps, first, start

    def _peel_back(self, first: int, end: int, start: int, stop: int) -> tuple[list[Step], int, int]:
        steps = []
        while first < end and start < stop and may_end_alike(self._keys[end - 1], self._spellings(stop - 1)):
            shapes = ((a, b) for a, b in _SHAPES if end - a >= first and stop - b >= start)
            step = next(
                filter(self._is_respelt, (Step(True, end - a, end, stop - b, stop) for a, b in shapes)), None
            )
            if not step:
                break
            steps.append(step)
            end, stop = step.first, step.start
        return steps[::-1], end, stop

    def _is_respelt(self, step: Step) -> bool:
        quoted = self._keys[step.first : step.end]
        source = [self._spellings(place) for place in range(step.start, step.stop)]
        return (len(quoted) == 1 and f"{quoted[0]}+{len(source)}" in source[0]) or same_letters(
            quoted, source
        )

    def _spellings(self, place: int) -> Collection[str]:
        return self._window.spellings(self._window.start + place)
