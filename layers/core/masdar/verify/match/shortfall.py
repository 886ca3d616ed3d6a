"""How far the least supported clause of a translation falls short.

Translators choose different words all through a text, while an added clause lacks support in one place.
"""

import numpy as np

from masdar.ranking.arrays import Floats
from masdar.verify.match.prose import CLAUSE_END, Prose
from masdar.verify.match.support import Support, heaviest_run

_FULL_CREDIT = 0.6
_EXPECTED = 0.55  # the share of full credit below which a word counts against its clause
_HEAVIEST = 3.0  # A rare word is as often a translator's own choice.


def shortfall(support: Support, quoted: Prose, credits: Floats, definiteness: Floats) -> float:
    """The arrays are of the telling words. One that always translates the same Arabic counts double."""
    weights = support.weights.clip(max=_HEAVIEST) * (1 + definiteness) / 2
    lacks = weights * (_EXPECTED - (credits / _FULL_CREDIT).clip(max=1))
    conjunctions = support.wording.language.conjunctions
    opens = [
        key in conjunctions or quoted.breaks_before(i, CLAUSE_END)
        for i, key in enumerate(support.wording.keys)
    ]
    clauses = np.cumsum(opens)[support.indexes]
    worst_clause = max(float(lacks[clauses == each].sum()) for each in set(clauses.tolist()))
    return (worst_clause + heaviest_run(lacks)) / 2
