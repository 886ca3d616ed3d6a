"""The mushaf's spelling of each word of a verse, beside its everyday spelling."""

import itertools
import re
from collections.abc import Iterator
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from masdar.text.normalise import Token, fold, tokens

# (Uthmani words, keyboard words) that may make up one unit: «يَٰٓأَيُّهَا» is «يا أيها».
_SHAPES = [(1, 1), (1, 2), (1, 3), (2, 1)]
_SMALL_LETTER = re.compile("([وى]\u0670|\u0640?\u0670|\u0640?[\u06e6\u06e7]|\u06e5)")
_WEAK_LETTERS = str.maketrans("", "", "اويء")
# The nouns that the mushaf ends in «ت» in some places, where everyday spelling has «ة».
_OPEN_TA = re.compile(
    "(?:ا?[وف])?[بلك]?(?:رحم|نعم|امرا|سن|لعن|معصي|كلم|بقي|قر|فطر|شجر|جن|ابن|غياب|مرضا|جمال|بين)ت"
)
_TA_OF_A_NOUN = re.compile("(?<=[\u064e\u0651ا])ت(?=[\u064b-\u0650]$)")

has_small_letter = _SMALL_LETTER.search
# Marks that only a mushaf's spelling has.
in_mushaf_script = re.compile(
    "[\u0653\u0671\u06df-\u06e2\u06e5\u06e6\u06ea\u06ec\u06ed]|\u0640\u0670(?![نهذئ])|ى[\u0650-\u0651]|\u0650\u0651?ى"
).search


class Unit(NamedTuple):
    """The same stretch of a verse in both spellings: nearly always one word of each."""

    uthmani: list[Token]
    keyboard: list[Token]


def align(uthmani: str, keyboard: str) -> list[Unit]:
    left, right = tokens(uthmani), tokens(keyboard)
    units = []
    while left and right:
        shape = (1, 1)
        if left[0].key != right[0].key:
            shape = min(_SHAPES, key=lambda s: _distance(left[: s[0]], right[: s[1]]))
        units.append(Unit(left[: shape[0]], right[: shape[1]]))
        left, right = left[shape[0] :], right[shape[1] :]
    if left or right:
        raise ValueError("the two spellings are not of the same words")
    return units


def _distance(left: list[Token], right: list[Token]) -> tuple[int, int]:
    one, other = ("".join(token.key for token in side) for side in (left, right))
    consonants = Levenshtein.distance(_consonants(one), _consonants(other))
    return consonants, Levenshtein.distance(one, other)


def _consonants(key: str) -> str:
    """Doubled letters count once: the mushaf writes «الليل» with one lam."""
    return re.sub(r"(.)\1+", r"\1", key.translate(_WEAK_LETTERS))


def mushaf_spellings(written: str) -> set[str]:
    """The keys of an Uthmani word with each small letter left out or written in full: السموت, السموات, السماوات."""
    choices = [
        _readings(piece) if index % 2 else [piece] for index, piece in enumerate(_SMALL_LETTER.split(written))
    ]
    # The small و or ي after a pronoun only lengthens it: «بِهِۦ» is never «بهي».
    if (
        len(choices) > 1
        and not fold(choices[-1][0])
        and fold(choices[-3][0]).endswith("ه")
        and "\u0670" not in choices[-2][0]
    ):
        choices[-2] = choices[-2][:1]
    return {fold("".join(pieces)) for pieces in itertools.product(*choices)}


def keys_as_one_word(written: str) -> set[str]:
    """The same for a word or two, run together."""
    return {key.replace(" ", "") for key in mushaf_spellings(written)}


def _readings(small: str) -> list[str]:
    if small.endswith("\u0670"):
        return [small, "ا", "وا"] if small[0] == "و" else [small, "ا"]
    return [small, "و" if small == "\u06e5" else "ي"]


def with_closed_ta(keyboard: str) -> str | None:
    """«رَحْمَةَ» for «رَحْمَتَ», which Tanzil's everyday text keeps from the mushaf. The vowels tell a noun from a verb."""
    if _TA_OF_A_NOUN.search(keyboard) and _OPEN_TA.fullmatch(fold(keyboard)):
        return _TA_OF_A_NOUN.sub("ة", keyboard)
    return None


def spellings(uthmani: str, keyboard: str) -> tuple[list[str], list[tuple[str, int, int]]]:
    """A verse's keys in everyday spelling, and its other accepted spellings as (key, offset, width in words)."""
    keys: list[str] = []
    others: list[tuple[str, int, int]] = []
    for unit in align(uthmani, keyboard):
        finest = unit.uthmani if len(unit.uthmani) > len(unit.keyboard) else unit.keyboard
        others += [
            (key, len(keys), len(finest))
            for key in sorted(set(_as_one_word(unit, uthmani, keyboard)))
            if key != finest[0].key or len(finest) > 1
        ]
        keys += [token.key for token in finest]
    return keys, others


def _as_one_word(unit: Unit, uthmani: str, keyboard: str) -> Iterator[str]:
    yield "".join(token.key for token in unit.keyboard)
    if closed := with_closed_ta(keyboard[unit.keyboard[0].start : unit.keyboard[-1].end]):
        yield fold(closed)
    for side, text in ((unit.uthmani, uthmani), (unit.keyboard, keyboard)):
        if len(side) == 1:
            yield from mushaf_spellings(text[side[0].start : side[0].end])
