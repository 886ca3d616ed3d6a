"""One ranking from words and vectors.

Scores are added, not ranks: on the benchmark's English sets that beats reciprocal rank fusion, which
forgets how far ahead a first place is.
"""

import math
from dataclasses import dataclass

import numpy as np

from masdar.notices import Notice, Value, notice
from masdar.ranking.arrays import Floats, Ints, Mask, best, contains
from masdar.ranking.evidence import Evidence
from masdar.ranking.semantic import Nearest
from masdar.ranking.types import MatchQuality

CANDIDATES = 24
EXACT, NEARLY, OTHER = range(3)

_VECTOR_WEIGHT = 1.0
# On the scale of `Candidate.strength`: the least that is returned, and the least for the best match of several words.
_FLOOR, _FLOOR_OF_BEST = 0.11, 0.185
_USUAL_MEANING = 0.45  # stands in for the vectors' opinion where there are none
_CROWD = 10  # A match stands out by its lead over the record in this place.


@dataclass(slots=True)
class Candidate:
    position: int
    tier: int
    relevance: float
    score: float  # relevance, with the record's prior
    strength: float
    similarity: float
    share: float  # of the query's words that its shown text has
    confidence: float = 1  # under 1, it may well not be what was asked for

    @property
    def quality(self) -> MatchQuality:
        return "exact_phrase" if self.tier == EXACT else "all_terms" if self.share == 1 else "related"

    @property
    def weak(self) -> bool:
        return self.tier == OTHER and self.confidence < 1


def by_words(
    evidence: Evidence, within: Mask | None = None, priors: Floats | None = None, count: int = CANDIDATES
) -> list[int]:
    """The best records of each tier by words alone."""
    scores = evidence.scores if priors is None else evidence.scores * (1 + priors)
    found = best(scores if within is None else scores * within, count).tolist()
    for tier in (evidence.exact, evidence.nearly):
        if len(tier):
            allowed = tier if within is None else tier[within[tier]]
            found += allowed[best(scores[allowed] + 1e-6, count)].tolist()
    return list(dict.fromkeys(found))


def fuse(
    evidence: Evidence, found: list[int], nearest: Nearest, priors: Floats | None = None
) -> list[Candidate]:
    """Verbatim matches first, then by score."""
    positions: Ints = np.array(sorted({*found, *nearest.cosines}), np.int64)
    tiers = np.where(
        contains(evidence.exact, positions),
        EXACT,
        np.where(contains(evidence.nearly, positions), NEARLY, OTHER),
    )
    shares = evidence.index.share_shown(evidence.concepts, positions)
    shares[contains(evidence.prefixed, positions)] = 1
    relevance = evidence.scores[positions]
    by_own_words = relevance * evidence.known
    strength, similarity = by_own_words, np.where(tiers == EXACT, 1, shares)
    meaning: Floats | float = _USUAL_MEANING
    if nearest.cosines:
        # A record without a vector is taken to be as near as any two records are.
        cosines = np.array(
            [nearest.cosines.get(position, nearest.usual_cosine) for position in positions.tolist()]
        )
        meaning = (cosines - nearest.usual_cosine) / max(1 - nearest.usual_cosine, 0.1)
        relevance = relevance + _VECTOR_WEIGHT * meaning
        strength, similarity = (strength + np.maximum(meaning, 0)) * 0.75, cosines.clip(0, 1)
    scores = relevance if priors is None else relevance + np.abs(relevance) * priors[positions]
    order = np.lexsort((-scores.round(4), tiers))
    lead = (scores - np.sort(scores)[-_CROWD:][:1]).clip(0) * evidence.known**2
    confidence = _confidence(evidence, by_own_words, meaning, lead)
    is_answered = len(evidence.concepts) == 1 or strength.max(initial=0) >= _FLOOR_OF_BEST
    floor = _FLOOR if is_answered else _FLOOR_OF_BEST
    order = order[((tiers < OTHER) | (strength >= floor))[order]]
    columns = (positions, tiers, relevance, scores, strength, similarity.round(3), shares, confidence)
    return list(map(Candidate, *(column[order].tolist() for column in columns)))


def _confidence(evidence: Evidence, by_words: Floats, meaning: Floats | float, lead: Floats) -> Floats:
    """A match is likelier to be right the closer it is, the more it stands out, and the more was asked of it."""
    if evidence.may_be_quotation:  # A made-up saying shares most of its words with some true one.
        return (by_words + lead) / 0.78
    asked = math.log(max(len(evidence.concepts), 1))
    return (by_words + lead + 0.3 * meaning + 0.15 * asked) / 0.74


def caveats(evidence: Evidence, shown: list[Candidate], searched: Value) -> list[Notice]:
    """What a reader must know before taking the results for what was asked."""
    notices = []
    if not shown:
        notices.append(notice("nothing_matches", searched=searched))
    elif shown[0].weak:
        notices.append(notice("weak_results", searched=searched))
    elif shown[0].tier != EXACT and len(evidence.concepts) > 1:
        notices.append(notice("not_verbatim"))
    if evidence.unknown:
        notices.append(notice("unknown_words", words=evidence.unknown[:8]))
    if evidence.corrections:
        corrections = [
            notice("spelling_correction", typed=typed, corrected=corrected)
            for typed, corrected in evidence.corrections.items()
        ]
        notices.append(notice("also_searched_as", corrections=corrections))
    return notices
