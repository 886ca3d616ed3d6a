"""Which record a compiler took a hadith from. He names the book; the words and the narrator settle the place."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby

import numpy as np

from masdar.hadith.collections import COLLECTIONS
from masdar.hadith.likeness import PARALLEL, Links
from masdar.hadith.types import Grading, HadithRecord, Parallel, Sourced
from masdar.ranking.arrays import Mask
from masdar.text.normalise import fold

_NOTE = re.compile(r"\b(?:و?رواه(?:ما)?|و?اخرجه|متفق|ول(?=مسلم|لبخاري)|reference).*")
_THREE = ("abudawud", "tirmidhi", "nasai")
_FOUR, _TWO = (*_THREE, "ibnmajah"), ("bukhari", "muslim")
# As Ibn Hajar defines them at the start of Bulugh al-Maram.
_GROUPS = {
    "متفق": _TWO,
    "الثلاثه": _THREE,
    "الاربعه": _FOUR,
    "الخمسه": (*_FOUR, "ahmad"),
    "السته": (*_TWO, *_FOUR),
    "السبعه": (*_TWO, *_FOUR, "ahmad"),
}
# With the compiler's word that the book has the hadith, less likeness will do for a parallel.
_LIKELY, _BEST_THERE_IS = 0.45, 0.25
# A source must have nearly all the words, and no rival in its book may come close.
_COVERED, _LEAD = 0.75, 0.15


@cache
def _names() -> list[tuple[re.Pattern[str], Sequence[str]]]:
    books = {
        "|".join(map(fold, [each.slug, *each.other_names.split(";")])): (each.slug,)
        for each in COLLECTIONS.values()
        if not each.is_compilation
    }
    return [(re.compile(rf"\b[ول]{{0,2}}(?:{names})\b"), slugs) for names, slugs in (books | _GROUPS).items()]


def books_named(record: HadithRecord) -> set[str]:
    """The collections that a compilation's record is said to come from."""
    # The translation of Hisn al-Muslim has its references, and Mishkat's grades have its «متفق عليه».
    texts = [
        record["arabic"],
        record["english"].partition("\nReference:")[1:],
        [g["grade"] for g in record["grades"]],
    ]
    notes = " ".join(note for text in texts for note in _NOTE.findall(fold("".join(text))))
    return {slug for pattern, slugs in _names() if pattern.search(notes) for slug in slugs}


class Attributions:
    """The links from each compilation's record into the books that it names."""

    def __init__(self, records: Sequence[HadithRecord], links: Links) -> None:
        self._records, self._links = records, links
        # For a record, its links into each book, the most alike first.
        self._groups: dict[int, list[list[int]]] = {}
        slugs = [record["collection"] for record in records]
        starts = links.one.searchsorted(np.arange(len(records) + 1))
        for position, record in enumerate(records):
            if COLLECTIONS[record["collection"]].is_compilation and (named := books_named(record)):
                own = range(starts[position], starts[position + 1])
                into = sorted((slugs[links.other[i]], i) for i in own if slugs[links.other[i]] in named)
                self._groups[position] = [
                    [i for _, i in group] for _, group in groupby(into, lambda pair: pair[0])
                ]

    def parallels(self) -> Mask:
        """Which links are parallels."""
        likeness = self._links.likeness
        kept: Mask = likeness >= PARALLEL
        for group in (group for groups in self._groups.values() for group in groups):
            kept[group] |= likeness[group] >= _LIKELY
            kept[group[0]] |= likeness[group[0]] >= _BEST_THERE_IS
        return kept

    def sources(self) -> Iterator[tuple[int, Sourced]]:
        """Each record whose source is certain, by its position."""
        for position, groups in self._groups.items():
            found = [
                self._records[self._links.other[link]] for group in groups for link in self._certain(group)
            ]
            # What is said of another book's chain is no objection to a hadith of the two Sahihs.
            if any(COLLECTIONS[slug].agreed for slug in books_named(self._records[position])):
                found = [record for record in found if COLLECTIONS[record["collection"]].agreed]
            if found:
                yield position, _sourced(found)

    def _certain(self, group: Sequence[int]) -> Sequence[int]:
        links = self._links
        rivals = [link for link in group if links.likeness[link] >= _LIKELY]
        told_alike = [link for link in rivals if links.same_narrator[link]]
        if not (rivals := told_alike or rivals):
            return []
        best, *rest = sorted(rivals, key=lambda link: -links.covered[link])
        alone = not rest or (bool(told_alike) and links.covered[rest[0]] <= links.covered[best] - _LEAD)
        enough = links.covered[best] >= (_COVERED if told_alike else _COVERED + _LEAD)
        return [best] if alone and enough and links.likeness[best] >= PARALLEL else []


def _sourced(sources: Sequence[HadithRecord]) -> Sourced:
    grades: list[Grading] = [
        {**grading, "of": {"id": source["id"], "reference": source["reference"]}}
        for source in sources
        for grading in source["grades"]
    ]
    return {"sources": list(map(_mention, sources)), "grades": grades}


def _mention(record: HadithRecord) -> Parallel:
    mention: Parallel = {"id": record["id"], "reference": record["reference"], "grade": record["grade"]}
    return {**mention, "disputed": True} if record["disputed"] else mention
