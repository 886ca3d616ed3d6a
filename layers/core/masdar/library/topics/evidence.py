"""Where a question's terms stand, read within a fixed budget however large the library is.

The index says how often a term is in each segment without reading its positions. Those counts choose the
few segments that are most about the question, and then the terms that are worth reading in them.
"""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from masdar.library.index import patterns
from masdar.library.index.patterns import Pattern
from masdar.library.index.postings import POSITION_BITS, SEGMENT_CAPACITY
from masdar.library.index.reader import Reader
from masdar.library.index.terms import Array
from masdar.library.snapshot import Segment
from masdar.library.topics.question import Concept
from masdar.text.normalise import words

MOST_SEGMENTS = 6
MOST_POSITIONS = 40_000
_SCOUTS = 4  # concepts whose usual terms are looked up in every segment
_ESSENTIAL_SHARE = 0.6  # of the budget, which the most telling concept may take
_WORDINGS = 20  # Books word a long term in many ways, so its subject is commoner than the term is.
_RAREST = 300  # A term on one page in this many is as telling as any.


class Term(NamedTuple):
    arabic: str
    concept: int
    weight: float  # within its concept
    pattern: Pattern


class Evidence(NamedTuple):
    terms: list[Term]
    weights: Array  # of each concept, by its rarity too. They add up to 1.
    area: dict[Segment, Array]  # the stretches that were read
    found: dict[Segment, tuple[Array, Array]]  # numbers of terms, ascending, and the position of each
    is_whole: bool  # whether every book of the scope was read


def gather(reader: Reader, concepts: Sequence[Concept]) -> Evidence:
    terms = [
        Term(arabic, number, weight, _pattern(arabic))
        for number, concept in enumerate(concepts)
        for arabic, weight in concept.terms.items()
    ]
    segments = _best_segments(reader, concepts)
    reader.fetch([slot for term in terms for slot in term.pattern.slots], segments)
    slot_counts = [[reader.counts(slot, segments) for slot in term.pattern.slots] for term in terms]
    counts = np.array([min(map(sum, slots)) for slots in slot_counts])
    costs = np.array([np.sum(slots, axis=0) for slots in slot_counts])

    owners, shares = np.array([term.concept for term in terms]), np.array([term.weight for term in terms])
    uses = np.bincount(
        owners, counts * shares * [_WORDINGS if term.pattern.length > 1 else 1 for term in terms]
    )
    pages = reader.view.pages * sum(map(reader.view.words_in, segments)) / max(reader.view.words, 1)
    weights = np.array([each.weight * _rarity(n, pages) for each, n in zip(concepts, uses, strict=True)])
    if not weights.any():
        return Evidence(terms, weights, {}, {}, True)

    essential = costs[owners == weights.argmax()].sum(axis=0)
    area, read_shares = _affordable_area(reader, segments, essential)
    worth = weights[owners] * shares * (counts > 0)
    chosen = _affordable_terms(worth, costs @ read_shares, owners == weights.argmax())
    is_whole = len(area) == len(reader.view.shares) and bool((read_shares == 1).all())
    return Evidence(terms, weights / weights.sum(), area, _read(reader, terms, chosen, area), is_whole)


@lru_cache(maxsize=1 << 12)
def _pattern(arabic: str) -> Pattern:
    return patterns.term(words(arabic))


def _rarity(count: float, pages: float) -> float:
    return math.log(2 + min(pages / count, _RAREST)) if count else 0


def _best_segments(reader: Reader, concepts: Sequence[Concept]) -> list[Segment]:
    """Those in which the leading terms are both many and dense, best first."""
    segments = sorted(reader.view.shares, key=lambda segment: segment.id)
    sizes = np.sqrt([reader.view.words_in(segment) for segment in segments])
    leading = [(concept, _pattern(next(iter(concept.terms)))) for concept in concepts[:_SCOUTS]]
    scores = _presence(reader, leading, segments, sizes)
    if not scores.any():  # Before saying that no book has the subject, look for every term everywhere.
        every = [(concept, _pattern(term)) for concept in concepts for term in concept.terms]
        scores = _presence(reader, every, segments, sizes)
    best = np.lexsort((-sizes, -scores))[:MOST_SEGMENTS]
    return [segments[number] for number in best]


def _presence(
    reader: Reader, scouts: Sequence[tuple[Concept, Pattern]], segments: Sequence[Segment], sizes: Array
) -> Array:
    reader.fetch([slot for _, pattern in scouts for slot in pattern.slots], segments)
    scores = np.zeros(len(segments))
    for concept, pattern in scouts:
        counts = np.min([reader.counts(slot, segments) for slot in pattern.slots], axis=0)
        if counts.any():
            presence = np.sqrt(counts / sizes)
            scores += concept.weight * _rarity(counts.sum(), reader.view.pages) * presence / presence.max()
    return scores


def _affordable_area(
    reader: Reader, segments: Sequence[Segment], costs: Array
) -> tuple[dict[Segment, Array], Array]:
    """The stretches to read, and their share of each segment. Within one, the best-ranked books come first."""
    area, shares = {}, np.zeros(len(segments))
    room = MOST_POSITIONS * _ESSENTIAL_SHARE
    for number, segment in enumerate(segments):
        if room <= 0:
            break
        wanted = reader.view.everything[segment]
        sizes = (segment.ends - segment.starts) * wanted
        before = (np.cumsum(sizes) - sizes) / sizes.sum()
        area[segment] = wanted & (before * costs[number] < room)
        shares[number] = sizes[area[segment]].sum() / sizes.sum()
        room -= shares[number] * costs[number]
    return area, shares


def _affordable_terms(worth: Array, costs: Array, is_essential: Array) -> list[int]:
    chosen, room = [], float(MOST_POSITIONS)
    for number in np.lexsort((-worth / np.sqrt(costs + 1), ~is_essential)).tolist():
        if worth[number] and (is_essential[number] or costs[number] <= room):
            chosen.append(number)
            room -= costs[number]
    return chosen


def _read(
    reader: Reader, terms: Sequence[Term], chosen: Sequence[int], area: dict[Segment, Array]
) -> dict[Segment, tuple[Array, Array]]:
    slots = [slot for number in chosen for slot in terms[number].pattern.slots]
    owners = np.array([number for number in chosen for _ in terms[number].pattern.slots], np.int64)
    further_slots = np.array([len(term.pattern.slots) - 1 for term in terms])
    found = {}
    for segment, (slot_numbers, starts) in reader.read_together(slots, area).items():
        both = np.sort((owners[slot_numbers] << POSITION_BITS | starts)[starts >= 0])
        # A term starts where every one of its slots says that it does.
        last = np.arange(len(both)) + further_slots[both >> POSITION_BITS]
        both = both[(last < len(both)) & (both.take(last, mode="clip") == both)] if len(both) else both
        if len(both):
            found[segment] = both >> POSITION_BITS, (both & SEGMENT_CAPACITY - 1).astype(np.int32)
    return found
