"""A record as a series of turns, each with one speaker."""

from collections.abc import Sequence
from typing import NamedTuple

from masdar.hadith.types import SpeakerRole

# Whoever quotes the Prophet may take in a narrator's aside, or the question that he is answering.
_ENOUGH_OF_HIS = 0.3
_STRAY = 0.1


class Speaker(NamedTuple):
    role: SpeakerRole
    name: str | None = None  # of another speaker, as the record writes it


ALLAH, PROPHET, OTHER, UNKNOWN = Speaker("allah"), Speaker("prophet"), Speaker("other"), Speaker("unknown")


class Turn(NamedTuple):
    start: int  # offsets in the record's text
    end: int
    speaker: Speaker


def speaker_between(turns: Sequence[Turn], start: int, end: int) -> Speaker:
    """Words that run over several turns are another's only if next to none of them may be the Prophet's."""
    lengths: dict[Speaker, int] = {}
    for turn in turns:
        if (length := min(turn.end, end) - max(turn.start, start)) > 0:
            lengths[turn.speaker] = lengths.get(turn.speaker, 0) + length
    total = sum(lengths.values())
    if not total:
        return UNKNOWN
    divine, his, doubtful = (lengths.get(speaker, 0) / total for speaker in (ALLAH, PROPHET, UNKNOWN))
    if divine > 0.5:
        return ALLAH
    if his and his + divine >= _ENOUGH_OF_HIS:
        return PROPHET
    if his + doubtful > _STRAY:
        return UNKNOWN
    main = max(lengths, key=lengths.__getitem__)
    return main if lengths[main] >= (1 - _STRAY) * total else OTHER
