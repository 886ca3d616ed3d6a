"""The technical terms of the sciences, with their names in English and in Latin letters.

The files in `sciences` were written by a language model. A line is `Arabic|English|transliterated`, and each
part is a list, the usual form first. An English name lists only the words that a question must have.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from masdar.languages.en import english_stem
from masdar.library.topics.particles import PARTICLES
from masdar.text.names import name_key
from masdar.text.normalise import words
from masdar.text.roots import arabic_root
from masdar.text.stems import arabic_stem

_LAW = (12, *range(14, 23))
_LANGUAGE = (29, 30, 31)
# Each file, and Shamela's categories for the books of its science.
SCIENCES = {
    "worship": _LAW,
    "law": _LAW,
    "usul": (11, 12, 13),
    "hadith": (6, 7, 8, 9, 10),
    "creed": (1, 2),
    "quran": (3, 4, 5),
    "grammar": _LANGUAGE,
    "morphology": _LANGUAGE,
    "rhetoric": (32, 35),
    "prosody": (32, 33, 34),
    "history": (24, 25, 26, 27, 28),
    "ethics": (23,),
    "general": (),
    "everyday": (),
}


class Entry(NamedTuple):
    arabic: tuple[str, ...]
    english: tuple[str, ...]
    transliterated: tuple[str, ...]
    categories: tuple[int, ...]


class Vocabulary:
    def __init__(self) -> None:
        self.by_english: dict[frozenset[str], list[Entry]] = defaultdict(list)
        self.by_sound: dict[str, list[Entry]] = defaultdict(list)
        self.by_arabic: dict[tuple[str, ...], list[Entry]] = defaultdict(list)
        self.by_root: dict[str, list[str]] = defaultdict(list)
        for entry in _entries():
            for stems in dict.fromkeys(frozenset(map(english_stem, words(name))) for name in entry.english):
                self.by_english[stems].append(entry)
            for name in entry.transliterated:
                self.by_sound[name_key(name)].append(entry)
            for term in entry.arabic:
                keys = words(term)
                self.by_arabic[tuple(map(arabic_stem, keys))].append(entry)
                if len(keys) == 1 and term not in (family := self.by_root[arabic_root(keys[0])]):
                    family.append(term)
        self._names_with: dict[str, list[frozenset[str]]] = defaultdict(list)
        for stems in self.by_english:
            for stem in stems:
                self._names_with[stem].append(stems)

    def english_names(self, stems: Sequence[str]) -> list[frozenset[str]]:
        """The names all of whose stems are among these."""
        held = set(stems)
        names = (name for stem in stems for name in self._names_with.get(stem, ()) if name <= held)
        return list(dict.fromkeys(names))

    def synonyms(self, stem: str) -> list[str]:
        """The stems of the other one-word names of whatever this one names."""
        entries = self.by_english.get(frozenset([stem])) or self.by_sound.get(name_key(stem), [])
        names = (name for entry in entries for name in entry.english + entry.transliterated)
        return [english_stem(name) for name in names if name.isalpha()]

    def implied(self, stem: str) -> dict[str, float]:
        """The Arabic word that the longer names with this stem share, and what share of them have it.

        "Wipe head" and "wipe ears" teach that to wipe is «مسح».
        """
        entries = dict.fromkeys(
            entry for name in self._names_with.get(stem, ()) for entry in self.by_english[name]
        )
        shared = Counter(
            word
            for entry in entries
            for word in dict.fromkeys(" ".join(entry.arabic).split())
            if words(word)[0] not in PARTICLES
        )
        return {word: count / len(entries) for word, count in shared.most_common(1) if count > 1}


@cache
def vocabulary() -> Vocabulary:
    return Vocabulary()


def _entries() -> Iterator[Entry]:
    for science, categories in SCIENCES.items():
        text = files(__package__).joinpath("sciences", f"{science}.txt").read_text(encoding="utf-8")
        for line in text.splitlines():
            if not line.startswith("#"):
                arabic, english, transliterated, *_ = f"{line}|".split("|")
                yield Entry(tuple(arabic.split("، ")), _names(english), _names(transliterated), categories)


def _names(part: str) -> tuple[str, ...]:
    return tuple(part.split(",")) if part else ()
