"""Words that no translator would put for one another."""

from collections.abc import Iterable
from functools import cache

from masdar.languages.language import Language


def are_opposed(ours: Iterable[str], theirs: Iterable[str], language: Language) -> bool:
    """Whether each has a side of some contrast that the other lacks."""
    one, other = _senses(ours, language), _senses(theirs, language)
    return not {contrast for contrast, _ in one - other}.isdisjoint(contrast for contrast, _ in other - one)


def are_opposite_stems(one: str, other: str, language: Language) -> bool:
    ours, theirs = (_sides(language).get(stem) for stem in (one, other))
    return bool(ours and theirs and ours[0] == theirs[0] and ours != theirs)


def is_number(key: str, language: Language) -> bool:
    """A contrast that has figures among its words is one of numbers."""
    sense = _sides(language).get(language.stem(key))
    return key.isdecimal() or bool(
        sense and any(map(str.isdecimal, language.contrasts.splitlines()[sense[0]]))
    )


def _senses(keys: Iterable[str], language: Language) -> set[tuple[int, int]]:
    sides = _sides(language)
    return {sense for key in keys if (sense := sides.get(language.stem(key)))}


@cache
def _sides(language: Language) -> dict[str, tuple[int, int]]:
    return {
        language.stem(word): (contrast, side)
        for contrast, line in enumerate(language.contrasts.splitlines())
        for side, synonyms in enumerate(line.split("|"))
        for word in language.words(synonyms)
    }
