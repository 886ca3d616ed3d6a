"""The one grammar of references to verses, for look-up and the checker alike. It reads flat text."""

import re
from typing import Literal, NamedTuple, TypeAlias

from masdar.languages.in_use import for_languages_in_use
from masdar.languages.patterns import Pattern
from masdar.quran.named_verses import VerseRange, named_verses
from masdar.quran.surahs import SURAHS, surah_named
from masdar.text.flat import Setting

# Why the numbers may not mean what they seem to: "10-5", "2:1-3:5", "Al-Kahf (18)", "Ayat al-Kursi (2:256)".
Oddity: TypeAlias = Literal["backwards", "two_surahs", "own_number", "other_verses"]


class CitedVerses(NamedTuple):
    surah: int | None  # 0 for a name that no surah has
    runs: tuple[tuple[int, int], ...]  # none, for the whole surah
    doubtful: bool = False  # «ص ٢٩» is a page, unless the quotation is a verse
    named: int | None = None  # the surah whose name is given beside a number, as in "Al-Baqarah 2:255"
    name: str = ""  # a name that no surah has, or one that other verses have
    oddity: Oddity | None = None


Reading: TypeAlias = tuple[CitedVerses, int]  # and where it ends

_LONGEST_SURAH = 286
_RUNS = r"(?P<runs>\d+ (?:(?:-|@to) (?:\d+ : )?\d+ |(?:, (?:@and_ )?|@and_ )\d+ (?![:/] \d)){0,12})" + (
    r"(?:(?:\. |@ordinal_ending )?@verse_after (?!(?:: )?\d))?"
)
_VERSE_WORD = r"@verse (?:(?:@holy|@number(?: -)?|@of|[:(.]) ){0,3}"
_SURAH_NUMBER = (
    r"(?:(?<=\b[a-z]{2} )\. |(?<=\b[a-z] )\. )?(?:@number (?:[.:] )?)?"  # after "Q", "ch" or "surah"
)

_VERSES_FIRST = Pattern(rf"[وف]?{_VERSE_WORD}(?!\d+ : \d){_RUNS}(?:\) )?(?:(?:@of|@within|,) )?")
_LINK = Pattern(r"(?:https? : / / (?:\w+ \. )?|(?:www|legacy|beta) \. )?quran \. com / (?:[a-z]{2} / )?")
_BOOK = Pattern(
    rf"(?:(?:@article|@holy) (?:- )?){{0,3}}@quran (?:\. , |\. : |[,:(.\-] )?|[وف]?{_VERSE_WORD}(?=\d+ : \d)"
)
_SURAH = Pattern(rf"(?:[وفبل]?@surah |@the_surah (?=(?:: |@number )?\d))(?:: |{_SURAH_NUMBER})")
_BY_ORDINAL = Pattern(r"@article (?!@same )\w+ (?:- \w+ )?@surah |@the_surah (?!@same )ال\w+ ")
_NAME_FIRST = Pattern(r"(?P<name>(?:[^\W\d]+ (?:- )?){1,3}?)(?:\( \d+ \) )?@surah_after ")  # "Mülk Suresi"
_LIKE_THE_WORD = Pattern(r"@surah (?=[,:] \d|\d+ (?![:,] \d|[^\W\d]))")
_NAME_WORDS = Pattern(r"(?:[^\W\d]+ (?:- (?=[a-z]))?){1,4}")
_REFERENCE_WORD = Pattern(r"(?:^| )(?:@verse|@surah|@quran|@number)(?: |$)")
_PAIR = Pattern(
    rf"(?:[(,:/\-] ){{0,2}}(?:(?:@quran|@surah) {_SURAH_NUMBER})?(?P<surah>\d{{1,3}}) "
    rf"(?:: |\. (?=\d+ \))|(?:\) )?(?:, )?(?=@verse ))(?:{_VERSE_WORD})?{_RUNS}"
)
# The commonest pair has no words, so a cold start can read it before any language is loaded.
_LAST_PAIR = re.compile(r"(?P<surah>\d{1,3}) : (?P<runs>\d+ (?:- \d+ )?)$")
# Elsewhere "2/255" is a page and "2.255" a section. In a link, "%3A" is a colon.
_LOOSE_PAIR = Pattern(
    rf"(?:[(,:\-] ){{0,2}}(?P<surah>\d+) (?:3 a |(?P<joint>[./:,;(\-]) )?(?:{_VERSE_WORD})?{_RUNS}"
)
_BARE_RUNS = Pattern(_RUNS)
_NUMBER = Pattern(r"(?:[:,] )?(?P<bracket>\( )?(?P<number>\d+) (?(bracket)(?:\) )?)")
_BEFORE_A_NAME = Pattern(r"(?:(?:[(),.:\-]|@of|@surah) ){0,3}")
_VERSES = Pattern(
    r"(?:, @juz \d{1,2} )?(?:3 a (?=\d)|(?:[(,:/\-] ){0,2}|\? (?:\w+ ){0,6}?startingverse "
    rf"|(?:(?:[(),:/\-]|@also|@of|@within) ){{0,3}}(?P<word>{_VERSE_WORD})){_RUNS}"
)
_LOOSE_VERSES = Pattern(
    rf"(?:(?:[(),.:;/\-]|@of|@within|@surah|@quran|@number) )*(?P<word>{_VERSE_WORD})?{_RUNS}"
)
_VERSE_IN_WORDS = Pattern(r"(?:: |(?:, )?@verse )(?:[^\W\d]+ (?:- )?){1,4}\)")
_ANOTHER = Pattern(r"(?:[,;]|@and_) ")
_CALLED_A_VERSE = Pattern(r"(?:\w+ )?(?:@verse |ayat)")
_RUN_PART = re.compile(r"(?P<joint>\D*)(?:(?P<surah>\d+) : )?(?P<verse>\d+) ")
_TO = Pattern("@to ")


def read_verses(flat: str, position: int, setting: Setting) -> tuple[list[CitedVerses], int]:
    """The references that start here, and where they end."""
    cited: list[CitedVerses] = []
    end, found = position, _read_one(flat, position, setting)
    while found:
        cited, end = [*cited, found[0]], found[1]
        joint = end < len(flat) and len(cited) < 8 and _ANOTHER.match(flat, end)
        found = _read_one(flat, joint.end(), Setting(setting.bracketed)) if joint else None
        if found and not (found[0].surah and found[0].runs and not found[0].doubtful):
            break
    return cited, end


def _read_one(flat: str, position: int, setting: Setting) -> Reading | None:
    """A bare name or a bare pair of numbers is a reference only where one is expected."""
    expected = setting.bracketed or setting.after
    if flat[position : position + 1].isdecimal():
        return _by_number(flat, position, setting.whole) if expected else None
    if well_known := _well_known(flat, position, setting):
        return well_known
    early = _VERSES_FIRST.match(flat, position)
    at = early.end() if early else position
    link = _LINK.match(flat, at)
    book = link or _BOOK.match(flat, at)
    if not early and (found := _name_first(flat, book.end() if book else at, setting)):
        return found
    called = _SURAH.match(flat, book.end() if book else at)
    if not (early or book or called or expected):
        return None
    at = cue.end() if (cue := called or book) else at
    sure = setting.whole or bool(link)
    named, name, end = _name(flat, at, certain=bool(called) or sure)
    if early and (named is None or not flat[end : end + 1].isdecimal()):
        return _after_its_verses(flat, early, at, setting, called=bool(called))
    if named is None:
        return _by_number(flat, at, sure, called=bool(called), of_the_quran=bool(book))
    found = _by_name(flat, end, CitedVerses(named, (), name=name), sure, called=bool(called))
    if found and flat.startswith("ص ", position) and not _REFERENCE_WORD.search(flat, position, found[1]):
        return found[0]._replace(doubtful=not sure), found[1]
    return found


def _name_first(flat: str, at: int, setting: Setting) -> Reading | None:
    """A name that the word for a surah follows, or that is itself spelt like that word, as "Şûrâ" is."""
    if found := _NAME_FIRST.match(flat, at):
        named = _surah(found["name"].strip(), False)
    elif found := _LIKE_THE_WORD.match(flat, at):
        named = _surah(found[0].strip(), False)
    if not found or not named:
        return None
    return _by_name(flat, found.end(), CitedVerses(named, ()), setting.whole, called=True)


def _well_known(flat: str, position: int, setting: Setting) -> Reading | None:
    """Verses that have a name. "Bismillah" and «آمن الرسول» are also plain words, so need to be sent alone."""
    if not (setting.whole or _CALLED_A_VERSE.match(flat, position)):
        return None
    for name, end in _beginnings(flat, position):
        if not (verses := _verses_named(name)):
            continue
        cited = CitedVerses(verses.surah, ((verses.first, verses.last),))
        if pair := _pair(flat, end, setting.whole):
            other = pair[0][:2] != cited[:2]
            return (pair[0]._replace(name=name, oddity="other_verses") if other else cited), pair[1]
        # «آية النور ٣١» is a verse of that surah.
        if not (_VERSES.match(flat, end) and _surah(name.partition(" ")[2], False)):
            return cited, end
        return _read_one(flat, flat.index(" ", position) + 1, setting._replace(after=True))
    return None


def _after_its_verses(
    flat: str, early: re.Match[str], at: int, setting: Setting, *, called: bool
) -> Reading | None:
    """ "Verse 255 of al-Baqarah", or of surah 2, or of no surah that is named."""
    named, name, end = _name(flat, at, certain=called or setting.whole)
    if pair := _pair(flat, end, sure=False):
        return pair[0]._replace(named=named or None, name=name), pair[1]
    number = _NUMBER.match(flat, end)
    if named is not None:
        own = number and number["bracket"] and _integer(number["number"]) == named
        return _cited(named, early)._replace(name=name), number.end() if number and own else end
    if ordinal := _BY_ORDINAL.match(flat, at):
        return _cited(0, early), ordinal.end()
    if number and called:
        return _with_its_name(flat, number.end(), _cited(_integer(number["number"]), early), setting.whole)
    return None if number and not number["bracket"] else (_cited(None, early), early.end("runs"))


def _by_number(
    flat: str, at: int, sure: bool, *, called: bool = False, of_the_quran: bool = False
) -> Reading | None:
    """ "2:255", "Surah 2, 255", "Surah 36 Yasin", "18. Al-Kahf" or "255 Baqarah"."""
    if sure and not called and not flat[-2:-1].isdecimal() and (runs := _BARE_RUNS.match(flat, at)):
        cited, end = _with_its_name(flat, runs.end(), CitedVerses(None, ()), sure)
        if cited.named and runs[0] != f"{cited.named} ":
            return _cited(cited.named, runs), end
    if pair := _pair(flat, at, sure or called):
        return _with_its_name(flat, pair[1], pair[0], sure)
    found = _pair(flat, at, sure=True) if of_the_quran else None
    if not found and (sure or called or of_the_quran) and (number := _NUMBER.match(flat, at)):
        cited, end = _with_its_name(flat, number.end(), CitedVerses(_integer(number["number"]), ()), sure)
        found = _with_verses(flat, end, cited, sure) or (cited, end)
        if sure or cited.named or found[0].runs:
            return found
    # "The Quran 3 times" is no reference, and "(chapter 3)" may be any book's.
    closed = found and flat[found[1] : found[1] + 1] in (")", "")
    return (found[0]._replace(doubtful=True), found[1]) if found and closed else None


def _by_name(flat: str, at: int, cited: CitedVerses, sure: bool, *, called: bool) -> Reading | None:
    """What follows a surah's name: its number, its verses, both or neither."""
    if pair := _pair(flat, at, sure=False):
        return pair[0]._replace(named=cited.surah or None, name=cited.name), pair[1]
    loose = _LOOSE_PAIR.match(flat, at)
    if loose and loose["joint"] not in (",", "-") and (sure or _integer(loose["surah"]) == cited.surah):
        return _cited(_integer(loose["surah"]), loose)._replace(
            named=cited.surah or None, name=cited.name
        ), loose.end()
    number, beyond = _NUMBER.match(flat, at), False
    if number and cited.surah and _integer(number["number"]) == cited.surah:
        alone = _BARE_RUNS.end(flat, number.start("number")) == number.end("number") + 1
        beyond = alone and cited.surah > SURAHS[cited.surah].verses  # "Al-Ikhlas 112" can be no verse.
        if beyond or (alone and number["bracket"]):
            at, cited = number.end(), cited._replace(oddity=None if beyond else "own_number")
    found = _with_verses(flat, at, cited, sure)
    if found and (called or sure or found[0].runs[0][0] <= _LONGEST_SURAH):
        return found
    named = cited.surah and (called or _VERSE_IN_WORDS.match(flat, at))
    return (cited, at) if sure or beyond or named else None


def _pair(flat: str, at: int, sure: bool) -> Reading | None:
    pair = _LAST_PAIR.match(flat, at) or _PAIR.match(flat, at) or (sure and _LOOSE_PAIR.match(flat, at))
    return (_cited(_integer(pair["surah"]), pair), pair.end()) if pair else None


def _with_verses(flat: str, at: int, cited: CitedVerses, sure: bool) -> Reading | None:
    verses = _VERSES.match(flat, at) or (sure and _LOOSE_VERSES.match(flat, at))
    if not verses:
        return None
    return _cited(cited.surah, verses)._replace(named=cited.named, name=cited.name), verses.end()


def _with_its_name(flat: str, at: int, cited: CitedVerses, sure: bool) -> Reading:
    """A name after the numbers. In running text "Yusuf" or "Muhammad" may as well begin what comes next."""
    lead = _BEFORE_A_NAME.match(flat, at) if at < len(flat) else None
    if not lead or (")" in lead[0] and not sure):
        return cited, at
    if sure and (known := _well_known(flat, lead.end(), Setting(whole=True))):
        other = known[0][:2] != cited[:2]
        name = flat[lead.end() : known[1]].strip()
        return (cited._replace(name=name, oddity="other_verses") if other else cited), known[1]
    named, _, end = _name(flat, lead.end(), certain=sure)
    return (cited._replace(named=named), end) if named and (sure or named == cited.surah) else (cited, at)


def _name(flat: str, position: int, *, certain: bool) -> tuple[int | None, str, int]:
    """The surah that is named here; or, where one `certain`ly is, 0 and the name that is not known."""
    names = _beginnings(flat, position)
    for name, end in names:
        if surah := _surah(name, certain):
            return surah, "", end
    if certain and names and names[0][0].count(" ") <= 2 and not _REFERENCE_WORD.match(names[0][0]):
        return 0, _REFERENCE_WORD.compiled.split(names[0][0])[0], names[0][1]
    return None, "", position


def _beginnings(flat: str, position: int) -> list[tuple[str, int]]:
    """The first few words from here, longest first, with where they end."""
    found = _NAME_WORDS.match(flat, position)
    pieces = found[0].split() if found else []
    names = (" ".join(pieces[:count]) for count in range(len(pieces), 0, -1) if pieces[count - 1] != "-")
    return [(name, position + len(name) + 1) for name in names]


@for_languages_in_use
def _surah(name: str, allow_slip: bool) -> int | None:
    """A slip is allowed in one word, with or without its article, lest a word that follows be taken for one."""
    first, *rest = name.replace(" - ", " ").split() or [""]
    is_one_word = len(rest) <= ("-" in name or len(first) <= 3) and not _REFERENCE_WORD.match(" ".join(rest))
    surah = surah_named(name, allow_slip=allow_slip and is_one_word)
    return surah.number if surah else None


@for_languages_in_use
def _verses_named(name: str) -> VerseRange | None:
    return named_verses(name)


def _integer(digits: str) -> int:
    return int(digits[:9])


def _cited(surah: int | None, found: re.Match[str]) -> CitedVerses:
    runs: list[tuple[int, int]] = []
    oddity: Oddity | None = None
    for part in _RUN_PART.finditer(found["runs"]):
        verse = _integer(part["verse"])
        if part["surah"] and _integer(part["surah"]) != surah:
            oddity = "two_surahs"
        is_range = part["joint"] == "- " or (part["joint"] and _TO.match(part["joint"]))
        if not runs or not (is_range or verse == runs[-1][1] + 1):
            runs.append((verse, verse))
            continue
        first, last = runs[-1]
        unit = 10 ** len(str(verse))
        if verse < 100 <= last < last - last % unit + verse:  # "255-57"
            verse += last - last % unit
        if verse < first:
            oddity = oddity or "backwards"
        runs[-1] = (min(first, verse), max(last, verse))
    return CitedVerses(surah, tuple(runs), oddity=oddity)
