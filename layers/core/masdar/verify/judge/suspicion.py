"""How likely it is that a word of an English quotation has been swapped.

Every score is in log odds. The weights are those that `benchmarks.verify_translations_weights` prints.
"""

from collections.abc import Callable, Iterator, Sequence
from math import log

from masdar.entailment import Likelihoods
from masdar.verify.match import Part, Swap

WORD_WEIGHTS = (-0.76, -2.18, 1.43, 2.3, 4.1, -1.9, -0.59, -0.72, -3.15)  # of `word_evidence`
CLAUSE_WEIGHTS = (-0.24, 0.15, 1.0)  # of `model_evidence`, for a clause against itself with the source's word
PART_WEIGHTS = (-0.02, 0.41, 1.64)  # and for a whole part against a translation

WORTH_ASKING = -1.3
_MOST_ASKED = 2  # of the words of one part
_UNSUSPECTED = -4.0  # the least that a part scores


def suspects(part: Part) -> list[tuple[float, Swap]]:
    """The likeliest swaps, each with its score by words alone."""
    scored = ((weighed(word_evidence(swap), WORD_WEIGHTS), swap) for swap in part.swaps)
    return sorted(scored, key=lambda each: -each[0])[:_MOST_ASKED]


def suspicions(part: Part, ask: Callable[[str, str], Likelihoods]) -> Iterator[float]:
    """The model overlooks a word in a sentence, and sees it between two clauses that differ in no other."""
    yield _UNSUSPECTED
    for score, swap in suspects(part):
        if swap.restored and score > WORTH_ASKING:
            yield score + weighed(model_evidence(ask(swap.restored, swap.clause)), CLAUSE_WEIGHTS)
        else:
            yield score


def word_evidence(swap: Swap) -> list[float]:
    signs = swap.signs
    return [
        log(signs.link + 0.03),
        signs.best_link,
        signs.left_over,
        signs.usual_left_over,
        signs.opposed,
        signs.phrased,
        log(signs.loneliness),
        log(signs.words),
        1.0,
    ]


def model_evidence(answer: Likelihoods) -> list[float]:
    return [*(log((each + 0.001) / (1.001 - each)) for each in answer), 1.0]


def weighed(evidence: Sequence[float], weights: Sequence[float]) -> float:
    return sum(each * weight for each, weight in zip(evidence, weights, strict=True))
