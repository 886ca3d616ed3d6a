"""The Quran's word indexes."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

import numpy as np

from masdar.languages import Language
from masdar.quran import exact, sounds, subjects
from masdar.quran.spelling import spellings
from masdar.quran.surahs import position_of
from masdar.quran.types import VerseRecord
from masdar.ranking import arabic, translations
from masdar.ranking.arrays import Arrays, Ints
from masdar.ranking.bm25 import WordBag
from masdar.ranking.phrases import PhraseIndex, PhraseIndexBuilder
from masdar.ranking.stored_index import Snapshot
from masdar.text.normalise import words


class Layout:
    """Which verse stands at each position."""

    def __init__(self, arrays: Arrays) -> None:
        self.surahs: Ints = arrays["surahs"]
        self.ayahs: Ints = arrays["ayahs"]
        self.size = len(self.surahs)

    @cached_property
    def in_mushaf(self) -> Ints:
        """Each verse's position in the whole Quran, of which a corpus may hold a part."""
        return np.array(list(map(position_of, self.surahs.tolist(), self.ayahs.tolist())), np.int32)

    def reference(self, position: int) -> str:
        return f"{self.surahs[position]}:{self.ayahs[position]}"

    def references(self, positions: Ints) -> list[str]:
        numbers = zip(self.surahs[positions].tolist(), self.ayahs[positions].tolist(), strict=True)
        return [f"{surah}:{ayah}" for surah, ayah in numbers]


def layout(snapshot: Snapshot) -> Layout:
    return snapshot.part("layout", Layout)


def arabic_phrases(snapshot: Snapshot) -> PhraseIndex:
    """A document is a verse, in every accepted spelling. Phrases run on to the end of a surah."""
    return snapshot.part("arabic phrases", PhraseIndex)


def english_phrases(snapshot: Snapshot) -> PhraseIndex:
    return translations.phrases(snapshot, "en")


def build_index(verses: Sequence[VerseRecord]) -> Iterator[tuple[str, Arrays]]:
    yield (
        "layout",
        {
            "surahs": np.array([verse["surah"] for verse in verses], np.int16),
            "ayahs": np.array([verse["ayah"] for verse in verses], np.int16),
        },
    )
    yield from _arabic_parts(verses, _follows(verses))
    yield exact.PART, exact.build(verses, _follows(verses))
    yield from subjects.build(verses)
    yield "sounds", sounds.build([verse["transliteration"] or "" for verse in verses])


def build_translation_index(
    verses: Sequence[VerseRecord], language: Language, texts: Mapping[str, Sequence[str]]
) -> Iterator[tuple[str, Arrays]]:
    # Among several translations k1 is low, so that a word which only one translator chose still counts.
    return translations.build(language, texts, _follows(verses), k1=0.12 if len(texts) > 1 else 0.6, b=0.4)


def _follows(verses: Sequence[VerseRecord]) -> list[bool]:
    places = [(verse["surah"], verse["ayah"]) for verse in verses]
    return [
        index > 0 and places[index - 1] == (surah, ayah - 1) for index, (surah, ayah) in enumerate(places)
    ]


def _arabic_parts(verses: Sequence[VerseRecord], follows: list[bool]) -> Iterator[tuple[str, Arrays]]:
    phrases, bag = PhraseIndexBuilder(), WordBag(len(verses))
    for position, verse in enumerate(verses):
        keys, others = spellings(verse["uthmani"], verse["keyboard"])
        phrases.add(keys, continues=follows[position])
        for key, offset, width in others:
            phrases.add_spelling(key, offset, width)
        bag.add(position, keys)
        bag.add(position, [key for key in words(verse["uthmani"]) if key not in keys], 0.2)
        bag.add(position, words(verse["commentary"] or ""), 0.5, shown=False)
    yield "arabic phrases", phrases.arrays()
    # Length counts for little: a long verse really is about more things.
    yield "arabic words", bag.index(arabic.terms_of, k1=1.0, b=0.25)
