"""The other readings, as one request sees them. Until they are loaded there are none."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import TypeVar

from masdar.errors import NotLoaded
from masdar.quran.readings.names import ReadingName
from masdar.quran.readings.records import ReadingVerse
from masdar.quran.readings.store import Numbering, Variants
from masdar.ranking.arrays import Arrays
from masdar.ranking.stored_index import Snapshot, StoredIndex

T = TypeVar("T")


class HeldReadings:
    def __init__(self, index: StoredIndex | None) -> None:
        self._index = index
        self._verses: dict[tuple[int, int], dict[ReadingName, ReadingVerse]] = {}

    @cached_property
    def variants(self) -> Variants | None:
        return self._part("variants", Variants)

    @cached_property
    def numbering(self) -> Numbering | None:
        return self._part("numbering", Numbering)

    def verses(self, wanted: Iterable[tuple[int, int]]) -> list[dict[ReadingName, ReadingVerse]]:
        """Each (surah, ayah) of Hafs in every reading, in at most one round trip."""
        keys = list(wanted)

        def read(snapshot: Snapshot) -> None:
            positions = snapshot.part("numbering", Numbering).positions(missing)
            rows = snapshot.rows("surah, ayah, readings", positions).values()
            self._verses |= {(surah, ayah): readings for surah, ayah, readings in rows}

        if (missing := set(keys) - self._verses.keys()) and self._index and self.numbering:
            self._index.use(read)
        return [self._verses.get(key, {}) for key in keys]

    def _part(self, name: str, read: Callable[[Arrays], T]) -> T | None:
        try:
            return self._index.use(lambda snapshot: snapshot.part(name, read)) if self._index else None
        except NotLoaded:
            return None
