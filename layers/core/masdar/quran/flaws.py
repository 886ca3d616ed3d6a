"""Verses that a translation's source repeats or cuts short, which must not be shown as if they were whole."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from statistics import fmean, median

from rapidfuzz.fuzz import ratio

from masdar.db.translations import Flaw
from masdar.notices import Notice, notice
from masdar.quran.references import VerseRange
from masdar.quran.types import Verse, VerseRecord
from masdar.text.normalise import fold

_SAME_ARABIC = 80  # per cent. Such verses, as 94:5 and 94:6, may truly have one translation.
# A text is cut if it has less than this share of the length that is usual for the verse, and the verse is long
# enough, in letters of English, for that not to be a matter of style.
_CUT_SHARE, _LONG_ENOUGH = 0.5, 100
# In a text that otherwise has none, a tag or a lost character marks where a copy was damaged.
_SCAR = re.compile("</?[a-z]+ ?/?>|\ufffd")
_MOST_SCARS = 10


def flaws_in(verses: Sequence[VerseRecord], texts: Sequence[str]) -> dict[int, Flaw]:
    """By position."""
    flaws: dict[int, Flaw] = {position: {"cut": True} for position in _cut(verses, texts)}
    for (surah, text), same in groupby(range(len(verses)), lambda at: (verses[at]["surah"], texts[at])):
        first, *others = run = list(same)
        arabic = (fold(verses[at]["keyboard"]) for at in others)
        if text and any(ratio(each, fold(verses[first]["keyboard"])) < _SAME_ARABIC for each in arabic):
            shared = str(VerseRange(surah, verses[first]["ayah"], verses[run[-1]]["ayah"]))
            flaws.update({position: {"shared_by": shared} for position in run})
    return flaws


def usual_length(verse: VerseRecord) -> float:
    """Of its English translations."""
    return fmean(map(len, [verse["english"], *verse["other_english"].values()]))


def _cut(verses: Sequence[VerseRecord], texts: Sequence[str]) -> Iterator[int]:
    usual = [usual_length(verse) for verse in verses]
    shares = {
        at: len(text) / usual[at] for at, text in enumerate(texts) if text and usual[at] >= _LONG_ENOUGH
    }
    least = _CUT_SHARE * median(shares.values() or [0])
    yield from (at for at, share in shares.items() if share < least)
    scarred = [at for at, text in enumerate(texts) if _SCAR.search(text)]
    yield from scarred if len(scarred) <= _MOST_SCARS else ()


def on_flaws(verses: Sequence[Verse]) -> list[Notice]:
    shared = [
        *dict.fromkeys(verse["translationSharedBy"] for verse in verses if "translationSharedBy" in verse)
    ]
    cut = [verse["reference"] for verse in verses if "translationComplete" in verse]
    return [
        *([notice("translation_repeated", verses=shared)] if shared else []),
        *([notice("translation_cut", verses=cut)] if cut else []),
    ]


def joined_translation(verses: Sequence[Verse]) -> str:
    """A text that several verses share is given once."""
    runs = groupby(verses, lambda verse: verse.get("translationSharedBy", verse["reference"]))
    return " ".join(next(run).get("translation", "") for _, run in runs)
