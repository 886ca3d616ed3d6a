"""Learning which words translate which, from Arabic texts and their translations.

This is IBM Model 1, run in both directions at once. A link counts as far as both directions agree on it, which
keeps out words that only tend to stand together.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from masdar.ranking.arrays import Arrays, Floats, Ints, pack_terms, spread
from masdar.ranking.phrases import PhraseIndex

_ROUNDS = 5
_MOST_CELLS = 10_000_000  # pairs of words. The shortest texts are taken first, as they teach the most.
_ORDER = 3.0  # how strongly a word is expected at about the same point of the translation
_UNTRANSLATED = 0.002
_FEWEST_LINKS = 0.6
_LEAST_SHARE = 0.01


class Texts(NamedTuple):
    """Text `t` is `lengths[t]` of `words` from `starts[t]`. A word is the number of its stem."""

    stems: list[str]
    words: Ints
    starts: Ints
    lengths: Ints


def texts_of(phrases: PhraseIndex, stem: Callable[[str], str | None], skipped: Ints | None = None) -> Texts:
    """The documents of an index, less the words that have no stem and the first `skipped` words of each."""
    numbers: dict[str, int] = {}
    stems = (stem(term) for term in phrases.term_ids)
    by_term = [numbers.setdefault(each, len(numbers)) if each else -1 for each in stems]
    at_place = np.full(phrases.document_starts[-1], -1, np.int32)
    found = np.repeat(by_term, np.diff(phrases.term_starts))
    at_place[phrases.places[found >= 0]] = found[found >= 0]
    if skipped is not None:
        at_place[spread(phrases.document_starts[:-1], skipped)] = -1
    places = np.flatnonzero(at_place >= 0)
    starts = places.searchsorted(phrases.document_starts)
    return Texts(list(numbers), at_place[places], starts[:-1], np.diff(starts))


def learn(arabic: Texts, translated: Texts) -> Arrays:
    """How often each two stems translate each other. Translated text `t` renders Arabic text `t % size`."""
    originals = np.arange(len(translated.starts)) % len(arabic.starts)
    cells = arabic.lengths[originals] * translated.lengths
    order = np.argsort(cells, kind="stable")
    chosen = order[(cells[order] > 0) & (cells[order].cumsum() <= _MOST_CELLS)]
    ours, theirs = _Side(translated, chosen), _Side(arabic, originals[chosen])

    # A cell is one word of a translation with one word of its Arabic.
    widths = np.repeat(theirs.lengths, ours.lengths)
    rows = np.repeat(np.arange(len(ours.words), dtype=np.int32), widths)
    columns = spread(np.repeat(theirs.starts, ours.lengths), widths).astype(np.int32)
    pairs, pair_of = np.unique(
        ours.words[rows].astype(np.int64) * len(arabic.stems) + theirs.words[columns], return_inverse=True
    )
    words, arabic_words = np.divmod(pairs, len(arabic.stems))
    nearness = np.exp(-_ORDER * np.abs(ours.points[rows] - theirs.points[columns]))

    def chances(links: Floats, given: Ints, rivals: Ints) -> Floats:
        """Each cell's chance against the other cells of its row, or of its column."""
        shares = links / (np.bincount(given, links)[given] + 1)
        scores: Floats = shares.astype(np.float32)[pair_of] * nearness
        scores /= (np.bincount(rivals, scores) + _UNTRANSLATED * shares.mean()).astype(np.float32)[rivals]
        return scores

    links: Floats = np.ones(len(pairs))
    for number in range(_ROUNDS if len(pairs) else 0):
        agreed = chances(links, arabic_words, rows) * chances(links, words, columns)
        links = np.bincount(pair_of, agreed if number > 1 else np.sqrt(agreed)).astype(float)
    kept = links >= _FEWEST_LINKS
    kept &= links >= _LEAST_SHARE * np.minimum(
        np.bincount(words, links)[words], np.bincount(arabic_words, links)[arabic_words]
    )
    return {
        "stems": pack_terms(translated.stems),
        "arabic_stems": pack_terms(arabic.stems),
        "words": words[kept].astype(np.int32),
        "arabic_words": arabic_words[kept].astype(np.int32),
        "links": links[kept].astype(np.float32),
    }


class _Side:
    """Some texts, one after another, with how far through its text each word stands."""

    def __init__(self, texts: Texts, chosen: Ints) -> None:
        self.lengths = texts.lengths[chosen]
        self.starts = self.lengths.cumsum() - self.lengths
        self.words = texts.words[spread(texts.starts[chosen], self.lengths)]
        offsets = spread(np.zeros_like(self.starts), self.lengths)
        self.points = ((offsets + 0.5) / np.repeat(self.lengths, self.lengths)).astype(np.float32)
