"""Following a surah through a book of tafsir by the verses that it quotes.

A book quotes verses from everywhere, but it takes those that it is explaining in their order. Many print several
verses as a block, and then quote a few words of each as they come to it.
"""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from masdar.tafsir.pages.texts import RUN, BookText, Quotes, QuranText

_NEXT_IN_BLOCK = 6  # letters between two verses
_PATIENCE = 40  # a quotation is worth crossing this many verses' worth of the book
_LONGEST_PART = 20  # verses, of a surah that a book treats only in part
_LONGEST_GAP = 6  # verses that are not quoted


class Place(NamedTuple):
    start: int  # of the comment
    section: range  # the verse's block and the comments under it


def places_of_verses(book: BookText, quran: QuranText) -> dict[int, Place]:
    quotes = quran.quotes_in(book)
    pace = max(len(book.letters) // len(quran.verses), 300)
    places: dict[int, Place] = {}
    expected = range(0)
    for surah in np.unique(quran.surahs).tolist():
        own, size = quotes.where(quran.surahs[quotes.verse] == surah), int((quran.surahs == surah).sum())
        likely = book.under_heading.get(surah, expected)
        chain = _in_order(own, quran, likely, pace)
        blocks = _blocks(chain)
        expected = range(0)
        if blocks and _is_treated(chain, size, vouched=len(blocks) > 3 or int(chain.start[0]) in likely):
            last = int(chain.end[-1])
            expected = range(last, last + _PATIENCE * pace)
            end = (
                min(likely.stop, expected.stop)
                if last in book.under_heading.get(surah, ())
                else last + 4 * pace
            )
            places |= _places(blocks, own, min(end, len(book.letters)))
    return places


def _in_order(quotes: Quotes, quran: QuranText, likely: range, pace: int) -> Quotes:
    """The weightiest series of quotations in which both the book and the surah go forwards."""
    weights = np.sqrt(np.minimum((quotes.end - quotes.start) / np.maximum(quran.sizes[quotes.verse], RUN), 1))
    weights *= np.where((quotes.start >= likely.start) & (quotes.start < likely.stop), 2, 1)
    distance = quotes.start / (_PATIENCE * pace)
    scores, before = np.zeros(len(weights)), np.full(len(weights), -1)
    for index in range(len(weights)):
        first = int(distance.searchsorted(distance[index] - 10))
        near = slice(first, index)
        may_precede = (quotes.verse[near] < quotes.verse[index]) & (
            quotes.end[near] <= quotes.start[index] + 2 * RUN
        )
        gains = np.where(may_precede, scores[near] + distance[near] - distance[index], 0)
        scores[index] = weights[index]
        if first < index and gains[best := gains.argmax()] > 0:
            scores[index] += gains[best]
            before[index] = first + best
    chain = [int(scores.argmax())] if len(scores) else []
    while chain and before[chain[-1]] >= 0:
        chain.append(before[chain[-1]])
    return quotes.where(np.array(chain[::-1], np.intp))


def _is_treated(chain: Quotes, verses: int, *, vouched: bool) -> bool:
    """Most of the surah, or of a long part of it. One block may only be quoted for another verse's sake."""
    count, spanned = len(chain.verse), chain.verse[-1] - chain.verse[0] + 1
    return vouched and (2 * count >= verses or (count >= _LONGEST_PART and 2 * count >= spanned))


def _blocks(chain: Quotes) -> list[Quotes]:
    breaks = np.flatnonzero(chain.start[1:] - chain.end[:-1] > _NEXT_IN_BLOCK) + 1
    return [chain.where(block) for block in np.split(np.arange(len(chain.verse)), breaks) if len(block)]


def _places(blocks: list[Quotes], quotes: Quotes, end: int) -> dict[int, Place]:
    places = {}
    for block, following in pairwise([*blocks, None]):
        assert block
        section = range(block.start[0], following.start[0] if following else end)
        start, last = int(block.end[-1]), int(block.verse[-1])
        if following and following.verse[0] - last <= _LONGEST_GAP:
            last = int(following.verse[0]) - 1
        under = quotes.where((quotes.start >= start) & (quotes.start < section.stop) & (quotes.rarity >= 1))
        start = min(start, section.stop - 1)
        for verse in range(block.verse[0], last + 1):
            again = under.start[(under.verse == verse) & (under.start >= start)]
            # The comments open with the block's first verse. One that is not quoted again follows the one before.
            if len(again) and verse > block.verse[0]:
                start = int(again[0])
            places[verse] = Place(start, section)
    return places
