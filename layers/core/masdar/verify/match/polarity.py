"""Whether a translation denies what its source denies, by the vote of the source's other translations.

One of them alone misleads: a translator writes "did We not show" for "We showed", or "only" for "none but".
"""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from masdar.languages import Language

_ENGLISH_ONLY = re.compile(r"\b(?:only|alone|merely)\b")
_ENGLISH_FAINT = re.compile(
    r"\b(?:without|lest|nay|naught|nought|un\w{4,}(?:ing|ed|able|ful)|unaware|\w{3,}less)\b"
)
_LOST, _ADDED = 0.3, 0.52  # shares of the vote
_FAINTLY = 0.5  # of a vote, where a faint negation on one side may answer to a sure one on the other
_OWN = 0.5  # the share of the vote that the quotation's own language has


class Negations(NamedTuple):
    sure: int
    faint: int  # words that may or may not stand for one, such as "without"
    exceptions: int
    onlys: int


def negations_in(keys: Sequence[str], language: Language) -> Negations:
    """An empty key stands for a pause."""
    is_english, text = language.code == "en", " ".join(key or "|" for key in [*keys, ""])
    faint, only = (_ENGLISH_FAINT, _ENGLISH_ONLY) if is_english else (language.faint_negation, language.only)
    # "No, no" is one.
    sure = sum(language.denies(key) and key != last for last, key in pairwise(["", *filter(None, keys)]))
    sure += sum(language.negation_pairs.get(two, 0) for two in pairwise(keys))
    sure += len(language.placed_negation.findall(text)) if language.placed_negation else 0
    return Negations(
        sure,
        len(faint.findall(text)) if faint else 0,
        sum(key in language.exceptions for key in keys),
        len(only.findall(text)) if only else 0,
    )


def votes(quoted: Negations, own: Sequence[Negations], english: Sequence[Negations]) -> tuple[float, float]:
    """The shares of the vote by which the quotation has lost a negation, and has gained one."""
    groups = [(weight, group) for weight, group in ((_OWN, own), (1 - _OWN, english)) if group]
    total = sum(weight for weight, _ in groups)
    leanings = [
        (weight / total / len(group), _leaning(quoted, each)) for weight, group in groups for each in group
    ]
    return sum(share * max(-way, 0) for share, way in leanings), sum(
        share * max(way, 0) for share, way in leanings
    )


def is_kept(quoted: Negations, own: Sequence[Negations], english: Sequence[Negations]) -> bool:
    lost, added = votes(quoted, own, english)
    return bool(own or english) and lost < _LOST and added < _ADDED


def _leaning(quoted: Negations, witness: Negations) -> float:
    """-1 if the quotation has fewer, and 1 if it has more, once a limit is put in the same way in both."""
    unmatched = quoted.exceptions - witness.exceptions
    theirs = witness.sure + min(max(unmatched, 0), max(witness.onlys - quoted.onlys, 0))
    as_only = min(max(-unmatched, 0), max(quoted.onlys - witness.onlys, 0))
    if (lacking := theirs - quoted.sure - as_only) > 0:
        return -_FAINTLY if lacking <= quoted.faint - witness.faint else -1
    if (spare := quoted.sure - theirs) > 0:
        return _FAINTLY if spare <= witness.faint - quoted.faint else 1
    return 0
