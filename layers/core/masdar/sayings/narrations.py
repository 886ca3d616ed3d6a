"""Finding a saying's narrations in the hadith collections."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, cast

import numpy as np

from masdar.hadith.index import layout
from masdar.hadith.lookup import HADITH_COLUMNS, to_hadith
from masdar.hadith.parallels import parallels_of
from masdar.hadith.soundness import soundness
from masdar.hadith.speaker import Speaker, speaker_in_translation, speaker_of
from masdar.hadith.types import Hadith
from masdar.ranking.arrays import best
from masdar.ranking.evidence import Evidence, arabic_evidence, translation_evidence
from masdar.ranking.stored_index import Snapshot
from masdar.sayings.likeness import Comparer, Likeness
from masdar.sayings.saying import tokens_in, vocabulary_of
from masdar.sayings.types import Narration, Wording
from masdar.text.phrasing import joined_words

_BY_WORDS = 8
# How many words before a narrator's may name the Prophet, whose deed they then tell.
_SUBJECT_REACH = 8


class Found(NamedTuple):
    position: int
    hadith: Hadith
    soundness: tuple[int, ...]  # the lowest is the soundest
    in_sahihs: bool
    wording: Wording
    # The rest is unknown for a parallel, which was not compared.
    likeness: Likeness | None = None
    holds_saying: bool = False
    speaker: Speaker | None = None
    tells_of_prophet: bool = False
    span: tuple[int, int] = (0, 0)  # in the text compared


def narrations_of(snapshot: Snapshot, comparer: Comparer, limit: int) -> list[Found]:
    return []


def to_narration(found: Found) -> Narration:
    speaker = found.speaker
    added = {
        "wording": found.wording,
        "speaker": speaker.role if speaker else "unknown",
        "companion": found.hadith["narrator"],
    } | ({"speakerName": speaker.name} if speaker and speaker.name else {})
    return cast("Narration", found.hadith | added)
