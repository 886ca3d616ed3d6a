"""The Arabic words that a name in Latin letters may spell: Qudamah, Qudaama and Kudama are all «قدامة»."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from masdar.text.normalise import words

# What each letter of a key may be written as. The key has «ه» for «ة», and «ي» for «ى» and «ئ».
_SPELLINGS = {
    "ا": "[ae]", "ب": "b", "ت": "t", "ث": "th|s|t", "ج": "j|dj|g", "ح": "h", "خ": "kh|k", "د": "d",
    "ذ": "dh|z|th|d|dz", "ر": "r", "ز": "z", "س": "s", "ش": "sh|ch|sy|s", "ص": "s|sh", "ض": "d|dh|z", "ط": "t|th",
    "ظ": "z|dh|th|d|zh", "ع": "[aeiou]?", "غ": "gh|g", "ف": "f", "ق": "q|k", "ك": "k", "ل": "l", "م": "m", "ن": "n",
    "ه": "h", "و": "[wuov]", "ي": "[yie]", "ء": "",
}  # fmt: skip
_FINAL_SPELLINGS = {"ه": "h|[ae]t?", "ي": "[yiea]"}
# Consonants that one scheme or another writes alike.
_CLASSES = {
    "b": "ب",
    "f": "ف",
    "l": "ل",
    "m": "م",
    "n": "ن",
    "r": "ر",
    "t": "تثدذزسشصضطظdzsc",
    "k": "جخغقكjgq",
}
_CLASS_OF = {letter: name for name, letters in _CLASSES.items() for letter in name + letters}

_PARTICLE = re.compile(
    r"the|of|by|imam|sh[ae][iy]kh|fi|(?:wa?|bi?|li?|f[iy]|[aeu])(?:l|[dnrstz]|[dst]h)|wa|bi|li|l"
)
_JOINED_ARTICLE = re.compile(r"^(?:[ae]l|a([dnrstz]h?)(?=\1))(?=...)")
_NEXT_ARTICLE = re.compile(r"(?<=...)[ui](?:l|[dnrstz]|[dst]h)$")
_OF_THE_RELIGION = re.compile(r"(?<=\w{3})[aeiu]dd(?:i|ee)n\b")
_SERVANT_OF = re.compile(r"\babd[aeiou]?(?:(?=llah)|l|([dnrstz]h?)(?=\1))(?=\w{3})")
_KINSHIP = {"ibn": "ابن", "ibnu": "ابن", "bin": "ابن", "ben": "ابن", "b": "ابن", "abi": "ابو", "llah": "الله"}


class LatinNames:
    def __init__(self, keys: Iterable[str]) -> None:
        self._by_outline: dict[str, set[str]] = defaultdict(set)
        for key in keys:
            if all(letter in _SPELLINGS for letter in key):
                self._by_outline[_outline(key)].add(key)

    def read(self, name: str) -> list[set[str]]:
        """For each word of the name that matters, the keys that it may spell, itself among them."""
        parts = _OF_THE_RELIGION.sub(" din", _SERVANT_OF.sub("abd ", " ".join(words(name)))).split()
        telling = [part for part in parts if part in _KINSHIP or not _PARTICLE.fullmatch(part)]
        return [self._keys(part, is_last=part == parts[-1]) | {part} for part in telling or parts]

    def _keys(self, word: str, is_last: bool) -> set[str]:
        if word in _KINSHIP:
            return {_KINSHIP[word]}
        # Fathul Bari has the next word's article, and Bukhari's has an English ending.
        forms = {
            word,
            _JOINED_ARTICLE.sub("", word),
            word.removesuffix("s") if is_last else _NEXT_ARTICLE.sub("", word),
        }
        return {
            key
            for form in forms
            for key in self._by_outline.get(_outline(form), ())
            if _spelling(key).fullmatch(_without_doubles(form))
        }


def _outline(word: str) -> str:
    """The same for a key and its spellings, so it finds the few keys worth comparing. A last t may be «ة»."""
    return _without_doubles("".join(_CLASS_OF.get(letter, "") for letter in word.replace("dj", "j"))).rstrip(
        "t"
    )


def _without_doubles(word: str) -> str:
    return re.sub(r"([^aeiou]h?)\1+", r"\1", word)


@lru_cache(maxsize=1 << 12)
def _spelling(key: str) -> re.Pattern[str]:
    """Any short vowels may stand between the letters. A leading «و» may be the conjunction."""
    letters = [f"(?:{_SPELLINGS[letter]})" for letter in key]
    if key[0] == "ا":
        letters[0] = "[aeiou]"
    if key[-1] in _FINAL_SPELLINGS:
        letters[-1] = f"(?:{_FINAL_SPELLINGS[key[-1]]})"
    for place, letter in enumerate(key):
        if (place and letter == key[place - 1]) or (not place and letter == "و" and len(key) > 4):
            letters[place] += "?"
        if letter == "ي":
            letters[place] += "y?"
    return re.compile("[aeiou]{0,2}".join(letters) + "[aiu]?")
