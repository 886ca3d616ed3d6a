"""The text being checked, as words and punctuation."""

from bisect import bisect_left
from collections.abc import Iterable
from itertools import accumulate

from masdar.text.flat import flat_punctuation, flat_tokens


class Draft:
    """`flat` is the text as patterns read it: each key and each mark of punctuation, followed by a space."""

    def __init__(self, text: str, calls: Iterable[tuple[int, int]] = ()) -> None:
        """`calls` has the offsets at which a note is called, and at which that note begins."""
        self.text = text
        self.tokens = flat_tokens(text)
        self.keys = [token.key for token in self.tokens]
        self.size = len(self.tokens)
        self._starts = [token.start for token in self.tokens]
        ends = [0, *(token.end for token in self.tokens)]
        # The punctuation before each word, and after the last.
        self.gaps = [
            flat_punctuation(text[a:b]) for a, b in zip(ends, [*self._starts, len(text)], strict=True)
        ]
        pieces = [f"{key} {gap}" for key, gap in zip(self.keys, self.gaps[1:], strict=True)]
        self.flat = f" {self.gaps[0]}{''.join(pieces)}"
        self.flat_starts = list(accumulate(map(len, pieces), initial=1 + len(self.gaps[0])))
        # The first words of the notes that are called just before a word.
        self.notes: dict[int, list[int]] = {}
        for marker, note in calls:
            self.notes.setdefault(self.word_from(marker), []).append(self.word_from(note))

    def word_from(self, offset: int) -> int:
        """The first word that starts at or after an offset in the text."""
        return bisect_left(self._starts, offset)

    def word_from_flat(self, position: int) -> int:
        return min(bisect_left(self.flat_starts, position), self.size)

    def flat_end(self, end: int) -> int:
        """Where the punctuation after the words before `end` begins in `flat`."""
        return self.flat_starts[end] - len(self.gaps[end])

    def written(self, first: int, end: int) -> str:
        return self.text[self.tokens[first].start : self.tokens[end - 1].end]

    def between(self, word: int) -> str:
        """What is written between this word and the one before it."""
        start = self.tokens[word - 1].end if word else 0
        return self.text[start : self.tokens[word].start if word < self.size else None]

    def next_break(self, word: int, marks: str, limit: int) -> int:
        """The first word after `word` that follows one of these marks, or else `limit`."""
        wanted = set(marks)
        return next((i for i in range(word + 1, limit) if not wanted.isdisjoint(self.gaps[i])), limit)

    def last_break(self, word: int, marks: str, limit: int) -> int:
        """The last word up to `word` that follows one of these marks, or else `limit`."""
        wanted = set(marks)
        return next((i for i in range(word, limit, -1) if not wanted.isdisjoint(self.gaps[i])), limit)
