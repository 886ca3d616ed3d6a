"""Reducing a key to what its inflections share."""

import threading

from masdar.text.prefixes import name_of_god, without_article_and_particles, without_conjunction

_local = threading.local()  # A Snowball stemmer must not be shared between threads.


_ENDINGS = ("ها", "ان", "ات", "ون", "ين", "يه", "هم", "كم", "وا", "ه", "ي", "ا")


def snowball(language: str, word: str) -> str:
    if not hasattr(_local, language):
        import Stemmer

        setattr(_local, language, Stemmer.Stemmer(language, 0))
    stem: str = getattr(_local, language).stemWord(word)
    return stem or word


def arabic_stem(key: str) -> str:
    """The word without its conjunction, article and commonest endings: «وبالصابرين» gives «صابر»."""
    if name := name_of_god(key):
        return name
    word = without_article_and_particles(key)
    if word == key:
        word = without_conjunction(key, "و")  # Too many roots begin with ف.
    for ending in _ENDINGS:
        if word.endswith(ending) and len(word) - len(ending) >= 3:
            word = word[: -len(ending)]
    return word


def letter_grams(word: str, size: int) -> list[str]:
    return [word[start : start + size] for start in range(max(1, len(word) - size + 1))]
