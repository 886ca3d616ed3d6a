"""References to pages of books. Positions are those of `Draft.flat`."""

import re

from masdar.hadith.places import PAGE, CitedPage, cited_page
from masdar.languages.patterns import Pattern
from masdar.text.flat import Setting

# Shamela's titles have such parts as «(مطبوع ضمن مؤلفات الشيخ، الجزء الأول)».
_ASIDE = r'\( (?:[^\W\d]+ (?:, )?){1,16}\) |(?<=ضمن )" (?:[^\W\d]+ ){1,4}" '
_TITLED_PAGE = Pattern(
    rf"(?P<title>(?:[^\W\d]+ (?:{_ASIDE})?(?:[,\-.:] |\" (?=[,\d]|ل|\( \d)){{0,2}}){{1,16}}?){PAGE}"
)
# The title follows a verb and its author. Only brackets, or the word for a page, show that a page comes next.
_IN_A_SENTENCE = Pattern(
    r"[وف]?(?:@says_first|@cites|@occurs|@says|@writes) (?P<author>(?:(?!@within )[^\W\d]+ |[()\-] ){0,10})"
    r'@within (?:@his_book |@book )?(?:" )?(?P<title>(?:[^\W\d]+ (?:- )?){1,10}?)(?:" )?'
    rf"(?=\( |(?:, )?(?:@volume|@page) |\d+ / ){PAGE}"
)
_NOT_HIS_NAME = Pattern(r"\b(?:@learned|@mercy|@exalted|@also) |[()\-] ")


def read_page(flat: str, position: int, setting: Setting) -> tuple[list[CitedPage], int]:
    found = _TITLED_PAGE.match(flat, position) if setting.bracketed or setting.after else None
    if not found or " . " in found["title"].replace(" ط . ", " "):
        return [], position
    return [cited_page(found["title"], found)], found.end()


def read_page_in_sentence(flat: str, position: int, setting: Setting) -> tuple[list[CitedPage], int]:
    """«قال النووي في المجموع (٣/ ١٥)». It introduces words, so it is no reference for those before it."""
    found = _IN_A_SENTENCE.match(flat, position)
    if not found or (
        setting.after and not setting.bracketed and re.match(r'(?:\) )?[:"]', flat[found.end() :][:3])
    ):
        return [], position
    author = _NOT_HIS_NAME.compiled.sub("", found["author"]).strip()
    return [cited_page(found["title"], found)._replace(author=author)], found.end()
