"""Entries that only send the reader to another: «في داروا سفهاءكم», «تقدم في الهمزة»."""

import re
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from masdar.ranking.arrays import Ints
from masdar.sayings.types import EntryRecord
from masdar.text.phrasing import joined_words

NONE = -1
_POINTER = re.compile(
    r"(?:و?(?:قد )?(?:تقدم|سبق|مر|مضي|ياتي|سياتي)(?: الكلام عليه)?(?: قريبا)? )?في (?:حديث )?"
    r"(?P<opening>.{3,60}?)(?: (?:من|في) (?:حرف )?ال\w+)?(?: قريبا| ايضا)?"
)


def targets(records: Sequence[EntryRecord]) -> Ints:
    """For each entry, the position of the one entry of its book whose heading opens as it says, or `NONE`."""
    by_first_word = defaultdict(list)
    for position, record in enumerate(records):
        if keys := joined_words(record["saying"]):
            by_first_word[record["book"], keys[0]].append((position, keys))
    found = np.full(len(records), NONE, np.int32)
    for position, record in enumerate(records):
        comment = joined_words(record["text"].partition(record["saying"])[2][:120])
        if pointer := _POINTER.fullmatch(" ".join(key for key in comment if not key.isdecimal())):
            opening = pointer["opening"].split()
            fitting = [
                other
                for other, keys in by_first_word[record["book"], opening[0]]
                if other != position and keys[: len(opening)] == opening
            ]
            if len(fitting) == 1:
                found[position] = fitting[0]
    return found
