"""References to a page, a juz or a hizb: "juz 30", «الحزب الخامس», "juz amma". They are read from flat text."""

from masdar.errors import NotFound
from masdar.languages.patterns import Pattern, ordinals
from masdar.notices import notice
from masdar.quran.mushaf import COUNTS, Division, Kind
from masdar.text.names import name_key

_KIND = r"(?:(?P<juz>@juz)|(?P<hizb>@hizb)|(?P<page>@mushaf_page)) "
_ORDINAL = r"(?:\d+ (?:@ordinal_ending |\. )?|(?:و?@ordinal (?:- )?){1,2})"
_OF_THE_QURAN = r"(?:(?:(?:@of|@within|@article|@holy|[,(]) )*(?:@quran|@mushaf) (?:@holy )?)?"
_LEAD = rf"(?:(?:https? : / / )?(?:www \. )?quran \. com / (?:[a-z]{{2}} / )?|{_OF_THE_QURAN}(?:, )?)(?:@article (?:- )?)?"
_REST = rf"{_OF_THE_QURAN}(?:(?:, )?@from_ (?P<rest>\d.*))?"
_NUMBER_LAST = Pattern(rf"{_LEAD}{_KIND}(?:(?:@number|[:./\-]) ){{0,2}}(?P<number>{_ORDINAL}){_REST}")
_NUMBER_FIRST = Pattern(rf"{_LEAD}(?P<number>{_ORDINAL}){_KIND}{_REST}")
_NAMED = Pattern(r"@juz (?:- )?(?P<name>\D+)")

# A juz is also called by its first words.
_JUZ_NAMES = {28: "قد سمع;qad samia;qad sami", 29: "تبارك;tabarak;tabaraka", 30: "عم;amma;amm"}


def read_division(flat: str) -> tuple[Division, str | None] | None:
    """The division that the whole text names, and the verse that it gives to go on from."""
    if found := _NUMBER_LAST.fullmatch(flat) or _NUMBER_FIRST.fullmatch(flat):
        kind: Kind = "juz" if found["juz"] else "hizb" if found["hizb"] else "page"
        number = sum(map(_value, found["number"].split()))
        if not 1 <= number <= COUNTS[kind]:
            raise NotFound(notice("no_such_division", kind=notice(_CALLED[kind]), count=COUNTS[kind]))
        return Division(kind, number), found["rest"]
    if named := _NAMED.fullmatch(flat):
        for number, names in _JUZ_NAMES.items():
            if name_key(named["name"]) in map(name_key, names.split(";")):
                return Division("juz", number), None
    return None


def _value(word: str) -> int:
    return int(word[:9]) if word.isdecimal() else ordinals().get(word) or ordinals().get(word[1:], 0)


_CALLED = {"juz": "a_juz", "hizb": "a_hizb", "page": "a_mushaf_page"}
