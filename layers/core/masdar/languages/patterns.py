"""Patterns over flat text that name a kind of word, and so read every language that is declared."""

import re
from collections.abc import Callable, Iterator
from functools import cache, cached_property

from masdar.languages.language import declared, get
from masdar.text.flat import any_of
from masdar.text.normalise import fold

_KIND = re.compile(r"@([a-z_]+)")


@cache
def phrases(kind: str) -> tuple[str, ...]:
    """Every language's phrases of a kind: a field of `ReferenceWords`, of `Formulas` or of the language."""
    return tuple(entry.partition("=")[0] for entry in _entries(kind))


@cache
def ordinals() -> dict[str, int]:
    return {fold(word): int(value) for word, value in (entry.split("=") for entry in _entries("ordinal"))}


def _entries(kind: str) -> list[str]:
    found: list[str] = []
    for language in map(get, declared()):
        table = next(
            each for each in (language.reference_words, language.formulas, language) if hasattr(each, kind)
        )
        found += filter(None, getattr(table, kind).split("|"))
    return found


@cache
def keys(kind: str) -> frozenset[str]:
    return frozenset(map(fold, phrases(kind)))


@cache
def _alternatives(kind: str) -> str:
    return any_of(phrases(kind))


class Pattern:
    """In its source, "@verse" is any language's word for a verse. It is compiled when it is first used."""

    def __init__(self, source: str) -> None:
        self.source = source

    @cached_property
    def compiled(self) -> re.Pattern[str]:
        return re.compile(_KIND.sub(lambda kind: _alternatives(kind[1]), self.source))

    @cached_property
    def match(self) -> Callable[..., re.Match[str] | None]:
        return self.compiled.match

    @cached_property
    def search(self) -> Callable[..., re.Match[str] | None]:
        return self.compiled.search

    def fullmatch(self, flat: str) -> re.Match[str] | None:
        return self.compiled.fullmatch(flat)

    def finditer(self, flat: str) -> Iterator[re.Match[str]]:
        return self.compiled.finditer(flat)

    def end(self, flat: str, position: int) -> int:
        """Where a match from here ends, or `position` if there is none."""
        found = self.match(flat, position)
        return found.end() if found else position
