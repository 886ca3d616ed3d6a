"""What a word of another language means, as Arabic roots and as English words.

One or two translations show few of the ways to put a verse. Its Arabic and its English translations show more.
"""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from itertools import islice
from math import log, log1p
from typing import NamedTuple

from masdar import languages
from masdar.ranking import translations
from masdar.ranking.bm25 import Bm25
from masdar.ranking.lexicon import Lexicon
from masdar.ranking.lexicon_store import lexicon
from masdar.ranking.stored_index import Snapshot
from masdar.text.roots import arabic_root

_MOST_ARABIC, _MOST_ENGLISH, _ENGLISH_FOR_EACH = 30, 30, 10
_COMMONEST = 50_000  # links, at which an English word would tell nothing
_NOTHING = Lexicon()


class Meaning(NamedTuple):
    """Each mapping gives probabilities."""

    roots: Mapping[str, float]
    english: Mapping[str, float]
    familiarity: (
        float  # how often the lexicon has seen it translate something: 0 for never, about 1 for very often
    )
    lightness: float  # the share of its uses in the Quran in which it translates nothing


class _Verses(NamedTuple):
    """The Quran alone, in one language."""

    lexicon: Lexicon
    words: Bm25
    translations: int


class Meanings:
    def __init__(self, own: Lexicon, english: Lexicon, in_verses: _Verses | None) -> None:
        self.lexicon, self._english, self._in_verses = own, english, in_verses
        self.of = lru_cache(maxsize=1 << 12)(self._of)
        self.in_english = lru_cache(maxsize=1 << 13)(self._in_english)
        self.rarity = lru_cache(maxsize=1 << 13)(self._rarity)

    def _of(self, stem: str) -> Meaning:
        roots: Counter[str] = Counter()
        english: Counter[str] = Counter()
        for arabic, chance in islice(self.lexicon.to_arabic(stem).items(), _MOST_ARABIC):
            roots.update({arabic_root(arabic): chance})
            english.update({word: chance * share for word, share in self.in_english(arabic).items()})
        familiarity = log1p(self.lexicon.links(stem)) / 6
        return Meaning(roots, dict(english.most_common(_MOST_ENGLISH)), familiarity, self._lightness(stem))

    def _in_english(self, arabic_stem: str) -> dict[str, float]:
        return dict(islice(self._english.from_arabic(arabic_stem).items(), _ENGLISH_FOR_EACH))

    def _rarity(self, english_stem: str) -> float:
        """About 1 for a word of middling rarity."""
        return max(log(_COMMONEST / (self._english.links(english_stem) + 20)), 0) / 4

    def _lightness(self, stem: str) -> float:
        if not self._in_verses:
            return 0
        learned, index, count = self._in_verses
        return max(1 - (learned.links(stem) / count + 1) / (index.frequency(stem) + 2), 0)


def meanings_of(code: str, quran: Snapshot | None, hadith: Snapshot | None) -> Meanings:
    snapshots = [each for each in (quran, hadith) if each]
    own, english = (lexicon(snapshots, each) or _NOTHING for each in (code, "en"))
    kindred = lexicon(snapshots, languages.get(code).kindred) or _NOTHING
    verses = None
    if quran and (learned := lexicon([quran], code)):
        verses = _Verses(learned, translations.words(quran, code), len(translations.translators(quran, code)))
    return _meanings(own, kindred, english, verses)


@lru_cache(maxsize=6)
def _meanings(own: Lexicon, kindred: Lexicon, english: Lexicon, in_verses: _Verses | None) -> Meanings:
    return Meanings(own + kindred, english, in_verses)
