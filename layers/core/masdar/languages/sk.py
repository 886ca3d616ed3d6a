"""Slovak."""

import re

from masdar.languages.language import Language
from masdar.languages.phrases import ReferenceWords
from masdar.text.normalise import words

_STOP_WORDS = frozenset(
    words("a aj ako aby ale by čo do je k ktorý ktorí na o od po pre s sa si sú to v verš z za že")
)


def slovak_stem(key: str) -> str:
    """Snowball has no Slovak; its endings mostly begin after five letters, or at the last vowel."""
    return key[:5] if len(key) > 5 else re.sub(r"(?<=...)[aeiouy]+$", "", key)


_REFERENCE_WORDS = ReferenceWords(to="až", quran="korán", surah="súra", verse="verš|verše")

LANGUAGE = Language(
    "sk", "Slovak", version=2, stem=slovak_stem, stop_words=_STOP_WORDS, reference_words=_REFERENCE_WORDS
)
