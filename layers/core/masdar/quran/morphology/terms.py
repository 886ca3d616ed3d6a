"""The verses' true roots and lemmas, as terms for ranking."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from masdar.quran.morphology.types import Word, WordsRecord
from masdar.quran.surahs import VERSE_COUNT, position_of
from masdar.ranking.arrays import Arrays, pack_terms, unpack_terms
from masdar.ranking.bm25 import Bm25, Concept, WordBag
from masdar.text.normalise import words
from masdar.text.roots import arabic_root, plain_root
from masdar.text.stems import arabic_stem

_LEMMA_WEIGHT = 0.5


def _terms(word: Word) -> str:
    """A word without a root, such as a foreign name, has only its lemma."""
    return " ".join(filter(None, [word["root"] and f"√{plain_root(word['root'])}", word["lemma"]]))


def build(verses: Sequence[WordsRecord]) -> Arrays:
    bag = WordBag(VERSE_COUNT)
    by_key: dict[str, Counter[str]] = defaultdict(Counter)
    for verse in verses:
        analyses = list(map(_terms, verse["words"]))
        bag.add(position_of(verse["surah"], verse["ayah"]), analyses)
        for word, spellings, terms in zip(verse["words"], verse["spellings"], analyses, strict=True):
            for key in filter(None, {*spellings, "".join(words(word["lemma"] or ""))}):
                by_key[key][terms] += 1
                by_key[f"~{arabic_stem(key)}"][terms] += 1
    return bag.index(str.split, k1=1.0, b=0.25) | {
        "keys": pack_terms(by_key),
        "analyses": pack_terms(counts.most_common(1)[0][0] or "-" for counts in by_key.values()),
    }


class Analyses:
    PART = "terms"

    def __init__(self, arrays: Arrays) -> None:
        self.index = Bm25(arrays)
        self._by_key = dict(zip(unpack_terms(arrays["keys"]), unpack_terms(arrays["analyses"]), strict=True))

    def concept(self, key: str) -> Concept:
        """By the commonest analysis of the word, or else of its stem. Only if the Quran has neither is a root guessed."""
        found = self._by_key.get(key) or self._by_key.get(f"~{arabic_stem(key)}") or f"√{arabic_root(key)}"
        first, *lemma = found.split()
        return Concept(key, first, [{first: 1} | dict.fromkeys(lemma, _LEMMA_WEIGHT)])
