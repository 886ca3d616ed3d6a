"""How much of each record's own wording other records share."""

from array import array
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from masdar.hadith.wording import commentary_start, mentions_the_prophet
from masdar.ranking.arrays import Floats, Ints, contains, group_starts, numbering, spread
from masdar.text.normalise import words
from masdar.text.prefixes import with_conjunctions
from masdar.text.roots import arabic_root

# Blessings, the verbs of reporting, what compilers say of a hadith, and particles.
_FORMULAS = frozenset(
    with_conjunctions(
        words(
            """
            صلى الله عليه سلم رسول لرسول النبي للنبي نبي رضي عنه عنها عنهما عنهم تعالى تبارك عز جل السلام
            قال قالت قالوا قالا قلت قلنا يقول تقول سمعت سمع يعني يا بن ابن أبي أبو أبا بنت
            حديث الحديث بهذا الإسناد بإسناد إسناده حسن صحيح غريب ضعيف مثله نحوه بمثله بنحوه بمثل بمعناه ذكر
            رواه روى رواية أخرجه متفق صححه حسنه ضعفه اللفظ لفظ زاد البخاري الترمذي النسائي داود ماجه أحمد الدارمي
            البيهقي الحاكم حبان خزيمة الدارقطني لمسلم للبخاري
            عن أن أنه أنها من في على إلى ما لا لم ثم أو إذا قد كان كانت هو هي هذا هذه ذلك له لها به بها فيه فيها
            الذي التي حتى إلا إني لي حدثنا حدثني أخبرنا أخبرني أنبأنا حدثه أخبره يحدث ثنا نا عبد أبيه جده مولى
            """
        )
    )
)
# A pair of words that more records share than this is a stock phrase.
_COMMONEST_PAIR = 250
_LEAST_SHARE = 0.25
_BATCH = 1_000_000  # comparisons held in memory at once


class Wordings:
    """The words of a corpus, as numbers."""

    def __init__(self) -> None:
        self._ids = numbering()
        self._words, self._lengths, self._chain_lengths = array("i"), array("i"), array("i")
        self.of_the_prophet: list[bool] = []

    def add(self, keys: Sequence[str], chain_length: int) -> None:
        keys = keys[: chain_length + commentary_start(keys[chain_length:])]
        self._words.fromlist(list(map(self._ids.__getitem__, keys)))
        self._lengths.append(len(keys))
        self._chain_lengths.append(chain_length)
        self.of_the_prophet.append(mentions_the_prophet(keys))

    def __len__(self) -> int:
        return len(self._lengths)

    def split(self) -> tuple[tuple[Ints, Ints], tuple[Ints, Ints]]:
        """The roots of the records' own words, and the names at the ends of their chains, each after its record.

        Where a chain ends is known only roughly, so a name is told by being commoner there than further on.
        """
        stream, lengths = np.array(self._words, np.int32), np.array(self._lengths, np.int32)
        records = np.repeat(np.arange(len(self), dtype=np.int32), lengths)
        chain_ends = (np.cumsum(lengths) - lengths + self._chain_lengths).astype(np.int32)
        past_chain = np.arange(len(stream), dtype=np.int32) - chain_ends[records]
        early, late = (
            np.bincount(stream[at], minlength=len(self._ids)) for at in (past_chain < 0, past_chain > 2)
        )
        telling = np.array([key not in _FORMULAS and key.isalpha() for key in self._ids], bool)
        is_name = early > late
        root_ids: dict[str, int] = {}
        root_of = np.array(
            [root_ids.setdefault(arabic_root(key), len(root_ids)) for key in self._ids], np.int32
        )
        own = (telling & ~is_name)[stream] & (past_chain >= -3)
        names = (telling & is_name)[stream] & (past_chain >= -8) & (past_chain < 4)
        return (records[own], root_of[stream[own]]), (records[names], stream[names])


class Overlaps(NamedTuple):
    """For some pairs of records, each once. A word weighs more the rarer it is."""

    shorter: Ints
    longer: Ints
    pair_share: Floats  # of the shorter's pairs of neighbouring words
    weight: Floats  # of the words that they share
    share: Floats  # of the shorter's words
    share_of_longer: Floats
    shared_names: Floats  # the weight of the names that both chains end with


class _Sets:
    """A set of numbers for each record."""

    def __init__(self, records: Ints, members: Ints, size: int) -> None:
        self.range = int(members.max(initial=0)) + 1
        keys = np.sort(records.astype(np.int64) * self.range + members)
        self.keys = keys[np.diff(keys, prepend=-1) > 0]  # several times quicker than `np.unique`
        self.records, self.members = (part.astype(np.int32) for part in np.divmod(self.keys, self.range))
        self.starts = group_starts(self.records, size)
        self.sizes = np.diff(self.starts)
        self.sharers = np.bincount(self.members, minlength=self.range).astype(np.int32)

    def rarity(self) -> Floats:
        rarity: Floats = np.log((len(self.sizes) + 1000) / np.maximum(self.sharers, 1)).astype(np.float32)
        return rarity

    def shared(self, ones: Ints, others: Ints, weights: Floats) -> Floats:
        """For each two records, the weight of the members that both have."""
        counts = self.sizes[ones]
        own = self.members[spread(self.starts[ones], counts)]
        both = contains(self.keys, np.repeat(others * self.range, counts) + own)
        return np.bincount(np.repeat(np.arange(len(ones)), counts), weights[own] * both, len(ones)).astype(
            np.float32
        )


def overlaps(wordings: Wordings) -> Iterator[Overlaps]:
    """Records are compared if they share a fair part of the shorter's word pairs."""
    size = len(wordings)
    own, names = wordings.split()
    roots, narrators = _Sets(*own, size), _Sets(*names, size)
    rarity, name_rarity = roots.rarity(), narrators.rarity()
    weights = np.bincount(roots.records, rarity[roots.members], size).astype(np.float32)
    pair_sets = _Sets(*_word_pairs(*own), size)
    for shorter, longer, pairs in _sharing_pairs(pair_sets, weights):
        weight = roots.shared(shorter, longer, rarity)
        kept = weight >= _LEAST_SHARE * weights[shorter]
        shorter, longer, pairs, weight = shorter[kept], longer[kept], pairs[kept], weight[kept]
        shares = weight / weights[shorter], weight / weights[longer]
        names_shared = narrators.shared(shorter, longer, name_rarity)
        yield Overlaps(shorter, longer, pairs / pair_sets.sizes[shorter], weight, *shares, names_shared)


def _word_pairs(records: Ints, roots: Ints) -> tuple[Ints, Ints]:
    """Words that are next to each other or one apart, in either order."""
    owners, pairs = [], []
    for step in (1, 2):
        within = (records[:-step] == records[step:]) & (roots[:-step] != roots[step:])
        first, second = roots[:-step][within], roots[step:][within]
        owners.append(records[step:][within])
        pairs.append(np.minimum(first, second).astype(np.int64) << 32 | np.maximum(first, second))
    return np.concatenate(owners), np.unique(np.concatenate(pairs), return_inverse=True)[1]


def _sharing_pairs(sets: _Sets, weights: Floats) -> Iterator[tuple[Ints, Ints, Ints]]:
    """The shorter record, the longer one, and how many word pairs they share."""
    size = len(weights)
    rank = np.argsort(np.argsort(weights, kind="stable"))
    telling = sets.sharers[sets.members] <= _COMMONEST_PAIR
    records, members = sets.records[telling], sets.members[telling]
    # Each pair's records from the shortest up, so that a record's longer sharers are those that follow it.
    order = np.lexsort((rank[records], members))
    listed, place = records[order], np.argsort(order)
    following = group_starts(members, sets.range)[members + 1] - place - 1
    work = np.cumsum(np.bincount(records, following, size)) // _BATCH
    bounds = records.searchsorted([0, *np.flatnonzero(np.diff(work)) + 1, size])
    for start, end in pairwise(bounds):
        others = listed[spread(place[start:end] + 1, following[start:end])]
        links = np.repeat(records[start:end].astype(np.int64) * size, following[start:end]) + others
        links, counts = np.unique(links, return_counts=True)
        shorter, longer = np.divmod(links, size)
        enough = counts >= np.minimum(0.08 * sets.sizes[shorter], 12)
        yield shorter[enough], longer[enough], counts[enough]
