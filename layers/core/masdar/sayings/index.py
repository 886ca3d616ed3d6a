"""The word indexes of the books of sayings."""

import re
from collections.abc import Callable, Iterator, Sequence

import numpy as np

from masdar import languages
from masdar.datasets.sayings import BOOKS
from masdar.ranking import arabic
from masdar.ranking.arrays import Arrays, Ints, best, pack_terms, unpack_terms
from masdar.ranking.bm25 import Bm25, Concept, WordBag
from masdar.ranking.phrases import PhraseIndex, PhraseIndexBuilder
from masdar.ranking.stored_index import Snapshot
from masdar.sayings import cross_references
from masdar.sayings.likeness import CHOICE
from masdar.sayings.saying import as_written
from masdar.sayings.types import EntryRecord
from masdar.text.phrasing import joined_words

_OTHER_RENDERING = " | "


class Headings:
    """Headings in one language. An entry may have several, or none."""

    def __init__(self, arrays: Arrays) -> None:
        self._words, self._keys = Bm25(arrays), unpack_terms(arrays["keys"])
        self._positions: Ints = arrays["positions"]

    def nearest(self, concepts: Sequence[Concept], count: int) -> Iterator[tuple[int, list[str]]]:
        """The position of each entry, and the keys of its heading."""
        for number in best(self._words.score(concepts).scores, count).tolist():
            yield int(self._positions[number]), self._keys[number].split()


class Books:
    def __init__(self, arrays: Arrays) -> None:
        self.held = [slug for slug in BOOKS if slug in unpack_terms(arrays["held"])]
        self.languages = unpack_terms(arrays["languages"])  # in which there are headings
        self._ranks: Ints = arrays["ranks"]
        self._targets: Ints = arrays["targets"]

    def rank(self, position: int) -> int:
        """The place of an entry's book in the order of showing."""
        return int(self._ranks[position])

    def referred_to(self, position: int) -> int | None:
        target = int(self._targets[position])
        return None if target == cross_references.NONE else target


def headings(snapshot: Snapshot, language: str) -> Headings | None:
    built = language in books(snapshot).languages
    return snapshot.part(f"{language} headings", Headings) if built else None


def books(snapshot: Snapshot) -> Books:
    return snapshot.part("books", Books)


def text_phrases(snapshot: Snapshot) -> PhraseIndex:
    return snapshot.part("text phrases", PhraseIndex)


def build_index(records: Sequence[EntryRecord]) -> Iterator[tuple[str, Arrays]]:
    slugs, english = list(BOOKS), languages.get("en")
    ranks = np.array([slugs.index(record["book"]) for record in records], np.int8)
    held = pack_terms(dict.fromkeys(record["book"] for record in records))
    codes = pack_terms(["ar", "en"] if any(record["english_keys"] for record in records) else ["ar"])
    yield (
        "books",
        {"held": held, "languages": codes, "ranks": ranks, "targets": cross_references.targets(records)},
    )
    sayings = [as_written(record["saying"], languages.get("ar")).keys for record in records]
    yield "ar headings", _headings(list(enumerate(sayings)), arabic.terms_of)
    renderings = [
        (position, _keys_with_choices(rendering))
        for position, record in enumerate(records)
        for rendering in filter(None, record["english_keys"].split(_OTHER_RENDERING))
    ]
    if renderings:
        yield (
            "en headings",
            _headings(renderings, lambda key: [english.stem(word) for word in key.split(CHOICE)]),
        )
    phrases = PhraseIndexBuilder()
    for record in records:
        phrases.add(joined_words(record["text"]))
    yield "text phrases", phrases.arrays()


def _headings(listed: list[tuple[int, list[str]]], terms_of: Callable[[str], list[str]]) -> Arrays:
    bag = WordBag(len(listed))
    for number, (_, keys) in enumerate(listed):
        bag.add(number, keys)
    return bag.index(terms_of, k1=0.6, b=0.75) | {
        "keys": pack_terms(" ".join(keys) + " " for _, keys in listed),
        "positions": np.array([position for position, _ in listed], np.int32),
    }


def _keys_with_choices(rendering: str) -> list[str]:
    words = languages.get("en").words
    return [CHOICE.join(words(choices)) for choices in re.findall(r"\w[\w'/]*", rendering)]
