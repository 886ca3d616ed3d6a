"""Runs of a translation whose texts belong to the verses before or after their numbers."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from masdar.ingest.resemblance import Resemblance
from masdar.languages import Language
from masdar.quran.flaws import usual_length
from masdar.quran.types import VerseRecord
from masdar.ranking.arrays import Floats

_FARTHEST, _APART = 2, 25  # verses. Runs that are less far apart are named as one.
_OFFSETS = np.arange(-_FARTHEST, _FARTHEST + 1)
# The evidence is in natural logarithms of odds. No one text's length counts for more than `_MOST_FOR_LENGTH`.
_SLIP, _MOST_FOR_LENGTH, _FOR_WORDS = 8.0, 3.0, 12.0


class Shift(NamedTuple):
    positions: range
    by: int  # Each of these has the text of the verse this far on.


def shifts_in(verses: Sequence[VerseRecord], texts: Sequence[str], language: Language) -> list[Shift]:
    """A text is known by its length, and by words that the rest of the translation shows the meaning of."""
    evidence = _by_length(verses, texts) + _FOR_WORDS * _by_words(verses, texts, language)
    repeated = np.array([text in texts[max(at - 1, 0) : at] for at, text in enumerate(texts)])
    evidence[repeated | np.roll(repeated, -1)] = 0  # A text for several verses fits no one of them.
    shifts: list[Shift] = []
    for position, offset in enumerate(_likeliest_offsets(evidence)):
        if offset and shifts and shifts[-1].by == offset and position - shifts[-1].positions.stop < _APART:
            shifts[-1] = Shift(range(shifts[-1].positions.start, position + 1), offset)
        elif offset:
            shifts.append(Shift(range(position, position + 1), offset))
    return shifts


def _by_length(verses: Sequence[VerseRecord], texts: Sequence[str]) -> Floats:
    usual, lengths = np.log([usual_length(verse) for verse in verses]), np.log([len(text) for text in texts])
    others = (np.arange(len(texts))[:, None] + _OFFSETS).clip(0, len(texts) - 1)
    gaps = lengths[:, None] - usual[others] - (lengths.mean() - usual.mean())
    spread = max(1.5 * np.median(np.abs(gaps), axis=0).min(), 0.1)
    evidence: Floats = -np.minimum((gaps / spread) ** 2 / 2, _MOST_FOR_LENGTH)
    return evidence


def _by_words(verses: Sequence[VerseRecord], texts: Sequence[str], language: Language) -> Floats:
    size = len(texts)
    resemblance = Resemblance(
        [each["keyboard"] for each in verses], texts, language, [(at, at) for at in range(size)]
    )
    cosines = np.zeros((size, len(_OFFSETS)))
    for at in range(size):
        near = range(max(at - _FARTHEST, 0), min(at + _FARTHEST + 1, size))
        cosines[at, near.start - at + _FARTHEST : near.stop - at + _FARTHEST] = resemblance.of(at, near)
    return cosines


def _likeliest_offsets(evidence: Floats) -> list[int]:
    """Viterbi's algorithm, where each change of offset costs `_SLIP`."""
    slipped = _SLIP * (_OFFSETS != 0)
    totals, came_from = -slipped, []
    for row in evidence:
        best = int(totals.argmax())
        came_from.append(np.where(totals >= totals[best] - _SLIP, np.arange(len(_OFFSETS)), best))
        totals = np.maximum(totals, totals[best] - _SLIP) + row
    path = [int((totals - slipped).argmax())]
    for earlier in reversed(came_from[1:]):
        path.append(int(earlier[path[-1]]))
    return [state - _FARTHEST for state in reversed(path)]
