"""A word as its letters and vowels, whichever mushaf or keyboard wrote it."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

HAMZA, ALIF, WAW, YA = "ءاوي"
SUKUN, SHADDA = "\u0652", "\u0651"
FATHA, DAMMA, KASRA = "\u064e", "\u064f", "\u0650"
TANWIN = {FATHA: "\u064b", DAMMA: "\u064c", KASRA: "\u064d"}
SMALL_ALIF, SMALL_WAW, SMALL_YA = "\u0670", "\u06e5", "\u06e6"

# The King Fahd Complex writes a tanwin that runs into the next word with marks of its own.
_VOWELS = {mark: mark for mark in (*TANWIN, *TANWIN.values(), SUKUN)} | {
    "\u06e1": SUKUN,
    **dict.fromkeys("\u0657\u08f0", TANWIN[FATHA]),
    **dict.fromkeys("\u065e\u08f1", TANWIN[DAMMA]),
    **dict.fromkeys("\u0656\u08f2", TANWIN[KASRA]),
}
_HAMZA_MARKS, _MADDA, _SMALL_MEEMS, _DOT = "\u0654\u0655", "\u0653", "\u06e2\u06ed", "\u06df"
_IMALA = "\u06ea\u06ed\u065c"  # in place of a fatha that leans towards a kasra
_SMALL = {SMALL_ALIF: ALIF, SMALL_WAW: WAW, SMALL_YA: YA, "\u06e7": YA, "\u06e8": "ن"}
_BASES = {"ٱ": ALIF, "ک": "ك", "ة": "ه", "\u0640": HAMZA} | dict.fromkeys("ىیےٮ", YA) | _SMALL
_BASE = f" \u0621-\u064a\u066e\u0671-\u06d3{''.join(_SMALL)}"
_CLUSTER = re.compile(f"([{_BASE}])([^{_BASE}]*)")
_STRETCH = re.compile(f"\u0640(?![^{_BASE}]*[{_HAMZA_MARKS}])")  # a tatweel that bears no hamza
# A small alif is a letter here, so the marks of the letter that bears it must come before it.
_MARKS_AFTER_SMALL_ALIF = re.compile(f"{SMALL_ALIF}([{_IMALA}{SHADDA}{FATHA}]+)")

# A hamza that has no letter to sit on is put on the long ya before it, on a joiner, or before the lam of «ٱلْـَٰٔنَ».
_UNSEATED_HAMZA = re.compile(f"(?:(?<=[يى]{_MADDA})|\u200d)(?=\u0654)")
_HAMZA_BEFORE_LAM = re.compile(f"(?<=[ا\u06df\u06ea\u06ec])ء{FATHA}(ل{SUKUN})(?={SMALL_ALIF})")
_KASRA_NEAR_DAMMA = re.compile("(?<=س)\u06ec(?=[يےى])")  # «س۬ےٓءَ»


class Letter(NamedTuple):
    base: str  # any hamza is ء, a small letter is the full one, and ى is ي
    vowel: str  # "" if none is written
    doubled: bool
    written: str  # without its vowel: «أ», «ى», a small alif


_PLAIN_ALIF = Letter(ALIF, "", False, ALIF)


@lru_cache(maxsize=1 << 13)
def letters(written: str) -> tuple[Letter, ...]:
    """The space between two words is a letter too."""
    # Character by character, or normalising would reorder the marks.
    text = "".join(unicodedata.normalize("NFKD", character) for character in written)
    text = _HAMZA_BEFORE_LAM.sub(rf"\1ء{FATHA}", _UNSEATED_HAMZA.sub("\u0640", text))
    text = _KASRA_NEAR_DAMMA.sub(KASRA, text)
    text = _MARKS_AFTER_SMALL_ALIF.sub(rf"\1{SMALL_ALIF}", _STRETCH.sub("", text))
    clusters = _CLUSTER.findall(text)
    found: list[Letter] = []
    for index, (character, marks) in enumerate(clusters):
        letter, before = _letter(character, marks), found[-1] if found else None
        if character == SMALL_ALIF and len(found) > 1 and _is_seat(found[-1]):
            if index + 1 < len(clusters) or found[-1].base == WAW:
                found[-1] = letter  # «ٱلصَّلَوٰة», «هَدَىٰكُمْ». A last «ىٰ» stays «ى».
        elif before and letter.vowel == TANWIN[FATHA] and letter.written in "اى":  # «يسراً» is «يسرًا»
            if before.base == HAMZA and before.vowel == SUKUN:  # «شَئْاً»: the sukun is the ya's
                found.insert(-1, Letter(YA, SUKUN, False, YA))
            found[-1:] = [before._replace(vowel=letter.vowel), letter._replace(vowel="")]
        elif character == ALIF and _MADDA in marks and _is_madda(letter, found, clusters[index + 1 :]):
            found += [Letter(HAMZA, FATHA, False, "أ"), _PLAIN_ALIF]
        elif _DOT in marks and (letter.base == HAMZA or character == SMALL_ALIF or _MADDA in marks):
            found += [letter, _PLAIN_ALIF]  # The dot is a second hamza, eased: «أَ۟ذَا».
        elif _DOT in marks and not before and not letter.vowel:
            found.append(letter._replace(vowel=DAMMA))
        else:
            found.append(letter)
    return tuple(found)


def _letter(character: str, marks: str) -> Letter:
    base, vowel = _BASES.get(character, character), next(filter(None, map(_VOWELS.get, marks)), "")
    if hamza := next((mark for mark in marks if mark in _HAMZA_MARKS), ""):
        base, character = HAMZA, unicodedata.normalize("NFC", character + hamza)
    if vowel in TANWIN and any(meem in marks for meem in _SMALL_MEEMS):
        vowel = TANWIN[vowel]
    elif not vowel and base != ALIF and any(dot in marks for dot in _IMALA):
        vowel = FATHA
    elif base == ALIF and vowel == SUKUN:
        vowel = ""
    return Letter(base, vowel, SHADDA in marks, character)


def _is_seat(letter: Letter) -> bool:
    return letter.base in (WAW, YA) and not letter.vowel and not letter.doubled


def _is_madda(letter: Letter, before: list[Letter], after: list[tuple[str, str]]) -> bool:
    """Whether «آ» is a hamza and an alif, as it is typed. A mushaf uses it for a long alif: «جَآءَ», «ٱلضَّآلِّينَ»."""
    if letter.base == HAMZA or not before:
        return True
    following = _letter(*after[0]) if after else None
    return bool(following and following.base != HAMZA and not following.doubled and before[-1].base != HAMZA)
