"""What Arabic joins to the front of a word: a conjunction, then a preposition, then the article.

Every function takes and returns the normaliser's keys.
"""

import re
from collections.abc import Iterable

CONJUNCTIONS = "وف"
PREPOSITIONS = "بكل"
ARTICLE = "ال"
_FUTURE = "س"

# For a regular expression: any conjunction and preposition, or neither.
PARTICLES_PATTERN = f"[{CONJUNCTIONS}]?[{PREPOSITIONS}]?"

# The «ال» of these is part of the name. Without it they would be other words: «له», «لهم».
_NAMES_OF_GOD = ("الله", "اللهم")
_ATTACHED_ARTICLE = re.compile(f"[{CONJUNCTIONS}]?(?:[بك]?{ARTICLE}|لل)(?=..)")


def with_conjunctions(keys: Iterable[str]) -> list[str]:
    """Each key alone, after «و» and after «ف»."""
    return [conjunction + key for key in keys for conjunction in ("", *CONJUNCTIONS)]


def prefixed_forms(key: str, *, article: bool = False, future: bool = False) -> list[str]:
    """The word, then the word with each conjunction and preposition: «فآمنوا», «بالصبر», «للصبر».

    With `article`, a word that has none may gain one. With `future`, it may gain a verb's «س».
    """
    gains_article = article and not key.startswith(ARTICLE) and ARTICLE + key not in _NAMES_OF_GOD
    words = [key, ARTICLE + key] if gains_article else [key]
    forms = [particle + word for word in words for particle in ("", *PREPOSITIONS, *_FUTURE * future)]
    # After ل the article loses its alif, and three lams are written as two: للصبر, لله.
    forms += [f"ل{word[1:]}".replace("للل", "لل", 1) for word in words if word.startswith(ARTICLE)]
    if key == "له":
        forms.remove("لله")
    return list(dict.fromkeys(with_conjunctions(forms)))


_GOD_BY_FORM = {form: name for name in _NAMES_OF_GOD for form in prefixed_forms(name)} | {"تالله": "الله"}


def name_of_god(key: str) -> str | None:
    """«الله» or «اللهم», if the key is one of them with or without a prefix: «ولله», «بالله»."""
    return _GOD_BY_FORM.get(key)


def without_conjunction(key: str, conjunctions: str = CONJUNCTIONS) -> str:
    """In a word of three letters, a first «و» or «ف» is taken to be the word's own."""
    return key[1:] if len(key) > 3 and key[0] in conjunctions else key


def without_article(key: str) -> str:
    """For a word that has nothing before its article."""
    return key if key in _NAMES_OF_GOD else key.removeprefix(ARTICLE)


def without_article_and_particles(key: str) -> str:
    """«وبالصبر» gives «صبر». With no article, a particle cannot be told from a first letter, and stays."""
    found = _ATTACHED_ARTICLE.match(key)
    return name_of_god(key) or (key[found.end() :] if found else key)
