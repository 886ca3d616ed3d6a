"""Read the postings that one search needs, and no more."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias

import numpy as np

from masdar.db.database import Connection, int_array
from masdar.errors import InvalidInput
from masdar.library.index.layout import Layout
from masdar.library.index.patterns import Pattern, Slot
from masdar.library.index.postings import COUNT_BYTES, decode, entries_in, entry_count
from masdar.library.index.terms import Array, family_of
from masdar.library.snapshot import Segment, View
from masdar.notices import notice
from masdar.ranking.arrays import contains

StretchMasks: TypeAlias = Mapping[Segment, Array]  # which stretches of each segment to look in
Positions: TypeAlias = dict[Segment, Array]  # ascending, and never empty

_MOST_POSITIONS = 100_000_000
_MOST_WINDOWS = 16
_LOOKS_IN_A_TRIP = 60  # A round trip costs about as much as looking a term up in this many segments.


class Reader:
    def __init__(self, connection: Connection, view: View) -> None:
        self._connection = connection
        self.view = view
        self._segments = {segment.id: segment for segment in view.shares}
        self._entries: dict[int, dict[Segment, bytes]] = defaultdict(dict)
        self._counts: dict[tuple[int, int], float] = {}
        self._fetched: set[int] = set()
        self.positions_read = 0

    def look_up(self, required: Sequence[Pattern], others: Sequence[Pattern] = ()) -> set[Segment]:
        """Fetch the terms' entries. Return the segments that have something for every required slot."""
        possible = set(self.view.shares)
        slots = sorted((slot for pattern in required for slot in pattern.slots), key=lambda s: -s.letters)
        optional = [slot for pattern in others for slot in pattern.slots]
        # Most phrases are in few segments, and their rarest words rule out the rest.
        taken = 1
        while possible and (slots or optional):
            few = max(taken, _LOOKS_IN_A_TRIP // len(possible))
            batch, slots = slots[:few], slots[few:]
            self.fetch(batch if slots else batch + optional, possible)
            for slot in batch:
                possible &= {segment for term in slot.distances for segment in self._entries.get(term, ())}
            optional, taken = optional if slots else [], 2 * taken
        return possible

    def fetch(self, slots: Sequence[Slot], segments: Iterable[Segment]) -> None:
        """Fetch the entries of the slots' terms. A later call for a slot must name no further segments."""
        ids = int_array(segment.id for segment in segments)
        terms: set[int] = set()
        families = []
        for slot in slots:
            if not self._fetched.issuperset(slot.distances):
                self._fetched.update(slot.distances)
                if len(slot.distances) > 2 and family_of(min(slot.distances)) == family_of(
                    max(slot.distances)
                ):
                    families.append(slot.distances)
                else:
                    terms.update(slot.distances)
        if terms:
            rows = self._connection.execute(
                "SELECT * FROM term_entries(%s, %s)", [ids, int_array(terms)], binary=True
            )
            for segment_id, term, entry in rows.fetchall():
                self._entries[term][self._segments[segment_id]] = entry
        # A word's prefixed forms are neighbours, so it is quicker to fetch their packs whole.
        if families:
            bounds = [int_array(map(bound, families)) for bound in (min, max)]
            rows = self._connection.execute(
                "SELECT * FROM packs_between(%s, %s, %s)", [ids, *bounds], binary=True
            )
            wanted = [{term: term.to_bytes(8, signed=True) for term in family} for family in families]
            for segment_id, family, directory, entries in rows.fetchall():
                for term, entry in entries_in(directory, entries, wanted[family - 1]):
                    self._entries[term][self._segments[segment_id]] = entry
        self._counts.clear()

    def count(self, slot: Slot) -> float:
        """About how often a slot's terms occur in the scope."""
        name = next(iter(slot.distances)), len(slot.distances)
        if name not in self._counts:
            self._counts[name] = sum(
                entry_count(entry) * self.view.shares[segment]
                for term in slot.distances
                for segment, entry in self._entries.get(term, {}).items()
            )
        return self._counts[name]

    def counts(self, slot: Slot, segments: Sequence[Segment]) -> list[float]:
        """The same for each of these segments."""
        totals = dict.fromkeys(segments, 0)
        for term in slot.distances:
            for segment, entry in self._entries.get(term, {}).items():
                if segment in totals:
                    totals[segment] += entry_count(entry)
        return [total * self.view.shares[segment] for segment, total in totals.items()]

    def cover(self, pattern: Pattern) -> list[Slot]:
        """Enough slots to prove the pattern, rarest first."""
        chosen: list[Slot] = []
        covered: set[int] = set()
        for slot in sorted(pattern.slots, key=self.count):
            if not slot.covers <= covered:
                chosen.append(slot)
                covered |= slot.covers
        return chosen

    def starts(self, pattern: Pattern, area: StretchMasks, beside: Positions | None = None) -> Positions:
        """Where the pattern starts: everywhere in the area's stretches that hold one of `beside`, at least."""
        first, *rest = self.cover(pattern)
        [found] = self.read([first], area, beside)
        for slot in rest:
            [others] = self.read([slot], area, found)
            kept = ((segment, found[segment][contains(at, found[segment])]) for segment, at in others.items())
            found = {segment: at for segment, at in kept if len(at)}
        return found

    def read(
        self, slots: Sequence[Slot], area: StretchMasks, beside: Positions | None = None
    ) -> list[Positions]:
        """For each slot, the starts that it allows. One round trip, or none if every term is rare."""
        parts: list[dict[Segment, list[Array]]] = [defaultdict(list) for _ in slots]
        requests, targets = [], []
        windows: dict[Segment, list[tuple[int, int]]] = {}
        for slot, found in zip(slots, parts, strict=True):
            for term, distance in slot.distances.items():
                for segment, entry in self._entries.get(term, {}).items():
                    if segment not in (area if beside is None else beside):
                        continue
                    if len(entry) != COUNT_BYTES:
                        found[segment].append(decode(entry) - distance)
                        continue
                    if segment not in windows:
                        windows[segment] = _windows(
                            segment, area[segment], beside[segment] if beside else None
                        )
                    for low, high in windows[segment]:
                        requests.append((segment.id, term, low, high))
                        targets.append((found[segment], distance, low, high))
        for (target, distance, low, high), runs in zip(targets, self._runs(requests), strict=True):
            at = decode(runs)
            at = at[at.searchsorted(np.int32(low)) : at.searchsorted(np.int32(high))]
            target.append(at - distance if distance else at)
        joined = ({segment: _joined(pieces) for segment, pieces in found.items()} for found in parts)
        return [{segment: at for segment, at in found.items() if len(at)} for found in joined]

    def read_together(self, slots: Sequence[Slot], area: StretchMasks) -> dict[Segment, tuple[Array, Array]]:
        """Numbers of slots and the starts that they allow, in no order. For many slots this is quicker than `read`.

        A start may lie outside the area.
        """
        pieces: dict[Segment, list[tuple[int, int, bytes]]] = defaultdict(list)
        windows = {segment: _windows(segment, stretches, None) for segment, stretches in area.items()}
        requests, targets = [], []
        for number, slot in enumerate(slots):
            for term, distance in slot.distances.items():
                for segment, entry in self._entries.get(term, {}).items():
                    if segment in area and len(entry) != COUNT_BYTES:
                        pieces[segment].append((number, distance, entry))
                    elif segment in area:
                        requests += [(segment.id, term, low, high) for low, high in windows[segment]]
                        targets += [(segment, number, distance, *window) for window in windows[segment]]
        for (segment, number, distance, low, high), runs in zip(targets, self._runs(requests), strict=True):
            first, stop = decode(runs).searchsorted(np.array([low, high], np.int32)).tolist()
            pieces[segment].append((number, distance, runs[3 * first : 3 * stop]))
        found = {}
        for segment, here in pieces.items():
            numbers, distances, data = zip(*here, strict=True)
            sizes = [len(each) // 3 for each in data]
            found[segment] = np.repeat(numbers, sizes), decode(b"".join(data)) - np.repeat(distances, sizes)
        return found

    def _runs(self, requests: list[tuple[int, int, int, int]]) -> list[bytes]:
        if not requests:
            return []
        columns = [int_array(column) for column in zip(*requests, strict=True)]
        rows = self._connection.execute("SELECT * FROM term_positions(%s, %s, %s, %s)", columns, binary=True)
        runs = [run for (run,) in rows.fetchall()]
        self.positions_read += sum(map(len, runs)) // 3
        if self.positions_read > _MOST_POSITIONS:
            raise InvalidInput(notice("words_too_common"))
        return runs

    def layouts(self, segments: Iterable[Segment]) -> dict[Segment, Layout]:
        wanted = list(segments)
        if unread := [segment.id for segment in wanted if segment.layout is None]:
            for segment_id, layout in self._connection.execute(
                "SELECT id, layout FROM segments WHERE id = ANY(%s)", [unread], binary=True
            ):
                self._segments[segment_id].layout = Layout.unpacked(layout)
        return {segment: segment.layout for segment in wanted if segment.layout is not None}


def _joined(pieces: list[Array]) -> Array:
    return pieces[0] if len(pieces) == 1 else np.sort(np.concatenate(pieces), kind="stable")


def _windows(segment: Segment, stretches: Array, beside: Array | None) -> list[tuple[int, int]]:
    """A few ranges of positions that take in the stretches."""
    if beside is not None:
        stretches = stretches & (beside.searchsorted(segment.starts) < beside.searchsorted(segment.ends))
    starts, ends = segment.starts[stretches].tolist(), segment.ends[stretches].tolist()
    gap = segment.words // _MOST_WINDOWS if len(starts) > _MOST_WINDOWS else 0
    windows: list[tuple[int, int]] = []
    for start, end in zip(starts, ends, strict=True):
        if windows and start - windows[-1][1] <= gap:
            start = windows.pop()[0]
        windows.append((start, end))
    return windows
