"""Where each root occurs, and which roots a typed word may have."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from masdar.quran.morphology import terms
from masdar.quran.morphology.types import Root, Word, WordsRecord
from masdar.ranking.arrays import Arrays, Ints, group_starts, pack_terms, unpack_terms
from masdar.ranking.stored_index import Snapshot
from masdar.text.normalise import words

_CONJUNCTIONS = ("and ", "so ", "then ", "but ")
_SMALL_ALIF = re.compile("[وى]\u0670(?=.*[ء-ي])|(?<![وى])\u0670")
_HAMZA_AND_ALIF = re.compile("ء\u064eا")


class _Use(NamedTuple):
    verse: int
    lemma: str
    word: Word


def roots_of(word: Word) -> list[tuple[str, str]]:
    """Each root with its lemma."""
    both = [(word["root"], word["lemma"]), (word.get("secondRoot"), word.get("secondLemma"))]
    return [(root, lemma or root) for root, lemma in both if root]


def build_index(verses: Sequence[WordsRecord]) -> Iterator[tuple[str, Arrays]]:
    uses: dict[str, list[_Use]] = defaultdict(list)
    # How often a key is a word of each root, and a lemma of it. "" stands for no root.
    written: dict[str, Counter[str]] = defaultdict(Counter)
    lemmas: dict[str, Counter[str]] = defaultdict(Counter)
    for position, verse in enumerate(verses):
        for word, spellings in zip(verse["words"], verse["spellings"], strict=True):
            for root, lemma in roots_of(word):
                uses[root].append(_Use(position, lemma, word))
            for root, lemma in roots_of(word) or [("", word["lemma"] or "")]:
                for key in _lemma_keys(lemma):
                    lemmas[key][root] += 1
                for key in spellings:
                    written[key][root] += 1
    every = [use for own in uses.values() for use in own]
    texts: dict[str, int] = {}
    numbers = [
        [texts.setdefault(text, len(texts)) for text in (use.word["text"], use.lemma)] for use in every
    ]
    yield (
        "roots",
        {
            "roots": pack_terms(uses),
            "summaries": pack_terms(json.dumps(_summary(*each), ensure_ascii=False) for each in uses.items()),
            "starts": group_starts(np.repeat(np.arange(len(uses)), [*map(len, uses.values())]), len(uses)),
            "verses": np.array([use.verse for use in every], np.int16),
            "texts": pack_terms(texts),
            "word_and_lemma": np.array(numbers, np.int32),
            "written": _packed(written),
            "lemmas": _packed(lemmas),
        },
    )
    yield terms.Analyses.PART, terms.build(verses)


@cache
def _lemma_keys(lemma: str) -> set[str]:
    """The Corpus spells a lemma as the mushaf does: «إِيمَٰن» for «إيمان», and «صَلَوٰة» for «صلاة»."""
    everyday = _SMALL_ALIF.sub("ا", _HAMZA_AND_ALIF.sub("ا", lemma))
    return {"".join(words(spelling)) for spelling in (lemma, everyday)}


def _summary(root: str, uses: list[_Use]) -> Root:
    by_lemma: dict[str, list[_Use]] = defaultdict(list)
    for use in uses:
        by_lemma[use.lemma].append(use)
    return {
        "root": root,
        "count": len(uses),
        "verseCount": len({use.verse for use in uses}),
        "lemmas": [
            {
                "lemma": lemma,
                "partOfSpeech": Counter(use.word["partOfSpeech"] for use in own).most_common(1)[0][0],
                "gloss": _plainest_gloss(own),
                "count": len(own),
                "verseCount": len({use.verse for use in own}),
            }
            for lemma, own in sorted(by_lemma.items(), key=lambda each: -len(each[1]))
        ],
    }


def _plainest_gloss(uses: list[_Use]) -> str:
    """A gloss is of a word in its verse. The commonest will do, unless it renders a conjunction too."""
    counts = Counter(use.word["gloss"].strip(' .,;:!?"-') for use in uses)
    return max(counts, key=lambda gloss: (not gloss.lower().startswith(_CONJUNCTIONS), counts[gloss]))


def _packed(roots_by_key: dict[str, Counter[str]]) -> np.ndarray:
    """A line for each key: the key, a space, and its roots with the commonest first."""
    return pack_terms(
        f"{key} {','.join(root for root, _ in roots.most_common())}"
        for key, roots in roots_by_key.items()
        if key
    )


def _unpacked(packed: np.ndarray) -> dict[str, str]:
    return {key: roots for key, _, roots in (line.partition(" ") for line in unpack_terms(packed))}


class RootIndex:
    def __init__(self, arrays: Arrays) -> None:
        self.numbers = {root: number for number, root in enumerate(unpack_terms(arrays["roots"]))}
        self._summaries, self._texts = unpack_terms(arrays["summaries"]), unpack_terms(arrays["texts"])
        self._starts: Ints = arrays["starts"]
        self._verses: Ints = arrays["verses"]
        self._word_and_lemma: Ints = arrays["word_and_lemma"]
        self._written, self._lemmas = _unpacked(arrays["written"]), _unpacked(arrays["lemmas"])

    def summary(self, root: str) -> Root:
        summary: Root = json.loads(self._summaries[self.numbers[root]])
        return summary

    def as_written(self, key: str) -> list[str]:
        """The roots of the words that are typed so, with "" for a word that has none."""
        return self._written[key].split(",") if key in self._written else []

    def as_lemma(self, key: str) -> list[str]:
        return self._lemmas[key].split(",") if key in self._lemmas else []

    def uses(self, roots: Sequence[str]) -> Ints:
        """The numbers of these roots' occurrences, in the mushaf's order."""
        spans = [np.arange(*self._starts[self.numbers[root] :][:2]) for root in roots]
        found = np.concatenate(spans)
        return found[np.argsort(self._verses[found], kind="stable")] if len(spans) > 1 else found

    def verses(self, uses: Ints) -> Ints:
        return self._verses[uses]

    def words_and_lemmas(self, uses: Ints) -> list[tuple[str, str]]:
        return [
            (self._texts[word], self._texts[lemma]) for word, lemma in self._word_and_lemma[uses].tolist()
        ]


def root_index(snapshot: Snapshot) -> RootIndex:
    return snapshot.part("roots", RootIndex)
