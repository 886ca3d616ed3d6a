"""The Quran's word indexes."""

from collections.abc import Iterator, Sequence

import numpy as np

from masdar.languages.sk import slovak_stem
from masdar.quran import sounds
from masdar.quran.spelling import spellings
from masdar.quran.types import TRANSLATOR, VerseRecord
from masdar.ranking import arabic, english
from masdar.ranking.arrays import Arrays, Ints, pack_terms, unpack_terms
from masdar.ranking.bm25 import WordBag
from masdar.ranking.phrases import PhraseIndex, PhraseIndexBuilder
from masdar.ranking.stored_index import Snapshot
from masdar.text.normalise import words


class Layout:
    """Which verse stands at each position, and whose translations are indexed."""

    def __init__(self, arrays: Arrays) -> None:
        self.surahs: Ints = arrays["surahs"]
        self.ayahs: Ints = arrays["ayahs"]
        self.translators = unpack_terms(arrays["translators"])
        self.size = len(self.surahs)

    def reference(self, position: int) -> str:
        return f"{self.surahs[position]}:{self.ayahs[position]}"


def layout(snapshot: Snapshot) -> Layout:
    return snapshot.part("layout", Layout)


def arabic_phrases(snapshot: Snapshot) -> PhraseIndex:
    """A document is a verse, in every accepted spelling. Phrases run on to the end of a surah."""
    return snapshot.part("arabic phrases", PhraseIndex)


def english_phrases(snapshot: Snapshot) -> PhraseIndex:
    """Document `t * size + position` is a verse as `translators[t]` has it; the first is the one shown."""
    return snapshot.part("english phrases", PhraseIndex)


def build_index(verses: Sequence[VerseRecord]) -> Iterator[tuple[str, Arrays]]:
    translators = [TRANSLATOR, *sorted(verses[0]["other_english"])]
    follows = [
        index > 0
        and (verses[index - 1]["surah"], verses[index - 1]["ayah"] + 1) == (verse["surah"], verse["ayah"])
        for index, verse in enumerate(verses)
    ]
    yield (
        "layout",
        {
            "surahs": np.array([verse["surah"] for verse in verses], np.int16),
            "ayahs": np.array([verse["ayah"] for verse in verses], np.int16),
            "translators": pack_terms(translators),
        },
    )

    yield from _arabic_parts(verses, follows)
    yield from _english_parts(verses, follows, translators)
    yield from _slovak_parts(verses)
    yield "sounds", sounds.build([verse["transliteration"] or "" for verse in verses])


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


def _english_parts(
    verses: Sequence[VerseRecord], follows: list[bool], translators: list[str]
) -> Iterator[tuple[str, Arrays]]:
    phrases, bag = PhraseIndexBuilder(), WordBag(len(verses))
    for translator in translators:
        for position, verse in enumerate(verses):
            keys = words(verse["other_english"].get(translator, verse["english"]))
            phrases.add(keys, continues=follows[position])
            bag.add(position, keys, 1 / len(translators), shown=translator == TRANSLATOR)
    yield "english phrases", phrases.arrays()
    # k1 is low so that a word which one translator in sixteen chose still counts.
    yield "english words", bag.index(english.terms_of, k1=0.12, b=0.4)
    yield "english vocabulary", bag.vocabulary()


def _slovak_parts(verses: Sequence[VerseRecord]) -> Iterator[tuple[str, Arrays]]:
    phrases, bag = PhraseIndexBuilder(), WordBag(len(verses))
    for position, verse in enumerate(verses):
        keys = words(verse["slovak"] or "")
        phrases.add(keys)
        bag.add(position, keys)
    yield "slovak phrases", phrases.arrays()
    yield "slovak words", bag.index(lambda key: [slovak_stem(key)], k1=0.6, b=0.4)
