"""Words that their vowels set off from the unvowelled prose around them, as a pasted verse's do."""

import re
from collections.abc import Iterator

from masdar.verify.text.diacritics import is_vowelled
from masdar.verify.text.draft import Draft
from masdar.verify.text.stock_phrases import STOCK

# Writers put a shadda or a tanwin on their own words too.
_has_a_short_vowel = re.compile("[\u064e-\u0650]").search
_LONGEST_PARTICLE = 3  # letters; some printers leave such words bare inside a verse, and God's name too


def is_set_off(draft: Draft, first: int, end: int) -> bool:
    """Whether these words are vowelled and those just before them are not."""
    if not is_vowelled(draft.written(first, min(first + 6, end))):
        return False
    before = range(max(first - 2, 0), first)
    is_stock = len(STOCK.cover(draft.keys[first:end])) == end - first
    return not is_stock and not any(is_vowelled(draft.written(word, word + 1)) for word in before)


def stretches(draft: Draft) -> Iterator[tuple[int, int]]:
    """Each run of vowelled words that has plain ones beside it in its line."""
    if not _has_a_short_vowel(draft.text):
        return
    first = last = -1
    plain_before = False
    for word in range(draft.size + 1):
        new_line = word == draft.size or "\n" in draft.gaps[word]
        vowelled = word < draft.size and _has_a_short_vowel(draft.text, *draft.tokens[word][1:]) is not None
        plain = word < draft.size and not vowelled and not _may_be_left_bare(draft.keys[word])
        if first >= 0 and (plain or new_line):
            if plain_before or not new_line:
                yield first, last + 1
            first = -1
        if vowelled:
            first, last = first if first >= 0 else word, word
        plain_before = plain or (plain_before and not new_line)


def _may_be_left_bare(key: str) -> bool:
    return len(key) <= _LONGEST_PARTICLE or key.endswith("لله")
