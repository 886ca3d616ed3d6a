"""Everyday and Islamic terms, and the words that the English translations use for them."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from masdar.languages.en import english_stem
from masdar.text.names import name_key


class Entry(NamedTuple):
    length: int  # in words of the query, stop words aside
    meanings: list[str]
    # True if an English model would do better with the first meaning than with the term.
    reword: bool


_NONE = Entry(1, [], reword=False)


@cache
def _entries() -> dict[str, Entry]:
    """By the word itself or, for a term of two words, by their stems. The glossary has the last word."""
    entries = {}
    tables = (files("masdar.ranking").joinpath(name) for name in ("everyday.txt", "glossary.txt"))
    for line in (line for table in tables for line in table.read_text(encoding="utf-8").splitlines()):
        if not line.startswith("#"):
            reword = " = " in line
            terms, meanings = line.split(" = " if reword else " ~ ")
            for parts in map(str.split, terms.split(", ")):
                key = parts[0] if len(parts) == 1 else " ".join(map(english_stem, parts))
                entries[key] = Entry(len(parts), meanings.split(", "), reword)
    return entries


@cache
def _by_sound() -> dict[str, Entry]:
    return {name_key(term): entry for term, entry in _entries().items() if entry.reword and entry.length == 1}


def look_up(word: str, stems: Sequence[str], *, any_spelling: bool) -> Entry:
    """`stems` start with the word's own. `any_spelling` is for a word that is not plain English: "janna"."""
    entry = (len(stems) > 1 and _entries().get(f"{stems[0]} {stems[1]}")) or _entries().get(word)
    if not entry and any_spelling and len(word) > 3:
        entry = _by_sound().get(name_key(word)) or _by_sound().get(name_key(word.removesuffix("s")))
    return entry or _NONE
