"""How near a written word is to a reading's. The readings' words are compared by it, to tell whose word it is."""

import re
from functools import lru_cache
from typing import NamedTuple

from masdar.quran.readings.letters import ALIF, HAMZA, SHADDA, SMALL_ALIF, SUKUN, WAW, YA, Letter, letters

# What the other readings' mushafs print, and Hafs's all but never: the dots of a joining alif, of an eased hamza
# and of imala, a ya that turns back, a tanwin on its alif, a lengthened «هُمُ», and a small sin over «صِرَٰط».
_SIGN = re.compile(
    "[\u06ea\u06ec\u065c\u06d2\u06d3]|ا[\u064e-\u0650]\u06df|ا\u0657|م\u064f\u06e5|\u06dc(?=ر)|\u06ed(?=[يىا])"
)
_ANY_HAMZA = re.compile("[أإؤئ\u0654\u0655]")
_LETTER, _MARK = 2, 1

has_sign_of_a_reading = _SIGN.search


class Habits(NamedTuple):
    """What a writer marks. A mark that is left off one word tells something only if others have it."""

    hamzas: bool
    shaddas: bool

    @classmethod
    def of(cls, text: str) -> "Habits":
        shaddas = SHADDA in text
        return cls(shaddas or bool(_ANY_HAMZA.search(text)), shaddas)


def distance_from_word(written: str, printed: str, everyday: str | None, habits: Habits) -> int:
    """From the nearer of a word's two spellings. Everyday spelling seldom has the small alif of «هَٰذَا»."""
    if written in (printed, everyday):
        return 0
    spellings = [everyday, printed, everyday.replace(SMALL_ALIF, "")] if everyday else [printed]
    return _distance(written, spellings[0], habits) and min(
        _distance(written, each, habits) for each in spellings
    )


@lru_cache(maxsize=1 << 13)
def _distance(written: str, spelling: str, habits: Habits) -> int:
    """0 if nothing that is written tells the two apart."""
    ours, theirs = letters(written), letters(spelling)
    # «آ» is often typed as a bare alif.
    missing = [
        0
        if index and letter.base == ALIF and theirs[index - 1].base == HAMZA and "آ" in spelling
        else _LETTER
        for index, letter in enumerate(theirs)
    ]
    row = [sum(missing[:count]) for count in range(len(theirs) + 1)]
    for index, our in enumerate(ours):
        if index + 1 == len(ours) and our.vowel == SUKUN:  # as at any pause
            our = our._replace(vowel="")
        above, row = row, [row[0] + _LETTER]
        for place, their in enumerate(theirs):
            swap = above[place] + _cost(our, their, habits, first=not index)
            row.append(min(swap, above[place + 1] + _LETTER, row[place] + missing[place]))
    return row[-1] + _MARK * len(set(_SIGN.findall(written)) - set(_SIGN.findall(spelling)))


def _cost(our: Letter, their: Letter, habits: Habits, *, first: bool) -> int:
    if our.base == their.base:
        cost = 0
    elif their.base == HAMZA and our.base in (ALIF, WAW, YA):
        cost = _MARK * (habits.hamzas and our.base != ALIF)
    elif our.base == HAMZA and their.base in (ALIF, WAW, YA):
        cost = _MARK
    else:
        return _LETTER
    if our.vowel and their.base != ALIF and our.vowel != (their.vowel or SUKUN):
        cost += _MARK
    # A shadda on a first letter only shows that the word before runs into it.
    if not first and our.doubled != their.doubled and (our.doubled or (our.vowel and habits.shaddas)):
        cost += _MARK
    return cost
