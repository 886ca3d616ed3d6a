"""Which verses a text quotes, to tell whether its source has filed it in the right place."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import groupby

from masdar.tafsir.letters import letters, runs
from masdar.tafsir.types import PassageRecord
from masdar.text.normalise import words

_RUN = 7
_CLEARLY_QUOTED, _BY_CHANCE = 8, 2  # runs of letters
_OPENING_WORDS = 16
_FURTHEST_SHIFT = 3  # verses


class Quoting:
    def __init__(self, verses: Mapping[tuple[int, int], str]) -> None:
        self._verses = verses
        self._of_surah = lru_cache(1)(self._runs_of)

    def _runs_of(self, surah: int) -> tuple[dict[int, list[int]], dict[int, int]]:
        """The verses that have each run of letters, and how many runs each verse has."""
        holders, sizes = defaultdict(list), {}
        for (number, ayah), text in self._verses.items():
            if number == surah:
                own = set(runs(letters(text), _RUN).tolist())
                sizes[ayah] = len(own)
                for run in own:
                    holders[run].append(ayah)
        return holders, sizes

    def counts(self, surah: int, text: str) -> dict[int, int]:
        """For each verse of the surah, how many of its runs of letters the text has."""
        holders, _ = self._of_surah(surah)
        found: dict[int, int] = defaultdict(int)
        for run in holders.keys() & runs(letters(text), _RUN).tolist():
            for ayah in holders[run]:
                found[ayah] += 1
        return found

    def size(self, surah: int, ayah: int) -> int:
        return self._of_surah(surah)[1].get(ayah, 0)


def in_their_places(records: Iterable[PassageRecord], quoting: Quoting) -> Iterator[PassageRecord]:
    """In places a source's entries slip by a verse or two, and their opening words show it."""
    for _, group in groupby(records, lambda record: record["surah"]):
        passages = _without_strays(list(group), quoting)
        openings = [_opening_verse(record, quoting) for record in passages]
        slipped = [
            (record, ayah)
            for record, ayah in zip(passages, openings, strict=True)
            if ayah and _is_on(record, ayah, quoting)
        ]
        vacated = {record["first_ayah"] for record, _ in slipped}
        for record, ayah in slipped:
            first, last = record["first_ayah"], record["last_ayah"]
            if first == last and first in openings:  # Its own verse is another passage's.
                record["first_ayah"] = record["last_ayah"] = ayah
            elif ayah in vacated:
                record["first_ayah"], record["last_ayah"] = min(first, ayah), max(last, ayah)
                record["opens_with"] = ayah
        yield from sorted(passages, key=lambda record: record["first_ayah"])


def _ayahs(record: PassageRecord) -> range:
    return range(record["first_ayah"], record["last_ayah"] + 1)


def _own_count(record: PassageRecord, quoting: Quoting) -> int:
    counts = quoting.counts(record["surah"], record["text"])
    return max(counts.get(ayah, 0) for ayah in _ayahs(record))


def _without_strays(passages: list[PassageRecord], quoting: Quoting) -> list[PassageRecord]:
    """One text under verses that lie apart belongs to those that it quotes."""
    copies: dict[str, list[PassageRecord]] = defaultdict(list)
    for record in passages:
        copies[record["text"]].append(record)

    def is_stray(record: PassageRecord) -> bool:
        others = [other for other in copies[record["text"]] if other is not record]
        best = max((_own_count(other, quoting) for other in others), default=0)
        return best >= _CLEARLY_QUOTED and best >= 3 * _own_count(record, quoting)

    return [record for record in passages if not is_stray(record)]


def _opening_verse(record: PassageRecord, quoting: Quoting) -> int | None:
    surah, ayahs = record["surah"], _ayahs(record)
    counts = quoting.counts(surah, "".join(words(record["text"][:400])[:_OPENING_WORDS]))
    near = range(ayahs.start - _FURTHEST_SHIFT, ayahs.stop + _FURTHEST_SHIFT)
    ayah = max(near, key=lambda ayah: (counts.get(ayah, 0), ayah in ayahs))
    enough = max(min(_CLEARLY_QUOTED, quoting.size(surah, ayah)), _BY_CHANCE + 1)
    return ayah if counts.get(ayah, 0) >= enough else None


def _is_on(record: PassageRecord, ayah: int, quoting: Quoting) -> bool:
    """Whether it quotes this other verse, and hardly any of its own. A verse of a word or two cannot be missed."""
    size = max(quoting.size(record["surah"], own) for own in _ayahs(record))
    if ayah in _ayahs(record) or size <= _BY_CHANCE:
        return False
    own = _own_count(record, quoting)
    return own < size / 3 and 2 * own < quoting.counts(record["surah"], record["text"])[ayah]
