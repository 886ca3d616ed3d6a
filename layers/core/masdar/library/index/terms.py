"""A term is a 64-bit hash: of a word, of a word as it is spelt, of a pair of words, or of a number."""

import zlib
from hashlib import blake2b
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]

_PREFIX_LETTERS = "وفبكلا"  # Part of the stored index: it must not follow a change in the prefix rules.


def _hash(text: str) -> int:
    return int.from_bytes(blake2b(text.encode(), digest_size=8).digest(), signed=True)


def word_term(key: str) -> int:
    """A word shares its top 20 bits with its prefixed forms, so that one disk page holds them all."""
    family = zlib.crc32(key.lstrip(_PREFIX_LETTERS).encode()) >> 12
    return (family - (1 << 19)) << 44 | _hash(key) & (1 << 44) - 1


def family_of(term: int) -> int:
    return term >> 44


def spelling_term(spelling: str) -> int:
    return _hash("=" + spelling)


def number_term(key: str) -> int:
    """Posted at the word before the number. With no word before it, `term ^ 1` is posted at the next."""
    return _hash("#" + key)


def pair_terms(words: Array) -> Array:
    """The terms of each word term and the next."""
    mixed = words.view(np.uint64) * np.uint64(0x9E3779B97F4A7C15)
    mixed ^= mixed >> np.uint64(29)
    pairs: Array = (mixed[:-1] * np.uint64(0xBF58476D1CE4E5B9) + mixed[1:]) * np.uint64(0x94D049BB133111EB)
    return pairs.view(np.int64)
