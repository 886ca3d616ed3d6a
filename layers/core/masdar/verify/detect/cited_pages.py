"""References to pages of books. Positions are those of `Draft.flat`."""

from masdar.hadith.places import PAGE, CitedPage, cited_page
from masdar.languages.patterns import Pattern
from masdar.text.flat import Setting

# Shamela's titles have such parts as «(مطبوع ضمن مؤلفات الشيخ، الجزء الأول)».
_ASIDE = r'\( (?:[^\W\d]+ (?:, )?){1,16}\) |(?<=ضمن )" (?:[^\W\d]+ ){1,4}" '
_TITLED_PAGE = Pattern(
    rf"(?P<title>(?:[^\W\d]+ (?:{_ASIDE})?(?:[,\-.:] |\" (?=[,\d]|ل)){{0,2}}){{1,16}}?){PAGE}"
)


def read_page(flat: str, position: int, setting: Setting) -> tuple[list[CitedPage], int]:
    found = _TITLED_PAGE.match(flat, position) if setting.bracketed or setting.after else None
    if not found or " . " in found["title"].replace(" ط . ", " "):
        return [], position
    return [cited_page(found["title"], found)], found.end()
