"""Where a writer says which reading a verse is in: «برواية ورش», "(2:253, Warsh)"."""

import re
from functools import cache, lru_cache
from typing import Literal, NamedTuple, TypeAlias

from masdar.languages import patterns
from masdar.quran.readings import READERS_NOT_HELD, READINGS, ReadingName
from masdar.text.normalise import tokens, words
from masdar.text.prefixes import prefixed_forms
from masdar.verify.text.wording import Wording

Named: TypeAlias = ReadingName | Literal["not_held"]

# A full stop after a closing mark, or before a reference, does not part a quotation from what is said of it.
_SENTENCE_END = re.compile(r"[.!?؟](?=\s+[^\s(\[])|(?<![:：])\n(?!\s*[(\[])")
_QUOTATION_MARK = re.compile(r'[﴿﴾«»“”"{}]')
_IN_BRACKETS = re.compile(r"[(\[][^()\[\]\n]{1,80}[)\]]")
_NEAR = 3  # words between a name and the word that shows it to be a reading's


class _Naming(NamedTuple):
    readings: frozenset[Named]
    start: int  # of its sentence
    end: int
    at: int
    general: bool  # Its sentence quotes nothing, so it speaks of the whole text.


def readings_named(wording: Wording) -> frozenset[Named]:
    """Those named nearest to a quotation in its own sentence or, failing that, last before it for the whole text."""
    namings = _namings(wording.text)
    start, end = wording.offsets(0, len(wording.keys))
    beside = [n for n in namings if n.start < end and start < n.end and not start <= n.at < end]
    if beside:
        return min(beside, key=lambda naming: max(start - naming.at, naming.at - end)).readings
    general = [naming for naming in namings if naming.general]
    nearest = [naming for naming in general if naming.at < start][-1:] or general[:1]
    return nearest[0].readings if nearest else frozenset()


@cache
def _names() -> dict[tuple[str, ...], frozenset[Named]]:
    found: dict[tuple[str, ...], frozenset[Named]] = {}
    called: dict[Named, str] = {
        name: f"{known.called}|{known.surely_called}" for name, known in READINGS.items()
    }
    called["not_held"] = READERS_NOT_HELD
    for reading, names in called.items():
        for first, *rest in filter(None, map(words, names.split("|"))):
            for form in prefixed_forms(first):
                found[form, *rest] = found.get((form, *rest), frozenset()) | {reading}
    return found


@cache
def _reading_words() -> frozenset[str]:
    sure = (key for known in READINGS.values() for key in words(known.surely_called))
    listed = (*patterns.keys("reading"), *sure)
    return frozenset(form for key in listed for form in prefixed_forms(key, article=True))


@lru_cache(maxsize=4)
def _namings(text: str) -> list[_Naming]:
    """Most of the names are also other people's, or ordinary words. So a word such as «رواية» must stand by one,
    unless it is in the brackets of a reference."""
    found = tokens(text)
    keys = [token.key for token in found]
    named = [
        (index, readings)
        for index in range(len(keys))
        if (readings := _names().get(tuple(keys[index : index + 2])) or _names().get((keys[index],)))
    ]
    if not named:
        return []
    ends = [0, *(end.end() for end in _SENTENCE_END.finditer(text)), len(text)]
    brackets = [range(*aside.span()) for aside in _IN_BRACKETS.finditer(text)]
    namings: list[_Naming] = []
    for index, readings in named:
        at = found[index].start
        explained = not _reading_words().isdisjoint(keys[max(index - _NEAR, 0) : index + _NEAR])
        is_one_held = len(readings) == 1 and "not_held" not in readings
        if explained or (is_one_held and any(at in aside for aside in brackets)):
            start, end = max(e for e in ends if e <= at), min(e for e in ends if e > at)
            general = explained and not _QUOTATION_MARK.search(text, start, end)
            if namings and namings[-1].start == start and at - namings[-1].at < 16:
                # «ورش عن نافع» is Warsh, and «ورش وقالون» is both.
                earlier = namings.pop().readings
                readings = earlier & readings or earlier | readings
            namings.append(_Naming(readings, start, end, at, general))
    return namings
