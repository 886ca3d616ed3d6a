"""References to verses, as they stand in running text. Positions are those of `Draft.flat`."""

import re
from functools import lru_cache
from typing import NamedTuple

from masdar.quran.references import VerseRange, parse_reference
from masdar.quran.surahs import surah_named
from masdar.verify.text.draft import any_of

_LONGEST_SURAH = 286
_NUMBER = r"\d{1,4} "
_TO = any_of("إلى|حتى|to|through")
_RUNS = rf"{_NUMBER}(?:(?:-|{_TO}) (?:\d+ : )?{_NUMBER}|(?:, (?:and )?|و |and ){_NUMBER}(?![:/] \d)){{0,12}}"
_VERSE = any_of("آية|الآية|آيات|الآيات|الآيتان|الآيتين|verse|verses|ayah|ayat|aya|ayahs|v|vv")
_NUMBERED = rf"{_VERSE} (?:(?:الكريمه|رقم|من|no|number|[:(.]) ){{0,3}}"
_VERSES_FIRST = re.compile(rf"[وف]?{_NUMBERED}({_RUNS})(?:\) )?(?:(?:من|في|of|in|from|,) )?")
_BOOK = re.compile(
    r"(?:https? : / / )?(?:www \. )?quran \. com / (?P<link>)|(?:(?:the|holy|noble|al -|al) ){0,3}"
    rf"{any_of('القرآن الكريم|القرآن|قرآن|quran|koran|qs|q')} (?:[,:(.\-] )?"
)
_SURAH = re.compile(rf"(?:[وفبل]?سوره|{any_of('surah|sura|surat|soorah|suratul|chapter')}) (?:: |رقم )?")
_NAME_WORDS = re.compile(r"(?:[^\W\d]+ (?:- (?=[a-z]))?){1,4}")
_SURAH_AND_VERSES = re.compile(
    rf"(?:[(,:\-] ){{0,2}}(?:(?:quran|q) )?(\d{{1,3}}) (?:: |\. (?=\d+ \))|, (?={_VERSE}))(?:{_NUMBERED})?({_RUNS})"
)
_LINKED = re.compile(rf"(\d{{1,3}}) [/:] ({_RUNS})")
_SURAH_NUMBER = re.compile(rf"(?:\( )?(\d{{1,3}}) (?:\) )?(?=(?:[,:\-] )?(?:{_VERSE} |\d))")
_JUZ = r"(?:, (?:الجزء|جزء|juz|para) \d{1,2} )?"
_VERSES = re.compile(rf"{_JUZ}(?:(?:[(),:/\-]|ايضا|في|من) ){{0,3}}(?P<word>{_NUMBERED})?({_RUNS})")
_LAST_NUMBER = re.compile(r"(\d{1,3}) ")
_BY_ORDINAL = re.compile(
    r"the (?!same |this )\w+ (?:- \w+ )?(?:chapter|surah|sura) |السوره ال(?!كريمه |نفسها |سابقه )\w+ "
)
_BARE_VERSES = re.compile(rf"(?:[(,:/\-] ){{0,2}}(?P<word>{_NUMBERED})?({_RUNS})")
_ANOTHER = re.compile(r"(?:[,;] |و |and )")
_THRONE_VERSE = re.compile(any_of("آية الكرسي|ayatul kursi|ayat al kursi").replace(" ", " (?:- )?") + " ")


class CitedVerses(NamedTuple):
    surah: int | None  # 0 for a name that no surah has
    runs: tuple[tuple[int, int], ...]
    doubtful: bool = False  # «ص ٢٩» is a page, unless the quotation is a verse
    named: int | None = None  # the surah whose name is given beside a number, as in "Al-Baqarah 2:255"


def read_verses(flat: str, position: int, bracketed: bool, after: bool) -> tuple[list[CitedVerses], int]:
    cited, end = _read_one(flat, position, bracketed or after)
    while cited and len(cited) < 8 and (joint := _ANOTHER.match(flat, end)):
        more, further = _read_one(flat, joint.end(), bracketed)
        if not more or not more[0].surah or not more[0].runs or more[0].doubtful:
            break
        cited, end = cited + more, further
    return cited, end


def _read_one(flat: str, position: int, expected: bool) -> tuple[list[CitedVerses], int]:
    """A bare name or a bare pair of numbers is a reference only where one is `expected`."""
    if named := _THRONE_VERSE.match(flat, position):
        verses: VerseRange = parse_reference("ayatul kursi")
        return [CitedVerses(verses.surah, ((verses.first, verses.last),))], named.end()
    early = _VERSES_FIRST.match(flat, position)
    at = early.end() if early else position
    if book := _BOOK.match(flat, at):
        at = book.end()
        if book["link"] is not None and (linked := _LINKED.match(flat, at)):
            return [CitedVerses(int(linked[1]), _runs(linked[2]))], linked.end()
    called_surah = _SURAH.match(flat, at)
    if not (early or book or called_surah or expected):
        return [], position
    at = called_surah.end() if called_surah else at
    surah, at = _name(flat, at, certain=bool(called_surah))
    if pair := _SURAH_AND_VERSES.match(flat, at):
        return [CitedVerses(int(pair[1]), _runs(pair[2]), named=surah or None)], pair.end()
    if early and surah is None and (ordinal := _BY_ORDINAL.match(flat, at)):
        return [CitedVerses(0, _runs(early[1]))], ordinal.end()
    number = (_LAST_NUMBER if early and surah is None else _SURAH_NUMBER).match(flat, at)
    if number and ((called_surah and surah is None) or (int(number[1]) == surah and flat[at] == "(")):
        surah, at = int(number[1]), number.end()
    elif surah and flat.startswith(f"( {surah} ) ", at):
        at += len(f"( {surah} ) ")
    if early and not re.match(r"\d", flat[at:]):
        return [CitedVerses(surah, _runs(early[1]))], at if surah is not None else early.end(1)
    if surah is None:
        return [], position
    numbers = _VERSES.match(flat, at)
    if numbers and not numbers["word"]:
        numbers = _BARE_VERSES.match(flat, at)
    if numbers and (called_surah or _runs(numbers[2])[0][0] <= _LONGEST_SURAH):
        doubtful = flat.startswith("ص ", position) and not numbers["word"]
        return [CitedVerses(surah, _runs(numbers[2]), doubtful)], numbers.end()
    return ([CitedVerses(surah, ())], at) if called_surah and surah else ([], position)


def _name(flat: str, position: int, *, certain: bool) -> tuple[int | None, int]:
    found = _NAME_WORDS.match(flat, position)
    if not found:
        return None, position
    pieces = found[0].split()
    for count in range(len(pieces), 0, -1):
        name = " ".join(pieces[:count])
        if pieces[count - 1] != "-" and (surah := _surah(name, certain)):
            return surah, position + len(name) + 1
    return (0, found.end()) if certain and len(pieces) <= 3 else (None, position)


@lru_cache(maxsize=4096)
def _surah(name: str, allow_slip: bool) -> int | None:
    surah = surah_named(name, allow_slip=allow_slip and name.count(" ") <= 2 * ("-" in name))
    return surah.number if surah else None


def _runs(written: str) -> tuple[tuple[int, int], ...]:
    runs: list[tuple[int, int]] = []
    for joint, number in re.findall(rf"(?:(-|{_TO}) )?(?:\d+ : )?(\d+)", written):
        if runs and (joint or int(number) == runs[-1][1] + 1):
            runs[-1] = (min(runs[-1][0], int(number)), max(runs[-1][1], int(number)))
        else:
            runs.append((int(number), int(number)))
    return tuple(runs)
