"""Finding a passage by its words. The index stays in Postgres, in small parts of which a search reads a few."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import log

import numpy as np
from numpy.typing import NDArray

from masdar.db.database import Database
from masdar.ranking.arrays import Arrays, unpack
from masdar.tafsir.letters import Runs, letters, runs
from masdar.tafsir.types import PassageRecord

# The letters in a run, and between the runs that are indexed. A search asks for that many in a row, so one is there.
RUN, _STEP = {"ar": 8, "en": 12}, {"ar": 4, "en": 6}
_PART_BITS = 12
_MOST_PASSAGES = 400  # that have a run, for it to be kept
_MOST_PROBES = 12


def _keys(found: Runs) -> NDArray[np.uint64]:
    """32 bits, evenly spread."""
    return (found * np.uint64(0x9E3779B97F4A7C15)) >> np.uint64(32)


def _part(key: int) -> str:
    return f"runs {key >> (32 - _PART_BITS)}"


def build_index(records: Sequence[PassageRecord]) -> Iterator[tuple[str, Arrays]]:
    def entries(position: int, record: PassageRecord) -> NDArray[np.uint64]:
        language = record["language"]
        keys = _keys(runs(letters(record["text"], language), RUN[language], _STEP[language]))
        return keys << np.uint64(32) | np.uint64(position)

    every = np.concatenate([entries(position, record) for position, record in enumerate(records)])
    every.sort()
    starts = every.searchsorted(np.arange(1, 1 << _PART_BITS, dtype=np.uint64) << np.uint64(64 - _PART_BITS))
    for part in map(np.unique, np.split(every, starts)):
        keys, positions = (
            (part >> np.uint64(32)).astype(np.uint32),
            part.astype(np.min_scalar_type(len(records))),
        )
        kept = keys.searchsorted(keys, "right") - keys.searchsorted(keys) <= _MOST_PASSAGES
        if kept.any():
            yield _part(int(keys[0])), {"keys": keys[kept], "positions": positions[kept]}


def passages_with(db: Database, text: str, language: str) -> list[int]:
    """The positions of the passages that share runs of letters with a text, the most and the rarest first."""
    every, step = _keys(runs(letters(text, language), RUN[language])), _STEP[language]
    firsts = np.linspace(0, max(len(every) - step, 0), _MOST_PROBES).astype(int)
    probes = [every[first : first + step].tolist() for first in sorted(set(firsts.tolist()))]
    query = "SELECT part, data FROM corpus_indexes WHERE corpus = 'tafsir' AND part = ANY (%s)"
    names = [_part(key) for probe in probes for key in probe]
    parts = {name: unpack(data) for name, data in db.rows(query, [names])}
    scores: dict[int, float] = defaultdict(float)
    for probe in probes:
        holders: set[int] = (
            set()
        )  # A passage that repeats a phrase has several of a probe's runs. It counts once.
        for key in probe:
            if part := parts.get(_part(key)):
                holders.update(part["positions"][part["keys"] == key].tolist())
        for position in sorted(holders):
            scores[position] += log(2 * step * _MOST_PASSAGES / len(holders))
    return sorted(scores, key=lambda position: -scores[position])
