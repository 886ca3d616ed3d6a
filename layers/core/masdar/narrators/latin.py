"""The Arabic names that a name in Latin letters may spell."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice, product

from masdar.text.normalise import words

_MOST_READINGS = 200
_CONSONANTS = {
    "ب": "b", "ت": "t", "ث": "th|s|t", "ج": "j|g|dj", "ح": "h", "خ": "kh|k", "د": "d", "ذ": "dh|z|d|th", "ر": "r",
    "ز": "z", "س": "s", "ش": "sh|ch", "ص": "s", "ض": "d|dh|z", "ط": "t", "ظ": "z|dh|d", "غ": "gh|g", "ف": "f",
    "ق": "q|k", "ك": "k", "ل": "l", "م": "m", "ن": "n", "ه": "h",
}  # fmt: skip
_VOWELS = {"ا": "a{1,2}", "و": "(?:w{1,2}|oo|ou|u{1,2}|o)", "ي": "(?:i?y{1,2}|ee|i{1,2}|e)", "ع": "", "ء": ""}
_SHORT = "(?:ou|[aeiou])?"
_LAST = {"ه": "(?:[ae]t?|h)", "ي": "(?:i?y{1,2}|ee|i|a{1,2})", "ا": "a{1,2}h?"}
# Their letters do not tell them apart as their vowels do.
_IRREGULAR = {"عمر": "(?:ou|[uo])m[ae]r", "عمرو": "amr[uo]?", "الله": "allah"}
_PARTICLES = [
    (re.compile(pattern), arabic)
    for pattern, arabic in [
        ("ibn[aiu]?|b[ie]n|b", "بن"),
        ("bint", "بنت"),
        ("ab(?:[aiu]|oo|ou)", "ابو"),
        ("[uo]mm?[iu]?", "ام"),
        ("ma[uw]la", "مولي"),
    ]
]
_REWRITES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r"\b(?:imam|hazrat|shaykh|sheikh|ra)\b", ""),
        (r"\b(abd|[uo]b[ae][iy]d) ?[aeiou]?l? ?a?l+ah?\b", r"\1 allah"),
        (r"\babd[aeiou](?:l|([nrsz])(?= ?\1))? ?", "abd "),
        (r"\babul\b", "abu"),
        (r"\b(?:[aeu]?l|[au][dnrstz]|a[dst]h) ", ""),
    ]
]
_ALIKE = str.maketrans("tcdzqj", "sssskg", "aeiouwyh")


def _outline(latin: str) -> str:
    """Its consonants, with those that spellings exchange made one."""
    return re.sub(r"(.)\1+", r"\1", latin.replace("dj", "j").translate(_ALIKE))


def _pattern(word: str) -> str:
    letters = [
        f"(?:{_CONSONANTS[letter]}){{1,2}}" if letter in _CONSONANTS else _VOWELS.get(letter, "")
        for letter in word
    ]
    letters[-1] = _LAST.get(word[-1], letters[-1])
    if word[0] == "ا":
        letters[0] = "[aeiou]"
    return _IRREGULAR.get(word) or _SHORT.join(letters)


class LatinSpellings:
    def __init__(self, parts: Iterable[str]) -> None:
        self._by_outline: dict[str, list[str]] = defaultdict(list)
        for word in sorted({word for part in parts for word in part.split()}):
            latin = "".join(_CONSONANTS.get(letter, "").split("|")[0] for letter in word)
            self._by_outline[_outline(latin)].append(word)

    def readings(self, name: str) -> Iterator[list[str]]:
        """Each as the keys of its words."""
        text = " ".join(words(name))
        for pattern, replacement in _REWRITES:
            text = pattern.sub(replacement, text)
        for reading in islice(product(*map(self._words, text.split())), _MOST_READINGS):
            # What follows «عبد» is read as one part with it only if it has its article.
            yield [
                f"ال{word}" if before == "عبد" and word not in ("الله", "بن", "ربه") else word
                for before, word in zip(("", *reading), reading, strict=False)
            ]

    def _words(self, latin: str) -> list[str]:
        if particles := [arabic for pattern, arabic in _PARTICLES if pattern.fullmatch(latin)]:
            return particles
        for form in (latin, re.sub(r"^(?:[ae]l|a([dnrstz])(?=\1))", "", latin)):
            alike = self._by_outline.get(_outline(form), [])
            if found := [word for word in alike if re.fullmatch(_pattern(word), form)]:
                return found
        return []
