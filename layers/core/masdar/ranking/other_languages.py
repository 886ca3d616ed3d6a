"""Scoring a query that is in neither English nor Arabic.

Such a language has one or two translations where English has sixteen, so the words that a query chose are often not
the translator's. The lexicon gives the others that he uses for the same Arabic, and the Arabic itself.
"""

from collections.abc import Sequence
from itertools import islice, pairwise

import numpy as np

from masdar.languages import Language
from masdar.ranking import translations
from masdar.ranking.arrays import Floats
from masdar.ranking.bm25 import Bm25, Concept
from masdar.ranking.lexicon import Lexicon
from masdar.ranking.lexicon_store import lexicon
from masdar.ranking.stored_index import Snapshot

_MOST_MEANINGS, _LEAST_CHANCE = 4, 0.04
_SYNONYM_WEIGHT, _ARABIC_WEIGHT = 0.7, 0.4
_PAIR_WEIGHT, _MOST_PAIRS = 0.3, 40
# A record that is not translated has only its Arabic to speak for it.
_UNTRANSLATED = 0.9


def concepts_of(snapshot: Snapshot, language: Language, keys: Sequence[str]) -> list[Concept]:
    learned = lexicon([snapshot], language.code) or Lexicon()
    telling = [key for key in keys if key not in language.stop_words] or keys
    index, concepts = translations.words(snapshot, language.code), []
    for stem, key in {language.stem(key): key for key in telling}.items():
        # A synonym counts for no more than the word that it stands in for.
        others = [
            {other: _SYNONYM_WEIGHT * weight * min(index.idf(stem) / index.idf(other), 1)}
            for other, weight in _likeliest(learned.synonyms(stem)).items()
            if other != stem and index.idf(other)
        ]
        concepts.append(Concept(key, stem, [{stem: 1}, *others]))
    return concepts


def rescored(
    snapshot: Snapshot, language: Language, keys: Sequence[str], concepts: Sequence[Concept], scores: Floats
) -> Floats:
    """The scores of the words alone, with those of their order and of their Arabic."""
    scores = scores + _for_pairs(snapshot, language, keys, len(scores))
    learned = lexicon([snapshot], language.code) or Lexicon()
    meanings = [_likeliest(learned.to_arabic(concept.term)) for concept in concepts]
    in_arabic = [Concept("", "", [{stem: w} for stem, w in each.items()]) for each in meanings if each]
    if not in_arabic:
        return scores
    arabic = snapshot.part("arabic words", Bm25).score(in_arabic).scores
    arabic *= len(in_arabic) / len(concepts)
    both = (1 - _ARABIC_WEIGHT) * scores + _ARABIC_WEIGHT * arabic
    return np.where(translations.is_translated(snapshot, language.code), both, _UNTRANSLATED * arabic)


def _likeliest(chances: dict[str, float]) -> dict[str, float]:
    """Each with a weight, which is 1 for the first."""
    most = next(iter(chances.values()), 1)
    first = islice(chances.items(), _MOST_MEANINGS)
    return {stem: (chance / most) ** 0.5 for stem, chance in first if chance >= _LEAST_CHANCE}


def _for_pairs(snapshot: Snapshot, language: Language, keys: Sequence[str], size: int) -> Floats:
    """Most Chinese words are two characters, so there a pair counts for as much as the characters do."""
    phrases, scores = translations.phrases(snapshot, language.code), np.zeros(size, np.float32)
    pairs = list(dict.fromkeys(pairwise(keys)))[:_MOST_PAIRS]
    weight = (1 if language.script == "Hani" else _PAIR_WEIGHT) / max(len(pairs), 1)
    for pair in pairs:
        if len(documents := phrases.documents_with_pair(*pair, commonest=size)):
            scores[documents % size] += weight * max(1 - np.log(len(documents)) / np.log(size + 1), 0)
    return scores
