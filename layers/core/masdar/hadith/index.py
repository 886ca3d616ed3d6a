"""The hadith collections' word indexes."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import get_args

import numpy as np

from masdar.datasets import holder_of
from masdar.hadith import likeness, parallels, search_keys
from masdar.hadith.collections import COLLECTIONS
from masdar.hadith.grading import is_disputed
from masdar.hadith.overlap import Wordings
from masdar.hadith.sources import Attributions
from masdar.hadith.types import GradeLabel, HadithRecord, Parallel
from masdar.hadith.wording import chain_length, english_matn
from masdar.languages import Language
from masdar.ranking import arabic, translations
from masdar.ranking.arrays import Arrays, Floats, Ints, Mask, Strings, pack_terms, unpack_terms
from masdar.ranking.bm25 import WordBag
from masdar.ranking.indexing import Derived
from masdar.ranking.phrases import PhraseIndex, PhraseIndexBuilder
from masdar.ranking.stored_index import Snapshot
from masdar.text.normalise import words
from masdar.text.phrasing import joined_words
from masdar.text.stems import arabic_stem

GRADES: tuple[GradeLabel, ...] = get_args(GradeLabel)
_IN_CHAIN = "^"
_WHOLE = 0.3  # of the longer record's words


class Layout:
    """What is known of each record without reading it, by position."""

    def __init__(self, arrays: Arrays) -> None:
        sizes = arrays["collection_sizes"].tolist()
        ends = accumulate(sizes)
        # The positions of each collection that is held.
        held = {
            slug: range(end - n, end)
            for slug, n, end in zip(unpack_terms(arrays["slugs"]), sizes, ends, strict=True)
        }
        self.collections = {slug: held[slug] for slug in COLLECTIONS if slug in held}
        # Each record's collection, by its place in that table.
        self.collection_numbers: Ints = np.repeat(
            [list(self.collections).index(slug) for slug in held], sizes
        )
        self._grade_numbers: Ints = arrays["grades"]
        self._disputed: Mask = arrays["disputed"]
        self.chain_lengths: Ints = arrays["chain_lengths"]  # about how many of its first Arabic words
        self.ranks: Ints = arrays["ranks"]  # among narrations of one hadith, the lowest is cited first
        self.priors: Floats = arrays["priors"]
        self._ids, self._references = Strings(arrays["ids"]), Strings(arrays["references"])
        self._grades = self._grade_numbers.tobytes()
        self.size = len(self._grades)
        # Which records are in some collections and have one of some grades.
        self.among = lru_cache(maxsize=32)(self._among)

    def _among(self, collections: tuple[str, ...], grades: tuple[GradeLabel, ...]) -> Mask:
        wanted = np.zeros(self.size, bool)
        for positions in (self.collections.get(slug, range(0)) for slug in collections):
            wanted[positions.start : positions.stop] = True
        return wanted & np.isin(self._grade_numbers, [GRADES.index(grade) for grade in grades])

    def positions_of(self, ids: Sequence[str]) -> list[int]:
        return [position for position in map(self._ids.find, ids) if position is not None]

    def grade(self, position: int) -> GradeLabel:
        return GRADES[self._grades[position]]

    def mention(self, position: int) -> Parallel:
        mention: Parallel = {
            "id": self._ids[position],
            "reference": self._references[position],
            "grade": self.grade(position),
        }
        if self._disputed[position]:
            mention["disputed"] = True
        return mention

    def mentions(self, positions: Sequence[int], most: int) -> list[Parallel]:
        """The graded before the ungraded, and the older books before the later; otherwise in the order given."""
        ranks = self.ranks[list(positions)]
        return [self.mention(positions[index]) for index in np.argsort(ranks, kind="stable")[:most].tolist()]


def layout(snapshot: Snapshot) -> Layout:
    return snapshot.part("layout", Layout)


def arabic_phrases(snapshot: Snapshot) -> PhraseIndex:
    """A document is a record's `joined_words`."""
    return snapshot.part("arabic phrases", PhraseIndex)


def english_phrases(snapshot: Snapshot) -> PhraseIndex:
    return translations.phrases(snapshot, "en")


def build_translation_index(
    records: Sequence[HadithRecord], language: Language, texts: Mapping[str, Sequence[str]]
) -> Iterator[tuple[str, Arrays]]:
    def narrator_apart(position: int, english: str) -> list[tuple[str, float]]:
        return [(english_matn(english), 1), (records[position]["narrator"] or "", 0.3)]

    weighed = narrator_apart if language.code == "en" else None
    return translations.build(language, texts, [False] * len(records), k1=0.6, b=0.5, weighed=weighed)


def build_index(records: Sequence[HadithRecord]) -> Iterator[tuple[str, Arrays] | Derived]:
    phrases, bag, wordings = PhraseIndexBuilder(), WordBag(len(records)), Wordings()
    cuts = []
    for position, record in enumerate(records):
        keys = joined_words(record["arabic"])
        cuts.append(cut := chain_length(keys))
        phrases.add(keys)
        wordings.add(keys, cut)
        bag.add(position, [_IN_CHAIN + key for key in keys[:cut]], 0.1)
        bag.add(position, keys[cut:])
        bag.add(position, _title_words(record["book_arabic"]), shown=False)
    yield "arabic phrases", phrases.arrays()
    yield "arabic words", bag.index(_arabic_terms, k1=0.5, b=0.4)
    del phrases, bag
    found = likeness.links(wordings, np.array([COLLECTIONS[r["collection"]].is_compilation for r in records]))
    attributions = Attributions(records, found)
    kept = found.where(attributions.parallels())
    links = parallels.arrays(
        kept.one, kept.other, np.minimum(kept.covered, kept.covers) >= _WHOLE, len(records)
    )
    yield "parallels", links
    yield (
        search_keys.PART,
        search_keys.build([record["id"] for record in records], parallels.Parallels(links)),
    )
    sourced = dict(attributions.sources())
    yield Derived("sourced", sourced)
    disputed = [
        is_disputed([*record["grades"], *sourced[at]["grades"]]) if at in sourced else record["disputed"]
        for at, record in enumerate(records)
    ]
    ranks = np.array(list(map(_rank, records)), np.int8)
    sizes = Counter(record["collection"] for record in records)  # A collection's records stand together.
    facts: Arrays = {
        "slugs": pack_terms(sizes),
        "collection_sizes": np.array(list(sizes.values()), np.int32),
        "grades": np.array([GRADES.index(record["grade"]) for record in records], np.int8),
        "disputed": np.array(disputed, bool),
        "ranks": ranks,
        "chain_lengths": np.array(cuts, np.int32),
        "priors": _priors(records, links),
        "ids": pack_terms(record["id"] for record in records),
        "references": pack_terms(record["reference"] for record in records),
    }
    yield "layout", facts


_title_words = lru_cache(maxsize=1)(words)


def _rank(record: HadithRecord) -> int:
    """0 in the collections that everyone cites, 1 in the others if it has a grade, and otherwise 2."""
    return 0 if holder_of(record["collection"]).essential else 1 + (record["grade"] == "Unknown")


def _arabic_terms(key: str) -> list[str]:
    """A name in a chain has no inflections to find."""
    return [arabic_stem(key[1:])] if key.startswith(_IN_CHAIN) else arabic.terms_of(key)


def _priors(records: Sequence[HadithRecord], links: Arrays) -> Floats:
    """How likely a record is to be the one meant, other things being equal: from 0 to about 0.8.

    People ask for the hadith that they have heard: those of an-Nawawi's anthologies and the two Sahihs,
    and those narrated many times over.
    """
    collections = [COLLECTIONS[record["collection"]] for record in records]
    anthology = np.array([collection.widely_taught for collection in collections])
    counts = np.diff(links["starts"])
    echoed = (
        np.bincount(np.repeat(np.arange(len(records)), counts), anthology[links["others"]], len(records)) > 0
    )
    accepted = np.array([record["grade"] in ("Sahih", "Hasan") for record in records])
    sahihs = np.array([collection.agreed for collection in collections])
    priors: Floats = 0.15 * anthology + 0.15 * (anthology | echoed) + 0.15 * sahihs + 0.15 * accepted
    return (priors + 0.05 * np.log1p(counts)).astype(np.float32)
