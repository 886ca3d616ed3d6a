"""The other words that translators use for the same Arabic, as further readings of a query's words."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import islice

from masdar.ranking import translations
from masdar.ranking.bm25 import Concept
from masdar.ranking.lexicon import Lexicon
from masdar.ranking.lexicon_store import lexicon
from masdar.ranking.stored_index import Snapshot

MOST_MEANINGS, _LEAST_CHANCE = 4, 0.04
_SYNONYM_WEIGHT = 0.7
_NOTHING_LEARNED = Lexicon()


def with_synonyms(snapshot: Snapshot, code: str, concepts: Iterable[Concept]) -> list[Concept]:
    learned, index = lexicon([snapshot], code) or _NOTHING_LEARNED, translations.words(snapshot, code)

    def others(stem: str) -> list[dict[str, float]]:
        """A synonym counts for no more than the word that it stands in for."""
        return [
            {other: _SYNONYM_WEIGHT * weight * min(index.idf(stem) / index.idf(other), 1)}
            for other, weight in likeliest(learned.synonyms(stem)).items()
            if other != stem and index.idf(other)
        ]

    return [replace(concept, readings=[*concept.readings, *others(concept.term)]) for concept in concepts]


def likeliest(chances: Mapping[str, float]) -> dict[str, float]:
    """Each with a weight, which is 1 for the first."""
    most = next(iter(chances.values()), 1)
    first = islice(chances.items(), MOST_MEANINGS)
    return {stem: (chance / most) ** 0.5 for stem, chance in first if chance >= _LEAST_CHANCE}
