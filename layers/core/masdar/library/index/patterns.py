"""What to look for, in terms that the index holds."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from masdar.library.index.terms import number_term, pair_terms, spelling_term, word_term
from masdar.text.normalise import is_arabic
from masdar.text.prefixes import ARTICLE, prefixed_forms, without_article_and_particles


class Slot(NamedTuple):
    """One of these terms must stand at its distance from the pattern's start."""

    distances: dict[int, int]
    # The words that this vouches for. A slot is not read if rarer ones have vouched for them all.
    covers: frozenset[int]
    letters: int = 0  # of its words. Until the index is read, the longest are the likeliest to be rare.


class Pattern(NamedTuple):
    slots: list[Slot]
    length: int  # in positions
    runs_on: bool = False  # whether it may continue on the next page


def word_forms(key: str) -> list[str]:
    """What a search for a word also finds. The index keeps these side by side."""
    return prefixed_forms(key, article=True)


def word(key: str, *, with_prefixes: bool = False) -> Pattern:
    if key.isdecimal():
        return _numbers([key])
    forms = word_forms(key) if with_prefixes and is_arabic(key) else [key]
    return Pattern([Slot(dict.fromkeys(map(word_term, forms), 0), frozenset([0]), len(key))], 1)


def phrase(keys: Sequence[str], spellings: Sequence[str] | None = None) -> Pattern:
    """Words in order, and with `spellings` spelt so. A number must stand where it does among them."""
    words = [index for index, key in enumerate(keys) if not key.isdecimal()]
    if not words:
        return _numbers(keys)
    if spellings:
        slots = [
            Slot({spelling_term(spellings[i]): at}, frozenset([at]), len(keys[i]))
            for at, i in enumerate(words)
        ]
    elif len(words) == 1:
        slots = word(keys[words[0]]).slots
    else:
        pairs = pair_terms(np.array([word_term(keys[index]) for index in words], np.int64)).tolist()
        letters = [len(keys[first]) + len(keys[second]) for first, second in pairwise(words)]
        slots = [Slot({term: at}, frozenset([at, at + 1]), letters[at]) for at, term in enumerate(pairs)]
    before = -1
    for index, key in enumerate(keys):
        if key.isdecimal():
            term = number_term(key)
            slots.append(Slot({term: before, term ^ 1: before + 1}, frozenset([-1 - index])))
        else:
            before += 1
    return Pattern(slots, len(words), runs_on=True)


def term(keys: Sequence[str]) -> Pattern:
    """A technical term, with or without an article and the commonest particles before it."""
    stem = without_article_and_particles(keys[0])
    # Without its article, a word of two letters is too often another word.
    heads = [keys[0]] if len(stem) < 3 else [keys[0], stem, ARTICLE + stem]
    forms = [form for head in heads for form in (head, "و" + head, "ب" + head, _after_lam(head))]
    firsts = [word_term(form) for form in dict.fromkeys(forms)]
    if len(keys) == 1:
        return Pattern([Slot(dict.fromkeys(firsts, 0), frozenset([0]))], 1)
    second = word_term(keys[1])
    opening = pair_terms(np.array([each for first in firsts for each in (first, second)], np.int64))[::2]
    slots = [Slot(dict.fromkeys(opening.tolist(), 0), frozenset([0, 1])), *phrase(keys).slots[1:]]
    return Pattern(slots, len(keys))


def _after_lam(key: str) -> str:
    return "ل" + (key[1:] if key.startswith(ARTICLE) else key)


def pairs(keys: Sequence[str]) -> list[Pattern]:
    """Each distinct pair of neighbouring words."""
    terms = pair_terms(np.array([word_term(key) for key in keys if not key.isdecimal()], np.int64))
    return [Pattern([Slot({term: 0}, frozenset([0]))], 2) for term in dict.fromkeys(terms.tolist())]


def _numbers(keys: Sequence[str]) -> Pattern:
    terms = [number_term(key) for key in keys]
    # Its length takes in the words on both sides, since it may be printed on the page of either.
    return Pattern([Slot({term: 0, term ^ 1: 0}, frozenset([n])) for n, term in enumerate(terms)], 2)
