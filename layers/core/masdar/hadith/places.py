"""The numbers that follow a collection's name or a book's title, read from flat text."""

import re
from typing import NamedTuple

from masdar.languages.patterns import Pattern


class CitedPage(NamedTuple):
    title: str  # keys, with the edition and the author if they are given
    part: str | None
    page: int


class InBook(NamedTuple):
    """ "Vol. 8, Book 73, No. 137". Several schemes count like this, and they disagree."""

    volume: int | None
    book: str
    number: int | None


class Place(NamedTuple):
    label: str | None = None  # "55", "2564c", "intro-69", "1928~2", "place/2/24"
    more: str = ""  # numbers that are joined to it: ",623", "-d", ":3"
    in_book: InBook | None = None
    page: CitedPage | None = None
    in_chapter: bool = False  # a chapter is named, from whose start the number may count


PAGE = (
    r"(?:[,:(\-] ){0,3}(?:(?:@volume (?:[.:] )?)?(?P<part>\d{1,3}) "
    r"(?:/ (?:ص (?:: )?)?|(?:[,\-] )?@page (?:[.:/] )?)|@page (?:[.:/] )?)"
    r"(?P<page>\d{1,5}) (?:- \d{1,5} )?"
)
_CHAPTER = r"(?:(?:[,:(\-]|في) ){0,2}@chapter (?:[^\W\d]+ |- ){1,12}"
_EDITION = r"(?:[,\-(] )?@edition (?:[.:] )?(?:(?!@volume |@page )[^\W\d]+ ){1,5}(?:\) )?"
_BOOK = (
    r"(?:[,:(\-] ){0,2}(?:@volume (?:\. )?(?P<volume>\d+) (?:, )?)?"
    r"@book (?:[.:] |@number (?:\. )?)?(?P<book>\d+ (?:b )?)"
)
NUMBER_WORDS = r"(?:(?:@hadith|@hadith_abbreviated|@number) (?:[.:(] )?){0,3}"
LETTER = r"(?:[a-z]{1,2} (?=[),.;\n]|@and_ |$)|[ابجد] (?=\)|$)|\( [a-zابجد] (?:\) |$))"
_NUMBER = (
    rf"(?:[,:()\-] ){{0,3}}(?P<introduction>@introduction (?:[,\-] )?)?{NUMBER_WORDS}"
    rf"(?P<number>\d{{1,5}}) (?!@unit )(?P<letter>{LETTER})?"
    r"(?P<more>(?:[:./\-] \d+ ){1,2}|(?<= \d ), \d{3} )?"
)
_PLACE = Pattern(
    rf"(?P<chapter>(?:{_CHAPTER}){{1,2}})?(?P<edition>{_EDITION})?(?:{PAGE})?(?:{_BOOK})?(?:{_NUMBER})?"
)
# Where no page can be meant and no sentence goes on, all the numbers are one label: "622, 623", "546b-d".
_ALL_NUMBERS = Pattern(
    rf"(?:[^\w\s] )*(?P<introduction>@introduction (?:[^\w\s] )*)?{NUMBER_WORDS}(?P<number>\d+) "
    rf"(?P<letter>[a-z]{{1,2}} |{LETTER})?(?P<more>(?:[,/\-:.] (?:\d+ (?:[a-z]{{1,2}} )?|[a-z] ))*)$"
)
_PATH = Pattern(r"/ (?P<book>\d+ (?:b )?|introduction )/ (?P<number>\d{1,5}) ")
_PRINTING = Pattern(r"@printing")
_ABJAD = str.maketrans("ابجد", "abcd", "() ")


def read_place(flat: str, position: int, title: str, *, whole: bool, linked: bool) -> tuple[Place, int]:
    """`title` is what has been read so far, which names the book if a page follows."""
    if linked and (path := _PATH.match(flat, position)):
        return Place(f"place/{path['book'].replace(' ', '')}/{int(path['number'])}"), path.end()
    if whole and (numbers := _ALL_NUMBERS.match(flat, position)):
        return Place(_label(numbers), numbers["more"].replace(" ", "")), numbers.end()
    found = _PLACE.match(flat, position)
    assert found
    page = cited_page(f"{title}{found['edition'] or ''}", found) if found["page"] else None
    if not (page or found["book"] or found["number"]):
        return Place(), position
    if found["book"]:
        volume, number = (int(found[name][:9]) if found[name] else None for name in ("volume", "number"))
        return Place(in_book=InBook(volume, found["book"].replace(" ", ""), number), page=page), found.end()
    label = _label(found) if found["number"] else None
    more = (found["more"] or "").replace(" ", "")
    return Place(label, more, page=page, in_chapter=bool(found["chapter"])), found.end()


def label_of(number: str, letter: str | None) -> str:
    return f"{int(number[:9])}{(letter or '').translate(_ABJAD)}"


def _label(found: re.Match[str]) -> str:
    return "intro-" * bool(found["introduction"]) + label_of(found["number"], found["letter"])


def cited_page(title: str, found: re.Match[str]) -> CitedPage:
    keys, part = re.findall(r"\w+", title), found["part"]
    if part and _PRINTING.fullmatch(keys[-1]):  # «ط ٢، ص ١٥» is a second printing, not a second volume.
        keys, part = [*keys, part], None
    return CitedPage(" ".join(keys), part, int(found["page"]))
