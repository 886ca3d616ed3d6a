"""Patterns over flat text that name a kind of word, and so read every language that is in use."""

import re
from collections.abc import Iterator

from masdar.languages.in_use import IN_USE, for_languages_in_use, languages_in_use
from masdar.text.flat import any_of
from masdar.text.normalise import fold

_KIND = re.compile(r"@([a-z_]+)")


@for_languages_in_use
def phrases(kind: str) -> tuple[str, ...]:
    """Every language's phrases of a kind: a field of `ReferenceWords`, of `Formulas` or of the language."""
    return tuple(entry.partition("=")[0] for entry in _entries(kind))


def meanings(kind: str) -> Iterator[tuple[str, str]]:
    """Each name with what it stands for, from entries such as "Tevbe;Tövbe=9"."""
    for entry in _entries(kind):
        names, _, meaning = entry.partition("=")
        yield from ((name, meaning) for name in names.split(";"))


@for_languages_in_use
def ordinals() -> dict[str, int]:
    return {fold(word): int(value) for word, value in meanings("ordinal")}


def _entries(kind: str) -> list[str]:
    found: list[str] = []
    for language in languages_in_use():
        table = next(
            each for each in (language.reference_words, language.formulas, language) if hasattr(each, kind)
        )
        found += filter(None, getattr(table, kind).split("|"))
    return found


@for_languages_in_use
def keys(kind: str) -> frozenset[str]:
    return frozenset(map(fold, phrases(kind)))


@for_languages_in_use
def _alternatives(kind: str) -> str:
    return any_of(phrases(kind))


class Pattern:
    """In its source, "@verse" is any language's word for a verse. It is compiled when it is first used."""

    def __init__(self, source: str) -> None:
        self.source = source
        self._compiled: dict[tuple[str, ...], re.Pattern[str]] = {}

    @property
    def compiled(self) -> re.Pattern[str]:
        codes = IN_USE.get()
        if codes not in self._compiled:
            self._compiled[codes] = re.compile(_KIND.sub(lambda kind: _alternatives(kind[1]), self.source))
        return self._compiled[codes]

    def match(self, flat: str, *span: int) -> re.Match[str] | None:
        return self.compiled.match(flat, *span)

    def search(self, flat: str, *span: int) -> re.Match[str] | None:
        return self.compiled.search(flat, *span)

    def fullmatch(self, flat: str) -> re.Match[str] | None:
        return self.compiled.fullmatch(flat)

    def finditer(self, flat: str) -> Iterator[re.Match[str]]:
        return self.compiled.finditer(flat)

    def end(self, flat: str, position: int) -> int:
        """Where a match from here ends, or `position` if there is none."""
        found = self.match(flat, position)
        return found.end() if found else position
