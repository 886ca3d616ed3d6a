"""Reducing a key to what its inflections share."""

import re
import threading

_local = threading.local()  # A Snowball stemmer must not be shared between threads.


_ARTICLES = ("فال", "بال", "كال", "لل", "ال")
_ENDINGS = ("ها", "ان", "ات", "ون", "ين", "يه", "هم", "كم", "وا", "ه", "ي", "ا")


def snowball(language: str, word: str) -> str:
    if not hasattr(_local, language):
        import Stemmer

        setattr(_local, language, Stemmer.Stemmer(language, 0))
    stem: str = getattr(_local, language).stemWord(word)
    return stem or word


def arabic_stem(key: str) -> str:
    """The word without its conjunction, article and commonest endings: «وبالصابرين» gives «صابر»."""
    word = key[1:] if len(key) > 3 and key[0] == "و" else key
    word = next((word[len(a) :] for a in _ARTICLES if word.startswith(a) and len(word) - len(a) >= 2), word)
    for ending in _ENDINGS:
        if word.endswith(ending) and len(word) - len(ending) >= 3:
            word = word[: -len(ending)]
    return word


def arabic_root(key: str) -> str:
    """A guess at the root, by dropping the letters that patterns add: «يصبرون» and «صابر» give «صبر»."""
    root = arabic_stem(snowball("arabic", key))
    if len(root) > 4 and root[1:3] == "ست":  # استغفر
        root = root[3:]
    if len(root) > 3:  # صابر, صبور
        root = root[0] + re.sub("[اوي]", "", root[1:-1], count=len(root) - 3) + root[-1]
    if len(root) > 3 and root[0] in "امتين":  # مغفر
        root = root[1:]
    if len(root) > 3 and root[1] == "ت":  # اجتمع
        root = root[0] + root[2:]
    return root


def letter_grams(word: str, size: int) -> list[str]:
    return [word[start : start + size] for start in range(max(1, len(word) - size + 1))]
