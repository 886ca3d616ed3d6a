"""Lining a reading's words up with Hafs's, a surah at a time."""

from collections.abc import Iterator, Sequence

from rapidfuzz.distance import Levenshtein

# (the reading's words, Hafs's words) that may be one stretch: «مِن تَحْتِهَا» is «تَحْتَهَا», and «لَوْمَا» is «لَوْ مَا».
_SHAPES = ((1, 1), (1, 2), (2, 1))
_WEAK_LETTERS = str.maketrans("", "", "اويء")
_AHEAD = 3


def paired_words(own: Sequence[str], hafs: Sequence[str]) -> Iterator[tuple[range, range]]:
    """Stretches of the two lists of keys that correspond, from first to last. None is empty."""
    ours = theirs = 0
    while ours < len(own) and theirs < len(hafs):
        shape = (1, 1)
        if own[ours + 1 : ours + 2] != hafs[theirs + 1 : theirs + 2] and own[ours] != hafs[theirs]:
            shape = _best_start(own[ours : ours + 2 * _AHEAD], hafs[theirs : theirs + 2 * _AHEAD], _AHEAD)[1]
        yield range(ours, ours + shape[0]), range(theirs, theirs + shape[1])
        ours, theirs = ours + shape[0], theirs + shape[1]
    if ours < len(own) or theirs < len(hafs):
        raise ValueError("a reading does not have the words of the surah")


def _best_start(left: Sequence[str], right: Sequence[str], depth: int) -> tuple[int, tuple[int, int]]:
    """The least cost of the next `depth` stretches, and the shape of the first."""
    if not depth or not left or not right:
        return (len("".join([*left, *right])) * 3 if depth else 0), (0, 0)
    costs = []
    for ours, theirs in _SHAPES:
        if ours <= len(left) and theirs <= len(right):
            one, other = left[:ours], right[:theirs]
            cost = 2 * Levenshtein.distance(_consonants(one), _consonants(other)) + (ours != theirs)
            cost += Levenshtein.distance("".join(one), "".join(other))
            costs.append((cost + _best_start(left[ours:], right[theirs:], depth - 1)[0], (ours, theirs)))
            if not costs[0][0]:
                break
    return min(costs)


def _consonants(keys: Sequence[str]) -> str:
    return "".join(keys).translate(_WEAK_LETTERS)
