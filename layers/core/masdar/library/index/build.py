"""Index a book's pages, a stretch at a time.

In a stretch the bodies follow one another, so a phrase runs on over a page turn. Then come the footnotes and
the headings. An empty position stands between two units wherever a phrase must not cross.
"""

import re
import struct
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from masdar.db.database import Connection
from masdar.errors import SourceError
from masdar.library.index.layout import BODY, BORROWED, FOOT, HEADING, Layout
from masdar.library.index.postings import SEGMENT_CAPACITY, Postings
from masdar.library.index.terms import number_term, pair_terms, spelling_term, word_term
from masdar.library.model import Page
from masdar.library.words import spelling, spelt, without_turns
from masdar.text.normalise import WRITTEN_WORD, keys_of

STRETCH_WORDS = 400_000
# A stretch also indexes this many words of the next one, so no phrase may be longer.
LONGEST_PHRASE = 5_000
_MOST_BORROWED = 1_000  # pages
_MOST_REMEMBERED = 400_000

_VOWELS = re.compile("[\u064b-\u0652]+")
_TOKEN = struct.Struct("=qq")  # the terms of a word and its spelling, or of a number and 0


class Tokenised(NamedTuple):
    page: Page
    body: bytes
    foot: bytes


class _Unit(NamedTuple):
    tokens: bytes
    id: int
    leaf: int  # the same for a page's body and its footnotes
    kind: int
    continues: bool


@lru_cache(maxsize=1 << 17)
def _word_terms(written: str) -> tuple[int, ...]:
    return tuple(map(word_term, keys_of(written)))


def _tokens_of(written: str) -> bytes:
    if written.isdecimal():
        return _TOKEN.pack(number_term(keys_of(written)[0]), 0)
    # Most words that are new to the loader are old ones with other vowels, which no key depends on.
    terms = _word_terms(_VOWELS.sub("", written))
    if len(terms) == 1:
        return _TOKEN.pack(terms[0], spelling_term(spelling(written)))
    return b"".join(_TOKEN.pack(word_term(key), spelling_term(word)) for key, word in spelt(written))


class _Remembered(dict[str, bytes]):
    """The tokens of what stands between two spaces. Tokenising is most of a load, and `lru_cache` is slower."""

    def __missing__(self, run: str) -> bytes:
        if len(self) >= _MOST_REMEMBERED:
            self.clear()
        written = WRITTEN_WORD.findall(run)
        self[run] = tokens = _tokens_of(run) if written == [run] else b"".join(map(self.__getitem__, written))
        return tokens


_REMEMBERED = _Remembered()


def _tokens(text: str) -> bytes:
    return b"".join(map(_REMEMBERED.__getitem__, without_turns(text).split()))


def stretches(pages: Iterable[Page]) -> Iterator[tuple[list[Tokenised], list[Tokenised]]]:
    """Each stretch's own pages, and those that it borrows from the next."""
    own: list[Tokenised] = []
    borrowed: list[Tokenised] = []
    size = bodies = feet = 0
    for page in pages:
        tokenised = Tokenised(page, _tokens(page.body), _tokens(page.foot))
        if size < STRETCH_WORDS:
            own.append(tokenised)
            size += _size(tokenised)
            continue
        borrowed.append(tokenised)
        bodies, feet = bodies + _word_count(tokenised.body), feet + _word_count(tokenised.foot)
        has_enough = bodies >= LONGEST_PHRASE and (feet >= LONGEST_PHRASE or not page.foot)
        if has_enough or len(borrowed) >= _MOST_BORROWED:
            yield own, borrowed
            own, borrowed, size, bodies, feet = borrowed, [], sum(map(_size, borrowed)), 0, 0
    if own:
        yield own + borrowed, []


def _size(tokenised: Tokenised) -> int:
    return 1 + (len(tokenised.body) + len(tokenised.foot)) // _TOKEN.size


def _word_count(tokens: bytes) -> int:
    return int(np.count_nonzero(np.frombuffer(tokens, np.int64)[1::2]))


def _follows(before: Page, page: Page) -> bool:
    """Whether nothing is missing between two records."""
    if before.part and page.part and before.part != page.part:
        return False
    if page.id == before.id + 1:
        return True
    return before.number is not None and page.number == before.number + 1


def _carries_a_note(before: Page, page: Page) -> bool:
    """An = at the end of one page's notes, or at the start of the next's, says that a note goes on."""
    return bool(before.foot and page.foot) and (before.foot.endswith("=") or page.foot.startswith("="))


def _units(own: list[Tokenised], borrowed: list[Tokenised]) -> list[_Unit]:
    bodies, feet = [], []
    before: Page | None = None
    unbroken = note_unbroken = False
    for leaf, (page, body, foot) in enumerate(own + borrowed):
        page_id = page.id if leaf < len(own) else BORROWED
        follows = before is not None and _follows(before, page)
        unbroken &= follows
        if body:
            bodies.append(_Unit(body, page_id, leaf, BODY, unbroken))
            unbroken = True
        note_unbroken &= follows and before is not None and _carries_a_note(before, page)
        if foot:
            feet.append(_Unit(foot, page_id, leaf, FOOT, note_unbroken))
            note_unbroken = True
        before = page
    headings = [(heading.id, _tokens(heading.text)) for page, _, _ in own for heading in page.headings]
    titles = [
        _Unit(tokens, title_id, leaf, HEADING, False)
        for leaf, (title_id, tokens) in enumerate(headings, len(own) + len(borrowed))
        if tokens
    ]
    return bodies + feet + titles


def write_stretch(
    connection: Connection, own: list[Tokenised], borrowed: list[Tokenised]
) -> tuple[int, int] | None:
    """Write the pages' index as a new segment, and return its id and size; None if they have no words."""
    units = _units(own, borrowed)
    if not units:
        return None
    terms, spellings = np.frombuffer(b"".join(unit.tokens for unit in units), np.int64).reshape(-1, 2).T
    counts = np.array([len(unit.tokens) // _TOKEN.size for unit in units])
    is_word = spellings != 0
    words_so_far = np.cumsum(is_word)
    words = np.diff(words_so_far[np.cumsum(counts) - 1], prepend=0)
    lengths = np.maximum(words, 1)  # Numbers with no word beside them still need a place.
    ends = np.cumsum(lengths + [not unit.continues for unit in units])
    size = int(ends[-1]) + 1
    if size > SEGMENT_CAPACITY:
        raise SourceError("a page has millions of words, which is more than can be indexed")
    starts = ends - lengths
    within = words_so_far - 1 - np.repeat(np.cumsum(words) - words, counts)
    positions = np.repeat(starts, counts) + np.maximum(within, 0)
    word_positions = positions[is_word]
    adjacent = np.diff(word_positions) == 1
    postings = Postings.gather(
        np.concatenate([terms ^ (within < 0), spellings[is_word], pair_terms(terms[is_word])[adjacent]]),
        1,
        np.concatenate([positions, word_positions, word_positions[:-1][adjacent]]),
    )

    _, ids, pages, kinds, _ = zip(*units, strict=True)
    _, first_units, page_numbers = np.unique(pages, return_index=True, return_inverse=True)
    layout = Layout(starts, np.array(ids), first_units[page_numbers], np.array(kinds))
    [(segment,)] = connection.execute(
        "INSERT INTO segments VALUES (-nextval('segment_numbers'), %s, %b) RETURNING id",
        [size, layout.packed()],
    )
    postings.write(connection, segment)
    return segment, size
