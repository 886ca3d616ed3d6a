"""A narrator's generation and the year of his death."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from masdar.text.normalise import fold, words

_ORDINALS = [
    *words("الثانية الثالثة الرابعة الخامسة السادسة السابعة الثامنة التاسعة العاشرة"),
    fold("الحادية عشر"),
    fold("الثانية عشر"),
]
_GENERATION = re.compile(
    rf"\b(?:من|راس|الطبقه) (?:\w+ ){{0,2}}?({'|'.join(sorted(_ORDINALS, key=len, reverse=True))})"
)
_COMPANION = re.compile(
    r"\b(?:صحابي|صحابيه|الصحابي|(?:له|لها)(?: ول\w+)* صحبه|ام المومنين|احد العشره|من السابقين"
    r"|شهد (?:بدرا|احدا|الحديبيه|العقبه)|بدري|امير المومنين"
    r"|من (?:\w+ )?الصحابه|(?:خادم|خليفه) رسول الله)\b"
)
_DOUBT = re.compile(
    r"\b(?:و?يقال|و?قيل|مختلف|اختلف في صحبته|و?وهم|لم|لا|ليس|ليست|اخطا|عن|ذكره|ذكر|عده)"
    r"(?: ان| انه| من \w+| يثبت| تثبت| يصح)?(?: ان)? $"
)
_NUMBERS = {
    key: value
    for value, spellings in {
        1: "إحدى", 2: "اثنتين اثنين اثنتي ثنتين", 3: "ثلاث", 4: "أربع", 5: "خمس", 6: "ست", 7: "سبع", 8: "ثمان ثماني",
        9: "تسع", 10: "عشر عشرة", 20: "عشرين", 30: "ثلاثين", 40: "أربعين", 50: "خمسين", 60: "ستين", 70: "سبعين",
        80: "ثمانين", 90: "تسعين", 100: "مائة", 200: "مائتين", 300: "ثلاثمائة",
    }.items()
    for key in words(spellings)
}  # fmt: skip
_NUMBER = "(?:{})\\b".format("|".join(_NUMBERS))
_YEAR = rf"{_NUMBER}(?: و?{_NUMBER})*"
_DIED = r"\b(?:و?مات|و?ماتت|توفي|توفيت|و?قتل|و?استشهد)(?: (?!قبل|بعد|حدود|نحو|ابو|و?ولد)\w+){0,4}?"
_DIED_IN_WORDS = re.compile(
    rf"{_DIED} سنه ({_YEAR})((?: (?:او|وقيل|ويقال)(?: سنه)? {_YEAR})*)( او| وقيل| تقريبا)?"
)
_DIED_IN_FIGURES = re.compile(rf"{_DIED} ([123]\d\d)\b( او| وقيل)?")
# Ibn Hajar leaves out the century. It is the one that brings the year nearest to his generation's usual one.
_USUAL_DEATH = (52, 80, 105, 120, 135, 145, 160, 180, 205, 230, 255, 280)
_FURTHEST = 42


class Death(NamedTuple):
    year: int
    uncertain: bool


def generation_of(keys: Sequence[str]) -> int | None:
    text = " ".join(keys)
    if numbered := _GENERATION.search(text):
        return _ORDINALS.index(numbered[1]) + 2
    if "مخضرم" in keys:
        return 2
    found = _COMPANION.search(text)
    return 1 if found and not _DOUBT.search(text[: found.start()]) else None


def _value(year: str) -> list[int]:
    return [_NUMBERS.get(word) or _NUMBERS[word[1:]] for word in year.split()]


def death_in_words(keys: Sequence[str], generation: int | None) -> Death | None:
    """The first year that the Taqrib gives."""
    if not (found := _DIED_IN_WORDS.search(" ".join(keys))):
        return None
    first, others = _value(found[1]), [_value(year) for year in re.findall(rf"\b{_YEAR}", found[2])]
    if others and max(first) < 10 and others[-1][0] < 10:  # «اثنتين وقيل ثلاث وتسعين»
        first += others[-1][1:]
    year, uncertain = sum(first), bool(others or found[3])
    if year >= 100 or generation == 1:
        return Death(year, uncertain)
    if generation:
        usual = _USUAL_DEATH[generation - 1]
        year += 100 * round((usual - year) / 100)
        return Death(year, uncertain) if abs(year - usual) <= _FURTHEST else None
    return None


def death_in_figures(keys: Sequence[str]) -> Death | None:
    """The Kashif's copy has lost the noughts of its years, so that only one of three figures can be trusted."""
    found = _DIED_IN_FIGURES.search(" ".join(keys))
    return Death(int(found[1]), bool(found[2])) if found else None
