"""Runs of letters, as numbers. The sources glue words together and spell verses in several ways, so texts are
compared without their spaces, and Arabic without its weak letters."""

from functools import cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from masdar.text.normalise import fold

Letters: TypeAlias = NDArray[np.uint8]
Runs: TypeAlias = NDArray[np.uint64]

_ALPHABETS = {"ar": "بتثجحخدذرزسشصضطظعغفقكلمنه", "en": "abcdefghijklmnopqrstuvwxyz"}
_LAST_LETTER = 0x1F00


@cache
def _numbers(language: str) -> Letters:
    """For each code point, its letter's number, or 0."""
    numbers = {letter: number for number, letter in enumerate(_ALPHABETS[language], 1)}
    return np.array([*(numbers.get(fold(chr(point)), 0) for point in range(_LAST_LETTER)), 0], np.uint8)


def _numbered(text: str, language: str) -> Letters:
    points = np.frombuffer(text.encode("utf-32-le", "replace"), np.uint32)
    return _numbers(language).take(points, mode="clip")


def letters(text: str, language: str = "ar") -> Letters:
    numbered = _numbered(text, language)
    return numbered[numbered > 0]


def offsets(text: str, language: str = "ar") -> NDArray[np.intp]:
    """Where each of `letters` is written."""
    return np.flatnonzero(_numbered(text, language))


def runs(text: Letters, length: int, step: int = 1) -> Runs:
    """The run of `length` letters, at most 12, that starts at each `step`th letter."""
    if len(text) < length:
        return np.empty(0, np.uint64)
    windows = np.lib.stride_tricks.sliding_window_view(text, length)[::step]
    found: Runs = windows @ (np.uint64(32) ** np.arange(length, dtype=np.uint64))
    return found
