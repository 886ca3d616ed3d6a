"""Indexes are named numpy arrays, so that they are stored and read back with no parsing."""

import io
import itertools
from collections import defaultdict
from collections.abc import Iterable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Ints: TypeAlias = NDArray[np.integer[Any]]
Floats: TypeAlias = NDArray[np.floating[Any]]
Mask: TypeAlias = NDArray[np.bool_]
Arrays: TypeAlias = dict[str, NDArray[Any]]

NO_INTS: Ints = np.zeros(0, np.int32)


def pack(arrays: Arrays) -> bytes:
    buffer = io.BytesIO()
    np.savez(buffer, allow_pickle=False, **arrays)
    return buffer.getvalue()


def unpack(data: bytes) -> Arrays:
    with np.load(io.BytesIO(data), allow_pickle=False) as archive:
        return dict(archive)


def pack_terms(terms: Iterable[str]) -> NDArray[np.uint8]:
    return np.frombuffer("\n".join(terms).encode(), np.uint8)


def unpack_terms(packed: NDArray[np.uint8]) -> list[str]:
    return packed.tobytes().decode().split("\n") if len(packed) else []


def numbering() -> defaultdict[str, int]:
    """Gives each new key the next number. Mapping its `__getitem__` over words is far quicker than a loop."""
    return defaultdict(itertools.count().__next__)


class Strings:
    """What `pack_terms` made, read in place: a list of them would take several times the memory."""

    def __init__(self, packed: NDArray[np.uint8]) -> None:
        self._text = b"\n%b\n" % packed.tobytes()
        self._breaks = np.flatnonzero(np.frombuffer(self._text, np.uint8) == ord("\n")).astype(np.int32)

    def __getitem__(self, index: int) -> str:
        return self._text[self._breaks.item(index) + 1 : self._breaks.item(index + 1)].decode()

    def find(self, string: str) -> int | None:
        at = self._text.find(b"\n%b\n" % string.encode())
        return None if at < 0 else int(self._breaks.searchsorted(at))


def group_starts(groups: Ints, count: int) -> Ints:
    """Where each of `count` groups begins once `groups` is sorted, and where the last one ends."""
    return np.concatenate([[0], np.cumsum(np.bincount(groups, minlength=count))]).astype(np.int32)


def spread(starts: Ints, lengths: Ints) -> Ints:
    """The ranges `start, ..., start + length - 1`, one after another."""
    ends = np.cumsum(lengths)
    shifts: Ints = np.repeat(starts - (ends - lengths), lengths)
    return shifts + np.arange(len(shifts))


def contains(ordered: Ints, values: Ints) -> Mask:
    """Which of `values` are in the sorted array."""
    if not len(ordered):
        return np.zeros(len(values), bool)
    found: Mask = ordered.take(ordered.searchsorted(values), mode="clip") == values
    return found


def best(scores: Floats, count: int) -> Ints:
    """The places of the highest scores above zero, best first; equal scores keep their order."""
    if not len(scores) or (floor := scores.max()) <= 0:
        return NO_INTS
    # Lower a floor until enough stand above it: np.partition is very slow on an array of mostly zeros.
    for _ in range(12):
        floor *= 0.7
        if len(places := np.flatnonzero(scores >= floor)) >= count:
            break
    else:
        places = np.flatnonzero(scores > 0)
    return places[np.argsort(-scores[places], kind="stable")[:count]]
