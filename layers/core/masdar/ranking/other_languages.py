"""Scoring a query that is in neither English nor Arabic.

Such a language has one or two translations where English has sixteen, so the words that a query chose are often not
the translator's. The lexicons give the others that he uses for the same Arabic, that Arabic, and its English.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import islice, pairwise

import numpy as np

from masdar import languages
from masdar.languages import Language
from masdar.ranking import translations
from masdar.ranking.arrays import Floats
from masdar.ranking.bm25 import Bm25, Concept
from masdar.ranking.lexicon import Lexicon
from masdar.ranking.lexicon_store import lexicon
from masdar.ranking.stored_index import Snapshot
from masdar.ranking.synonyms import MOST_MEANINGS, likeliest, with_synonyms
from masdar.text.stems import arabic_stem

_OWN_WEIGHT, _ARABIC_WEIGHT, _ENGLISH_WEIGHT, _PAIR_WEIGHT = 0.6, 0.3, 0.4, 0.45
_KINDRED_SHARE, _MOST_PAIRS = 0.5, 40
# A record that is not translated has only its Arabic and its English to speak for it.
_UNTRANSLATED = 1.7
# A sentence is likelier to be a verse of its own length than words strewn through a long one. Of a hadith, people
# remember a part.
_LENGTH_PENALTY, _SENTENCE = {"quran": 0.2}, 4
_NOTHING_LEARNED = Lexicon()


def concepts_of(snapshot: Snapshot, language: Language, keys: Sequence[str]) -> list[Concept]:
    telling = [key for key in keys if key not in language.stop_words] or keys
    index = translations.words(snapshot, language.code)
    stems = {_held_stem(index, language, key): key for key in telling}
    return with_synonyms(
        snapshot, language.code, (Concept(key, stem, [{stem: 1}]) for stem, key in stems.items())
    )


def _held_stem(index: Bm25, language: Language, key: str) -> str:
    """The translator may write "Allah" for "Dieu", and never put on a word an ending that the stemmer has left."""
    stem = max(map(language.stem, (key, language.synonyms.get(key, key))), key=index.frequency)
    shorter = (stem[:length] for length in range(len(stem), max(len(stem) - 3, 3), -1))
    return next(filter(index.idf, shorter), stem)


def rescored(
    snapshot: Snapshot, language: Language, keys: Sequence[str], concepts: Sequence[Concept], scores: Floats
) -> Floats:
    """The scores of the words alone, with those of their order, their Arabic and their English."""
    codes = [language.code]
    if language.kindred in snapshot.languages:  # It is as good as a second translation.
        codes.append(language.kindred)
        kindred = languages.get(language.kindred)
        in_kindred = translations.words(snapshot, kindred.code).score(concepts_of(snapshot, kindred, keys))
        scores = (1 - _KINDRED_SHARE) * scores + _KINDRED_SHARE * in_kindred.scores
    if learned := [each for code in codes if (each := lexicon([snapshot], code))]:
        english = lexicon([snapshot], "en") or _NOTHING_LEARNED
        in_arabic = [likeliest(_in_arabic(learned, language, concept)) for concept in concepts]
        in_english = [_in_english(english, _in_arabic(learned, language, concept)) for concept in concepts]
        carried = _ARABIC_WEIGHT * _scores(snapshot.part("arabic words", Bm25), in_arabic)
        carried += _ENGLISH_WEIGHT * _scores(translations.words(snapshot, "en"), in_english)
        is_translated = translations.is_translated(snapshot, language.code)
        scores = np.where(is_translated, _OWN_WEIGHT * scores + carried, _UNTRANSLATED * carried)
    phrases = translations.phrases(snapshot, language.code)
    pairs, size = list(dict.fromkeys(pairwise(keys)))[:_MOST_PAIRS], len(scores)
    for pair in pairs:
        if len(documents := phrases.documents_with_pair(*pair, commonest=size)):
            rarity = max(1 - np.log(len(documents)) / np.log(size + 1), 0)
            scores[documents % size] += _PAIR_WEIGHT * rarity / len(pairs)
    if len(concepts) >= _SENTENCE and (penalty := _LENGTH_PENALTY.get(snapshot.corpus)):
        lengths = np.diff(phrases.document_starts[: size + 1]).clip(1)
        scores *= np.minimum(2 * len(concepts) / lengths, 1) ** penalty
    return scores


def _scores(index: Bm25, meanings: Sequence[Mapping[str, float]]) -> Floats:
    """A word that has no meaning there counts against every record."""
    known = [Concept("", "", [{stem: weight} for stem, weight in each.items()]) for each in meanings if each]
    return index.score(known).scores * np.float32(len(known) / max(len(meanings), 1))


def _in_arabic(learned: Sequence[Lexicon], language: Language, concept: Concept) -> dict[str, float]:
    """A word of Urdu or Persian that no translator used may be Arabic's own."""
    chances: Counter[str] = Counter()
    for each in learned:
        chances.update(each.to_arabic(concept.term))
    if not chances and language.script == "Arab":
        return {arabic_stem(concept.word): 1}
    return dict(chances.most_common())


def _in_english(english: Lexicon, in_arabic: Mapping[str, float]) -> dict[str, float]:
    chances: Counter[str] = Counter()
    for arabic, chance in islice(in_arabic.items(), MOST_MEANINGS):
        renderings = islice(english.from_arabic(arabic).items(), MOST_MEANINGS)
        chances.update({other: chance * share for other, share in renderings})
    return likeliest(dict(chances.most_common()))
