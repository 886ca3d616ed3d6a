"""A verse of Hafs's count as the other readings have it."""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from typing_extensions import TypedDict

from masdar.quran.readings.names import ReadingName
from masdar.text.normalise import tokens


class ReadingVerse(TypedDict):
    """An offset counts the words of Hafs's verse, in everyday spelling, from 0."""

    text: str
    numbers: list[tuple[int, int]]  # (offset, number): the reading's own verse number from that word on
    joins: list[tuple[int, int, int]]  # (offset, words here, words of Hafs), where these are not one and one
    everyday: list[
        tuple[int, str]
    ]  # (offset, everyday spelling), for a word whose letters or vowels are not Hafs's


ReadingVerses: TypeAlias = dict[ReadingName, ReadingVerse]


class ReadingsRecord(TypedDict):
    surah: int
    ayah: int
    readings: ReadingVerses  # Four readings do not count the first basmala, and lack it.


class Stretch(NamedTuple):
    """Characters `start` to `end` of a reading's text stand for `width` words of Hafs, from `offset`."""

    offset: int
    width: int
    start: int
    end: int


def stretches(verse: ReadingVerse) -> Iterator[Stretch]:
    joins = {offset: (count, width) for offset, count, width in verse["joins"]}
    words, index, offset = tokens(verse["text"]), 0, 0
    while index < len(words):
        count, width = joins.get(offset, (1, 1))
        yield Stretch(offset, width, words[index].start, words[index + count - 1].end)
        index, offset = index + count, offset + width
