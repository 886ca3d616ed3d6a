"""Rank pages by the rare words and word pairs that they share with a query."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from masdar.library.index.occurrences import Occurrences
from masdar.library.index.patterns import Pattern
from masdar.library.index.postings import run_starts
from masdar.library.index.reader import Reader


class Ranked(NamedTuple):
    pages: list[int]
    occurrences: Occurrences
    weights: list[float]  # of each pattern


def rank(
    reader: Reader, patterns: Sequence[Pattern], kinds: Sequence[int], limit: int, budget: int
) -> Ranked:
    """Patterns of one slot each are read rarest first, until about `budget` positions have been."""
    reader.look_up([], patterns)
    counts = [reader.count(pattern.slots[0]) for pattern in patterns]
    weights = [math.log1p(reader.view.pages / count) if count else 0 for count in counts]
    chosen: list[int] = []
    cost = 0.0
    for count, number in sorted((count, number) for number, count in enumerate(counts) if count):
        if chosen and cost + count > budget:
            break
        chosen.append(number)
        cost += count

    # If even the rarest is over the budget, the best-ranked books that have it will do.
    occurrences = Occurrences.joined([])
    for area, _ in reader.view.batches(budget / cost, budget / cost) if chosen else ():
        found = reader.read([patterns[number].slots[0] for number in chosen], area)
        parts = [occurrences]
        for segment, layout in reader.layouts({segment for at in found for segment in at}).items():
            here = {number: at[segment] for number, at in zip(chosen, found, strict=True) if segment in at}
            numbers = np.repeat(list(here), [len(at) for at in here.values()])
            parts.append(
                Occurrences.place(
                    segment, layout, area[segment], np.concatenate(list(here.values())), numbers
                )
            )
        occurrences = Occurrences.joined(parts)
        occurrences = occurrences.where(np.array([kind in kinds for kind in range(3)])[occurrences.kinds])
        if len(occurrences.pages) >= limit:
            break

    shared = np.sort(occurrences.pages * len(patterns) + occurrences.patterns)
    pages, numbers = np.divmod(shared[run_starts(shared)], len(patterns))
    firsts = np.flatnonzero(run_starts(pages))
    scores = np.add.reduceat(np.array(weights)[numbers], firsts)
    return Ranked(pages[firsts[np.argsort(-scores, kind="stable")[:limit]]].tolist(), occurrences, weights)
