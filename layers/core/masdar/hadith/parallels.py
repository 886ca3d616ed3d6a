"""Parallel narrations: records whose own words, chains and formulas aside, are largely the same."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from masdar.ranking.arrays import Arrays, Ints, group_starts, spread
from masdar.ranking.stored_index import Snapshot
from masdar.text.normalise import words
from masdar.text.prefixes import without_conjunction

_FORMULAS = frozenset(
    words(
        "صلى الله عليه وسلم رسول النبي قال قالت فقال وقال رضي عنه عنها عنهما بن أبي أبو ابن عن هذا بهذا حديث الحديث"
        " الإسناد حسن صحيح غريب عيسى رواه متفق يقول أن أنه سمعت وفي الباب مثله نحوه بمثله بمثل"
    )
)
# A pair of words that more records share than this is a stock phrase.
_COMMONEST_PAIR = 60
_ALIKE, _MOST = 0.3, 20


def build(chains: Sequence[Sequence[str]], texts: Sequence[Sequence[str]]) -> Arrays:
    """Records are compared by the cosine of their sets of adjacent word pairs."""
    size = len(texts)
    records, pairs = _pairs(chains, texts)
    starts = np.flatnonzero(np.diff(pairs, prepend=-1))
    sharers = np.diff(starts, append=len(pairs))
    group_start, group_size = np.repeat(starts, sharers), np.repeat(sharers, sharers)
    telling = group_size <= _COMMONEST_PAIR
    lengths = np.bincount(records[telling], minlength=size)
    others = records[spread(group_start[telling], group_size[telling])]
    links, shared = np.unique(
        np.repeat(records[telling], group_size[telling]) * size + others, return_counts=True
    )
    one, other = np.divmod(links, size)
    alike = shared / np.sqrt(lengths[one] * lengths[other])
    kept = (one != other) & (((shared >= 3) & (alike >= _ALIKE)) | ((shared == 2) & (alike >= 2 * _ALIKE)))
    order = np.lexsort((-alike[kept], one[kept]))
    return {"starts": group_starts(one[kept], size), "others": other[kept][order].astype(np.int32)}


def _pairs(chains: Sequence[Sequence[str]], texts: Sequence[Sequence[str]]) -> tuple[Ints, Ints]:
    """Each record's distinct word pairs, ordered by pair."""
    in_chains = Counter(key for chain in chains for key in chain)
    in_texts = Counter(key for text in texts for key in text)
    skipped = _FORMULAS | {
        key for key, count in in_chains.items() if count > in_texts[key]
    }  # narrators' names
    ids: dict[str, int] = {}
    # «وقال» and «فقال» are the same word.
    id_of = {key: ids.setdefault(without_conjunction(key), len(ids)) for key in in_texts}
    kept = [[id_of[key] for key in text if key not in skipped] for text in texts]
    records = np.repeat(np.arange(len(texts)), [len(text) for text in kept])
    stream = np.array([number for text in kept for number in text], np.int64)
    within = records[:-1] == records[1:]
    distinct = np.unique(((stream[:-1] * len(ids) + stream[1:]) * len(texts) + records[1:])[within])
    return distinct % len(texts), distinct // len(texts)


class Parallels:
    def __init__(self, arrays: Arrays) -> None:
        self._starts, self._others = arrays["starts"], arrays["others"]

    def of(self, position: int) -> list[int]:
        return list(self._others[self._starts[position] : self._starts[position + 1]][:_MOST].tolist())


def parallels_of(snapshot: Snapshot, position: int) -> list[int]:
    """The positions of up to 20 parallels, the most alike first."""
    return snapshot.part("parallels", Parallels).of(position)
