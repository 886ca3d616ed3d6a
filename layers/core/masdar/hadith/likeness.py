"""How likely two records are to be narrations of one report."""

from typing import NamedTuple

import numpy as np

from masdar.hadith.overlap import Overlaps, Wordings, overlaps
from masdar.ranking.arrays import NO_INTS, Floats, Ints, Mask, contains, group_starts, spread

PARALLEL = 0.6  # the likeness at which they are taken to be
_PLAINLY_ALIKE, _POSSIBLE = 0.55, 0.1
_TELLING_NAMES = 5.5  # the weight of one rare name, or of two common ones
_BATCH = 50_000


class Links(NamedTuple):
    """Pairs of records, each in both directions, ordered by the first and then the most alike first."""

    one: Ints
    other: Ints
    likeness: Floats
    covered: Floats  # the share of the first's words that the other has
    covers: Floats  # the share of the other's words that the first has
    same_narrator: Mask

    def where(self, kept: Mask | Ints) -> "Links":
        return Links._make(column[kept] for column in self)


def links(wordings: Wordings, in_compilation: Mask) -> Links:
    """The parallels, and for a compilation's records their less likely matches too."""
    # A compiler need not say each time whose words he gives.
    of_the_prophet = np.array(wordings.of_the_prophet, bool) | in_compilation
    batches = [_possible(batch, of_the_prophet) for batch in overlaps(wordings)]
    found = Links(*map(np.concatenate, zip(*batches, strict=True)))
    related = found.same_narrator | (of_the_prophet[found.one] & of_the_prophet[found.other])
    found.likeness[:] += 0.5 * _common_parallels(found, len(wordings)) * related
    back = Links(found.other, found.one, found.likeness, found.covers, found.covered, found.same_narrator)
    kept = [side.where((side.likeness >= PARALLEL) | in_compilation[side.one]) for side in (found, back)]
    both = Links(*map(np.concatenate, zip(*kept, strict=True)))
    return both.where(np.lexsort((-both.likeness, both.one)))


def _possible(found: Overlaps, of_the_prophet: Mask) -> Links:
    """A few words say little, however well they match, unless one narrator has them from the Prophet in both.

    Many of the Successors gave the same short ruling, so other reports need a common narrator or many words.
    """
    prophetic = of_the_prophet[found.shorter] & of_the_prophet[found.longer]
    # A Companion has one name. A later report's chain shares a common name with many another's by chance.
    same_narrator = found.shared_names > np.where(prophetic, 0, _TELLING_NAMES)
    told_alike = prophetic & same_narrator
    likeness = 0.5 * found.share + 0.25 * (found.pair_share + found.share_of_longer)
    likeness += 0.2 * np.log(np.minimum(found.weight, 120) / 30)
    likeness -= 0.03 * np.maximum(14 - found.weight, 0) * ~told_alike
    likeness += np.select([told_alike, prophetic, same_narrator], [0.2, 0, 0.05], -0.3)
    records = (column.astype(np.int32) for column in (found.shorter, found.longer))
    measures = (column.astype(np.float32) for column in (likeness, found.share, found.share_of_longer))
    columns = (*records, *measures, same_narrator)
    return Links._make(columns).where(likeness >= _POSSIBLE)


def _common_parallels(found: Links, size: int) -> Floats:
    """From 0 to 1: how many of the shorter record's plain parallels are the longer's too.

    Two narrations in rather different words are often joined by a third, whose words lie between theirs.
    """
    plain = found.where(found.likeness >= _PLAINLY_ALIKE)
    ends = np.concatenate([plain.one, plain.other]), np.concatenate([plain.other, plain.one])
    keys = np.sort(ends[0].astype(np.int64) * size + ends[1])
    starts, others = group_starts(ends[0], size), keys % size
    degrees, shares = np.diff(starts), [NO_INTS.astype(np.float64)]
    for start in range(0, len(found.one), _BATCH):
        shorter, longer = found.one[start : start + _BATCH], found.other[start : start + _BATCH]
        counts = degrees[shorter]
        both = contains(
            keys, np.repeat(longer.astype(np.int64) * size, counts) + others[spread(starts[shorter], counts)]
        )
        common = np.bincount(np.repeat(np.arange(len(shorter)), counts), both, len(shorter))
        shares.append(common / np.sqrt((counts + 1) * (np.minimum(degrees[longer], counts) + 1)))
    return np.concatenate(shares)
