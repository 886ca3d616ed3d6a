"""BM25 over postings whose weights are worked out when a corpus is loaded."""

from array import array
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from masdar.ranking.arrays import (
    Arrays,
    Floats,
    Ints,
    group_starts,
    pack_terms,
    spread,
    unpack_terms,
)

# A posting's byte is its weight in seven bits, and whether the term is in the text that results show.
_LEVELS = 254
# How much a word counts as lacking when another reading stands in for it.
_GUESSED = 0.3


class WordBag:
    """The words of each document, with what each occurrence counts for."""

    def __init__(self, documents: int) -> None:
        self._size = documents
        self._ids: dict[str, int] = {}
        self._words = array("i")
        self._runs: list[tuple[int, int, float, bool]] = []

    def add(self, document: int, keys: Sequence[str], weight: float = 1, *, shown: bool = True) -> None:
        """Words that are not `shown`, such as another translation's, are evidence for ranking only."""
        ids = self._ids
        self._words.extend([ids.setdefault(key, len(ids)) for key in keys])
        self._runs.append((len(keys), document, weight, shown))

    def vocabulary(self) -> Arrays:
        """The words, commonest first."""
        counts, words = np.bincount(self._words, minlength=len(self._ids)), list(self._ids)
        order = np.argsort(-counts, kind="stable")
        return {
            "words": pack_terms(words[index] for index in order),
            "counts": counts[order].astype(np.int32),
        }

    def index(self, terms_of: Callable[[str], Iterable[str]], k1: float, b: float) -> Arrays:
        run_lengths, *by_run = (np.array(column) for column in zip(*self._runs, strict=True))
        documents, weights, shown = (np.repeat(column, run_lengths) for column in by_run)
        lengths = np.bincount(documents, weights, self._size)
        words, documents, weights, shown = self._merge(np.array(self._words), documents, weights, shown)

        term_ids: dict[str, int] = {}
        by_word = [
            [term_ids.setdefault(t, len(term_ids)) for t in dict.fromkeys(terms_of(w))] for w in self._ids
        ]
        sizes = np.array([len(ids) for ids in by_word], np.int32)
        flat = np.array([number for ids in by_word for number in ids], np.int32)
        terms = flat[spread((np.cumsum(sizes) - sizes)[words], sizes[words])]
        repeated = (np.repeat(column, sizes[words]) for column in (documents, weights, shown))
        terms, documents, weights, shown = self._merge(terms, *repeated)

        saturation = k1 * (1 - b + b * lengths / max(lengths.mean(), 1e-9))
        levels = np.maximum(np.rint(weights / (weights + saturation[documents]) * (_LEVELS // 2)), 1)
        frequency = np.bincount(terms, np.minimum(weights, 1), len(term_ids))
        return {
            "terms": pack_terms(term_ids),
            "term_starts": group_starts(terms, len(term_ids)),
            "documents": documents.astype(np.min_scalar_type(self._size)),
            "levels": levels.astype(np.uint8) * 2 + shown,
            "idf": np.log1p((self._size - frequency + 0.5) / (frequency + 0.5)).astype(np.float32),
            "size": np.array(self._size),
        }

    def _merge(self, *columns: np.ndarray) -> tuple[np.ndarray, ...]:
        """One row for each term and document, in that order."""
        terms, documents, weights, shown = columns
        if not len(terms):
            return columns
        order = np.argsort(terms.astype(np.int64) * self._size + documents)
        terms, documents = terms[order], documents[order].astype(np.int32)
        starts = np.flatnonzero(np.diff(terms, prepend=-1) | np.diff(documents, prepend=-1))
        sums = np.add.reduceat(weights[order].astype(np.float32), starts)
        return terms[starts], documents[starts], sums, np.logical_or.reduceat(shown[order], starts)


@dataclass(frozen=True)
class Concept:
    """One thing that a query asks for. A document scores by whichever of its `readings` fits best."""

    word: str  # as typed
    term: str  # a document that shows this term has the word
    readings: Sequence[Mapping[str, float]]  # each weighs some terms


class Scored(NamedTuple):
    scores: Floats  # for each document, from 0 to 1
    known: float  # how much of the query's weight is in words that the corpus has
    unknown: list[str]


class Bm25:
    def __init__(self, arrays: Arrays) -> None:
        self._ids = {term: number for number, term in enumerate(unpack_terms(arrays["terms"]))}
        self._starts, self._documents = arrays["term_starts"], arrays["documents"]
        self._levels, self._idf = arrays["levels"], arrays["idf"]
        self.size = int(arrays["size"])
        self._rarest = float(np.log1p(2 * self.size))

    def idf(self, term: str) -> float:
        """0 for a term that no document has."""
        return float(self._idf[self._ids[term]]) if term in self._ids else 0

    def frequency(self, term: str) -> int:
        span = self._span(term)
        return int(span.stop - span.start)

    def documents(self, term: str, *, shown: bool = False) -> Ints:
        """Those that have the term or, if `shown`, have it in the text that results show."""
        span = self._span(term)
        documents: Ints = self._documents[span]
        return documents[self._levels[span] % 2 == 1] if shown else documents

    def score(self, concepts: Sequence[Concept]) -> Scored:
        total, lacking, unknown = 0.0, 0.0, []
        for concept in concepts:
            weight = max(
                sum(w * self.idf(term) for term, w in reading.items()) for reading in concept.readings
            )
            total += weight
            absent = sum(w for term, w in concept.readings[0].items() if term not in self._ids)
            lacking += self._rarest * absent * (_GUESSED if weight and len(concept.readings) > 1 else 1)
            if not weight:
                unknown.append(concept.word)
        scores = self._sum(pair for c in concepts if len(c.readings) == 1 for pair in c.readings[0].items())
        for concept in concepts:
            if len(concept.readings) > 1:
                scores += np.maximum.reduce([self._sum(reading.items()) for reading in concept.readings])
        if not total:
            return Scored(scores, 0, unknown)
        scores *= 1 / total
        return Scored(scores, total / (total + lacking), unknown)

    def share_shown(self, concepts: Sequence[Concept], documents: Ints) -> Floats:
        """For each document, the share of the concepts that are in its shown text."""
        found = np.zeros(len(documents))
        wanted = documents.astype(self._documents.dtype)
        for concept in concepts:
            span = self._span(concept.term)
            if len(listed := self._documents[span]):
                places = listed.searchsorted(wanted)
                found += (listed.take(places, mode="clip") == wanted) & self._levels[span].take(
                    places, mode="clip"
                )
        return found / max(len(concepts), 1)

    def _span(self, term: str) -> slice:
        number = self._ids.get(term)
        return slice(0, 0) if number is None else slice(self._starts[number], self._starts[number + 1])

    def _sum(self, weighted_terms: Iterable[tuple[str, float]]) -> Floats:
        scores = np.zeros(self.size, np.float32)
        for term, weight in weighted_terms:
            if term in self._ids:
                span = self._span(term)
                gain = self._levels[span] * np.float32(weight * self.idf(term) / _LEVELS)
                np.add.at(scores, self._documents[span], gain)
        return scores
