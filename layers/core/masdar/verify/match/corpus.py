"""Looking for a quotation in the Quran or the hadith: word for word, and then nearly."""

from abc import ABC, abstractmethod
from collections.abc import Sequence, Set
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from masdar.db.database import Row
from masdar.ranking.arrays import NO_INTS, Ints, contains
from masdar.ranking.stored_index import Snapshot
from masdar.verify.match.alignment import Step, align, may_be_elided
from masdar.verify.match.comparison import Comparison, Hit, measure
from masdar.verify.match.concordance import Concordance
from masdar.verify.text.wording import Wording
from masdar.verify.types import SourceKind

_CANDIDATES = 8
_MOST_READ = 40  # occurrences whose hamzas and vowels are compared before giving up on an exact one
_LEAST_SHARED = 0.3
_FEW = 10  # records
_ELIDED = 600  # the most words that an ellipsis may stand for


class ExactMatches(NamedTuple):
    hits: list[Hit]
    occurrences: int
    marked_otherwise: list[Hit]  # the same letters, with a contradicting hamza or vowel
    after_conjunction: bool = False  # the source has «و» or «ف» on the first word


class Corpus(ABC):
    """One request's view of a corpus in one language."""

    kind: SourceKind
    columns: str
    shown = 3
    aligned = 4  # candidates

    def __init__(self, snapshot: Snapshot, concordance: Concordance) -> None:
        self.snapshot, self.concordance = snapshot, concordance
        self._rows: dict[int, Row] = {}
        self._found: dict[Wording, tuple[Ints, Ints]] = {}

    @abstractmethod
    def hit(self, comparison: Comparison) -> Hit:
        """Read a comparison's records, which `hits` has fetched."""

    @abstractmethod
    def is_close(self, comparison: Comparison) -> bool:
        """Whether this is a version of the source, and not another text that shares some words."""

    @abstractmethod
    def preferred(self, starts: Ints, stops: Ints) -> Ints:
        """The indexes of the occurrences that are worth showing, best first."""

    def may_be_meant(self, comparison: Comparison) -> bool:
        """Whether this is close enough for a place that the writer has cited."""
        return self.is_close(comparison)

    def precedence(self, place: int) -> int:
        """Of two places that match as well, the lower comes first."""
        return 0

    def compared(self, wording: Wording) -> Wording:
        return wording

    def chain_end(self, place: int) -> int:
        """Where the chain of narrators ends in the record that holds this place."""
        return 0

    def is_whole(self, start: int, stop: int) -> bool:
        return False

    def is_boundary(self, place: int) -> bool:
        """Whether a verse or a hadith starts here."""
        return self.concordance.start_of(self.concordance.document(place)) == place

    def records(self, comparison: Comparison) -> range:
        return range(
            self.concordance.document(comparison.start), self.concordance.document(comparison.stop - 1) + 1
        )

    def places(self, records: range) -> list[range]:
        return [range(self.concordance.start_of(records.start), self.concordance.start_of(records.stop))]

    def row(self, position: int) -> Row:
        return self._rows[position]

    def read(self, positions: Set[int]) -> None:
        if wanted := positions - self._rows.keys():
            self._rows |= self.snapshot.rows(self.columns, sorted(wanted))

    def hits(self, comparisons: Sequence[Comparison]) -> list[Hit]:
        self.read({position for comparison in comparisons for position in self.records(comparison)})
        return [self.hit(comparison) for comparison in comparisons]

    @property
    def has_read(self) -> bool:
        return bool(self._rows)

    def exact(self, wording: Wording, records: range | None = None, count: int | None = None) -> ExactMatches:
        """Where the words stand, anywhere or touching these records."""
        wording, count = self.compared(wording), count or self.shown
        starts, stops = self._within(records, *self.occurrences(wording))
        if not len(starts):
            return ExactMatches([], 0, [])
        plain = ~contains(self._with_conjunction(wording), starts)
        found = self._read(wording, starts[plain], stops[plain], count)
        if found.hits or plain.all():
            return found
        joined = self._read(wording, starts[~plain], stops[~plain], count)
        return joined._replace(after_conjunction=True) if joined.hits or not plain.any() else found

    def _within(self, records: range | None, starts: Ints, stops: Ints) -> tuple[Ints, Ints]:
        if records is None or not len(starts):
            return starts, stops
        inside = np.any([(stops > p.start) & (starts < p.stop) for p in self.places(records)], axis=0)
        return starts[inside], stops[inside]

    def _read(self, wording: Wording, starts: Ints, stops: Ints, count: int) -> ExactMatches:
        order = self.preferred(starts, stops) if len(starts) else NO_INTS
        hits: list[Hit] = []
        for batch in (order[:count], order[count:_MOST_READ]):
            if not any(hit.exact for hit in hits):
                hits += self.hits([self._verbatim(wording, int(starts[i]), int(stops[i])) for i in batch])
        otherwise = [hit for hit in hits if not hit.exact]
        return ExactMatches(
            [hit for hit in hits if hit.exact][:count], len(order) - len(otherwise), otherwise[:count]
        )

    def occurrences(self, wording: Wording) -> tuple[Ints, Ints]:
        if wording not in self._found:
            self._found[wording] = self._find(wording)
        return self._found[wording]

    def near(self, wording: Wording, records: range | None = None) -> list[Comparison]:
        """The stretches that fit best, anywhere or about these records, whether or not they are close."""
        wording = self.compared(wording)
        symbols = self.concordance.symbols(wording.keys)
        size = len(symbols)
        reach = _ELIDED if wording.ellipses else min(20 + size // 2, 2 * size + 2)
        windows: list[tuple[int, int, int]] = []
        for within in [None] if records is None else self.places(records):
            count = _CANDIDATES if records is None and size < 200 else 3
            for index, place in self.concordance.likely_places(wording.keys, symbols, count, within):
                low, high = self.concordance.passage(place)
                start, stop = max(place - index - reach, low), min(place - index + size + reach, high)
                if within and len(records or ()) <= _FEW:  # Or a refrain near by would be taken for it.
                    start, stop = max(start, within.start - size), min(stop, within.stop + size)
                nearby = (
                    range(start, stop)
                    if wording.ellipses
                    else range(max(start, place - index - 6), min(stop, place - index + size + 6))
                )
                windows.append((self.concordance.shared(symbols, nearby), start, stop))
        # Aligning is slow, and the words in common are quick to count.
        windows.sort(key=lambda window: -window[0])
        least = max(_LEAST_SHARED * size, 0.75 * windows[0][0] - 0.5, 1.5) if windows else 0
        comparisons = (
            self.compare(wording, symbols, start, stop)
            for shared, start, stop in windows[: self.aligned]
            if shared >= least
        )
        distinct: dict[int, Comparison] = {}
        for comparison in sorted(filter(None, comparisons), key=self._rank):
            distinct.setdefault(comparison.start, comparison)
        return list(distinct.values())

    def closest_in(self, wording: Wording, records: range) -> Hit | None:
        """The best match in records that the writer has cited, if it is close."""
        near_enough = self.may_be_meant if len(records) <= _FEW else self.is_close
        comparisons = (comparison for comparison in self.near(wording, records) if near_enough(comparison))
        inside = [
            comparison
            for comparison in comparisons
            if any(position in records for position in self.records(comparison))
        ]
        return next(iter(self.hits(inside[:1])), None)

    def compare(self, wording: Wording, symbols: list[int], start: int, stop: int) -> Comparison | None:
        window = self.concordance.window(start, stop)
        steps = align(wording, symbols, window)
        if not steps or steps[0].start == steps[-1].stop:
            return None
        head, tail = steps[0], steps[-1]
        # Words past the edge of a verse are added to it; they do not stand for the next verse's.
        if not head.same and self.is_boundary(head.stop):
            steps[0] = head._replace(start=head.stop)
        if not tail.same and self.is_boundary(tail.start):
            steps[-1] = tail._replace(stop=tail.start)
        return measure(wording, steps, window, self.concordance.rarities(symbols), self.chain_end(start))

    def _rank(self, comparison: Comparison) -> tuple[float, ...]:
        whole = self.is_whole(comparison.start, comparison.stop)
        agreement = (
            len(comparison.covered)
            + comparison.similarity
            - 0.3 * min(comparison.changed_words, 6)
            + 1.2 * whole
        )
        return (
            bool(comparison.changes),
            not self.is_close(comparison),
            -agreement,
            self.precedence(comparison.start),
            comparison.start,
        )

    def _verbatim(self, wording: Wording, start: int, stop: int) -> Comparison:
        size = len(wording.keys)
        if not wording.ellipses:
            return Comparison(wording, self._steps(wording, start, stop), matched=size)
        steps: list[Step] = []
        for first, end in pairwise([0, *wording.ellipses, size]):
            part = wording.part(first, end)
            starts, stops = self.concordance.index.find(
                part.keys, None if first else self._first_words(wording)
            )
            after = steps[-1].stop if steps else start
            nearest = np.where(starts >= after, starts, self.concordance.size).argmin()
            at, to = int(starts[nearest]), int(stops[nearest])
            if at > after:
                left_out = self.concordance.keys(range(after, at))
                steps.append(Step(may_be_elided(left_out, wording.language), first, first, after, at))
            steps += [s._replace(first=s.first + first, end=s.end + first) for s in self._steps(part, at, to)]
        return Comparison(wording, steps, matched=size)

    def _steps(self, wording: Wording, start: int, stop: int) -> list[Step]:
        """Which of these words stands at which place, when they are known to be there."""
        whole = [Step(True, 0, len(wording.keys), start, stop)]
        if stop - start == len(wording.keys):
            return whole
        steps = align(wording, self.concordance.symbols(wording.keys), self.concordance.window(start, stop))
        return steps if steps and all(step.same for step in steps) else whole

    def _first_words(self, wording: Wording) -> list[str]:
        return [wording.keys[0], *self._conjoined(wording)]

    def _conjoined(self, wording: Wording) -> list[str]:
        """A quotation may start after a conjunction: «قل رب زدني علما». But «رعون» is no part of «فرعون»."""
        first = wording.keys[0]
        is_word = first in self.concordance.index.term_ids or first.startswith("ا")
        return [f"و{first}", f"ف{first}"] if is_word and wording.arabic else []

    def _with_conjunction(self, wording: Wording) -> Ints:
        return np.sort(
            np.concatenate([NO_INTS, *map(self.concordance.index.places_of, self._conjoined(wording))])
        )

    def _find(self, wording: Wording) -> tuple[Ints, Ints]:
        """The parts between ellipses must follow one another in one passage."""
        index, passages = self.concordance.index, self.concordance.passages_at
        cuts = [0, *wording.ellipses, len(wording.keys)]
        starts, stops = index.find(wording.keys[: cuts[1]], self._first_words(wording))
        for first, end in pairwise(cuts[1:]):
            if not len(starts):
                break
            later_starts, later_stops = map(np.sort, index.find(wording.keys[first:end]))
            if not len(later_starts):
                return NO_INTS, NO_INTS
            nearest = later_starts.searchsorted(stops).clip(max=len(later_starts) - 1)
            follows = (later_starts[nearest] >= stops) & (later_starts[nearest] - stops <= _ELIDED)
            follows &= passages(later_starts[nearest]) == passages(starts)
            starts, stops = starts[follows], later_stops[nearest][follows]
            # Of the starts that lead to one end, the latest.
            order = np.argsort(-starts)
            latest = order[np.unique(stops[order], return_index=True)[1]]
            starts, stops = starts[latest], stops[latest]
        return starts, stops
