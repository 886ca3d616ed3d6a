"""Hadith that people know by a name. A name helps to find a hadith, and never shows that a quotation is true."""

from collections.abc import Sequence
from functools import cache

from masdar.text.phrasing import joined_words

_NAMES = {
    "muslim:8a": "hadith of jibril;hadith jibril;hadith of gabriel;حديث جبريل",
    "muslim:1218a": "farewell sermon;last sermon;خطبة الوداع",
    "muslim:2408a": "thaqalayn;حديث الثقلين",
    "muslim:2424": "hadith of the cloak;hadith al kisa;حديث الكساء",
    "muslim:2942a": "حديث الجساسة",
    "bukhari:757": "man who prayed badly;المسيء صلاته;المسيء في صلاته",
    "bukhari:4141": "hadith of the slander;hadith al ifk;حديث الإفك;حادثة الإفك",
    "bukhari:5189": "umm zar;حديث أم زرع",
    "bukhari:6306": "sayyidul istighfar;sayyid al istighfar",
    "bukhari:6502": "hadith of the wali;حديث الولي",
    "tirmidhi:2639": "hadith of the card;حديث البطاقة",
    "abudawud:4597": "73 sects;حديث الافتراق;الفرقة الناجية",
}


@cache
def _phrases() -> list[tuple[str, str]]:
    return [
        (f" {' '.join(joined_words(name))} ", id_)
        for id_, names in _NAMES.items()
        for name in names.split(";")
    ]


def named_in(keys: Sequence[str]) -> list[str]:
    """The ids of the hadith whose names are among these words."""
    text = f" {' '.join(keys)} "
    return list(dict.fromkeys(id_ for phrase, id_ in _phrases() if phrase in text))
