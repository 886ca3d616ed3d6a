"""What is held about each verse, beyond its own text, says of a query: its true roots, its subjects and its commentaries."""

from collections.abc import Sequence

from masdar.quran.index import layout
from masdar.quran.morphology.terms import Analyses
from masdar.quran.subjects import commentary_part, headings_part
from masdar.ranking import arabic
from masdar.ranking.bm25 import Bm25, Concept
from masdar.ranking.evidence import Evidence, arabic_word_evidence, reward_pairs
from masdar.ranking.stored_index import Snapshot, StoredIndex

# Each is weighed against the verse's own words, which count for 1.
_ROOTS_WEIGHT = 0.6
_HEADINGS_WEIGHTS = {"ar": 2.0, "en": 0.7}
_COMMENTARY_WEIGHTS = {"ar": 3.0, "en": 0.4}
_KNOWN_TO_COMMENTARIES = 0.75  # They have nearly every word, so that says less.


class VerseEvidence:
    """A data set that is not loaded is done without."""

    def __init__(self, words: StoredIndex | None = None, tafsir: StoredIndex | None = None) -> None:
        self._words, self._tafsir = words, tafsir

    def of_arabic(self, snapshot: Snapshot, keys: Sequence[str]) -> Evidence:
        analyses = self._words and self._words.part_if_held(Analyses.PART, Analyses)
        evidence = arabic_word_evidence(snapshot, keys, guess_roots=not analyses)
        typed = [concept.word for concept in evidence.concepts]
        if analyses:
            scores = analyses.index.score(list(map(analyses.concept, typed))).scores
            evidence.add(scores[layout(snapshot).in_mushaf], _ROOTS_WEIGHT)
        self.add_subjects(snapshot, evidence, "ar", list(map(arabic.broad_concept, typed)))
        reward_pairs(snapshot, evidence, keys)
        return evidence

    def add_subjects(
        self, snapshot: Snapshot, evidence: Evidence, language: str, concepts: Sequence[Concept]
    ) -> None:
        scored = snapshot.part(headings_part(language), Bm25).score(concepts)
        evidence.add(scored.scores, _HEADINGS_WEIGHTS[language], scored.known)
        if comments := self._tafsir and self._tafsir.part_if_held(commentary_part(language), Bm25):
            scored = comments.score(concepts)
            evidence.add(
                scored.scores[layout(snapshot).in_mushaf],
                _COMMENTARY_WEIGHTS[language],
                _KNOWN_TO_COMMENTARIES * scored.known,
            )
