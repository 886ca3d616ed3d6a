"""A commentary on a run of verses, in parts. They are planned from sizes alone, so that only one part is read."""

import re
from collections.abc import Sequence
from typing import NamedTuple

_PART_BYTES, _ALL_PARTS_BYTES = 10_000, 30_000
_FIELDS_BYTES = 250  # of a passage, besides its text
_BREAKS = (re.compile(r"\n+|[.؟?!][\s\"»)]*+(?![.\d])"), re.compile(r"\s+"))


class Piece(NamedTuple):
    passage: int
    number: int  # from 0
    of: int

    def cut_from(self, text: str) -> str:
        """The pieces of a text join to make it again."""
        return text[self._start(text, self.number) : self._start(text, self.number + 1)]

    def _start(self, text: str, number: int) -> int:
        if number in (0, self.of):
            return len(text) if number else 0
        aim = len(text) * number // self.of
        reach = aim + len(text) // self.of // 10
        return next((found.end() for pattern in _BREAKS if (found := pattern.search(text, aim, reach))), aim)


def plan(sizes: Sequence[int], commentaries: int) -> list[list[Piece]]:
    """Short passages share a part, and a long one has several. `commentaries` is how many share the answer."""
    limit = min(_PART_BYTES, _ALL_PARTS_BYTES // commentaries)
    parts: list[list[Piece]] = []
    room = 0
    for passage, size in enumerate(size + _FIELDS_BYTES for size in sizes):
        if size <= room:
            parts[-1].append(Piece(passage, 0, 1))
            room -= size
        else:
            pieces = -(-size // limit)
            parts += [[Piece(passage, number, pieces)] for number in range(pieces)]
            room = limit - size
    return parts
