"""Find the pages that satisfy a query, best-ranked books first, and stop when there are enough."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from masdar.library.index.layout import FOOT, WHOLE_PAGE, Layout
from masdar.library.index.occurrences import Occurrences, distance_to, page_keys
from masdar.library.index.patterns import Pattern
from masdar.library.index.postings import run_starts
from masdar.library.index.reader import Positions, Reader, StretchMasks
from masdar.library.index.terms import Array
from masdar.library.snapshot import Segment
from masdar.ranking.arrays import contains

# About how many positions a batch reads.
FIRST_BATCH = 30_000
_LARGEST_BATCH = 6_000_000
SETTLES_AFTER = 5_000_000


@dataclass(frozen=True)
class Query:
    all_of: Sequence[Pattern] = ()
    any_of: Sequence[Pattern] = ()
    none_of: Sequence[Pattern] = ()
    # `all_of` must lie in one body or footnote block, first to last no further apart than this.
    within: int | None = None
    kinds: Sequence[int] = WHOLE_PAGE

    @property
    def wanted(self) -> list[Pattern]:
        """The patterns, as occurrences number them."""
        return [*self.all_of, *self.any_of]


class Matches(NamedTuple):
    occurrences: Occurrences  # on the pages that were asked for
    total: int
    complete: bool
    pages: list[int]  # those that were asked for, in the order of results


def match(
    reader: Reader, query: Query, first: int, stop: int, count_to: int = 0, at_least: int | None = None
) -> Matches:
    """Locate the matching pages from number `first` up to `stop`. Count past that, and past `count_to`.

    A search that has read a great deal settles for `at_least` pages, which by default is `stop`.
    """
    possible = reader.look_up(query.all_of, [*query.any_of, *query.none_of])
    patterns = [*query.wanted, *query.none_of]
    cost = 1 + sum(reader.count(slot) for pattern in patterns for slot in reader.cover(pattern))
    parts, pages, total = [], [], 0
    for books, is_last in reader.view.batches(FIRST_BATCH / cost, _LARGEST_BATCH / cost) if possible else ():
        batch = _Batch(
            reader, query, {segment: mask for segment, mask in books.items() if segment in possible}
        )
        if len(shown := batch.pages[max(first - total, 0) : max(stop - total, 0)]):
            parts += batch.occurrences(np.sort(shown))
            pages += shown.tolist()
        total += len(batch.pages)
        is_costly = reader.positions_read > SETTLES_AFTER
        if not is_last and total > ((at_least or stop) if is_costly else max(stop, count_to)):
            return Matches(Occurrences.joined(parts), total, False, pages)
    return Matches(Occurrences.joined(parts), total, True, pages)


class _Batch:
    """The matches in some of the books."""

    def __init__(self, reader: Reader, query: Query, area: StretchMasks) -> None:
        self._reader = reader
        self._query = query
        self._area = area
        self._is_wanted_kind = np.array([kind in query.kinds for kind in range(3)])
        self._found: dict[int, Positions] = {}  # by pattern

        # In each segment, units of the matching pages, and the page of each.
        self._matched: dict[Segment, tuple[Array, Array]] = {}
        if query.within is not None:
            units = self._near(query.within)
        elif len(query.wanted) == 1 and not query.none_of:
            self._found[0] = reader.starts(query.wanted[0], area)
            units = self._units(self._found[0])
        else:
            units = self._on_one_page()
        for segment, layout in reader.layouts(units).items():
            pages, kept = page_keys(segment, layout, area[segment], units[segment])
            self._matched[segment] = units[segment][kept], pages[kept]
        self.pages = _distinct(pages for _, pages in self._matched.values())
        if query.within is not None or (len(query.wanted) == 1 and not query.none_of):
            self._put_footnotes_last()

    def _put_footnotes_last(self) -> None:
        """The pages where the words are the author's come before those where only a note has them."""
        layouts = self._reader.layouts(self._matched)
        own = _distinct(pages[layouts[s].kinds[units] != FOOT] for s, (units, pages) in self._matched.items())
        if 0 < len(own) < len(self.pages):
            self.pages = np.concatenate([own, self.pages[~contains(own, self.pages)]])

    def occurrences(self, shown: Array) -> list[Occurrences]:
        parts = []
        for segment, layout in self._reader.layouts(self._matched).items():
            units, pages = self._matched[segment]
            if not (kept := contains(shown, pages)).any():
                continue
            units, pages = units[kept], pages[kept]
            starts, ends = layout.starts[units], layout.ends(units)
            for pattern, found in self._found.items():
                if segment in found:
                    at = found[segment]
                    rows, owners = _ranges(at.searchsorted(starts), at.searchsorted(ends))
                    kinds, patterns = layout.kinds[units[owners]], np.full(len(rows), pattern)
                    parts.append(Occurrences(pages[owners], kinds, at[rows] - starts[owners], patterns))
        return parts

    def _units(self, found: Positions) -> dict[Segment, Array]:
        """The units of the wanted kinds that hold any of the positions."""
        units = {}
        for segment, layout in self._reader.layouts(found).items():
            holding = layout.holding(found[segment])
            units[segment] = holding[self._is_wanted_kind[layout.kinds[holding]]]
        return units

    def _rarest_first(self) -> list[tuple[int, Pattern]]:
        return sorted(enumerate(self._query.all_of), key=lambda numbered: self._frequency(numbered[1]))

    def _frequency(self, pattern: Pattern) -> float:
        """A pattern occurs no more often than its rarest slot."""
        return min(map(self._reader.count, pattern.slots))

    def _on_one_page(self) -> dict[Segment, Array]:
        """Start from the pages of the rarest pattern, and let the others thin them out, strictest first."""
        query = self._query
        steps = [([numbered], True) for numbered in self._rarest_first()]
        if steps:
            [(number, rarest)], _ = steps.pop(0)
            self._found[number] = self._reader.starts(rarest, self._area)
            remaining = self._whole_pages(self._units(self._found[number]))
        else:
            remaining = self._all_units()
        if query.any_of:
            steps.append((list(enumerate(query.any_of, len(query.all_of))), True))
        steps += [([(-1, pattern)], False) for pattern in query.none_of]

        for patterns, must_have in sorted(steps, key=lambda step: self._share_kept(*step)):
            layouts = self._reader.layouts(segment for segment, units in remaining.items() if len(units))
            beside = {segment: layout.starts[remaining[segment]] for segment, layout in layouts.items()}
            found = {number: self._reader.starts(pattern, self._area, beside) for number, pattern in patterns}
            if must_have:
                self._found |= found
            for segment, layout in layouts.items():
                has = self._have(
                    layout, remaining[segment], [at[segment] for at in found.values() if segment in at]
                )
                remaining[segment] = remaining[segment][has == must_have]
        return remaining

    def _share_kept(self, patterns: list[tuple[int, Pattern]], must_have: bool) -> float:
        """About what share of pages a step lets through, if words were scattered at random."""
        count = sum(self._frequency(pattern) for _, pattern in patterns)
        without = math.exp(-count / max(self._reader.view.pages, 1))
        return 1 - without if must_have else without

    def _whole_pages(self, units: dict[Segment, Array]) -> dict[Segment, Array]:
        """The units with their partners, of the wanted kinds."""
        whole = {}
        for segment, layout in self._reader.layouts(units).items():
            both = np.sort(np.concatenate([units[segment], layout.partners[units[segment]]]), kind="stable")
            whole[segment] = both[run_starts(both) & self._is_wanted_kind[layout.kinds[both]]]
        return whole

    def _all_units(self) -> dict[Segment, Array]:
        every = {}
        for segment, layout in self._reader.layouts(self._area).items():
            bounds = (
                layout.starts.searchsorted(at[self._area[segment]]) for at in (segment.starts, segment.ends)
            )
            units, _ = _ranges(*bounds)
            every[segment] = units[self._is_wanted_kind[layout.kinds[units]]]
        return every

    def _have(self, layout: Layout, units: Array, lists: list[Array]) -> Array:
        """Whether each unit's page has a position from any of the lists."""
        holds = np.zeros(len(layout.starts), bool)
        pending = units
        for at in lists:
            held = layout.holding(at) if len(at) < len(pending) else pending[layout.hold(pending, at)]
            holds[held[self._is_wanted_kind[layout.kinds[held]]]] = True
            if at is not lists[-1]:
                pending = pending[~holds[pending]]
        have: Array = holds[units] | holds[layout.partners[units]]
        return have

    def _near(self, within: int) -> dict[Segment, Array]:
        (number, rarest), *others = self._rarest_first()
        anchors = self._reader.starts(rarest, self._area)
        lists = {number: anchors}
        for number, pattern in others:
            lists[number] = starts = self._reader.starts(pattern, self._area, anchors)
            close = ((s, anchors[s][distance_to(anchors[s], at) <= within]) for s, at in starts.items())
            if not (anchors := {segment: at for segment, at in close if len(at)}):
                return {}
        self._found = {number: {} for number in lists}
        for segment, layout in self._reader.layouts(anchors).items():
            windows = _windows(layout, [at[segment] for at in lists.values()], anchors[segment], within)
            for found, at in zip(self._found.values(), windows, strict=True):
                if len(at):
                    found[segment] = at
        return self._units(self._found[number])


def _distinct(lists: Iterable[Array]) -> Array:
    ascending = np.sort(np.concatenate([np.empty(0, np.int64), *lists]))
    distinct: Array = ascending[run_starts(ascending)]
    return distinct


def _ranges(starts: Array, stops: Array) -> tuple[Array, Array]:
    """Every index in the ranges, and the number of the range that each is from."""
    lengths = stops - starts
    owners = np.repeat(np.arange(len(starts)), lengths)
    return np.arange(len(owners)) + (stops - np.cumsum(lengths))[owners], owners


def _windows(layout: Layout, lists: list[Array], anchors: Array, within: int) -> list[Array]:
    """Each word's position in each window that has them all inside one unit."""
    # Any occurrence shortly before an anchor may open a window.
    opening = [
        at[_ranges(at.searchsorted(anchors - within), at.searchsorted(anchors, "right"))[0]] for at in lists
    ]
    first = np.sort(np.concatenate(opening))
    first = first[run_starts(first)]
    following = [at.take(at.searchsorted(first), mode="clip") for at in lists]
    last = np.max(following, axis=0)
    whole = (np.min(following, axis=0) >= first) & (last - first <= within)
    whole[whole] = layout.units(first[whole]) == layout.units(last[whole])
    return [at[whole] for at in following]
