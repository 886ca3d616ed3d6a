"""Glyphs become lines. A line is drawn from left to right, so its Arabic has to be put back in reading order."""

import re
import unicodedata
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from masdar.documents.readers.pdf.glyphs import UNKNOWN, Glyph
from masdar.text.normalise import HONORIFICS

# Around the digits of a raised number, until the page's notes are known.
RAISED, LOWERED = "\x02", "\x03"
_WORD_GAP = 0.17  # of the font's size
_VOWELS = re.compile("[\u064b-\u0652]")
_SHAPED = re.compile(rf"(?![{''.join(HONORIFICS)}])[\ufb00-\ufdff\ufe70-\ufefc]")

# These read a line with one letter for each glyph: R or L for a letter's direction, D for a digit, N for the
# raised digit of a note, which follows the words that it marks, and ":" for what may join two numbers.
_LEFT_TO_RIGHT = re.compile(r"L(?:[^R]*L)?(?:[ :]*D(?::?D)*)?|D(?::?D)*|N+")
_RIGHT_TO_LEFT = re.compile(r"(?:N+[.:]*)?R(?:[^L]*R)?")
_PAIRS = (("(", ")"), ("[", "]"), ("{", "}"), ("«", "»"))


@dataclass
class Line:
    text: str
    left: float
    right: float
    baseline: float
    size: float
    lost_vowels: bool


def lines_of(glyphs: list[Glyph]) -> list[Line]:
    for glyph in glyphs:
        glyph.text = _letters(glyph.text)
    directions = Counter(_direction(glyph.text) for glyph in glyphs)
    lines = [_line(row, directions["R"] > directions["L"]) for row in _rows(glyphs)]
    lines = [line for line in lines if line.text]
    _turn_brackets([line for line in lines if "R" in map(_direction, line.text)])
    return lines


@cache
def _letters(text: str) -> str:
    """The letters that a font's shapes stand for."""
    text = _SHAPED.sub(lambda shape: unicodedata.normalize("NFKC", shape[0]).strip(), text)
    return re.sub(
        "[\x00-\x08\ue000-\uf8ff]", UNKNOWN, re.sub("[\u200b\u200e\u200f\u202a-\u202e\ufeff]", "", text)
    )


@cache
def _direction(text: str) -> str:
    if text.startswith(RAISED):
        return "N"
    kinds = {unicodedata.bidirectional(character) for character in text}
    if kinds == {"NSM"}:
        return "M"
    for name, wanted in {"R": {"R", "AL"}, "L": {"L"}, "D": {"EN", "AN"}, " ": {"WS"}}.items():
        if kinds & wanted:
            return name
    return ":" if "CS" in kinds else "."


def _is_mark(glyph: Glyph) -> bool:
    return _direction(glyph.text) == "M" or (glyph.text == UNKNOWN and glyph.right == glyph.left)


def _rows(glyphs: list[Glyph]) -> Iterator[list[Glyph]]:
    """Programs draw a page in reading order, line by line, which keeps columns apart."""
    row: list[Glyph] = []
    level: Glyph | None = None
    for glyph in (glyph for glyph in glyphs if glyph.text):
        if not _is_mark(glyph):
            if level and abs(glyph.baseline - level.baseline) > 0.6 * max(glyph.size, level.size):
                yield row
                row, level = [], None
            level = glyph if level is None or glyph.size > level.size else level
        row.append(glyph)
    if level:
        yield row


def _line(row: list[Glyph], page_is_arabic: bool) -> Line:
    solid = sorted((glyph for glyph in row if not _is_mark(glyph)), key=_middle)
    lost_vowels = _attach_marks(row)
    size, baseline = Counter((glyph.size, glyph.baseline) for glyph in solid).most_common(1)[0][0]
    texts, reach = [], solid[0].left
    for before, glyph in zip([None, *solid], solid, strict=False):
        if before and before.text == glyph.text and abs(_middle(glyph) - _middle(before)) < size / 20:
            continue  # Drawn twice, to look bold.
        texts += [" "] * (glyph.left - reach > _WORD_GAP * size)
        is_raised = (
            glyph.text.isdecimal() and glyph.size < 0.9 * size and glyph.baseline > baseline + size / 8
        )
        texts.append(f"{RAISED}{glyph.text}{LOWERED}" if is_raised else glyph.text)
        reach = max(reach, glyph.right)
    text = "".join(_in_reading_order(texts, page_is_arabic)).replace(LOWERED + RAISED, "")
    return Line(" ".join(text.split()), solid[0].left, reach, baseline, size, lost_vowels)


def _middle(glyph: Glyph) -> float:
    return (glyph.left + glyph.right) / 2


def _attach_marks(row: list[Glyph]) -> bool:
    """Say whether vowels were left out. A loose mark's letter is a guess, and a wrong vowel is a false alarm."""
    lost_vowels = False
    solid = [index for index, glyph in enumerate(row) if not _is_mark(glyph)]
    for index, mark in enumerate(row):
        if _is_mark(mark):
            following = bisect_left(solid, index)
            beside = [row[each] for each in solid[max(following - 1, 0) : following + 1]]
            # Whichever way Arabic is drawn, a mark comes between its letter and the next one, to the left.
            letter = (
                max(beside, key=_middle) if "R" in (_direction(each.text) for each in beside) else beside[0]
            )
            kept = _VOWELS.sub("", mark.text.replace(UNKNOWN, ""))
            lost_vowels |= kept != mark.text and _direction(letter.text) == "R"
            letter.text += kept
    return lost_vowels


def _in_reading_order(texts: list[str], page_is_arabic: bool) -> list[str]:
    kinds = "".join(map(_direction, texts))
    strong = re.sub("[^RL]", "", kinds)
    ends = {strong[0], strong[-1]} if strong else {"R", "L"}
    if ends == {"R"} or (len(ends) == 2 and page_is_arabic):
        return _from_the_right(texts, kinds)
    for run in _RIGHT_TO_LEFT.finditer(kinds):
        texts[run.start() : run.end()] = _from_the_right(texts[run.start() : run.end()], run[0])
    return texts


def _from_the_right(texts: list[str], kinds: str) -> list[str]:
    """Numbers and Latin words are turned twice, and so keep their order."""
    for run in _LEFT_TO_RIGHT.finditer(kinds):
        texts[run.start() : run.end()] = reversed(texts[run.start() : run.end()])
    return texts[::-1]


def _turn_brackets(lines: list[Line]) -> None:
    """In Arabic a bracket is drawn mirrored. Some programs record the one typed, and some the one drawn."""
    for opening, closing in _PAIRS:
        either = re.escape(opening + closing)
        for line in lines:
            line.text = re.sub(rf"(?<![^\s:])[{either}](?=[\w{RAISED}])", opening, line.text)
            line.text = re.sub(rf"(?<=[^\s:{either}])[{either}](?![\w{RAISED}])", closing, line.text)
