"""A run of verses in each reading, word by word at Hafs's places."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from masdar.quran.readings import OTHER_READINGS, ReadingName
from masdar.quran.readings.records import ReadingVerse, stretches
from masdar.quran.spelling import keys_as_one_word
from masdar.text.normalise import words
from masdar.verify.match.verses import VerseText, Word
from masdar.verify.text.spelling import usual


class ReadingText(NamedTuple):
    """Places count from the first verse's first word."""

    verses: list[VerseText]
    words: list[Word]
    numbers: list[int]  # the reading's own verse number at each place; 0 in a basmala that it does not count
    spellings: dict[int, frozenset[str]]  # where they are not Hafs's


def reading_texts(
    hafs: Sequence[VerseText], held: Sequence[Mapping[ReadingName, ReadingVerse]]
) -> dict[ReadingName, ReadingText]:
    texts: dict[ReadingName, ReadingText] = {}
    for name in (name for name in OTHER_READINGS if any(name in readings for readings in held)):
        text = texts[name] = ReadingText([], [], [], {})
        for usual_verse, readings in zip(hafs, held, strict=True):
            _extend(text, usual_verse, readings.get(name))
    return texts


def _extend(text: ReadingText, hafs: VerseText, verse: ReadingVerse | None) -> None:
    origin, own, numbers = len(text.words), hafs, [0] * len(hafs.words)
    if verse:
        own, everyday = VerseText(verse["text"], []), dict(verse["everyday"])
        for offset, width, start, end in stretches(verse):
            printed = verse["text"][start:end]
            typed = [word.keyboard for word in hafs.words[offset : offset + width]]
            if offset in everyday:
                typed = _by_place(everyday[offset], width)
                text.spellings.update(enumerate(_spellings(printed, typed), origin + offset))
            own.words.extend(Word(printed, keyboard, start, end) for keyboard in typed)
        for offset, number in verse["numbers"]:
            numbers[offset:] = [number] * (len(numbers) - offset)
    text.verses.append(own)
    text.words.extend(own.words)
    text.numbers.extend(numbers)


def _by_place(everyday: str, width: int) -> list[str]:
    typed = everyday.split()
    return typed if len(typed) == width else [everyday, *[""] * (width - 1)]


def _spellings(printed: str, typed: list[str]) -> Iterator[frozenset[str]]:
    """As in Hafs's index, a key that stands for several places ends in "+" and their number.

    One word for two leaves neither place a word of its own, so each has a key that no quoted word can equal.
    """
    width = f"+{len(typed)}" * (len(typed) > 1)
    whole = {usual(key) + width for key in keys_as_one_word(printed) | keys_as_one_word(" ".join(typed))}
    for index, word in enumerate(typed):
        alone = {usual("".join(words(word)))} if all(typed) else {f"+{key}" for key in words(" ".join(typed))}
        yield frozenset(alone if index else alone | whole)
