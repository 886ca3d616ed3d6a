"""Stock phrases. They are in countless texts, so sharing one shows nothing."""

from collections.abc import Callable, Sequence

from masdar.languages import Language
from masdar.languages.in_use import for_languages_in_use, languages_in_use
from masdar.text.normalise import words
from masdar.text.prefixes import with_conjunctions


class Phrases:
    """Some phrases, and those that `of_language` gives for each language in use. Each may also follow «و» or «ف»."""

    def __init__(self, *groups: str, of_language: Callable[[Language], list[str]] = lambda _: []) -> None:
        self._groups, self._of_language = groups, of_language

    @for_languages_in_use
    def _by_first(self) -> dict[str, list[tuple[str, ...]]]:
        phrases = {tuple(words(phrase)) for phrase in _each(self._groups)}
        for language in languages_in_use():
            # A draft is split by the common rules, and a translation by its own.
            written = _each(self._of_language(language))
            phrases |= {tuple(split(phrase)) for phrase in written for split in (words, language.words)}
        by_first: dict[str, list[tuple[str, ...]]] = {}
        for phrase in sorted(phrases, key=len, reverse=True):
            by_first.setdefault(phrase[0], []).append(phrase)
        return by_first

    def length_at(self, keys: Sequence[str], index: int) -> int:
        """The length of the longest phrase that starts here, or 0."""
        for phrase in self._by_first().get(keys[index], ()):
            if tuple(keys[index : index + len(phrase)]) == phrase:
                return len(phrase)
        return 0

    def cover(self, keys: Sequence[str]) -> set[int]:
        """The indexes of the words that are part of a phrase."""
        by_first = self._by_first()
        starts = (index for index, key in enumerate(keys) if key in by_first)
        return {i for start in starts for i in range(start, start + self.length_at(keys, start))}


def _each(groups: Sequence[str]) -> list[str]:
    return list(with_conjunctions([phrase for group in groups for phrase in group.split("|") if phrase]))


_OPENINGS = "بسم الله الرحمن الرحيم|أعوذ بالله من الشيطان الرجيم"

# A narration is the same with or without these.
BLESSINGS = Phrases(of_language=lambda each: [each.blessings])
NARRATING = Phrases(of_language=lambda each: [each.blessings, each.narrating_phrases])
STOCK = Phrases(
    _OPENINGS, of_language=lambda each: [each.blessings, each.narrating_phrases, each.pious_phrases]
)
# What a reciter says before and after the verses.
RECITING = Phrases(_OPENINGS, "صدق الله العظيم")

_HANDED_DOWN = Phrases("حدثنا|حدثني|أخبرنا|أخبرني")


def starts_with_chain(keys: Sequence[str]) -> bool:
    return bool(keys) and _HANDED_DOWN.length_at(keys, 0) > 0
