"""A text with some stretches replaced, and the way back to its own offsets."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from typing import NamedTuple


class Change(NamedTuple):
    start: int
    end: int
    text: str


class Rewriting:
    def __init__(self, source: str, changes: Iterable[Change]) -> None:
        """The changes are in order. One that overlaps the one before it is passed over."""
        self.source = source
        self._changes: list[Change] = []
        self._starts: list[int] = []  # of each replacement, in `text`
        self._ends: list[int] = []
        pieces: list[str] = []
        done = size = 0
        for change in changes:
            if change.start >= done:
                pieces += source[done : change.start], change.text
                size += change.start - done
                self._changes.append(change)
                self._starts.append(size)
                self._ends.append(size := size + len(change.text))
                done = change.end
        self.text = "".join(pieces) + source[done:]

    def start_in_source(self, offset: int) -> int:
        """What was taken out just before a stretch is no part of it."""
        last = bisect_right(self._starts, offset) - 1
        if last < 0:
            return offset
        change, past = self._changes[last], offset - self._ends[last]
        return change.end + past if past >= 0 else change.start

    def end_in_source(self, offset: int) -> int:
        """Nor is what was taken out just after it."""
        last = bisect_left(self._starts, offset) - 1
        return offset if last < 0 else self._changes[last].end + max(offset - self._ends[last], 0)

    def in_text(self, source_offset: int) -> int:
        last = bisect_right(self._changes, source_offset, key=lambda change: change.start) - 1
        return (
            source_offset if last < 0 else self._ends[last] + max(source_offset - self._changes[last].end, 0)
        )

    def takes_out(self, start: int, end: int) -> bool:
        """Whether anything was taken out from within this stretch of `text`."""
        within = self._changes[bisect_right(self._starts, start) : bisect_left(self._starts, end)]
        return any(
            not change.text or self.source[change.start : change.start + 1] == "<" for change in within
        )
