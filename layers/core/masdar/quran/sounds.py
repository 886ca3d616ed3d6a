"""Finding a verse from how it sounds, typed in Latin letters by no particular scheme."""

import re

from rapidfuzz import fuzz

from masdar.ranking.arrays import Arrays, best, pack_terms, unpack_terms
from masdar.ranking.bm25 import Bm25, Concept, WordBag
from masdar.text.normalise import words
from masdar.text.stems import letter_grams

_CHAT_DIGITS = str.maketrans({"2": "", "3": "a", "5": "k", "6": "t", "7": "h", "8": "g", "9": "s"})
_AIN_BEFORE_VOWEL = re.compile("(?:AA|3)(?=[aeiou])")  # Most people write only the vowel.
# Letters that one scheme or another writes alike become one.
_DIGRAPHS = re.compile(r"th|dh|dz|zh|sh|sy|ch|kh|gh|dj")
_ONE_LETTER = {"sh": "s", "sy": "s", "ch": "s", "kh": "k", "gh": "g", "dj": "j"}
_LETTERS = str.maketrans("zqceyowv", "dkkiiuuu")
_SILENT_LAM = re.compile(r"l(?=[tdrsn])")  # al-rahman, ar-rahman
_DOUBLED = re.compile(r"(.)\1+")
_VOWELS = str.maketrans("", "", "aiu")

_SHORTEST, _CANDIDATES, _GOOD_ENOUGH = 9, 30, 80


def sound(text: str) -> str:
    """With no spaces, since people join and part words as they hear them."""
    keys = words(_AIN_BEFORE_VOWEL.sub("", text).translate(_CHAT_DIGITS))
    joined = "".join(_DIGRAPHS.sub(lambda pair: _ONE_LETTER.get(pair[0], "d"), key) for key in keys)
    return _DOUBLED.sub(r"\1", _SILENT_LAM.sub("", _DOUBLED.sub(r"\1", joined.translate(_LETTERS))))


def _grams(sounded: str) -> list[str]:
    return letter_grams(sounded.translate(_VOWELS), 4) + letter_grams(sounded, 6)


def build(transliterations: list[str]) -> Arrays:
    sounded = [sound(text) for text in transliterations]
    bag = WordBag(len(sounded))
    for position, each in enumerate(sounded):
        bag.add(position, _grams(each))
    return bag.index(lambda gram: [gram], k1=0.3, b=0.3) | {"sounds": pack_terms(sounded)}


class Sounds:
    def __init__(self, arrays: Arrays) -> None:
        self._grams = Bm25(arrays)
        self._sounds = unpack_terms(arrays["sounds"])

    def find(self, query: str) -> dict[int, float]:
        """The verses that sound like the query, with how alike from 0 to 1, best first."""
        sounded = sound(query)
        if len(sounded) < _SHORTEST:
            return {}
        scores = self._grams.score([Concept(query, "", [dict.fromkeys(_grams(sounded), 1)])]).scores
        found = []
        for position in best(scores, _CANDIDATES).tolist():
            verse = self._sounds[position]
            # A few letters can match by chance, so a short query must match more closely.
            needed = _GOOD_ENOUGH + max(0, 20 - min(len(sounded), len(verse)))
            if alike := fuzz.partial_ratio(sounded, verse, score_cutoff=needed):
                found.append((-alike * min(len(verse) / len(sounded), 1), len(verse), position))
        return {position: -alike / 100 for alike, _, position in sorted(found)}
