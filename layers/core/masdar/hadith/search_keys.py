"""Everyday English for every hadith of the best-known anthologies. A model wrote it, so it is searched and never shown."""

from collections.abc import Sequence
from importlib.resources import files

from masdar.hadith.parallels import Parallels
from masdar.languages.en import LANGUAGE as ENGLISH
from masdar.ranking.arrays import Arrays
from masdar.ranking.bm25 import Bm25, WordBag
from masdar.ranking.evidence import Evidence
from masdar.ranking.stored_index import Snapshot

PART = "search keys"
_WEIGHT = 0.7  # against a record's own words
_IN_PART = 0.3  # for a parallel that has only some of the keyed record's sayings


def build(ids: Sequence[str], parallels: Parallels) -> Arrays:
    """A hadith's keys are those of its other narrations too."""
    positions, bag = {id_: position for position, id_ in enumerate(ids)}, WordBag(len(ids))
    bag.add(0, [])  # None of the keyed records may be held.
    for line in files("masdar.hadith").joinpath("search_keys.tsv").read_text(encoding="utf-8").splitlines():
        id_, text = line.split("\t")
        if (position := positions.get(id_)) is not None:
            keys, whole = ENGLISH.words(text), {position, *parallels.of(position, whole=True)}
            for other in [position, *parallels.of(position, whole=False)]:
                bag.add(other, keys, 1 if other in whole else _IN_PART, shown=False)
    return bag.index(lambda key: [ENGLISH.stem(key)], k1=0.4, b=0)


def weigh_in(snapshot: Snapshot, evidence: Evidence) -> None:
    scored = snapshot.part(PART, Bm25).score(evidence.concepts)
    evidence.add(scored.scores, _WEIGHT, scored.known)
