"""The numbers that follow a collection's name or a book's title, read from flat text."""

import re
from typing import NamedTuple

from masdar.languages.patterns import Pattern


class CitedPage(NamedTuple):
    title: str  # keys, with the edition and the author if they are given
    part: str | None
    page: int
    author: str = ""  # where a sentence names him apart from the title


class InBook(NamedTuple):
    """ "Vol. 8, Book 73, No. 137". Several schemes count like this, and they disagree."""

    volume: int | None
    book: str  # "" where none is given
    number: int | None

    def __str__(self) -> str:
        parts = [f"Vol. {self.volume}"] if self.volume else []
        parts += [self.book.title() if self.book.isalpha() else f"Book {self.book}"] if self.book else []
        return ", ".join([*parts, f"Hadith {self.number}"]) if parts else str(self.number)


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
_NUMBERED = r"(?:[.:] |@number (?:\. )?)?"
_ITS_TITLE = r"(?:[(:,\-] (?:(?!@hadith |@number |@chapter \d)[^\W\d]+ (?:[\-()] )?){1,8}(?=(?:, )?(?:@hadith|@number) ))?"
_BOOK = (
    rf"(?:[,:(\-] ){{0,2}}(?:@volume {_NUMBERED}(?P<volume>\d{{1,2}}) (?:[,:\-] )?)?"
    rf"(?:@book {_NUMBERED}(?P<book>\d{{1,3}} (?:b )?){_ITS_TITLE}(?:(?:, )?@chapter {_NUMBERED}\d+ )?"
    r"|(?(volume)(?=@hadith |@number )|(?!)))"
)
NUMBER_WORDS = r"(?:(?:@hadith|@hadith_abbreviated|@number) (?:[.:(] )?){0,3}"
LETTER = r"(?:[a-z]{1,2} (?=[),.;\n]|@and_ |$)|[ابجدم] (?=\)|$)|\( [a-zابجد] (?:\) |$))"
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
# "8:73:137" or "8/73/137"; and "Hadith 137, Book 73", unless a second number follows.
_THREE_NUMBERS = Pattern(
    r"(?:[,:(\-] ){0,2}(?P<volume>\d{1,2}) (?P<joint>[:./]) (?P<book>\d{1,2}) (?P=joint) (?P<number>\d{1,4}) "
)
_BOOK_LAST = Pattern(rf", @book (?P<book>\d{{1,3}}) (?!(?:[,:] )?{NUMBER_WORDS}\d)")
# "Îmân, 7" is the seventh section or hadith of that chapter. The running number may be given after it.
_IN_NAMED_CHAPTER = Pattern(
    r'(?:, @title )?(?:[,:] )?(?:" )?@chapter_name (?:" )?(?:[,:/] )?(?:" )?\d{1,3} (?:[,\-] \d{1,3} )*'
    r"(?:(?:(?P<bracket>\( )(?:@number (?:[.:] )?)?|[,/] (?:@hadith )?@number (?:[.:] )?)(?P<number>\d{1,5}) "
    r"(?(bracket)(?:\) |$)))?"
)
_PRINTING = Pattern(r"@printing")
# «م» marks an entry that editors inserted, which is held under the number that it follows.
_ABJAD = str.maketrans("ابجد", "abcd", "() م")


def read_place(flat: str, position: int, title: str, *, whole: bool, linked: bool) -> tuple[Place, int]:
    """`title` is what has been read so far, which names the book if a page follows."""
    if linked and (path := _PATH.match(flat, position)):
        return Place(f"place/{path['book'].replace(' ', '')}/{int(path['number'])}"), path.end()
    if chapter := _IN_NAMED_CHAPTER.match(flat, position):
        label = label_of(chapter["number"], None) if chapter["number"] else None
        return Place(label, in_chapter=not label), chapter.end()
    if three := _THREE_NUMBERS.match(flat, position):
        return Place(in_book=_in_book(three)), three.end()
    if whole and (numbers := _ALL_NUMBERS.match(flat, position)):
        return Place(_label(numbers), numbers["more"].replace(" ", "")), numbers.end()
    found = _PLACE.match(flat, position)
    assert found
    page = cited_page(f"{title}{found['edition'] or ''}", found) if found["page"] else None
    if found["book"] or found["volume"]:
        return Place(
            in_book=_in_book(found), more=(found["more"] or "").replace(" ", ""), page=page
        ), found.end()
    if not (page or found["number"]):
        return Place(), position
    if found["number"] and not found["more"] and (book := _BOOK_LAST.match(flat, found.end())):
        return Place(
            in_book=InBook(None, str(int(book["book"])), int(found["number"])), page=page
        ), book.end()
    label = _label(found) if found["number"] else None
    more = (found["more"] or "").replace(" ", "")
    return Place(label, more, page=page, in_chapter=bool(found["chapter"])), found.end()


def _in_book(found: re.Match[str]) -> InBook:
    volume, number = (int(found[name]) if found[name] else None for name in ("volume", "number"))
    return InBook(volume, (found["book"] or "").replace(" ", "").lstrip("0"), number)


def label_of(number: str, letter: str | None) -> str:
    return f"{int(number[:9])}{(letter or '').translate(_ABJAD)}"


def _label(found: re.Match[str]) -> str:
    return "intro-" * bool(found["introduction"]) + label_of(found["number"], found["letter"])


def cited_page(title: str, found: re.Match[str]) -> CitedPage:
    keys, part = re.findall(r"\w+", title), found["part"]
    if part and _PRINTING.fullmatch(keys[-1]):  # «ط ٢، ص ١٥» is a second printing, not a second volume.
        keys, part = [*keys, part], None
    return CitedPage(" ".join(keys), part, int(found["page"]))
