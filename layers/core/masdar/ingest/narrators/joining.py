"""Which entry of the Kashif is about the same narrator as an entry of the Taqrib."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise, product
from typing import NamedTuple

from masdar.ingest.narrators.dates import Death
from masdar.ingest.narrators.entries import Entry
from masdar.ingest.narrators.headings import Heading
from masdar.narrators.people import SIX_BOOKS

_MOST_YEARS_APART = 12
_WIDEST_GAP = 15  # entries
_ENOUGH = 4  # such as the same two names and the same collections


class Described(NamedTuple):
    entry: Entry
    heading: Heading
    generation: int | None
    death: Death | None


def joined(taqrib: Sequence[Described], kashif: Sequence[Described]) -> dict[int, int]:
    """Places in the Kashif, by places in the Taqrib. Each of a pair agrees with the other better than with any else."""
    scores = {
        (at, other): score
        for at, other in _namesakes(taqrib, kashif)
        if (score := _agreement(taqrib[at], kashif[other])) is not None
    }
    # The books keep much the same order, so that the plain pairs show where the rest should be.
    for at, other in _between(_clear_pairs(scores)):
        if (score := _agreement(taqrib[at], kashif[other])) is not None:
            scores[at, other] = score + 2
    return _clear_pairs(scores)


def _namesakes(taqrib: Sequence[Described], kashif: Sequence[Described]) -> Iterator[tuple[int, int]]:
    by_name = defaultdict(list)
    for at, each in enumerate(taqrib):
        by_name[tuple(each.heading.lineage[:2])].append(at)
    for other, each in enumerate(kashif):
        yield from ((at, other) for at in by_name[tuple(each.heading.lineage[:2])])


def _between(pairs: Mapping[int, int]) -> Iterator[tuple[int, int]]:
    for (start, other_start), (end, other_end) in pairwise(sorted(pairs.items())):
        if max(end - start, other_end - other_start) <= _WIDEST_GAP:
            yield from product(range(start + 1, end), range(other_start + 1, other_end))


def _clear_pairs(scores: Mapping[tuple[int, int], int]) -> dict[int, int]:
    of_taqrib, of_kashif = defaultdict(list), defaultdict(list)
    for (at, other), score in scores.items():
        of_taqrib[at].append((score, other))
        of_kashif[other].append((score, at))
    best = {at: _clear_best(found) for at, found in of_taqrib.items()}
    return {
        at: other for at, other in best.items() if other is not None and _clear_best(of_kashif[other]) == at
    }


def _clear_best(scored: list[tuple[int, int]]) -> int | None:
    (top, place), *rest = sorted(scored, reverse=True)
    return place if top >= _ENOUGH and (not rest or top - rest[0][0] >= 2) else None


def _agreement(one: Described, other: Described) -> int | None:
    """None if anything tells them apart."""
    line, other_line = one.heading.lineage, other.heading.lineage
    books, other_books = ({*each.entry.collections} & {*SIX_BOOKS} for each in (one, other))
    years = abs(one.death.year - other.death.year) if one.death and other.death else None
    have_fathers = bool(line[1:] and other_line[1:])
    if (
        line[0] != other_line[0]
        or (have_fathers and line[1] != other_line[1])
        or (books and other_books and books.isdisjoint(other_books))
        or "تمييز" in one.entry.keys  # a namesake who is in none of the six books
        or (years or 0) > _MOST_YEARS_APART
    ):
        return None
    further, other_further = (
        {*each.lineage[2:], *each.other_fathers, *each.marks} for each in (one.heading, other.heading)
    )
    shared = len(further & other_further)
    if line[2:] and other_line[2:] and {*line[2:]}.isdisjoint(other_line[2:]) and shared < 2:
        return None
    same_books = bool(books) and books == other_books
    return 1 + have_fathers + 2 * same_books + min(shared, 4) + 2 * (years in (0, 1))
