"""How the other readings are stored and indexed."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from masdar.quran.readings.names import OTHER_READINGS, ReadingName
from masdar.quran.readings.records import ReadingsRecord, ReadingVerse, stretches
from masdar.quran.references import VerseRange
from masdar.quran.spelling import keys_as_one_word
from masdar.ranking.arrays import Arrays, Ints, pack_terms, unpack_terms
from masdar.ranking.corpus_store import CorpusStore
from masdar.text.normalise import words


class Numbering:
    """Each reading's first and last verse number within each verse of Hafs: 0 if it does not count the verse."""

    def __init__(self, arrays: Arrays) -> None:
        self._surahs: Ints = arrays["surahs"]
        self._ayahs: Ints = arrays["ayahs"]
        self._numbers = dict(zip(OTHER_READINGS, arrays["numbers"], strict=True))
        verses = zip(self._surahs.tolist(), self._ayahs.tolist(), strict=True)
        self._positions = {verse: position for position, verse in enumerate(verses)}

    def positions(self, verses: Iterable[tuple[int, int]]) -> list[int]:
        return [self._positions[verse] for verse in verses if verse in self._positions]

    def own(self, reading: ReadingName, hafs: VerseRange) -> VerseRange | None:
        """The reading's verses that hold any of these."""
        held = (self._surahs == hafs.surah) & (self._ayahs >= hafs.first) & (self._ayahs <= hafs.last)
        numbers = self._numbers[reading][held]
        numbers = numbers[numbers > 0]
        return VerseRange(hafs.surah, int(numbers.min()), int(numbers.max())) if len(numbers) else None

    def in_hafs(self, reading: ReadingName, own: VerseRange) -> VerseRange | None:
        """Hafs's verses that hold any of these. None if the reading lacks one of them."""
        firsts, lasts = self._numbers[reading].T
        held = (self._surahs == own.surah) & (lasts >= own.first) & (firsts <= own.last)
        if not held.any() or not 1 <= own.first <= own.last <= lasts[held].max():
            return None
        return VerseRange(own.surah, int(self._ayahs[held][0]), int(self._ayahs[held][-1]))


class Variants:
    """The keys of the words in which other readings differ from Hafs."""

    def __init__(self, arrays: Arrays) -> None:
        self.keys = unpack_terms(arrays["keys"])
        self.places: Ints = arrays["places"]  # for each key: its width in words, surah, ayah and offset


def _keys(verse: ReadingVerse) -> Iterator[tuple[str, int, int]]:
    everyday = dict(verse["everyday"])
    for offset, width, start, end in stretches(verse) if everyday else ():
        if offset in everyday:
            for key in keys_as_one_word(verse["text"][start:end]) | keys_as_one_word(everyday[offset]):
                yield key, width, offset
            if len(keys := max(words(everyday[offset]), words(verse["text"][start:end]), key=len)) > 1:
                yield keys[-1], 1, offset + width - 1


def _build_index(records: Sequence[ReadingsRecord]) -> Iterator[tuple[str, Arrays]]:
    def span(verse: ReadingVerse | None) -> tuple[int, int]:
        return (verse["numbers"][0][1], verse["numbers"][-1][1]) if verse else (0, 0)

    numbers = [[span(record["readings"].get(name)) for record in records] for name in OTHER_READINGS]
    yield (
        "numbering",
        {
            "surahs": np.array([record["surah"] for record in records], np.int16),
            "ayahs": np.array([record["ayah"] for record in records], np.int16),
            "numbers": np.array(numbers, np.int16),
        },
    )
    variants = sorted(
        {
            (key, (width, record["surah"], record["ayah"], offset))
            for record in records
            for verse in record["readings"].values()
            for key, width, offset in _keys(verse)
        }
    )
    places = np.array([place for _, place in variants], np.int16).reshape(-1, 4)
    yield "variants", {"keys": pack_terms(key for key, _ in variants), "places": places}


STORE = CorpusStore[ReadingsRecord](
    name="readings",
    table="readings",
    columns=["surah", "ayah", "readings"],
    json_columns=["readings"],
    build_index=_build_index,
)
