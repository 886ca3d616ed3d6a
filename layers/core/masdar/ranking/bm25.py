"""BM25 over postings whose weights are worked out when a corpus is loaded."""

from array import array
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from masdar.ranking.arrays import (
    NO_INTS,
    Arrays,
    Floats,
    Ints,
    numbering,
    pack_terms,
    spread,
    unpack_terms,
)

# A posting's byte is its weight in seven bits, and whether the term is in the text that results show.
_LEVELS = 254
# How much a word counts as lacking when another reading stands in for it.
_GUESSED = 0.3
# A term has a list of postings for each page of this many documents, so that two bytes can number them.
_PAGE = 1 << 16
_BLOCK = 1 << 11  # documents indexed at a time


class WordBag:
    """The words of each document, with what each occurrence counts for."""

    def __init__(self, documents: int) -> None:
        self._size = documents
        self._ids = numbering()
        self._words = array("i")
        self._runs: list[tuple[int, int, float, bool]] = []

    def add(self, document: int, keys: Sequence[str], weight: float = 1, *, shown: bool = True) -> None:
        """Words that are not `shown`, such as another translation's, are evidence for ranking only."""
        self._words.fromlist(list(map(self._ids.__getitem__, keys)))
        self._runs.append((len(keys), document, weight, shown))

    def vocabulary(self) -> Arrays:
        """The words, commonest first."""
        counts, words = np.bincount(self._words, minlength=len(self._ids)), list(self._ids)
        order = np.argsort(-counts, kind="stable")
        return {
            "words": pack_terms(words[index] for index in order),
            "counts": counts[order].astype(np.int32),
        }

    def index(
        self, terms_of: Callable[[str], Iterable[str]], k1: float, b: float, counted: int | None = None
    ) -> Arrays:
        """Lengths and rarity are measured among `counted` documents, if the rest are empty."""
        counted = counted or self._size
        run_lengths, documents, weights, shown = (
            np.array(column) for column in zip(*self._runs, strict=True)
        )
        run_starts, words = np.cumsum(run_lengths) - run_lengths, np.frombuffer(self._words, np.int32)
        lengths = np.bincount(documents, weights * run_lengths, self._size)
        saturation = k1 * (1 - b + b * lengths / max(lengths.sum() / counted, 1e-9))

        term_ids: dict[str, int] = {}
        by_word = [
            [term_ids.setdefault(t, len(term_ids)) for t in dict.fromkeys(terms_of(w))] for w in self._ids
        ]
        sizes = np.array([len(ids) for ids in by_word], np.int32)
        flat, firsts = (
            np.array([number for ids in by_word for number in ids], np.int32),
            np.cumsum(sizes) - sizes,
        )

        pages, frequency, blocks = -(-self._size // _PAGE), np.zeros(len(term_ids)), []
        for first in range(0, self._size, _BLOCK):
            runs = np.flatnonzero((documents >= first) & (documents < first + _BLOCK))
            by_run = (np.repeat(column[runs], run_lengths[runs]) for column in (documents, weights, shown))
            found, *columns = self._merge(words[spread(run_starts[runs], run_lengths[runs])], *by_run)
            repeated = (np.repeat(column, sizes[found]) for column in columns)
            terms, holders, counts, seen = self._merge(flat[spread(firsts[found], sizes[found])], *repeated)
            levels = np.maximum(np.rint(counts / (counts + saturation[holders]) * (_LEVELS // 2)), 1)
            frequency += np.bincount(terms, np.minimum(counts, 1), len(term_ids))
            lists = terms * pages + first // _PAGE
            blocks.append((lists, (holders % _PAGE).astype(np.uint16), levels.astype(np.uint8) * 2 + seen))
        return {
            "terms": pack_terms(term_ids),
            **_postings(blocks, len(term_ids) * pages),
            "idf": np.log1p((counted - frequency + 0.5) / (frequency + 0.5)).astype(np.float32),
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


def _postings(blocks: Sequence[tuple[Ints, Ints, Ints]], count: int) -> Arrays:
    """Join blocks of postings, each in order of its lists, into `count` lists."""
    sizes = sum(np.bincount(lists, minlength=count) for lists, _, _ in blocks)
    starts = np.concatenate([[0], np.cumsum(sizes)]).astype(np.int32)
    documents, levels, free = (
        np.zeros(starts[-1], np.uint16),
        np.zeros(starts[-1], np.uint8),
        starts[:-1].copy(),
    )
    for lists, block_documents, block_levels in blocks:
        added = np.bincount(lists, minlength=count).astype(np.int32)
        places = spread(free, added)
        documents[places], levels[places] = block_documents, block_levels
        free += added
    return {"term_starts": starts, "documents": documents, "levels": levels}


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
        self._pages = -(-self.size // _PAGE)
        self._rarest = float(np.log1p(2 * self.size))

    def idf(self, term: str) -> float:
        """0 for a term that no document has."""
        return float(self._idf[self._ids[term]]) if term in self._ids else 0

    def frequency(self, term: str) -> int:
        return sum(span.stop - span.start for _, span in self._lists(term))

    def documents(self, term: str, *, shown: bool = False) -> Ints:
        """Those that have the term or, if `shown`, have it in the text that results show."""
        found = [NO_INTS]
        for page, span in self._lists(term):
            documents = self._documents[span].astype(np.int32) + page * _PAGE
            found.append(documents[self._levels[span] % 2 == 1] if shown else documents)
        return np.concatenate(found)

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
                scores += self._best(concept.readings)
        if not total:
            return Scored(scores, 0, unknown)
        scores *= 1 / total
        return Scored(scores, total / (total + lacking), unknown)

    def share_shown(self, concepts: Sequence[Concept], documents: Ints) -> Floats:
        """For each document, the share of the concepts that are in its shown text."""
        found = np.zeros(len(documents))
        pages, wanted = documents // _PAGE, (documents % _PAGE).astype(self._documents.dtype)
        for concept in concepts:
            for page, span in self._lists(concept.term):
                listed = self._documents[span]
                places = listed.searchsorted(wanted)
                held = (listed.take(places, mode="clip") == wanted) & (pages == page)
                found += held & self._levels[span].take(places, mode="clip")
        return found / max(len(concepts), 1)

    def _lists(self, term: str) -> list[tuple[int, slice]]:
        """Each page on which the term has postings, and where they are."""
        if (number := self._ids.get(term)) is None:
            return []
        starts = self._starts[number * self._pages : (number + 1) * self._pages + 1].tolist()
        return [
            (page, slice(start, end)) for page, (start, end) in enumerate(pairwise(starts)) if end > start
        ]

    def _gains(self, term: str, weight: float) -> Iterator[tuple[int, Ints, Floats]]:
        """For each page, its first document, and the documents counted from that with what the term adds to each."""
        for page, span in self._lists(term):
            yield (
                page * _PAGE,
                self._documents[span],
                self._levels[span] * np.float32(weight * self.idf(term) / _LEVELS),
            )

    def _sum(self, weighted_terms: Iterable[tuple[str, float]]) -> Floats:
        scores = np.zeros(self.size, np.float32)
        for term, weight in weighted_terms:
            for first, documents, gains in self._gains(term, weight):
                np.add.at(scores[first:], documents, gains)
        return scores

    def _best(self, readings: Sequence[Mapping[str, float]]) -> Floats:
        scores = self._sum(readings[0].items())
        for reading in readings[1:]:
            if len(reading) > 1:
                np.maximum(scores, self._sum(reading.items()), out=scores)
            elif reading:  # Most are one term, and need not pass over every document.
                for first, documents, gains in self._gains(*next(iter(reading.items()))):
                    np.maximum.at(scores[first:], documents, gains)
        return scores
