"""Words that no translator would put for one another."""

from collections.abc import Iterable
from functools import cache

from masdar.languages.language import Language


def are_opposed(ours: Iterable[str], theirs: Iterable[str], language: Language) -> bool:
    """Whether each has a side of some contrast that the other lacks."""
    one, other = _senses(ours, language), _senses(theirs, language)
    return not {contrast for contrast, _ in one - other}.isdisjoint(contrast for contrast, _ in other - one)


def _senses(keys: Iterable[str], language: Language) -> set[tuple[int, int]]:
    sides = _sides(language)
    return {sense for key in keys if (sense := sides.get(language.stem(key)))}


@cache
def _sides(language: Language) -> dict[str, tuple[int, int]]:
    return {
        language.stem(word): (contrast, side)
        for contrast, line in enumerate(language.contrasts.splitlines())
        for side, synonyms in enumerate(line.split("|"))
        for word in synonyms.split()
    }
