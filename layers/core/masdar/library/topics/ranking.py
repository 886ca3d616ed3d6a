"""The pages that are most about a question: by their chapter's heading, their words and their neighbours'."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from masdar.db.database import Connection
from masdar.library.catalogue import titles_of, work_title
from masdar.library.hits import Hit, locate
from masdar.library.index.layout import BODY, FOOT, HEADING, Layout
from masdar.library.index.occurrences import Occurrence, Occurrences, page_key, page_keys, split_page
from masdar.library.index.postings import run_starts
from masdar.library.index.reader import Reader
from masdar.library.index.terms import Array
from masdar.library.snapshot import LibrarySnapshot, Segment, View
from masdar.library.topics.evidence import Evidence, gather
from masdar.library.topics.particles import PARTICLES
from masdar.library.topics.question import Question
from masdar.text.normalise import words
from masdar.text.roots import arabic_root
from masdar.text.stems import arabic_stem

MOST_RESULTS = 100
_HEADINGS_READ = 100
_PAGE_WORDS = 250
_TOGETHER = 0.5  # the power of the share of the question that a page has, which multiplies its score
_SATURATION = 1.0
_FOOTNOTES = 0.3  # what the editor's words count for, beside the author's
_NEIGHBOURS = 0.4  # the share of a page's score that comes from the pages on each side
_REACH = 4  # pages
_HEADING = 0.6
_OWN_WORDS = 0.5  # the share of a heading's score that depends on its having no other words
_HEADING_WORDS = 40  # A longer one is a paragraph, and only its opening is read.
_ROOT_IN_HEADING = 0.6
_OWN_SCIENCE = 0.3
_SAME_WORK, _SAME_PLACE = 0.9, 0.6  # what is left of a score, for each better page there
_NEARBY = 10  # records
_LABELS = frozenset(map(arabic_stem, words("كتاب باب فصل مسألة مبحث مطلب فرع القول ذكر بيان هذا حكم أحكام")))


class Searched(NamedTuple):
    arabic: str
    weight: float
    stands_for: str


class Topical(NamedTuple):
    hits: list[Hit]
    headings: list[str | None]  # for each hit, the heading on its page that has the question's terms
    terms: list[Searched]
    total: int
    total_is_lower_bound: bool
    view: View


class _Scored(NamedTuple):
    keys: Array  # of pages or of headings
    scores: Array

    def best(self, count: int) -> dict[int, float]:
        kept = np.arange(len(self.keys))
        if len(kept) > count:
            kept = np.flatnonzero(self.scores >= np.partition(self.scores, -count)[-count])
        kept = kept[np.lexsort((self.keys[kept], -self.scores[kept]))[:count]]
        return dict(zip(self.keys[kept].tolist(), self.scores[kept].tolist(), strict=True))


class TopicSearch:
    def __init__(
        self, connection: Connection, snapshot: LibrarySnapshot, view: View, kinds: Sequence[int]
    ) -> None:
        self._connection, self._snapshot, self._view = connection, snapshot, view
        self._reader = Reader(connection, view)
        # A heading is part of the body.
        self._worth = np.array([BODY in kinds, _FOOTNOTES * (FOOT in kinds), BODY in kinds], float)

    def pages(self, question: Question, limit: int, offset: int) -> Topical:
        if not (question.concepts and self._view.shares):
            return Topical([], [], [], 0, False, self._view)
        evidence = gather(self._reader, question.concepts)
        terms = _searched(question, evidence)
        if not evidence.found:
            return Topical([], [], terms, 0, False, self._view)
        layouts = self._reader.layouts(evidence.found)
        scored = [self._score(segment, layout, evidence, question) for segment, layout in layouts.items()]
        pages, headings = (
            _Scored(*map(np.concatenate, zip(*each, strict=True))) for each in zip(*scored, strict=True)
        )
        scores, titles = self._with_headings(pages, headings, evidence, question)
        ranked = self._varied(scores)[:MOST_RESULTS]
        shown = ranked[offset : offset + limit]
        hits = self._hits(shown, evidence, layouts)
        is_cut = len(pages.keys) > len(ranked) or not evidence.is_whole
        return Topical(hits, [titles.get(page) for page in shown], terms, len(ranked), is_cut, self._view)

    def _score(
        self, segment: Segment, layout: Layout, evidence: Evidence, question: Question
    ) -> tuple[_Scored, _Scored]:
        """The segment's pages, and its headings."""
        units, scores = _unit_scores(layout, *evidence.found[segment], evidence)
        kinds = layout.kinds[units]
        scores *= self._worth[kinds]
        of_unit = np.zeros(len(layout.starts) + 1)
        of_unit[units] = scores
        # A page with both is scored at its body. Bodies lie in reading order, so neighbours are adjacent.
        partners = layout.partners[units]
        so_far = np.cumsum(of_unit)
        beside = (so_far.take(units + _REACH, mode="clip") - so_far.take(units - _REACH - 1, mode="clip")) / (
            2 * _REACH + 1
        )
        on_page = (1 - _NEIGHBOURS) * scores + _NEIGHBOURS * beside * (kinds == BODY)
        scores = np.where(kinds == HEADING, scores, on_page)
        keys, kept = page_keys(segment, layout, evidence.area[segment], units)
        kept &= (self._worth[kinds] > 0) & ((kinds != FOOT) | (partners == units) | (of_unit[partners] == 0))
        favour = np.array([self._favour(rank, question) for rank in segment.ranks.tolist()])
        scores *= favour[segment.starts.searchsorted(layout.starts[units], "right") - 1]
        pages, headings = kept & (kinds != HEADING), kept & (kinds == HEADING)
        return _Scored(keys[pages], scores[pages]), _Scored(keys[headings], scores[headings])

    def _favour(self, rank: int, question: Question) -> float:
        return 1 + _OWN_SCIENCE * question.categories.get(self._snapshot.books[rank].category_id or 0, 0)

    def _with_headings(
        self, pages: _Scored, headings: _Scored, evidence: Evidence, question: Question
    ) -> tuple[dict[int, float], dict[int, str]]:
        """The scores of the best pages and of those that open the best chapters, and those chapters' titles."""
        scores = pages.best(MOST_RESULTS)
        best = [split_page(key) for key in headings.best(_HEADINGS_READ)]
        titles = titles_of(self._connection, [(self._snapshot.books[rank].id, id_) for rank, id_ in best])
        openings = [page_key(rank, title.page_id) for (rank, _), title in zip(best, titles, strict=True)]
        # A heading may stand at the foot of a page, with its chapter on the next.
        near = np.isin(pages.keys, [*openings, *(page + 1 for page in openings)])
        of_page = dict(zip(pages.keys[near].tolist(), pages.scores[near].tolist(), strict=True))
        texts = {}
        meter = _HeadingMeter(evidence)
        for (rank, _), title, page in zip(best, titles, openings, strict=True):
            score = _HEADING * meter.score(title.text) * self._favour(rank, question)
            score += max(of_page.get(page, 0), of_page.get(page + 1, 0))
            if score > scores.get(page, 0):
                scores[page], texts[page] = score, title.text
        return scores, texts

    def _varied(self, scores: dict[int, float]) -> list[int]:
        """Best first, where a page counts for less after others of its work, in any edition."""
        of_work: Counter[tuple[str, str | None]] = Counter()
        works: dict[int, tuple[str, str | None]] = {}
        lessened: dict[int, float] = {}
        for page in sorted(scores, key=lambda page: (-scores[page], page)):
            rank, _ = split_page(page)
            if rank not in works:
                works[rank] = work_title(self._snapshot.books[rank]), self._snapshot.books[rank].author
            is_near = not lessened.keys().isdisjoint(range(page - _NEARBY, page + _NEARBY + 1))
            lessened[page] = scores[page] * _SAME_WORK ** of_work[works[rank]] * _SAME_PLACE**is_near
            of_work[works[rank]] += 1
        return sorted(lessened, key=lambda page: -lessened[page])

    def _hits(self, pages: list[int], evidence: Evidence, layouts: dict[Segment, Layout]) -> list[Hit]:
        ranks = list({split_page(page)[0] for page in pages})
        ids = np.array([split_page(page)[1] for page in pages])
        parts = []
        for segment, layout in layouts.items():
            if (wanted := evidence.area[segment] & np.isin(segment.ranks, ranks)).any():
                numbers, at = evidence.found[segment]
                likely = np.isin(layout.ids[layout.units(at)], ids)
                parts.append(Occurrences.place(segment, layout, wanted, at[likely], numbers[likely]))
        found = Occurrences.joined(parts)
        found = found.where((found.kinds != HEADING) & (self._worth[found.kinds] > 0))
        # Where only the table of contents has the words, the page's opening is shown.
        on_pages = {page: here or [Occurrence(BODY, 0, 0)] for page, here in found.on(pages).items()}
        weights = [term.weight * evidence.weights[term.concept] for term in evidence.terms]
        patterns = [term.pattern for term in evidence.terms]
        return locate(self._connection, self._snapshot, on_pages, patterns, "relaxed", weights)


def _unit_scores(layout: Layout, numbers: Array, at: Array, evidence: Evidence) -> tuple[Array, Array]:
    """The units that have any term, and BM25 over the concepts, from 0 to 1. In a heading, once is enough."""
    count = len(evidence.terms)
    units, numbers = np.divmod(np.sort(layout.units(at) * count + numbers), count)
    concepts = np.array([term.concept for term in evidence.terms])[numbers]
    shares = np.array([term.weight for term in evidence.terms])[numbers]
    firsts = np.flatnonzero(run_starts(units) | run_starts(concepts))
    uses, surest = np.add.reduceat(shares, firsts), np.maximum.reduceat(shares, firsts)
    units, concepts = units[firsts], concepts[firsts]
    lengths = np.minimum(layout.ends(units) - layout.starts[units], 20 * _PAGE_WORDS)
    is_heading = layout.kinds[units] == HEADING
    lengths[is_heading & (units == len(layout.starts) - 1)] = 1  # The last unit's end is not recorded.
    in_text = uses / (uses + _SATURATION * (0.5 + 0.5 * lengths / _PAGE_WORDS))
    scores = np.where(is_heading, 1 / (1 + lengths / _HEADING_WORDS), in_text) * surest
    firsts = np.flatnonzero(run_starts(units))
    weights = evidence.weights[concepts]
    covered = np.add.reduceat(weights, firsts)
    return units[firsts], np.add.reduceat(scores * weights, firsts) * covered**_TOGETHER


@lru_cache(maxsize=1 << 14)
def _stem_and_root(key: str) -> tuple[str, str] | None:
    stem = arabic_stem(key)
    is_empty = key in PARTICLES or stem in _LABELS or key.isdecimal()
    return None if is_empty else (stem, arabic_root(key))


def _telling(text: str) -> list[tuple[str, str]]:
    return [each for each in map(_stem_and_root, words(text)[:_HEADING_WORDS]) if each]


class _HeadingMeter:
    """Scores a heading by its text, which shows the terms that were too common to read, and other inflections."""

    def __init__(self, evidence: Evidence) -> None:
        self._weights = evidence.weights.tolist()
        self._by_root: dict[str, list[tuple[int, float, set[str], set[str]]]] = {}
        for term in evidence.terms:
            if telling := _telling(term.arabic):
                stems, roots = map(set, zip(*telling, strict=True))
                for handle in telling[0]:
                    self._by_root.setdefault(handle, []).append((term.concept, term.weight, stems, roots))

    def score(self, heading: str) -> float:
        """How much of the question it has, lessened by how much else it has."""
        telling = _telling(heading)
        stems, roots = {stem for stem, _ in telling}, {root for _, root in telling}
        met: dict[int, float] = {}
        used: set[str] = set()
        for handle in self._by_root.keys() & (stems | roots):
            for concept, weight, its_stems, its_roots in self._by_root[handle]:
                if likeness := 1 if its_stems <= stems else _ROOT_IN_HEADING * (its_roots <= roots):
                    met[concept] = max(met.get(concept, 0), weight * likeness)
                    used |= its_stems | its_roots
        own_share = sum(stem in used or root in used for stem, root in telling) / max(len(telling), 1)
        return sum(self._weights[concept] * met[concept] for concept in sorted(met)) * (
            1 - _OWN_WORDS * (1 - own_share)
        )


def _searched(question: Question, evidence: Evidence) -> list[Searched]:
    """Weightiest first. A concept that is in none of the books weighs nothing."""
    weights = evidence.weights / (evidence.weights.max() or 1)
    terms = [
        Searched(
            term.arabic,
            round(float(term.weight * weights[term.concept]), 2),
            question.concepts[term.concept].asked,
        )
        for term in evidence.terms
    ]
    return sorted(terms, key=lambda term: -term.weight)
