"""Arabic words for an English one, from the lexicon that the Quran and the hadith teach."""

import math
from collections.abc import Sequence
from itertools import islice

from masdar.library.topics.particles import PARTICLES
from masdar.ranking.lexicon import Lexicon
from masdar.ranking.lexicon_store import lexicon
from masdar.ranking.phrases import PhraseIndex
from masdar.ranking.stored_index import Snapshot
from masdar.text.normalise import is_arabic
from masdar.text.prefixes import ARTICLE

SURE = 0.6  # A translation of this weight is seldom wrong.
_MOST_STEMS = 3
_LEAST_CHANCE = 0.07
_CERTAIN = 0.4  # A translation this likely counts in full.
_SELDOM = 5  # uses, at which a word counts for half
_ENDINGS = ("", "ه", "ات", "ين", "ون", "ان", "ي", "يه", "ا")
_NOUN_BONUS = 4  # Chapters are named with nouns, and the hadith are told with verbs.


class Translator:
    """With no corpus, or while the lexicon is being learned, it knows no word."""

    def __init__(self, snapshots: Sequence[Snapshot] = ()) -> None:
        self._lexicon = lexicon(snapshots, "en") or Lexicon()
        # The last corpus is the largest.
        self._corpus = snapshots[-1].part("arabic phrases", PhraseIndex) if self._lexicon else None

    def arabic(self, stem: str) -> dict[str, float]:
        """Whole words, each with a weight of up to 1."""
        found: dict[str, float] = {}
        for arabic, chance in islice(self._lexicon.to_arabic(stem).items(), _MOST_STEMS):
            # A rare English word is linked to whatever stood beside it. The way back shows a true link.
            both_ways = math.sqrt(chance * self._lexicon.from_arabic(arabic).get(stem, 0))
            if min(chance, both_ways) >= _LEAST_CHANCE:
                word = self._usual_form(arabic)
                if is_arabic(word) and word not in PARTICLES:
                    seen = 1 + self._count(word) + self._count(ARTICLE + word)
                    found.setdefault(word, min(both_ways / _CERTAIN, 1) * seen / (seen + _SELDOM))
        return found

    def _usual_form(self, stem: str) -> str:
        """The lexicon holds stems, and the library's index whole words."""
        forms = [stem + ending for ending in _ENDINGS]
        return max(forms, key=lambda form: self._count(form) + _NOUN_BONUS * self._count(ARTICLE + form))

    def _count(self, key: str) -> int:
        return len(self._corpus.places_of(key)) if self._corpus else 0
