"""The word indexes of a corpus's translations: the same parts for every language."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

import numpy as np

from masdar.languages import Language
from masdar.ranking.arrays import Arrays, Ints, Mask, pack_terms, unpack_terms
from masdar.ranking.bm25 import Bm25, WordBag
from masdar.ranking.phrases import PhraseIndex, PhraseIndexBuilder
from masdar.ranking.stored_index import Snapshot
from masdar.text.normalise import is_arabic


def phrases(snapshot: Snapshot, language: str) -> PhraseIndex:
    """Document `t * size + position` is a record as `translators[t]` has it."""
    return snapshot.language_part(language, "phrases", PhraseIndex)


def words(snapshot: Snapshot, language: str) -> Bm25:
    """A document is a record, in all its translations together."""
    return snapshot.language_part(language, "words", Bm25)


def translators(snapshot: Snapshot, language: str) -> list[str]:
    """The first is the one shown."""
    return snapshot.language_part(language, "translators", lambda arrays: unpack_terms(arrays["names"]))


def is_translated(snapshot: Snapshot, language: str) -> Mask:
    """For each record, whether any translation has it."""
    return snapshot.language_part(language, "translated", lambda arrays: arrays["records"])


def translators_of(
    snapshot: Snapshot, language: str, documents: Ints, positions: Iterable[int]
) -> dict[int, str]:
    """For each of these records that is among some documents of the phrase index, the first translator there."""
    numbers, records = np.divmod(documents, words(snapshot, language).size)
    names, found = translators(snapshot, language), ((at, numbers[records == at]) for at in positions)
    return {position: names[among[0]] for position, among in found if len(among)}


def build(
    language: Language,
    texts: Mapping[str, Sequence[str]],
    follows: Sequence[bool],
    *,
    k1: float,
    b: float,
    weighed: Callable[[int, str], Sequence[tuple[str, float]]] | None = None,
) -> Iterator[tuple[str, Arrays]]:
    """A phrase may run into a record that `follows` the last. `weighed` parts a text by what each part counts for."""
    in_order, bag = PhraseIndexBuilder(), WordBag(len(follows))
    for number, translation in enumerate(texts.values()):
        for position, text in enumerate(translation):
            keys = language.words(text)
            in_order.add(keys, continues=follows[position])
            parts = (
                [(language.words(part), w) for part, w in weighed(position, text)]
                if weighed
                else [(keys, 1.0)]
            )
            for part, weight in parts:
                bag.add(position, part, weight / len(texts), shown=number == 0)

    def terms_of(key: str) -> list[str]:
        """Translators leave blessings in Arabic."""
        return [] if is_arabic(key) and language.script != "Arab" else [language.stem(key)]

    yield f"{language.code} translators", {"names": pack_terms(texts)}
    yield f"{language.code} phrases", in_order.arrays()
    translated = np.array([any(each) for each in zip(*texts.values(), strict=True)])
    counted = None if language.code == "en" else int(translated.sum())
    yield f"{language.code} words", bag.index(terms_of, k1, b, counted)
    yield f"{language.code} translated", {"records": translated}
    yield f"{language.code} vocabulary", bag.vocabulary()
