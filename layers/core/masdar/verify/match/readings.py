"""The Quran's Arabic in all its readings. Hafs is tried first, and another only where the words call for it."""

from collections.abc import Iterator, Sequence
from copy import copy
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from masdar.quran.readings import ReadingName
from masdar.quran.readings.held import HeldReadings
from masdar.quran.readings.likeness import Habits, distance_from_word, has_sign_of_a_reading
from masdar.quran.readings.records import ReadingVerses
from masdar.quran.readings.store import Variants
from masdar.ranking.arrays import Ints
from masdar.ranking.stored_index import Snapshot
from masdar.text.normalise import fold
from masdar.verify.match.comparison import Comparison, Hit
from masdar.verify.match.concordance import Concordance
from masdar.verify.match.corpus import ExactMatches
from masdar.verify.match.reading_comparison import InReading, ReadingComparison, paired_words, slips
from masdar.verify.match.verses import Verses
from masdar.verify.text.named_readings import readings_named
from masdar.verify.text.wording import Wording

_MOST_TRIED = 12  # places at which the words may be another reading's


class _AnyReading(NamedTuple):
    concordance: Concordance  # finds any reading's word at each place, and so mixtures too
    keys_at: dict[int, set[str]]  # where some reading differs from Hafs
    keys: frozenset[str]


@lru_cache(maxsize=2)
def _any_reading(snapshot: Snapshot, variants: Variants) -> _AnyReading:
    hafs = Verses(snapshot)
    verses = zip(hafs.layout.surahs.tolist(), hafs.layout.ayahs.tolist(), strict=True)
    starts = dict(zip(verses, hafs.concordance.index.document_starts.tolist(), strict=False))
    spellings = [
        (key, width, starts[surah, ayah] + offset)
        for key, (width, surah, ayah, offset) in zip(variants.keys, variants.places.tolist(), strict=True)
        if (surah, ayah) in starts
    ]
    concordance = copy(hafs.concordance)
    concordance.index = concordance.index.with_spellings(spellings)
    keys_at: dict[int, set[str]] = {}
    for key, width, start in spellings:
        for place in range(start, start + width):
            keys_at.setdefault(place, set()).add(key)
    return _AnyReading(concordance, keys_at, frozenset(variants.keys))


class VersesInReadings(Verses):
    """A hit is always at Hafs's places and has Hafs's id, whichever reading's text it shows."""

    def __init__(self, snapshot: Snapshot, readings: HeldReadings) -> None:
        super().__init__(snapshot)
        self._readings, self._hafs = readings, Verses(snapshot)
        self._rows, self._compared = self._hafs._rows, self._hafs._compared
        self._comparisons: dict[tuple[Wording, range], ReadingComparison] = {}

    def exact(self, wording: Wording, records: range | None = None, count: int | None = None) -> ExactMatches:
        found = self._hafs.exact(wording, records, count)
        hits = self._in_own_readings(found.hits or found.marked_otherwise)
        if exact := [hit for hit in hits if hit.exact]:
            return found._replace(hits=exact, occurrences=max(found.occurrences, len(exact)))
        others = list(self._exact_in_others(self.compared(wording), records))
        plain = [each for each in others if not each.after_conjunction]
        if exact := [each.hit for each in plain or others]:
            return ExactMatches(exact[: count or self.shown], len(exact), [], after_conjunction=not plain)
        return found._replace(hits=[], occurrences=0, marked_otherwise=hits)

    def occurrences(self, wording: Wording) -> tuple[Ints, Ints]:
        found = self._hafs.occurrences(wording)
        return found if len(found[0]) else self._in_any_reading(wording) or found

    def hits(self, comparisons: Sequence[Comparison]) -> list[Hit]:
        return self._in_own_readings(self._hafs.hits(comparisons))

    def in_readings(self, hit: Hit) -> dict[ReadingName, InReading]:
        """The same words beside each other reading's, at the same place."""
        return self._comparison(hit.comparison.wording, _places(hit)).by_reading

    def has_another_mend(self, hit: Hit) -> bool:
        """Whether some reading has a word that this hit blames, or the one that is named has another in its place."""
        named = readings_named(hit.comparison.wording)
        if not (self._any and (named or "reading" in hit.match or self._may_be_anothers(hit))):
            return False
        rivals = self._comparison(hit.comparison.wording, _places(hit)).hits()
        meant = [_mends(rival) for name, rival in rivals.items() if name in named]
        if meant and _mends(hit) not in meant:
            return True
        return not all(_blames(rival, *span) for rival in rivals.values() for span in _mends(hit))

    @cached_property
    def _any(self) -> _AnyReading | None:
        return _any_reading(self.snapshot, self._readings.variants) if self._readings.variants else None

    def _in_any_reading(self, wording: Wording) -> tuple[Ints, Ints] | None:
        """Where each word is some reading's. Two words that a reading has for one are looked for as one."""
        if not self._any or self._any.keys.isdisjoint(wording.keys):
            return None
        verses = Verses(self.snapshot)
        verses.concordance = self._any.concordance
        found, keys = verses.occurrences(wording), wording.keys
        for index, joined in enumerate(map("".join, pairwise(keys))):
            if not len(found[0]) and joined in self._any.keys:
                found = verses.concordance.index.find([*keys[:index], joined, *keys[index + 2 :]])
        return found

    def _exact_in_others(self, wording: Wording, records: range | None) -> Iterator[InReading]:
        starts, stops = self._in_any_reading(wording) or (np.zeros(0, int), np.zeros(0, int))
        if records is not None:
            [cited] = self.places(records)
            inside = (stops > cited.start) & (starts < cited.stop)
            starts, stops = starts[inside], stops[inside]
        order = self.preferred(starts, stops).tolist() if len(starts) else []
        every = (range(int(starts[index]), int(stops[index])) for index in order)
        spans = [places for places in every if self._has_variant(wording.keys, places)][:_MOST_TRIED]
        self._read_for(spans)
        nearest = (self._nearest(wording, places) for places in spans)
        yield from (each for each in nearest if each and each.hit.exact)

    def _has_variant(self, keys: Sequence[str], places: range) -> bool:
        keys_at = self._any.keys_at if self._any else {}
        return any(not keys_at[place].isdisjoint(keys) for place in places if place in keys_at)

    def _in_own_readings(self, hits: list[Hit]) -> list[Hit]:
        """Each hit in Hafs, or in a reading that accounts for its words better."""
        doubts = [self._may_be_anothers(hit) for hit in hits]
        self._read_for([_places(hit) for hit, doubt in zip(hits, doubts, strict=True) if doubt])
        return [self._in_own_reading(hit) if doubt else hit for hit, doubt in zip(hits, doubts, strict=True)]

    def _in_own_reading(self, hit: Hit) -> Hit:
        wording, places = hit.comparison.wording, _places(hit)
        hafs, nearest = (
            self._comparison(wording, places).without_others_words(hit),
            self._nearest(wording, places),
        )
        if not nearest:
            return hafs
        theirs, ours = ({found["start"] for found in each.differences} for each in (nearest.hit, hafs))
        is_nearer = slips(nearest.hit) < slips(hafs) or (theirs <= ours and slips(nearest.hit) == slips(hafs))
        # Where both have slips, a reading is preferred only on evidence.
        return (
            nearest.hit if is_nearer and (nearest.shown or (nearest.hit.exact and not hafs.exact)) else hafs
        )

    def _may_be_anothers(self, hit: Hit) -> bool:
        """Told without reading the other readings, so that a text in Hafs is not slowed."""
        comparison, wording = hit.comparison, hit.comparison.wording
        if not self._any:
            return False
        quoted = wording.text[slice(*wording.offsets(0, len(wording.keys)))]
        if has_sign_of_a_reading(quoted) or len(hit.differences) > len(comparison.changes):
            return True
        for step in comparison.changes:
            near = wording.keys[max(step.first - 1, 0) : step.end + 1]
            if self._has_variant(near, range(step.start - 1, step.stop + 1)):
                return True
        keys_at = self._any.keys_at
        if keys_at.keys().isdisjoint(_places(hit)):
            return False
        origin = self.concordance.start_of(hit.records.start)
        words = [word for position in hit.records for word in self.text_of(position).words]
        return any(
            distance_from_word(wording.written(index), *words[place - origin][:2], Habits.of(quoted))
            for index, place in paired_words(comparison)
            if place in keys_at and wording.keys[index] in keys_at[place]
        )

    def _nearest(self, wording: Wording, places: range) -> InReading | None:
        compared = self._comparison(wording, places).by_reading.values()
        fewest = min((slips(each.hit) for each in compared), default=0)
        tied = [each for each in compared if slips(each.hit) == fewest]
        named = readings_named(wording) if len(tied) > 1 else frozenset()
        return min(
            tied, key=lambda each: (not each.shown, each.reading not in named, each.distance), default=None
        )

    def _comparison(self, wording: Wording, places: range) -> ReadingComparison:
        if (wording, places) not in self._comparisons:
            self._comparisons[wording, places] = ReadingComparison(
                self, wording, places, self._read_for([places])
            )
        return self._comparisons[wording, places]

    def _read_for(self, spans: Sequence[range]) -> list[ReadingVerses]:
        """Read the verses at these places in every reading: in two round trips at most, however many they are."""
        document = self.concordance.document
        positions = [p for places in spans for p in range(document(places[0]), document(places[-1]) + 1)]
        self.read(set(positions))
        return self._readings.verses(self.verses(range(p, p + 1))[:2] for p in positions)


def _mends(hit: Hit) -> dict[tuple[int, int], str]:
    return {(found["start"], found["end"]): fold(found["source"]) for found in hit.differences}


def _blames(hit: Hit, start: int, end: int) -> bool:
    return any(found["start"] <= start and end <= found["end"] for found in hit.differences)


def _places(hit: Hit) -> range:
    return range(hit.comparison.start, hit.comparison.stop)
