"""Stock phrases. They are in countless texts, so sharing one shows nothing."""

from collections.abc import Sequence

from masdar import languages
from masdar.text.normalise import words
from masdar.text.prefixes import with_conjunctions


class Phrases:
    """Each phrase may also have «و» or «ف» before it."""

    def __init__(self, *groups: str) -> None:
        written = [phrase for group in groups for phrase in group.split("|") if phrase]
        phrases = {tuple(words(phrase)) for phrase in with_conjunctions(written)}
        self._by_first: dict[str, list[tuple[str, ...]]] = {}
        for phrase in sorted(phrases, key=len, reverse=True):
            self._by_first.setdefault(phrase[0], []).append(phrase)

    def length_at(self, keys: Sequence[str], index: int) -> int:
        """The length of the longest phrase that starts here, or 0."""
        for phrase in self._by_first.get(keys[index], ()):
            if tuple(keys[index : index + len(phrase)]) == phrase:
                return len(phrase)
        return 0

    def cover(self, keys: Sequence[str]) -> set[int]:
        """The indexes of the words that are part of a phrase."""
        starts = (index for index, key in enumerate(keys) if key in self._by_first)
        return {i for start in starts for i in range(start, start + self.length_at(keys, start))}


_LANGUAGES = [languages.get(code) for code in languages.declared()]
_BLESSINGS = [language.blessings for language in _LANGUAGES]
_NARRATING = [language.narrating_phrases for language in _LANGUAGES]
_PIOUS = [language.pious_phrases for language in _LANGUAGES]
_OPENINGS = "بسم الله الرحمن الرحيم|أعوذ بالله من الشيطان الرجيم"

# A narration is the same with or without these.
BLESSINGS = Phrases(*_BLESSINGS)
NARRATING = Phrases(*_BLESSINGS, *_NARRATING)
STOCK = Phrases(*_BLESSINGS, *_NARRATING, _OPENINGS, *_PIOUS)
# What a reciter says before and after the verses.
RECITING = Phrases(_OPENINGS, "صدق الله العظيم")

_HANDED_DOWN = Phrases("حدثنا|حدثني|أخبرنا|أخبرني")


def starts_with_chain(keys: Sequence[str]) -> bool:
    return bool(keys) and _HANDED_DOWN.length_at(keys, 0) > 0
