"""Merge small segments into large ones: a search pays for each segment that it must look in.

Only books of one category, or of one ranked scope, share a segment, and they lie in it in the order of their
rank. So a scope reads its own segments alone, and the best-ranked books are one range in each.
"""

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import pairwise
from math import inf
from time import monotonic
from typing import NamedTuple

import numpy as np

from masdar.db.database import Connection
from masdar.library.index.layout import Layout
from masdar.library.index.postings import SEGMENT_CAPACITY, Postings, read_slice
from masdar.library.model import Book
from masdar.library.scopes import HADITH_PRIMARY, RANKED_BOOKS
from masdar.library.snapshot import mark_changed

_LOCK = 0x6D65_7267
_SLICE_WORDS = 400_000  # what is in memory at once


class _Stretch(NamedTuple):
    rank: tuple[int, int, int]
    number: int
    book_id: int
    segment: int
    start: int
    size: int


@dataclass
class _Segment:
    id: int
    size: int
    stretches: list[_Stretch] = field(default_factory=list)
    live: int = 0  # its size, less the books that have since been replaced


def merge_segments(connection: Connection, at_least: int | None = 8, seconds: float = inf) -> None:
    """Merge what fills a segment, and any `at_least` segments of like size. With 1, leave nothing undone.

    One caller merges at a time. Unless `at_least` is 1, another returns at once. No merge is begun after
    `seconds`.
    """
    merged, deadline = False, monotonic() + seconds
    while monotonic() < deadline:
        with connection.transaction():
            if at_least == 1:
                connection.execute("SELECT pg_advisory_xact_lock(%s)", [_LOCK])
            elif connection.execute("SELECT pg_try_advisory_xact_lock(%s)", [_LOCK]).fetchone() != (True,):
                break
            chosen = next(filter(None, (_choose(group, at_least) for group in _groups(connection))), None)
            if chosen is None:
                break
            _merge(connection, chosen)
            merged = True
    if merged:
        connection.execute("VACUUM term_packs, term_runs, segments, stretches")


def _groups(connection: Connection) -> list[list[_Segment]]:
    rows = connection.execute(
        """SELECT g.id, g.size, b.id, b.died, b.category_id, s.number, s.start, s.size
           FROM segments g LEFT JOIN stretches s ON s.segment = g.id LEFT JOIN books b ON b.id = s.book_id""",
        binary=True,
    )
    groups: dict[object, dict[int, _Segment]] = defaultdict(dict)
    for segment_id, whole, book_id, died, category_id, number, start, size in rows:
        group = ("ranked", book_id in HADITH_PRIMARY) if book_id in RANKED_BOOKS else category_id
        segments = groups["unused" if book_id is None else group]
        segment = segments.setdefault(segment_id, _Segment(segment_id, whole))
        if book_id is not None:
            rank = Book(book_id, "", "", died=died).rank
            segment.stretches.append(_Stretch(rank, number, book_id, segment_id, start, size))
            segment.live += size
    return [sorted(group.values(), key=lambda segment: segment.live) for group in groups.values()]


def _choose(group: list[_Segment], at_least: int | None) -> list[_Segment]:
    if not group[-1].live:
        return group
    chosen: list[_Segment] = []
    total = 0
    for segment in group:
        # A merged segment is written again only when the others add a good deal to it.
        if segment.id > 0 and chosen and segment.live > 2 * total:
            break
        if total + segment.live > SEGMENT_CAPACITY:
            if len(chosen) > 1 and total > SEGMENT_CAPACITY * 0.75:
                return chosen
            break
        chosen.append(segment)
        total += segment.live
    if at_least is not None and len(chosen) >= max(at_least, 2):
        return chosen
    alone = (s for s in group if s.live < s.size / 2 or (at_least == 1 and s.id < 0))
    return list(alone)[:1]


def _merge(connection: Connection, segments: list[_Segment]) -> None:
    stretches = sorted(stretch for segment in segments for stretch in segment.stretches)
    edges = np.cumsum([0, *(stretch.size for stretch in stretches)]).tolist()
    moved = dict(zip(stretches, edges, strict=False))
    merged = _write(connection, segments, moved, edges[-1]) if stretches else None
    old = [segment.id for segment in segments]
    connection.execute("DELETE FROM term_packs WHERE segment = ANY(%s)", [old])
    connection.execute("DELETE FROM term_runs WHERE segment = ANY(%s)", [old])
    mark_changed(connection)
    with connection.cursor() as cursor:
        # A book that was replaced meanwhile has no row in the old segment, and its part of the new is unused.
        cursor.executemany(
            "UPDATE stretches SET segment = %s, start = %s WHERE book_id = %s AND number = %s AND segment = %s",
            [(merged, start, s.book_id, s.number, s.segment) for s, start in moved.items()],
        )
    connection.execute("DELETE FROM segments WHERE id = ANY(%s)", [old])


def _write(connection: Connection, segments: list[_Segment], moved: dict[_Stretch, int], size: int) -> int:
    [(merged,)] = connection.execute(
        "INSERT INTO segments VALUES (nextval('segment_numbers'), %s, %b) RETURNING id",
        [size, _merged_layout(connection, moved).packed()],
    )
    moves = {segment.id: _moves(segment, moved) for segment in segments}
    slices = size // _SLICE_WORDS + 1
    for low, high in pairwise((step << 64) // slices - (1 << 63) for step in range(slices + 1)):
        parts = []
        for segment, (edges, shifts) in moves.items():
            terms, counts, positions = read_slice(connection, segment, low, high - 1)
            parts.append((terms, counts, positions + shifts[edges.searchsorted(positions, "right")]))
        terms, counts, positions = (np.concatenate(column) for column in zip(*parts, strict=True))
        Postings.gather(terms, counts, positions).write(connection, merged)
    return int(merged)


def _moves(segment: _Segment, moved: dict[_Stretch, int]) -> tuple[np.ndarray, np.ndarray]:
    """Edges, and how far the positions between each two move. Unused ones become negative."""
    edges, shifts = [], [-SEGMENT_CAPACITY]
    for stretch in sorted(segment.stretches, key=lambda stretch: stretch.start):
        edges += [stretch.start, stretch.start + stretch.size]
        shifts += [moved[stretch] - stretch.start, -SEGMENT_CAPACITY]
    return np.array(edges, np.int32), np.array(shifts, np.int32)


def _merged_layout(connection: Connection, moved: dict[_Stretch, int]) -> Layout:
    rows = connection.execute(
        "SELECT id, layout FROM segments WHERE id = ANY(%s)", [[s.segment for s in moved]], binary=True
    )
    layouts = {segment: Layout.unpacked(layout) for segment, layout in rows}
    parts, units = [], 0
    for stretch, start in moved.items():
        layout = layouts[stretch.segment]
        first, stop = layout.starts.searchsorted([stretch.start, stretch.start + stretch.size])
        starts, ids, partners, kinds = (column[first:stop] for column in layout)
        parts.append((starts + (start - stretch.start), ids, partners + (units - first), kinds))
        units += stop - first
    return Layout(*(np.concatenate(column) for column in zip(*parts, strict=True)))
