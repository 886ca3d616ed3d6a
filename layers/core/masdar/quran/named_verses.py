"""A run of verses, and those that are known by a name."""

import re
from typing import NamedTuple

from masdar.languages.in_use import for_languages_in_use
from masdar.languages.patterns import meanings
from masdar.text.names import name_key


class VerseRange(NamedTuple):
    surah: int
    first: int
    last: int

    def __str__(self) -> str:
        return f"{self.surah}:{self.first}" + (f"-{self.last}" if self.last > self.first else "")


_NAMED_VERSES = {
    VerseRange(
        2, 255, 255
    ): "ayatul kursi;ayat al kursi;ayatal kursi;kursi;throne verse;verse of the throne;آية الكرسي;الكرسي",
    VerseRange(24, 35, 35): "ayatun nur;ayat an nur;ayatul nur;light verse;verse of light;آية النور",
    VerseRange(
        2, 282, 282
    ): "ayatud dayn;ayat ad dayn;ayat al dayn;debt verse;verse of debt;آية الدين;آية المداينة",
    VerseRange(
        2, 285, 286
    ): "amanar rasul;amana ar rasul;amana rasul;آمن الرسول;خواتيم البقرة;خواتيم سورة البقرة",
    VerseRange(2, 177, 177): "ayatul birr;ayat al birr;آية البر",
    VerseRange(3, 61, 61): "ayat al mubahalah;verse of mubahalah;آية المباهلة",
    VerseRange(5, 6, 6): "ayat al wudu;verse of wudu;آية الوضوء",
    VerseRange(33, 33, 33): "ayat at tathir;verse of purification;آية التطهير",
    VerseRange(1, 1, 1): "basmalah;bismillah;البسملة",
}


@for_languages_in_use
def _named_verses() -> dict[str, VerseRange]:
    translated = {name_key(name): _range(written) for name, written in meanings("named_verses")}
    return translated | {
        name_key(name): verses for verses, names in _NAMED_VERSES.items() for name in names.split(";")
    }


def _range(written: str) -> VerseRange:
    surah, *verses = map(int, re.split("[:-]", written))
    return VerseRange(surah, verses[0], verses[-1])


def named_verses(name: str) -> VerseRange | None:
    """The verses known by this name, such as "ayatul kursi"."""
    return _named_verses().get(name_key(name))
