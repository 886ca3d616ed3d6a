"""The 114 surahs, and their names as people write them."""

from bisect import bisect_right
from importlib.resources import files
from itertools import accumulate
from typing import NamedTuple

from masdar.languages.in_use import for_languages_in_use
from masdar.languages.patterns import meanings
from masdar.text.names import name_key


class Surah(NamedTuple):
    number: int
    verses: int
    name: str
    arabic: str
    other_names: tuple[str, ...]


def _read(line: str) -> Surah:
    number, verses, name, arabic, others = line.split("\t")
    return Surah(int(number), int(verses), name, arabic, () if others == "-" else tuple(others.split(";")))


_TABLE = files("masdar.quran").joinpath("surahs.tsv").read_text(encoding="utf-8").splitlines()[1:]
SURAHS = {surah.number: surah for surah in map(_read, _TABLE)}
_FIRSTS = [0, 0, *accumulate(surah.verses for surah in SURAHS.values())]  # by a surah's number
VERSE_COUNT = _FIRSTS[-1]


def position_of(surah: int, ayah: int) -> int:
    """How many verses stand before this one."""
    return _FIRSTS[surah] + ayah - 1


def verse_at(position: int) -> tuple[int, int]:
    """The (surah, ayah) that is this many verses after the first."""
    if not 0 <= position < VERSE_COUNT:
        raise ValueError(f"the Quran has no verse {position + 1}")
    surah = bisect_right(_FIRSTS, position) - 1
    return surah, position - _FIRSTS[surah] + 1


@for_languages_in_use
def _by_key() -> dict[str, Surah]:
    translated = {name_key(name): SURAHS[int(number)] for name, number in meanings("surah_names")}
    return translated | {
        name_key(name): s for s in SURAHS.values() for name in (s.name, s.arabic, *s.other_names)
    }


def surah_named(name: str, *, allow_slip: bool = True) -> Surah | None:
    """The surah with this name. A long name may have one slip, if no other name is near it."""
    key = name_key(name)
    if surah := _by_key().get(key):
        return surah
    if allow_slip and len(key) >= 6:
        (distance, nearest), (next_distance, _), *_ = _nearest(key)
        if distance == 1 and next_distance > 2:
            return nearest
    return None


def surahs_like(name: str) -> list[Surah]:
    return [surah for _, surah in _nearest(name_key(name))[:3]]


def _nearest(key: str) -> list[tuple[int, Surah]]:
    from rapidfuzz.distance import OSA

    distances: dict[Surah, int] = {}
    for distance, surah in sorted((OSA.distance(key, other), surah) for other, surah in _by_key().items()):
        distances.setdefault(surah, distance)
    return [(distance, surah) for surah, distance in distances.items()]
