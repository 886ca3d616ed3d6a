"""English that renders a source without being a published translation of it.

Such English is compared by its telling words, in any order. A verse's translations lend one another synonyms.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from masdar.languages.opposites import are_opposed
from masdar.ranking.arrays import best
from masdar.ranking.evidence import translation_evidence
from masdar.verify.match.alignment import Step
from masdar.verify.match.comparison import Comparison
from masdar.verify.match.corpus import Corpus
from masdar.verify.text.wording import Wording

_CANDIDATES = 6
_LONGEST = 400  # words
_UNKNOWN_WEIGHT = 9.0
_IN_ORDER = 0.55  # the similarity at which an alignment is worth showing
_STRONG, _PLAUSIBLE = 0.8, 0.55


class _Stretch(NamedTuple):
    weight: float  # of the quotation's words that it has
    in_order: float  # of those that are also in the quotation's order
    start: int
    stop: int
    concepts: set[int]
    negated: bool


class Meaning:
    """The telling words of a quotation: for each, its weight and the stems that would render it."""

    def __init__(self, corpus: Corpus, wording: Wording) -> None:
        self._corpus, self._wording, self._language = corpus, wording, wording.language
        telling = (key for i, key in enumerate(wording.keys[:_LONGEST]) if i not in wording.stock)
        keys = [
            self._language.synonyms.get(key, key) for key in telling if key not in self._language.emphasis
        ]
        self._likely: list[int] = []
        self._weights: list[float] = []
        self._concepts: dict[str, int] = {}
        if keys:
            evidence = translation_evidence(corpus.snapshot, self._language, " ".join(keys), keys)
            self._likely = best(evidence.scores, _CANDIDATES).tolist()
            self._weights = [
                evidence.index.idf(concept.term) or _UNKNOWN_WEIGHT for concept in evidence.concepts
            ]
            for number, concept in enumerate(evidence.concepts):
                self._concepts |= {
                    term: number for terms in concept.readings if len(terms) == 1 for term in terms
                }
            self._concepts |= {concept.term: number for number, concept in enumerate(evidence.concepts)}

    def likely_records(self) -> list[range]:
        return [range(position, position + 1) for position in self._likely]

    def compare(self, records: range, aligned: Comparison | None = None) -> Comparison | None:
        """The stretch of these records that has most of the words, and how much of the meaning they have."""
        found = [stretch for places in self._corpus.places(records) if (stretch := self._densest(places))]
        if not found:
            return None
        found.sort(key=lambda stretch: (-stretch.weight - stretch.in_order, stretch.stop - stretch.start))
        top, size = found[0], len(self._wording.keys)
        shared = set().union(*(stretch.concepts for stretch in found))
        evidence = sum(self._weights[number] for number in shared)
        similarity = (0.35 * evidence + 0.35 * top.weight + 0.3 * top.in_order) / sum(self._weights)
        negated = self._is_negated(self._wording.keys)
        rivals = [stretch for stretch in found if stretch.weight >= 0.9 * top.weight]
        contrary = 3 * sum(stretch.negated == negated for stretch in rivals) < len(rivals)
        if aligned and aligned.similarity >= _IN_ORDER:
            similarity += 0.3 * (aligned.similarity - _IN_ORDER)
            if aligned.ends_agree:  # A negation after the last word is the next sentence's.
                contrary = contrary and negated != self._is_negated(
                    self._around(aligned.start, aligned.stop, after=0)
                )
            contrary = contrary or self._swaps_words(aligned) or self._loses_a_negation(aligned)
            if self._has_an_opposite(aligned):  # The rare word that does not match is the one to report.
                contrary, similarity = True, max(similarity, aligned.similarity)
            evidence = max(evidence, aligned.evidence / 3)
            return Comparison(self._wording, aligned.steps, similarity, len(shared), evidence, contrary)
        # A few words in no order can come together by chance.
        doubt = 0.05 if len(top.concepts) >= 4 else 0.22 if top.stop - top.start <= size + 3 else 0.3
        doubt += 0.15 * (contrary and len(top.concepts) <= 4)
        contrary = contrary or are_opposed(
            self._wording.keys, self._around(top.start, top.stop), self._language
        )
        whole = Step(False, 0, size, top.start, top.stop)
        return Comparison(self._wording, [whole], similarity - doubt, len(shared), evidence, contrary)

    def _concept(self, key: str) -> int | None:
        return self._concepts.get(self._language.stem(self._language.synonyms.get(key, key)))

    def _densest(self, places: range) -> _Stretch | None:
        """The best stretch that is not much longer than the quotation."""
        keys = self._corpus.concordance.keys(places)
        numbers = {key: self._concept(key) for key in set(keys)}
        found = [(i, number) for i, key in enumerate(keys) if (number := numbers[key]) is not None]
        width = 2 * len(self._wording.keys) + 6
        inside: Counter[int] = Counter()
        first, weight, top = 0, 0.0, (0.0, 0, 0, 0)
        for last, (index, number) in enumerate(found):
            weight += self._weights[number] * (not inside[number])
            inside[number] += 1
            while index - found[first][0] >= width or inside[found[first][1]] > 1:
                inside[found[first][1]] -= 1
                weight -= self._weights[found[first][1]] * (not inside[found[first][1]])
                first += 1
            top = max(top, (round(weight, 3), found[first][0] - index, first, last))
        if not found:
            return None
        indexes, concepts = zip(*found[top[2] : top[3] + 1], strict=True)
        start, stop = indexes[0], indexes[-1] + 1
        negated = self._is_negated(keys[max(start - 3, 0) : stop + 1])
        return _Stretch(
            top[0], self._in_order(concepts), places.start + start, places.start + stop, {*concepts}, negated
        )

    def _in_order(self, concepts: Sequence[int]) -> float:
        heaviest: dict[int, float] = {}
        for number in concepts:
            before = max((weight for other, weight in heaviest.items() if other < number), default=0)
            heaviest[number] = before + self._weights[number]
        return max(heaviest.values())

    def _swaps_words(self, comparison: Comparison) -> bool:
        """As in "has permitted usury and forbidden trade"."""
        replaced = [
            step
            for step in comparison.changes
            if 0 < step.end - step.first <= 2 and 0 < step.stop - step.start <= 2
        ]
        ours = [
            {*map(self._concept, comparison.wording.keys[step.first : step.end])} - {None}
            for step in replaced
        ]
        theirs = [
            {*map(self._concept, self._corpus.concordance.keys(range(s.start, s.stop)))} for s in replaced
        ]
        return any(
            words and words <= other and not words & own
            for words, own in zip(ours, theirs, strict=True)
            for other in theirs
        )

    def _has_an_opposite(self, comparison: Comparison) -> bool:
        """As in "the worst of you" for "the best among you"."""
        keys, source = comparison.wording.keys, self._corpus.concordance.keys
        return are_opposed(keys, self._around(comparison.start, comparison.stop), self._language) or any(
            are_opposed(keys[step.first : step.end], source(range(step.start, step.stop)), self._language)
            for step in comparison.changes
            if step.end - step.first <= 3
        )

    def _around(self, start: int, stop: int, after: int = 3) -> Sequence[str]:
        low, high = self._corpus.concordance.passage(start)
        return self._corpus.concordance.keys(range(max(start - 3, low), min(stop + after, high)))

    def _loses_a_negation(self, comparison: Comparison) -> bool:
        """Whether a translation is followed nearly word for word, but with a negation put in or left out."""
        source = self._corpus.concordance.keys(range(comparison.start, comparison.stop))
        ours, theirs = (self._negations(keys) for keys in (comparison.wording.keys, source))
        return ours != theirs and comparison.changed_words <= 2

    def _negations(self, keys: Sequence[str]) -> int:
        return sum(key in self._language.negations or key in self._language.negative_words for key in keys)

    def _is_negated(self, keys: Sequence[str]) -> bool:
        """ "No god but He" denies nothing about Him."""
        return self._negations(keys) > 0 and self._language.exceptions.isdisjoint(keys)


def renderings(
    corpus: Corpus, wording: Wording, aligned: Sequence[Comparison], records: range | None
) -> list[Comparison]:
    """The records that the English may render, best first, anywhere or among `records`."""
    if verbatim := [comparison for comparison in aligned if not comparison.changes]:
        return verbatim
    meaning = Meaning(corpus, wording)
    candidates: dict[range, Comparison | None] = {}
    for comparison in sorted(aligned, key=lambda comparison: -comparison.similarity)[: 2 * _CANDIDATES]:
        candidates.setdefault(corpus.records(comparison), comparison)
    likely = meaning.likely_records()
    if records is not None:
        likely = (
            [records]
            if (corpus.kind == "quran" and len(records) <= 10) or len(records) == 1
            else [one for one in likely if one.start in records]
        )
    comparisons = [meaning.compare(one, candidates.get(one)) for one in dict.fromkeys([*candidates, *likely])]
    return sorted(filter(None, comparisons), key=lambda comparison: -comparison.similarity)


def is_strong(comparison: Comparison) -> bool:
    return not comparison.changes or (
        comparison.similarity >= _STRONG and comparison.matched >= 2 and comparison.evidence >= 10
    )


def is_plausible(comparison: Comparison) -> bool:
    """Enough, where the writer has also named this very place."""
    return comparison.similarity >= _PLAUSIBLE and comparison.matched >= 2


def is_unrelated(corpus: Corpus, wording: Wording, records: range) -> bool:
    """Whether this is English, and no translation of the records has more than a stray word of it."""
    english = sum(key in corpus.concordance.index.term_ids for key in wording.keys) >= 0.9 * len(wording.keys)
    comparison = Meaning(corpus, wording).compare(records)
    return english and len(wording.keys) >= 5 and (not comparison or comparison.similarity < 0.2)
