"""Finding where a source has put one commentator's text under another's name."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

import numpy as np

from masdar.tafsir.letters import letters, runs
from masdar.tafsir.types import PassageRecord

_RUN = 12
_ENOUGH_RUNS, _SAME, _MOSTLY_SAME = 40, 0.85, 0.5
# Authors quote each other, but not for passage after passage.
_FEWEST_PASSAGES, _WIDEST_GAP = 5, 12


def without_borrowed(
    passages: Sequence[PassageRecord], other: Mapping[tuple[int, int], str]
) -> Iterator[PassageRecord]:
    """Leave out each stretch that is the other's. Its passages that are too short to tell go with it."""
    shares = list(_shares(passages, other))
    same = np.flatnonzero([size >= _ENOUGH_RUNS and share >= _SAME for share, size in shares])
    borrowed: set[int] = set()
    for stretch in np.split(same, np.flatnonzero(np.diff(same) > _WIDEST_GAP) + 1):
        if len(stretch) >= _FEWEST_PASSAGES:
            first, last = int(stretch[0]), int(stretch[-1])
            while first and shares[first - 1][0] >= _MOSTLY_SAME:
                first -= 1
            while last + 1 < len(shares) and shares[last + 1][0] >= _MOSTLY_SAME:
                last += 1
            borrowed.update(range(first, last + 1))
    return (passage for index, passage in enumerate(passages) if index not in borrowed)


def _shares(
    passages: Sequence[PassageRecord], other: Mapping[tuple[int, int], str]
) -> Iterator[tuple[float, int]]:
    """How much of each passage the other has in the same surah, and of how many runs of letters."""
    texts: dict[int, list[str]] = defaultdict(list)
    for (surah, _), text in other.items():
        texts[surah].append(text)
    for surah, group in groupby(passages, lambda passage: passage["surah"]):
        known = np.sort(runs(letters(" ".join(texts[surah])), _RUN))
        for passage in group:
            own = runs(letters(passage["text"]), _RUN)
            shared = known.searchsorted(own, "right") > known.searchsorted(own)
            yield (float(shared.mean()) if len(own) else 1.0), len(own)
