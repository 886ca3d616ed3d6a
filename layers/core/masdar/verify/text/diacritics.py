"""Hamzas and vowels that contradict a source. Those that are merely left off never do."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from masdar.text.normalise import bare
from masdar.text.prefixes import CONJUNCTIONS

_VOWELS = {
    mark: vowel
    for vowel, marks in {
        "a": "\u064e", "u": "\u064f", "i": "\u0650", "-": "\u0652\u06e1",
        "an": "\u064b\u08f0", "un": "\u064c\u08f1\u065e", "in": "\u064d\u08f2",
        # In the King Fahd Complex's fonts these are tanwin. In IndoPak, Turkish and Indonesian mushafs they are long.
        "an u": "\u0657", "in i": "\u0656",
    }.items()
    for mark in marks
}  # fmt: skip
_SHADDA = "\u0651"
# Some mushafs write tanwin before ب as one vowel and a small meem.
_SMALL_MEEM = re.compile("[\u06e2\u06ed]")
# Regional mushafs write a second hamza as an alif with a vowel.
_ALIF_AFTER_HAMZA = re.compile("(?<=ء\u064e)ا(?=[\u064e-\u0650])")
_LETTER_AND_MARKS = re.compile("([\u0621-\u064a\u0671-\u06d3])([^\u0621-\u064a\u0671-\u06d3]*)")
_SAME_LETTER = str.maketrans(dict.fromkeys("أإؤئـ", "ء") | {"ى": "ي", "ی": "ي", "ک": "ك", "ة": "ه"})

_VOWEL_MARKS = re.compile(f"[{''.join(_VOWELS)}{_SHADDA}\u0670\u200e\u200f]")
has_vowels = re.compile(f"[{''.join(_VOWELS)}{_SHADDA}]").search
has_hamza = re.compile("[أإآ\u0653-\u0655\ufe81-\ufe88\ufef5-\ufefa]").search


class _Letter(NamedTuple):
    letter: str
    vowel: str
    doubled: bool


def is_vowelled(text: str) -> bool:
    return 3 * sum(character in _VOWELS for character in text) >= len(bare(text)) > 0


def without_vowels(text: str) -> str:
    return _VOWEL_MARKS.sub("", text).replace("\u0671", "ا")


def hamza_contradicts(quoted: str, source: str) -> bool:
    """«أن» for «إن», or «أتى» for «آتى»."""
    ours, theirs = bare(quoted), bare(source)
    if len(theirs) == len(ours) + 1 and theirs[0] in CONJUNCTIONS:  # quoted from after its conjunction
        theirs = theirs[1:]
    if ours == theirs or len(ours) != len(theirs):
        return False
    # A last hamza is typed on the alif whatever its vowel: «بنبأ» for «بنبإ».
    for index, pair in enumerate(zip(ours[:-1], theirs[:-1], strict=True)):
        # Mushafs write «الآخرة» with a plain hamza on the lam-alif.
        if {*pair} == {"أ", "إ"} or ({*pair} == {"أ", "آ"} and ours[index - 1 : index] != "ل"):
            return "\u0653" not in quoted or "إ" in pair
    return False


def vowels_contradict(quoted: str, spellings: list[str], *, at_pause: bool) -> bool:
    """Whether the marks typed on a word disagree with each of the source's spellings of it."""
    ours = _letters(quoted)
    shape = [letter.letter for letter in ours]
    # A first letter too many is a conjunction that the quotation starts after.
    ends = (theirs[len(theirs) > len(ours) :] for theirs in map(_letters, spellings))
    comparable = [theirs for theirs in ends if [letter.letter for letter in theirs] == shape]
    comparable = [theirs for theirs in comparable if any(letter.vowel for letter in theirs)]  # not «المص»
    return bool(comparable) and all(_disagree(ours, theirs, at_pause) for theirs in comparable)


def _disagree(ours: tuple[_Letter, ...], theirs: tuple[_Letter, ...], at_pause: bool) -> bool:
    for index, (our, their) in enumerate(zip(ours, theirs, strict=True)):
        # A shadda may only show that the word or the silent letter before runs into this one.
        if (
            our.doubled
            and not their.doubled
            and index
            and (theirs[index - 1].vowel or theirs[index - 1].letter == "ل")
        ):
            return True
        if not our.vowel or not {*our.vowel.split()}.isdisjoint(their.vowel.split()):
            continue
        if our.vowel == "-" and (not their.vowel or (at_pause and index == len(ours) - 1)):
            continue
        if at_pause and index == len(ours) - 1 and (our.vowel, their.vowel) == ("a", "an"):  # «يُسْرَا»
            continue
        if their.vowel or our.letter != "ل":
            return True
    return False


@lru_cache(maxsize=4096)
def _letters(written: str) -> tuple[_Letter, ...]:
    """The letters that are sounded as consonants. Long vowels are left out: spellings differ in them."""
    letters: list[_Letter] = []
    written = _ALIF_AFTER_HAMZA.sub("أ", written)
    for letter, marks in _LETTER_AND_MARKS.findall(unicodedata.normalize("NFKC", written)):
        vowel = max((_VOWELS.get(mark, "") for mark in marks), key=len, default="")
        if vowel in ("a", "u", "i") and _SMALL_MEEM.search(marks):
            vowel += "n"
        if letter in "اٱآى" and vowel.startswith("an") and letters:  # «يسراً» is «يسرًا»
            letters[-1] = letters[-1]._replace(vowel=vowel)
        elif letter not in "اٱآ" and not (letter in "ويىیـ" and vowel in ("", "-") and _SHADDA not in marks):
            letters.append(_Letter(letter.translate(_SAME_LETTER), vowel, _SHADDA in marks))
    return tuple(letters)
