"""Parallel narrations: records whose own words, chains and formulas aside, are largely the same."""

import numpy as np

from masdar.ranking.arrays import Arrays, Ints, Mask, group_starts
from masdar.ranking.stored_index import Snapshot


def arrays(one: Ints, other: Ints, whole: Mask, size: int) -> Arrays:
    """`one` is in order. `whole` says that neither record is a small part of the other."""
    return {"starts": group_starts(one, size), "others": other.astype(np.int32), "whole": whole}


class Parallels:
    def __init__(self, arrays: Arrays) -> None:
        self._starts, self._others, self._whole = arrays["starts"], arrays["others"], arrays["whole"]

    def of(self, position: int, whole: bool = False) -> list[int]:
        span = slice(self._starts[position], self._starts[position + 1])
        return list((self._others[span][self._whole[span]] if whole else self._others[span]).tolist())


def parallels_of(snapshot: Snapshot, position: int, *, whole: bool = False) -> list[int]:
    """Their positions, the most alike first. With `whole`, not those that share only one of several sayings."""
    return snapshot.part("parallels", Parallels).of(position, whole)
