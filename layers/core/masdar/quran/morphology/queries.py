"""The roots that a query may mean."""

import re
import unicodedata
from itertools import product

from masdar.errors import InvalidInput
from masdar.notices import notice
from masdar.quran.morphology.buckwalter import root_in_arabic
from masdar.quran.morphology.index import RootIndex
from masdar.text.normalise import bare, is_arabic, words
from masdar.text.prefixes import prefixed_forms, without_article_and_particles, without_conjunction

_LONGEST = 5  # letters in a root
_BETWEEN_LETTERS = re.compile(r"[\s\-\u2010-\u2015_.,،/|√]+")
# A root's hamza is written «أ» wherever it stands, and a final «ى» is one of the weak letters.
_ARABIC = dict.fromkeys("اآإءؤئ", "أ") | {"ى": "يو", "ة": "ه"}
# Everyday Latin spelling does not tell some letters apart. Scholarly spelling does.
_LATIN = {
    "'": "أع", "’": "أع", "‘": "ع", "`": "ع", "ʿ": "ع", "ʾ": "أ", "a": "أع", "2": "أ", "3": "ع", "7": "ح", "5": "خ",
    "b": "ب", "t": "تط", "th": "ث", "ṯ": "ث", "j": "ج", "ǧ": "ج", "h": "حه", "ḥ": "ح", "kh": "خ", "ḫ": "خ", "x": "خ",
    "d": "دض", "dh": "ذضظ", "ḏ": "ذ", "r": "ر", "z": "زظذ", "s": "سص", "sh": "ش", "š": "ش", "ṣ": "ص", "ḍ": "ض",
    "ṭ": "ط", "ẓ": "ظ", "gh": "غ", "ġ": "غ", "f": "ف", "q": "ق", "k": "ك", "l": "ل", "m": "م", "n": "ن", "w": "و",
    "y": "ي",
}  # fmt: skip
_LATIN_LETTER = re.compile(r"[tkdsg]h|.")


def roots_meant(query: str, index: RootIndex) -> list[str]:
    """The likeliest first. "" stands for a word of the Quran that has no root."""
    text = unicodedata.normalize("NFKC", query).strip(' \t\n«»"“”()[]{}﴿﴾')
    keys = words(text)
    pieces = [piece for piece in _BETWEEN_LETTERS.split(text) if piece]
    if not any(map(is_arabic, keys)):
        return _in_latin(pieces, index)
    letters = "".join(map(bare, pieces))
    as_root = _held([_ARABIC.get(letter, letter) for letter in letters], index)
    if len(keys) > 1 and all(len(key) == 1 for key in keys):
        return as_root
    as_word = _of_word("".join(keys), index)
    if len(keys) > 1 and not as_word:  # The mushaf writes «يا أيها» as one word.
        raise InvalidInput(notice("one_root_at_a_time"), "query")
    # An alif that is typed with no hamza is more likely a long vowel: «قال», «سال».
    return list(dict.fromkeys([*as_word, *as_root] if "ا" in letters[1:] else [*as_root, *as_word]))


def _held(choices: list[str], index: RootIndex) -> list[str]:
    if len(choices) > _LONGEST:
        return []
    return [root for root in map("".join, product(*choices)) if root in index.numbers]


def _of_word(key: str, index: RootIndex) -> list[str]:
    """As the Quran has the word or a dictionary lists it, or else with other prefixes."""
    if found := [*index.as_written(key), *index.as_lemma(key)]:
        return found
    for shorter in dict.fromkeys([key, without_article_and_particles(key), without_conjunction(key)]):
        forms = prefixed_forms(shorter, article=True)
        if found := [*index.as_lemma(shorter), *(root for form in forms for root in index.as_written(form))]:
            return found
    return []


def _in_latin(pieces: list[str], index: RootIndex) -> list[str]:
    joined = "".join(pieces)
    # Buckwalter's spelling, which the Corpus uses, is known by a capital or a sign in it: "Sbr", "r-H-m".
    if not joined.islower() and not joined.isupper() and root_in_arabic(joined) in index.numbers:
        return [root_in_arabic(joined)]
    letters = (
        [piece.lower() for piece in pieces] if len(pieces) > 1 else _LATIN_LETTER.findall(joined.lower())
    )
    found = _held([_LATIN.get(letter, "") for letter in letters], index)
    if not found and root_in_arabic(joined) in index.numbers:
        return [root_in_arabic(joined)]
    if not found and len(pieces) <= 1:
        raise InvalidInput(notice("root_not_read"), "query")
    return found
